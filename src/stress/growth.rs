//! Forecasts how long a program would take on the judge's largest board, when there is no time to run it on that board.
//!
//! The program gets boards of one pattern with doubling sides, until a run is long enough to be timed reliably. That
//! time is then scaled up to the largest board. Where the timings are inconclusive, the forecast errs on the short
//! side.

use super::cell_count;
use super::runner::{Attempt, Program, Runner};
use super::test_input::TestInput;
use crate::board::Size;

/// A run of this many seconds can be timed reliably, even on a busy machine.
const RELIABLE_SECONDS: f64 = 1.5;
/// Growth is measured between two inputs that differ by at least this factor in cells.
const MIN_CELL_RATIO: usize = 16;
/// A measured exponent below this may be noise, and counts as 1. To reach it, the time per cell must grow fourfold
/// while the cells grow by [`MIN_CELL_RATIO`].
const MIN_EXPONENT: f64 = 1.5;
const MAX_EXPONENT: f64 = 2.0;

pub struct Forecast<Log> {
    /// The last run, from which the time is scaled up. This run may be a failure.
    pub attempt: Attempt<Log>,
    pub largest: Size,
    /// The forecast time for the largest board.
    pub seconds: f64,
}

/// Times the program on growing boards with the pattern of `test_input`. Returns `None` if the rule set has no judge or
/// only one board size, or if no run is long enough to be timed.
pub async fn forecast<P: Program>(
    runner: &mut Runner<P>,
    test_input: TestInput,
) -> Result<Option<Forecast<P::Log>>, P::Error> {
    let spec = test_input.rules.spec();
    let (shortest, longest) = spec.limits.sides.clone().into_inner();
    if spec.source.is_none() || shortest == longest {
        return Ok(None);
    }
    runner.set_stage(runner.total(), "stress.timing");
    let largest = spec.board_sizes.fit(Size::square(longest));
    let mut timings = Vec::new();
    for side in (0..longest.ilog2() - 1).rev().map(|halvings| longest >> halvings) {
        let stamp = Size::square(test_input.stamp.rows.min(side / 2));
        let mut attempt = runner.attempt(TestInput { size: Size::square(side), stamp, ..test_input }.make()).await?;
        // Run it again and keep the shorter time, in case the whole machine paused during the first run.
        if !attempt.is_failure() && attempt.seconds - runner.startup_seconds >= RELIABLE_SECONDS {
            let again = runner.attempt(attempt.cases.clone()).await?;
            attempt.seconds = attempt.seconds.min(again.seconds);
        }
        timings.push((cell_count(&attempt.cases), attempt.seconds));
        let seconds = attempt.seconds - runner.startup_seconds;
        if attempt.is_failure() || seconds >= RELIABLE_SECONDS {
            // A run that was cut off understates the growth, so the exponent is also measured without it.
            let finished_runs = &timings[..timings.len() - usize::from(!attempt.is_right())];
            let exponent = growth_exponent(&timings, runner.startup_seconds)
                .max(growth_exponent(finished_runs, runner.startup_seconds));
            let factor = largest.area() as f64 / spec.board_sizes.fit(Size::square(side)).area() as f64;
            return Ok(Some(Forecast { attempt, largest, seconds: seconds * factor.powf(exponent) }));
        }
        if !attempt.is_right() {
            break;
        }
    }
    Ok(None)
}

/// Estimates `k` in seconds ∝ cellsᵏ from the last of the `timings` and an earlier one, after subtracting the startup
/// time. Each timing is a number of cells and its seconds.
fn growth_exponent(timings: &[(usize, f64)], startup_seconds: f64) -> f64 {
    let measured = timings.last().and_then(|&(cells, seconds)| {
        let &(earlier_cells, earlier_seconds) =
            timings.iter().rfind(|&&(earlier_cells, _)| MIN_CELL_RATIO * earlier_cells <= cells)?;
        Some(
            ((seconds - startup_seconds) / (earlier_seconds - startup_seconds))
                .log(cells as f64 / earlier_cells as f64),
        )
    });
    measured.filter(|&exponent| exponent >= MIN_EXPONENT).map_or(1.0, |exponent| exponent.min(MAX_EXPONENT))
}
