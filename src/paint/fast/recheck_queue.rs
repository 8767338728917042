//! The segments over which a position may have opened, in an order that keeps plans short.
//!
//! In a first-in or last-in order, the peel would cross an area of one color a column at a time, with a stroke for each
//! column. This queue prefers the columns whose index is divisible by a higher power of two. Those lie far apart, so
//! each peel frees many columns. Any order gives the same verdict, and each operation is O(1) for each segment.

use std::ops::Range;

use crate::board::{Cell, Grid, Size};

/// A column's priority is the number of trailing zeros of its index, up to `PRIORITIES - 1`.
const PRIORITIES: usize = 6;

#[derive(Clone)]
pub struct RecheckQueue {
    /// A bit for each queued segment. A word holds 64 rows of one column.
    bits: Grid<u64>,
    /// For each priority, a stack of the non-zero words of `bits`, each as its column and its row divided by 64.
    words: [Vec<(u16, u16)>; PRIORITIES],
    /// A bit for each of those stacks that is not empty.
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

    /// The segment to recheck next. It stays in the queue until it is dismissed.
    #[inline]
    pub fn next(&self) -> Option<Cell> {
        let &(col, index) = self.words[self.non_empty.checked_ilog2()? as usize].last()?;
        let bit = self.bits[Cell::new(index.into(), col.into())].trailing_zeros();
        Some(Cell::new(usize::from(index) * 64 + bit as usize, col.into()))
    }

    /// Removes `next`, which must come from [`Self::next`], and the other segments of its word that lie above row
    /// `end`.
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
