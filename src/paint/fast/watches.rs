//! The fast peel for any brush. It resembles the watched literals of a SAT solver.
//!
//! Each position has a *watch*, which scans the position's cells in order and waits at the first one that disagrees
//! with the stamp. When that cell becomes a wildcard, the watch wakes and continues from there. A cell that agrees
//! never stops agreeing, so a watch that reaches the end has found an open position. No watch ever moves back, so the
//! peel costs O(positions · stamp cells).
//!
//! A stamp with a chosen ink is blocked by any two cells that differ, so its positions have two watches. Each takes the
//! color under the other as the ink. Only wildcards lie behind the rear watch, and the other cells between the two have
//! the color under the rear watch. So when either watch reaches the end, at most one color is left.

use std::ops::Range;

use super::watch_lists::WatchLists;
use crate::board::{Bits, Cell, ColorIndex, Size, Stroke, Work};
use crate::paint::positions::{Position, Positions};
use crate::paint::{Brush, Picture};

/// A picture with some cells peeled off.
#[derive(Clone)]
pub struct WatchPeel<'a> {
    pub picture: &'a Picture,
    /// The cells that are not wildcards yet.
    present: Bits,
    /// How many of those cells differ from the paper.
    cells_to_peel: usize,
    positions: Positions,
    watches: WatchLists,
    /// 2 if any stamp takes a chosen ink, and otherwise 1. The printer needs only 1.
    watches_per_position: usize,
    /// The indices of the wildcards whose watches have not been woken yet.
    new_wildcards: Vec<u32>,
    /// The total number of times that watches have been woken.
    wakes: usize,
    /// The numbers of the open positions that [`Self::next_open`] has not returned yet.
    open: Vec<u32>,
    /// How many cells have been read since the last report to [`Work`].
    cells_read: usize,
}

impl WatchPeel<'_> {
    /// Peels until nothing more comes off, and passes each peel to `on_peel`.
    pub fn run(&mut self, work: &mut Work, mut on_peel: impl FnMut(Stroke)) {
        while let Some(position) = self.next_open() {
            if let Some(peel) = self.take(position) {
                on_peel(peel);
                self.report(work);
            }
        }
        self.report(work);
    }

    /// Peels an open position and returns its stroke, or `None` if the position holds only wildcards.
    pub fn take(&mut self, position: Position) -> Option<Stroke> {
        let picture = self.picture;
        let (mut color, mut next) = (None, 0);
        let imprint = picture.imprint(position);
        while let Some(index) = imprint.first_among(&self.present, next) {
            let (cell, _) = imprint.nth(index);
            self.make_wildcard(cell);
            (color, next) = (Some(picture.cells[cell]), index + 1);
        }
        color.map(|color| picture.brush.with_ink(position, color))
    }

    /// Removes a cell that is still present. Its watches are woken later, by [`Self::next_open`].
    #[inline]
    fn make_wildcard(&mut self, cell: Cell) {
        self.present.put(cell.row, cell.col, false);
        self.cells_to_peel -= usize::from(!self.picture.is_paper(cell));
        self.new_wildcards.push(self.picture.size().index(cell) as u32);
    }

    /// Returns an open position that has not been returned before. It may hold only wildcards.
    ///
    /// Watches are woken here instead of in [`Self::take`], so that a watch passes all new wildcards in a single
    /// advance.
    pub fn next_open(&mut self) -> Option<Stroke> {
        while let Some(cell) = self.new_wildcards.pop() {
            while let Some(watch) = self.watches.wake(cell as usize) {
                self.wakes += 1;
                self.advance(watch, self.positions.get(watch / self.watches_per_position));
            }
        }
        self.open.pop().map(|number| self.positions.get(number as usize))
    }

    /// Moves a watch to the next cell that disagrees with its ink. If there is none, its position is open.
    #[inline]
    fn advance(&mut self, watch: usize, position: Position) {
        let partner = watch ^ (self.watches_per_position - 1);
        let (Some(passed), Some(partner_passed)) = (self.watches.passed(watch), self.watches.passed(partner)) else {
            return;
        };
        let mut imprint = self.picture.imprint(position);
        if self.has_choice(position) {
            imprint.stroke.color = self.picture.cells[imprint.nth(partner_passed).0];
        }
        let mut next = passed;
        while let Some(index) = imprint.first_among(&self.present, next) {
            let (cell, ink) = imprint.nth(index);
            if self.picture.cells[cell] != ink {
                self.cells_read += 1 + index - passed;
                return self.watches.wait(watch, index, self.picture.size().index(cell));
            }
            next = index + 1;
        }
        self.cells_read += 2 * imprint.len() - passed;
        self.watches.finish(watch);
        self.open.push((watch / self.watches_per_position) as u32);
    }
}

/// Setup, ignoring cells, and queries.
impl<'a> WatchPeel<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        let (size, positions) = (picture.size(), picture.positions());
        let any_chosen_ink = |brush: &Brush| brush.shapes(size).into_iter().any(|shape| brush.has_chosen_ink(shape));
        let watches_per_position = 1 + usize::from(!picture.brush.has_free_size() && any_chosen_ink(&picture.brush));
        let mut peel = Self {
            picture,
            present: Bits::full(size.rows, size.cols),
            cells_to_peel: picture.cells_to_paint(),
            watches: WatchLists::new(size.area(), watches_per_position * positions.len()),
            positions: positions.clone(),
            watches_per_position,
            new_wildcards: Vec::new(),
            wakes: 0,
            open: Vec::new(),
            cells_read: size.area(),
        };
        positions.iter().enumerate().for_each(|(number, position)| {
            if peel.has_choice(position) {
                peel.watches.wait(watches_per_position * number + 1, 0, size.index(picture.imprint(position).nth(0).0));
            }
            peel.advance(watches_per_position * number, position);
        });
        peel
    }

    /// Whether the color at `position` is still to be chosen. The printer chooses its inks too, but each of its
    /// positions belongs to one color.
    fn has_choice(&self, position: Position) -> bool {
        self.watches_per_position == 2 && self.picture.brush.has_chosen_ink(position.shape)
    }

    /// Turns cells into wildcards whatever their colors, as if the picture did not care about them.
    pub fn ignore(&mut self, cells: impl Iterator<Item = Cell>) {
        let ignored: Vec<_> = cells.filter(|&cell| self.has(cell)).collect();
        ignored.iter().for_each(|&cell| self.make_wildcard(cell));
        // The bounding boxes of the ignored cells' colors may have shrunk, so replace those colors' positions.
        if self.picture.brush.has_free_size() {
            let colors =
                ColorIndex::of(&ignored.iter().map(|&cell| self.picture.cells[cell]).collect::<Vec<_>>(), usize::MAX);
            let outdated =
                self.positions.iter().enumerate().filter(|(_, position)| colors.number(position.color).is_some());
            outdated.for_each(|(watch, _)| self.watches.finish(watch));
            self.cells_read += 4 * self.picture.size().area();
            for position in self.picture.bounding_boxes(&colors, &|cell| self.has(cell)).into_iter().flatten() {
                self.positions.add(position, Size::square(1));
                self.watches.resize(self.positions.len());
                self.advance(self.positions.len() - 1, position);
            }
        }
    }

    /// Whether `cell` is not a wildcard yet.
    pub fn has(&self, cell: Cell) -> bool {
        self.present.get(cell.row, cell.col)
    }

    /// The first column among `cols` in which `row` has a cell that is not a wildcard.
    pub fn first_cell(&self, row: usize, cols: Range<usize>) -> Option<usize> {
        self.present.first(row, cols)
    }

    /// How many cells peeling `position` would free.
    pub fn gain(&mut self, position: Position) -> usize {
        let imprint = self.picture.imprint(position);
        self.cells_read += imprint.len();
        imprint.count_among(&self.present)
    }

    /// How many cells must still come off.
    pub fn cells_to_peel(&self) -> usize {
        self.cells_to_peel
    }

    pub fn wakes(&self) -> usize {
        self.wakes
    }

    /// Charges `work` for the cells read since the last report, and updates its progress.
    pub fn report(&mut self, work: &mut Work) {
        let area = self.picture.size().area();
        work.spend(4 * std::mem::take(&mut self.cells_read));
        work.progress(area - self.cells_to_peel, area);
    }

    /// Clones the peel, and charges `work` for the copy.
    pub fn fork(&self, work: &mut Work) -> Self {
        work.spend(300 + 2 * (self.picture.size().area() + self.watches_per_position * self.positions.len()));
        self.clone()
    }
}
