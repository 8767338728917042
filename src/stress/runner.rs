//! Runs the program on one input after another, judges each output, and remembers which inputs passed.

use super::test_input::{Pattern, TestInput};
use crate::board::{Message, Plan, Size, Work, message};
use crate::judge::{self, Report, Verdict};
use crate::link::Link;
use crate::puzzles::Puzzle;

/// A passed input with more cells than this is not remembered.
pub const MAX_REMEMBERED_CELLS: usize = 64 * 64;

/// The program under test, and the means to run it.
pub trait Program {
    /// Further details of a run, such as its standard error. The stress test only passes them on.
    type Log;
    type Error;

    fn run(&mut self, request: RunRequest) -> impl Future<Output = Result<RunResult<Self::Log>, Self::Error>>;

    /// The time since the stress test began.
    fn seconds(&self) -> f64;
}

/// An input to run the program on, with the progress of the stress test for display.
#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct RunRequest {
    pub input: String,
    /// The arguments for each case, if the judge takes a class. See [`Method`](crate::puzzles::spec::Method).
    pub calls: Vec<String>,
    pub cells: usize,
    pub longest_side: usize,
    pub is_large: bool,
    /// The output limit in bytes. It is a whole number of megabytes, and far more than any answer needs.
    pub most_output: usize,
    pub stage: Message,
    pub done: usize,
    pub total: usize,
}

impl RunRequest {
    /// A request for one run on its own.
    pub(crate) fn new(cases: &[Puzzle]) -> Self {
        Self::with_input(Puzzle::input(cases), cases)
    }

    fn with_input(input: String, cases: &[Puzzle]) -> Self {
        let cells = super::cell_count(cases);
        Self {
            input,
            calls: cases.iter().filter_map(|case| Some((case.rules().spec().method?.arguments)(case))).collect(),
            cells,
            longest_side: cases.iter().map(|case| case.size().rows.max(case.size().cols)).max().unwrap_or(0),
            is_large: super::is_large(cases),
            most_output: (1 + ((64 * cells) >> 20)) << 20,
            stage: message!("stress.running"),
            done: 0,
            total: 0,
        }
    }
}

pub struct RunResult<Log> {
    pub output: String,
    pub ending: Ending,
    /// Whether the program read any of its input.
    pub has_read: bool,
    pub log: Log,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Ending {
    Finished,
    Crashed,
    Timeout,
    /// The program printed more than [`RunRequest::most_output`].
    Flood,
    /// The run hit a limit that the judge does not have, so it says nothing about the program.
    Untestable,
}

/// One run of the program, with its input and its verdict.
pub struct Attempt<Log> {
    pub cases: Vec<Puzzle>,
    pub run: RunResult<Log>,
    /// The checker's report, if the program finished.
    pub report: Option<Report>,
    pub seconds: f64,
}

impl<Log> Attempt<Log> {
    /// Judges a run that took so many `seconds`.
    pub(crate) fn new(cases: Vec<Puzzle>, run: RunResult<Log>, seconds: f64) -> Self {
        let report = (run.ending == Ending::Finished).then(|| judge::check(&cases, &run.output, &mut Work::new()));
        Self { cases, run, report: report.flatten(), seconds }
    }

    pub(super) fn is_right(&self) -> bool {
        self.report.as_ref().is_some_and(|report| report.verdict == Verdict::Accepted)
    }

    /// Whether the program finished with an answer in the judge's format, right or wrong.
    pub(super) fn is_well_formed(&self) -> bool {
        self.report.as_ref().is_some_and(|report| report.verdict != Verdict::Malformed)
    }

    pub(super) fn is_failure(&self) -> bool {
        !self.is_right() && self.run.ending != Ending::Untestable
    }

    /// A link to the replay at the fault. If the program did not finish, a link to the input's largest case.
    pub fn link(&self) -> Link {
        let largest = self.cases.iter().max_by_key(|case| case.size().area()).unwrap_or(&self.cases[0]);
        self.report.as_ref().map_or_else(|| largest.clone().into(), |report| report.link.clone())
    }

    /// A right answer to the input. There may be others.
    pub fn expected(&self) -> String {
        let plan = if super::is_large(&self.cases) { Plan::Quick } else { Plan::Short };
        Puzzle::answers(&self.cases, plan, &mut Work::new())
    }
}

pub struct Runner<P> {
    program: P,
    /// The inputs that the program has answered correctly, up to [`MAX_REMEMBERED_CELLS`] cells each.
    pub passed_inputs: Vec<Vec<Puzzle>>,
    /// The seconds of the quickest run so far, which is about what it costs to start the program.
    pub startup_seconds: f64,
    stage: &'static str,
    done: usize,
    total: usize,
}

impl<P: Program> Runner<P> {
    pub fn new(program: P, total: usize) -> Self {
        Self {
            program,
            passed_inputs: Vec::new(),
            startup_seconds: f64::INFINITY,
            stage: "stress.small",
            done: 0,
            total,
        }
    }

    pub fn seconds(&self) -> f64 {
        self.program.seconds()
    }

    /// Sets the progress and the stage message that the following requests carry.
    pub fn set_stage(&mut self, done: usize, stage: &'static str) {
        (self.done, self.stage) = (done, stage);
    }

    pub fn total(&self) -> usize {
        self.total
    }

    pub async fn attempt(&mut self, cases: Vec<Puzzle>) -> Result<Attempt<P::Log>, P::Error> {
        let attempt = self.attempt_with_input(Puzzle::input(&cases), cases).await?;
        if attempt.is_right() && super::cell_count(&attempt.cases) <= MAX_REMEMBERED_CELLS {
            self.passed_inputs.push(attempt.cases.clone());
        }
        Ok(attempt)
    }

    /// Runs the program on any `input` text, and judges its output against the `cases`. A pass is not remembered.
    pub async fn attempt_with_input(&mut self, input: String, cases: Vec<Puzzle>) -> Result<Attempt<P::Log>, P::Error> {
        let stage = Message::new(self.stage).with("input", super::describe(&cases));
        let request = RunRequest { stage, done: self.done, total: self.total, ..RunRequest::with_input(input, &cases) };
        let start = self.seconds();
        let run = self.program.run(request).await?;
        let seconds = self.seconds() - start;
        self.startup_seconds = self.startup_seconds.min(seconds);
        Ok(Attempt::new(cases, run, seconds))
    }

    /// Runs the program on `cases`, and returns the attempt if it fails with the same [`Ending`] as `failure`.
    pub async fn reproduce(
        &mut self,
        failure: &Attempt<P::Log>,
        cases: Vec<Puzzle>,
    ) -> Result<Option<Attempt<P::Log>>, P::Error> {
        if cases.is_empty() || self.passed_inputs.contains(&cases) {
            return Ok(None);
        }
        Ok(Some(self.attempt(cases).await?)
            .filter(|other| other.is_failure() && other.run.ending == failure.run.ending))
    }

    pub async fn passes(&mut self, cases: Vec<Puzzle>) -> Result<bool, P::Error> {
        Ok(self.passed_inputs.contains(&cases) || self.attempt(cases).await?.is_right())
    }

    /// Whether the program passes an input like `puzzle`, but of this `size`, in each of the `patterns`.
    pub async fn passes_like(&mut self, puzzle: &Puzzle, size: Size, patterns: &[Pattern]) -> Result<bool, P::Error> {
        for (&pattern, seed) in patterns.iter().zip(1..) {
            if !self.passes(TestInput { size, ..TestInput::like(puzzle, pattern, seed) }.make()).await? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
