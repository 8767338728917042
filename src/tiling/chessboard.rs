//! A chessboard with holes, and the pieces that go on it.

use crate::board::{Bits, Cell, Change, Color, Shape, Size, Stroke};

/// Passed to `PuzzleKind::legal` in place of a piece's letter, to let it pick the letter.
pub const ANY_LETTER: Color = Color::nth(4);
pub const ACROSS: Shape = Shape::new(0, Size::new(1, 3));
pub const DOWN: Shape = Shape::new(1, Size::new(3, 1));

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chessboard {
    pub size: Size,
    /// Whether the top-left cell is black.
    pub black_corner: bool,
    /// The cells that are not holes. Two extra rows below and two extra columns on the right are always clear.
    pub squares: Bits,
}

/// The piece at `corner`. Its letter is computed from the row and column of its black cell, in such a way that two
/// pieces that touch never get the same letter.
pub fn piece(corner: Cell, shape: Shape) -> Stroke {
    let (row, col) = (corner.row + shape.size().rows / 2, corner.col + shape.size().cols / 2);
    Stroke::new(corner, shape, Color::nth(row % 2 * 2 + (row / 2 + col / 2) % 2))
}

/// The ASCII letter, from `a` to `d`, that a piece's color stands for.
pub fn letter(color: Color) -> u8 {
    b'a' + ((color.get() - 1) % 4) as u8
}

impl Chessboard {
    /// A board on which every cell is a hole.
    pub fn empty(size: Size, black_corner: bool) -> Self {
        Self { size, black_corner, squares: Bits::new(size.rows + 2, size.cols + 2) }
    }

    /// A board without holes.
    pub fn whole(size: Size, black_corner: bool) -> Self {
        let mut board = Self::empty(size, black_corner);
        (0..size.rows).for_each(|row| board.squares.fill(row, 0..size.cols));
        board
    }

    pub fn is_black(&self, cell: Cell) -> bool {
        ((cell.row + cell.col) % 2 == 1) != self.black_corner
    }

    /// A mask of the black cells among any 64 cells of `row` that start at an even column.
    pub fn blacks(&self, row: usize) -> u64 {
        0x5555_5555_5555_5555 << u32::from(!self.is_black(Cell::new(row, 0)))
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.squares.get(cell.row, cell.col)
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.squares.put(cell.row, cell.col, !self.has(cell));
    }

    /// The change that would cut `cell` out, or put it back if it is a hole.
    pub fn toggled(&self, cell: Cell) -> Change {
        (cell, (!self.has(cell)).then_some(Color::WHITE))
    }
}
