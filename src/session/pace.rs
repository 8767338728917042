//! How fast a replay runs, in the page and in a GIF.

use super::{LiveActivity, Session};

/// Steps a second, unless a whole replay would then take longer than `LONGEST` seconds.
const DEFAULT_PACE: f64 = 1.5;
const LONGEST_REPLAY: f64 = 20.0;
/// A story takes its first sheets slowly, so that they can be followed. Then it hurries, to turn round within ten seconds.
const SLOW_PACE: f64 = 0.7;
const STORY_ACCELERATION: f64 = 0.11;
const STORY_TOP_PACE: f64 = 6.0;
const LONGEST_STORY_HALF: f64 = 7.0;
/// A win is repainted at this pace at least, and within so many seconds.
const REPAINT_PACE: f64 = 2.5;
const LONGEST_REPAINT: f64 = 3.5;

impl Session {
    /// Steps a second, when the current step has come to a `phase` from 0 to 1.
    pub fn pace(&self, phase: f64) -> f64 {
        let Some(narrated) = self.live.narrated() else { return DEFAULT_PACE };
        let (made, steps) =
            ((narrated.replay().step() as f64 - 1.0 + phase).max(0.0), narrated.replay().steps() as f64);
        match (self.display.story, narrated.can_pile(self.puzzle())) {
            _ if matches!(self.live, LiveActivity::Game(_)) => REPAINT_PACE.max(steps / LONGEST_REPAINT),
            // There is a program to read.
            _ if narrated.is_textbook() && (self.display.story || self.display.code.is_some()) => {
                SLOW_PACE.max(steps / 60.0)
            }
            (true, true) => {
                (SLOW_PACE + STORY_ACCELERATION * made * made).min(STORY_TOP_PACE.max(steps / LONGEST_STORY_HALF))
            }
            (true, false) => DEFAULT_PACE.max(steps / LONGEST_STORY_HALF),
            (false, _) => DEFAULT_PACE.max(steps / LONGEST_REPLAY),
        }
    }
}
