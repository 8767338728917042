//! Finds the only possible tiling in a single scan.
//!
//! Take the first uncovered cell in reading order. No uncovered cell lies above it or to its left, so it must be the
//! white top or left end of its piece. If the black cell on its right is uncovered, that cell has no uncovered cell
//! above it either, so it can only be the middle of a piece that lies across. Otherwise the piece must go down. Every
//! piece is forced, and the cost is O(cells).

use super::{ACROSS, Chessboard, DOWN, piece};
use crate::board::{Bits, Cell, Stroke, ones};

/// A tiling in progress.
pub struct Scan<'a> {
    board: &'a Chessboard,
    /// The cells that are neither holes nor covered.
    pub uncovered: Bits,
    /// Every cell before this one is covered or is a hole.
    next: Cell,
}

impl<'a> Scan<'a> {
    pub(crate) fn new(board: &'a Chessboard) -> Self {
        Self { board, uncovered: board.squares.clone(), next: Cell::default() }
    }

    /// Lays forced pieces, and passes each to `on_piece`. Returns `None` once the board is covered, or else the first
    /// uncovered cell, at which no piece can start.
    pub fn run(&mut self, mut on_piece: impl FnMut(Stroke)) -> Option<Cell> {
        (self.next.row..self.board.size.rows).find_map(|_| self.lay_row(&mut on_piece))
    }

    /// Like [`Self::run`], but lays only the pieces that start in the next row.
    pub fn lay_row(&mut self, on_piece: &mut impl FnMut(Stroke)) -> Option<Cell> {
        let row = self.next.row;
        self.lay_words(on_piece);
        while let Some(col) = self.uncovered.first(row, self.next.col..self.board.size.cols) {
            self.next.col = col;
            // The margin around `squares` makes it safe to look past the edge.
            let is_across = self.uncovered.get(row, col + 1);
            let (down, right) = (usize::from(!is_across), usize::from(is_across));
            let has_room =
                self.uncovered.get(row + down, col + right) & self.uncovered.get(row + 2 * down, col + 2 * right);
            if !has_room || self.board.is_black(self.next) {
                return Some(self.next);
            }
            (0..3).for_each(|step| self.uncovered.put(row + step * down, col + step * right, false));
            on_piece(piece(self.next, if is_across { ACROSS } else { DOWN }));
        }
        self.next = Cell::new(row + 1, 0);
        None
    }

    /// The fast path of [`Self::lay_row`], which handles 64 cells at a time. It stops before the first word in which a
    /// forced piece does not fit, and leaves that word to the cell-by-cell loop.
    fn lay_words(&mut self, on_piece: &mut impl FnMut(Stroke)) {
        let row = self.next.row;
        let blacks = self.board.blacks(row);
        for index in self.next.col / 64..self.uncovered.line(row).len() {
            let next = self.uncovered.line(row).get(index + 1).copied().unwrap_or(0);
            let cells = u128::from(self.uncovered.word(row, index)) | u128::from(next) << 64;
            let across = cells as u64 & (cells >> 1) as u64 & !blacks;
            let covered = u128::from(across) * 0b111;
            let down = (cells & !covered) as u64;
            let room = !blacks & self.uncovered.word(row + 1, index) & self.uncovered.word(row + 2, index);
            if across & across << 2 != 0 || covered & !cells != 0 || down & !room != 0 {
                return;
            }
            for at in ones(across | down) {
                on_piece(piece(Cell::new(row, index * 64 + at), if across >> at & 1 == 1 { ACROSS } else { DOWN }));
            }
            self.uncovered.clear(row, index * 64..index * 64 + 64 + (covered >> 64).count_ones() as usize);
            (1..3).for_each(|below| *self.uncovered.word_mut(row + below, index) &= !down);
            self.next.col = index * 64;
        }
    }

    /// The cell that no piece can cover, when the scan has stopped at `first`.
    pub fn stranded(&self, first: Cell) -> Cell {
        let right = Cell::new(first.row, first.col + 1);
        if !self.board.is_black(first) && self.uncovered.get(right.row, right.col) { right } else { first }
    }
}
