//! A game's score and outcome, as numbers and as messages.

use serde::Serialize;

use super::{Game, GameContext, GamePhase};
use crate::board::{Direction, Message, message};
use crate::link::screen::Assists;
use crate::session::status::StatusLine;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GameState {
    pub moves: usize,
    pub is_peel: bool,
    pub is_riddle: bool,
    pub is_claiming: bool,
    pub is_over: bool,
    pub is_won: bool,
    /// Whether there is nothing left to find: the game is over, and within par if there is a par.
    pub is_finished: bool,
    /// Whether the game is finished with no wrong claim and no peek at the solution.
    pub is_perfect: bool,
    /// The length of the solver's plan. A riddle has none.
    pub par: Option<usize>,
    pub assists: Assists,
    /// Whether a hint has to wait for the `advise` job.
    pub needs_advice: bool,
    /// The number of the move that lost par, while a hint offers to go back to it.
    pub lost_par_at: Option<usize>,
}

impl GameContext<'_> {
    pub fn par(self) -> Option<usize> {
        self.answer.best().filter(|_| !self.is_riddle)
    }
}

impl Game {
    /// Whether there is nothing left to find: the game is over, and within par if there is a par.
    pub fn is_finished(&self, context: GameContext) -> bool {
        self.is_over() && context.par().is_none_or(|par| self.replay.steps() <= par)
    }

    pub fn state(&self, context: GameContext) -> GameState {
        GameState {
            moves: self.replay.steps(),
            is_peel: self.replay.direction() == Direction::Peel,
            is_riddle: context.is_riddle,
            is_claiming: self.phase == GamePhase::Claiming,
            is_over: self.is_over(),
            is_won: self.phase == GamePhase::Won,
            is_finished: self.is_finished(context),
            is_perfect: self.is_finished(context) && self.assists.misses == 0 && !self.assists.has_peeked,
            par: context.par(),
            assists: self.assists,
            needs_advice: self.needs_advice(context),
            lost_par_at: self.lost_par_at(),
        }
    }

    pub fn status(&self, context: GameContext) -> StatusLine {
        let count = self.replay.steps();
        let made = match self.replay.direction() {
            Direction::Peel => message!("game.peels", count),
            Direction::Paint => Message::new(context.puzzle.kind().wording().moves).with("count", count),
        };
        let (word, made) = match self.phase {
            GamePhase::Playing | GamePhase::Claiming => (None, made),
            GamePhase::Won => (Some(message!("game.won")), made),
            GamePhase::Stuck | GamePhase::ClaimAccepted => (Some(message!("ui.impossible")), message!("game.proved")),
        };
        let counts = [
            ("game.challenge", context.challenge),
            (if context.answer.is_fewest() { "game.par" } else { "game.best" }, context.par()),
            ("game.misses", Some(self.assists.misses).filter(|&misses| misses > 0)),
        ];
        let parts = counts.into_iter().filter_map(|(kind, count)| Some(Message::new(kind).with("count", count?)));
        StatusLine { word, rest: Some(parts.fold(made, |first, rest| message!("list", first, rest))), is_good: true }
    }

    /// The instructions for a claim in progress, or the message on how the game ended. It is `None` during play.
    pub fn outcome_message(&self, context: GameContext) -> Option<Message> {
        let kind = context.puzzle.kind();
        Some(match (self.phase, context.par()) {
            (GamePhase::Playing, _) => return None,
            (GamePhase::Claiming, _) => Message::new(kind.wording().how_to_claim),
            (GamePhase::ClaimAccepted, _) => {
                kind.wording().claim_accepted.map_or_else(|| kind.explain(self.claimed(context.answer)), Message::new)
            }
            (GamePhase::Stuck, _) => message!("game.stuck"),
            (GamePhase::Won, None) => message!("game.shown"),
            (GamePhase::Won, Some(count)) if !self.is_finished(context) => message!("game.over-par", count),
            (GamePhase::Won, _) if context.answer.is_fewest() => message!("game.in-par"),
            (GamePhase::Won, _) => message!("game.is-best"),
        })
    }

    /// The instructions: how to move, what to peel, and what par is or that the puzzle may be impossible.
    pub fn how_to_play(&self, context: GameContext) -> Message {
        let (puzzle, direction) = (context.puzzle, self.replay.direction());
        let goal = match puzzle.setup().paper {
            Some(paper) => message!("game.leave-paper", color = puzzle.palette.name(paper)),
            None => message!("game.leave-nothing"),
        };
        let stakes = match context.is_riddle {
            true => Some(message!("game.or-not")),
            false => (context.answer.is_fewest() && puzzle.can().peel).then(|| message!("game.about-par")),
        };
        let further = [(direction == Direction::Peel).then_some(goal), stakes].into_iter().flatten();
        further.fold(puzzle.kind().how_to_play(direction), |first, second| message!("then", first, second))
    }
}
