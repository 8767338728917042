//! The kinds of plan that a solver can be asked for, and the answer that it returns.

use serde::Deserialize;

use super::{Cell, Stroke};

/// How much to care about the length of a plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Plan {
    /// Any valid plan, as fast as possible.
    #[default]
    Quick,
    /// As few strokes as a bounded search finds. On small boards that is nearly always the fewest there can be.
    Short,
}

#[derive(Debug)]
pub(crate) struct Answer {
    pub possible: bool,
    /// No plan has fewer moves.
    pub lower_bound: usize,
    /// The plan, in painting order. If the puzzle is impossible, these are the moves found before the solver got
    /// stuck, also in painting order: the first peel comes last.
    pub moves: Vec<Stroke>,
    /// If impossible: cells that cannot all come out right, in reading order.
    pub witness: Vec<Cell>,
}

impl Answer {
    pub fn possible(moves: Vec<Stroke>, lower_bound: usize) -> Self {
        Self { possible: true, lower_bound, moves, witness: Vec::new() }
    }

    pub fn impossible(moves: Vec<Stroke>) -> Self {
        Self { possible: false, lower_bound: 0, moves, witness: Vec::new() }
    }

    /// The length of the plan, if there is one.
    pub fn best(&self) -> Option<usize> {
        self.possible.then_some(self.moves.len())
    }
}
