//! Where each sheet is at a moment of a replay: on the board, in the air, or on the pile.
//!
//! Painting is the animation of the peel run backwards, so one number says where every sheet is: how many are off the board.

use crate::board::{Direction, Replay};

/// For this much of its way, a sheet only comes into view. Then it is loose, and the board shows what is under it.
pub const LIFT_OFF: f64 = 0.12;
const SECONDS_IN_THE_AIR: f64 = 0.65;
/// In steps a second.
const FASTEST_ANIMATED_PACE: f64 = 14.0;

/// How far the animation of a step has come.
#[derive(Clone, Copy)]
pub struct Motion {
    /// From 0 to 1.
    pub phase: f64,
    /// For how many steps a sheet stays in the air. Above 1, their ways overlap.
    pub span: f64,
}

impl Motion {
    pub const STILL: Self = Self { phase: 1.0, span: 1.0 };

    /// At a `pace` of so many steps a second. Too fast, and sheets in the air would only be flicker.
    pub fn at(phase: f64, pace: f64) -> Self {
        if pace > FASTEST_ANIMATED_PACE {
            Self::STILL
        } else {
            Self { phase, span: (pace * SECONDS_IN_THE_AIR).max(1.0) }
        }
    }
}

/// Sheets count from 0 in the order in which they come off.
#[derive(Clone, Copy)]
pub struct SheetProgress {
    /// How many have left the board. The last of them may have only begun to.
    pub lifted: f64,
    span: f64,
}

impl SheetProgress {
    pub fn of(replay: &Replay, Motion { phase, span }: Motion) -> Self {
        let (made, steps) = ((replay.step() as f64 - 1.0 + phase).max(0.0), replay.steps() as f64);
        let lifted = if replay.direction() == Direction::Peel { made } else { steps - made };
        // All have landed when the last is off.
        Self { lifted, span: span.min(1.0 + steps - lifted) }
    }

    /// How far a sheet has come, from 0 on the board to 1 on the pile.
    pub fn progress(self, sheet: usize) -> f64 {
        ((self.lifted - sheet as f64) / self.span).clamp(0.0, 1.0)
    }

    /// The step that the board under the moving sheets is at.
    pub fn step(self, replay: &Replay) -> usize {
        let detached = (self.lifted + 1.0 - LIFT_OFF * self.span) as usize;
        if replay.direction() == Direction::Peel { detached } else { replay.steps() - detached }
    }

    pub fn landed(self) -> usize {
        (self.lifted + 1.0 - self.span) as usize
    }
}
