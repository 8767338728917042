//! The traits that every kind of puzzle implements. There are two kinds: a picture, which is painted, and a chessboard,
//! which is tiled.
//!
//! Other code asks a puzzle what it can do through these traits, and never which kind it is.

mod describe;
mod generate;
mod play;

pub(crate) use self::describe::{Describe, Wording};
pub(crate) use self::generate::{Generate, RandomPattern};
pub(crate) use self::play::{Hint, MoveReason, Play, Pointer, Refusal, Refutation};
use crate::board::{
    Answer, Appearance, Cell, Color, Direction, Imprint, Message, Plan, Replay, Shape, Size, Stamps, Stroke, Work,
};

/// A cell and its new value. `None` cuts a hole.
pub(crate) type Change = (Cell, Option<Color>);

/// What a puzzle lets people do.
#[derive(Clone, Copy, Default)]
pub(crate) struct Abilities {
    /// Moves can be peeled off the finished picture.
    pub peel: bool,
    /// A move may cover earlier moves. If moves cannot overlap, a player may remove any of them again.
    pub overlap: bool,
    /// Drawing cuts cells out of the board, and does not color them.
    pub cut_holes: bool,
    /// A move is a piece that can lie across or down.
    pub turn_piece: bool,
    /// A move is a rectangle that the player drags out.
    pub drag: bool,
    /// A written move includes the number of its stamp.
    pub number_stamps: bool,
}

/// A puzzle's cells, its legal moves and its solver.
pub(crate) trait PuzzleKind: Play + Describe {
    fn can(&self) -> Abilities;

    fn size(&self) -> Size;

    /// The color of a cell in the finished picture. Holes have none.
    fn at(&self, cell: Cell) -> Option<Color>;

    fn set(&mut self, cell: Cell, value: Option<Color>);

    /// The colors that an author has given the cells, in reading order. It is empty where the rules fix the colors.
    fn colors(&self) -> &[Color] {
        &[]
    }

    /// How a cell looks with `top` as the last move on it.
    fn appearance(&self, cell: Cell, top: Option<&Stroke>) -> Appearance;

    /// How a move of this color looks before it is on the board.
    fn appearance_of_ink(&self, color: Color) -> Appearance {
        Appearance::Paint(color)
    }

    /// Whether a cell is as it should end up, with `top` as the last move on it.
    fn is_right(&self, cell: Cell, top: Option<&Stroke>) -> bool;

    /// The drawn stamps, if there are any.
    fn stamps(&self) -> Stamps {
        Stamps::default()
    }

    /// The cells that a move covers, with their colors.
    fn imprint(&self, stroke: Stroke) -> Imprint<'_> {
        Imprint { stroke, stamp: None }
    }

    /// The shapes that a move can have, in ascending order.
    fn shapes(&self) -> Vec<Shape>;

    /// The legal move with this corner and shape, if there is one.
    fn legal(&self, corner: Cell, shape: Shape, color: Color) -> Option<Stroke>;

    /// The index of the first move that conflicts with the moves before it. Each move must be legal on its own.
    fn first_conflict(&self, moves: &[Stroke]) -> Option<usize>;

    /// Reads the `fields` that follow the row and the column in an author's list of moves. A peel needs no color.
    fn parse_move(&self, fields: &str, is_peel: bool) -> Option<(Shape, Color)>;

    /// An estimate of the cost of solving, in cells: a picture of that many cells with a block would take as long.
    fn cost(&self) -> usize {
        self.size().area()
    }

    fn is_possible(&self, work: &mut Work) -> bool;

    /// Finds the verdict and the moves, without any long search for a shorter plan. The answer's witness may be empty;
    /// [`Self::witness`] always finds one.
    fn first_answer(&self, plan: Plan, work: &mut Work) -> Answer;

    /// Searches on for a shorter plan and a higher bound, with the effort that `plan` stands for.
    fn improve(&self, _answer: &mut Answer, _plan: Plan, _work: &mut Work) {}

    /// The first answer, with every improvement up to `plan`. So a longer search never ends with a longer plan.
    fn plan(&self, plan: Plan, work: &mut Work) -> Answer {
        let mut answer = self.first_answer(plan, work);
        for stage in [Plan::Short, Plan::Fewest].into_iter().filter(|&stage| stage <= plan) {
            self.improve(&mut answer, stage, work);
        }
        answer
    }

    /// Cells of an impossible puzzle that cannot all come out right.
    fn witness(&self, work: &mut Work) -> Vec<Cell>;

    /// Changes that make the puzzle possible, as few as the search can find.
    fn repair(&self, work: &mut Work) -> Result<Vec<Change>, Message>;

    /// The side of the largest square block that could paint the picture, where the brush is a block.
    fn largest_block(&self, _work: &mut Work) -> Option<usize> {
        None
    }
}

impl dyn PuzzleKind + '_ {
    /// How a cell looks at the step that `replay` has reached.
    pub fn appearance_in(&self, replay: &Replay, cell: Cell) -> Appearance {
        match replay.direction() {
            Direction::Paint => self.appearance(cell, replay.top(cell)),
            Direction::Peel if replay.is_wildcard(cell) => Appearance::Wildcard,
            Direction::Peel => Appearance::of(self.at(cell)),
        }
    }

    /// The cells that are wrong after all moves of `replay`, in reading order.
    pub fn wrong_cells(&self, replay: &Replay) -> impl Iterator<Item = Cell> {
        replay.size().cells().filter(move |&cell| !self.is_right(cell, replay.final_move(cell)))
    }

    /// Whether the moves, taken backwards, are legal peels. They are if every cell that they cover ends up right.
    pub fn are_legal_peels(&self, replay: &Replay) -> bool {
        self.wrong_cells(replay).all(|cell| replay.final_move(cell).is_none())
    }
}
