//! The links that Share makes of a session. Each describes the current screen, or a screen derived from it.

use serde::Deserialize;

use super::game::{Game, GamePhase};
use super::narrated::NarratedReplay;
use super::{LiveActivity, Session};
use crate::board::{Direction, Message};
use crate::link::Link;
use crate::link::screen::{
    Activity, DisplayOptions, GameProgress, LAST_STEP, MoveSource, ReplayReason, ReplayRequest, Screen,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum SharePurpose {
    /// What is shown, with the solver's moves listed, so that the link keeps its steps even if the solver changes.
    Permalink,
    /// A permalink with the shortest plan, if the embed's own solver might not prove it.
    /// A replay that plays by itself, or that is narrated step by step, starts at its beginning.
    Embed,
    /// A replay with its moves listed: the replay that is shown, a player's moves, or else the solver's.
    Replay,
    /// A new game, with a number of moves to match. A riddle stays a riddle.
    Challenge,
    /// A new game that asks whether the puzzle is possible.
    Riddle,
    /// The moves or the proof with which the player has ended a game.
    Result,
    /// The game's progress, even while its solution is shown, and without the options for layers, angle and speed.
    Game,
}

impl Session {
    /// Makes a link. Every purpose but a permalink and an embed expects the solver's answer to be set.
    pub fn share(&self, purpose: SharePurpose) -> Link {
        let activity = self.activity(true);
        let game = if let LiveActivity::Game(game) = &self.live { Some(game) } else { None };
        let winning_count = game.filter(|game| game.phase() == GamePhase::Won).map(|game| game.replay().steps());
        let request_for = |game: &Game| ReplayRequest {
            source: MoveSource::Given(game.replay().moves().to_vec()),
            // A completed peel leaves only wildcards and paper, so a win is shown as a painting.
            direction: if winning_count.is_some() { Direction::Paint } else { game.replay().direction() },
            step: Some(LAST_STEP),
        };
        match (purpose, activity) {
            (SharePurpose::Permalink, activity) => self.link_to(activity),
            (SharePurpose::Embed, mut activity) => {
                if let (Activity::Replay(request, _), true) = (&mut activity, self.is_watched_whole()) {
                    request.step = Some(0);
                    request.direction = if self.tells_story() { Direction::Peel } else { request.direction };
                }
                let mut link = self.link_to(activity);
                let answer = self.answer().filter(|answer| answer.depends_on_build && answer.is_fewest());
                link.screen.shortest_plan = answer.map(|answer| answer.moves.clone());
                link
            }
            (SharePurpose::Replay, Activity::Replay(request, ReplayReason::GivenUp(_))) => {
                self.link_to(Activity::Replay(request, ReplayReason::Plain))
            }
            (SharePurpose::Replay, replay @ Activity::Replay(..)) => self.link_to(replay),
            (SharePurpose::Replay, _) => {
                let request = game
                    .filter(|game| game.replay().steps() > 0)
                    .map_or_else(|| self.solver_request(None), request_for);
                self.link_to(Activity::Replay(request, ReplayReason::Plain))
            }
            (SharePurpose::Challenge | SharePurpose::Riddle, activity) => {
                let direction = activity.progress().map_or(Direction::Paint, |progress| progress.direction);
                let count = self.count_to_match().filter(|_| purpose == SharePurpose::Challenge);
                // Only a winner's count goes into the link. The receiver sees the solver's count as par anyway.
                let display = DisplayOptions {
                    par: winning_count.and(count),
                    exercise: count.is_none(),
                    ..DisplayOptions::default()
                };
                let screen =
                    Screen { display, ..Activity::Game(GameProgress { direction, ..GameProgress::default() }).into() };
                Link { puzzle: self.puzzle().clone(), screen }
            }
            (SharePurpose::Game, activity) => {
                let mut link = self.link_to(activity.progress().cloned().map_or(Activity::Drawing, Activity::Game));
                link.screen.display = DisplayOptions { layers: false, angle: None, speed: None, ..link.screen.display };
                link
            }
            (SharePurpose::Result, _) => {
                // A replay cannot hold the cells of a claim, so an accepted claim is shared as the solver's proof.
                let shown = game.filter(|game| game.phase() != GamePhase::ClaimAccepted);
                let request = shown.map_or_else(|| self.solver_request(Some(LAST_STEP)), request_for);
                self.link_to(Activity::Replay(request, winning_count.map_or(ReplayReason::Refuted, ReplayReason::Won)))
            }
        }
    }

    fn is_watched_whole(&self) -> bool {
        self.display.autoplay || (!self.display.hides_controls && self.steps_with_notes().next().is_some())
    }

    fn tells_story(&self) -> bool {
        self.display.story && self.live.narrated().is_some_and(NarratedReplay::can_reverse)
    }

    /// The number of moves that a challenge asks for: the player's after a win, or else the solver's.
    /// A riddle has no such number.
    fn count_to_match(&self) -> Option<usize> {
        match &self.live {
            _ if self.display.exercise => None,
            LiveActivity::Game(game) if game.phase() == GamePhase::Won => Some(game.replay().steps()),
            _ => self.answer()?.best(),
        }
    }

    /// The sentence that describes a challenge to its receiver, or `None` if the game can only be shared as a riddle.
    pub fn describe_challenge(&self) -> Option<Message> {
        Some(Message::new(self.puzzle().kind().wording().challenge).with("count", self.count_to_match()?))
    }

    /// A request for the solver's replay, with its moves listed.
    fn solver_request(&self, step: Option<usize>) -> ReplayRequest {
        let Some(answer) = self.answer() else { return ReplayRequest { step, ..ReplayRequest::default() } };
        let is_peel = !answer.possible && self.puzzle().can().peel;
        let direction = if is_peel { Direction::Peel } else { Direction::Paint };
        ReplayRequest { source: MoveSource::Given(answer.moves.clone()), direction, step }
    }
}
