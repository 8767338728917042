//! A chessboard with holes, and the pieces that go on it.

use crate::board::{Bits, Cell, Change, Color, Shape, Size, Stroke};

/// In place of a piece's letter, this asks `PuzzleKind::legal` to pick one.
pub const ANY_LETTER: Color = Color::nth(4);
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
pub fn piece(corner: Cell, shape: Shape) -> Stroke {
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

    pub fn has(&self, cell: Cell) -> bool {
        self.squares.get(cell.row, cell.col)
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.squares.put(cell.row, cell.col, !self.has(cell));
    }

    pub fn toggled(&self, cell: Cell) -> Change {
        (cell, (!self.has(cell)).then_some(Color::WHITE))
    }
}
