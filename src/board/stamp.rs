//! Stamps that are drawn cell by cell, and what a stroke leaves on the board.

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Bits, Cell, Color, Grid, Message, Rect, Shape, Size, Stroke, message};

/// What a stamp puts on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    /// The color that is chosen for each stroke.
    Chosen,
    Fixed(Color),
}

impl Ink {
    /// The ink with this number: 0 is the chosen ink, and any other number is a fixed color.
    pub fn numbered(number: u32) -> Self {
        Color::new(number).map_or(Self::Chosen, Self::Fixed)
    }

    pub fn number(self) -> u32 {
        if let Self::Fixed(color) = self { color.get() } else { 0 }
    }

    /// The color that this ink paints in a stroke whose color is `chosen`.
    pub fn or(self, chosen: Color) -> Color {
        if let Self::Fixed(color) = self { color } else { chosen }
    }
}

/// A box of cells, each inked or left untouched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    cells: Grid<Option<Ink>>,
    /// The inked cells, in reading order.
    inked: Vec<(Cell, Ink)>,
    /// A mask for each entry of `inked`. Bit `i` is set if the cell `i` columns to its right is inked.
    masks: Vec<u64>,
}

impl Stamp {
    pub fn new(cells: Grid<Option<Ink>>) -> Self {
        let inked: Vec<_> = cells.size().cells().filter_map(|cell| Some((cell, cells[cell]?))).collect();
        let mut masks = vec![1_u64; inked.len()];
        for index in (1..inked.len()).rev() {
            let (left, right) = (inked[index - 1].0, inked[index].0);
            if left.row == right.row {
                masks[index - 1] |= masks[index].unbounded_shl((right.col - left.col) as u32);
            }
        }
        Self { cells, inked, masks }
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn cells(&self) -> &Grid<Option<Ink>> {
        &self.cells
    }

    pub fn inked(&self) -> &[(Cell, Ink)] {
        &self.inked
    }

    /// The inked cells that lie in `rect`, in reading order. Cells outside `rect` are skipped by binary search.
    pub fn inked_in(&self, rect: Rect) -> impl Iterator<Item = Cell> {
        let mut rest = if rect.size().area() > 0 { &self.inked[..] } else { &[] };
        std::iter::from_fn(move || {
            loop {
                let &(cell, _) = rest.first().filter(|(cell, _)| cell.row < rect.row_range().end)?;
                if rect.contains(cell) {
                    rest = &rest[1..];
                    return Some(cell);
                }
                let row = cell.row + usize::from(cell.col >= rect.col);
                let next = Cell::new(row.max(rect.row), rect.col);
                rest = &rest[rest.partition_point(|&(cell, _)| cell < next)..];
            }
        })
    }

    /// Whether the rows have so few inked cells that testing them one by one is faster than using the masks.
    fn has_sparse_rows(&self) -> bool {
        self.inked.len() < 6 * self.size().rows
    }

    /// The color of the stamp's first inked cell, or `None` if the stamp takes a chosen ink.
    pub fn fixed(&self) -> Option<Color> {
        if let Some(&(_, Ink::Fixed(color))) = self.inked.first() { Some(color) } else { None }
    }

    /// The stamp, rotated a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        let Size { rows, cols } = self.size();
        Self::new(Grid::from_fn(Size::new(cols, rows), |cell| self.cells[Cell::new(rows - 1 - cell.col, cell.row)]))
    }
}

/// A puzzle's drawn stamps. If the list is empty, every stroke inks its whole box.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "PlainStamps", try_from = "PlainStamps")]
pub(crate) struct Stamps(Arc<[Stamp]>);

impl Stamps {
    /// A stroke of stamp `number`, in the `chosen` color unless its inks are fixed.
    pub fn stroke(&self, number: usize, corner: Cell, chosen: Color) -> Stroke {
        Stroke::new(corner, Shape::new(number, self[number].size()), self[number].fixed().unwrap_or(chosen))
    }

    #[inline]
    pub fn imprint(&self, stroke: Stroke) -> Imprint<'_> {
        Imprint { stroke, stamp: self.get(stroke.shape.stamp()) }
    }
}

impl Deref for Stamps {
    type Target = [Stamp];

    fn deref(&self) -> &[Stamp] {
        &self.0
    }
}

impl From<Vec<Stamp>> for Stamps {
    fn from(stamps: Vec<Stamp>) -> Self {
        Self(stamps.into())
    }
}

/// Stamps as JavaScript sees them: rows of cells, with `None` for an untouched cell and 0 for the chosen ink.
type PlainStamps = Vec<Vec<Vec<Option<u32>>>>;

impl From<Stamps> for PlainStamps {
    fn from(stamps: Stamps) -> Self {
        let row = |cells: &[Option<Ink>]| cells.iter().map(|cell| cell.map(Ink::number)).collect();
        stamps.iter().map(|stamp| (0..stamp.size().rows).map(|at| row(stamp.cells.row(at))).collect()).collect()
    }
}

impl TryFrom<PlainStamps> for Stamps {
    type Error = Message;

    fn try_from(stamps: PlainStamps) -> Result<Self, Message> {
        let stamp = |(rows, number): (&Vec<Vec<Option<u32>>>, usize)| {
            let size = Size::new(rows.len(), rows.first().map_or(0, Vec::len));
            if let Some(row) = rows.iter().position(|row| row.len() != size.cols) {
                return Err(message!(
                    "brush.ragged",
                    number,
                    row = row + 1,
                    found = rows[row].len(),
                    expected = size.cols
                ));
            }
            Ok(Stamp::new(Grid::from_fn(size, |cell| rows[cell.row][cell.col].map(Ink::numbered))))
        };
        stamps.iter().zip(1..).map(stamp).collect::<Result<Vec<_>, _>>().map(Self::from)
    }
}

/// The cells that a stroke inks, in reading order, each with its color.
#[derive(Clone, Copy)]
pub(crate) struct Imprint<'a> {
    pub stroke: Stroke,
    /// `None` for a stroke that inks its whole box.
    pub stamp: Option<&'a Stamp>,
}

impl Imprint<'_> {
    #[inline]
    pub fn len(self) -> usize {
        self.stamp.map_or(self.stroke.size().area(), |stamp| stamp.inked.len())
    }

    #[inline]
    pub fn nth(self, index: usize) -> (Cell, Color) {
        self.on_board(
            self.stamp.map_or_else(|| (self.stroke.size().cell(index), Ink::Chosen), |stamp| stamp.inked[index]),
        )
    }

    #[inline]
    pub fn inks(self) -> impl Iterator<Item = (Cell, Color)> {
        let (mut drawn, mut solid) = (self.stamp.map(|stamp| stamp.inked.iter()), self.stroke.size().cells());
        std::iter::from_fn(move || {
            let inked = if let Some(drawn) = &mut drawn { *drawn.next()? } else { (solid.next()?, Ink::Chosen) };
            Some(self.on_board(inked))
        })
    }

    /// The index of the first inked cell, at index `from` or later, that is set in `cells`. It tests up to 64 cells of
    /// a row at a time.
    #[inline]
    pub fn first_among(self, cells: &Bits, from: usize) -> Option<usize> {
        if let Some(stamp) = self.stamp.filter(|stamp| stamp.has_sparse_rows()) {
            let corner = self.stroke.corner();
            let is_among = |&(at, _): &(Cell, Ink)| cells.get(corner.row + at.row, corner.col + at.col);
            return stamp.inked[from..].iter().position(is_among).map(|passed| from + passed);
        }
        let mut index = from;
        while index < self.len() {
            let (first, _) = self.nth(index);
            if cells.get(first.row, first.col) {
                return Some(index);
            }
            let mask = self.mask(index, first);
            let hits = mask & cells.word_from(first.row, first.col);
            if hits != 0 {
                return Some(index + (mask & !(u64::MAX << hits.trailing_zeros())).count_ones() as usize);
            }
            index += mask.count_ones() as usize;
        }
        None
    }

    /// How many of the inked cells are set in `cells`.
    pub fn count_among(self, cells: &Bits) -> usize {
        if self.stamp.is_some_and(Stamp::has_sparse_rows) {
            return self.cells().filter(|cell| cells.get(cell.row, cell.col)).count();
        }
        let (mut index, mut count) = (0, 0);
        while index < self.len() {
            let (first, _) = self.nth(index);
            let mask = self.mask(index, first);
            count += (mask & cells.word_from(first.row, first.col)).count_ones() as usize;
            index += mask.count_ones() as usize;
        }
        count
    }

    /// A mask in which bit `i` is set if the cell `i` columns to the right of `first` is inked. `first` must be the
    /// inked cell at `index`.
    #[inline]
    fn mask(self, index: usize, first: Cell) -> u64 {
        match self.stamp {
            Some(stamp) => stamp.masks[index],
            None => !u64::MAX.unbounded_shl((self.stroke.rect().col_range().end - first.col) as u32),
        }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.inks().map(|(cell, _)| cell)
    }

    /// The color that the stroke puts on `cell`, or `None` if it does not ink that cell.
    #[inline]
    pub fn ink(self, cell: Cell) -> Option<Color> {
        let Rect { row, col, .. } = Some(self.stroke.rect()).filter(|rect| rect.contains(cell))?;
        let ink = self.stamp.map_or(Some(Ink::Chosen), |stamp| stamp.cells[Cell::new(cell.row - row, cell.col - col)]);
        Some(ink?.or(self.stroke.color))
    }

    /// The stroke's color, or `None` if it paints several colors.
    pub fn only_color(self) -> Option<Color> {
        Some(self.stroke.color).filter(|&first| self.stamp.is_none() || self.inks().all(|(_, color)| color == first))
    }

    /// Converts a cell and an ink of the stamp to a cell of the board and a color.
    #[inline]
    fn on_board(self, (cell, ink): (Cell, Ink)) -> (Cell, Color) {
        let corner = self.stroke.corner();
        (Cell::new(corner.row + cell.row, corner.col + cell.col), ink.or(self.stroke.color))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Random;

    #[test]
    fn searching_by_words_agrees_with_looking_at_each_cell() {
        let (mut random, board) = (Random::new(1), Size::new(4, 192));
        for _ in 0..200 {
            let rect = Rect::spanning(random.cell(board), random.cell(board));
            let (ink_odds, cell_odds) = (1 << random.below(7), 1 << random.below(7));
            let stamp =
                Stamp::new(Grid::from_fn(rect.size(), |_| (random.below(ink_odds) == 0).then_some(Ink::Chosen)));
            let mut cells = Bits::new(board.rows, board.cols);
            board.cells().for_each(|cell| cells.put(cell.row, cell.col, random.below(cell_odds) == 0));
            for stamp in [None, Some(&stamp)] {
                let imprint = Imprint { stroke: Stroke::filling(rect, Color::WHITE), stamp };
                let is_among: Vec<_> = imprint.cells().map(|cell| cells.get(cell.row, cell.col)).collect();
                assert_eq!(imprint.count_among(&cells), is_among.iter().filter(|&&is_among| is_among).count());
                for from in 0..=is_among.len() {
                    assert_eq!(imprint.first_among(&cells, from), (from..is_among.len()).find(|&at| is_among[at]));
                }
            }
        }
    }
}
