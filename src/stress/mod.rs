//! The hunt for an input that a program gets wrong. It serves the command and the page, and never knows how the
//! program is run.
//!
//! Small inputs come first, since they make the best examples, and then those at the judge's limits. The first that
//! fails is shrunk, and a few more runs look for its cause.

mod cause;
mod format;
mod growth;
mod runner;
mod shrink;
mod simplify;
mod test_input;

pub use self::growth::Forecast;
use self::runner::Runner;
pub use self::runner::{Attempt, Ending, Program, RunRequest, RunResult};
use self::test_input::TestInput;
use crate::board::{Color, Message, Size, Work, color, message};
use crate::generate::Recipe;
use crate::puzzles::{Puzzle, Rules};

/// How many small inputs of each kind come before the large ones.
const TINY_INPUTS: usize = 200;
const SERIES_INPUTS: usize = 300;

/// What to try, and for how long.
pub struct StressTest {
    pub rules: Rules,
    pub seed: u64,
    /// How many inputs, if not the small ones and the large ones. Beyond those come more small ones.
    pub runs: Option<usize>,
    /// An input to try before all others, unless it is empty.
    pub first: Vec<Puzzle>,
    /// Whether the program is a class, which the judge calls in place of giving it an input.
    pub is_class: bool,
    /// So many seconds after the first large input, no further one is begun.
    pub search_seconds: f64,
    /// The seconds after which shrinking settles for what it has.
    pub shrink_seconds: f64,
}

/// How a hunt ended.
pub struct StressResult<Log> {
    /// The simplest input found that the program gets wrong.
    pub failure: Option<Attempt<Log>>,
    /// What the evidence says of its cause.
    pub clues: Vec<Message>,
    /// The first input that could not be tested, or the one at which the hunt gave up.
    pub untested_input: Option<Attempt<Log>>,
    pub passed: Coverage,
    /// How many inputs could not be tested, or were left out for lack of time.
    pub untested: usize,
    /// How long the judge's largest board would take, if large inputs were left untested and the program is slow.
    pub forecast: Option<Forecast<Log>>,
}

/// The inputs that were answered correctly.
#[derive(Default)]
pub struct Coverage {
    pub count: usize,
    largest_size: Option<Size>,
    longest_side: usize,
    largest_color: u32,
    most_cases: usize,
}

/// Where an input comes from.
enum InputSource {
    /// A failure of an earlier hunt, or several calls of a class.
    Given(Vec<Puzzle>),
    /// The series of [`Recipe::test`], which starts with the tricky inputs.
    Series(usize),
    Tiny(TestInput),
    AtLimit(TestInput),
}

impl StressTest {
    /// # Errors
    /// If the program cannot be run at all.
    pub async fn run<P: Program>(self, program: P) -> Result<StressResult<P::Log>, P::Error> {
        let (sources, total) = self.input_sources();
        let mut runner = Runner::new(program, total);
        let mut result = StressResult {
            failure: None,
            clues: Vec::new(),
            untested_input: None,
            passed: Coverage::default(),
            untested: 0,
            forecast: None,
        };
        let mut deadline = None;
        // Each large input that ran, with the seconds that it took for a cell.
        let mut seconds_per_cell = Vec::new();
        for (done, source) in sources.take(total).enumerate() {
            let (cases, test_input) = match source {
                InputSource::AtLimit(_)
                    if runner.seconds() > *deadline.get_or_insert(runner.seconds() + self.search_seconds) =>
                {
                    result.untested += 1;
                    continue;
                }
                InputSource::Given(cases) => (cases, None),
                InputSource::Series(number) => (Recipe::test(self.rules, self.seed, number, &mut Work::new()), None),
                InputSource::Tiny(test_input) => (test_input.make(), None),
                InputSource::AtLimit(test_input) => (test_input.make(), Some(test_input)),
            };
            runner.set_stage(done, if test_input.is_some() { "stress.large" } else { "stress.small" });
            let attempt = runner.attempt(cases).await?;
            if let Some(test_input) = test_input {
                seconds_per_cell
                    .push((test_input, (attempt.seconds - runner.startup_seconds) / cell_count(&attempt.cases) as f64));
            }
            if attempt.is_right() {
                result.passed.add(&attempt.cases);
            } else if attempt.is_failure() {
                return self.shrink_and_explain(&mut runner, attempt, test_input, result).await;
            } else if is_large(&attempt.cases) {
                result.untested += 1;
                result.untested_input.get_or_insert(attempt);
            } else {
                // What cannot run on a small input will not run on the rest.
                return Ok(StressResult {
                    untested_input: Some(attempt),
                    untested: total - result.passed.count,
                    ..result
                });
            }
        }
        let slowest = seconds_per_cell.into_iter().max_by(|(_, a), (_, b)| a.total_cmp(b));
        let Some((test_input, _)) = slowest.filter(|_| result.untested > 0) else { return Ok(result) };
        match growth::forecast(&mut runner, test_input).await? {
            Some(Forecast { attempt, .. }) if attempt.is_failure() => {
                self.shrink_and_explain(&mut runner, attempt, None, result).await
            }
            forecast => Ok(StressResult { forecast, ..result }),
        }
    }

    /// Ends the hunt at a failed `attempt`: shrinks its input, and looks for the cause.
    async fn shrink_and_explain<P: Program>(
        &self,
        runner: &mut Runner<P>,
        attempt: Attempt<P::Log>,
        test_input: Option<TestInput>,
        result: StressResult<P::Log>,
    ) -> Result<StressResult<P::Log>, P::Error> {
        let failure = shrink::shrink(runner, attempt, test_input, self.shrink_seconds).await?;
        Ok(StressResult { clues: cause::clues(runner, &failure).await?, failure: Some(failure), ..result })
    }

    /// The inputs in order, without end, and how many of them to try.
    fn input_sources(&self) -> (impl Iterator<Item = InputSource>, usize) {
        let tricky = self.rules.spec().tricky.len();
        let limits = test_input::at_limits(self.rules, self.seed);
        let first = (!self.first.is_empty()).then(|| InputSource::Given(self.first.clone()));
        let calls = self.repeated_calls();
        let total = usize::from(first.is_some())
            + calls.len()
            + self.runs.unwrap_or(SERIES_INPUTS + TINY_INPUTS + limits.len());
        let tiny = (0..TINY_INPUTS).map(|number| InputSource::Tiny(test_input::tiny(self.rules, self.seed, number)));
        let small =
            (0..tricky).map(InputSource::Series).chain(tiny).chain((tricky..SERIES_INPUTS).map(InputSource::Series));
        let large = limits.into_iter().map(InputSource::AtLimit);
        (
            first.into_iter().chain(small).chain(calls).chain(large).chain((SERIES_INPUTS..).map(InputSource::Series)),
            total,
        )
    }

    /// The tricky inputs again, four at a time, if the judge would call the program so in one process.
    fn repeated_calls(&self) -> Vec<InputSource> {
        let spec = self.rules.spec();
        if !self.is_class || !spec.method.is_some_and(|method| method.shares_process) {
            return Vec::new();
        }
        let series_input = |number| Recipe::test(self.rules, self.seed, number, &mut Work::new());
        let cases: Vec<_> = (0..spec.tricky.len()).flat_map(series_input).collect();
        cases.windows(4).map(|cases| InputSource::Given(cases.to_vec())).collect()
    }
}

impl Coverage {
    fn add(&mut self, cases: &[Puzzle]) {
        self.count += 1;
        self.most_cases = self.most_cases.max(cases.len());
        for case in cases {
            let size = case.size();
            self.largest_size = self.largest_size.filter(|largest| largest.area() >= size.area()).or(Some(size));
            self.longest_side = self.longest_side.max(size.rows).max(size.cols);
            self.largest_color = self.largest_color.max(color::number(largest_color(case)));
        }
    }

    /// How far they went: "boards up to 1000×1000, colors up to 1000000".
    pub fn summary(&self) -> Option<Message> {
        let (size, side) = (self.largest_size?, self.longest_side);
        let parts = [
            (true, message!("stress.boards", size)),
            (side > size.rows.max(size.cols), message!("stress.sides", side)),
            (self.largest_color > 0, message!("stress.colors", color = self.largest_color)),
            (self.most_cases > 1, message!("stress.cases", count = self.most_cases)),
        ];
        parts
            .into_iter()
            .filter_map(|(applies, part)| applies.then_some(part))
            .reduce(|a, b| message!("stress.and", a, b))
    }
}

/// Whether an input goes beyond those of [`Recipe::test`].
pub fn is_large(cases: &[Puzzle]) -> bool {
    cases.len() > 5 || cases.iter().any(|case| case.size().rows.max(case.size().cols) > 20)
}

/// "a board of 3×4", or "an input of 5 cases".
pub fn describe(cases: &[Puzzle]) -> Message {
    match cases {
        [only] => message!("stress.board", size = only.size()),
        _ => message!("stress.input", count = cases.len()),
    }
}

fn cell_count(cases: &[Puzzle]) -> usize {
    cases.iter().map(|case| case.size().area()).sum()
}

/// Nothing, unless the input writes its colors as numbers.
fn largest_color(puzzle: &Puzzle) -> Option<Color> {
    puzzle.rules().spec().style.paints.is_empty().then(|| puzzle.kind().colors().iter().copied().max())?
}
