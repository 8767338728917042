//! The peel for a block of any size, in O(cells).
//!
//! Testing a position cell by cell would cost H·W. This solves a one-dimensional problem (`color_lines.rs`) twice
//! instead:
//!
//! 1. A *segment* is W adjacent cells of a row. Leaving wildcards aside, it is *mixed* (of several colors), of one
//!    color, or *empty*. As cells come off, it only moves forward through these three states.
//! 2. A position is H segments, one above the other. It is open when none of them is mixed and those that are not empty
//!    have the same color.
//!
//! A position can only open when one of its segments changes state, so each change queues that segment for a recheck.
//! There are no more segments than cells, each changes at most twice, and a change costs a few O(1) searches.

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
    /// For each row, the cells that are not wildcards.
    cells: ColorLines,
    /// For each column, the segments that have exactly one color. A segment belongs to the column of its leftmost cell.
    segments: ColorLines,
    /// The mixed segments, indexed both by row and by column, since they are searched in both directions.
    mixed_in_row: IndexedBits,
    mixed_in_column: IndexedBits,
    /// Segments that have changed since the cuts around them were set. Cuts are updated lazily, since most segments
    /// change again before their cuts are needed.
    stale: IndexedBits,
    recheck_queue: RecheckQueue,
    remaining: usize,
    /// How many segment changes there have been since the last report to [`Work`].
    changes: usize,
}

/// Open positions, one above the other: their left column and the range of their top rows.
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

    /// Peels until nothing more comes off, and passes each peel to `on_peel`.
    pub fn run(&mut self, work: &mut Work, mut on_peel: impl FnMut(Stroke)) {
        while let Some(OpenRun { col, tops }) = self.next_open_run() {
            // Any position of the run is a legal peel. Taking the end that has more non-empty segments shortens the
            // plan.
            let segments = |top: usize| self.segments.present.count(col, top..top + self.block.stamp.rows);
            let is_upper_fuller = tops.len() > 1 && segments(tops.start) > segments(tops.end - 1);
            let top = if is_upper_fuller { tops.start } else { tops.end - 1 };
            on_peel(self.peel(Cell::new(top, col)));
            self.report(work);
        }
        self.report(work);
    }

    /// Returns a run of open positions that are not empty, or `None` once no segment is left to recheck. Runs may
    /// overlap. Every open position that is not empty is in one of the runs returned up to that point.
    pub fn next_open_run(&mut self) -> Option<OpenRun> {
        while let Some(segment @ Cell { row, col }) = self.recheck_queue.next() {
            // An open position over this segment lies within `start..end`, between the nearest mixed segments.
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
                // The segments down to the next cut lie between the same two cuts, so no position over them is open
                // either.
                self.recheck_queue.dismiss(segment, self.segments.cuts.first(col, row..end).map_or(end, |cut| cut + 1));
            } else {
                // A position over an empty segment is either all empty, or holds the nearest non-empty segment above or
                // below. So recheck those two segments instead.
                let (above, below) =
                    (self.segments.present.last(col, start..row), self.segments.present.first(col, row..end));
                self.recheck_queue.dismiss(segment, below.unwrap_or(end - self.block.stamp.rows + 1).max(row + 1));
                [above, below].into_iter().flatten().for_each(|row| self.recheck_queue.add(row, col..col + 1));
            }
        }
        None
    }

    /// An open position that is not empty, if there is one. The stroke's color is a placeholder.
    pub fn open_position(mut self) -> Option<Stroke> {
        let runs = std::iter::from_fn(|| self.next_open_run());
        let corner = runs.flat_map(|OpenRun { col, tops }| tops.map(move |top| Cell::new(top, col))).next()?;
        Some(self.block.stroke(corner, Color::WHITE))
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

    /// Peels the position at `corner`, which must be open and not empty.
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

    /// Turns some cells of a row into wildcards, and updates the segments that overlap them. Returns the color of the
    /// first cell removed, if there was one.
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

        // The segments between `left` and `right` are empty. Those that hold `left` or `right` may be down to one
        // color.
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

    /// Records that the segments at `cols` of `row` have one color. Those already known to have one are skipped.
    fn mark_one_color(&mut self, row: usize, mut cols: Range<usize>) {
        while let Some(run) = self.mixed_in_row.take_run(row, cols.clone()) {
            cols.start = run.end;
            self.record_change(row, run, true);
        }
    }

    /// Records that the segments at `cols` of `row` have changed, to one color if `has_cells` and otherwise to empty,
    /// and queues them for a recheck.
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

    /// Charges `work` for the changes since the last report, and updates its progress.
    pub fn report(&mut self, work: &mut Work) {
        let area = self.block.size().area();
        work.spend(std::mem::take(&mut self.changes) * SEGMENT_COST);
        work.progress(area - self.remaining, area);
    }

    /// Clones the peel, and charges `work` for the copy.
    pub fn fork(&self, work: &mut Work) -> Self {
        let size = self.block.size();
        // Some bits are kept by row and some by column, and every line takes a word at least.
        let words = (size.rows * (size.cols / 64 + 1)).max(self.block.positions().cols * (size.rows / 64 + 1));
        work.spend(300 + 3 * words);
        self.clone()
    }

    /// How many cells are not wildcards.
    pub fn remaining(&self) -> usize {
        self.remaining
    }

    /// The first column among `cols` in which `row` has a cell that is not a wildcard.
    pub fn first_cell(&self, row: usize, cols: Range<usize>) -> Option<usize> {
        self.cells.present.first(row, cols)
    }

    /// How many cells of a segment are not wildcards. A peel is as wide as a segment and cannot leave a hole in it, so
    /// those cells are contiguous. That does not hold after [`Self::ignore`].
    pub fn count(&self, row: usize, col: usize) -> usize {
        let (present, cols) = (&self.cells.present, col..col + self.block.stamp.cols);
        present.first(row, cols.clone()).zip(present.last(row, cols)).map_or(0, |(first, last)| last + 1 - first)
    }

    /// The first of `rows` in which the segment at `col` is of one color.
    pub fn first_segment(&self, col: usize, rows: Range<usize>) -> Option<usize> {
        self.segments.present.first(col, rows)
    }
}

/// The color of a segment that has exactly one color.
#[inline]
fn color_of(block: Block, cells: &ColorLines, row: usize, col: usize) -> Color {
    let col = cells.present.first(row, col..col + block.stamp.cols).unwrap_or(col);
    block.cells[Cell::new(row, col)]
}
