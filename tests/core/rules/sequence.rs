use peelback::Rules;

use super::{answer, assert_judged, assert_refusals, read};
use crate::forward::ForwardOracle;
use crate::puzzle;

const CLEAN: &str = "\"cat\"\n\"cacat\"\n";

#[test]
fn every_tiny_target_agrees_with_stamping_forward() {
    for (word, length) in [("123", 7), ("121", 6), ("1123", 6), ("12", 1), ("2", 3)] {
        let oracle = ForwardOracle::with_stamps((1, length), 3, 0, &[word]);
        let stamp: String = word.bytes().map(|digit| char::from(digit - b'1' + b'a')).collect();
        oracle.assert_every_picture(|cells| {
            puzzle(&format!("{stamp}\n{}", oracle.drawing(cells, &["a", "b", "c"])), Rules::Sequence)
        });
    }
}

#[test]
fn an_example_reads_as_it_is_copied() {
    for text in [
        "stamp = \"cat\", target = \"cacat\"",
        "Example 1:\n\nInput: stamp = \"cat\", target = \"cacat\"\nOutput: [2,0]\nExplanation: It's \"?????\" at first.",
        "输入：stamp = “cat”, target = “cacat”\n输出：[2,0]\n（答案不唯一）",
        "target = 'cacat'\nstamp = 'cat'",
        "stamp =\n\"cat\"\ntarget =\n\"cacat\"",
        "**Input:** `stamp = cat, target = cacat`",
        "\u{feff}cat\r\nCACAT\r\n",
        r#"{"stamp":"cat","target":"cacat"}"#,
        r#"{"tags": ["one", "two", "three"], "input": {"target": "cacat", "stamp": "cat"}, "output": "it's [2,0]"}"#,
        "Input\ncat\ncacat\nOutput",
        "Input\nCopy\ncat\ncacat",
        "inputCopy\ncat\ncacat\noutputCopy\n[2,0]",
        "Sample Input #1\n```text\ncat\ncacat\n```\nSample Output #1\n[2,0]",
        "输入样例\n复制\ncat\ncacat\n输出样例\n[2,0]",
        "target\ncacat\nstamp\ncat",
        "target,stamp\ncacat,cat",
        "\"stamp\",\"target\"\r\"cat\",\"cacat\"",
        "| stamp | target |\n|---|---|\n| cat | cacat |",
        "stamp, target = 'cat', 'cacat'",
        "target, stamp = 'cacat', 'cat'",
        "target_str = 'cacat'\nstamp_str = 'cat'",
        "const target: string = 'cacat';\nconst stamp: string = 'cat';",
        r#"let target = String::from("cacat"); let stamp = String::from("cat");"#,
        "The target is 'cacat' and the stamp is 'cat'",
        "Make the target below:\n'cat'\n'cacat'",
        "目标：“cacat”，印章：“cat”",
        "Solution().movesToStamp('cat', 'cacat')",
    ] {
        assert_eq!(read(text, Rules::Sequence), CLEAN, "{text}");
    }
    let two = "Input: stamp = \"cat\", target = \"cacat\"\nOutput: []\nInput: stamp = \"cat\", target = \"cacat\"";
    let list = r#"[{"stamp":"cat","target":"cacat","expected":[2,0]},{"stamp":"cat","target":"cacat"}]"#;
    for text in
        [two, list, "cat cacat\ncat cacat", "stamp = cat\ntarget = cacat\nanswer = 2\nstamp = cat\ntarget = cacat"]
    {
        assert_eq!(read(text, Rules::Sequence), CLEAN.repeat(2), "{text}");
    }
}

#[test]
fn a_string_may_spell_a_label() {
    for text in ["input\noutput", "stamp = input, target = output", "Input\n'input' 'output'\nOutput"] {
        assert_eq!(read(text, Rules::Sequence), "\"input\"\n\"output\"\n", "{text}");
    }
}

#[test]
fn a_bad_string_is_refused_with_its_line() {
    assert_refusals(
        Rules::Sequence,
        &[
            ("\"cat\"\n\"ca?at\"", "Line 2: Expected a letter from a to z, but found \"?\" in column 3."),
            ("\"\"\n\"cat\"", "Line 1: Expected from 1 to 4096 letters, but found 0."),
            (&format!("a\n{}", "a".repeat(4097)), "Line 2: Expected from 1 to 4096 letters, but found 4097."),
            ("\"cat\"\n\"caca", "Line 2: This quote is never closed"),
            ("\"cat\"", "Line 1: Expected two strings"),
            ("stamp = 'cat'\nstamp = 'cot'", "Line 1: Expected two strings"),
            ("cat\ncacat\nSecond\nTry", "Line 3: \"Second\" could be a label"),
            ("Testcase\ncat", "Line 2: Expected two strings"),
            ("stamp = 'ab'\ntarget = 'ab' * 5", "Line 2: \"ab\" is only a part"),
            ("stamp = 'a'\ntarget = 'a'.repeat(9)", "Line 2: \"a\" is only a part"),
            ("stamp = 'a'\ntarget = string(9, 'a')", "Line 2: \"a\" is only a part"),
            ("['a','b','c']\n['a','b','c']", "Line 1: \"c\" is only a part"),
            ("please stamp this for me now", "Line 1: "),
        ],
    );
}

#[test]
fn the_answer_is_a_list_of_positions_from_0() {
    assert_eq!([answer(CLEAN, Rules::Sequence), answer("ab ba", Rules::Sequence)], ["[0,2]\n", "[]\n"]);
    assert_judged(
        CLEAN,
        Rules::Sequence,
        &[
            ("[1, 0, 2]", "Accepted: 3 strokes"),
            ("[2,0]", "Wrong: Position 2, counted from 0, should be “c”, but stroke 2 stamps “t”"),
            ("[1,3]", "Wrong: counted from 1, but the judge counts from 0"),
            ("[0,3]", "Wrong: positions go from 0 to 2"),
            ("[ ]", "Wrong: the puzzle is possible"),
            (&format!("[{}2]", "0,".repeat(50)), "Wrong: the limit is 50, 10 for each cell"),
            ("0 2", "Malformed: Expected a list"),
            ("[0,,2]", "Malformed: Stroke 2"),
        ],
    );
}
