//! Runs the program under test on one input, and then kills its whole process group.

use std::ffi::OsString;
use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::signals;

/// Standard error is kept up to this length. Beyond it, the middle is dropped.
const MAX_STDERR_BYTES: usize = 1 << 20;

pub struct ChildRun {
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    /// Whether the program read any of its standard input.
    pub has_read: bool,
    pub failure: Option<RunFailure>,
}

/// How a run went wrong, apart from a wrong answer.
pub enum RunFailure {
    Crash(ExitStatus),
    Timeout(Duration),
    /// The program printed more than this many bytes.
    Flood(usize),
}

impl fmt::Display for RunFailure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Crash(status) => write!(f, "The program crashed ({status})."),
            Self::Timeout(limit) => write!(f, "The program was still running after {limit:?}."),
            Self::Flood(limit) => write!(f, "The program printed more than {} MB.", limit >> 20),
        }
    }
}

pub fn run(command: &[OsString], input: &str, time_limit: Duration, most_output: usize) -> io::Result<ChildRun> {
    // Standard input is a file, as at a judge, because some programs ask for its size. Both handles share one file
    // offset, which shows afterwards whether the program read anything.
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    let mut child = spawn(command, file.try_clone()?)?;
    let output = read_on_thread(child.stdout().take(), move |pipe| read_start(pipe, most_output));
    let errors = read_on_thread(child.stderr().take(), read_ends);

    let start = Instant::now();
    let mut printed = None;
    let failure = loop {
        printed = printed.or_else(|| output.try_recv().ok());
        if printed.as_ref().is_some_and(|printed| printed.len() > most_output) {
            break None;
        }
        match child.inner_mut().try_wait()? {
            Some(status) => break (!status.success()).then_some(RunFailure::Crash(status)),
            None if start.elapsed() > time_limit => break Some(RunFailure::Timeout(time_limit)),
            None if signals::exit_status().is_some() => break None,
            None => thread::sleep((start.elapsed() / 8).clamp(Duration::from_micros(100), Duration::from_millis(20))),
        }
    };
    // This fails only if the group is gone already.
    child.kill().ok();
    if signals::exit_status().is_some() {
        return Err(io::ErrorKind::Interrupted.into());
    }

    // A process that left the group could hold the pipes open for ever.
    let wait_for = |pipe: Receiver<Vec<u8>>| pipe.recv_timeout(Duration::from_secs(2)).unwrap_or_default();
    let output = printed.unwrap_or_else(|| wait_for(output));
    let failure = if output.len() > most_output { Some(RunFailure::Flood(most_output)) } else { failure };
    Ok(ChildRun { output, errors: wait_for(errors), has_read: file.stream_position()? > 0, failure })
}

/// Starts the program in its own process group, so that its children can be killed with it.
fn spawn(command: &[OsString], stdin: File) -> io::Result<Box<dyn ChildWrapper>> {
    let mut program = CommandWrap::with_new(&command[0], |program| {
        program.args(&command[1..]).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    program.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    program.wrap(process_wrap::std::JobObject);
    program.spawn()
}

/// Reads a pipe on a thread of its own.
fn read_on_thread<P: Send + 'static>(
    pipe: Option<P>,
    read: impl FnOnce(P) -> Vec<u8> + Send + 'static,
) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read(pipe?)).ok());
    receiver
}

/// Reads up to one byte more than `limit`, so that the caller can tell whether the limit was exceeded.
fn read_start(pipe: impl Read, limit: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    pipe.take(limit as u64 + 1).read_to_end(&mut bytes).ok();
    bytes
}

/// Reads to the end, and keeps only the start and the end if there is more than [`MAX_STDERR_BYTES`].
fn read_ends(mut pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    while pipe.by_ref().take(MAX_STDERR_BYTES as u64).read_to_end(&mut bytes).is_ok_and(|count| count > 0) {
        if bytes.len() > MAX_STDERR_BYTES {
            bytes.drain(MAX_STDERR_BYTES / 2..bytes.len() - MAX_STDERR_BYTES / 2);
        }
    }
    bytes
}
