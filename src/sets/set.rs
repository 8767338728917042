//! A set of puzzles, and its limits.

use serde::{Deserialize, Serialize};

use crate::board::{Direction, Message, message};
use crate::link::Link;
use crate::link::screen::{Activity, DisplayOptions, GameProgress, Screen};
use crate::puzzles::Puzzle;

/// The most puzzles in a set that has a game. A set that is only watched may be as long as a judge's input.
const MAX_PUZZLES: usize = 100;
/// In characters.
const MAX_PROMPT: usize = 500;
/// The most cells in all the boards and stamps of a set: as many as four of the largest boards have.
const MAX_CELLS: usize = 1 << 26;

/// What a set asks the player to do with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Way {
    Watch,
    Paint,
    Peel,
    Riddle,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetEntry {
    pub puzzle: Puzzle,
    pub prompt: String,
    pub way: Way,
    pub has_hints: bool,
    /// The index of the judge's input that the puzzle is a case of. A pasted text can hold several inputs.
    pub input: usize,
}

impl SetEntry {
    /// The direction in which the entry is played, or `None` if it is only watched.
    pub fn direction(&self) -> Option<Direction> {
        match self.way {
            Way::Watch => None,
            Way::Peel | Way::Riddle if self.puzzle.can().peel => Some(Direction::Peel),
            _ => Some(Direction::Paint),
        }
    }

    pub fn display(&self) -> DisplayOptions {
        DisplayOptions { exercise: self.way == Way::Riddle, hides_hints: !self.has_hints, ..DisplayOptions::default() }
    }

    /// The link that opens the entry: a new game, or the picture of a puzzle to watch.
    pub fn link(&self) -> Link {
        let screen = self.direction().map_or_else(Screen::default, |direction| Screen {
            display: self.display(),
            ..Activity::Game(GameProgress { direction, ..GameProgress::default() }).into()
        });
        Link { puzzle: self.puzzle.clone(), screen }
    }
}

/// Puzzles in order, with a title. A set has at least one puzzle.
///
/// Like a [`Link`], a set parses from a whole URL or from its code, and displays as the code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSet {
    title: String,
    entries: Vec<SetEntry>,
}

impl PuzzleSet {
    /// Checks the limits as the `entries` arrive, so that a set that is too large is refused before all of it is read.
    pub(crate) fn new(
        title: String,
        entries: impl Iterator<Item = Result<SetEntry, Message>>,
    ) -> Result<Self, Message> {
        if title.chars().count() > Puzzle::MAX_TITLE {
            return Err(message!("puzzle.title", limit = Puzzle::MAX_TITLE));
        }
        let mut set = Self { title, entries: Vec::new() };
        let (mut cells, mut limit) = (0, Puzzle::MAX_CASES);
        for (entry, number) in entries.zip(1..) {
            let entry = entry?;
            cells += entry.puzzle.size().area();
            cells += entry.puzzle.setup().stamps.iter().map(|stamp| stamp.size().area()).sum::<usize>();
            if entry.way != Way::Watch {
                limit = MAX_PUZZLES;
            }
            if number > limit {
                return Err(message!("set.too-many", limit));
            } else if cells > MAX_CELLS {
                return Err(message!("set.too-large", limit = MAX_CELLS));
            } else if entry.prompt.chars().count() > MAX_PROMPT {
                return Err(message!("set.long-prompt", number, limit = MAX_PROMPT));
            }
            set.entries.push(entry);
        }
        if set.entries.is_empty() { Err(message!("set.empty")) } else { Ok(set) }
    }

    /// A set in which the cases of a judge's input are watched, one after another.
    ///
    /// # Errors
    /// If there is no case, or there are too many cases or cells.
    pub fn from_cases(cases: impl IntoIterator<Item = Puzzle>) -> Result<Self, Message> {
        let entry = |puzzle| Ok(SetEntry { puzzle, prompt: String::new(), way: Way::Watch, has_hints: true, input: 0 });
        Self::new(String::new(), cases.into_iter().map(entry))
    }

    /// The title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    pub(crate) fn entries(&self) -> &[SetEntry] {
        &self.entries
    }

    /// The set without what has no bearing on a result. A hand-in still counts after a prompt has been corrected.
    pub(crate) fn essentials(mut self) -> Self {
        for entry in &mut self.entries {
            (entry.prompt, entry.has_hints, entry.input) = (String::new(), true, 0);
        }
        self
    }

    /// The puzzles, in order.
    pub fn into_puzzles(self) -> Vec<Puzzle> {
        self.entries.into_iter().map(|entry| entry.puzzle).collect()
    }

    /// The puzzles in their judges' formats. If one input cannot hold them all, each input follows a line "Input".
    pub fn input(&self) -> String {
        let share_an_input = |a: &SetEntry, b: &SetEntry| {
            let rules = a.puzzle.rules();
            a.input == b.input && rules == b.puzzle.rules() && rules.spec().limits.cases > 1
        };
        let write =
            |cases: &[SetEntry]| Puzzle::input(&cases.iter().map(|case| case.puzzle.clone()).collect::<Vec<_>>());
        match &self.entries.chunk_by(share_an_input).map(write).collect::<Vec<_>>()[..] {
            [only] => only.clone(),
            inputs => inputs.iter().flat_map(|input| ["Input\n", input]).collect(),
        }
    }
}
