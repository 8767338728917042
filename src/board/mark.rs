//! What an author or the checker points at.

use super::{Cell, Rect};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    pub rect: Rect,
    pub tone: Tone,
    /// A few words, or none.
    pub label: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    #[default]
    Bad,
    Good,
    Note,
    /// Bad, and struck out.
    Cross,
}

impl Mark {
    /// More than this help nobody, and make a link long.
    pub const MOST_IN_VERDICT: usize = 64;
}

impl From<Cell> for Mark {
    fn from(cell: Cell) -> Self {
        Self { rect: cell.into(), tone: Tone::Bad, label: String::new() }
    }
}
