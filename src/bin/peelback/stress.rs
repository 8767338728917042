//! `peelback stress`: runs the stress test on a local program, and reports the result.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::pin::pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use peelback::Puzzle;
use peelback::stress::{self, Attempt, Ending, Program, RunRequest, RunResult, StressResult, StressTest};

use crate::args::StressArgs;
use crate::child::{self, RunFailure};
use crate::excerpt::excerpt;
use crate::{AnyError, hints, input, print_stderr, progress, signals};

/// The default time limits for a small input and a large input. The judges allow 1 to 3 seconds, on machines that may
/// be faster than this one.
const TIME_LIMITS: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(6)];
/// The time budget for shrinking. Without one, a program that hangs would cost its whole time limit at every try.
const SHRINK_SECONDS: f64 = 20.0;
/// On a terminal, a longer input is saved to a file, because it would push everything else off the screen.
const LONGEST_SHOWN: usize = 4096;

struct ChildProgram<'a> {
    args: &'a StressArgs,
    bar: &'a ProgressBar,
}

impl Program for ChildProgram<'_> {
    type Log = child::ChildRun;
    type Error = io::Error;

    async fn run(&mut self, request: RunRequest) -> io::Result<RunResult<child::ChildRun>> {
        self.bar.set_length(request.total as u64);
        self.bar.set_position(request.done as u64);
        self.bar.set_message(request.stage.to_string());
        let time_limit = self.args.time_limit.unwrap_or(TIME_LIMITS[usize::from(request.is_large)]);
        let log = child::run(&self.args.command, &request.input, time_limit, request.most_output)?;
        let ending = match log.failure {
            None => Ending::Finished,
            Some(RunFailure::Crash(_)) => Ending::Crashed,
            Some(RunFailure::Timeout(_)) => Ending::Timeout,
            Some(RunFailure::Flood(_)) => Ending::Flood,
        };
        Ok(RunResult { output: input::text(&log.output).into_owned(), ending, has_read: log.has_read, log })
    }

    fn seconds(&self) -> f64 {
        self.bar.elapsed().as_secs_f64()
    }
}

/// Returns the exit status.
pub fn run(args: &StressArgs, out: &mut impl Write) -> Result<u8, AnyError> {
    // The stress test has its own progress bar.
    progress::end();
    signals::catch()?;
    let result = run_stress_test(args)?;
    if let Some(status) = signals::exit_status() {
        return Ok(status);
    }
    match result {
        Ok(StressResult { failure: Some(failure), clues, .. }) => {
            report(args, &failure, &clues, out).map(|()| Ok(1))?
        }
        Ok(StressResult { passed, .. }) => {
            writeln!(out, "All {} inputs were answered correctly.", passed.count).and_then(|()| out.flush())?;
            if let Some(summary) = passed.summary() {
                print_stderr(format_args!("They had {summary}."));
            }
            Ok(0)
        }
        Err(error) => {
            let program = &args.command[0];
            let hint = hints::on_start(program, &error).map(|hint| format!("\nHint: {hint}")).unwrap_or_default();
            Err(format!("Cannot run {}: {error}{hint}", program.display()).into())
        }
    }
}

fn run_stress_test(args: &StressArgs) -> Result<io::Result<StressResult<child::ChildRun>>, AnyError> {
    let style = ProgressStyle::with_template("{bar:24} {pos}/{len} {elapsed:>3} {wide_msg}")?;
    let bar = ProgressBar::no_length().with_style(style);
    bar.enable_steady_tick(Duration::from_millis(100));
    let &StressArgs { rules, seed, runs, .. } = args;
    let stress_test = StressTest {
        rules,
        seed,
        runs,
        first: Vec::new(),
        is_class: false,
        search_seconds: f64::INFINITY,
        shrink_seconds: SHRINK_SECONDS,
    };
    let running = pin!(stress_test.run(ChildProgram { args, bar: &bar }));
    let Poll::Ready(result) = running.poll(&mut Context::from_waker(Waker::noop())) else {
        unreachable!("a run blocks until it is over, so the stress test never waits")
    };
    bar.finish_and_clear();
    Ok(result)
}

fn report(
    args: &StressArgs,
    failure: &Attempt<child::ChildRun>,
    clues: &[peelback::Message],
    out: &mut impl Write,
) -> io::Result<()> {
    let input = Puzzle::input(&failure.cases);
    let run = &failure.run.log;
    match (input.len() > LONGEST_SHOWN && io::stdout().is_terminal()).then(|| save(&input)) {
        Some(Ok(file)) => writeln!(out, "Input: {}, saved as {}\n", stress::describe(&failure.cases), file.display())?,
        _ => writeln!(out, "Input:\n{input}")?,
    }
    writeln!(out, "Output:\n{}", excerpt(&run.output))?;
    let is_large = stress::is_large(&failure.cases);
    if !is_large {
        writeln!(out, "A right answer:\n{}", excerpt(failure.expected().as_bytes()))?;
    }
    if !run.errors.is_empty() {
        writeln!(out, "Standard error:\n{}", excerpt(&run.errors))?;
    }
    let reason = failure.report.as_ref().map(|report| report.reason.to_string());
    writeln!(out, "Reason: {}", reason.or(run.failure.as_ref().map(RunFailure::to_string)).unwrap_or_default())?;
    for clue in clues {
        writeln!(out, "Hint: {clue}")?;
    }
    if let Some(hint) = hints::on_failure(failure.run.ending, is_large) {
        writeln!(out, "Hint: {hint}")?;
    }
    writeln!(out, "{}", args.base.replay_line(&failure.link()))
}

fn save(input: &str) -> io::Result<PathBuf> {
    let path = std::env::temp_dir().join(format!("peelback-input-{}.txt", std::process::id()));
    std::fs::File::create_new(&path)?.write_all(input.as_bytes()).map(|()| path)
}
