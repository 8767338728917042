//! The peel, for a stamp of any size.
//!
//! The last stroke of any plan is still whole, so some window shows one color. Take it off: its cells become
//! wildcards, since anything could have been under it. Repeat with any window whose remaining cells agree. Wildcards
//! never block a window, so no choice is ever wrong, and the peels in reverse are a plan.
//!
//! Looking through a window costs H·W, so this never does. It solves the one-dimensional problem twice instead:
//!
//! 1. Along each row, a *segment* of W cells is mixed, then of one color, then empty, and never goes back.
//! 2. Down each column of segments, a window is H of them. It can come off when none is mixed and the rest agree.
//!
//! A segment changes twice, at a few bitset searches each time: O(cells · ⌈side of the stamp / 64⌉) in all.

use std::ops::Range;

use super::Picture;
use super::lines::Lines;
use crate::bits::{Bits, Set};
use crate::color::Color;
use crate::grid::{Cell, Rect};
use crate::solution::Move;
use crate::work::Work;

/// What one change to a segment costs, in units of [`Work`].
const SEGMENT_COST: usize = 30;

/// A picture with some cells peeled off.
#[derive(Clone)]
pub struct Peeler<'a> {
    pub picture: &'a Picture,
    /// Row by row, the cells that are still there.
    cells: Lines,
    /// Column by column, the segments of one color. A segment belongs to the column where it starts.
    segments: Lines,
    /// The mixed segments, by row and again by column, since both levels search them.
    mixed_in_row: Bits,
    mixed_in_column: Bits,
    /// Segments whose windows may have opened, and the words of that bitset that may hold some.
    suspects: Bits,
    suspect_words: Vec<(usize, usize)>,
    remaining: usize,
    /// Changes to segments that `Work` has not been told of.
    changes: usize,
}

/// Windows that can come off, one above the other.
pub struct Opening {
    pub col: usize,
    pub tops: Range<usize>,
}

impl<'a> Peeler<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        let (size, stamp, columns) = (picture.size(), picture.stamp, picture.windows().cols);
        let mut peeler = Self {
            picture,
            cells: Lines::empty(size.rows, size.cols, stamp.cols),
            segments: Lines::empty(columns, size.rows, stamp.rows),
            mixed_in_row: Bits::full(size.rows, columns),
            mixed_in_column: Bits::full(columns, size.rows),
            suspects: Bits::new(columns, size.rows),
            suspect_words: Vec::new(),
            remaining: size.area(),
            changes: size.area() / 8,
        };
        for row in 0..size.rows {
            let colors = picture.cells.row(row);
            peeler.cells.there.fill(row, 0..size.cols);
            peeler.cells.cuts.compare(row, colors, &colors[1..], |a, b| a != b);
            let mut start = 0;
            while start < columns {
                let end = peeler.cells.cuts.first(row, start..size.cols).map_or(size.cols, |cut| cut + 1);
                for col in start..(end + 1).saturating_sub(stamp.cols) {
                    peeler.unmix(row, col, colors[start]);
                }
                start = end;
            }
        }
        peeler
    }

    /// Peels until nothing more comes off, and hands each peel to `note`.
    pub fn run(&mut self, work: &mut Work, mut note: impl FnMut(Move)) {
        while let Some(Opening { col, tops }) = self.next_opening() {
            note(self.peel(Cell::new(tops.end - 1, col)));
            self.report(work);
        }
        self.report(work);
    }

    /// Some windows that can come off and are not empty.
    /// Between them, the openings since the start hold every such window.
    pub fn next_opening(&mut self) -> Option<Opening> {
        while let Some(&(col, index)) = self.suspect_words.last() {
            let word = self.suspects.word_mut(col, index);
            let row = index * 64 + word.trailing_zeros() as usize;
            *word &= *word - 1;
            if *word == 0 {
                self.suspect_words.pop();
            }
            if !self.segments.there.get(col, row) {
                continue;
            }
            let near = self.segments.near(row);
            let start = self.mixed_in_column.last(col, near.start..row).map_or(near.start, |mixed| mixed + 1);
            let end = self.mixed_in_column.first(col, row..near.end).unwrap_or(near.end);
            if end - start >= self.picture.stamp.rows {
                let tops = self.segments.plain_spans(col, row, start..end);
                if !tops.is_empty() {
                    return Some(Opening { col, tops });
                }
            }
        }
        None
    }

    /// Takes off a window that is open and not empty.
    pub fn peel(&mut self, corner: Cell) -> Move {
        let window = self.picture.window(corner);
        let (mut top, bottom) = (corner.row, window.row_range().end);
        let mut color = Color::WHITE;
        while let Some(row) = self.segments.there.first(corner.col, top..bottom) {
            color = self.lift(row, window.col_range()).unwrap_or(color);
            top = row + 1;
        }
        self.picture.stroke(corner, color)
    }

    /// Turns cells into wildcards whatever their colors, as if the picture did not care about them.
    pub fn forget(&mut self, rect: Rect) {
        for row in rect.row_range() {
            self.lift(row, rect.col_range());
        }
    }

    /// Removes cells from a row and updates the segments around them. Returns the color of the first, if any was there.
    fn lift(&mut self, row: usize, cols: Range<usize>) -> Option<Color> {
        let colors = self.picture.cells.row(row);
        let first = self.cells.there.first(row, cols.clone())?;
        let last = self.cells.there.last(row, cols)?;
        self.remaining -= self.cells.there.count(row, first..last + 1);
        self.cells.there.clear(row, first..last + 1);
        self.cells.cuts.clear(row, first..last + 1);
        let (left, right) = (self.cells.before(row, first), self.cells.after(row, last));
        if let Some(left) = left {
            self.cells.join(row, left, right, |right| colors[right] != colors[left]);
        }

        // The segments in the gap are empty now, and those that reach out of it may have lost their second color.
        let start = left.map_or(self.cells.near(first).start, |left| left + 1);
        let end = right.unwrap_or(self.cells.near(last).end);
        for col in start..(end + 1).saturating_sub(self.picture.stamp.cols) {
            self.empty(row, col);
        }
        for neighbor in [left, right].into_iter().flatten() {
            let mut plain = self.cells.plain_spans(row, neighbor, self.cells.near(neighbor));
            while let Some(col) = self.mixed_in_row.first(row, plain.clone()) {
                self.unmix(row, col, colors[neighbor]);
                plain.start = col + 1;
            }
        }
        Some(colors[first])
    }

    /// A mixed segment is down to one color.
    fn unmix(&mut self, row: usize, col: usize, color: Color) {
        self.settle(row, col, true);
        let (above, below) = (self.segments.before(col, row), self.segments.after(col, row));
        let differs = |other| color_of(self.picture, &self.cells, other, col) != color;
        self.segments.join(col, row, below, differs);
        if let Some(above) = above {
            self.segments.join(col, above, Some(row), |_| differs(above));
        }
        self.suspect(row, col);
    }

    /// A segment has lost its last cell.
    fn empty(&mut self, row: usize, col: usize) {
        self.settle(row, col, false);
        self.segments.cuts.put(col, row, false);
        let (above, below) = (self.segments.before(col, row), self.segments.after(col, row));
        if let Some(above) = above {
            let color = |row| color_of(self.picture, &self.cells, row, col);
            self.segments.join(col, above, below, |below| color(below) != color(above));
            self.suspect(above, col);
        }
        if let Some(below) = below {
            self.suspect(below, col);
        }
    }

    fn settle(&mut self, row: usize, col: usize, has_cells: bool) {
        self.mixed_in_row.put(row, col, false);
        self.mixed_in_column.put(col, row, false);
        self.segments.there.put(col, row, has_cells);
        self.changes += 1;
    }

    fn suspect(&mut self, row: usize, col: usize) {
        let word = self.suspects.word_mut(col, row / 64);
        if *word == 0 {
            self.suspect_words.push((col, row / 64));
        }
        *word |= 1 << (row % 64);
    }

    pub fn report(&mut self, work: &mut Work) {
        let area = self.picture.size().area();
        work.spend(std::mem::take(&mut self.changes) * SEGMENT_COST);
        work.progress(area - self.remaining, area);
    }

    /// A copy to experiment on.
    pub fn fork(&self, work: &mut Work) -> Self {
        work.spend(300 + 3 * self.cells.there.words().len());
        self.clone()
    }

    /// How many cells are still there.
    pub fn remaining(&self) -> usize {
        self.remaining
    }

    /// The cells that are still there, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let in_row = |row| self.cells.there.line(row).members().map(move |col| Cell::new(row, col));
        (0..self.picture.size().rows).flat_map(in_row)
    }

    /// How many cells of a row are still there.
    pub fn count(&self, row: usize, cols: Range<usize>) -> usize {
        self.cells.there.count(row, cols)
    }

    /// The first of `rows` in which the segment at `col` is of one color.
    pub fn first_segment(&self, col: usize, rows: Range<usize>) -> Option<usize> {
        self.segments.there.first(col, rows)
    }
}

/// The color of a segment that has just one.
#[inline]
fn color_of(picture: &Picture, cells: &Lines, row: usize, col: usize) -> Color {
    let col = cells.there.first(row, col..col + picture.stamp.cols).unwrap_or(col);
    picture.cells[Cell::new(row, col)]
}
