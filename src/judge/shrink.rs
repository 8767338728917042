//! Smaller inputs to try in place of one that a program gets wrong.

use std::ops::Range;

use crate::board::{Cell, Color, Grid, Size, Stamp, Work, color};
use crate::puzzles::spec::{Limits, Sides};
use crate::puzzles::{Puzzle, Setup};

impl Puzzle {
    /// Whether the puzzle's judge could ask it, going by its sizes and by what that promises of its pictures.
    pub fn is_within_judge_limits(&self) -> bool {
        self.has_judges_sizes() && self.keeps_judges_promise()
    }

    fn keeps_judges_promise(&self) -> bool {
        !self.rules().spec().limits.is_painted || self.last_ink(&mut Work::new()).is_some()
    }

    /// Puzzles a little simpler than this one that its judge could still ask, the simplest first.
    ///
    /// Taking any of them again and again always comes to an end.
    pub fn simplifications(&self) -> Vec<Self> {
        let Setup { rules, size, stamp, .. } = self.setup();
        let mut cuts = Vec::new();
        if rules.spec().sides == Sides::Square {
            for band in bands(size.rows) {
                let mirrored = size.cols - band.end..size.cols - band.start;
                for side in [stamp.rows, stamp.rows.saturating_sub(band.len())] {
                    cuts.extend([band.clone(), mirrored.clone()].map(|cols| (band.clone(), cols, Size::square(side))));
                }
            }
        } else {
            cuts.extend(bands(size.rows).map(|rows| (rows, 0..0, stamp)));
            cuts.extend(bands(size.cols).map(|cols| (0..0, cols, stamp)));
        }
        let mut simpler: Vec<_> =
            cuts.into_iter().filter_map(|(rows, cols, stamp)| self.without(rows, cols, stamp)).collect();
        simpler.sort_by_key(|puzzle| puzzle.size().area());
        simpler.dedup();
        simpler.extend(self.simpler_stamps().into_iter().filter_map(|stamps| self.with_stamps(stamps)));
        simpler.extend(size.cells().filter_map(|cell| self.with_plain(cell)));
        simpler
    }

    fn without(&self, rows: Range<usize>, cols: Range<usize>, stamp: Size) -> Option<Self> {
        let skip = |at: usize, band: &Range<usize>| if at < band.start { at } else { at + band.len() };
        let source = |cell: Cell| Cell::new(skip(cell.row, &rows), skip(cell.col, &cols));
        let (old, corner) = (self.setup(), source(Cell::default()));
        let size = Size::new(old.size.rows - rows.len(), old.size.cols - cols.len());
        let black_corner = old.black_corner != ((corner.row + corner.col) % 2 == 1);
        self.reshaped(&Setup { size, stamp, black_corner, ..old }, source)
            .ok()
            .filter(Self::is_within_judge_limits)
            .map(Self::renumbered)
    }

    /// The drawn stamps without one of them, or with one that has lost its last row, its last column, or both.
    fn simpler_stamps(&self) -> Vec<Vec<Stamp>> {
        let (own, mut lists): (Vec<_>, _) = (self.setup().own_stamps().cloned().collect(), Vec::new());
        for (at, stamp) in own.iter().enumerate() {
            let (Size { rows, cols }, with) =
                (stamp.size(), |new: &[Stamp]| [&own[..at], new, &own[at + 1..]].concat());
            let cropped = |size| Stamp::new(Grid::from_fn(size, |cell| stamp.cells()[cell]));
            let sizes = [Size::new(rows - 1, cols - 1), Size::new(rows - 1, cols), Size::new(rows, cols - 1)];
            lists.push(with(&[]));
            lists.extend(sizes.map(|size| with(&[cropped(size)])));
        }
        lists
    }

    /// Unless the rules do not allow those.
    fn with_stamps(&self, stamps: Vec<Stamp>) -> Option<Self> {
        let setup = Setup { stamps: stamps.into(), ..self.setup() };
        self.reshaped(&setup, |cell| cell).ok().filter(Self::is_within_judge_limits)
    }

    /// With one more cell white, or cut out.
    fn with_plain(&self, cell: Cell) -> Option<Self> {
        let mut plainer = self.clone();
        plainer.kind_mut().set(cell, self.picture().map(|_| Color::WHITE));
        (plainer != *self && plainer.keeps_judges_promise()).then_some(plainer)
    }

    /// Where the judge's largest color depends on the size, a smaller board needs smaller numbers.
    fn renumbered(mut self) -> Self {
        let Limits { colors: largest, .. } = self.rules().spec().limits;
        let depends = largest(Size::square(1)) < largest(Size::square(2));
        if let Some(cells) = self.picture().filter(|_| depends).map(|picture| picture.cells.clone()) {
            let colors = color::distinct(cells.items(), usize::MAX);
            for cell in cells.size().cells() {
                self.kind_mut().set(cell, colors.iter().position(|&color| color == cells[cell]).map(Color::nth));
            }
        }
        self
    }
}

/// Halves, quarters and so on, down to single lines.
fn bands(len: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = std::iter::successors(Some(len / 2), |width| Some(width / 2)).take_while(|&width| width > 0);
    widths.flat_map(move |width| (0..len).step_by(width).map(move |start| start..len.min(start + width)))
}
