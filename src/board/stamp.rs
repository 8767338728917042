//! Stamps that are drawn cell by cell, and what a stroke leaves on the board.

use std::ops::Deref;
use std::sync::Arc;

use super::{Cell, Color, Grid, Rect, Shape, Size, Stroke};

/// What a stamp puts on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    /// The color that is chosen for each stroke.
    Chosen,
    Fixed(Color),
}

impl Ink {
    pub fn or(self, chosen: Color) -> Color {
        if let Self::Fixed(color) = self { color } else { chosen }
    }
}

/// A box of cells, each inked or left untouched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stamp {
    cells: Grid<Option<Ink>>,
    /// The inked ones, in reading order.
    inked: Vec<(Cell, Ink)>,
}

impl Stamp {
    pub fn new(cells: Grid<Option<Ink>>) -> Self {
        Self { inked: cells.size().cells().filter_map(|cell| Some((cell, cells[cell]?))).collect(), cells }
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

    /// The first of its fixed inks, unless its ink is chosen.
    pub fn fixed(&self) -> Option<Color> {
        if let Some(&(_, Ink::Fixed(color))) = self.inked.first() { Some(color) } else { None }
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        let Size { rows, cols } = self.size();
        Self::new(Grid::from_fn(Size::new(cols, rows), |cell| self.cells[Cell::new(rows - 1 - cell.col, cell.row)]))
    }
}

/// A puzzle's drawn stamps. Where it has none, every stroke fills its box.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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

/// The cells that a stroke inks, in reading order, each with its color.
#[derive(Clone, Copy)]
pub(crate) struct Imprint<'a> {
    pub stroke: Stroke,
    pub stamp: Option<&'a Stamp>,
}

impl Imprint<'_> {
    #[inline]
    pub fn len(self) -> usize {
        self.stamp.map_or(self.stroke.size().area(), |stamp| stamp.inked.len())
    }

    #[inline]
    pub fn nth(self, index: usize) -> (Cell, Color) {
        self.place(self.stamp.map_or_else(|| (self.stroke.size().cell(index), Ink::Chosen), |stamp| stamp.inked[index]))
    }

    #[inline]
    pub fn inks(self) -> impl Iterator<Item = (Cell, Color)> {
        let (drawn, solid) = match self.stamp {
            Some(stamp) => (stamp.inked(), Size::new(0, 0)),
            None => (&[][..], self.stroke.size()),
        };
        drawn.iter().copied().chain(solid.cells().map(|cell| (cell, Ink::Chosen))).map(move |inked| self.place(inked))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.inks().map(|(cell, _)| cell)
    }

    /// The color that it puts on `cell`, if it touches that.
    #[inline]
    pub fn ink(self, cell: Cell) -> Option<Color> {
        let Rect { row, col, .. } = Some(self.stroke.rect()).filter(|rect| rect.contains(cell))?;
        let ink = self.stamp.map_or(Some(Ink::Chosen), |stamp| stamp.cells[Cell::new(cell.row - row, cell.col - col)]);
        Some(ink?.or(self.stroke.color))
    }

    /// Its color, unless it has several.
    pub fn only_color(self) -> Option<Color> {
        Some(self.stroke.color).filter(|&first| self.stamp.is_none() || self.inks().all(|(_, color)| color == first))
    }

    #[inline]
    fn place(self, (cell, ink): (Cell, Ink)) -> (Cell, Color) {
        let corner = self.stroke.corner();
        (Cell::new(corner.row + cell.row, corner.col + cell.col), ink.or(self.stroke.color))
    }
}
