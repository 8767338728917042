//! Hints for the next move, from whatever board the player has reached.

use super::{Feedback, Game, GameContext, replay_at_end};
use crate::board::{Direction, Message, Stroke, Work, message};
use crate::draw::annotations::{Annotations, Outline};
use crate::puzzles::Puzzle;

impl Game {
    /// Whether a hint has to wait for [`advice`].
    pub fn needs_advice(&self, context: GameContext) -> bool {
        self.follows_advice(context) && self.advice.is_none()
    }

    /// Whether hints come from a plan that starts at the player's board, and not from the solver's plan.
    fn follows_advice(&self, context: GameContext) -> bool {
        self.is_painting(context.puzzle) && !context.is_riddle
    }

    /// Gives a hint. The first hint for a move says where to look, and the second shows the move itself.
    /// In a riddle, a hint only ever asks a question about a cell.
    pub fn hint(&mut self, context: GameContext, advice: Option<Vec<Stroke>>) -> Feedback {
        self.advice = advice.or(self.advice.take());
        let is_explicit = std::mem::replace(&mut self.has_hinted, true);
        self.assists.hints = self.assists.hints.saturating_add(usize::from(!is_explicit));
        let point =
            |at, message| Feedback { message, annotations: Annotations::outline(at, Outline::Current), pointer: None };
        let show = |next, message, style| Feedback {
            message,
            annotations: Annotations::outline(next, style),
            pointer: Some(context.puzzle.kind().pointer_for(next, &self.replay)),
        };
        let (GameContext { puzzle, answer, .. }, board) = (context, &self.replay);
        let plan = if self.follows_advice(context) { self.advice.as_deref().unwrap_or(&[]) } else { &answer.moves };
        let direction = if context.is_riddle { Direction::Peel } else { board.direction() };
        let suggestion = puzzle.kind().suggestion(board, plan, direction, &puzzle.palette);
        if context.is_riddle {
            let at = suggestion
                .map(|suggestion| suggestion.at)
                .or(context.answer.witness.first().copied())
                .unwrap_or_default();
            return point(at, Message::new(context.puzzle.kind().wording().asks).with("at", at));
        }
        match (puzzle.kind().misplaced(board, answer), suggestion) {
            (Some(piece), _) => show(piece, message!("hint.misplaced", at = piece.corner()), Outline::Fault),
            (_, Some(suggestion)) if is_explicit => show(suggestion.next, suggestion.instruction, Outline::Current),
            (_, Some(suggestion)) => point(suggestion.at, suggestion.clue),
            (_, None) => message!("hint.undo").into(),
        }
    }
}

/// Returns strokes that finish a picture after a player's `moves`, or an empty list if it finds no such plan.
/// The search is slow enough to belong in a worker.
pub fn advice(puzzle: &Puzzle, moves: Vec<Stroke>, work: &mut Work) -> Vec<Stroke> {
    puzzle.kind().finish(&replay_at_end(puzzle, Direction::Paint, moves), work)
}
