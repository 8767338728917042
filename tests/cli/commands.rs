use std::process::{Command, Stdio};

use crate::{printed, run};

const TWO_COATS: &str = "2 3\n1 1 2\n1 1 2\n";
const TWO_CASES: &str = "2\n2 2\nBB\nBB\n2 2\nBW\nWB\n";

#[test]
fn solve_writes_each_judges_format() {
    assert_eq!(printed(&["solve", "bichrome"], TWO_CASES), "Possible\nImpossible\n");
    assert_eq!(printed(&["solve", "bigbrush"], TWO_COATS), "2\n1 2 2\n1 1 1\n");
    assert_eq!(printed(&["solve", "stamp", "--stamp", "2x3"], TWO_COATS), "-1\n");
    assert_eq!(printed(&["solve", "stamp"], "1 2 1 1 7\n7 7\n"), "0\n");
    assert_eq!(printed(&["solve", "triminoes"], "1 4\nwbw.\n"), "YES\naaa.\n");
    assert_eq!(printed(&["solve", "triminoes"], "1 4\nwbwb\n"), "NO\n");
}

#[test]
fn json_has_a_line_for_each_case() {
    let lines = printed(&["solve", "bichrome", "--json", "--plan", "short"], TWO_CASES);
    let cases: Vec<serde_json::Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let stroke = serde_json::json!({"row": 0, "col": 0, "rows": 2, "cols": 2, "color": 2});
    assert_eq!((&cases[0]["moves"][0], &cases[0]["lowerBound"]), (&stroke, &1.into()));
    assert_eq!((&cases[1]["possible"], cases[1]["witness"].as_array().unwrap().len()), (&false.into(), 2));
}

#[test]
fn the_readmes_example_prints_what_it_says() {
    let answer = printed(&["solve", "bigbrush", "www/gallery/two-coats.txt", "--plan", "short"], "");
    assert!(include_str!("../../README.md").replace('\r', "").contains(&format!("--plan short\n{answer}```")));
}

#[test]
fn a_link_is_accepted_wherever_a_puzzle_is() {
    let link = printed(&["link", "bigbrush", "--base", "index.html"], TWO_COATS);
    assert!(link.starts_with("index.html#1"));
    assert_eq!(printed(&["show", link.trim()], ""), TWO_COATS);
    assert_eq!(printed(&["repair", "bigbrush", link.trim()], ""), TWO_COATS);
    assert_eq!(printed(&["repair", "bigbrush"], &link), TWO_COATS);
}

#[test]
fn several_cases_make_one_link_to_a_set() {
    let link = printed(&["link", "bichrome"], TWO_CASES);
    assert_eq!(link.lines().count(), 1);
    assert_eq!(printed(&["show", link.trim()], ""), TWO_CASES);
    assert_eq!(printed(&["link", "bichrome"], &link), link);
    assert_eq!(printed(&["solve", "bichrome", link.trim()], ""), "Possible\nImpossible\n");
    let second = printed(&["link", "bichrome", link.trim(), "--case", "2"], "");
    assert_eq!(printed(&["show", "-"], &second), "1\n2 2\nBW\nWB\n");
    assert!(run(&["solve", "bigbrush", link.trim()], "").err.contains("holds a bichrome puzzle"));
}

#[test]
fn a_set_of_several_rule_sets_keeps_its_prompts_and_any_one_case_can_be_picked() {
    let samples: serde_json::Value = serde_json::from_str(include_str!("../samples/sets.json")).unwrap();
    let code = samples["homework"]["code"].as_str().unwrap();
    assert_eq!(printed(&["link", "bigbrush", code, "--base", "a.html"], ""), format!("a.html#{code}\n"));
    assert_eq!(printed(&["solve", "bichrome", code, "--case", "3"], ""), "Possible\n");
}

#[test]
fn link_keeps_every_option_of_a_link_inside_its_code() {
    let plain = printed(&["link", "bigbrush"], TWO_COATS);
    for options in ["&mode=play-peel&exercise", "&step=last"] {
        let typed = format!("{}{options}", plain.trim());
        let written = printed(&["link", "bigbrush", &typed], "");
        assert!(!written.contains('&') && written != plain, "{written}");
        // Options typed after a code override those inside it, so the link is unchanged only if it already has them.
        assert_eq!(printed(&["link", "bigbrush", &format!("{}{options}", written.trim())], ""), written);
    }
}

#[test]
fn the_link_that_check_prints_is_refused_when_cut_and_not_for_punctuation() {
    let verdict = run(&["check", "bigbrush", "www/gallery/two-coats.txt", "-"], "2 1 1 3 1 2 5").err;
    let link = verdict.split_whitespace().last().unwrap();
    for end in link.find('#').unwrap() + 1..link.len() {
        let outcome = run(&["show", &link[..end]], "");
        assert!(outcome.status == 2 && outcome.err.contains("cut short"), "{}", &link[..end]);
    }
    for mark in [".", ")", ",", "。"] {
        for whole in [link, link.split_once('#').unwrap().1] {
            assert_eq!(printed(&["solve", "bigbrush", &format!("{whole}{mark}")], ""), "2\n1 2 5\n1 1 3\n");
        }
    }
}

#[test]
fn bad_input_and_usage_exit_with_2_and_print_nothing() {
    for (args, input, message) in [
        (&["solve", "bigbrush"][..], "2 3\n1 1 2\n", "Line 2: The board ends after 1 row"),
        (&["solve", "bichrome"], "2\n1 1\nB\n1 1\nX\n", "Line 5"),
        (&["solve", "bigbrush", "missing.txt"], "", "missing.txt"),
        (&["solve", "chess"], "", "bigbrush"),
        (&["repair", "bichrome"], TWO_CASES, "--case"),
        (&["repair", "bichrome", "--case", "3"], TWO_CASES, "no case 3"),
        (&["repair", "stamp"], "1 1 2 2 0\n1\n", "No picture is possible"),
        (&["show", "index.html#1AQIDAgE"], "", "cut short"),
        (&["render", "bigbrush", "-o", "replay.jpg"], TWO_COATS, ".gif, .png or .svg"),
        (&["render", "bigbrush", "-o", "replay.png", "--steps", "3"], TWO_COATS, "no step 3"),
        (&["gen", "bigbrush", "--size", "5000x2"], "", "4096"),
        (&["stress", "bigbrush", "--", "./missing"], "", "Cannot run"),
    ] {
        let outcome = run(args, input);
        assert!(outcome.status == 2 && outcome.out.is_empty() && outcome.err.contains(message), "{outcome:?}");
    }
}

#[test]
fn check_exits_as_testlib_does_and_links_to_the_replay() {
    let folder = tempfile::tempdir().unwrap();
    let check = |input: &str, output: &str| {
        let files = ["input", "output"].map(|name| folder.path().join(name).display().to_string());
        std::fs::write(&files[0], input).unwrap();
        // As Windows PowerShell's `>` writes it.
        let utf16: Vec<_> = format!("\u{feff}{output}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
        std::fs::write(&files[1], utf16).unwrap();
        run(&["check", "bigbrush", &files[0], &files[1]], "")
    };
    assert_eq!(["2 1 2 2 1 1 1", "-1", "two"].map(|output| check(TWO_COATS, output).status), [0, 1, 2]);
    assert_eq!(check("2 3\n", "-1").status, 3);
    let reversed = check(TWO_COATS, "2 1 1 1 1 2 2").err;
    assert!(reversed.starts_with("wrong answer") && reversed.contains("reversed"));
    assert_eq!(printed(&["show", reversed.split_whitespace().last().unwrap()], ""), TWO_COATS);
}

#[test]
fn a_seed_gives_the_same_puzzle_on_every_machine_and_in_every_release() {
    for sample in serde_json::from_str::<Vec<serde_json::Value>>(include_str!("../samples/seeds.json")).unwrap() {
        let args: Vec<_> = sample["args"].as_str().unwrap().split(' ').collect();
        assert_eq!(run(&args, "").out, sample["text"].as_str().unwrap(), "{args:?}");
    }
    let args = ["gen", "bigbrush", "--size", "2x4", "--colors", "5", "--kind", "possible", "--seed", "7"];
    assert_eq!(printed(&args, ""), "2 4\n5 5 2 3\n5 5 2 3\n");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_peelback"));
    command.args(["gen", "bigbrush", "--size", "500x500"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

/// `cargo install --git` searches every folder that is not hidden, and fails if two packages have a binary.
#[test]
fn no_other_visible_package_has_a_binary() {
    let folders = std::fs::read_dir(env!("CARGO_MANIFEST_DIR")).unwrap().map(Result::unwrap);
    for folder in folders.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
        let manifest = std::fs::read_to_string(folder.path().join("Cargo.toml")).unwrap_or_default();
        assert!(!manifest.contains("[[bin]]") && !folder.path().join("src/main.rs").exists(), "{folder:?}");
    }
}

#[test]
fn the_command_carries_its_licenses() {
    let licenses = printed(&["licenses"], "");
    assert!(licenses.contains("resvg") && licenses.contains("Permission is hereby granted"), "{licenses}");
}
