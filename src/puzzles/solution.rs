//! The solver's answer as the public API and the JSON give it.

use serde::Serialize;

use super::Puzzle;
use crate::board::{Cell, Color, Plan, Size, Stroke, Work};

/// A stroke or a trimino piece, given as a rectangle and a color.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Move {
    /// The top row, from 0.
    pub row: u16,
    /// The left column, from 0.
    pub col: u16,
    /// The height. A drawn stamp may leave cells of its box untouched.
    pub rows: u16,
    /// The width.
    pub cols: u16,
    /// The paint, or the first of a stamp's fixed inks. For a trimino, 1 to 4 stand for its letter, `a` to `d`.
    pub color: Color,
    /// Which stamp made the stroke, from 0. `None` for a trimino, or where the only stamp is a full rectangle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stamp: Option<u8>,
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

impl Puzzle {
    /// The verdict, with a plan or a witness.
    pub fn solve(&self, plan: Plan, work: &mut Work) -> Solution {
        let mut answer = self.answer(plan, work);
        if !answer.possible && self.can().peel {
            answer.moves.reverse();
        }
        let number_stamps = self.can().number_stamps;
        let as_move = |stroke: Stroke| {
            let (Stroke { row, col, color, .. }, Size { rows, cols }) = (stroke, stroke.size());
            let stamp = number_stamps.then_some(stroke.shape.stamp() as u8);
            Move { row, col, rows: rows as u16, cols: cols as u16, color, stamp }
        };
        let all_moves = answer.moves.into_iter().map(as_move).collect();
        let (moves, partial) = if answer.possible { (all_moves, Vec::new()) } else { (Vec::new(), all_moves) };
        let (possible, lower_bound, witness) = (answer.possible, answer.lower_bound, answer.witness);
        Solution { possible, moves, lower_bound, partial, witness }
    }
}
