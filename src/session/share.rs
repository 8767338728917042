//! The links that Share makes of a session. Each is its screen, or a screen that follows from it.

use serde::Deserialize;

use super::game::{Game, Standing};
use super::{Session, Stage};
use crate::board::{Direction, Message};
use crate::link::Link;
use crate::link::screen::{Activity, Frame, LAST, Occasion, Progress, Screen, Script, Showing};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    /// What is shown, with the solver's moves spelled out, so that its steps stay the same for good.
    Lasting,
    /// A lasting replay: the one that is shown, a player's moves, or else the solver's.
    Replay,
    /// A new game, with a count to match. A riddle stays a riddle.
    Challenge,
    /// A new game that asks whether the puzzle is possible.
    Riddle,
    /// The moves or the proof with which the player has ended a game.
    Result,
    /// The game alone, however it is being looked at.
    Game,
}

impl Session {
    /// All but [`Purpose::Lasting`] want the solver's answer first.
    pub fn share(&self, purpose: Purpose) -> Link {
        let activity = self.activity(true);
        let game = if let Stage::Game(game) = &self.stage { Some(game) } else { None };
        let won = game.filter(|game| game.standing() == Standing::Won).map(|game| game.replay().steps());
        let played = |game: &Game| Showing {
            script: Script::Given(game.replay().moves().to_vec()),
            // A peel that is won has left nothing to look at.
            direction: if won.is_some() { Direction::Paint } else { game.replay().direction() },
            step: Some(LAST),
        };
        match (purpose, activity) {
            (Purpose::Lasting, activity) => self.link_to(activity),
            (Purpose::Replay, Activity::Replay(showing, Occasion::GivenUp(_))) => {
                self.link_to(Activity::Replay(showing, Occasion::Plain))
            }
            (Purpose::Replay, replay @ Activity::Replay(..)) => self.link_to(replay),
            (Purpose::Replay, _) => {
                let showing = game.filter(|game| game.replay().steps() > 0).map_or_else(|| self.solved(None), played);
                self.link_to(Activity::Replay(showing, Occasion::Plain))
            }
            (Purpose::Challenge | Purpose::Riddle, activity) => {
                let direction = activity.progress().map_or(Direction::Paint, |progress| progress.direction);
                let count = self.count_to_match().filter(|_| purpose == Purpose::Challenge);
                // The solver's count shows as par anyway.
                let frame = Frame { par: won.and(count), exercise: count.is_none(), ..Frame::default() };
                let screen = Screen { frame, ..Activity::Game(Progress { direction, ..Progress::default() }).into() };
                Link { puzzle: self.puzzle().clone(), screen }
            }
            (Purpose::Game, activity) => {
                let mut link = self.link_to(activity.progress().cloned().map_or(Activity::Drawing, Activity::Game));
                link.screen.frame = Frame { layers: false, angle: None, speed: None, ..link.screen.frame };
                link
            }
            (Purpose::Result, _) => {
                // A replay has no place for the cells of a claim, so the solver's proof stands in.
                let shown = game.filter(|game| game.standing() != Standing::Called);
                let showing = shown.map_or_else(|| self.solved(Some(LAST)), played);
                self.link_to(Activity::Replay(showing, won.map_or(Occasion::Refuted, Occasion::Won)))
            }
        }
    }

    /// What a challenge asks for: the player's own count after a win, or else the solver's. A riddle has none.
    fn count_to_match(&self) -> Option<usize> {
        match &self.stage {
            _ if self.frame.exercise => None,
            Stage::Game(game) if game.standing() == Standing::Won => Some(game.replay().steps()),
            _ => self.answer()?.best(),
        }
    }

    /// What the receiver of a challenge gets to see, unless there can only be a riddle.
    pub fn about_challenge(&self) -> Option<Message> {
        Some(Message::new(self.puzzle().kind().wording().challenge).with("count", self.count_to_match()?))
    }

    /// The solver's replay, with its moves spelled out.
    fn solved(&self, step: Option<usize>) -> Showing {
        let Some(answer) = self.answer() else { return Showing { step, ..Showing::default() } };
        let is_peel = !answer.possible && self.puzzle().can().peel;
        let direction = if is_peel { Direction::Peel } else { Direction::Paint };
        Showing { script: Script::Given(answer.moves.clone()), direction, step }
    }
}
