//! Random puzzles. [`Generate`] is separate from [`PuzzleKind`](super::PuzzleKind), so that the embed links none of its
//! code.

use super::Change;
use crate::board::{Message, Random};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RandomPattern {
    /// Made by random moves, so it is possible.
    Scattered,
    /// Possible, with peels that unlock each other in a long chain.
    Chain,
    /// A picture has one stroke at every position, layered so that most can come off in only one order. A chessboard
    /// has the cells under a few pieces that may overlap.
    Layered,
    /// Only one peel is legal at a time. The number picks one of eight mirror images.
    Snake(usize),
}

pub(crate) trait Generate {
    /// Redraws the cells with at most `colors` colors. If the puzzle does not support `pattern`, it is left unchanged.
    fn redraw(&mut self, pattern: RandomPattern, colors: usize, random: &mut Random) -> Result<(), Message>;

    /// Changes that are sure to make a possible puzzle impossible, once all of them are made.
    fn breaking_changes(&self, colors: usize, random: &mut Random) -> Result<Vec<Change>, Message>;
}
