//! What is drawn on top of a board to point things out.

use crate::board::{Cell, Change, Color, Rect, Stroke};

#[derive(Clone, Default)]
pub struct Annotations {
    pub marks: Vec<Cell>,
    /// Cells that a program lettered, though they make no piece.
    pub letters: Vec<(Cell, Color)>,
    pub outlines: Vec<(Region, Outline)>,
    /// Cells as a repair would leave them.
    pub changes: Vec<Change>,
    /// Where a move would land.
    pub preview: Option<Stroke>,
}

/// Cells to draw a line around.
#[derive(Clone, Copy)]
pub enum Region {
    Rect(Rect),
    /// Those that a stroke inks.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    /// The window or the cell in question.
    Current,
    /// Another window that could come off.
    Other,
    /// A window in a queue, and its place there.
    Waiting(usize),
    /// A window that is looked at again.
    Rechecked,
    /// A cell at fault.
    Fault,
    /// Where the keyboard is.
    Cursor,
}

impl Annotations {
    pub fn outline(region: impl Into<Region>, style: Outline) -> Self {
        Self { outlines: vec![(region.into(), style)], ..Self::default() }
    }
}
