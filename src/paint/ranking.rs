//! A heap of places that stays in the cache however many there are.
//!
//! Each row of the board has a heap of its own, and one more ranks the tops of those. Ties go in reading order, so the
//! next best place is mostly in the same row.

use std::collections::BinaryHeap;

pub struct Ranking<T> {
    rows: Vec<BinaryHeap<T>>,
    /// It also holds entries that were the top of their row once.
    tops: BinaryHeap<T>,
    row_of: fn(&T) -> u16,
}

impl<T: Copy + Ord> Ranking<T> {
    pub fn new(rows: usize, row_of: fn(&T) -> u16) -> Self {
        Self { rows: (0..rows).map(|_| BinaryHeap::new()).collect(), tops: BinaryHeap::new(), row_of }
    }

    pub fn push(&mut self, entry: T) {
        let row = &mut self.rows[usize::from((self.row_of)(&entry))];
        if row.peek() < Some(&entry) {
            self.tops.push(entry);
        }
        row.push(entry);
    }

    pub fn pop(&mut self) -> Option<T> {
        loop {
            let best = self.tops.pop()?;
            let row = &mut self.rows[usize::from((self.row_of)(&best))];
            if row.peek() == Some(&best) {
                row.pop();
                row.peek().into_iter().for_each(|&next| self.tops.push(next));
                return Some(best);
            }
        }
    }
}
