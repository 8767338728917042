//! What a player hands in for a set, and how that is scored.
//!
//! Anybody can write a hand-in, so nothing that it says of its outcome is believed. Its moves and its claims are played
//! again by the game's own rules. The counts of hints and of looks at the solution cannot be checked.

use serde::Serialize;

use super::set::{PuzzleSet, SetEntry};
use crate::board::{Answer, Direction, Mark, Message, Work, message};
use crate::link::Link;
use crate::link::screen::{Activity, GameProgress, MoveSource, ReplayReason, ReplayRequest, Screen};
use crate::session::game::{Game, GameContext, GameState};

/// In characters.
const MAX_NAME: usize = 100;

/// A set, with a player's name and games. It holds the whole set, so that it opens in any browser.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    set: PuzzleSet,
    name: String,
    /// The game of each entry, if the player has begun it.
    games: Vec<Option<GameProgress>>,
}

impl HandIn {
    /// Leaves out the games' undo histories, and any game of a puzzle that is only watched.
    pub fn new(set: PuzzleSet, name: &str, games: Vec<Option<GameProgress>>) -> Result<Self, Message> {
        if name.chars().count() > MAX_NAME {
            return Err(message!("set.long-name", limit = MAX_NAME));
        }
        let mut games = games.into_iter();
        let game_for = |entry: &SetEntry| {
            let (game, direction) = games.next().flatten().zip(entry.direction())?;
            Some(GameProgress { direction, history: Vec::new(), ..game })
        };
        let games = set.entries().iter().map(game_for).collect();
        Ok(Self { set, name: name.trim().to_owned(), games })
    }

    pub fn set(&self) -> &PuzzleSet {
        &self.set
    }

    pub fn into_set(self) -> PuzzleSet {
        self.set
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn games(&self) -> &[Option<GameProgress>] {
        &self.games
    }

    /// A replay of the moves for one entry, with the cells of the player's claim marked.
    pub fn replay(&self, index: usize) -> Option<Link> {
        let GameProgress { direction, moves, claim, .. } = self.games.get(index)?.clone()?;
        let request = ReplayRequest { source: MoveSource::Given(moves), direction, step: None };
        let marks = claim.into_iter().flatten().map(Mark::from).collect();
        let mut screen = Screen { marks, ..Activity::Replay(request, ReplayReason::Plain).into() };
        screen.display.story = direction == Direction::Peel;
        Some(Link { puzzle: self.set.entries()[index].puzzle.clone(), screen })
    }
}

/// One player's row in the table of results.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct PlayerResults {
    pub name: String,
    /// The state of each entry's game after it was played again, if the player had begun it.
    pub games: Vec<Option<GameState>>,
}

/// Scores the hand-ins for one set. It solves each puzzle once, however many players there are.
pub struct Scorer {
    set: PuzzleSet,
    answers: Vec<Option<Answer>>,
}

impl Scorer {
    pub fn new(set: PuzzleSet) -> Self {
        Self { answers: vec![None; set.entries().len()], set: set.essentials() }
    }

    /// Refuses a hand-in for another set.
    pub fn score(&mut self, hand_in: HandIn, work: &mut Work) -> Result<PlayerResults, Message> {
        let HandIn { set, name, games } = hand_in;
        if set.essentials() != self.set {
            return Err(message!("set.other"));
        }
        let entries = self.set.entries().iter().zip(&mut self.answers);
        let games = games.into_iter().zip(entries).map(|(game, (entry, answer))| {
            let game = game?;
            Some(play_again(entry, answer.get_or_insert_with(|| entry.puzzle.first_answer(work)), game))
        });
        Ok(PlayerResults { name, games: games.collect() })
    }
}

/// The state has a par only if that is proven.
fn play_again(entry: &SetEntry, answer: &Answer, progress: GameProgress) -> GameState {
    let context = GameContext::new(&entry.puzzle, answer, &entry.display());
    let was_accepted = progress.is_claim_accepted && progress.claim.is_some();
    let mut game = Game::new(context, GameProgress { is_claim_accepted: false, ..progress });
    if was_accepted {
        game.claim_impossible(context);
    }
    GameState { par: context.par().filter(|_| answer.is_fewest()), ..game.state(context) }
}
