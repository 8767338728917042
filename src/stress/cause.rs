//! Finds the cause of a failure by controlled experiment: if changing one property of the input makes the answer right,
//! that property is the cause.

use super::runner::{Attempt, Ending, MAX_REMEMBERED_CELLS, Program, Runner};
use super::test_input::Pattern;
use super::{format, is_large, largest_color, sweeps, symmetry};
use crate::board::{Color, Message, Size, message};
use crate::puzzles::Puzzle;
use crate::puzzles::constraints::AllowedSizes;

/// A side or a color up to this number is too ordinary to be suspected as the cause.
const MAX_ORDINARY: usize = 10;
const PLAIN_PATTERNS: [Pattern; 4] = [Pattern::Scattered, Pattern::Solid, Pattern::LastCellChanged, Pattern::Scattered];
const CHAIN_PATTERNS: [Pattern; 2] = [Pattern::Snake(0), Pattern::Snake(7)];
/// A chain of peels across this board takes more sweeps than a chain along the longest thin board.
const CHAIN_BOARD: Size = Size::square(MAX_REMEMBERED_CELLS.isqrt());

/// Returns the likely causes of a failure whose input has already been shrunk.
pub async fn clues<P: Program>(runner: &mut Runner<P>, failure: &Attempt<P::Log>) -> Result<Vec<Message>, P::Error> {
    runner.set_stage(runner.total(), "stress.explaining");
    let format_cause = format::cause(runner, failure).await?;
    let cause = match &failure.cases[..] {
        _ if format_cause.is_some() => format_cause,
        // No experiments after a timeout, because each of them might time out too.
        cases if failure.run.ending == Ending::Timeout => is_large(cases).then(|| message!("cause.slow")),
        [_] => board_cause(runner, failure).await?,
        cases => case_count_cause(runner, cases).await?,
    };
    let printed_nothing = failure.run.ending == Ending::Finished && failure.run.output.trim().is_empty();
    Ok(cause.into_iter().chain(printed_nothing.then(|| message!("cause.no-output"))).collect())
}

/// Looks for the cause of a failure on a single case: a large color, a large board, too few sweeps, or a direction
/// that the program treats differently.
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
    // On a thin board, a long chain of peels needs a long side, so either could be the cause. A square board separates
    // the two, because it has the long chain without the long side.
    let is_long = puzzle.size().rows.max(puzzle.size().cols) > CHAIN_BOARD.rows;
    let passes_chains = is_long && runner.passes_like(puzzle, CHAIN_BOARD, &CHAIN_PATTERNS).await?;
    match sweeps::cause(runner, failure).await? {
        None if passes_chains => size_cause(runner, puzzle, &CHAIN_PATTERNS).await,
        None => symmetry::cause(runner, failure).await,
        cause => Ok(cause),
    }
}

/// Blames the number of cases if the last case passes alone, and so do the cases before it.
async fn case_count_cause<P: Program>(runner: &mut Runner<P>, cases: &[Puzzle]) -> Result<Option<Message>, P::Error> {
    let (before, last) = cases.split_at(cases.len() - 1);
    let is_cause = runner.passes(before.to_vec()).await? && runner.passes(last.to_vec()).await?;
    Ok(is_cause.then(|| match before.len() {
        1 => message!("cause.second-case"),
        count => message!("cause.cases", count),
    }))
}

/// Blames a large color if the same picture passes with its colors renumbered from 1.
async fn color_cause<P: Program>(runner: &mut Runner<P>, puzzle: &Puzzle) -> Result<Option<Message>, P::Error> {
    // Drawn stamps are left out, because their fixed inks would not match the renumbered picture.
    let is_suspect = |color: &Color| color.get() as usize > MAX_ORDINARY && puzzle.setup().stamps.is_empty();
    let Some(largest) = largest_color(puzzle).filter(is_suspect) else { return Ok(None) };
    Ok(runner.passes(vec![puzzle.clone().renumbered()]).await?.then(|| message!("cause.color", color = largest.get())))
}

/// Blames the board's size if another picture of the same size fails too, but all pass once the long side is one
/// shorter.
///
/// To tell a limit on a side from a limit on the number of cells, it then widens the shorter board by one, which
/// restores the number of cells.
async fn size_cause<P: Program>(
    runner: &mut Runner<P>,
    puzzle: &Puzzle,
    patterns: &[Pattern],
) -> Result<Option<Message>, P::Error> {
    let Size { rows, cols } = puzzle.size();
    let is_square = puzzle.rules().spec().board_sizes == AllowedSizes::Square;
    let (long, short) = (rows.max(cols), rows.min(cols));
    let shorter = |width| if rows >= cols { Size::new(long - 1, width) } else { Size::new(width, long - 1) };
    if long <= MAX_ORDINARY
        || runner.passes_like(puzzle, puzzle.size(), patterns).await?
        || !runner.passes_like(puzzle, shorter(short), patterns).await?
    {
        return Ok(None);
    }
    let is_side_to_blame = is_square
        || short <= MAX_ORDINARY
        || short < long && runner.passes_like(puzzle, shorter(short + 1), patterns).await?;
    Ok(Some(if is_side_to_blame {
        message!("cause.side", side = long - 1)
    } else {
        message!("cause.cells", count = rows * cols)
    }))
}
