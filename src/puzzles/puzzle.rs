//! A puzzle of either kind: a picture to paint, or a chessboard to tile. Other code reaches both kinds through the
//! `PuzzleKind` trait.

use crate::board::{
    Abilities, Answer, Cell, Change, Color, Direction, Generate, Grid, Message, Palette, Plan, PuzzleKind, Replay,
    Size, Stroke, Work, message,
};
use crate::paint::Picture;
use crate::paint::textbook::{self, Trace};
use crate::puzzles::{Rules, Setup};
use crate::tiling::Chessboard;

/// A board and its rules. Every `Puzzle` is valid, though it may be impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    rules: Rules,
    board: Content,
    title: String,
    pub(crate) palette: Palette,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Content {
    Picture(Picture),
    Chessboard(Chessboard),
}

impl Puzzle {
    pub(crate) const MAX_TITLE: usize = 200;

    /// A picture filled with the paper's color (color 1 if there is no paper), or a chessboard with no holes.
    pub(crate) fn blank(setup: &Setup) -> Result<Self, Message> {
        let Setup { rules, size, paper, black_corner, .. } = setup.checked()?;
        match setup.brush() {
            None => Ok(Self::from_chessboard(rules, Chessboard::whole(size, black_corner))),
            Some(_) => Self::from_colors(setup, Grid::filled(size, paper.unwrap_or(Color::WHITE))),
        }
    }

    /// A picture with these `cells`. Their size overrides the size in `setup`.
    pub(crate) fn from_colors(setup: &Setup, cells: Grid<Color>) -> Result<Self, Message> {
        let setup = Setup { size: cells.size(), ..setup.clone() }.checked()?;
        // Without an early exit, the loop vectorizes.
        let largest = || cells.items().iter().fold(0, |most, color| color.get().max(most)) as usize;
        match setup.rules.spec().style.paints.len() {
            2 if largest() > 2 => return Err(message!("puzzle.two-colors")),
            limit @ 3.. if largest() > limit => return Err(message!("puzzle.colors", limit)),
            _ => {}
        }
        let brush = setup.brush().ok_or_else(|| message!("puzzle.no-stamp"))?;
        Ok(Self::new(setup.rules, Content::Picture(Picture { cells, brush, paper: setup.paper })))
    }

    pub(crate) fn from_chessboard(rules: Rules, board: Chessboard) -> Self {
        Self::new(rules, Content::Chessboard(board))
    }

    fn new(rules: Rules, board: Content) -> Self {
        Self { rules, board, title: String::new(), palette: Palette::new(&rules.spec().style) }
    }

    pub(crate) fn kind(&self) -> &dyn PuzzleKind {
        match &self.board {
            Content::Picture(picture) => picture,
            Content::Chessboard(board) => board,
        }
    }

    pub(crate) fn kind_mut(&mut self) -> &mut dyn PuzzleKind {
        match &mut self.board {
            Content::Picture(picture) => picture,
            Content::Chessboard(board) => board,
        }
    }

    pub(crate) fn generator(&mut self) -> &mut dyn Generate {
        match &mut self.board {
            Content::Picture(picture) => picture,
            Content::Chessboard(board) => board,
        }
    }

    pub(crate) fn can(&self) -> Abilities {
        self.kind().can()
    }

    /// The picture, for code that runs a peel itself. Anything else goes through [`Self::kind`].
    pub(crate) fn picture(&self) -> Option<&Picture> {
        match &self.board {
            Content::Picture(picture) => Some(picture),
            Content::Chessboard(_) => None,
        }
    }

    pub(crate) fn chessboard(&self) -> Option<&Chessboard> {
        if let Content::Chessboard(board) = &self.board { Some(board) } else { None }
    }

    pub(crate) fn setup(&self) -> Setup {
        match &self.board {
            Content::Picture(Picture { cells, brush, paper }) => {
                let (stamp, stamps) = (brush.shape(0).size(), brush.stamps());
                Setup { stamp, stamps, paper: *paper, ..Setup::new(self.rules, cells.size()) }
            }
            Content::Chessboard(board) => {
                Setup { black_corner: board.black_corner, ..Setup::new(self.rules, board.size) }
            }
        }
    }

    /// Every cell as a number, in reading order: its color, or 0 for a hole and 1 for a square of a chessboard.
    pub(crate) fn numbers(&self) -> Vec<u32> {
        match &self.board {
            Content::Picture(picture) => picture.cells.items().iter().map(|color| color.get()).collect(),
            Content::Chessboard(board) => board.size.cells().map(|cell| board.at(cell).is_some().into()).collect(),
        }
    }

    /// The reverse of [`Self::numbers`].
    pub(crate) fn from_numbers(setup: &Setup, numbers: Vec<u32>) -> Result<Self, Message> {
        let Setup { size, black_corner, .. } = setup.checked()?;
        if numbers.len() != size.area() {
            return Err(message!("puzzle.cells", size, found = numbers.len()));
        }
        if setup.brush().is_none() {
            let mut board = Chessboard::empty(size, black_corner);
            for (row, numbers) in numbers.chunks(size.cols).enumerate() {
                board.squares.compare(row, numbers, numbers, |number, _| number != 0);
            }
            return Ok(Self::from_chessboard(setup.rules, board));
        }
        if let Some(index) = numbers.iter().position(|&number| number == 0) {
            return Err(message!("puzzle.no-color", at = size.cell(index)));
        }
        let colors = numbers.into_iter().map(|number| Color::new(number).unwrap_or(Color::WHITE));
        Self::from_colors(setup, Grid::new(size, colors.collect()))
    }

    /// Copies this puzzle into another setup. `source` maps each new cell to the old cell that it copies. A new cell
    /// whose source is off the old board stays blank.
    pub(crate) fn reshaped(&self, setup: &Setup, source: impl Fn(Cell) -> Cell) -> Result<Self, Message> {
        let mut puzzle = Self::blank(setup)?.with_title_and_palette_of(self);
        let (old, size, new) = (self.kind(), self.size(), puzzle.kind_mut());
        let kept = setup.size.cells().filter(|&cell| size.contains(source(cell)));
        kept.for_each(|cell| new.set(cell, old.at(source(cell))));
        Ok(puzzle)
    }

    /// Returns this puzzle with the title and the palette of `other`.
    pub(crate) fn with_title_and_palette_of(self, other: &Self) -> Self {
        let mut palette = other.palette.clone();
        palette.style = self.palette.style;
        Self { title: other.title.clone(), palette, ..self }
    }

    /// The cells in which `other`, a puzzle of the same size, differs from this puzzle, with their values in `other`.
    pub(crate) fn changes_to(&self, other: &Self) -> Vec<Change> {
        let (old, new) = (self.kind(), other.kind());
        self.size().cells().map(|cell| (cell, new.at(cell))).filter(|&(cell, value)| old.at(cell) != value).collect()
    }

    pub(crate) fn set_title(&mut self, title: &str) -> Result<(), Message> {
        if title.chars().count() > Self::MAX_TITLE {
            return Err(message!("puzzle.title", limit = Self::MAX_TITLE));
        }
        title.clone_into(&mut self.title);
        Ok(())
    }

    /// The rules that the puzzle was made with.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.kind().size()
    }

    /// The color of a cell. There is none in a hole or off the board.
    pub fn color(&self, cell: Cell) -> Option<Color> {
        self.size().contains(cell).then(|| self.kind().at(cell)).flatten()
    }

    /// The title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The verdict, with a plan or a witness.
    pub(crate) fn answer(&self, plan: Plan, work: &mut Work) -> Answer {
        self.with_witness(self.kind().plan(plan, work), work)
    }

    /// The answer that a replay starts with: a short plan, before any long search for a shorter one.
    pub(crate) fn first_answer(&self, work: &mut Work) -> Answer {
        self.with_witness(self.kind().first_answer(Plan::Short, work), work)
    }

    fn with_witness(&self, mut answer: Answer, work: &mut Work) -> Answer {
        if !answer.possible && answer.witness.is_empty() {
            answer.witness = self.kind().witness(work);
        }
        answer
    }

    /// A replay of `moves`, at its start.
    pub(crate) fn replay(&self, moves: Vec<Stroke>, direction: Direction) -> Replay {
        Replay::new(self.size(), self.kind().stamps(), moves, direction)
    }

    /// Whether this is a picture small enough for the textbook's loops.
    pub(crate) fn has_textbook(&self) -> bool {
        self.can().peel && self.size().rows.max(self.size().cols) <= textbook::MAX_SIDE
    }

    /// The trace of the textbook's peel. It is empty unless [`Self::has_textbook`] is true.
    pub(crate) fn textbook(&self) -> Trace {
        let peel = if self.rules.spec().textbook_uses_queue { textbook::queue } else { textbook::sweeps };
        self.picture().filter(|_| self.has_textbook()).map(peel).unwrap_or_default()
    }

    /// Whether the board and the stamp have sizes that the puzzle's judge allows.
    pub(crate) fn has_sizes_within_limits(&self) -> bool {
        let (Setup { size, stamp, .. }, limits) = (self.setup(), &self.rules.spec().limits);
        let is_stamp_too_large = limits.stamp_fits && size.positions_for(stamp).area() == 0;
        limits.sides.contains(&size.rows) && limits.sides.contains(&size.cols) && !is_stamp_too_large
    }

    pub(crate) fn is_possible(&self, work: &mut Work) -> bool {
        self.kind().is_possible(work)
    }

    /// Returns the nearest possible puzzle that the search finds. A possible puzzle is returned unchanged.
    ///
    /// # Errors
    /// If there is no paper and some cell is out of every stamp's reach, since then no picture is possible.
    pub fn repair(&self, work: &mut Work) -> Result<Self, Message> {
        let mut repaired = self.clone();
        for (cell, value) in self.kind().repair(work)? {
            repaired.kind_mut().set(cell, value);
        }
        Ok(repaired)
    }
}
