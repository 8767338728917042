//! How a puzzle draws itself at random. This trait is separate from [`PuzzleKind`](super::Kind), so the embed links none of it.

use super::Change;
use crate::board::{Message, Random};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RandomPattern {
    /// Made by random moves, so it is possible.
    Scattered,
    /// Possible, with peels that unlock each other in a long chain.
    Chain,
    /// Every move once, so that most can come off in only one order.
    Layered,
    /// Only one peel is legal at a time. The number picks one of eight mirror images.
    Snake(usize),
}

pub(crate) trait Generate {
    /// Redraws the cells with up to so many `colors`. A pattern that the puzzle does not have leaves it as it is.
    fn redraw(&mut self, pattern: RandomPattern, colors: usize, random: &mut Random) -> Result<(), Message>;

    /// Changes that are sure to make a possible puzzle impossible, once all of them are made.
    fn breaking_changes(&self, colors: usize, random: &mut Random) -> Result<Vec<Change>, Message>;
}
