//! The segments whose windows may have opened, in an order that keeps plans short.
//!
//! Taken in any plain order, open windows come off one column at a time. Columns with round numbers go first here, so
//! that the peel crosses a plain patch in a few long strides.

use std::ops::Range;

use crate::board::{Cell, Grid, Size};

const PRIORITIES: usize = 6;

#[derive(Clone)]
pub struct RecheckQueue {
    /// Each word has 64 rows of a column.
    bits: Grid<u64>,
    /// The words of `bits` that hold some, by how often 2 divides their column.
    words: [Vec<(u16, u16)>; PRIORITIES],
    /// A bit for each of those lists that is not empty.
    non_empty: u32,
}

impl RecheckQueue {
    pub fn new(size: Size) -> Self {
        Self {
            bits: Grid::filled(Size::new(size.rows.div_ceil(64), size.cols), 0),
            words: Default::default(),
            non_empty: 0,
        }
    }

    #[inline]
    pub fn add(&mut self, row: usize, cols: Range<usize>) {
        for (word, col) in self.bits.row_mut(row / 64)[cols.clone()].iter_mut().zip(cols) {
            if *word == 0 {
                let priority = (col | 1 << (PRIORITIES - 1)).trailing_zeros() as usize;
                self.words[priority].push((col as u16, (row / 64) as u16));
                self.non_empty |= 1 << priority;
            }
            *word |= 1 << (row % 64);
        }
    }

    /// The one to examine next, which stays until it is dismissed.
    #[inline]
    pub fn next(&self) -> Option<Cell> {
        let &(col, index) = self.words[self.non_empty.checked_ilog2()? as usize].last()?;
        let bit = self.bits[Cell::new(index.into(), col.into())].trailing_zeros();
        Some(Cell::new(usize::from(index) * 64 + bit as usize, col.into()))
    }

    /// Dismisses the next one, and those below it in its word that lie above row `end`.
    #[inline]
    pub fn dismiss(&mut self, next: Cell, end: usize) {
        let word = &mut self.bits[Cell::new(next.row / 64, next.col)];
        *word &= u64::MAX.unbounded_shl((end - next.row / 64 * 64) as u32);
        if *word == 0 {
            let priority = self.non_empty.ilog2() as usize;
            self.words[priority].pop();
            self.non_empty &= !(u32::from(self.words[priority].is_empty()) << priority);
        }
    }
}
