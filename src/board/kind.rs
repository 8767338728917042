//! What every kind of puzzle supplies, so that nothing else has to ask which kind it has.

use crate::board::{Answer, Cell, Color, Direction, Message, Palette, Plan, Replay, Shape, Stamps, Stroke, Work};

/// How a cell appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Paint(Color),
    Unpainted,
    Wildcard,
    Hole,
    /// Under a lettered piece, which lets the color of the board's square show.
    Piece {
        letter: Color,
        square: Color,
    },
}

impl Look {
    /// How a cell of the finished picture appears.
    pub fn of(color: Option<Color>) -> Self {
        color.map_or(Self::Hole, Self::Paint)
    }
}

/// A cell and its new value. `None` cuts a hole.
pub(crate) type Change = (Cell, Option<Color>);

/// Where a player's move would go, and why it cannot, if it cannot.
pub(crate) type Aim = Result<Stroke, Message>;

/// Why some cells are no witness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// They are right as they are.
    Idle,
    /// This move gets those that it touches right.
    Move(Stroke),
}

/// A player's finger, pointer or cursor.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Hand {
    /// Where it pressed, and where it is now.
    pub from: Cell,
    pub to: Cell,
    pub color: Color,
    /// Which stamp it holds, from 0. A piece that could lie either way lies across for 0, and down for 1.
    pub stamp: usize,
}

impl Hand {
    /// Over the middle of a move, holding what that needs.
    pub(crate) fn over(next: Stroke) -> Self {
        let rect = next.rect();
        let middle = Cell::new(rect.row + (rect.rows - 1) / 2, rect.col + (rect.cols - 1) / 2);
        Self { from: middle, to: middle, color: next.color, stamp: next.shape.stamp() }
    }
}

/// The kinds of the messages that each kind of puzzle puts in its own words.
pub(crate) struct Words {
    pub how_to_draw: &'static str,
    /// A player has made a move `at` a cell, in a `color`.
    pub made: &'static str,
    /// A `count` of moves, and a `count` that no plan can beat.
    pub moves: &'static str,
    pub fewest: &'static str,
    /// A `step` gives the cell `at` its final look.
    pub decides: &'static str,
    /// The moves have finished the puzzle, or left a `count` of cells wrong.
    pub complete: &'static str,
    pub unfinished: &'static str,
    /// A claim that is being marked, and the move `at` a cell that refutes one.
    pub how_to_claim: &'static str,
    pub refutes: &'static str,
    /// A hint that gives no verdict away: which move decides the cell `at`?
    pub asks: &'static str,
    /// What the receiver of a challenge gets, with a `count` to match.
    pub challenge: &'static str,
}

pub(crate) trait Kind {
    /// The color of a cell in the finished picture. Holes have none.
    fn at(&self, cell: Cell) -> Option<Color>;

    fn set(&mut self, cell: Cell, value: Option<Color>);

    /// How a cell looks with `top` as the last move on it.
    fn look(&self, cell: Cell, top: Option<&Stroke>) -> Look;

    /// How a move of this color looks before it has landed.
    fn look_of_ink(&self, color: Color) -> Look {
        Look::Paint(color)
    }

    /// Whether a cell is as it should end up, with `top` as the last move on it.
    fn is_right(&self, cell: Cell, top: Option<&Stroke>) -> bool;

    /// The drawn stamps, if there are any.
    fn stamps(&self) -> Stamps {
        Stamps::default()
    }

    /// The shapes that a move can have, in rising order.
    fn shapes(&self) -> Vec<Shape>;

    /// The legal move with this corner and shape, if there is one.
    fn legal(&self, corner: Cell, shape: Shape, color: Color) -> Option<Stroke>;

    /// The first of some legal moves that those before it rule out.
    fn first_misfit(&self, moves: &[Stroke]) -> Option<usize>;

    fn is_possible(&self, work: &mut Work) -> bool;

    /// The verdict and the moves. The witness may be left out.
    fn plan(&self, plan: Plan, work: &mut Work) -> Answer;

    /// Cells of an impossible puzzle that cannot all come out right.
    fn witness(&self, work: &mut Work) -> Vec<Cell>;

    /// What is wrong with a player's claim that the cells that count cannot all come out right. It never asks for the
    /// verdict, so it says no more of a possible puzzle than of an impossible one.
    fn flaw(&self, counts: &dyn Fn(Cell) -> bool, board: &Replay) -> Option<Flaw>;

    /// Says why `witness` is one.
    fn explain(&self, witness: &[Cell]) -> Message;

    /// The fewest changes found that make the puzzle possible.
    fn repair(&self, work: &mut Work) -> Result<Vec<Change>, Message>;

    fn words(&self) -> &'static Words;

    /// One sentence on the step that `replay` has just made. It is shown during the step and after it, so it must hold
    /// for the board at both times.
    fn narrate(&self, replay: &Replay, palette: &Palette) -> Message;

    fn how_to_play(&self, direction: Direction) -> Message;

    /// The move that `hand` points to on a player's `board`. Whether it can be peeled is not asked here.
    fn aim(&self, hand: Hand, board: &Replay) -> Aim;

    /// The reverse of [`Self::aim`].
    fn hand_for(&self, next: Stroke, _board: &Replay) -> Hand {
        Hand::over(next)
    }

    /// Redraws the cells at random, so that the puzzle is possible.
    fn scatter(&mut self, colors: usize, random: &mut crate::board::Random) -> Result<(), Message>;

    /// Changes that are sure to make the puzzle impossible once all are made.
    fn spoilers(&self, colors: usize, random: &mut crate::board::Random) -> Result<Vec<Change>, Message>;
}

impl dyn Kind + '_ {
    /// How a cell looks at the step that `replay` has reached.
    pub fn look_in(&self, replay: &Replay, cell: Cell) -> Look {
        match replay.direction() {
            Direction::Paint => self.look(cell, replay.top(cell)),
            Direction::Peel if replay.is_wildcard(cell) => Look::Wildcard,
            Direction::Peel => Look::of(self.at(cell)),
        }
    }

    /// The cells that all the moves leave wrong, in reading order.
    pub fn wrong_cells(&self, replay: &Replay) -> impl Iterator<Item = Cell> {
        replay.size().cells().filter(move |&cell| !self.is_right(cell, replay.final_move(cell)))
    }

    /// Whether the moves, taken backwards, are legal peels: whatever they leave visible is right.
    pub fn can_peel(&self, replay: &Replay) -> bool {
        self.wrong_cells(replay).all(|cell| replay.final_move(cell).is_none())
    }
}
