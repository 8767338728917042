//! What a game needs from a puzzle: turning a gesture into a move, refusing a move, hints, and judging a claim.

use crate::board::{Answer, Cell, Color, Direction, Message, Palette, Replay, Size, Stroke, Work};

/// A player's finger, pointer or cursor.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Pointer {
    /// The cell where the press began.
    pub from: Cell,
    /// The cell that the pointer is on.
    pub to: Cell,
    pub color: Color,
    /// The selected stamp, counted from 0. A piece that could lie either way lies across for 0, and down for 1.
    pub stamp: usize,
}

impl Pointer {
    /// A pointer over the middle of the move `next`, with that move's stamp and color selected.
    pub(crate) fn over(next: Stroke) -> Self {
        let rect = next.rect();
        let middle = Cell::new(rect.row + (rect.rows - 1) / 2, rect.col + (rect.cols - 1) / 2);
        Self { from: middle, to: middle, color: next.color, stamp: next.shape.stamp() }
    }
}

/// Why a player cannot make a move, and the cells to mark as the cause.
pub(crate) struct Refusal {
    pub reason: Message,
    pub cells: Vec<Cell>,
}

impl From<Message> for Refusal {
    fn from(reason: Message) -> Self {
        Self { reason, cells: Vec::new() }
    }
}

/// A move to suggest, in two stages.
pub(crate) struct Hint {
    pub next: Stroke,
    /// The first stage points at this cell, and `clue` says why it is worth a look.
    pub at: Cell,
    pub clue: Message,
    /// The second stage gives the move in words.
    pub instruction: Message,
}

/// Why a move belongs to a shortest plan: some move must be the last on a cell, and this one is the best for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct MoveReason {
    pub cell: Cell,
    /// Whether no other move can be the last on the cell. Otherwise others can, but they do nothing more than this one.
    pub is_only_way: bool,
}

/// Why the cells that a player has marked are not a witness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refutation {
    /// The cells are already right, so no move needs to touch them.
    AlreadyRight,
    /// This move touches some of the cells, and gets all that it touches right.
    Move(Stroke),
}

/// The rules of a game. In these methods, `board` is the replay of the player's moves, at its last step.
pub(crate) trait Play {
    /// The move that `pointer` points to, or why there is none. [`Self::check_move`] says whether it can be made.
    fn aim(&self, pointer: Pointer, board: &Replay) -> Result<Stroke, Message>;

    /// A pointer from which [`Self::aim`] would give the move `next`.
    fn pointer_for(&self, next: Stroke, _board: &Replay) -> Pointer {
        Pointer::over(next)
    }

    /// Returns the move to make, or why it cannot be made. A peel takes its color from the picture.
    fn check_move(
        &self,
        aimed: Stroke,
        _pointer: Pointer,
        _board: &Replay,
        _palette: &Palette,
    ) -> Result<Stroke, Refusal> {
        Ok(aimed)
    }

    /// The size of the box that is centered on the pointer while stamp `number` is selected.
    fn held_size(&self, _number: usize) -> Size {
        Size::square(1)
    }

    /// The stroke that the editor's stamp tool makes on `cell`, if the puzzle has a stamp that fits.
    fn stamp_on(&self, _cell: Cell, _number: usize, _color: Color) -> Option<Stroke> {
        None
    }

    /// Whether no further move can make progress. `answer` is the solver's answer to the puzzle.
    fn is_stuck(&self, board: &Replay, answer: &Answer) -> bool;

    /// Few moves that finish the puzzle from `board`, for puzzles in which moves may overlap. The search starts from
    /// the `known` plan if that still works, and stops at `enough` moves. So only a lower bound above `enough` is
    /// proven.
    fn finish(&self, _board: &Replay, _known: &[Stroke], _enough: usize, _work: &mut Work) -> Answer {
        Answer::impossible(Vec::new())
    }

    /// Looks for a next move that is right for a simple reason. If there is one, `plan` is changed to go on with it.
    fn reason(&self, _board: &Replay, _plan: &mut Vec<Stroke>, _work: &mut Work) -> Option<MoveReason> {
        None
    }

    /// The move of `plan` that a player should make next, going in `direction`.
    fn suggestion(&self, board: &Replay, plan: &[Stroke], direction: Direction, palette: &Palette) -> Option<Hint>;

    /// A move of the player's that has to be removed before the puzzle can be finished.
    fn misplaced(&self, _board: &Replay, _answer: &Answer) -> Option<Stroke> {
        None
    }

    /// Judges a player's claim that the cells for which `counts` is true cannot all come out right. Returns `None` if
    /// the claim is true.
    ///
    /// The verdict is not used, so the result gives away no more about a possible puzzle than about an impossible one.
    fn refutation(&self, counts: &dyn Fn(Cell) -> bool, board: &Replay) -> Option<Refutation>;
}
