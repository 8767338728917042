//! A priority queue of open positions that stays in the CPU cache however many there are.
//!
//! Each row of the board has a heap of its own, and one more heap ranks the tops of the rows. Ties go in reading order,
//! so the next best position is usually in the same row, whose small heap is already cached.

use std::collections::BinaryHeap;

use crate::board::Cell;

/// A gain, a corner and a payload of two numbers for the caller's use, packed into one integer. The greatest rank has
/// the highest gain and, among equal gains, the first corner in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u128);

impl Rank {
    pub fn new(gain: usize, corner: Cell, [a, b]: [u32; 2]) -> Self {
        let words = [gain as u32, !(corner.row << 16 | corner.col) as u32, a, b];
        Self(words.into_iter().fold(0, |rank, word| rank << 32 | u128::from(word)))
    }

    pub fn gain(self) -> usize {
        (self.0 >> 96) as usize
    }

    pub fn corner(self) -> Cell {
        Cell::new(usize::from(!(self.0 >> 80) as u16), usize::from(!(self.0 >> 64) as u16))
    }

    pub fn payload(self) -> [u32; 2] {
        [(self.0 >> 32) as u32, self.0 as u32]
    }
}

pub struct Ranking {
    rows: Vec<BinaryHeap<Rank>>,
    /// The top of each row's heap. It also holds outdated tops, which [`Self::pop`] skips.
    tops: BinaryHeap<Rank>,
    len: usize,
}

impl Ranking {
    pub fn new(rows: usize) -> Self {
        Self { rows: (0..rows).map(|_| BinaryHeap::new()).collect(), tops: BinaryHeap::new(), len: 0 }
    }

    pub fn push(&mut self, rank: Rank) {
        let row = &mut self.rows[rank.corner().row];
        if row.peek() < Some(&rank) {
            self.tops.push(rank);
        }
        row.push(rank);
        self.len += 1;
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn pop(&mut self) -> Option<Rank> {
        loop {
            let best = self.tops.pop()?;
            let row = &mut self.rows[best.corner().row];
            if row.peek() == Some(&best) {
                row.pop();
                self.len -= 1;
                if let Some(&next) = row.peek() {
                    self.tops.push(next);
                }
                return Some(best);
            }
        }
    }
}
