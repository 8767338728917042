//! What every kind of puzzle supplies, so that nothing else has to ask which kind it has.

use crate::board::{Answer, Cell, Color, Direction, Message, Palette, Plan, Replay, Shape, Stroke, Work};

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

pub(crate) trait Kind {
    /// The color of a cell in the finished picture. Holes have none.
    fn at(&self, cell: Cell) -> Option<Color>;

    fn set(&mut self, cell: Cell, value: Option<Color>);

    /// How a cell looks with `top` as the last move on it.
    fn look(&self, cell: Cell, top: Option<&Stroke>) -> Look;

    /// Whether a cell is as it should end up, with `top` as the last move on it.
    fn is_right(&self, cell: Cell, top: Option<&Stroke>) -> bool;

    /// The shapes that a move can have, in rising order.
    fn shapes(&self) -> Vec<Shape>;

    /// The legal move with this corner and shape, if there is one.
    fn legal(&self, corner: Cell, shape: Shape, color: Color) -> Option<Stroke>;

    fn is_possible(&self, work: &mut Work) -> bool {
        self.plan(Plan::Quick, work).possible
    }

    /// The verdict and the moves. The witness may be left out.
    fn plan(&self, plan: Plan, work: &mut Work) -> Answer;

    /// Cells of an impossible puzzle that cannot all come out right.
    fn witness(&self, work: &mut Work) -> Vec<Cell>;

    /// Says why `witness` is one.
    fn explain(&self, witness: &[Cell]) -> Message;

    /// The fewest changes found that make the puzzle possible.
    fn repair(&self, work: &mut Work) -> Result<Vec<Change>, Message>;

    /// One sentence on the step that `replay` has just made. It is shown during the step and after it, so it must hold
    /// for the board at both times.
    fn narrate(&self, replay: &Replay, palette: &Palette) -> Message;

    /// The move that a player makes by pressing on `from` and releasing on `to`.
    fn aim(&self, from: Cell, to: Cell, color: Color, turned: bool, board: &Replay) -> Aim;

    /// Moves that finish the puzzle from a player's `board`. None if it is impossible.
    fn finish(&self, board: &Replay, work: &mut Work) -> Option<Vec<Stroke>>;

    /// Redraws the cells at random, so that the puzzle is possible.
    #[cfg(feature = "studio")]
    fn scatter(&mut self, colors: usize, random: &mut crate::board::Random) -> Result<(), Message>;

    /// Changes that are sure to make the puzzle impossible once all are made.
    #[cfg(feature = "studio")]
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
