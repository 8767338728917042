//! The peel for a long, thin block, on the board mirrored at its diagonal where that is quicker.
//!
//! Cells come off a row at a time, which suits a block that lies. Windows are ranked a column at a time, which suits
//! one that stands.

use crate::board::{Cell, Grid, Plan, Rect, Size, Stroke, Work};
use crate::paint::{Brush, Picture};

/// Whether a block is long enough, and the wrong way around, for the mirroring to pay.
pub fn should_transpose(Size { rows, cols }: Size, plan: Plan) -> bool {
    let (length, width) = if plan == Plan::Quick { (rows, cols) } else { (cols, rows) };
    length > 32 && length > 4 * width
}

/// Adds to `peels` if there is such a list, and returns whether only paper is left.
pub fn peel(picture: &Picture, stamp: Size, plan: Plan, peels: Option<&mut Vec<Stroke>>, work: &mut Work) -> bool {
    let transpose = |cell: Cell| Cell::new(cell.col, cell.row);
    let transpose_size = |size: Size| Size::new(size.cols, size.rows);
    let cells = Grid::from_fn(transpose_size(picture.size()), |cell| picture.cells[transpose(cell)]);
    let transposed = Picture { cells, brush: Brush::Block(transpose_size(stamp)), ..*picture };
    let mut transposed_peels = Vec::new();
    let is_done = super::peel(&transposed, plan, peels.is_some().then_some(&mut transposed_peels), work);
    if let Some(peels) = peels {
        peels.extend(
            transposed_peels.iter().map(|peel| Stroke::filling(Rect::new(transpose(peel.corner()), stamp), peel.color)),
        );
    }
    is_done
}
