//! What is drawn on top of a board to point things out.

use crate::board::{Cell, Change, Color, Rect, Stroke};

#[derive(Clone, Default)]
pub struct Annotations {
    /// Cells to highlight, such as a witness.
    pub marks: Vec<Cell>,
    /// Cells of a program's tiling, each with the letter that the program printed, though they form no valid piece.
    pub letters: Vec<(Cell, Color)>,
    pub outlines: Vec<(Region, Outline)>,
    /// The cells that a suggested repair would change, with their new values.
    pub changes: Vec<Change>,
    /// A move to draw translucently, where it would land.
    pub preview: Option<Stroke>,
}

/// Cells to draw a line around.
#[derive(Clone, Copy)]
pub enum Region {
    Rect(Rect),
    /// The cells that a stroke inks.
    Stroke(Stroke),
}

impl From<Cell> for Region {
    fn from(cell: Cell) -> Self {
        Self::Rect(cell.into())
    }
}

impl From<Stroke> for Region {
    fn from(stroke: Stroke) -> Self {
        Self::Stroke(stroke)
    }
}

/// What an outline means, which decides how it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    /// The position or cell that the current step or message is about.
    Current,
    /// The cell under the pointer.
    Pointed,
    /// A position in the textbook's queue, with its rank there, from 1.
    Waiting(usize),
    /// A position that the textbook's program checks again after a peel.
    Rechecked,
    /// A cell or piece that causes an error.
    Fault,
    /// The keyboard's cursor, or the move that gives the cell under the pointer its final color.
    Cursor,
}

impl Annotations {
    pub fn outline(region: impl Into<Region>, style: Outline) -> Self {
        Self { outlines: vec![(region.into(), style)], ..Self::default() }
    }
}
