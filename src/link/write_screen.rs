//! Converts a screen into the options and moves of a [`LinkRecord`]. `read_screen.rs` does the reverse.

use super::record::LinkRecord;
use super::screen::{Activity, GameProgress, LAST_STEP, MoveSource, ReplayReason, ReplayRequest, Screen};
use super::{Link, marks};
use crate::board::{Direction, Mark};

/// Omits every option that has its default value.
impl From<Link> for LinkRecord {
    fn from(Link { puzzle, screen: Screen { activity, marks, display, shortest_plan } }: Link) -> Self {
        let mut record = Self { shortest_plan, ..Self::from(puzzle) };
        let is_replay_or_game = activity != Activity::Drawing;
        match activity {
            Activity::Drawing => {}
            Activity::Replay(request, replay_reason) => record.put_replay(request, replay_reason, display.story),
            Activity::Game(progress) => record.put_game(progress),
        }
        let flag = |is_on: bool, value: &str| is_on.then(|| value.to_owned());
        for (name, value) in [
            ("marks", (!marks.is_empty()).then(|| marks::write(&marks))),
            ("caption", display.caption),
            ("par", display.par.map(format_count)),
            ("exercise", flag(display.exercise, "")),
            ("hints", flag(display.hides_hints, "off")),
            ("controls", flag(display.hides_controls, "none")),
            ("editable", flag(display.editable, "")),
            ("autoplay", flag(display.autoplay && is_replay_or_game, "")),
            ("loop", flag(display.loops, "")),
            ("speed", display.speed),
            ("theme", display.theme),
            ("lang", display.lang),
            ("story", flag(display.story && is_replay_or_game, "")),
            ("view", flag(display.layers && is_replay_or_game, "layers")),
            ("angle", display.angle.map(|[turn, tilt]| format!("{turn},{tilt}"))),
            ("fit", flag(display.fit, "")),
            ("numbers", flag(display.numbers, "")),
            ("code", display.code),
        ] {
            record.options.0.extend(value.map(|value| (name, value)));
        }
        record
    }
}

impl LinkRecord {
    /// The options as a query, or `None` if the record also has moves, history or an output, which a query would lose.
    pub fn query(&self) -> Option<String> {
        (self.moves.is_none() && self.history.is_empty() && self.judged_output.is_none()).then(|| self.options.query())
    }

    fn put(&mut self, name: &str, value: &str) {
        self.options.set(name, value);
    }

    fn put_replay(
        &mut self,
        ReplayRequest { source, direction, step }: ReplayRequest,
        replay_reason: ReplayReason,
        is_story: bool,
    ) {
        let name = if direction == Direction::Peel { "peel" } else { "paint" };
        let is_implied = direction == Direction::Paint && step.is_none() && matches!(source, MoveSource::Given(_));
        if !is_implied || is_story {
            self.put("mode", name);
        }
        match source {
            MoveSource::Solver => {}
            MoveSource::Textbook => self.put("plan", "textbook"),
            MoveSource::Given(moves) => self.moves = Some(moves),
        }
        match replay_reason {
            ReplayReason::Plain => {}
            ReplayReason::Verdict(judged_output) => self.judged_output = Some(judged_output),
            ReplayReason::Won(moves) => self.put("result", &format_count(moves)),
            ReplayReason::Refuted => self.put("result", "impossible"),
            ReplayReason::GivenUp(progress) => {
                self.put_game(progress);
                self.put("solution", name);
            }
        }
        if let Some(step) = step {
            self.put("step", &format_count(step));
        }
    }

    fn put_game(
        &mut self,
        GameProgress { direction, moves, history, claim, is_claim_accepted, assists }: GameProgress,
    ) {
        self.put("mode", if direction == Direction::Peel { "play-peel" } else { "play-paint" });
        self.moves = Some(moves).filter(|moves| !moves.is_empty());
        self.history = history;
        let if_nonzero = |count: usize| (count > 0).then(|| format_count(count));
        for (name, value) in [
            ("claim", claim.map(|cells| marks::write(&cells.into_iter().map(Mark::from).collect::<Vec<_>>()))),
            ("called", is_claim_accepted.then(String::new)),
            ("hinted", if_nonzero(assists.hints)),
            ("missed", if_nonzero(assists.misses)),
            ("peeked", assists.has_peeked.then(String::new)),
        ] {
            if let Some(value) = value {
                self.put(name, &value);
            }
        }
    }
}

fn format_count(count: usize) -> String {
    if count == LAST_STEP { "last".to_owned() } else { count.to_string() }
}
