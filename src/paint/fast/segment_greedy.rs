//! The greedy peel for a block: it always takes the open position that frees the most cells, with ties in reading
//! order.
//!
//! An open position stays open and its gain only falls, so a gain stored in the heap is an upper bound. Only the top
//! entry is rescored, and it is the best if its score has not changed.
//!
//! Scoring one position would cost O(H), so a heap entry is a *run* of up to H open positions in one column. One
//! sliding sum scores the whole run, at O(1) for each of its segments (see `segments.rs`) that is not empty.

use super::indexed_bits::IndexedBits;
use super::ranking::{Rank, Ranking};
use super::segments::{OpenRun, Segments};
use crate::board::{Cell, Size, Stroke, Work};
use crate::paint::Block;

pub struct SegmentGreedy<'a, 'p> {
    block: Block<'p>,
    segments: &'a mut Segments<'p>,
    /// For each column, the positions that have not opened yet.
    closed: IndexedBits,
    /// For each column, the positions that have opened but are not in the heap yet.
    newly_open: IndexedBits,
    /// Each run has the rank that its best position had when last scored. The payload is the range of the run's top
    /// rows.
    heap: Ranking,
    /// Scratch space: the segments of a run that are not empty, each with its row and its count of cells.
    counts: Vec<(usize, usize)>,
}

impl<'a, 'p> SegmentGreedy<'a, 'p> {
    pub fn new(segments: &'a mut Segments<'p>) -> Self {
        let block = segments.block;
        let Size { rows, cols } = block.positions();
        let (closed, newly_open) = (IndexedBits::full(cols, rows), IndexedBits::new(cols, rows));
        Self { block, segments, closed, newly_open, heap: Ranking::new(rows), counts: Vec::new() }
    }

    /// Peels the open position that frees the most cells, if there is one.
    pub fn peel(&mut self, work: &mut Work) -> Option<Stroke> {
        self.admit_open_runs();
        loop {
            let run = self.heap.pop()?;
            let [top, end] = run.payload().map(|row| row as usize);
            let Some(rescored) = self.score(run.corner().col, top, end) else { continue };
            if rescored != run || end - top > 1 {
                self.heap.push(rescored);
            }
            if rescored == run {
                let peel = self.segments.peel(run.corner());
                self.segments.report(work);
                return Some(peel);
            }
        }
    }

    /// Adds the newly opened positions to the heap. They are reported in short, overlapping runs, so those are merged
    /// first and then split into runs of H.
    fn admit_open_runs(&mut self) {
        let all = 0..self.block.positions().rows;
        let height = self.block.stamp.rows;
        let mut cols = Vec::new();
        while let Some(OpenRun { col, tops }) = self.segments.next_open_run() {
            while let Some(tops) = self.closed.take_run(col, tops.clone()) {
                cols.extend(self.newly_open.first(col, all.clone()).is_none().then_some(col));
                self.newly_open.fill(col..col + 1, tops);
            }
        }
        for col in cols {
            while let Some(tops) = self.newly_open.take_run(col, all.clone()) {
                for top in tops.clone().step_by(height) {
                    if let Some(run) = self.score(col, top, tops.end.min(top + height)) {
                        self.heap.push(run);
                    }
                }
            }
        }
    }

    /// Returns the rank of the best position in column `col` whose top row is in `top..end`, or `None` if all those
    /// positions hold only wildcards.
    fn score(&mut self, col: usize, top: usize, end: usize) -> Option<Rank> {
        let (height, mut rows) = (self.block.stamp.rows, top..end - 1 + self.block.stamp.rows);
        let (mut gain, mut oldest, mut best) = (0, 0, None);
        self.counts.clear();
        // A position can beat the one above it only if its bottom segment is not empty, so only those positions and the
        // first one are scored.
        while let Some(row) = self.segments.first_segment(col, rows.clone()) {
            let (count, start) = (self.segments.count(row, col), (row + 1).saturating_sub(height).max(top));
            self.counts.push((row, count));
            gain += count;
            while self.counts[oldest].0 < start {
                gain -= self.counts[oldest].1;
                oldest += 1;
            }
            best = best.max(Some(Rank::new(gain, Cell::new(start, col), [top as u32, end as u32])));
            rows.start = row + 1;
        }
        best
    }
}
