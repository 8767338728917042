//! The one possible tiling, found in a single scan.
//!
//! Nothing before the first uncovered cell is left, so it must be the first end of its piece. An uncovered black cell
//! on its right has nothing above it, so that cell can only be the middle of a piece lying across. If there is none,
//! the piece goes down. Every piece is forced, and the cost is O(cells).

use super::{ACROSS, Chessboard, DOWN, piece};
use crate::bits::Bits;
use crate::grid::Cell;
use crate::solution::Move;

/// A tiling under way.
pub struct Scan<'a> {
    board: &'a Chessboard,
    /// The cells that are neither holes nor covered.
    pub bare: Bits,
    /// No cell before this one is bare.
    next: Cell,
}

impl<'a> Scan<'a> {
    pub fn new(board: &'a Chessboard) -> Self {
        Self { board, bare: board.squares.clone(), next: Cell::default() }
    }

    /// Lays forced pieces, handing each to `note`. Returns the first uncovered cell if no piece can start there.
    pub fn run(&mut self, mut note: impl FnMut(Move)) -> Option<Cell> {
        let size = self.board.size;
        while self.next.row < size.rows {
            let row = self.next.row;
            while let Some(col) = self.bare.first(row, self.next.col..size.cols) {
                self.next.col = col;
                // The margin around `squares` makes it safe to look past the edge.
                let is_across = self.bare.get(row, col + 1);
                let (down, right) = (usize::from(!is_across), usize::from(is_across));
                let has_room = self.bare.get(row + down, col + right) & self.bare.get(row + 2 * down, col + 2 * right);
                if !has_room || self.board.is_black(self.next) {
                    return Some(self.next);
                }
                (0..3).for_each(|step| self.bare.put(row + step * down, col + step * right, false));
                note(piece(self.next, if is_across { ACROSS } else { DOWN }));
            }
            self.next = Cell::new(row + 1, 0);
        }
        None
    }

    /// The cell that no piece can cover, when the scan has stopped at `first`.
    pub fn stranded(&self, first: Cell) -> Cell {
        let right = Cell::new(first.row, first.col + 1);
        if !self.board.is_black(first) && self.bare.get(right.row, right.col) { right } else { first }
    }
}
