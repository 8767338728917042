//! Where each sheet is at a moment of a replay: on the board, in the air, or on the pile.
//!
//! Painting is animated as the peel run backwards. So one number places every sheet: how many are off the board.

use crate::board::{Direction, Replay};

/// The fraction of its progress during which a sheet only fades in. After that it is detached, and the board shows what
/// was under it.
pub const LIFT_OFF: f64 = 0.12;
const SECONDS_IN_THE_AIR: f64 = 0.65;
/// Above this many steps a second, sheets are not animated, because they would only flicker.
const FASTEST_ANIMATED_PACE: f64 = 14.0;

/// How far the animation of a step has come.
#[derive(Clone, Copy)]
pub struct Motion {
    /// The fraction of the step that has passed, from 0 to 1.
    pub phase: f64,
    /// For how many steps a sheet stays in the air. Above 1, several sheets move at once.
    pub span: f64,
}

impl Motion {
    pub const STILL: Self = Self { phase: 1.0, span: 1.0 };

    /// The motion at `phase` of a replay that plays `pace` steps a second.
    pub fn at(phase: f64, pace: f64) -> Self {
        if pace > FASTEST_ANIMATED_PACE {
            Self::STILL
        } else {
            Self { phase, span: (pace * SECONDS_IN_THE_AIR).max(1.0) }
        }
    }
}

/// How far each sheet of a replay has moved. Sheets are numbered from 0, in the order in which they are peeled.
#[derive(Clone, Copy)]
pub struct SheetProgress {
    /// How many sheets have left the board. The fractional part belongs to a sheet that has only begun to leave.
    pub lifted: f64,
    span: f64,
}

impl SheetProgress {
    pub fn of(replay: &Replay, Motion { phase, span }: Motion) -> Self {
        let (made, steps) = ((replay.step() as f64 - 1.0 + phase).max(0.0), replay.steps() as f64);
        let lifted = if replay.direction() == Direction::Peel { made } else { steps - made };
        // The span shrinks toward the end, so that every sheet has landed when the last step of the peel is over.
        Self { lifted, span: span.min(1.0 + steps - lifted) }
    }

    /// How far a sheet has come, from 0 on the board to 1 on the pile.
    pub fn progress(self, sheet: usize) -> f64 {
        ((self.lifted - sheet as f64) / self.span).clamp(0.0, 1.0)
    }

    /// The step at which to draw the board under the moving sheets.
    pub fn step(self, replay: &Replay) -> usize {
        let detached = (self.lifted + 1.0 - LIFT_OFF * self.span) as usize;
        if replay.direction() == Direction::Peel { detached } else { replay.steps() - detached }
    }

    /// How many sheets have reached the pile.
    pub fn landed(self) -> usize {
        (self.lifted + 1.0 - self.span) as usize
    }
}
