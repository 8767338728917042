//! Reading puzzles as people write them.

use peelback::{Puzzle, Recipe, Rules, Size, Work};
use proptest::prelude::*;

use crate::{path, puzzle, seeded};

fn parse_file(file: &std::path::Path, rules: Rules) -> Result<Vec<Puzzle>, peelback::Message> {
    Puzzle::parse(&encoding_rs::UTF_8.decode(&std::fs::read(file).unwrap()).0, rules, None)
}

#[test]
fn each_sample_reads_like_its_clean_copy_or_is_refused_with_a_line() {
    for rules in [Rules::Bichrome, Rules::BigBrush, Rules::Triminoes] {
        let folder = path("tests/samples/notations").join(rules.name());
        let files =
            |name| folder.join(name).read_dir().unwrap().map(|file| file.unwrap().path()).filter(|file| file.is_file());
        let clean = parse_file(&folder.join("clean.txt"), rules).unwrap();
        for file in files("") {
            let cases = parse_file(&file, rules).unwrap_or_else(|error| panic!("{file:?}: {error}"));
            assert_eq!(cases, clean, "{file:?}");
        }
        for file in files("refused") {
            assert!(parse_file(&file, rules).is_err_and(|error| error.to_string().starts_with("Line ")), "{file:?}");
        }
    }
}

#[test]
fn literals_and_tables_read_as_their_rows() {
    for text in [
        "int a[2][3] = {{1, 1, 2},\n               {1, 1, 2}};",
        "vector<vector<int>> g{{1,1,2},{1,1,2}}; // the sample",
        "grid = [\n  (1, 1, 2),  # top\n  (1, 1, 2),\n]",
        "n = 2, m = 3\n1 1 2\n1 1 2",
        "{\"grid\": [[1, 1, 2], [1, 1, 2]]}",
        "| 1 | 1 | 2 |\n|---|---|---|\n| 1 | 1 | 2 |",
        "> ```text\n> 2 3\n> 1 1 2\n> 1 1 2\n> ```",
        "\"1\",\"1\",\"2\"\r\"1\",\"1\",\"2\"\r",
        "{{1, 1, 2}, /* {3, 3, 3},\n*/ {1, 1, 2}}",
        "new int[][]{new int[]{1, 1, 2}, new int[]{1, 1, 2}}",
        "array([[1 1 2]\n       [1 1 2]])",
        "[1, 1, 2]\n[1, 1, 2]",
        "Test: #3, time: 15 ms., verdict: WRONG_ANSWER\nInput\n2 3\n1 1 2\n1 1 2\nOutput\n-1\nAnswer\n2\nChecker Log\nwrong",
        "2,3,\n1,1,2\n1,1,2\n",
        "Input\nCopy\n2 3\n1 1 2\n1 1 2\nOutput\nCopy\n2\n1 2 2\n1 1 1",
        "\u{3010}\u{3010}\u{ff11}\u{ff0c}1\u{3001}2\u{3011}\u{ff0c}\u{3010}1\u{3000}1 2\u{3011}\u{3011}",
    ] {
        assert_eq!(
            Puzzle::parse(text, Rules::BigBrush, None),
            Ok(vec![puzzle("2 3  1 1 2  1 1 2", Rules::BigBrush)]),
            "{text}"
        );
    }
}

#[test]
fn only_a_heading_that_names_row_numbers_casts_doubt_on_the_first_column() {
    let read = |heading| Puzzle::parse(&format!("{heading}\n1,5,5\n2,5,5"), Rules::BigBrush, None);
    for heading in ["grid", "Note this board", "brown,red,blue"] {
        assert_eq!(read(heading), Ok(vec![puzzle("2 3  1 5 5  2 5 5", Rules::BigBrush)]), "{heading}");
    }
    for heading in ["No.,a,b", "ID,a,b", "line_no,a,b", "RowID,a,b", "index,a,b", "\u{5e8f}\u{53f7},a,b"] {
        assert!(read(heading).is_err_and(|error| error.to_string().contains("row numbers")), "{heading}");
    }
}

#[test]
fn a_missing_stamp_size_is_supplied_but_a_given_one_wins() {
    let read = |text| Puzzle::parse(text, Rules::Bichrome, Some(Size::new(1, 1))).unwrap().remove(0).to_string();
    assert_eq!(read("BW\nWB"), "1\n2 1\nBW\nWB\n");
    assert_eq!(read("2 2\nBW\nWB"), "1\n2 2\nBW\nWB\n");
}

#[test]
fn bad_input_names_its_line_and_cause() {
    for (rules, text, message) in [
        (
            Rules::BigBrush,
            "3 3\n1 1 2\n1 1 2\n",
            "Line 3: The board ends after 2 rows, but the header on line 1 says 3×3.",
        ),
        (Rules::BigBrush, "2 2\n1 1\n", "Line 2: The board ends after 1 row"),
        (Rules::BigBrush, "2 3\n1 1 2\n1 l 2\n", "Line 3: Expected a color from 1 to 4294967295, but found \"l\"."),
        (Rules::BigBrush, "1 1 2\nsee below\n1 1 2\n", "Line 2: Expected a row of the board"),
        (Rules::BigBrush, "1,,2\n1,1,2\n", "Line 1: Expected a color from 1 to 4294967295, but found an empty cell."),
        (Rules::BigBrush, "1 1\n4294967296", "Line 2: Expected a color"),
        (Rules::BigBrush, "4097 4096\n", "Line 1: The board is 4097×4096, but each side must be from 1 to 4096."),
        (Rules::BigBrush, "[[1, 1, 2],\n [1, 1, 2]", "Line 1: This bracket is never closed"),
        (Rules::BigBrush, "9 9\n1 1 2 3 ...\n", "Line 2: The text ends in \"...\""),
        (Rules::BigBrush, "\tA\tB\n1\t5\t5\n2\t5\t5", "Line 2: The first column could be row numbers"),
        (Rules::BigBrush, "row,a,b\n1,5,5\n2,5,5", "Line 2: The first column could be row numbers"),
        (
            Rules::BigBrush,
            "|\u{884c}\u{53f7}|a|b|\n|-|-|-|\n|1|5|5|\n|2|5|5|",
            "Line 3: The first column could be row numbers",
        ),
        (Rules::BigBrush, "1122\n1122", "Line 1: Each row could be one color"),
        (Rules::BigBrush, "[[1]*3]*2", "Line 1: Expected every cell written out"),
        (Rules::BigBrush, "a = [[1, 1], [1, 1]]\nprint(solve(2, 2))", "Line 2: Expected one list of rows"),
        (Rules::BigBrush, "a = [[1, 1, 2]]\nb = [[3, 3, 4]]", "Line 2: Expected one list of rows"),
        (Rules::BigBrush, "[[[1, 1], [1, 1]], [[2, 2], [2, 2]]]", "Line 1: Expected one list of rows"),
        (Rules::BigBrush, "[[np.int64(1), np.int64(1)], [np.int64(1), np.int64(1)]]", "Line 1: Expected one list"),
        (Rules::Bichrome, "n = 2\n[\"BW\", \"WB\"]", "Line 1: The stamp size is missing."),
        (Rules::Stamp, "2 3\n1 1 2\n1 1 2\n", "Line 1: The stamp size is missing."),
        (Rules::Bichrome, "1\n3 2\nBWW\nBXW\nWWW\n", "Line 4: Expected W or B, but found \"X\" in column 2."),
        (Rules::Bichrome, "1\n2 2\nBW\nBX\n", "Line 4: Expected a row of the board, but found \"BX\"."),
        (Rules::Bichrome, "2\n2 2\nBW\nBB\n", "Line 1: Expected 2 cases"),
        (Rules::Triminoes, "2 3\nwbw\nbbb\n", "Line 3: This is not a chessboard."),
    ] {
        let error = Puzzle::parse(text, rules, None).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

fn any_input() -> impl Strategy<Value = (Rules, Vec<Puzzle>)> {
    (prop::sample::select(Rules::ALL), 0..150_usize)
        .prop_map(|(rules, number)| (rules, Recipe::test(rules, 3, number, &mut Work::new())))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_written_input_reads_back_with_any_line_ends((rules, cases) in any_input(), end in "\n|\r\n|\r| |\n\n| \n\t") {
        let text = Puzzle::input(&cases);
        prop_assert_eq!(Puzzle::input(&Puzzle::parse(&text.replace('\n', &end), rules, None).unwrap()), text);
    }

    #[test]
    fn a_file_that_has_lost_lines_is_refused((rules, cases) in any_input(), cut in any::<prop::sample::Index>()) {
        let text = Puzzle::input(&cases);
        let lines: Vec<_> = text.split_inclusive('\n').collect();
        prop_assert!(Puzzle::parse(&lines[..cut.index(lines.len())].concat(), rules, None).is_err());
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_text_is_read_or_refused_with_a_line(
        rules in prop::sample::select(Rules::ALL),
        text in r#"([0-3]|[0-3] |[wbWB.]{1,3}|[\[\]{}(),;|=:"'`\\#/>\t\r\n -]|\n|Input|Output|4096|\PC){0,24}"#,
    ) {
        match Puzzle::parse(&text, rules, Some(Size::new(2, 2))) {
            Ok(cases) => prop_assert!(cases.iter().all(|case| Puzzle::parse(&case.to_string(), rules, None).is_ok())),
            Err(error) => prop_assert!(error.to_string().starts_with("Line "), "{error}"),
        }
    }
}

#[test]
fn a_refusal_names_a_wrong_encoding_and_shows_invisible_characters() {
    let refusal = |text: &str| Puzzle::parse(text, Rules::BigBrush, None).unwrap_err().to_string();
    let gbk = encoding_rs::GBK.encode("输入\n2 2\n1 1\n1 1\n输出\n1\n1 1 1\n").0;
    assert!(refusal(&String::from_utf8_lossy(&gbk)).contains("not in UTF-8"));
    assert!(refusal(&"2 2\n".replace("", "\0")).starts_with("Line 1: This text is not in UTF-8"));
    assert!(refusal("1 2\n1\t1\n3\t4").ends_with("found \"3 4\"."));
    assert!(refusal("1 2\n1 1\u{ad}").ends_with("found \"1\\u{ad}\"."));
}
