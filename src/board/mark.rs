//! Marks: rectangles of cells that a figure's author or the checker highlights.

use super::{Cell, Rect, ReplayStep};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    pub rect: Rect,
    pub tone: Tone,
    /// A short caption, which may be empty.
    pub label: String,
    /// The only step at which the mark is shown. With `None` it is always shown.
    pub step: Option<ReplayStep>,
}

/// What a mark says about its cells, which decides how it is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    #[default]
    Bad,
    Good,
    Note,
    /// Like `Bad`, but drawn as a cross over the cells.
    Cross,
}

impl Mark {
    /// The most marks that a verdict shows. More would not help the reader, and would make its link long.
    pub const MAX_IN_VERDICT: usize = 64;
}

impl From<Cell> for Mark {
    fn from(cell: Cell) -> Self {
        Self { rect: cell.into(), tone: Tone::Bad, label: String::new(), step: None }
    }
}
