//! The `peelback` command, run as a user runs it.

mod check;
mod commands;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod progress;
mod render;
#[cfg(unix)]
mod signals;
mod stress;

#[derive(Debug)]
struct Outcome {
    status: i32,
    out: String,
    err: String,
}

fn run(args: &[&str], input: impl Into<Vec<u8>>) -> Outcome {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_peelback"));
    let output = command.current_dir(env!("CARGO_MANIFEST_DIR")).args(args).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// Runs a command, asserts that it succeeds with nothing on standard error, and returns its standard output.
#[track_caller]
fn printed(args: &[&str], input: &str) -> String {
    let outcome = run(args, input);
    assert_eq!((outcome.status, &*outcome.err), (0, ""));
    outcome.out
}
