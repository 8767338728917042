//! Experiments with the same puzzle in another orientation. A right program solves all of them or none, so one that a
//! wrong program does solve points to a direction that the program treats differently.

use super::is_large;
use super::runner::{Attempt, Ending, Program, Runner};
use super::test_input::Pattern;
use crate::board::{Cell, Grid, Message, Size, Stamp, message};
use crate::puzzles::constraints::{AllowedSizes, BrushSpec, DrawnStamps};
use crate::puzzles::{Puzzle, Setup};

/// Square boards are tried whose sides exceed the failing board's longer side by these numbers.
const SQUARE_MARGINS: [usize; 4] = [0, 1, 2, 4];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symmetry {
    LeftRight,
    TopBottom,
    /// Rows become columns.
    Transposed,
}

impl Symmetry {
    pub const MIRRORS: [Self; 2] = [Self::LeftRight, Self::TopBottom];

    fn size(self, size: Size) -> Size {
        if self == Self::Transposed { Size::new(size.cols, size.rows) } else { size }
    }

    /// The cell of a grid of this `size` that comes to lie at `cell`.
    fn source(self, size: Size, cell: Cell) -> Cell {
        match self {
            Self::LeftRight => Cell::new(cell.row, size.cols - 1 - cell.col),
            Self::TopBottom => Cell::new(size.rows - 1 - cell.row, cell.col),
            Self::Transposed => Cell::new(cell.col, cell.row),
        }
    }

    fn stamp(self, stamp: &Stamp) -> Stamp {
        Stamp::new(Grid::from_fn(self.size(stamp.size()), |cell| stamp.cells()[self.source(stamp.size(), cell)]))
    }

    /// The puzzle with its board and its stamps changed alike. Returns `None` if that changes nothing, or if the rule
    /// set or its judge does not allow it.
    pub fn apply(self, puzzle: &Puzzle) -> Option<Puzzle> {
        let old = puzzle.setup();
        let has_fixed_stamps = matches!(old.rules.spec().brush, BrushSpec::Stamps(_));
        if has_fixed_stamps && old.stamps.iter().any(|stamp| self.stamp(stamp) != *stamp) {
            return None;
        }
        let corner = self.source(old.size, Cell::default());
        let setup = Setup {
            size: self.size(old.size),
            stamp: self.size(old.stamp),
            stamps: old.own_stamps().map(|stamp| self.stamp(stamp)).collect::<Vec<_>>().into(),
            black_corner: old.black_corner != ((corner.row + corner.col) % 2 == 1),
            ..old.clone()
        };
        let changed = puzzle.reshaped(&setup, |cell| self.source(old.size, cell)).ok()?;
        (changed != *puzzle && changed.is_within_judge_limits()).then_some(changed)
    }
}

/// Returns the most telling change that makes the program right on a small failing case.
pub async fn cause<P: Program>(runner: &mut Runner<P>, failure: &Attempt<P::Log>) -> Result<Option<Message>, P::Error> {
    // The checker may have named the mistake already, as in a plan that works reversed.
    let is_explained = failure.report.as_ref().is_some_and(|report| report.reason.kind() == "check.mistake");
    if is_explained || is_large(&failure.cases) || !matches!(failure.run.ending, Ending::Finished | Ending::Crashed) {
        return Ok(None);
    }
    let puzzle = &failure.cases[0];
    if passes_any(runner, with_stamp_turned(puzzle)).await? {
        return Ok(Some(message!("cause.turned")));
    }
    if let Some(count) = squares_passed(runner, puzzle).await? {
        return Ok(Some(message!("cause.square", count)));
    }
    let left_right = passes_any(runner, Symmetry::LeftRight.apply(puzzle)).await?;
    let top_bottom = passes_any(runner, Symmetry::TopBottom.apply(puzzle)).await?;
    Ok(match (left_right, top_bottom) {
        (true, true) => Some(message!("cause.mirrored")),
        (true, false) => Some(message!("cause.left-right")),
        (false, true) => Some(message!("cause.top-bottom")),
        (false, false) => {
            passes_any(runner, Symmetry::Transposed.apply(puzzle)).await?.then(|| message!("cause.transposed"))
        }
    })
}

async fn passes_any<P: Program>(
    runner: &mut Runner<P>,
    puzzles: impl IntoIterator<Item = Puzzle>,
) -> Result<bool, P::Error> {
    for puzzle in puzzles {
        if runner.passes(vec![puzzle]).await? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The same picture with each other turn of its stamp, where the rules let a stamp turn.
fn with_stamp_turned(puzzle: &Puzzle) -> Vec<Puzzle> {
    let setup = puzzle.setup();
    let turns = matches!(setup.rules.spec().brush, BrushSpec::Drawn(DrawnStamps { turns: true, .. }));
    let others = setup.stamps.iter().skip(1).filter(|_| turns);
    others.filter_map(|stamp| puzzle.with_stamps(vec![stamp.clone()])).filter(|other| other != puzzle).collect()
}

/// If the failing board is not square, and the program passes every square board that is tried, returns their number.
async fn squares_passed<P: Program>(runner: &mut Runner<P>, puzzle: &Puzzle) -> Result<Option<usize>, P::Error> {
    let Setup { rules, size, .. } = puzzle.setup();
    if size.rows == size.cols || rules.spec().board_sizes != AllowedSizes::Any {
        return Ok(None);
    }
    let chains = (0..8).map(Pattern::Snake);
    let patterns: Vec<_> =
        chains.chain([Pattern::Layered, Pattern::Impossible, Pattern::Scattered].repeat(4)).collect();
    // Passing these patterns says something only if they can show the fault at all.
    if runner.passes_like(puzzle, size, &patterns).await? {
        return Ok(None);
    }
    let sides = SQUARE_MARGINS.map(|margin| size.rows.max(size.cols) + margin);
    for side in sides {
        if !runner.passes_like(puzzle, Size::square(side), &patterns).await? {
            return Ok(None);
        }
    }
    Ok(Some(sides.len() * patterns.len()))
}
