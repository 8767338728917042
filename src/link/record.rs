//! A link as it is written down: a puzzle, lists of moves, and options that have not been interpreted yet.

use super::options::Options;
use super::screen::{Setback, Submission};
use crate::board::{Size, Stroke};
use crate::puzzles::Puzzle;

/// What a body holds. Options can still be laid over it before it is read as a screen.
pub struct Record {
    pub puzzle: Puzzle,
    /// In painting order.
    pub moves: Option<Vec<Stroke>>,
    pub history: Vec<Setback>,
    pub submission: Option<Submission>,
    pub options: Options,
}

impl From<Puzzle> for Record {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, moves: None, history: Vec::new(), submission: None, options: Options::default() }
    }
}

/// More than a judge allows, with room for a player's detours on a small board.
pub fn most_moves(size: Size) -> usize {
    size.area() + 65_536
}
