//! Hints for the next move, from whatever board the player has reached.

use super::advice::{Advice, Outlook};
use super::{Feedback, Game, GameContext};
use crate::board::{Direction, Hint, Message, MoveReason, message};
use crate::draw::annotations::{Annotations, Outline};

/// On a board with more cells, a hint for peeling simply follows the solver's plan.
const MOST_CELLS_TO_ADVISE: usize = 64 * 64;

/// What a game remembers from one hint to the next. It is never saved in a link.
#[derive(Default)]
pub struct HintState {
    /// The latest advice. It outlasts further moves, so that the next search can start from its plan, and so hints
    /// always make progress.
    advice: Option<Box<Advice>>,
    /// How far the hints for the present board have gone.
    stage: HintStage,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum HintStage {
    #[default]
    None,
    /// The player has been told at which move par was lost.
    Loss,
    /// The player has been told where to look.
    Clue,
}

impl HintState {
    fn outlook(&self) -> Outlook {
        self.advice.as_ref().map_or(Outlook::Unknown, |advice| advice.outlook)
    }

    /// What is still of use after one more move.
    pub fn after_move(self) -> Self {
        Self { stage: HintStage::None, ..self }
    }
}

impl Game {
    /// Whether a hint has to wait for [`Advice::update`].
    pub fn needs_advice(&self, context: GameContext) -> bool {
        let GameContext { puzzle, is_riddle, .. } = context;
        let is_small_peel = puzzle.can().peel && puzzle.size().area() <= MOST_CELLS_TO_ADVISE;
        !is_riddle && (self.is_painting(puzzle) || is_small_peel) && self.hints.stage == HintStage::None
    }

    /// The advice to update. Earlier advice is dropped if a better answer has arrived since.
    pub fn last_advice(&self, context: GameContext) -> Advice {
        let fresh = Advice::new(context.answer);
        let is_current = |advice: &Advice| (advice.goal, advice.has_par) == (fresh.goal, fresh.has_par);
        self.hints.advice.as_deref().cloned().filter(is_current).unwrap_or(fresh)
    }

    /// The number of the move that lost par, once a hint for the present board has found it.
    pub fn lost_par_at(&self) -> Option<usize> {
        match self.hints.outlook() {
            Outlook::LostAt(number) if self.hints.stage != HintStage::None => Some(number),
            _ => None,
        }
    }

    /// Takes back the move that lost par, and all moves after it. Undo brings them back.
    pub fn go_back_to_par(&mut self, context: GameContext) {
        let (Some(number), mut moves) = (self.lost_par_at(), self.replay.moves().to_vec()) else { return };
        match self.replay.direction() {
            Direction::Paint => moves.truncate(number - 1),
            Direction::Peel => drop(moves.drain(..=moves.len() - number)),
        }
        self.add_undo_point(moves.len());
        self.set_moves(context, moves);
    }

    /// Gives a hint. If par has been lost, the first hint says where. The next says where to look, and the last shows
    /// the move itself. In a riddle, a hint only ever asks a question about a cell.
    pub fn hint(&mut self, context: GameContext, advice: Option<Advice>) -> Feedback {
        let (stage, earlier_outlook) = (self.hints.stage, self.hints.outlook());
        self.hints = HintState { advice: advice.map(Box::new).or(self.hints.advice.take()), stage: HintStage::Clue };
        self.assists.hints = self.assists.hints.saturating_add(usize::from(stage == HintStage::None));
        let can_go_on = self.hints.advice.as_ref().is_some_and(|advice| !advice.plan.is_empty());
        match self.hints.outlook() {
            lost @ Outlook::LostAt(number) if lost != earlier_outlook && can_go_on => {
                self.hints.stage = HintStage::Loss;
                let annotations =
                    self.replay.move_at_step(number).map(|lost| Annotations::outline(lost, Outline::Fault));
                Feedback { annotations: annotations.unwrap_or_default(), ..message!("hint.lost", number).into() }
            }
            _ => self.suggest(context, stage == HintStage::Clue),
        }
    }

    fn suggest(&self, GameContext { puzzle, answer, is_riddle, .. }: GameContext, is_explicit: bool) -> Feedback {
        let (kind, board, advice) = (puzzle.kind(), &self.replay, self.hints.advice.as_ref().filter(|_| !is_riddle));
        let point =
            |at, message| Feedback { message, annotations: Annotations::outline(at, Outline::Current), pointer: None };
        let show = |next, message, style| Feedback {
            message,
            annotations: Annotations::outline(next, style),
            pointer: Some(kind.pointer_for(next, board)),
        };
        let direction = if is_riddle { Direction::Peel } else { board.direction() };
        let plan = advice.map_or(&answer.moves, |advice| &advice.plan);
        let suggestion = kind.suggestion(board, plan, direction, &puzzle.palette);
        if is_riddle {
            let at = suggestion.map(|hint| hint.at).or(answer.witness.first().copied()).unwrap_or_default();
            return point(at, Message::new(kind.wording().asks).with("at", at));
        }
        match (kind.misplaced(board, answer), suggestion) {
            (Some(piece), _) => show(piece, message!("hint.misplaced", at = piece.corner()), Outline::Fault),
            (_, Some(hint)) if is_explicit => show(hint.next, hint.instruction, Outline::Current),
            (_, Some(Hint { at, clue, .. })) => {
                let reason = advice.and_then(|advice| advice.reason);
                let (at, clue) = reason.map_or((at, clue), |reason| (reason.cell, explain(reason, direction)));
                point(at, self.with_outlook(clue))
            }
            (_, None) => self.with_outlook(message!("hint.undo")).into(),
        }
    }

    /// Adds a sentence on whether par can still be made, if that is known and not obvious.
    fn with_outlook(&self, first: Message) -> Message {
        match self.hints.outlook() {
            Outlook::InPar if self.replay.steps() > 0 => message!("then", first, second = message!("hint.in-par")),
            Outlook::LostAt(number) => message!("then", first, second = message!("hint.over-par", number)),
            _ => first,
        }
    }
}

fn explain(MoveReason { cell: at, is_only_way }: MoveReason, direction: Direction) -> Message {
    match (direction, is_only_way) {
        (Direction::Peel, true) => message!("hint.only-peel", at),
        (Direction::Peel, false) => message!("hint.best-peel", at),
        (Direction::Paint, true) => message!("hint.only-paint", at),
        (Direction::Paint, false) => message!("hint.best-paint", at),
    }
}
