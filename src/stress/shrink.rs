//! Shrinks a failing input: keeps replacing it with a simpler input that fails in the same way, until there is none or
//! the time is up.

use super::runner::{Attempt, Ending, Program, Runner};
use super::simplify::bands;
use super::test_input::TestInput;
use super::{cell_count, is_large, largest_color};
use crate::puzzles::Puzzle;

/// Each run of a program that hangs costs the whole time limit, so a timeout on this few cells is not shrunk further.
const FEW_CELLS: usize = 25;

/// Returns the simplest failure found within `seconds`. `test_input` is the request that generated the failing input,
/// if that was a large input.
pub async fn shrink<P: Program>(
    runner: &mut Runner<P>,
    failure: Attempt<P::Log>,
    test_input: Option<TestInput>,
    seconds: f64,
) -> Result<Attempt<P::Log>, P::Error> {
    // A timeout on a large input is not shrunk: an input that only just times out would be a poor example, and would
    // not fail reliably.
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
    /// Builds a `candidate` from the failing cases and runs it, unless the time is up. If the candidate fails in the
    /// same way, it becomes the current failure, and the result is true.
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

    /// Generates the input again with the fewest rows, then columns, then colors that still fail. Cutting lines out of
    /// a large picture instead would usually make the picture impossible, which hides the failure.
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
                // Small inputs run quickly, so the search grows from below before it bisects.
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

    /// Tries every simplification of each case, if there are at most five cases, and returns whether any was kept.
    /// Stops early once a case's setup changes, because its remaining simplifications were listed for the old sizes.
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
