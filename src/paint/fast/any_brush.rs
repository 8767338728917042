//! A peel that can be paused, copied and told to ignore cells. It uses `segments.rs` for a block that fits the board,
//! and `watches.rs` for every other brush.

use std::ops::Range;

use super::segment_greedy::SegmentGreedy;
use super::segments::Segments;
use super::watch_greedy;
use super::watches::WatchPeel;
use crate::board::{Cell, Rect, Replay, Stroke, Work};
use crate::paint::Picture;

#[derive(Clone)]
pub enum FastPeel<'a> {
    Watches(Box<WatchPeel<'a>>),
    Segments(&'a Picture, Box<Segments<'a>>),
}

impl<'a> FastPeel<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        match picture.block() {
            Some(block) => Self::Segments(picture, Segments::new(block).into()),
            None => Self::Watches(WatchPeel::new(picture).into()),
        }
    }

    /// Starts a peel in which the cells for which `counts` is false are wildcards.
    pub fn among(picture: &'a Picture, counts: &dyn Fn(Cell) -> bool) -> Self {
        let (mut peeler, size) = (Self::new(picture), picture.size());
        let mut ignored = size.cells().filter(|&cell| !counts(cell)).peekable();
        match &mut peeler {
            Self::Watches(peel) => peel.ignore(ignored),
            Self::Segments(_, segments) => {
                while let Some(first) = ignored.next() {
                    let mut run = Rect::from(first);
                    while ignored.next_if_eq(&Cell::new(run.row, run.col + run.cols)).is_some() {
                        run.cols += 1;
                    }
                    segments.ignore(run);
                }
            }
        }
        peeler
    }

    /// Starts a peel with the wildcards that `replay` has at its current step.
    pub fn after(picture: &'a Picture, replay: &Replay) -> Self {
        Self::among(picture, &|cell| !replay.is_wildcard(cell))
    }

    /// Starts a peel, and runs it until nothing more comes off. For a possible picture, no cell to peel is left.
    pub fn stuck(picture: &'a Picture, work: &mut Work) -> Self {
        let mut peeler = Self::new(picture);
        peeler.run(work, &mut drop);
        peeler
    }

    pub fn picture(&self) -> &'a Picture {
        match self {
            Self::Watches(peel) => peel.picture,
            Self::Segments(picture, _) => picture,
        }
    }

    /// Peels until nothing more comes off, and passes each peel to `on_peel`.
    pub fn run(&mut self, work: &mut Work, on_peel: &mut dyn FnMut(Stroke)) {
        match self {
            Self::Watches(peel) => peel.run(work, on_peel),
            Self::Segments(_, segments) => segments.run(work, on_peel),
        }
    }

    /// Like [`Self::run`], but takes the positions that free the most cells first.
    pub fn run_greedily(&mut self, work: &mut Work, on_peel: &mut dyn FnMut(Stroke)) {
        match self {
            Self::Watches(peel) => watch_greedy::run(peel, work, on_peel),
            Self::Segments(_, segments) => {
                let mut greedy = SegmentGreedy::new(segments);
                std::iter::from_fn(|| greedy.peel(work)).for_each(on_peel);
            }
        }
    }

    /// An open position that would free at least one cell, if there is one.
    pub fn open_position(self) -> Option<Stroke> {
        match self {
            Self::Watches(mut peel) => {
                let mut open = std::iter::from_fn(|| peel.next_open().map(|position| (position, peel.gain(position))));
                open.find(|&(_, gain)| gain > 0).map(|(position, _)| position)
            }
            Self::Segments(_, segments) => segments.open_position(),
        }
    }

    /// Turns cells into wildcards whatever their colors, as if the picture did not care about them.
    pub fn ignore(&mut self, rect: Rect) {
        match self {
            Self::Watches(peel) => peel.ignore(rect.cells()),
            Self::Segments(_, segments) => segments.ignore(rect),
        }
    }

    /// Clones the peel, and charges `work` for the copy.
    pub fn fork(&self, work: &mut Work) -> Self {
        match self {
            Self::Watches(peel) => Self::Watches(peel.fork(work).into()),
            Self::Segments(picture, segments) => Self::Segments(picture, segments.fork(work).into()),
        }
    }

    /// How many cells must still come off. Paper may stay, except with a block: if its picture is possible, a block can
    /// peel the leftover paper too, so every cell counts.
    pub fn cells_to_peel(&self) -> usize {
        match self {
            Self::Watches(peel) => peel.cells_to_peel(),
            Self::Segments(_, segments) => segments.remaining(),
        }
    }

    /// Whether `cell` is one of those that [`Self::cells_to_peel`] counts.
    pub fn must_peel(&self, cell: Cell) -> bool {
        match self {
            Self::Watches(peel) => peel.has(cell) && !peel.picture.is_paper(cell),
            Self::Segments(..) => self.has_any(cell.into()),
        }
    }

    /// Whether any cell of `rect` is not a wildcard.
    pub fn has_any(&self, rect: Rect) -> bool {
        rect.row_range().any(|row| self.first_cell(row, rect.col_range()).is_some())
    }

    /// The cells that are not wildcards, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        let (size, mut cells) = (self.picture().size(), Vec::new());
        for row in 0..size.rows {
            let mut start = 0;
            while let Some(col) = self.first_cell(row, start..size.cols) {
                cells.push(Cell::new(row, col));
                start = col + 1;
            }
        }
        cells
    }

    /// The first column among `cols` in which `row` has a cell that is not a wildcard.
    fn first_cell(&self, row: usize, cols: Range<usize>) -> Option<usize> {
        match self {
            Self::Watches(peel) => peel.first_cell(row, cols),
            Self::Segments(_, segments) => segments.first_cell(row, cols),
        }
    }
}
