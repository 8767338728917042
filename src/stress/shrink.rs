//! Takes any simpler input that fails in the same way, until there is none or the time is up.

use super::runner::{Attempt, Ending, Program, Runner};
use super::simplify::bands;
use super::test_input::TestInput;
use super::{cell_count, is_large, largest_color};
use crate::puzzles::Puzzle;

/// Each try at a program that hangs costs its whole time limit, so an input of this many cells is small enough.
const FEW_CELLS: usize = 25;

/// The simplest fault found, starting from one that a `test_input` made, if any did.
pub async fn shrink<P: Program>(
    runner: &mut Runner<P>,
    failure: Attempt<P::Log>,
    test_input: Option<TestInput>,
    seconds: f64,
) -> Result<Attempt<P::Log>, P::Error> {
    // Of a slow program, the smallest input that is just too much would be a poor example, and a fickle one.
    if failure.run.ending == Ending::Timeout && (is_large(&failure.cases) || cell_count(&failure.cases) <= FEW_CELLS) {
        return Ok(failure);
    }
    runner.set_stage(runner.total(), "stress.shrinking");
    let mut shrinker = Shrinker { deadline: runner.seconds() + seconds, runner, failure };
    if let Some(test_input) = test_input.filter(|test_input| test_input.cases == 1) {
        shrinker.regenerate_smaller(test_input).await?;
    }
    while shrinker.drop_cases().await? || shrinker.simplify_cases().await? {}
    Ok(shrinker.failure)
}

struct Shrinker<'a, P: Program> {
    runner: &'a mut Runner<P>,
    failure: Attempt<P::Log>,
    deadline: f64,
}

impl<P: Program> Shrinker<'_, P> {
    /// Whether these cases fail too, and so are the fault from now on.
    async fn try_candidate(
        &mut self,
        candidate: impl FnOnce(&[Puzzle]) -> Option<Vec<Puzzle>>,
    ) -> Result<bool, P::Error> {
        let Some(cases) = (self.runner.seconds() <= self.deadline).then(|| candidate(&self.failure.cases)).flatten()
        else {
            return Ok(false);
        };
        let Some(smaller) = self.runner.reproduce(&self.failure, cases).await? else { return Ok(false) };
        self.failure = smaller;
        Ok(true)
    }

    /// Cutting lines out of a large picture mostly makes it impossible, which hides the fault. So this orders it anew,
    /// with the least that will do of each measure in turn.
    async fn regenerate_smaller(&mut self, mut test_input: TestInput) -> Result<(), P::Error> {
        let parameters: [fn(&mut TestInput) -> &mut usize; 3] = [
            |test_input| &mut test_input.size.rows,
            |test_input| &mut test_input.size.cols,
            |test_input| &mut test_input.colors,
        ];
        for parameter in parameters {
            test_input.colors =
                largest_color(&self.failure.cases[0]).map_or(test_input.colors, |color| color.get() as usize);
            let mut largest_passing = 0;
            while largest_passing + 1 < *parameter(&mut test_input) {
                // Small tries are quick, so it climbs from below before it bisects.
                let mut smaller = test_input;
                *parameter(&mut smaller) =
                    (4 * largest_passing + 1).min(largest_passing.midpoint(*parameter(&mut test_input)));
                if self.try_candidate(|_| Some(smaller.make())).await? {
                    test_input = smaller;
                } else {
                    largest_passing = *parameter(&mut smaller);
                }
            }
        }
        Ok(())
    }

    async fn drop_cases(&mut self) -> Result<bool, P::Error> {
        for band in bands(self.failure.cases.len()) {
            if self.try_candidate(|cases| Some([&cases[..band.start], &cases[band.end..]].concat())).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Goes through the ways to trim each case, and stops early once one has other sizes, since those ways are then void.
    async fn simplify_cases(&mut self) -> Result<bool, P::Error> {
        let count = self.failure.cases.len();
        let mut is_simpler = false;
        for at in 0..if count <= 5 { count } else { 0 } {
            let setup = self.failure.cases[at].setup();
            for simplification in self.failure.cases[at].simplifications() {
                let candidate = |cases: &[Puzzle]| {
                    Some([&cases[..at], &[cases[at].simplified(simplification)?], &cases[at + 1..]].concat())
                };
                is_simpler |= self.try_candidate(candidate).await?;
                if self.failure.cases[at].setup() != setup {
                    return Ok(true);
                }
            }
        }
        Ok(is_simpler)
    }
}
