//! The stored form of a link: a puzzle, lists of moves, and options that have not been interpreted yet.

use super::options::Options;
use super::screen::{JudgedOutput, UndoPoint};
use crate::board::{Size, Stroke};
use crate::puzzles::Puzzle;

/// The contents of a code. Options can still be overridden before [`LinkRecord::read`] turns the record into a link.
pub struct LinkRecord {
    pub puzzle: Puzzle,
    /// In painting order.
    pub moves: Option<Vec<Stroke>>,
    pub shortest_plan: Option<Vec<Stroke>>,
    pub history: Vec<UndoPoint>,
    pub judged_output: Option<JudgedOutput>,
    pub options: Options,
}

impl From<Puzzle> for LinkRecord {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            moves: None,
            shortest_plan: None,
            history: Vec::new(),
            judged_output: None,
            options: Options::default(),
        }
    }
}

/// The most moves that a link may hold. It is more than a judge allows, to leave room for a player's detours on a small
/// board.
pub fn most_moves(size: Size) -> usize {
    size.area() + 65_536
}
