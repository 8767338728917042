//! The answer "This is impossible". Saying so is not enough: the player marks a witness, and a wrong one is counted.

use super::{Game, Remark, Standing, Table};
use crate::board::{Answer, Cell, Message, Refutation, message};
use crate::draw::annotations::{Annotations, Outline};

impl Game {
    pub fn has_claim(&self) -> bool {
        matches!(self.standing, Standing::Claiming | Standing::Called)
    }

    /// The cells to show as marked. Where a claim was accepted without any, the solver's stand in.
    pub fn claimed<'a>(&'a self, answer: &'a Answer) -> &'a [Cell] {
        if self.standing == Standing::Called && self.marked.is_empty() { &answer.witness } else { &self.marked }
    }

    /// Marks a cell, or takes its mark off.
    pub(super) fn mark(&mut self, cell: Cell) {
        match self.marked.binary_search(&cell) {
            Ok(at) => drop(self.marked.remove(at)),
            Err(at) => self.marked.insert(at, cell),
        }
    }

    /// What is wrong with these cells as a witness. With none, the claim is that all that is left is one.
    fn refutation(&self, table: Table, marked: &[Cell]) -> Option<Refutation> {
        let counts = |cell| match marked {
            [] => !self.replay.is_wildcard(cell),
            _ => marked.binary_search(&cell).is_ok(),
        };
        table.puzzle.kind().refutation(&counts, &self.replay)
    }

    /// Marks that prove nothing are dropped.
    fn accept(&mut self, table: Table) {
        self.standing = Standing::Called;
        if self.refutation(table, &self.marked).is_some() {
            self.marked.clear();
        }
    }

    /// Begins a claim, or judges the one that is begun.
    pub fn call(&mut self, table: Table) -> Option<Remark> {
        if self.standing == Standing::Playing && table.is_riddle {
            self.standing = Standing::Claiming;
        } else if self.standing == Standing::Claiming {
            // A player who is stuck has a proof, whatever is marked.
            let Some(refutation) = self.refutation(table, &[]).and_then(|_| self.refutation(table, &self.marked))
            else {
                self.accept(table);
                return None;
            };
            self.tally.misses = self.tally.misses.saturating_add(1);
            let Refutation::Move(next) = refutation else { return Some(message!("claim.idle").into()) };
            let kind = table.puzzle.kind();
            let mut said = Message::new(kind.wording().refutes).with("at", kind.describe_position(next));
            if let Some(unmarked) = kind.wording().unmarked_cells.filter(|_| !self.marked.is_empty()) {
                said = message!("then", first = said, second = Message::new(unmarked));
            }
            return Some(Remark { said, annotations: Annotations::outline(next, Outline::Current), pointer: None });
        }
        None
    }

    /// Goes on with the claim in a link. One that says that it was accepted may have no cells, or the wrong ones.
    pub(super) fn take_up_claim(&mut self, table: Table, claim: Option<Vec<Cell>>, has_called: bool) {
        let is_called = has_called && !table.answer.possible;
        if self.standing == Standing::Playing && (is_called || claim.is_some()) {
            (self.standing, self.marked) = (Standing::Claiming, claim.unwrap_or_default());
            if is_called {
                self.accept(table);
            }
        }
    }
}
