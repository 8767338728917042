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
const TINY: usize = 200;
const TESTS: usize = 300;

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
    pub search_for: f64,
    /// The seconds after which shrinking settles for what it has.
    pub shrink_for: f64,
}

/// How a hunt ended.
pub struct StressResult<Log> {
    /// The simplest input found that the program gets wrong.
    pub failure: Option<Attempt<Log>>,
    /// What the evidence says of its cause.
    pub clues: Vec<Message>,
    /// The first input that could not be tested, or the one at which the hunt gave up.
    pub untested_input: Option<Attempt<Log>>,
    pub right: Coverage,
    /// How many inputs could not be tested, or were left out for lack of time.
    pub untested: usize,
    /// How long the judge's largest board would take, if large inputs were left untested and the program is slow.
    pub forecast: Option<Forecast<Log>>,
}

/// The inputs that were answered correctly.
#[derive(Default)]
pub struct Coverage {
    pub count: usize,
    size: Option<Size>,
    side: usize,
    color: u32,
    cases: usize,
}

/// Where an input comes from.
enum InputSource {
    /// A failure of an earlier hunt, or several calls of a class.
    Given(Vec<Puzzle>),
    /// The series of [`Recipe::test`], which starts with the tricky inputs.
    Series(usize),
    Tiny(TestInput),
    Limit(TestInput),
}

impl StressTest {
    /// # Errors
    /// If the program cannot be run at all.
    pub async fn run<P: Program>(self, program: P) -> Result<StressResult<P::Log>, P::Error> {
        let (sources, total) = self.series();
        let mut runner = Runner::new(program, total);
        let mut outcome = StressResult {
            failure: None,
            clues: Vec::new(),
            untested_input: None,
            right: Coverage::default(),
            untested: 0,
            forecast: None,
        };
        let mut deadline = None;
        // Each large input that ran, with the seconds that it took for a cell.
        let mut paces = Vec::new();
        for (done, source) in sources.take(total).enumerate() {
            let (cases, test_input) = match source {
                InputSource::Limit(_)
                    if runner.seconds() > *deadline.get_or_insert(runner.seconds() + self.search_for) =>
                {
                    outcome.untested += 1;
                    continue;
                }
                InputSource::Given(cases) => (cases, None),
                InputSource::Series(number) => (Recipe::test(self.rules, self.seed, number, &mut Work::new()), None),
                InputSource::Tiny(test_input) => (test_input.make(), None),
                InputSource::Limit(test_input) => (test_input.make(), Some(test_input)),
            };
            runner.announce(done, if test_input.is_some() { "stress.large" } else { "stress.small" });
            let attempt = runner.attempt(cases).await?;
            paces
                .extend(test_input.map(|test_input| {
                    (test_input, (attempt.seconds - runner.quickest) / cells(&attempt.cases) as f64)
                }));
            if attempt.is_right() {
                outcome.right.add(&attempt.cases);
            } else if attempt.is_failure() {
                return self.explain(&mut runner, attempt, test_input, outcome).await;
            } else if is_large(&attempt.cases) {
                outcome.untested += 1;
                outcome.untested_input.get_or_insert(attempt);
            } else {
                // What cannot run on a small input will not run on the rest.
                return Ok(StressResult {
                    untested_input: Some(attempt),
                    untested: total - outcome.right.count,
                    ..outcome
                });
            }
        }
        let slowest = paces.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        let Some((test_input, _)) = slowest.filter(|_| outcome.untested > 0) else { return Ok(outcome) };
        match growth::forecast(&mut runner, test_input).await? {
            Some(Forecast { attempt, .. }) if attempt.is_failure() => {
                self.explain(&mut runner, attempt, None, outcome).await
            }
            forecast => Ok(StressResult { forecast, ..outcome }),
        }
    }

    /// Ends the hunt at a failed `attempt`: shrinks its input, and looks for the cause.
    async fn explain<P: Program>(
        &self,
        runner: &mut Runner<P>,
        attempt: Attempt<P::Log>,
        test_input: Option<TestInput>,
        outcome: StressResult<P::Log>,
    ) -> Result<StressResult<P::Log>, P::Error> {
        let failure = shrink::shrink(runner, attempt, test_input, self.shrink_for).await?;
        Ok(StressResult { clues: cause::clues(runner, &failure).await?, failure: Some(failure), ..outcome })
    }

    /// The inputs in order, without end, and how many of them to try.
    fn series(&self) -> (impl Iterator<Item = InputSource>, usize) {
        let (tricky, limits) = (self.rules.spec().tricky.len(), test_input::limits(self.rules, self.seed));
        let first = (!self.first.is_empty()).then(|| InputSource::Given(self.first.clone()));
        let calls = self.repeated_calls();
        let total = usize::from(first.is_some()) + calls.len() + self.runs.unwrap_or(TESTS + TINY + limits.len());
        let tiny = (0..TINY).map(|number| InputSource::Tiny(test_input::tiny(self.rules, self.seed, number)));
        let small = (0..tricky).map(InputSource::Series).chain(tiny).chain((tricky..TESTS).map(InputSource::Series));
        let large = limits.into_iter().map(InputSource::Limit);
        (first.into_iter().chain(small).chain(calls).chain(large).chain((TESTS..).map(InputSource::Series)), total)
    }

    /// The tricky inputs again, four at a time, if the judge would call the program so in one process.
    fn repeated_calls(&self) -> Vec<InputSource> {
        let spec = self.rules.spec();
        if !self.is_class || !spec.method.is_some_and(|method| method.shares_process) {
            return Vec::new();
        }
        let test = |number| Recipe::test(self.rules, self.seed, number, &mut Work::new());
        let cases: Vec<_> = (0..spec.tricky.len()).flat_map(test).collect();
        cases.windows(4).map(|cases| InputSource::Given(cases.to_vec())).collect()
    }
}

impl Coverage {
    fn add(&mut self, cases: &[Puzzle]) {
        self.count += 1;
        self.cases = self.cases.max(cases.len());
        for case in cases {
            let size = case.size();
            self.size = self.size.filter(|largest| largest.area() >= size.area()).or(Some(size));
            self.side = self.side.max(size.rows).max(size.cols);
            self.color = self.color.max(color::number(largest_color(case)));
        }
    }

    /// How far they went: "boards up to 1000×1000, colors up to 1000000".
    pub fn reach(&self) -> Option<Message> {
        let (size, side) = (self.size?, self.side);
        let parts = [
            (true, message!("stress.boards", size)),
            (side > size.rows.max(size.cols), message!("stress.sides", side)),
            (self.color > 0, message!("stress.colors", color = self.color)),
            (self.cases > 1, message!("stress.cases", count = self.cases)),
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

fn cells(cases: &[Puzzle]) -> usize {
    cases.iter().map(|case| case.size().area()).sum()
}

/// Nothing, unless the input writes its colors as numbers.
fn largest_color(puzzle: &Puzzle) -> Option<Color> {
    puzzle.rules().spec().style.paints.is_empty().then(|| puzzle.kind().colors().iter().copied().max())?
}
