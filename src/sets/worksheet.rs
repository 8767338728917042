//! What a printed worksheet shows of a puzzle. Every cell has a sign beside its color, so that it reads in gray.

use serde::Serialize;

use crate::board::{Cell, Color, FieldValue, Grid, Ink, Message, Plan, Rgb, Size, Stamp, Stroke, Work, message};
use crate::draw::theme::ink_on;
use crate::puzzles::{Puzzle, Setup};

/// With a longer side, the signs would be too small to read on a page.
const LONGEST_SIDE: usize = 48;
/// The gray of a stamp's cell that takes whichever ink is chosen.
const CHOSEN_INK: Rgb = 0xc8c8c8;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct PrintedCell {
    fill: Rgb,
    sign: String,
    /// The color of the sign.
    ink: Rgb,
}

/// Rows of cells. A hole, or a cell that a stamp leaves untouched, is `None`.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct PrintedGrid(Vec<Vec<Option<PrintedCell>>>);

/// The part of a worksheet that a player sees. It is the same whether or not the puzzle is possible.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct PrintedPuzzle {
    picture: PrintedGrid,
    stamps: Vec<PrintedGrid>,
    /// One cell of the paper, if there is any.
    paper: Option<PrintedGrid>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct PrintedKey {
    verdict: Message,
    /// The plan, in painting order.
    moves: Vec<Message>,
    witness: Vec<Cell>,
}

impl PrintedCell {
    fn new(fill: Rgb, sign: String) -> Self {
        Self { fill, sign, ink: ink_on(fill) }
    }

    fn of(puzzle: &Puzzle, color: Color) -> Self {
        Self::new(puzzle.palette.rgb(color), puzzle.palette.style.sign(color))
    }
}

impl PrintedGrid {
    fn new(Size { rows, cols }: Size, print: impl Fn(Cell) -> Option<PrintedCell>) -> Self {
        Self((0..rows).map(|row| (0..cols).map(|col| print(Cell::new(row, col))).collect()).collect())
    }
}

impl PrintedPuzzle {
    /// Refuses a board or a stamp that is too large to print.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Message> {
        let Setup { size, stamp, stamps, paper, .. } = puzzle.setup();
        let mut sizes = stamps.iter().map(Stamp::size).chain([size, stamp]);
        if sizes.any(|size| size.rows.max(size.cols) > LONGEST_SIDE) {
            return Err(message!("print.too-large", limit = LONGEST_SIDE));
        }
        let picture = PrintedGrid::new(size, |cell| Some(PrintedCell::of(puzzle, puzzle.kind().at(cell)?)));
        let print_ink = |ink| match ink {
            Ink::Chosen => PrintedCell::new(CHOSEN_INK, String::new()),
            Ink::Fixed(color) => PrintedCell::of(puzzle, color),
        };
        let print_stamp = |stamp: &Stamp| PrintedGrid::new(stamp.size(), |cell| stamp.cells()[cell].map(print_ink));
        Ok(Self {
            picture,
            stamps: stamps_of(puzzle).iter().map(print_stamp).collect(),
            paper: paper.map(|paper| PrintedGrid::new(Size::square(1), |_| Some(PrintedCell::of(puzzle, paper)))),
        })
    }
}

/// What the puzzle's moves are made with: its piece, its drawn stamps or its block. The printer has none of these.
fn stamps_of(puzzle: &Puzzle) -> Vec<Stamp> {
    let (can, drawn) = (puzzle.can(), puzzle.kind().stamps());
    if can.turn_piece {
        let squares = [Color::WHITE, Color::BLACK, Color::WHITE].map(|color| Some(Ink::Fixed(color)));
        vec![Stamp::new(Grid::new(Size::new(1, 3), squares.into()))]
    } else if can.drag || !drawn.is_empty() {
        drawn.to_vec()
    } else {
        vec![Stamp::new(Grid::filled(puzzle.setup().stamp, Some(Ink::Chosen)))]
    }
}

impl PrintedKey {
    pub fn new(puzzle: &Puzzle, work: &mut Work) -> Self {
        let answer = puzzle.answer(Plan::Short, work);
        let Some(count) = answer.best() else {
            let verdict = message!("print.impossible", why = puzzle.kind().explain(&answer.witness));
            return Self { verdict, moves: Vec::new(), witness: answer.witness };
        };
        let verdict =
            if answer.is_fewest() { message!("print.fewest", count) } else { message!("print.possible", count) };
        let moves = answer.moves.iter().map(|&stroke| describe_move(puzzle, stroke)).collect();
        Self { verdict, moves, witness: Vec::new() }
    }
}

/// A move's top-left cell, and whichever of its size, its stamp and its ink the player has to choose.
fn describe_move(puzzle: &Puzzle, stroke: Stroke) -> Message {
    let (can, stamps) = (puzzle.can(), puzzle.kind().stamps());
    let has_fixed_inks = stamps.get(stroke.shape.stamp()).is_some_and(|stamp| stamp.fixed().is_some());
    let sign = FieldValue::Text(puzzle.palette.style.sign(stroke.color));
    let choices = [
        (can.drag || can.turn_piece).then(|| message!("position", at = stroke.size())),
        (stamps.len() > 1).then(|| message!("print.stamp", number = stroke.shape.stamp() + 1)),
        (can.peel && !has_fixed_inks).then(|| message!("print.ink", sign)),
    ];
    let corner = message!("position", at = stroke.corner());
    choices.into_iter().flatten().fold(corner, |first, rest| message!("list", first, rest))
}
