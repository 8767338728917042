use std::process::Command;
use std::sync::LazyLock;

use peelback::{Link, Puzzle};

use crate::{Outcome, run};

pub static LEARNER: LazyLock<String> = LazyLock::new(|| {
    let program = format!("{}/learner{}", env!("CARGO_TARGET_TMPDIR"), std::env::consts::EXE_SUFFIX);
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/learner.rs");
    assert!(Command::new("rustc").args(["--edition", "2024", source, "-o", &program]).status().unwrap().success());
    program
});

fn stress(rules: &str, mistake: &str, flags: &[&str]) -> Outcome {
    run(&[&["stress", rules], flags, &["--", &LEARNER, rules, mistake]].concat(), "")
}

#[test]
fn a_right_program_passes() {
    for (rules, mistake) in [("bichrome", "none"), ("bigbrush", "crlf"), ("triminoes", "none")] {
        let outcome = stress(rules, mistake, &["--runs", "100", "--time-limit", "60"]);
        assert_eq!((outcome.status, &*outcome.out), (0, "All 100 inputs were answered correctly.\n"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_input_is_a_file_as_at_the_judge() {
    assert_eq!(stress("bigbrush", "sized", &["--runs", "12", "--time-limit", "60"]).status, 0);
    let Outcome { status, out, .. } = stress("bigbrush", "reopened", &["--time-limit", "60"]);
    assert!(status == 1 && !out.contains("never read"), "{out}");
}

#[test]
fn the_first_twelve_inputs_catch_each_usual_mistake_within_25_cells() {
    for (rules, mistake, reason) in [
        ("bichrome", "forward", "says impossible"),
        ("bichrome", "one-sweep", "says impossible"),
        ("bichrome", "two-sweeps", "says impossible"),
        ("bichrome", "over-the-edge", "says possible"),
        ("bigbrush", "forward", "says impossible"),
        ("bigbrush", "one-sweep", "says impossible"),
        ("bigbrush", "two-sweeps", "says impossible"),
        ("bigbrush", "over-the-edge", "off the board"),
        ("bigbrush", "unreversed", "reversed"),
        ("bigbrush", "from-zero", "counted from 0"),
        ("bigbrush", "swapped", "swapped"),
        ("bigbrush", "sample-count", "too many"),
        ("triminoes", "black-white-black", "black, white, black"),
        ("triminoes", "leftover-black", "No piece covers"),
        ("triminoes", "one-letter", "share the letter"),
        ("triminoes", "blind-at-0", "share the letter"),
        ("triminoes", "blind-at-1", "share the letter"),
        ("triminoes", "blind-at-2", "share the letter"),
    ] {
        let Outcome { status, out, .. } = stress(rules, mistake, &["--runs", "12", "--time-limit", "60"]);
        assert!(status == 1 && out.contains(reason), "{rules} {mistake}: {out}");
        let found = Puzzle::parse(&out, rules.parse().unwrap(), None).unwrap().remove(0);
        assert!(found.size().rows * found.size().cols <= 25 && found.is_within_judge_limits(), "{out}");
        assert_eq!(out.split_whitespace().last().unwrap().parse::<Link>().unwrap().puzzle(), &found);
    }
}

#[test]
fn two_pieces_that_share_an_end_are_found() {
    let Outcome { out, .. } = stress("triminoes", "shared-end", &["--runs", "500", "--time-limit", "60"]);
    assert!(out.starts_with("Input:\n3 3\n..w\n..b\nwbw\n"), "{out}");
}

#[test]
fn a_large_input_is_printed_whole_with_its_cause() {
    let Outcome { status, out, .. } = stress("triminoes", "short-rows", &["--time-limit", "60"]);
    assert!(status == 1 && out.contains("Hint: It fails only once a side passes 512."), "{out}");
    assert_eq!(out.contains("ulimit -s"), cfg!(unix));
    assert_eq!(Puzzle::parse(&out, "triminoes".parse().unwrap(), None).unwrap()[0].size().cols, 513);
}

#[test]
fn a_program_that_misbehaves_is_reported() {
    for (mistake, time_limit, reason) in [
        ("crash", "60", "index out of bounds"),
        ("hang", "0.05", "still running"),
        ("flood", "60", "printed more than 1 MB"),
        ("deaf", "60", "says impossible"),
    ] {
        let outcome = stress("bigbrush", mistake, &["--time-limit", time_limit]);
        assert!(outcome.status == 1 && outcome.out.contains(reason), "{outcome:?}");
    }
}

#[test]
fn both_ends_of_a_long_output_are_shown() {
    for mistake in ["chatty", "very-chatty", "one-long-line"] {
        let Outcome { out, .. } = stress("bigbrush", mistake, &["--time-limit", "60"]);
        let (output, errors) = out.split_once("Standard error:").unwrap();
        assert!(errors.contains("note 1;") && errors.contains("out of memory") && out.len() < 3000, "{out}");
        assert!(output.contains("note 1;") && (output.contains("note 200;") || mistake == "very-chatty"), "{out}");
    }
}

#[test]
fn a_failure_that_may_be_no_bug_gets_a_hint() {
    for (mistake, time_limit, hint) in [
        ("hang", "0.05", "--time-limit"),
        ("deaf", "60", "never read standard input"),
        ("mute", "60", "nothing on standard output"),
        ("prompt", "60", "also prints \"n and m:\""),
    ] {
        let Outcome { out, .. } = stress("bigbrush", mistake, &["--time-limit", time_limit]);
        assert!(out.lines().any(|line| line.starts_with("Hint: ") && line.contains(hint)), "{out}");
        assert_eq!(Puzzle::parse(&out, "bigbrush".parse().unwrap(), None).unwrap().len(), 1);
    }
    for mistake in ["unreversed", "crash"] {
        assert!(!stress("bigbrush", mistake, &["--time-limit", "60"]).out.contains("Hint"));
    }
}

#[test]
fn a_command_that_cannot_start_gets_a_hint() {
    for (program, hint) in [
        ("python3 a.py", "without the quotes: -- python3 a.py"),
        ("./a.out < input.txt", "redirections"),
        ("LICENSE", "-- ./LICENSE"),
        ("a.py", "python3 a.py"),
        ("tests/programs/learner.rs", "Compile"),
        ("no-such-program", "PATH"),
        #[cfg(unix)]
        ("./LICENSE", "chmod +x"),
    ] {
        let outcome = run(&["stress", "bigbrush", "--", program], "");
        assert!(outcome.status == 2 && outcome.err.contains(hint), "{outcome:?}");
    }
}
