//! The kinds of plan that a solver can be asked for, and the answer that it returns.

use std::cmp::Ordering;

use serde::Deserialize;

use super::{Cell, Stroke};

/// How much to care about the length of a plan.
///
/// Most proofs need the feature `studio`, which is on by default. Without it, [`Self::Fewest`] equals [`Self::Short`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Plan {
    /// Any valid plan, as fast as possible.
    #[default]
    Quick,
    /// As few strokes as a bounded search finds. Up to 32×32, nine plans in ten are proven to be the fewest.
    Short,
    /// Searches on from the short plan, for up to about half a minute. Up to 64×64, the result is usually proven to
    /// be the fewest. On a larger board it is shortened patch by patch.
    Fewest,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Answer {
    pub possible: bool,
    /// No plan has fewer moves.
    pub lower_bound: usize,
    /// The plan, in painting order. If the puzzle is impossible, these are the moves found before the solver got
    /// stuck, also in painting order: the first peel comes last.
    pub moves: Vec<Stroke>,
    /// If impossible: cells that cannot all come out right, in reading order.
    pub witness: Vec<Cell>,
    /// Whether a build with another set of searches might find another plan, or prove less.
    pub depends_on_build: bool,
    /// Whether the plan came in a link whose maker had proven it shortest. The embed cannot always repeat that proof.
    pub has_proof_elsewhere: bool,
}

impl Answer {
    pub fn possible(moves: Vec<Stroke>, lower_bound: usize) -> Self {
        Self { possible: true, lower_bound, moves, ..Self::default() }
    }

    pub fn impossible(moves: Vec<Stroke>) -> Self {
        Self { moves, ..Self::default() }
    }

    /// Whether there is a plan, and none is shorter.
    pub fn is_proven(&self) -> bool {
        self.best().is_some_and(|best| best <= self.lower_bound)
    }

    /// Whether people are told that the plan has the fewest moves, and a game has a par.
    pub fn is_fewest(&self) -> bool {
        self.is_proven() || self.has_proof_elsewhere
    }

    /// Takes what is better in another answer to the same puzzle: a shorter plan, or a higher bound.
    pub fn merge(&mut self, other: Self) {
        if !self.possible || !other.possible {
            return;
        }
        self.lower_bound = self.lower_bound.max(other.lower_bound);
        self.depends_on_build |= other.depends_on_build;
        match other.moves.len().cmp(&self.moves.len()) {
            Ordering::Less => (self.moves, self.has_proof_elsewhere) = (other.moves, other.has_proof_elsewhere),
            Ordering::Equal => self.has_proof_elsewhere |= other.has_proof_elsewhere,
            Ordering::Greater => {}
        }
    }

    /// The length of the plan, if there is one.
    pub fn best(&self) -> Option<usize> {
        self.possible.then_some(self.moves.len())
    }
}
