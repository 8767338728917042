//! Lower bounds on the length of a plan that are cheap at any size.

use crate::board::{Budget, Cell, Grid, Rect, Size, Work};
use crate::paint::{Block, Need, Needs, Picture};

/// The budget for picking cells, in millions of work units. If it runs out, the cells picked so far still give a bound.
const EFFORT: usize = 200;

/// The cells that need paint, divided by the most cells that one stroke can ink.
pub fn by_area(picture: &Picture) -> usize {
    let stamps = picture.brush.stamps();
    let fullest = stamps.iter().map(|stamp| stamp.inked().len()).max();
    picture.cells_to_paint().div_ceil(fullest.unwrap_or(picture.brush.shape(0).size().area()).max(1))
}

/// Greedily picks cells that need paint, such that no stroke can get two of them right: their colors differ, or they
/// lie too far apart. Each picked cell needs a stroke of its own, so their number is a lower bound.
pub fn by_independent_cells(picture: &Picture, needs: Needs, work: &mut Work) -> usize {
    let mut shares_a_stroke = Grid::filled(picture.size(), false);
    let mut count = 0;
    work.search(EFFORT, |budget, work| {
        for cell in picture.size().cells() {
            if shares_a_stroke[cell] || needs(cell) != Need::Paint || !work.within(budget) {
                continue;
            }
            count += 1;
            match picture.block() {
                Some(block) => mark_for_block(block, cell, &mut shares_a_stroke, work),
                None => mark_for_stamps(picture, cell, &mut shares_a_stroke, budget, work),
            }
            work.tick();
        }
    });
    count
}

/// Marks the cells that some stroke gets right together with `cell`. It may stop early when the budget is spent, since
/// no further cell is picked after that.
fn mark_for_stamps(picture: &Picture, cell: Cell, marks: &mut Grid<bool>, budget: Budget, work: &mut Work) {
    for imprint in picture.strokes_over(cell).map(|stroke| picture.imprint(stroke)) {
        if !work.within(budget) {
            return;
        }
        work.spend(10);
        if imprint.ink(cell) == Some(picture.cells[cell]) {
            imprint.inks().for_each(|(other, ink)| marks[other] |= picture.cells[other] == ink);
            work.spend(2 * imprint.len());
        }
    }
}

/// Like [`mark_for_stamps`], for a block. Cells are picked in reading order, so the rows above `cell` need no marks.
fn mark_for_block(Block { cells, stamp }: Block, cell: Cell, marks: &mut Grid<bool>, work: &mut Work) {
    let (corner, color) = (Cell::new(cell.row, (cell.col + 1).saturating_sub(stamp.cols)), cells[cell]);
    let reach = Rect::new(corner, Size::new(stamp.rows, cell.col + stamp.cols - corner.col));
    let reach = reach.overlap(cells.size().rect());
    for row in reach.row_range() {
        let (colors, flags) = (&cells.row(row)[reach.col_range()], &mut marks.row_mut(row)[reach.col_range()]);
        flags.iter_mut().zip(colors).for_each(|(flag, &other)| *flag |= other == color);
    }
    work.spend(reach.size().area());
}
