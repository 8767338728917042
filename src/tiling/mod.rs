//! Chessboards with holes, to be covered by straight white-black-white pieces.

mod repair;
mod tile;

pub use self::tile::Scan;
use crate::board::Random;
use crate::board::{
    Aim, Answer, Bits, Cell, Change, Color, Direction, Flaw, Hand, Kind, Look, Message, Palette, Plan, Rect, Replay,
    Set, Shape, Size, Stroke, Words, Work, message,
};

pub const ACROSS: Shape = Shape::new(0, Size::new(1, 3));
pub const DOWN: Shape = Shape::new(1, Size::new(3, 1));

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chessboard {
    pub size: Size,
    pub black_corner: bool,
    /// The cells that are not holes, with an empty margin of two below and to the right.
    pub squares: Bits,
}

/// A piece, with a letter that no piece beside it can share: that follows from where its black cell lies.
fn piece(corner: Cell, shape: Shape) -> Stroke {
    let (row, col) = (corner.row + shape.size().rows / 2, corner.col + shape.size().cols / 2);
    Stroke::new(corner, shape, Color::nth(row % 2 * 2 + (row / 2 + col / 2) % 2))
}

/// `a` to `d`, in ASCII.
pub fn letter(color: Color) -> u8 {
    b'a' + ((color.get() - 1) % 4) as u8
}

impl Chessboard {
    /// A board of holes.
    pub fn empty(size: Size, black_corner: bool) -> Self {
        Self { size, black_corner, squares: Bits::new(size.rows + 2, size.cols + 2) }
    }

    pub fn whole(size: Size, black_corner: bool) -> Self {
        let mut board = Self::empty(size, black_corner);
        (0..size.rows).for_each(|row| board.squares.fill(row, 0..size.cols));
        board
    }

    pub fn is_black(&self, cell: Cell) -> bool {
        ((cell.row + cell.col) % 2 == 1) != self.black_corner
    }

    /// The black cells among any 64 of a row that start at an even column.
    pub fn blacks(&self, row: usize) -> u64 {
        0x5555_5555_5555_5555 << u32::from(!self.is_black(Cell::new(row, 0)))
    }

    fn has(&self, cell: Cell) -> bool {
        self.squares.get(cell.row, cell.col)
    }

    /// The pieces that fit on the board and cover `cell`, those of the first shape first.
    fn pieces_over(&self, cell: Cell, shapes: [Shape; 2]) -> impl Iterator<Item = Stroke> {
        (0..6).filter_map(move |choice| {
            let (shape, back) = (shapes[choice / 3], choice % 3);
            let row = cell.row.checked_sub(back * (shape.size().rows / 2))?;
            self.legal(Cell::new(row, cell.col.checked_sub(back * (shape.size().cols / 2))?), shape, ANY_LETTER)
        })
    }

    fn toggle(&mut self, cell: Cell) {
        self.squares.put(cell.row, cell.col, !self.has(cell));
    }

    fn toggled(&self, cell: Cell) -> Change {
        (cell, (!self.has(cell)).then_some(Color::WHITE))
    }
}

impl Kind for Chessboard {
    fn at(&self, cell: Cell) -> Option<Color> {
        self.has(cell).then(|| if self.is_black(cell) { Color::BLACK } else { Color::WHITE })
    }

    /// A cell that is put back takes the chessboard's color, whichever is asked for.
    fn set(&mut self, cell: Cell, value: Option<Color>) {
        self.squares.put(cell.row, cell.col, value.is_some());
    }

    fn look(&self, cell: Cell, top: Option<&Stroke>) -> Look {
        match (self.at(cell), top) {
            (Some(square), Some(piece)) => Look::Piece { letter: piece.color, square },
            (square, _) => Look::of(square),
        }
    }

    fn look_of_ink(&self, letter: Color) -> Look {
        Look::Piece { letter, square: Color::WHITE }
    }

    fn is_right(&self, cell: Cell, top: Option<&Stroke>) -> bool {
        self.has(cell) == top.is_some()
    }

    fn shapes(&self) -> Vec<Shape> {
        vec![ACROSS, DOWN]
    }

    fn legal(&self, corner: Cell, shape: Shape, color: Color) -> Option<Stroke> {
        let lies_on_board = self.shapes().contains(&shape) && self.size.places_for(shape.size()).contains(corner);
        let fits = lies_on_board
            && !self.is_black(corner)
            && Rect::new(corner, shape.size()).cells().all(|cell| self.has(cell));
        fits.then(|| if color.get() <= 4 { Stroke::new(corner, shape, color) } else { piece(corner, shape) })
    }

    /// Strokes may lie on each other, but pieces may not.
    fn first_misfit(&self, pieces: &[Stroke]) -> Option<usize> {
        let mut bare = self.clone();
        pieces.iter().position(|piece| {
            let overlaps = piece.rect().cells().any(|cell| !bare.has(cell));
            piece.rect().cells().for_each(|cell| bare.set(cell, None));
            overlaps
        })
    }

    fn is_possible(&self, _: &mut Work) -> bool {
        Scan::new(self).run(drop).is_none()
    }

    fn plan(&self, _: Plan, work: &mut Work) -> Answer {
        work.spend(4 * self.size.area());
        let (mut scan, mut pieces) = (Scan::new(self), Vec::with_capacity(self.squares.words().count() / 3));
        match scan.run(|piece| pieces.push(piece)) {
            Some(first) => Answer { witness: vec![scan.stranded(first)], ..Answer::impossible(pieces) },
            None => Answer { lower_bound: pieces.len(), ..Answer::possible(pieces, 0) },
        }
    }

    fn witness(&self, work: &mut Work) -> Vec<Cell> {
        self.plan(Plan::Quick, work).witness
    }

    /// Some cell must be stranded, by no pieces but those that were forced when they were laid: the only one that
    /// still fitted on one of their cells.
    fn flaw(&self, counts: &dyn Fn(Cell) -> bool, board: &Replay) -> Option<Flaw> {
        let (mut bare, shapes) = (self.clone(), [ACROSS, DOWN]);
        for piece in board.moves() {
            if piece.rect().cells().any(|cell| bare.pieces_over(cell, shapes).count() == 1) {
                piece.rect().cells().for_each(|cell| bare.set(cell, None));
            }
        }
        let mut flaw = Flaw::Idle;
        for cell in self.size.cells().filter(|&cell| counts(cell) && bare.has(cell)) {
            flaw = Flaw::Move(bare.pieces_over(cell, shapes).next()?);
        }
        Some(flaw)
    }

    fn explain(&self, witness: &[Cell]) -> Message {
        let at = witness.first().copied().unwrap_or_default();
        if self.is_black(at) { message!("why.stranded-black", at) } else { message!("why.stranded-white", at) }
    }

    fn repair(&self, work: &mut Work) -> Result<Vec<Change>, Message> {
        let mut board = self.clone();
        repair::find(self, work).into_iter().for_each(|cell| board.toggle(cell));
        Ok(self.size.cells().filter(|&cell| board.has(cell) != self.has(cell)).map(|cell| self.toggled(cell)).collect())
    }

    fn words(&self) -> &'static Words {
        &Words {
            how_to_draw: "ui.how-cut",
            made: "lay.free",
            moves: "game.pieces",
            fewest: "ui.pieces",
            decides: "point.piece",
            complete: "end.covered",
            unfinished: "end.uncovered",
            how_to_claim: "claim.how-strand",
            refutes: "claim.piece",
            asks: "hint.which-piece",
            challenge: "share.about-tiling",
        }
    }

    fn how_to_play(&self, _: Direction) -> Message {
        message!("game.how-lay")
    }

    fn narrate(&self, replay: &Replay, _: &Palette) -> Message {
        let Some(piece) = replay.move_to(replay.step()) else { return message!("lay.start") };
        let at = piece.corner();
        // Only a piece that starts at the first uncovered cell is forced by the scan; a player's may be any.
        let was_bare = |cell| self.has(cell) && replay.final_step(cell).is_none_or(|step| step >= replay.step());
        let previous = replay.move_to(replay.step() - 1).map_or(0, |previous| self.size.index(previous.corner()));
        let start = if self.size.area() <= 64 * 64 { 0 } else { previous };
        let is_first = !(start..self.size.index(at)).any(|index| was_bare(self.size.cell(index)));
        match (piece.shape == ACROSS, was_bare(Cell::new(at.row, at.col + 1))) {
            (true, _) if is_first => message!("lay.across", at),
            (false, false) if is_first => message!("lay.down", at),
            _ => message!("lay.free", at),
        }
    }

    /// Of the pieces that fit on `from`, one that reaches `to`, lying as the hand holds it if there is a choice.
    fn aim(&self, Hand { from, to, stamp, .. }: Hand, board: &Replay) -> Aim {
        let pieces = self.pieces_over(from, if stamp % 2 == 1 { [DOWN, ACROSS] } else { [ACROSS, DOWN] });
        let fitting: Vec<_> =
            pieces.filter(|piece| piece.rect().cells().all(|cell| board.top(cell).is_none())).collect();
        let reaching = fitting.iter().find(|piece| piece.rect().contains(to));
        reaching.or(fitting.first()).copied().ok_or_else(|| message!("play.no-piece", at = from))
    }

    fn scatter(&mut self, _: usize, random: &mut Random) -> Result<(), Message> {
        let whole = Self::whole(self.size, self.black_corner);
        *self = Self::empty(self.size, self.black_corner);
        for corner in self.size.cells() {
            let mut shapes = [ACROSS, DOWN];
            random.shuffle(&mut shapes);
            let mut pieces = shapes.into_iter().filter_map(|shape| whole.legal(corner, shape, ANY_LETTER));
            if let Some(piece) = pieces.find(|piece| !piece.rect().cells().any(|cell| self.has(cell))) {
                piece.rect().cells().for_each(|cell| self.toggle(cell));
            }
        }
        Ok(())
    }

    /// With one cell more or fewer, the count is no multiple of three.
    fn spoilers(&self, _: usize, random: &mut Random) -> Result<Vec<Change>, Message> {
        Ok(vec![self.toggled(random.cell(self.size))])
    }
}

/// Asks [`Kind::legal`] to pick a piece's letter.
pub const ANY_LETTER: Color = Color::nth(4);
