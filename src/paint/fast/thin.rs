//! The peel for a long, thin block, which transposes the board if that is faster.
//!
//! `segments.rs` removes cells a row at a time, so a quick plan is faster with a wide block. `segment_greedy.rs` ranks
//! positions a column at a time, so a short plan is faster with a tall block. Transposing the board and the block costs
//! O(cells), and gives the same puzzle with rows and columns swapped.

use crate::board::{Cell, Grid, Plan, Rect, Size, Stroke, Work};
use crate::paint::{Brush, Picture};

/// Whether a block is so long in the slow direction for `plan` that transposing saves time.
pub fn should_transpose(Size { rows, cols }: Size, plan: Plan) -> bool {
    let (length, width) = if plan == Plan::Quick { (rows, cols) } else { (cols, rows) };
    length > 32 && length > 4 * width
}

/// Peels the transposed picture, and returns whether only paper is left. Each peel is transposed back and added to
/// `peels`, if that is given.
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
