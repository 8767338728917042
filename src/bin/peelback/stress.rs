//! Runs the hunt on a program of this machine, and reports what it finds.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::pin::pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use peelback::Puzzle;
use peelback::hunt::{self, Attempt, Ending, Hunt, Outcome, Program, Run, Test};

use crate::args::Trial;
use crate::child::{self, Mishap};
use crate::excerpt::excerpt;
use crate::{Failure, hints, input, progress, say, signals};

/// For a small input and a large one. The judges allow 1 to 3 seconds, on machines that may be faster than this one.
const TIME_LIMITS: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(6)];
/// A program that hangs costs its whole time limit at each try, so shrinking settles for what it has by then.
const SHRINK_SECONDS: f64 = 20.0;
/// A longer input would push everything else off a terminal.
const LONGEST_SHOWN: usize = 4096;

struct Command<'a> {
    trial: &'a Trial,
    bar: &'a ProgressBar,
}

impl Program for Command<'_> {
    type Log = child::Run;
    type Error = io::Error;

    async fn run(&mut self, test: Test) -> io::Result<Run<child::Run>> {
        self.bar.set_length(test.total as u64);
        self.bar.set_position(test.done as u64);
        self.bar.set_message(test.stage.to_string());
        let time_limit = self.trial.time_limit.unwrap_or(TIME_LIMITS[usize::from(test.is_large)]);
        let log = child::run(&self.trial.command, &test.input, time_limit, test.most_output)?;
        let ending = match log.mishap {
            None => Ending::Finished,
            Some(Mishap::Crash(_)) => Ending::Crashed,
            Some(Mishap::Timeout(_)) => Ending::Timeout,
            Some(Mishap::Flood(_)) => Ending::Flood,
        };
        Ok(Run { output: input::text(&log.output).into_owned(), ending, has_read: log.has_read, log })
    }

    fn seconds(&self) -> f64 {
        self.bar.elapsed().as_secs_f64()
    }
}

/// Returns the exit status.
pub fn run(trial: &Trial, out: &mut impl Write) -> Result<u8, Failure> {
    // The hunt has a bar of its own.
    progress::end();
    signals::catch()?;
    let outcome = search(trial)?;
    if let Some(status) = signals::exit_status() {
        return Ok(status);
    }
    match outcome {
        Ok(Outcome { fault: Some(fault), clues, .. }) => report(trial, &fault, &clues, out).map(|()| Ok(1))?,
        Ok(Outcome { right, .. }) => {
            writeln!(out, "All {} inputs were answered correctly.", right.count).and_then(|()| out.flush())?;
            right.reach().inspect(|reach| say(format_args!("They had {reach}.")));
            Ok(0)
        }
        Err(error) => {
            let program = &trial.command[0];
            let hint = hints::on_start(program, &error).map(|hint| format!("\nHint: {hint}")).unwrap_or_default();
            Err(format!("Cannot run {}: {error}{hint}", program.display()).into())
        }
    }
}

fn search(trial: &Trial) -> Result<io::Result<Outcome<child::Run>>, Failure> {
    let style = ProgressStyle::with_template("{bar:24} {pos}/{len} {elapsed:>3} {wide_msg}")?;
    let bar = ProgressBar::no_length().with_style(style);
    bar.enable_steady_tick(Duration::from_millis(100));
    let &Trial { rules, seed, runs, .. } = trial;
    let hunt = Hunt {
        rules,
        seed,
        runs,
        first: Vec::new(),
        is_class: false,
        search_for: f64::INFINITY,
        shrink_for: SHRINK_SECONDS,
    };
    let hunting = pin!(hunt.run(Command { trial, bar: &bar }));
    let Poll::Ready(outcome) = hunting.poll(&mut Context::from_waker(Waker::noop())) else {
        unreachable!("a run blocks until it is over, so the hunt never waits")
    };
    bar.finish_and_clear();
    Ok(outcome)
}

fn report(
    trial: &Trial,
    fault: &Attempt<child::Run>,
    clues: &[peelback::Message],
    out: &mut impl Write,
) -> io::Result<()> {
    let (input, run) = (Puzzle::input(&fault.cases), &fault.run.log);
    match (input.len() > LONGEST_SHOWN && io::stdout().is_terminal()).then(|| save(&input)) {
        Some(Ok(file)) => writeln!(out, "Input: {}, saved as {}\n", hunt::describe(&fault.cases), file.display())?,
        _ => writeln!(out, "Input:\n{input}")?,
    }
    writeln!(out, "Output:\n{}", excerpt(&run.output))?;
    let is_large = hunt::is_large(&fault.cases);
    if !is_large {
        writeln!(out, "A right answer:\n{}", excerpt(fault.expected().as_bytes()))?;
    }
    if !run.errors.is_empty() {
        writeln!(out, "Standard error:\n{}", excerpt(&run.errors))?;
    }
    let reason = fault.report.as_ref().map(|report| report.reason.to_string());
    writeln!(out, "Reason: {}", reason.or(run.mishap.as_ref().map(Mishap::to_string)).unwrap_or_default())?;
    for clue in clues {
        writeln!(out, "Hint: {clue}")?;
    }
    if let Some(hint) = hints::on_failure(fault.run.ending, is_large) {
        writeln!(out, "Hint: {hint}")?;
    }
    writeln!(out, "{}", trial.base.replay(&fault.link()))
}

fn save(input: &str) -> io::Result<PathBuf> {
    let path = std::env::temp_dir().join(format!("peelback-input-{}.txt", std::process::id()));
    std::fs::File::create_new(&path)?.write_all(input.as_bytes()).map(|()| path)
}
