//! How a game stands, in numbers and in words.

use serde::Serialize;

use super::{Game, Standing, Table};
use crate::board::{Direction, Message, message};
use crate::link::screen::Tally;
use crate::session::status::Status;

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
    /// Whether there is nothing left to find: it is over, and in par if there is one.
    pub is_finished: bool,
    /// Whether it is over, and could not have gone better: in par, with no wrong claim and no peek.
    pub is_perfect: bool,
    /// The length of the solver's plan. A riddle has none.
    pub par: Option<usize>,
    pub tally: Tally,
    /// Whether a hint has to wait for the `advise` job.
    pub needs_advice: bool,
}

impl Table<'_> {
    fn par(self) -> Option<usize> {
        self.answer.best().filter(|_| !self.is_riddle)
    }

    /// Only a count that is proven to be the fewest is called par.
    fn is_proven(self) -> bool {
        self.answer.lower_bound == self.answer.moves.len()
    }
}

impl Game {
    /// Whether there is nothing left to find.
    pub fn is_finished(&self, table: Table) -> bool {
        self.is_over() && table.par().is_none_or(|par| self.replay.steps() <= par)
    }

    pub fn state(&self, table: Table) -> GameState {
        GameState {
            moves: self.replay.steps(),
            is_peel: self.replay.direction() == Direction::Peel,
            is_riddle: table.is_riddle,
            is_claiming: self.standing == Standing::Claiming,
            is_over: self.is_over(),
            is_won: self.standing == Standing::Won,
            is_finished: self.is_finished(table),
            is_perfect: self.is_finished(table) && self.tally.misses == 0 && !self.tally.has_peeked,
            par: table.par(),
            tally: self.tally,
            needs_advice: self.needs_advice(table),
        }
    }

    pub fn status(&self, table: Table) -> Status {
        let count = self.replay.steps();
        let made = match self.replay.direction() {
            Direction::Peel => message!("game.peels", count),
            Direction::Paint => Message::new(table.puzzle.kind().wording().moves).with("count", count),
        };
        let (word, made) = match self.standing {
            Standing::Playing | Standing::Claiming => (None, made),
            Standing::Won => (Some(message!("game.won")), made),
            Standing::Stuck | Standing::Called => (Some(message!("ui.impossible")), message!("game.proved")),
        };
        let counts = [
            ("game.challenge", table.challenge),
            (if table.is_proven() { "game.par" } else { "game.best" }, table.par()),
            ("game.misses", Some(self.tally.misses).filter(|&misses| misses > 0)),
        ];
        let parts = counts.into_iter().filter_map(|(kind, count)| Some(Message::new(kind).with("count", count?)));
        Status { word, rest: Some(parts.fold(made, |first, rest| message!("list", first, rest))), is_good: true }
    }

    /// What there is to say of a claim, or of how the game has ended.
    pub fn news(&self, table: Table) -> Option<Message> {
        let kind = table.puzzle.kind();
        Some(match (self.standing, table.par()) {
            (Standing::Playing, _) => return None,
            (Standing::Claiming, _) => Message::new(kind.wording().how_to_claim),
            (Standing::Called, _) => {
                kind.wording().claim_accepted.map_or_else(|| kind.explain(self.claimed(table.answer)), Message::new)
            }
            (Standing::Stuck, _) => message!("game.stuck"),
            (Standing::Won, None) => message!("game.shown"),
            (Standing::Won, Some(count)) if !self.is_finished(table) => message!("game.over-par", count),
            (Standing::Won, _) if table.is_proven() => message!("game.in-par"),
            (Standing::Won, _) => message!("game.is-best"),
        })
    }

    pub fn how_to_play(&self, table: Table) -> Message {
        let first = table.puzzle.kind().how_to_play(self.replay.direction());
        if table.is_riddle { message!("then", first, second = message!("game.or-not")) } else { first }
    }
}
