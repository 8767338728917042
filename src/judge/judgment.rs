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

/// The result of checking the format and the moves of one answer.
pub struct Judgment {
    pub verdict: Verdict,
    pub reason: Message,
    /// The answer's moves, as far as they can be replayed.
    pub moves: Vec<Stroke>,
    /// The step at which the replay opens, to show the fault.
    pub step: usize,
    /// The cells to highlight at that step.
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
        Self { marks: cells.take(Mark::MAX_IN_VERDICT).collect(), ..self }
    }
}
