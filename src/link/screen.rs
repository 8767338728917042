//! What is shown of a puzzle, as one plain value. Links, tags and saved state are all this value, written down.

use serde::Serialize;

use crate::board::{Cell, Direction, Mark, Stroke};

/// A step past the end of any replay, which stands for its last.
pub const LAST: usize = usize::MAX;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    pub activity: Activity,
    pub marks: Vec<Mark>,
    pub display: DisplayOptions,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    /// The picture, unsolved.
    #[default]
    Drawing,
    Replay(ReplayRequest, ReplayReason),
    Game(GameProgress),
}

/// A place in a replay.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReplayRequest {
    pub source: MoveSource,
    pub direction: Direction,
    /// Without one, a player starts at the beginning and an image shows the end.
    pub step: Option<usize>,
}

/// Whose moves a replay shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum MoveSource {
    /// A short plan, or else how far the solver got.
    #[default]
    Solver,
    Textbook,
    /// In painting order. They may be unfinished or wrong.
    Given(Vec<Stroke>),
}

/// Why a replay is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ReplayReason {
    #[default]
    Plain,
    /// The checker has judged a program's output. Its verdict follows from that, so it is never written down.
    Verdict(JudgedOutput),
    /// Somebody finished a game in so many moves.
    Won(usize),
    /// Somebody's answer to a game is that it cannot be done.
    Refuted,
    /// The player asked for the solution, and can go back to this game.
    GivenUp(GameProgress),
}

/// What a program printed for one case of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JudgedOutput {
    /// Counted from 1.
    pub case: usize,
    pub cases: usize,
    pub output: String,
}

/// How far a player has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameProgress {
    pub direction: Direction,
    /// In painting order.
    pub moves: Vec<Stroke>,
    /// What Undo needs besides the moves, the oldest first.
    pub history: Vec<UndoPoint>,
    /// The cells that are marked for a claim that the puzzle is impossible, in reading order, once one is begun.
    pub claim: Option<Vec<Cell>>,
    /// Whether that claim has been accepted.
    pub is_claim_accepted: bool,
    pub assists: Assists,
}

/// What neither Undo nor Restart takes back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Assists {
    pub hints: usize,
    /// Claims that were refused.
    pub misses: usize,
    /// Whether the player has looked at the solution while there was still something to find.
    pub has_peeked: bool,
}

impl Assists {
    /// The larger of each count. One game's tally may have been carried into the other, so they are not added.
    pub fn with(self, other: Self) -> Self {
        Self {
            hints: self.hints.max(other.hints),
            misses: self.misses.max(other.misses),
            has_peeked: self.has_peeked || other.has_peeked,
        }
    }
}

/// A restart, or a piece taken off again: the moves before it, and how many it left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UndoPoint {
    pub before: Vec<Stroke>,
    pub left: usize,
}

impl UndoPoint {
    /// A game forgets those before the last this many.
    pub const MOST: usize = 256;
}

/// How the activity is presented. Fields that only the page interprets are kept as they were written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct DisplayOptions {
    pub caption: Option<String>,
    /// A challenger's count.
    pub par: Option<usize>,
    pub exercise: bool,
    pub hides_hints: bool,
    pub hides_controls: bool,
    pub editable: bool,
    pub autoplay: bool,
    pub loops: bool,
    /// Whether playing goes on from the peel to the painting, and a proof waits until the peel has stuck.
    pub story: bool,
    pub layers: bool,
    /// From where the layers are seen.
    pub angle: Option<[usize; 2]>,
    pub fit: bool,
    pub numbers: bool,
    /// The language of the textbook's program.
    pub code: Option<String>,
    pub speed: Option<String>,
    pub theme: Option<String>,
    pub lang: Option<String>,
}

impl Activity {
    /// The game that is being played, or that waits behind its solution.
    pub fn progress(&self) -> Option<&GameProgress> {
        match self {
            Self::Game(progress) | Self::Replay(_, ReplayReason::GivenUp(progress)) => Some(progress),
            _ => None,
        }
    }
}

impl From<Activity> for Screen {
    fn from(activity: Activity) -> Self {
        Self { activity, ..Self::default() }
    }
}
