//! The peel that always takes the window that frees the most cells, ties in reading order.
//!
//! An open window stays open and its gain only falls, so a heap can hold stale gains and recheck the top. Its entries
//! are runs of up to H windows in a column, which one sliding sum scores at O(⌈W / 64⌉) a window.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Block;
use super::segments::{Opening, Segments};
use crate::board::{Bits, Cell, Stroke, Work};

/// Open windows in one column, ranked by the best of them as it was when last scored.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    gain: u32,
    best: Reverse<(u16, u16)>,
    top: u16,
    end: u16,
}

pub struct Greedy<'a, 'p> {
    block: Block<'p>,
    segments: &'a mut Segments<'p>,
    /// Column by column, the windows that have entered the heap.
    known: Bits,
    heap: BinaryHeap<Run>,
    /// Scratch space: the cells left in each segment of a run.
    counts: Vec<u32>,
}

impl<'a, 'p> Greedy<'a, 'p> {
    pub fn new(segments: &'a mut Segments<'p>) -> Self {
        let block = segments.block;
        let known = Bits::new(block.windows().cols, block.windows().rows);
        Self { block, segments, known, heap: BinaryHeap::new(), counts: Vec::new() }
    }

    /// Takes off the best window, if any is open.
    pub fn peel(&mut self, work: &mut Work) -> Option<Stroke> {
        self.admit_openings();
        loop {
            let run = self.heap.pop()?;
            let Reverse((row, col)) = run.best;
            let Some(now) = self.score(col.into(), run.top.into(), run.end.into()) else { continue };
            let is_best = (now.gain, now.best) == (run.gain, run.best);
            if !is_best || now.end - now.top > 1 {
                self.heap.push(now);
            }
            if is_best {
                let peel = self.segments.peel(Cell::new(row.into(), col.into()));
                self.segments.report(work);
                return Some(peel);
            }
        }
    }

    fn admit_openings(&mut self) {
        let mut run = (0, 0, 0);
        while let Some(Opening { col, mut tops }) = self.segments.next_opening() {
            if self.known.count(col, tops.clone()) == tops.len() {
                continue;
            }
            tops.start = tops.clone().find(|&top| !self.known.get(col, top)).unwrap_or(tops.start);
            self.known.fill(col, tops.clone());
            if (col, tops.start) == (run.0, run.2) && tops.end - run.1 <= self.block.stamp.rows {
                run.2 = tops.end;
            } else {
                self.admit(std::mem::replace(&mut run, (col, tops.start, tops.end)));
            }
        }
        self.admit(run);
    }

    fn admit(&mut self, (col, top, end): (usize, usize, usize)) {
        if let Some(run) = (top < end).then(|| self.score(col, top, end)).flatten() {
            self.heap.push(run);
        }
    }

    /// Scores the open windows with tops in `top..end`, unless all are empty by now.
    fn score(&mut self, col: usize, top: usize, end: usize) -> Option<Run> {
        let stamp = self.block.stamp;
        let bottom = end - 1 + stamp.rows;
        let mut segment = Some(self.segments.first_segment(col, top..bottom)?);
        self.counts.clear();
        self.counts.resize(bottom - top, 0);
        while let Some(row) = segment {
            self.counts[row - top] = self.segments.count(row, col..col + stamp.cols) as u32;
            segment = self.segments.first_segment(col, row + 1..bottom);
        }
        let mut gain: u32 = self.counts[..stamp.rows].iter().sum();
        let mut best = (gain, Reverse(top));
        for (row, (leaving, entering)) in (top + 1..).zip(self.counts.iter().zip(&self.counts[stamp.rows..])) {
            gain = gain - leaving + entering;
            best = best.max((gain, Reverse(row)));
        }
        Some(Run { gain: best.0, best: Reverse((best.1.0 as u16, col as u16)), top: top as u16, end: end as u16 })
    }
}
