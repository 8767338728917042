//! What a hint needs to know: how to finish from the player's board, and whether that can still be done in par.
//!
//! A move brings the end at most one move closer. So once par is out of reach it stays out of reach, and a binary search
//! finds the move that lost it. The searches are slow enough to belong in a worker.

use serde::{Deserialize, Serialize};

use super::replay_at_end;
use crate::board::{Answer, Direction, MoveReason, Stroke, Work};
use crate::puzzles::Puzzle;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Outlook {
    /// The game has no proven par, or the search could not tell.
    #[default]
    Unknown,
    InPar,
    /// Par was in reach until the player's move with this number, from 1.
    LostAt(usize),
}

#[derive(Clone, Debug, Default)]
pub struct Advice {
    /// The length of the best plan for the whole puzzle, and whether that length is par.
    pub goal: usize,
    pub has_par: bool,
    /// Moves that finish the puzzle, in painting order. Empty if there are none.
    pub plan: Vec<Stroke>,
    pub outlook: Outlook,
    /// Why the next move of the plan is a good one.
    pub reason: Option<MoveReason>,
}

impl Advice {
    /// The advice before any move.
    pub fn new(answer: &Answer) -> Self {
        Self { goal: answer.moves.len(), has_par: answer.is_fewest(), plan: answer.moves.clone(), ..Self::default() }
    }

    /// Brings the advice from earlier in a game up to date with the player's `moves`, which are in painting order.
    pub fn update(&mut self, puzzle: &Puzzle, direction: Direction, moves: &[Stroke], work: &mut Work) {
        let board_after = |count: usize| {
            let first_moves =
                if direction == Direction::Peel { &moves[moves.len() - count..] } else { &moves[..count] };
            replay_at_end(puzzle, direction, first_moves.to_vec())
        };
        let finish_after = |count: usize, work: &mut Work| {
            let moves_left = self.goal.saturating_sub(count);
            let rest = puzzle.kind().finish(&board_after(count), &self.plan, moves_left, work);
            (fits_in(&rest, moves_left), rest.moves)
        };
        let (is_in_par, mut plan) = finish_after(moves.len(), work);
        self.outlook = match (is_in_par, self.outlook) {
            _ if !self.has_par => Outlook::Unknown,
            (_, lost @ Outlook::LostAt(_)) => lost,
            (Some(true), _) => Outlook::InPar,
            (Some(false), _) => first_loss(moves.len(), |count| finish_after(count, work).0),
            (None, _) => Outlook::Unknown,
        };
        self.reason = puzzle.kind().reason(&board_after(moves.len()), &mut plan, work);
        self.plan = plan;
    }
}

/// Whether the rest of a game takes at most `moves_left`, if its answer settles that.
fn fits_in(rest: &Answer, moves_left: usize) -> Option<bool> {
    let is_too_long = !rest.possible || rest.lower_bound > moves_left;
    (is_too_long || rest.moves.len() <= moves_left).then_some(!is_too_long)
}

/// Bisects between the start, where par is in reach, and `lost` moves, after which it is not.
fn first_loss(mut lost: usize, mut is_in_par_after: impl FnMut(usize) -> Option<bool>) -> Outlook {
    let mut in_par = 0;
    while in_par + 1 < lost {
        let count = in_par.midpoint(lost);
        match is_in_par_after(count) {
            Some(true) => in_par = count,
            Some(false) => lost = count,
            None => return Outlook::Unknown,
        }
    }
    Outlook::LostAt(lost)
}
