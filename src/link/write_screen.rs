//! The one writer of a screen, as the options and moves of a record.

use super::record::Record;
use super::screen::{Activity, LAST, Occasion, Progress, Screen, Script, Showing};
use super::{Link, marks};
use crate::board::{Direction, Mark};

/// Leaves out whatever the reader would assume.
impl From<Link> for Record {
    fn from(Link { puzzle, screen: Screen { activity, marks, frame } }: Link) -> Self {
        let mut record = Self::from(puzzle);
        let (is_started, is_story) = (activity != Activity::Drawing, frame.story);
        match activity {
            Activity::Drawing => {}
            Activity::Replay(showing, occasion) => record.put_replay(showing, occasion, is_story),
            Activity::Game(progress) => record.put_game(progress),
        }
        let flag = |is_on: bool, value: &str| is_on.then(|| value.to_owned());
        for (name, value) in [
            ("marks", (!marks.is_empty()).then(|| marks::write(&marks))),
            ("caption", frame.caption),
            ("par", frame.par.map(spell)),
            ("exercise", flag(frame.exercise, "")),
            ("hints", flag(frame.hides_hints, "off")),
            ("controls", flag(frame.hides_controls, "none")),
            ("editable", flag(frame.editable, "")),
            ("autoplay", flag(frame.autoplay && is_started, "")),
            ("loop", flag(frame.loops, "")),
            ("speed", frame.speed),
            ("theme", frame.theme),
            ("lang", frame.lang),
            ("story", flag(frame.story && is_started, "")),
            ("view", flag(frame.layers && is_started, "layers")),
            ("angle", frame.angle.map(|[turn, tilt]| format!("{turn},{tilt}"))),
            ("fit", flag(frame.fit, "")),
            ("numbers", flag(frame.numbers, "")),
            ("code", frame.code),
        ] {
            record.options.0.extend(value.map(|value| (name, value)));
        }
        record
    }
}

impl Record {
    /// The options as a query, if there is nothing else beside the puzzle.
    pub fn query(&self) -> Option<String> {
        (self.moves.is_none() && self.history.is_empty() && self.submission.is_none()).then(|| self.options.query())
    }

    fn put(&mut self, name: &str, value: &str) {
        self.options.set(name, value);
    }

    fn put_replay(&mut self, Showing { script, direction, step }: Showing, occasion: Occasion, is_story: bool) {
        let name = if direction == Direction::Peel { "peel" } else { "paint" };
        let is_implied = direction == Direction::Paint && step.is_none() && matches!(script, Script::Given(_));
        if !is_implied || is_story {
            self.put("mode", name);
        }
        match script {
            Script::Solver => {}
            Script::Textbook => self.put("plan", "textbook"),
            Script::Given(moves) => self.moves = Some(moves),
        }
        match occasion {
            Occasion::Plain => {}
            Occasion::Verdict(submission) => self.submission = Some(submission),
            Occasion::Won(moves) => self.put("result", &spell(moves)),
            Occasion::Refuted => self.put("result", "impossible"),
            Occasion::GivenUp(progress) => {
                self.put_game(progress);
                self.put("solution", name);
            }
        }
        step.into_iter().for_each(|step| self.put("step", &spell(step)));
    }

    fn put_game(&mut self, Progress { direction, moves, history, claim, has_called, tally }: Progress) {
        self.put("mode", if direction == Direction::Peel { "play-peel" } else { "play-paint" });
        (self.moves, self.history) = (Some(moves).filter(|moves| !moves.is_empty()), history);
        let times = |count: usize| (count > 0).then(|| spell(count));
        for (name, value) in [
            ("claim", claim.map(|cells| marks::write(&cells.into_iter().map(Mark::from).collect::<Vec<_>>()))),
            ("called", has_called.then(String::new)),
            ("hinted", times(tally.hints)),
            ("missed", times(tally.misses)),
            ("peeked", tally.has_peeked.then(String::new)),
        ] {
            value.into_iter().for_each(|value| self.put(name, &value));
        }
    }
}

fn spell(count: usize) -> String {
    if count == LAST { "last".to_owned() } else { count.to_string() }
}
