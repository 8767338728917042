//! What is shown of a puzzle, as one plain value. Links, embed tags and saved state are all serializations of a
//! [`Screen`].

use serde::Serialize;

use crate::board::{Cell, Direction, Mark, Stroke};

/// A step number past the end of any replay. It stands for the replay's last step.
pub const LAST_STEP: usize = usize::MAX;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    pub activity: Activity,
    pub marks: Vec<Mark>,
    pub display: DisplayOptions,
    /// A plan that the link's maker has proven shortest, for an embed that could not prove it.
    pub shortest_plan: Option<Vec<Stroke>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Activity {
    /// The picture, unsolved.
    #[default]
    Drawing,
    Replay(ReplayRequest, ReplayReason),
    Game(GameProgress),
}

/// Which replay to show, and at which step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReplayRequest {
    pub source: MoveSource,
    pub direction: Direction,
    /// If `None`, an interactive replay starts at the beginning, and an exported image shows the end.
    pub step: Option<usize>,
}

/// Whose moves a replay shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum MoveSource {
    /// The solver's short plan or, for an impossible puzzle, its moves up to where it got stuck.
    #[default]
    Solver,
    /// The peels that the textbook's program makes.
    Textbook,
    /// Moves from an author, a player or a program, in painting order. They may be unfinished or wrong.
    Given(Vec<Stroke>),
}

/// Why a replay is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ReplayReason {
    #[default]
    Plain,
    /// The checker has judged a program's output. The verdict is recomputed from the output, so links do not store it.
    Verdict(JudgedOutput),
    /// A player finished a game in this many moves.
    Won(usize),
    /// A player finished a game by showing that the puzzle is impossible.
    Refuted,
    /// The player asked for the solution, and can go back to this game.
    GivenUp(GameProgress),
}

/// What a program printed for one case of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JudgedOutput {
    /// Counted from 1.
    pub case: usize,
    /// How many cases the input has.
    pub cases: usize,
    pub output: String,
}

/// How far a player has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameProgress {
    pub direction: Direction,
    /// In painting order.
    pub moves: Vec<Stroke>,
    /// The restarts and removed pieces that Undo can take back, oldest first.
    pub history: Vec<UndoPoint>,
    /// The cells that the player has marked, in reading order, for a claim that the puzzle is impossible. `None` until
    /// the player begins a claim.
    pub claim: Option<Vec<Cell>>,
    /// Whether that claim has been accepted.
    pub is_claim_accepted: bool,
    pub assists: Assists,
}

/// The help that a player has used in a game. Neither Undo nor Restart resets it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Assists {
    pub hints: usize,
    /// How many of the player's claims were refused.
    pub misses: usize,
    /// Whether the player has looked at the solution while there was still something to find.
    pub has_peeked: bool,
}

impl Assists {
    /// Merges two games' assists by taking the larger of each count. The counts are not added, because one game may
    /// already include the other's.
    pub fn with(self, other: Self) -> Self {
        Self {
            hints: self.hints.max(other.hints),
            misses: self.misses.max(other.misses),
            has_peeked: self.has_peeked || other.has_peeked,
        }
    }
}

/// What Undo needs to take back a restart or the removal of a piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UndoPoint {
    /// The moves before the restart or removal.
    pub before: Vec<Stroke>,
    /// How many moves remained afterwards.
    pub left: usize,
}

impl UndoPoint {
    /// A game keeps only this many of its latest undo points.
    pub const MOST: usize = 256;
}

/// How the activity is presented. `docs/embedding.md` describes each option. Fields that only the page interprets are
/// kept as unparsed strings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct DisplayOptions {
    pub caption: Option<String>,
    /// The number of moves to beat, from the player who shared the game.
    pub par: Option<usize>,
    /// Whether to hide par and anything else that would reveal whether the puzzle is possible.
    pub exercise: bool,
    pub hides_hints: bool,
    pub hides_controls: bool,
    pub editable: bool,
    pub autoplay: bool,
    pub loops: bool,
    /// Whether playback continues from the peel into the painting, and the witness is hidden until the peel is stuck.
    pub story: bool,
    /// Whether the plan is drawn as a stack of sheets.
    pub layers: bool,
    /// The turn and the tilt of the layers view, in degrees.
    pub angle: Option<[usize; 2]>,
    /// Whether the element shrinks to fit the board and its text.
    pub fit: bool,
    /// Whether to show color numbers in the cells, and row and column numbers.
    pub numbers: bool,
    /// The programming language in which the textbook's program is shown.
    pub code: Option<String>,
    pub speed: Option<String>,
    pub theme: Option<String>,
    pub lang: Option<String>,
}

impl Activity {
    /// The game that is being played, or that is suspended while its solution is shown.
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
