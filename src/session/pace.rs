//! How fast a replay runs, in the page and in a moving image.

use super::{LiveActivity, Session};

/// The pace of an ordinary replay. Every pace here is in steps a second.
const DEFAULT_PACE: f64 = 1.5;
/// An ordinary replay speeds up if it would take more than this many seconds.
const LONGEST_REPLAY: f64 = 20.0;
/// A story starts at this pace, so that its first sheets can be followed.
const SLOW_PACE: f64 = 0.7;
/// A story's pace grows by this much times the square of the steps made, so that its peel ends within ten seconds.
const STORY_ACCELERATION: f64 = 0.11;
/// A story stops accelerating at this pace, unless it is too long for that.
const STORY_TOP_PACE: f64 = 6.0;
/// At its top pace, a story's peel or painting would take at most this many seconds.
const LONGEST_STORY_HALF: f64 = 7.0;
/// The slowest pace at which the picture is repainted after a win.
const REPAINT_PACE: f64 = 2.5;
/// The repainting speeds up if it would take more than this many seconds.
const LONGEST_REPAINT: f64 = 3.5;

impl Session {
    /// The pace in steps a second, when the current step's animation is at `phase`, from 0 to 1.
    pub fn pace(&self, phase: f64) -> f64 {
        let Some(narrated) = self.live.narrated() else { return DEFAULT_PACE };
        let (made, steps) =
            ((narrated.replay().step() as f64 - 1.0 + phase).max(0.0), narrated.replay().steps() as f64);
        let pace = match (self.display.story, narrated.can_pile(self.puzzle())) {
            _ if matches!(self.live, LiveActivity::Game(_)) => REPAINT_PACE.max(steps / LONGEST_REPAINT),
            // The reader needs time to follow the textbook's program.
            _ if narrated.is_textbook() && (self.display.story || self.display.code.is_some()) => {
                SLOW_PACE.max(steps / 60.0)
            }
            (true, true) => accelerated(made).min(STORY_TOP_PACE.max(steps / LONGEST_STORY_HALF)),
            (true, false) => DEFAULT_PACE.max(steps / LONGEST_STORY_HALF),
            (false, _) => DEFAULT_PACE.max(steps / LONGEST_REPLAY),
        };
        // A replay slows down around a step with notes, so that no sheet hangs in the air while it pauses there.
        self.noted_steps().iter().fold(pace, |pace, &noted| pace.min(accelerated(made - noted as f64)))
    }
}

/// The pace at a distance, in steps, from a step at which the replay is slow.
fn accelerated(distance: f64) -> f64 {
    SLOW_PACE + STORY_ACCELERATION * distance * distance
}
