//! The simpler puzzles that shrinking tries in place of a puzzle that a program gets wrong.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::board::{Cell, Color, Grid, Plan, Rect, Size, Stamp, Stroke, Work};
use crate::puzzles::constraints::{AllowedSizes, Limits};
use crate::puzzles::{Puzzle, Setup};

/// On a board with more cells than this, clearing a single cell is not worth a run of the program.
const MAX_CELLS_TO_CLEAR: usize = 400;

/// One way to make a puzzle simpler.
pub(crate) enum Simplification {
    /// Removes these rows and columns, and sets the block's size to `stamp`.
    Cut { rows: Range<usize>, cols: Range<usize>, stamp: Size },
    /// Replaces the drawn stamps.
    Stamps(Vec<Stamp>),
    /// Makes these cells white, or turns them into holes on a chessboard.
    Clear(Rect),
}

impl Puzzle {
    /// Whether the puzzle could be one of its judge's tests: its sizes are within the judge's limits, and it takes at
    /// least one stroke and is possible if the judge promises that.
    pub fn is_within_judge_limits(&self) -> bool {
        self.has_sizes_within_limits() && self.keeps_judges_promise()
    }

    fn keeps_judges_promise(&self) -> bool {
        !self.rules().spec().limits.guarantees_a_plan || self.last_ink(&mut Work::new()).is_some()
    }

    /// Lists the ways to simplify the puzzle, the largest reduction first. The list is cheap to make, however large the
    /// board.
    pub(crate) fn simplifications(&self) -> Vec<Simplification> {
        let Setup { rules, size, stamp, .. } = self.setup();
        let mut cuts = Vec::new();
        if rules.spec().board_sizes == AllowedSizes::Square {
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
        cuts.sort_by_key(|(rows, cols, _)| (size.rows - rows.len()) * (size.cols - cols.len()));
        let cuts = cuts.into_iter().map(|(rows, cols, stamp)| Simplification::Cut { rows, cols, stamp });
        let mut simplifications: Vec<_> =
            cuts.chain(self.simpler_stamps().into_iter().map(Simplification::Stamps)).collect();
        if size.area() <= MAX_CELLS_TO_CLEAR {
            // A board that can be tiled stays tileable only if it loses a whole piece.
            let pieces = self.can().cut_holes.then(|| self.kind().plan(Plan::Quick, &mut Work::new()).moves);
            let pieces = pieces.into_iter().flatten().map(Stroke::rect);
            simplifications.extend(pieces.chain(size.cells().map(Rect::from)).map(Simplification::Clear));
        }
        simplifications
    }

    /// Applies a simplification. Returns `None` if it changes nothing, or the result is outside the judge's limits.
    pub(crate) fn simplified(&self, simplification: Simplification) -> Option<Self> {
        match simplification {
            Simplification::Cut { rows, cols, stamp } => self.without_lines(rows, cols, stamp),
            Simplification::Stamps(stamps) => self.with_stamps(stamps),
            Simplification::Clear(cells) => self.with_cleared(cells),
        }
    }

    fn without_lines(&self, rows: Range<usize>, cols: Range<usize>, stamp: Size) -> Option<Self> {
        let skip = |at: usize, band: &Range<usize>| if at < band.start { at } else { at + band.len() };
        let source = |cell: Cell| Cell::new(skip(cell.row, &rows), skip(cell.col, &cols));
        let old = self.setup();
        let corner = source(Cell::default());
        let size = Size::new(old.size.rows - rows.len(), old.size.cols - cols.len());
        let black_corner = old.black_corner != ((corner.row + corner.col) % 2 == 1);
        let cut = self.reshaped(&Setup { size, stamp, black_corner, ..old }, source).ok();
        // Where the judge's largest color depends on the size, a smaller board needs smaller numbers.
        let Limits { colors: largest, .. } = self.rules().spec().limits;
        let colors_depend_on_size = largest(Size::square(1)) < largest(Size::square(2));
        cut.filter(Self::is_within_judge_limits).map(|cut| if colors_depend_on_size { cut.renumbered() } else { cut })
    }

    /// Lists simpler sets of drawn stamps. In each, one stamp is removed, or has lost its last row, its last column, or
    /// both.
    fn simpler_stamps(&self) -> Vec<Vec<Stamp>> {
        let own: Vec<_> = self.setup().own_stamps().cloned().collect();
        let mut lists = Vec::new();
        for (at, stamp) in own.iter().enumerate() {
            let Size { rows, cols } = stamp.size();
            let replaced_by = |new: &[Stamp]| [&own[..at], new, &own[at + 1..]].concat();
            let cropped = |size| Stamp::new(Grid::from_fn(size, |cell| stamp.cells()[cell]));
            let sizes = [Size::new(rows - 1, cols - 1), Size::new(rows - 1, cols), Size::new(rows, cols - 1)];
            lists.push(replaced_by(&[]));
            lists.extend(sizes.map(|size| replaced_by(&[cropped(size)])));
        }
        lists
    }

    /// The same picture with other stamps, or `None` if the rule set or its judge does not allow them.
    pub(super) fn with_stamps(&self, stamps: Vec<Stamp>) -> Option<Self> {
        let setup = Setup { stamps: stamps.into(), ..self.setup() };
        self.reshaped(&setup, |cell| cell).ok().filter(Self::is_within_judge_limits)
    }

    fn with_cleared(&self, cells: Rect) -> Option<Self> {
        let mut cleared = self.clone();
        let blank = (!self.can().cut_holes).then_some(Color::WHITE);
        for cell in cells.cells() {
            cleared.kind_mut().set(cell, blank);
        }
        (cleared != *self && cleared.keeps_judges_promise()).then_some(cleared)
    }

    /// The same puzzle with its colors numbered from 1, in the order in which they appear.
    pub(crate) fn renumbered(mut self) -> Self {
        let mut numbers = BTreeMap::new();
        for cell in self.size().cells() {
            let next = Color::nth(numbers.len());
            let color = self.color(cell).map(|color| *numbers.entry(color).or_insert(next));
            self.kind_mut().set(cell, color);
        }
        self
    }
}

/// The ranges of `0..len` to try removing: halves, then quarters, and so on down to single items. Where a width would
/// give very many ranges, only the first and the last are returned.
pub(crate) fn bands(len: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = std::iter::successors(Some(len / 2), |width| Some(width / 2)).take_while(|&width| width > 0);
    widths.flat_map(move |width| {
        let all = (0..len).step_by(width).map(move |start| start..len.min(start + width));
        all.filter(move |band| len / width <= 24 || band.start == 0 || band.end == len)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Flavor, Recipe, Rules};

    fn area(puzzle: &Puzzle) -> usize {
        puzzle.size().area()
    }

    #[test]
    fn simplifying_ends_at_the_smallest_board_and_stays_within_the_judges_limits() {
        for (rules, seed) in Rules::ALL.iter().copied().cycle().zip(0..30) {
            let mut puzzle = Recipe::test(rules, seed, 20, &mut Work::new()).remove(0);
            while let Some(simpler) =
                puzzle.simplifications().into_iter().rev().find_map(|simplification| puzzle.simplified(simplification))
            {
                assert!(simpler != puzzle && simpler.is_within_judge_limits(), "{simpler}");
                puzzle = simpler;
            }
            let size = Some(Size::square(puzzle.size().rows.max(puzzle.size().cols) - 1));
            let smaller = Recipe { size, flavor: Some(Flavor::Possible), ..Recipe::new(rules, seed) };
            let has_smaller = || smaller.make(&mut Work::new()).is_ok_and(|made| made.is_within_judge_limits());
            assert!(area(&puzzle) <= 4 || !has_smaller(), "{puzzle}");
        }
    }

    #[test]
    fn the_first_way_to_simplify_a_large_board_halves_it() {
        let recipe = Recipe { size: Some(Size::square(1000)), ..Recipe::new(Rules::BigBrush, 1) };
        let puzzle = recipe.make(&mut Work::new()).unwrap();
        assert_eq!(2 * area(&puzzle.simplified(puzzle.simplifications().remove(0)).unwrap()), area(&puzzle));
    }
}
