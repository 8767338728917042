//! `peelback check` as a replacement for a testlib checker.

use std::fs;

use crate::{Outcome, printed, run};

const TWO_COATS: &str = "2 3\n1 1 2\n1 1 2\n";
const XML: &str = r#"<?xml version="1.0" encoding="windows-1251"?>"#;

/// Runs `check` as a judge does, and returns the outcome and the report file's text. If `output` is `None`, the output
/// file does not exist.
fn judge(input: &str, output: Option<&str>, extra_args: &[&str]) -> (Outcome, String) {
    let folder = tempfile::tempdir().unwrap();
    let files = ["input", "output", "answer", "report"].map(|name| folder.path().join(name).display().to_string());
    for (file, text) in files.iter().zip([Some(input), output, Some(""), Some("The last test's report.")]) {
        if let Some(text) = text {
            fs::write(file, text).unwrap();
        }
    }
    let outcome = run(&[&["check", "bigbrush"][..], &files.each_ref().map(String::as_str), extra_args].concat(), "");
    (outcome, fs::read_to_string(&files[3]).unwrap())
}

#[test]
fn the_report_has_the_message_without_its_tag_or_else_the_outcome_in_xml() {
    for (input, output, status, tag, name) in [
        (TWO_COATS, Some("2 1 2 2 1 1 1"), 0, "ok", "accepted"),
        (TWO_COATS, Some("-1"), 1, "wrong answer", "wrong-answer"),
        (TWO_COATS, Some("two"), 2, "wrong output format", "presentation-error"),
        (TWO_COATS, None, 2, "wrong output format", "presentation-error"),
        ("2 3\n", Some("-1"), 3, "FAIL", "fail"),
    ] {
        let (outcome, report) = judge(input, output, &[]);
        assert_eq!((outcome.status, outcome.err), (status, format!("{tag} {report}\n")));
        for extra_args in [&["-appes"][..], &["-APPES"], &["--base", "index.html", "-appes"]] {
            let (outcome, report) = judge(input, output, extra_args);
            assert_eq!(outcome.status, status);
            assert!(report.starts_with(&format!("{XML}<result outcome = \"{name}\">")), "{report}");
            assert!(report.ends_with("</result>\n"), "{report}");
        }
    }
}

#[test]
fn no_output_breaks_the_xml() {
    let (_, report) = judge(TWO_COATS, Some("</result>&答\u{ffff}"), &["-appes", "--base", "a\u{1}b"]);
    assert!(report.contains("&quot;&lt;/result&gt;&amp;&#31572;.&quot;") && report.contains("a.b#"), "{report}");
}

#[test]
fn a_link_too_long_for_a_report_is_left_out_whole() {
    let input = printed(&["gen", "bigbrush", "--size", "100x100", "--colors", "10000", "--kind", "possible"], "");
    let base = "x".repeat(30_000);
    let (outcome, report) = judge(&input, Some(&printed(&["solve", "bigbrush"], &input)), &["--base", &base]);
    assert!(outcome.err.len() > 32_000 && outcome.status == 0);
    assert!(report.ends_with("paint the picture."), "{report}");
}

#[test]
fn a_judges_own_mistake_is_not_blamed_on_the_program() {
    let folder = tempfile::tempdir().unwrap();
    let input = "www/gallery/two-coats.txt";
    let outcome = run(&["check", "bigbrush", input, "-", "answer", folder.path().to_str().unwrap()], "-1");
    assert!(outcome.status == 3 && outcome.err.contains("FAIL Cannot write the report"), "{outcome:?}");
}

#[test]
fn bad_usage_exits_with_2_as_for_every_command() {
    for (extra_args, message) in [(&[][..], "<OUTPUT>"), (&["-", "answer", "report", "-xml"], "-appes")] {
        let outcome = run(&[&["check", "bigbrush", "www/gallery/two-coats.txt"], extra_args].concat(), "-1");
        assert!(outcome.status == 2 && outcome.err.contains(message), "{outcome:?}");
    }
    assert!(printed(&["check", "--help"], "").contains("[REPORT]"));
}
