//! The stress test: a search for an input that a program gets wrong. The command and the page both use it, and each
//! supplies its own way to run the program, as a [`Program`].
//!
//! Small inputs come first, since they make the best examples, and then inputs at the judge's limits. The first input
//! that fails is shrunk, and a few more runs look for the cause of the failure.

mod cause;
mod format;
mod growth;
mod runner;
mod shrink;
mod simplify;
mod sweeps;
mod symmetry;
mod test_input;

pub use self::growth::Forecast;
use self::runner::Runner;
pub use self::runner::{Attempt, Ending, Program, RunRequest, RunResult};
use self::test_input::TestInput;
use crate::board::{Color, Message, Size, Work, color, message};
use crate::generate::Recipe;
use crate::puzzles::{Puzzle, Rules};

/// How many inputs from [`test_input::tiny`] are tried before the large inputs.
const TINY_INPUTS: usize = 200;
/// How many inputs from [`Recipe::test`] are tried before the large inputs.
const SERIES_INPUTS: usize = 300;

/// The settings of a stress test: which inputs to try, and for how long.
pub struct StressTest {
    pub rules: Rules,
    pub seed: u64,
    /// How many inputs to try. The default is all the small inputs and all the large ones. A higher number adds more
    /// small inputs at the end.
    pub runs: Option<usize>,
    /// An input to try before all others, such as the last failing input. Empty if there is none.
    pub first: Vec<Puzzle>,
    /// Whether the program is a class whose method the judge calls, instead of reading standard input.
    pub is_class: bool,
    /// The time budget for large inputs, counted from the first one. Those that have not started by then are skipped.
    pub search_seconds: f64,
    /// The time budget for shrinking. When it runs out, the simplest failing input so far is reported.
    pub shrink_seconds: f64,
}

/// The result of a stress test.
pub struct StressResult<Log> {
    /// The simplest input found that the program gets wrong.
    pub failure: Option<Attempt<Log>>,
    /// The likely causes of the failure.
    pub clues: Vec<Message>,
    /// The first large input that could not be tested, or the untestable small input that ended the stress test.
    pub untested_input: Option<Attempt<Log>>,
    pub passed: Coverage,
    /// How many inputs could not be tested, or were left out for lack of time.
    pub untested: usize,
    /// How long the judge's largest board would take, if large inputs were left untested and the program is slow.
    pub forecast: Option<Forecast<Log>>,
}

/// The number and the extent of the inputs that the program answered correctly.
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
    /// [`StressTest::first`], or several calls of a class in one process.
    Given(Vec<Puzzle>),
    /// An index into the series of [`Recipe::test`], which starts with the tricky inputs.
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
        // Each large input that was run, with its running time per cell.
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
                // A program that cannot be tested on a small input cannot be tested on the others either.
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

    /// Ends the stress test at a failed `attempt`: shrinks its input, and looks for the cause.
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

    /// Returns the endless sequence of inputs, and how many of them to try.
    fn input_sources(&self) -> (impl Iterator<Item = InputSource>, usize) {
        let tricky_count = self.rules.spec().tricky_inputs.len();
        let limits = test_input::at_limits(self.rules, self.seed);
        let first = (!self.first.is_empty()).then(|| InputSource::Given(self.first.clone()));
        let calls = self.repeated_calls();
        let total = usize::from(first.is_some())
            + calls.len()
            + self.runs.unwrap_or(SERIES_INPUTS + TINY_INPUTS + limits.len());
        let tiny = (0..TINY_INPUTS).map(|number| InputSource::Tiny(test_input::tiny(self.rules, self.seed, number)));
        let small = (0..tricky_count)
            .map(InputSource::Series)
            .chain(tiny)
            .chain((tricky_count..SERIES_INPUTS).map(InputSource::Series));
        let large = limits.into_iter().map(InputSource::AtLimit);
        (
            first.into_iter().chain(small).chain(calls).chain(large).chain((SERIES_INPUTS..).map(InputSource::Series)),
            total,
        )
    }

    /// The tricky inputs in groups of four, to expose state that survives from one call to the next. Empty unless the
    /// program is a class and the judge makes all its calls in one process.
    fn repeated_calls(&self) -> Vec<InputSource> {
        let spec = self.rules.spec();
        if !self.is_class || !spec.method.is_some_and(|method| method.shares_process) {
            return Vec::new();
        }
        let series_input = |number| Recipe::test(self.rules, self.seed, number, &mut Work::new());
        let cases: Vec<_> = (0..spec.tricky_inputs.len()).flat_map(series_input).collect();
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

    /// Describes the extent of the inputs, as in "boards up to 1000×1000, colors up to 1000000". Returns `None` if no
    /// input passed.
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

/// Whether an input has more cases or a longer side than any input of [`Recipe::test`].
pub fn is_large(cases: &[Puzzle]) -> bool {
    cases.len() > 5 || cases.iter().any(|case| case.size().rows.max(case.size().cols) > 20)
}

/// Whether an input could be one of the judge's tests.
pub(crate) fn is_within_limits(cases: &[Puzzle]) -> bool {
    cases.iter().all(|case| {
        let limits = &case.rules().spec().limits;
        let has_colors_within = color::number(largest_color(case)) as usize <= (limits.colors)(case.size());
        case.is_within_judge_limits() && has_colors_within && cases.len() <= limits.cases
    })
}

/// Names an input, as in "a board of 3×4" or "an input of 5 cases".
pub fn describe(cases: &[Puzzle]) -> Message {
    match cases {
        [only] => message!("stress.board", size = only.size()),
        _ => message!("stress.input", count = cases.len()),
    }
}

fn cell_count(cases: &[Puzzle]) -> usize {
    cases.iter().map(|case| case.size().area()).sum()
}

/// The largest color in the picture, or `None` if the rule set has a fixed list of colors.
fn largest_color(puzzle: &Puzzle) -> Option<Color> {
    puzzle.rules().spec().style.paints.is_empty().then(|| puzzle.kind().colors().iter().copied().max())?
}
