//! The answer "This is impossible". Saying so is not enough: the player marks a witness, and a wrong one is counted.

use super::{Feedback, Game, GameContext, GamePhase};
use crate::board::{Answer, Cell, Message, Refutation, message};
use crate::draw::annotations::{Annotations, Outline};

impl Game {
    pub fn has_claim(&self) -> bool {
        matches!(self.phase, GamePhase::Claiming | GamePhase::ClaimAccepted)
    }

    /// The cells to show as marked. Where a claim was accepted without any, the solver's stand in.
    pub fn claimed<'a>(&'a self, answer: &'a Answer) -> &'a [Cell] {
        if self.phase == GamePhase::ClaimAccepted && self.marked.is_empty() { &answer.witness } else { &self.marked }
    }

    /// Marks a cell, or takes its mark off.
    pub(super) fn toggle_mark(&mut self, cell: Cell) {
        match self.marked.binary_search(&cell) {
            Ok(at) => drop(self.marked.remove(at)),
            Err(at) => self.marked.insert(at, cell),
        }
    }

    /// What is wrong with these cells as a witness. With none, the claim is that all that is left is one.
    fn refutation(&self, context: GameContext, marked: &[Cell]) -> Option<Refutation> {
        let is_claimed = |cell| match marked {
            [] => !self.replay.is_wildcard(cell),
            _ => marked.binary_search(&cell).is_ok(),
        };
        context.puzzle.kind().refutation(&is_claimed, &self.replay)
    }

    /// Marks that prove nothing are dropped.
    fn accept(&mut self, context: GameContext) {
        self.phase = GamePhase::ClaimAccepted;
        if self.refutation(context, &self.marked).is_some() {
            self.marked.clear();
        }
    }

    /// Begins a claim, or judges the one that is begun.
    pub fn claim_impossible(&mut self, context: GameContext) -> Option<Feedback> {
        if self.phase == GamePhase::Playing && context.is_riddle {
            self.phase = GamePhase::Claiming;
        } else if self.phase == GamePhase::Claiming {
            // A player who is stuck has a proof, whatever is marked.
            let Some(refutation) = self.refutation(context, &[]).and_then(|_| self.refutation(context, &self.marked))
            else {
                self.accept(context);
                return None;
            };
            self.assists.misses = self.assists.misses.saturating_add(1);
            let Refutation::Move(next) = refutation else { return Some(message!("claim.idle").into()) };
            let kind = context.puzzle.kind();
            let mut message = Message::new(kind.wording().refutes).with("at", kind.describe_position(next));
            if let Some(unmarked) = kind.wording().unmarked_cells.filter(|_| !self.marked.is_empty()) {
                message = message!("then", first = message, second = Message::new(unmarked));
            }
            return Some(Feedback {
                message,
                annotations: Annotations::outline(next, Outline::Current),
                pointer: None,
            });
        }
        None
    }

    /// Goes on with the claim in a link. One that says that it was accepted may have no cells, or the wrong ones.
    pub(super) fn restore_claim(&mut self, context: GameContext, claim: Option<Vec<Cell>>, is_claim_accepted: bool) {
        let is_accepted = is_claim_accepted && !context.answer.possible;
        if self.phase == GamePhase::Playing && (is_accepted || claim.is_some()) {
            (self.phase, self.marked) = (GamePhase::Claiming, claim.unwrap_or_default());
            if is_accepted {
                self.accept(context);
            }
        }
    }
}
