//! Moves, and what a solver says about a puzzle.

use serde::{Deserialize, Serialize};

use crate::board::{Cell, Color, Rect, Size};

/// A stroke of the stamp, or a trimino laid: a rectangle and a color.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Move {
    /// The top row, from 0.
    pub row: u16,
    /// The left column, from 0.
    pub col: u16,
    /// The height.
    pub rows: u16,
    /// The width.
    pub cols: u16,
    /// The paint. For a trimino, 1 to 4 stand for its letter, `a` to `d`.
    pub color: Color,
}

impl Move {
    pub(crate) fn new(corner: Cell, size: Size, color: Color) -> Self {
        Self { row: corner.row as u16, col: corner.col as u16, rows: size.rows as u16, cols: size.cols as u16, color }
    }

    pub(crate) fn corner(self) -> Cell {
        Cell::new(self.row.into(), self.col.into())
    }

    pub(crate) fn size(self) -> Size {
        Size::new(self.rows.into(), self.cols.into())
    }

    pub(crate) fn rect(self) -> Rect {
        Rect::new(self.corner(), self.size())
    }
}

/// How much to care about the length of a plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Plan {
    /// Any valid plan, as fast as possible.
    #[default]
    Quick,
    /// No stroke to spare, and on small boards nearly always the fewest there can be.
    Short,
}

/// A verdict with its evidence. It serializes as the JSON of `peelback solve --json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Solution {
    /// Whether the puzzle can be done.
    pub possible: bool,
    /// The plan, in painting order. Empty if there is none.
    pub moves: Vec<Move>,
    /// No plan has fewer moves than this.
    pub lower_bound: usize,
    /// If impossible: the peels, or the forced pieces, in the order they were made before getting stuck.
    pub partial: Vec<Move>,
    /// If impossible: cells that cannot all come out right.
    pub witness: Vec<Cell>,
}

impl Solution {
    pub(crate) fn possible(moves: Vec<Move>, lower_bound: usize) -> Self {
        Self { possible: true, moves, lower_bound, ..Self::default() }
    }

    pub(crate) fn impossible(partial: Vec<Move>) -> Self {
        Self { partial, ..Self::default() }
    }
}
