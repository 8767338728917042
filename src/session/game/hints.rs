//! Hints, from wherever the player's moves have led.

use super::{Game, Remark, Table, finished};
use crate::board::{Direction, Message, Stroke, Work, message};
use crate::draw::annotations::{Annotations, Outline};
use crate::puzzles::Puzzle;

impl Game {
    /// Whether a hint has to wait for [`advice`].
    pub fn needs_advice(&self, table: Table) -> bool {
        self.follows_advice(table) && self.advice.is_none()
    }

    /// Whether hints come from a plan that starts at the player's board, and not from the solver's own.
    fn follows_advice(&self, table: Table) -> bool {
        self.is_painting(table.puzzle) && !table.is_riddle
    }

    /// First where to look, and the next time the move itself. A riddle only ever gets a question.
    pub fn hint(&mut self, table: Table, advice: Option<Vec<Stroke>>) -> Remark {
        self.advice = advice.or(self.advice.take());
        let is_explicit = std::mem::replace(&mut self.has_hinted, true);
        self.tally.hints = self.tally.hints.saturating_add(usize::from(!is_explicit));
        let point = |at, said| Remark { said, annotations: Annotations::outline(at, Outline::Current), pointer: None };
        let show = |next, said, style| Remark {
            said,
            annotations: Annotations::outline(next, style),
            pointer: Some(table.puzzle.kind().pointer_for(next, &self.replay)),
        };
        let (Table { puzzle, answer, .. }, board) = (table, &self.replay);
        let plan = if self.follows_advice(table) { self.advice.as_deref().unwrap_or(&[]) } else { &answer.moves };
        let direction = if table.is_riddle { Direction::Peel } else { board.direction() };
        let suggestion = puzzle.kind().suggestion(board, plan, direction, &puzzle.palette);
        if table.is_riddle {
            let at = suggestion
                .map(|suggestion| suggestion.at)
                .or(table.answer.witness.first().copied())
                .unwrap_or_default();
            return point(at, Message::new(table.puzzle.kind().wording().asks).with("at", at));
        }
        match (puzzle.kind().misplaced(board, answer), suggestion) {
            (Some(piece), _) => show(piece, message!("hint.misplaced", at = piece.corner()), Outline::Fault),
            (_, Some(suggestion)) if is_explicit => show(suggestion.next, suggestion.instruction, Outline::Current),
            (_, Some(suggestion)) => point(suggestion.at, suggestion.clue),
            (_, None) => message!("hint.undo").into(),
        }
    }
}

/// Strokes that finish a picture after a player's `moves`. There are none if that cannot be done.
/// It is slow enough to belong in a worker.
pub fn advice(puzzle: &Puzzle, moves: Vec<Stroke>, work: &mut Work) -> Vec<Stroke> {
    puzzle.kind().finish(&finished(puzzle, Direction::Paint, moves), work)
}
