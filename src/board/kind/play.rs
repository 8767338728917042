//! What a game needs from a puzzle: turning a gesture into a move, refusing a move, hints, and judging a claim.

use crate::board::{Answer, Cell, Color, Direction, Message, Palette, Replay, Size, Stroke, Work};

/// A player's finger, pointer or cursor.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Pointer {
    /// Where it pressed, and where it is now.
    pub from: Cell,
    pub to: Cell,
    pub color: Color,
    /// Which stamp it holds, from 0. A piece that could lie either way lies across for 0, and down for 1.
    pub stamp: usize,
}

impl Pointer {
    /// Over the middle of a move, holding what that needs.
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
    /// The first stage points at this cell, and says why it is worth a look.
    pub at: Cell,
    pub clue: Message,
    /// The second stage gives the move in words.
    pub instruction: Message,
}

/// Why some cells are no witness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refutation {
    /// They are right as they are.
    AlreadyRight,
    /// This move gets those that it touches right.
    Move(Stroke),
}

/// In these methods, `board` is the player's moves, at their last step.
pub(crate) trait Play {
    /// The move that `pointer` points to, or why there is none. [`Self::check_move`] says whether it can be made.
    fn aim(&self, pointer: Pointer, board: &Replay) -> Result<Stroke, Message>;

    /// The reverse of [`Self::aim`].
    fn pointer_for(&self, next: Stroke, _board: &Replay) -> Pointer {
        Pointer::over(next)
    }

    /// The move as it will be made, which for a peel has the picture's color, or why it cannot be made.
    fn check_move(
        &self,
        aimed: Stroke,
        _pointer: Pointer,
        _board: &Replay,
        _palette: &Palette,
    ) -> Result<Stroke, Refusal> {
        Ok(aimed)
    }

    /// The size of the box that is centered on the pointer while stamp `number` is held.
    fn held_size(&self, _number: usize) -> Size {
        Size::square(1)
    }

    /// The stroke that the editor's stamp tool makes on `cell`, if the puzzle has a stamp that fits.
    fn stamp_on(&self, _cell: Cell, _number: usize, _color: Color) -> Option<Stroke> {
        None
    }

    /// Whether the moves have gone as far as any can, given the solver's `answer`.
    fn is_stuck(&self, board: &Replay, answer: &Answer) -> bool;

    /// Moves that finish the puzzle from `board`, where a move can cover a mistake. There are none if that fails.
    fn finish(&self, _board: &Replay, _work: &mut Work) -> Vec<Stroke> {
        Vec::new()
    }

    /// The move of `plan` that a player should make next, going in `direction`.
    fn suggestion(&self, board: &Replay, plan: &[Stroke], direction: Direction, palette: &Palette) -> Option<Hint>;

    /// A move of the player's that has to be lifted off before the puzzle can be finished.
    fn misplaced(&self, _board: &Replay, _answer: &Answer) -> Option<Stroke> {
        None
    }

    /// Refutes a player's claim that the cells that count cannot all come out right, unless the claim is true.
    /// It does not use the verdict, so its result gives away no more of a possible puzzle than of an impossible one.
    fn refutation(&self, counts: &dyn Fn(Cell) -> bool, board: &Replay) -> Option<Refutation>;
}
