//! What the checker finds in one answer.

use crate::board::{Cell, Mark, Message, Stroke};

/// What a judge makes of an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Verdict {
    /// The output is right.
    Accepted,
    /// The output is in the right format, but wrong.
    Wrong,
    /// The output is not in the judge's format.
    Malformed,
}

/// What became of the moves in an output.
pub struct Judgment {
    pub verdict: Verdict,
    pub reason: Message,
    /// As many as can be replayed.
    pub moves: Vec<Stroke>,
    pub step: usize,
    pub marks: Vec<Cell>,
}

impl Judgment {
    pub fn new(verdict: Verdict, reason: Message, moves: Vec<Stroke>) -> Self {
        Self { verdict, reason, step: moves.len(), moves, marks: Vec::new() }
    }

    pub fn malformed(reason: Message) -> Self {
        Self::new(Verdict::Malformed, reason, Vec::new())
    }

    pub fn marking(self, cells: impl Iterator<Item = Cell>) -> Self {
        Self { marks: cells.take(Mark::MOST_IN_VERDICT).collect(), ..self }
    }
}
