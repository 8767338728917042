//! A picture to be painted, and queries about its cells and positions.

use super::Block;
use super::Brush;
use super::positions::{Position, Positions};
use crate::board::{Cell, Color, ColorIndex, Grid, Imprint, Rect, Shape, Size, Stroke};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub cells: Grid<Color>,
    pub brush: Brush,
    pub paper: Option<Color>,
}

/// What a cell needs from a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// The cell starts out wrong, so a stroke must get it right.
    Paint,
    /// The cell starts out right, and must be right again in the end.
    Keep,
    /// The cell is a wildcard: it may end in any color.
    Nothing,
}

/// What each cell needs. A plan may start from the paper or from a player's board, or be one part of a longer plan.
pub type Needs<'a> = &'a dyn Fn(Cell) -> Need;

/// Why a stroke cannot be the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    /// Two cells differ, but the stroke would paint both in its one chosen ink.
    Cells([Cell; 2]),
    /// A cell differs from the fixed ink that the stroke would put on it.
    Ink(Cell, Color),
}

impl Clash {
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::Cells(cells) => cells.into(),
            Self::Ink(cell, _) => vec![cell],
        }
    }
}

impl Picture {
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// The picture as a [`Block`] for the fast peels, if its brush is a block that fits the board.
    pub fn block(&self) -> Option<Block<'_>> {
        let Brush::Block(stamp) = self.brush else { return None };
        Some(Block { cells: &self.cells, stamp }).filter(|block| block.positions().area() > 0)
    }

    #[inline]
    pub fn imprint(&self, stroke: Stroke) -> Imprint<'_> {
        if let Brush::Stamps(stamps) = &self.brush { stamps.imprint(stroke) } else { Imprint { stroke, stamp: None } }
    }

    /// Whether a cell has the paper's color, so that it is right without any paint.
    #[inline]
    pub fn is_paper(&self, cell: Cell) -> bool {
        Some(self.cells[cell]) == self.paper
    }

    /// What a cell needs if it starts in `color`.
    pub fn need(&self, cell: Cell, color: Option<Color>) -> Need {
        if color == Some(self.cells[cell]) { Need::Keep } else { Need::Paint }
    }

    /// The cells that `stroke` gets wrong, so that a later stroke has to cover them.
    pub fn spoiled_by(&self, stroke: Stroke, needs: Needs) -> impl Iterator<Item = Cell> {
        let wrong = self.imprint(stroke).inks().filter(|&(cell, ink)| self.cells[cell] != ink);
        wrong.map(|(cell, _)| cell).filter(move |&cell| needs(cell) != Need::Nothing)
    }

    /// How many cells differ from the paper.
    pub fn cells_to_paint(&self) -> usize {
        self.cells.items().iter().filter(|&&color| Some(color) != self.paper).count()
    }

    /// Every position of every stamp. For the printer, only the bounding box of each color is worth trying.
    pub fn positions(&self) -> Positions {
        let (size, mut positions) = (self.size(), Positions::default());
        if self.brush.has_free_size() {
            let boxes = self.bounding_boxes(&ColorIndex::of(self.cells.items(), usize::MAX), &|_| true);
            boxes.into_iter().flatten().for_each(|position| positions.add(position, Size::square(1)));
        } else {
            let shapes = self.brush.shapes(size).into_iter();
            let at_origin = shapes.filter_map(|shape| self.brush.stroke(size, Cell::default(), shape, Color::WHITE));
            let non_empty = at_origin.filter(|&first| self.imprint(first).len() > 0);
            non_empty.for_each(|first| positions.add(first, size.positions_for(first.size())));
        }
        positions
    }

    /// For each color in `index`, a stroke that fills the bounding box of that color's cells. Only cells for which
    /// `counts` is true are included, so a color may have no box.
    pub fn bounding_boxes(&self, index: &ColorIndex, counts: &dyn Fn(Cell) -> bool) -> Vec<Option<Stroke>> {
        let mut boxes = vec![None::<Stroke>; index.colors.len()];
        for (cell, &color) in self.size().cells().zip(self.cells.items()) {
            if let Some(number) = index.number(color).filter(|_| counts(cell)) {
                let so_far = boxes[number].map_or(cell.into(), Stroke::rect);
                boxes[number] = Some(Stroke::filling(so_far.joined(cell.into()), color));
            }
        }
        boxes
    }

    /// The position that a user selects by pointing at `cell` with stamp `number`. For the printer, it is the bounding
    /// box of the cells of that color for which `counts` is true.
    pub fn position_at(&self, cell: Cell, number: usize, counts: impl Fn(Cell) -> bool) -> Option<Stroke> {
        if self.brush.has_free_size() {
            return self.bounding_boxes(&ColorIndex::of(&[self.cells[cell]], 1), &counts)[0];
        }
        self.brush.centered(self.size(), cell, number, self.cells[cell])
    }

    /// Every stroke of a drawn stamp that inks `cell`. A stamp with a chosen ink gets the cell's own color.
    ///
    /// Only the part of a stamp that can land on `cell` is examined, so a stamp with few positions costs little.
    pub fn strokes_over(&self, cell: Cell) -> impl Iterator<Item = Stroke> {
        let stamps = if let Brush::Stamps(stamps) = &self.brush { &stamps[..] } else { &[] };
        stamps.iter().enumerate().flat_map(move |(number, stamp)| {
            let corners = self.size().positions_for(stamp.size());
            let first =
                Cell::new((cell.row + 1).saturating_sub(corners.rows), (cell.col + 1).saturating_sub(corners.cols));
            let part = Rect::new(first, Size::new(cell.row + 1 - first.row, cell.col + 1 - first.col));
            let (shape, color) = (Shape::new(number, stamp.size()), stamp.fixed().unwrap_or(self.cells[cell]));
            stamp
                .inked_in(part)
                .map(move |at| Stroke::new(Cell::new(cell.row - at.row, cell.col - at.col), shape, color))
        })
    }

    /// Tests cell by cell whether a stroke at `position` can be peeled. Cells for which `counts` is false are
    /// wildcards.
    ///
    /// Returns the stroke with its color, `None` if the position holds only wildcards, or the clash that blocks it.
    pub fn inspect(&self, position: Position, counts: impl Fn(Cell) -> bool) -> Result<Option<Stroke>, Clash> {
        let mut inks = self.imprint(position).inks().filter(|&(cell, _)| counts(cell));
        let Some((first, ink)) = inks.next() else { return Ok(None) };
        let color = self.cells[first];
        if self.brush.has_chosen_ink(position.shape) {
            let other = inks.find(|&(cell, _)| self.cells[cell] != color);
            other.map_or(Ok(Some(Stroke { color, ..position })), |(other, _)| Err(Clash::Cells([first, other])))
        } else {
            let wrong = [(first, ink)].into_iter().chain(inks).find(|&(cell, ink)| self.cells[cell] != ink);
            wrong.map_or(Ok(Some(position)), |(cell, ink)| Err(Clash::Ink(cell, ink)))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Ink, Random, Stamp};

    #[test]
    fn the_strokes_over_a_cell_are_the_positions_that_ink_it() {
        let mut random = Random::new(1);
        for _ in 0..300 {
            let mut stamp = || {
                let size = Size::new(1 + random.below(9), 1 + random.below(9));
                Stamp::new(Grid::from_fn(size, |_| (random.below(3) == 0).then_some(Ink::Chosen)))
            };
            let brush = Brush::Stamps(vec![stamp(), stamp()].into());
            let size = Size::new(1 + random.below(9), 1 + random.below(9));
            let picture = Picture { cells: Grid::filled(size, Color::WHITE), brush, paper: None };
            for cell in size.cells() {
                let inks_it = |&stroke: &Stroke| picture.imprint(stroke).ink(cell).is_some();
                let mut expected: Vec<_> = picture.positions().iter().filter(inks_it).collect();
                expected.sort_by_key(|stroke| (stroke.shape, std::cmp::Reverse(stroke.corner())));
                assert_eq!(picture.strokes_over(cell).collect::<Vec<_>>(), expected);
            }
        }
    }
}
