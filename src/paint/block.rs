//! A picture whose brush is a block: one full rectangle, in any color.

use crate::board::{Cell, Color, Grid, Rect, Shape, Size, Stroke};

/// The cells of a picture, and the size of a block that fits on them.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub cells: &'a Grid<Color>,
    pub stamp: Size,
}

impl Block<'_> {
    pub fn size(self) -> Size {
        self.cells.size()
    }

    /// How many rows and columns of positions the block has.
    pub fn positions(self) -> Size {
        self.size().positions_for(self.stamp)
    }

    pub fn rect_at(self, corner: Cell) -> Rect {
        Rect::new(corner, self.stamp)
    }

    pub fn stroke(self, corner: Cell, color: Color) -> Stroke {
        Stroke::new(corner, Shape::new(0, self.stamp), color)
    }
}
