//! Input past a limit is refused without using much memory.

use std::process::Command;

/// Pipes the output of the shell command `source` into `peelback`, which is limited to about 256 MB of address space.
/// Asserts exit status 2, and returns the standard error.
#[track_caller]
fn refusal(source: &str, command: &str) -> String {
    let line = format!(r#"{{ {source}; }} | (ulimit -v 250000; "$0" {command})"#);
    let mut shell = Command::new("sh");
    let output =
        shell.args(["-c", &line, env!("CARGO_BIN_EXE_peelback")]).current_dir(env!("CARGO_MANIFEST_DIR")).output();
    let output = output.unwrap();
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn an_endless_pipe_is_refused() {
    assert!(refusal("yes 1", "solve bigbrush").contains("longer than the limit of 256 MB"));
    assert!(refusal("yes 1", "check bigbrush www/gallery/two-coats.txt -").contains("Expected the output to end"));
}

#[test]
fn twenty_million_cases_are_refused() {
    let cases = "yes '1 1 W' | head -n 20000000";
    for source in [cases, &format!("echo 20000000; {cases}")] {
        assert!(refusal(source, "solve bichrome").contains("more than 10000 cases"));
    }
}

#[test]
fn a_row_of_forty_million_cells_is_refused() {
    let row = "echo 2 2; yes 1 | head -n 40000000 | tr '\\n' ' '";
    assert!(refusal(row, "solve bigbrush").contains("Line 2: This row has more than 4096 cells"));
}
