//! A player's claim that the puzzle is impossible. The player must mark a witness, and each wrong claim is counted.

use super::{Feedback, Game, GameContext, GamePhase};
use crate::board::{Answer, Cell, Message, Refutation, message};
use crate::draw::annotations::{Annotations, Outline};

impl Game {
    pub fn has_claim(&self) -> bool {
        matches!(self.phase, GamePhase::Claiming | GamePhase::ClaimAccepted)
    }

    /// The cells to show as marked. If a claim was accepted without marked cells, they are the solver's witness.
    pub fn claimed<'a>(&'a self, answer: &'a Answer) -> &'a [Cell] {
        if self.phase == GamePhase::ClaimAccepted && self.marked.is_empty() { &answer.witness } else { &self.marked }
    }

    /// Adds a cell to the claim, or removes it.
    pub(super) fn toggle_mark(&mut self, cell: Cell) {
        match self.marked.binary_search(&cell) {
            Ok(at) => drop(self.marked.remove(at)),
            Err(at) => self.marked.insert(at, cell),
        }
    }

    /// Why the `marked` cells are not a witness, or `None` if they are one.
    /// An empty list stands for all the cells that are not wildcards.
    fn refutation(&self, context: GameContext, marked: &[Cell]) -> Option<Refutation> {
        let is_claimed = |cell| match marked {
            [] => !self.replay.is_wildcard(cell),
            _ => marked.binary_search(&cell).is_ok(),
        };
        context.puzzle.kind().refutation(&is_claimed, &self.replay)
    }

    /// Accepts the claim. If the marked cells are not a witness, they are unmarked.
    fn accept(&mut self, context: GameContext) {
        self.phase = GamePhase::ClaimAccepted;
        if self.refutation(context, &self.marked).is_some() {
            self.marked.clear();
        }
    }

    /// Begins a claim, or judges the claim in progress. Returns feedback if the claim is refused.
    pub fn claim_impossible(&mut self, context: GameContext) -> Option<Feedback> {
        if self.phase == GamePhase::Playing && context.is_riddle {
            self.phase = GamePhase::Claiming;
        } else if self.phase == GamePhase::Claiming {
            // If the remaining cells together are a witness, the claim is right whichever cells are marked.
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

    /// Restores the claim in a link. A link that says its claim was accepted may have no cells, or wrong cells.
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
