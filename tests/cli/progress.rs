//! The progress bar of a long job. `script` runs the command in a pseudo-terminal.

use std::fs;
use std::io::Read;
use std::process::{Command, Stdio};

#[test]
fn a_long_job_shows_a_bar_that_is_cleared_before_the_answer() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("input");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut script = Command::new("script")
        .args(["--quiet", "--return", "--command", r#""$PEELBACK" solve bichrome "$INPUT""#, "/dev/null"])
        .envs([("PEELBACK", env!("CARGO_BIN_EXE_peelback")), ("INPUT", pipe.to_str().unwrap()), ("TERM", "xterm")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();

    // The command blocks on the named pipe, so the job lasts until the test writes the input.
    let (mut screen, mut shown) = (script.stdout.take().unwrap(), Vec::new());
    while !shown.ends_with(b"Working") {
        assert_eq!(screen.by_ref().take(1).read_to_end(&mut shown).unwrap(), 1);
    }
    fs::write(pipe, "1 1 1 B").unwrap();
    screen.read_to_end(&mut shown).unwrap();
    assert!(script.wait().unwrap().success());
    assert!(shown.ends_with(b"\x1b[2KPossible\r\n"), "{:?}", String::from_utf8_lossy(&shown));
}
