//! The hunt for an input that a program gets wrong. It serves the command and the page, and never knows how the
//! program is run.
//!
//! Small inputs come first, since they make the best examples, and then those at the judge's limits. The first that
//! fails is shrunk, and a few more runs look for its cause.

mod cause;
mod format;
mod growth;
mod lab;
mod probe;
mod shrink;
mod simplify;

pub use self::growth::Forecast;
use self::lab::Lab;
pub use self::lab::{Attempt, Ending, Program, Run, Test};
use self::probe::Probe;
use crate::board::{Color, Message, Size, Work, color, message};
use crate::generate::Recipe;
use crate::puzzles::{Puzzle, Rules};

/// How many small inputs of each kind come before the large ones.
const TINY: usize = 200;
const TESTS: usize = 300;

/// What to try, and for how long.
pub struct Hunt {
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
pub struct Outcome<Log> {
    /// The simplest input found that the program gets wrong.
    pub fault: Option<Attempt<Log>>,
    /// What the evidence says of its cause.
    pub clues: Vec<Message>,
    /// The first input that could not be tested, or the one at which the hunt gave up.
    pub gap: Option<Attempt<Log>>,
    pub right: Tally,
    /// How many inputs could not be tested, or were left out for lack of time.
    pub untested: usize,
    /// How long the judge's largest board would take, if large inputs were left untested and the program is slow.
    pub forecast: Option<Forecast<Log>>,
}

/// The inputs that were answered correctly.
#[derive(Default)]
pub struct Tally {
    pub count: usize,
    size: Option<Size>,
    side: usize,
    color: u32,
    cases: usize,
}

/// Where an input comes from.
enum Source {
    /// A failure of an earlier hunt, or several calls of a class.
    Given(Vec<Puzzle>),
    /// The series of [`Recipe::test`], which starts with the tricky inputs.
    Test(usize),
    Tiny(Probe),
    Limit(Probe),
}

impl Hunt {
    /// # Errors
    /// If the program cannot be run at all.
    pub async fn run<P: Program>(self, program: P) -> Result<Outcome<P::Log>, P::Error> {
        let (sources, total) = self.series();
        let mut lab = Lab::new(program, total);
        let mut outcome =
            Outcome { fault: None, clues: Vec::new(), gap: None, right: Tally::default(), untested: 0, forecast: None };
        let mut deadline = None;
        // Each large input that ran, with the seconds that it took for a cell.
        let mut paces = Vec::new();
        for (done, source) in sources.take(total).enumerate() {
            let (cases, probe) = match source {
                Source::Limit(_) if lab.seconds() > *deadline.get_or_insert(lab.seconds() + self.search_for) => {
                    outcome.untested += 1;
                    continue;
                }
                Source::Given(cases) => (cases, None),
                Source::Test(number) => (Recipe::test(self.rules, self.seed, number, &mut Work::new()), None),
                Source::Tiny(probe) => (probe.make(), None),
                Source::Limit(probe) => (probe.make(), Some(probe)),
            };
            lab.announce(done, if probe.is_some() { "hunt.large" } else { "hunt.small" });
            let attempt = lab.attempt(cases).await?;
            paces.extend(probe.map(|probe| (probe, (attempt.seconds - lab.quickest) / cells(&attempt.cases) as f64)));
            if attempt.is_right() {
                outcome.right.add(&attempt.cases);
            } else if attempt.is_fault() {
                return self.explain(&mut lab, attempt, probe, outcome).await;
            } else if is_large(&attempt.cases) {
                outcome.untested += 1;
                outcome.gap.get_or_insert(attempt);
            } else {
                // What cannot run on a small input will not run on the rest.
                return Ok(Outcome { gap: Some(attempt), untested: total - outcome.right.count, ..outcome });
            }
        }
        let slowest = paces.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        let Some((probe, _)) = slowest.filter(|_| outcome.untested > 0) else { return Ok(outcome) };
        match growth::forecast(&mut lab, probe).await? {
            Some(Forecast { attempt, .. }) if attempt.is_fault() => {
                self.explain(&mut lab, attempt, None, outcome).await
            }
            forecast => Ok(Outcome { forecast, ..outcome }),
        }
    }

    /// Ends the hunt at a failed `attempt`: shrinks its input, and looks for the cause.
    async fn explain<P: Program>(
        &self,
        lab: &mut Lab<P>,
        attempt: Attempt<P::Log>,
        probe: Option<Probe>,
        outcome: Outcome<P::Log>,
    ) -> Result<Outcome<P::Log>, P::Error> {
        let fault = shrink::shrink(lab, attempt, probe, self.shrink_for).await?;
        Ok(Outcome { clues: cause::clues(lab, &fault).await?, fault: Some(fault), ..outcome })
    }

    /// The inputs in order, without end, and how many of them to try.
    fn series(&self) -> (impl Iterator<Item = Source>, usize) {
        let (tricky, limits) = (self.rules.spec().tricky.len(), probe::limits(self.rules, self.seed));
        let first = (!self.first.is_empty()).then(|| Source::Given(self.first.clone()));
        let calls = self.repeated_calls();
        let total = usize::from(first.is_some()) + calls.len() + self.runs.unwrap_or(TESTS + TINY + limits.len());
        let tiny = (0..TINY).map(|number| Source::Tiny(probe::tiny(self.rules, self.seed, number)));
        let small = (0..tricky).map(Source::Test).chain(tiny).chain((tricky..TESTS).map(Source::Test));
        let large = limits.into_iter().map(Source::Limit);
        (first.into_iter().chain(small).chain(calls).chain(large).chain((TESTS..).map(Source::Test)), total)
    }

    /// The tricky inputs again, four at a time, if the judge would call the program so in one process.
    fn repeated_calls(&self) -> Vec<Source> {
        let spec = self.rules.spec();
        if !self.is_class || !spec.method.is_some_and(|method| method.shares_process) {
            return Vec::new();
        }
        let test = |number| Recipe::test(self.rules, self.seed, number, &mut Work::new());
        let cases: Vec<_> = (0..spec.tricky.len()).flat_map(test).collect();
        cases.windows(4).map(|cases| Source::Given(cases.to_vec())).collect()
    }
}

impl Tally {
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
            (true, message!("hunt.boards", size)),
            (side > size.rows.max(size.cols), message!("hunt.sides", side)),
            (self.color > 0, message!("hunt.colors", color = self.color)),
            (self.cases > 1, message!("hunt.cases", count = self.cases)),
        ];
        parts
            .into_iter()
            .filter_map(|(applies, part)| applies.then_some(part))
            .reduce(|a, b| message!("hunt.and", a, b))
    }
}

/// Whether an input goes beyond those of [`Recipe::test`].
pub fn is_large(cases: &[Puzzle]) -> bool {
    cases.len() > 5 || cases.iter().any(|case| case.size().rows.max(case.size().cols) > 20)
}

/// "a board of 3×4", or "an input of 5 cases".
pub fn describe(cases: &[Puzzle]) -> Message {
    match cases {
        [only] => message!("hunt.board", size = only.size()),
        _ => message!("hunt.input", count = cases.len()),
    }
}

fn cells(cases: &[Puzzle]) -> usize {
    cases.iter().map(|case| case.size().area()).sum()
}

/// Nothing, unless the input writes its colors as numbers.
fn largest_color(puzzle: &Puzzle) -> Option<Color> {
    puzzle.rules().spec().style.paints.is_empty().then(|| puzzle.kind().colors().iter().copied().max())?
}
