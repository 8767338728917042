//! One move of any puzzle.

use super::{Cell, Color, Rect, Size};

/// Which of a puzzle's stamps makes a stroke, and the size of its box.
///
/// They are packed into 32 bits, since a plan may hold millions of strokes. Shapes sort by stamp, then height, then
/// width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Shape(pub u32);

impl Shape {
    pub const fn new(stamp: usize, size: Size) -> Self {
        Self((stamp << 24 | (size.rows - 1) << 12 | (size.cols - 1)) as u32)
    }

    /// The index of the stamp, from 0.
    pub fn stamp(self) -> usize {
        (self.0 >> 24) as usize
    }

    pub fn size(self) -> Size {
        Size::new((self.0 >> 12 & 0xfff) as usize + 1, (self.0 & 0xfff) as usize + 1)
    }
}

/// A stamp pressed on the board, or a trimino laid on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stroke {
    /// The top-left cell of its box.
    pub row: u16,
    pub col: u16,
    pub shape: Shape,
    /// The chosen ink, the first ink of a stamp with fixed inks, or a trimino's letter.
    pub color: Color,
}

impl Stroke {
    pub fn new(corner: Cell, shape: Shape, color: Color) -> Self {
        Self { row: corner.row as u16, col: corner.col as u16, shape, color }
    }

    /// A stroke that inks all of `rect`.
    pub fn filling(rect: Rect, color: Color) -> Self {
        Self::new(rect.corner(), Shape::new(0, rect.size()), color)
    }

    pub fn corner(self) -> Cell {
        Cell::new(self.row.into(), self.col.into())
    }

    pub fn size(self) -> Size {
        self.shape.size()
    }

    pub fn rect(self) -> Rect {
        Rect::new(self.corner(), self.size())
    }
}
