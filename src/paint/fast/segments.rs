//! The peel for a block of any size, by segments of rows.
//!
//! Looking through a window costs H·W, so this never does. It solves the one-dimensional problem twice instead:
//!
//! 1. Along each row, a *segment* of W cells is mixed, then of one color, then empty, and never goes back.
//! 2. Down each column of segments, a window is H of them. It can come off when none is mixed and the rest agree.
//!
//! A segment changes twice, at a few searches of constant cost each time: O(cells) in all, for any stamp.

use std::ops::Range;

use super::color_lines::ColorLines;
use super::indexed_bits::IndexedBits;
use super::recheck_queue::RecheckQueue;
use crate::board::{Bits, Cell, Color, Rect, Size, Stroke, Work};
use crate::paint::Block;

/// What one change to a segment costs, in units of [`Work`].
const SEGMENT_COST: usize = 30;

/// A picture with some cells peeled off.
#[derive(Clone)]
pub struct Segments<'a> {
    pub block: Block<'a>,
    /// Row by row, the cells that are still there.
    cells: ColorLines,
    /// Column by column, the segments of one color. A segment belongs to the column where it starts.
    segments: ColorLines,
    /// The mixed segments, by row and again by column, since both levels search them.
    mixed_in_row: IndexedBits,
    mixed_in_column: IndexedBits,
    /// Segments that have changed since the cuts around them were set. Most change again before anybody asks.
    stale: IndexedBits,
    recheck_queue: RecheckQueue,
    remaining: usize,
    /// Changes to segments that `Work` has not been told of.
    changes: usize,
}

/// Windows that can come off, one above the other.
pub struct OpenRun {
    pub col: usize,
    pub tops: Range<usize>,
}

impl<'a> Segments<'a> {
    pub fn new(block: Block<'a>) -> Self {
        let (size, stamp, columns) = (block.size(), block.stamp, block.positions().cols);
        let mut peel = Self {
            block,
            cells: ColorLines::new(size.rows, size.cols, stamp.cols, IndexedBits::full),
            segments: ColorLines::new(columns, size.rows, stamp.rows, IndexedBits::new),
            mixed_in_row: IndexedBits::full(size.rows, columns),
            mixed_in_column: IndexedBits::full(columns, size.rows),
            stale: IndexedBits::new(columns, size.rows),
            recheck_queue: RecheckQueue::new(Size::new(size.rows, columns)),
            remaining: size.area(),
            changes: size.area() / 8,
        };
        let mut cuts = Bits::new(1, size.cols - 1);
        for row in 0..size.rows {
            let colors = block.cells.row(row);
            cuts.compare(0, colors, &colors[1..], |a, b| a != b);
            cuts.words()
                .iter()
                .enumerate()
                .for_each(|(index, &word)| peel.cells.cuts.change(row..row + 1, index, 0, word));
            let mut start = 0;
            while start < columns {
                let end = peel.cells.cuts.first(row, start..size.cols).map_or(size.cols, |cut| cut + 1);
                peel.mark_one_color(row, start..(end + 1).saturating_sub(stamp.cols));
                start = end;
            }
        }
        peel
    }

    /// Peels until nothing more comes off, and hands each peel to `note`.
    pub fn run(&mut self, work: &mut Work, mut on_peel: impl FnMut(Stroke)) {
        while let Some(OpenRun { col, tops }) = self.next_open_run() {
            // Any would do. The fuller end saves peels.
            let segments = |top: usize| self.segments.present.count(col, top..top + self.block.stamp.rows);
            let is_upper_fuller = tops.len() > 1 && segments(tops.start) > segments(tops.end - 1);
            let top = if is_upper_fuller { tops.start } else { tops.end - 1 };
            on_peel(self.peel(Cell::new(top, col)));
            self.report(work);
        }
        self.report(work);
    }

    /// Some windows that can come off and are not empty.
    /// Between them, the openings since the start hold every such window.
    pub fn next_open_run(&mut self) -> Option<OpenRun> {
        while let Some(segment @ Cell { row, col }) = self.recheck_queue.next() {
            let near = self.segments.near(row);
            let start = self.mixed_in_column.last(col, near.start..row).map_or(near.start, |mixed| mixed + 1);
            let end = self.mixed_in_column.first(col, row..near.end).unwrap_or(near.end);
            if end - start < self.block.stamp.rows {
                self.recheck_queue.dismiss(segment, end);
            } else if self.segments.present.get(col, row) {
                self.refresh_cuts(col, start..end);
                let tops = self.segments.one_color_spans(col, row, start..end);
                if !tops.is_empty() {
                    self.recheck_queue.dismiss(segment, row + 1);
                    return Some(OpenRun { col, tops });
                }
                // The segments down to the next cut are as hemmed in as this one.
                self.recheck_queue.dismiss(segment, self.segments.cuts.first(col, row..end).map_or(end, |cut| cut + 1));
            } else {
                // A window over an empty segment is empty too, or holds one of its neighbors.
                let (above, below) =
                    (self.segments.present.last(col, start..row), self.segments.present.first(col, row..end));
                self.recheck_queue.dismiss(segment, below.unwrap_or(end - self.block.stamp.rows + 1).max(row + 1));
                [above, below].into_iter().flatten().for_each(|row| self.recheck_queue.add(row, col..col + 1));
            }
        }
        None
    }

    /// Every window that can come off and is not empty.
    pub fn open_positions(mut self) -> impl Iterator<Item = Stroke> {
        let (block, positions) = (self.block, self.block.positions());
        let mut known = Bits::new(positions.rows, positions.cols);
        let runs = std::iter::from_fn(move || self.next_open_run());
        runs.flat_map(|OpenRun { col, tops }| tops.map(move |top| Cell::new(top, col))).filter_map(move |corner| {
            let is_new = !known.get(corner.row, corner.col);
            known.put(corner.row, corner.col, true);
            is_new.then(|| block.stroke(corner, Color::WHITE))
        })
    }

    /// Brings the cuts between the segments in `rows` up to date.
    fn refresh_cuts(&mut self, col: usize, mut rows: Range<usize>) {
        let color = |row| color_of(self.block, &self.cells, row, col);
        while let Some(Range { start: row, end }) = self.stale.take_run(col, rows.clone()) {
            let mut item = self.segments.before(col, row).map(|above| (above, color(above)));
            self.segments.cuts.clear(col, row..end);
            rows.start = row;
            while rows.start <= end {
                let next = self
                    .segments
                    .present
                    .first(col, rows.start..self.segments.near(end - 1).end)
                    .map(|next| (next, color(next)));
                if let Some((at, item_color)) = item {
                    let differs = |_| next.is_some_and(|(_, next_color)| next_color != item_color);
                    self.segments.update_cut(col, at, next.map(|(row, _)| row), differs);
                }
                (item, rows.start) = (next, next.map_or(usize::MAX, |(row, _)| row + 1));
            }
            rows.start = end;
        }
    }

    /// Takes off a window that is open and not empty.
    pub fn peel(&mut self, corner: Cell) -> Stroke {
        let rect = self.block.rect_at(corner);
        let (mut top, bottom) = (corner.row, rect.row_range().end);
        let mut color = Color::WHITE;
        while let Some(row) = self.segments.present.first(corner.col, top..bottom) {
            color = self.remove_cells(row, rect.col_range()).unwrap_or(color);
            top = row + 1;
        }
        self.block.stroke(corner, color)
    }

    /// Turns cells into wildcards whatever their colors, as if the picture did not care about them.
    pub fn ignore(&mut self, rect: Rect) {
        for row in rect.row_range() {
            self.remove_cells(row, rect.col_range());
        }
    }

    /// Removes cells from a row and updates the segments around them. Returns the color of the first, if any was there.
    fn remove_cells(&mut self, row: usize, cols: Range<usize>) -> Option<Color> {
        let colors = self.block.cells.row(row);
        let first = self.cells.present.first(row, cols.clone())?;
        let last = self.cells.present.last(row, cols)?;
        self.remaining -= self.cells.present.clear(row, first..last + 1);
        self.cells.cuts.clear(row, first..last + 1);
        let (left, right) = (self.cells.before(row, first), self.cells.after(row, last));
        if let Some(left) = left {
            self.cells.update_cut(row, left, right, |right| colors[right] != colors[left]);
        }

        // The segments in the gap are empty now, and those that reach out of it may have lost their second color.
        let start = left.map_or(self.cells.near(first).start, |left| left + 1);
        let end = right.unwrap_or(self.cells.near(last).end);
        let emptied = start..(end + 1).saturating_sub(self.block.stamp.cols);
        self.mixed_in_row.clear(row, emptied.clone());
        self.record_change(row, emptied, false);
        for neighbor in [left, right].into_iter().flatten() {
            self.mark_one_color(row, self.cells.one_color_spans(row, neighbor, self.cells.near(neighbor)));
        }
        Some(colors[first])
    }

    /// Some segments are down to one color, though a part of them may have been so already.
    fn mark_one_color(&mut self, row: usize, mut cols: Range<usize>) {
        while let Some(run) = self.mixed_in_row.take_run(row, cols.clone()) {
            cols.start = run.end;
            self.record_change(row, run, true);
        }
    }

    /// Some segments have lost their second color, or else their last cell.
    fn record_change(&mut self, row: usize, cols: Range<usize>, has_cells: bool) {
        if cols.is_empty() {
            return;
        }
        self.changes += cols.len();
        self.mixed_in_column.put(cols.clone(), row, false);
        self.segments.present.put(cols.clone(), row, has_cells);
        self.stale.put(cols.clone(), row, true);
        self.recheck_queue.add(row, cols);
    }

    pub fn report(&mut self, work: &mut Work) {
        let area = self.block.size().area();
        work.spend(std::mem::take(&mut self.changes) * SEGMENT_COST);
        work.progress(area - self.remaining, area);
    }

    /// A copy to experiment on.
    pub fn fork(&self, work: &mut Work) -> Self {
        let size = self.block.size();
        // Some bits are kept by row and some by column, and every line takes a word at least.
        let words = (size.rows * (size.cols / 64 + 1)).max(self.block.positions().cols * (size.rows / 64 + 1));
        work.spend(300 + 3 * words);
        self.clone()
    }

    /// How many cells are still there.
    pub fn remaining(&self) -> usize {
        self.remaining
    }

    /// The first cell in some `cols` of a row that is still there.
    pub fn first_cell(&self, row: usize, cols: Range<usize>) -> Option<usize> {
        self.cells.present.first(row, cols)
    }

    /// How many cells a segment still has, if only peels have taken any. Those are too wide to leave a hole in it.
    pub fn count(&self, row: usize, col: usize) -> usize {
        let (present, cols) = (&self.cells.present, col..col + self.block.stamp.cols);
        present.first(row, cols.clone()).zip(present.last(row, cols)).map_or(0, |(first, last)| last + 1 - first)
    }

    /// The first of `rows` in which the segment at `col` is of one color.
    pub fn first_segment(&self, col: usize, rows: Range<usize>) -> Option<usize> {
        self.segments.present.first(col, rows)
    }
}

/// The color of a segment that has just one.
#[inline]
fn color_of(block: Block, cells: &ColorLines, row: usize, col: usize) -> Color {
    let col = cells.present.first(row, col..col + block.stamp.cols).unwrap_or(col);
    block.cells[Cell::new(row, col)]
}
