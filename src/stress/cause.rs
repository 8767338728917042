//! Says why a program fails, where a controlled experiment shows it: change one thing, and the answer is right.

use super::runner::{Attempt, Ending, MOST_REMEMBERED_CELLS, Program, Runner};
use super::test_input::{Pattern, TestInput};
use super::{format, is_large, largest_color};
use crate::board::{Color, Message, PuzzleKind, Size, message};
use crate::paint::Peel;
use crate::puzzles::Puzzle;
use crate::puzzles::constraints::Sides;

/// Below this, a side or a color is no likelier to be the cause than anything else about the input.
const LEAST_SUSPECT: usize = 10;
const PLAIN_PATTERNS: [Pattern; 4] = [Pattern::Scattered, Pattern::Solid, Pattern::LastCellChanged, Pattern::Scattered];
const CHAIN_PATTERNS: [Pattern; 2] = [Pattern::Snake(0), Pattern::Snake(7)];
/// A chain across this takes more sweeps than one along the longest thin board.
const CHAIN_BOARD: Size = Size::square(MOST_REMEMBERED_CELLS.isqrt());

/// What there is to say about a fault that has been shrunk.
pub async fn clues<P: Program>(runner: &mut Runner<P>, failure: &Attempt<P::Log>) -> Result<Vec<Message>, P::Error> {
    runner.set_stage(runner.total(), "stress.explaining");
    let format_cause = format::cause(runner, failure).await?;
    let cause = match &failure.cases[..] {
        _ if format_cause.is_some() => format_cause,
        // Each further run might take as long.
        cases if failure.run.ending == Ending::Timeout => is_large(cases).then(|| message!("cause.slow")),
        [_] => board_cause(runner, failure).await?,
        cases => case_count_cause(runner, cases).await?,
    };
    let printed_nothing = failure.run.ending == Ending::Finished && failure.run.output.trim().is_empty();
    Ok(cause.into_iter().chain(printed_nothing.then(|| message!("cause.mute"))).collect())
}

async fn board_cause<P: Program>(
    runner: &mut Runner<P>,
    failure: &Attempt<P::Log>,
) -> Result<Option<Message>, P::Error> {
    let puzzle = &failure.cases[0];
    if let Some(cause) = color_cause(runner, puzzle).await? {
        return Ok(Some(cause));
    }
    if let Some(cause) = size_cause(runner, puzzle, &PLAIN_PATTERNS).await? {
        return Ok(Some(cause));
    }
    // On a thin board, a long side and a long chain go together. A square one has the chain without the side.
    let is_long = puzzle.size().rows.max(puzzle.size().cols) > CHAIN_BOARD.rows;
    let passes_chains = is_long && passes_all(runner, puzzle, CHAIN_BOARD, &CHAIN_PATTERNS).await?;
    match sweep_limit_cause(runner, failure) {
        None if passes_chains => size_cause(runner, puzzle, &CHAIN_PATTERNS).await,
        cause => Ok(cause),
    }
}

async fn case_count_cause<P: Program>(runner: &mut Runner<P>, cases: &[Puzzle]) -> Result<Option<Message>, P::Error> {
    let (before, last) = cases.split_at(cases.len() - 1);
    let is_cause = runner.passes(before.to_vec()).await? && runner.passes(last.to_vec()).await?;
    Ok(is_cause.then(|| match before.len() {
        1 => message!("cause.second-case"),
        count => message!("cause.cases", count),
    }))
}

/// Numbers the same colors from 1.
async fn color_cause<P: Program>(runner: &mut Runner<P>, puzzle: &Puzzle) -> Result<Option<Message>, P::Error> {
    // Fixed inks would no longer match.
    let is_suspect = |color: &Color| color.get() as usize > LEAST_SUSPECT && puzzle.setup().stamps.is_empty();
    let Some(largest) = largest_color(puzzle).filter(is_suspect) else { return Ok(None) };
    Ok(runner.passes(vec![puzzle.clone().renumbered()]).await?.then(|| message!("cause.color", color = largest.get())))
}

/// Tries other boards of the same size, then a line shorter, and then a line wider too, which gives the cells back.
async fn size_cause<P: Program>(
    runner: &mut Runner<P>,
    puzzle: &Puzzle,
    patterns: &[Pattern],
) -> Result<Option<Message>, P::Error> {
    let Size { rows, cols } = puzzle.size();
    let is_square = puzzle.rules().spec().sides == Sides::Square;
    let (long, short) = (rows.max(cols), rows.min(cols));
    let shorter = |width| if rows >= cols { Size::new(long - 1, width) } else { Size::new(width, long - 1) };
    if long <= LEAST_SUSPECT
        || passes_all(runner, puzzle, puzzle.size(), patterns).await?
        || !passes_all(runner, puzzle, shorter(short), patterns).await?
    {
        return Ok(None);
    }
    let is_side_to_blame = is_square
        || short <= LEAST_SUSPECT
        || short < long && passes_all(runner, puzzle, shorter(short + 1), patterns).await?;
    Ok(Some(if is_side_to_blame {
        message!("cause.side", side = long - 1)
    } else {
        message!("cause.cells", count = rows * cols)
    }))
}

async fn passes_all<P: Program>(
    runner: &mut Runner<P>,
    puzzle: &Puzzle,
    size: Size,
    patterns: &[Pattern],
) -> Result<bool, P::Error> {
    for (&pattern, seed) in patterns.iter().zip(1..) {
        if !runner.passes(TestInput { size, ..TestInput::like(puzzle, pattern, seed) }.make()).await? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A program that gives up on a picture that takes more sweeps than any that it has solved.
fn sweep_limit_cause<P: Program>(runner: &Runner<P>, failure: &Attempt<P::Log>) -> Option<Message> {
    failure.report.as_ref().filter(|report| report.reason.kind() == "check.is-possible")?;
    let count = sweeps_needed(&failure.cases[0])?;
    let most = runner.passed_inputs.iter().flatten().filter_map(sweeps_needed).max()?;
    (count > most && most > 0).then(|| message!("cause.sweeps", count, most))
}

/// How many passes in reading order it takes to peel what needs paint, if that can be done and counted quickly.
fn sweeps_needed(puzzle: &Puzzle) -> Option<usize> {
    let picture = puzzle.picture().filter(|picture| picture.cost() <= 2 * MOST_REMEMBERED_CELLS)?;
    let mut peel = Peel::new(picture);
    let mut count = 0;
    while !peel.is_done() {
        if peel.sweep() == 0 {
            return None;
        }
        count += 1;
    }
    Some(count)
}
