//! The peel for a long, thin block, on the board mirrored at its diagonal where that is quicker.
//!
//! Cells come off a row at a time, which suits a block that lies. Windows are ranked a column at a time, which suits
//! one that stands.

use crate::board::{Cell, Grid, Plan, Rect, Size, Stroke, Work};
use crate::paint::{Brush, Picture};

/// Whether a block is long enough, and the wrong way around, for the mirroring to pay.
pub fn is_crosswise(Size { rows, cols }: Size, plan: Plan) -> bool {
    let (length, width) = if plan == Plan::Quick { (rows, cols) } else { (cols, rows) };
    length > 32 && length > 4 * width
}

/// Adds to `peels` if there is such a list, and returns whether only paper is left.
pub fn peel(picture: &Picture, stamp: Size, plan: Plan, peels: Option<&mut Vec<Stroke>>, work: &mut Work) -> bool {
    let (across, turn) = (|cell: Cell| Cell::new(cell.col, cell.row), |size: Size| Size::new(size.cols, size.rows));
    let cells = Grid::from_fn(turn(picture.size()), |cell| picture.cells[across(cell)]);
    let (mirrored, mut made) = (Picture { cells, brush: Brush::Block(turn(stamp)), ..*picture }, Vec::new());
    let is_bare = super::peel(&mirrored, plan, peels.is_some().then_some(&mut made), work);
    if let Some(peels) = peels {
        peels.extend(made.iter().map(|peel| Stroke::filling(Rect::new(across(peel.corner()), stamp), peel.color)));
    }
    is_bare
}
