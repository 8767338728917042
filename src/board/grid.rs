//! Cells, rectangles, and a value for every cell of a board.

use std::ops::{Index, IndexMut, Range};

use serde::{Deserialize, Serialize};

use super::{FieldValue, Message, message};

/// The row and column of a cell, counted from 0. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Cell {
    /// Counted from the top.
    pub row: usize,
    /// Counted from the left.
    pub col: usize,
}

impl Cell {
    /// The cell in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The Manhattan distance between two cells.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

/// The extent of a board or a stamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Size {
    /// The height, in cells.
    pub rows: usize,
    /// The width, in cells.
    pub cols: usize,
}

impl Size {
    /// The longest side that a board or a stamp may have.
    pub const MAX_SIDE: usize = 4096;

    /// A size of `rows` by `cols`.
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    pub(crate) const fn square(side: usize) -> Self {
        Self::new(side, side)
    }

    /// Checks that both sides are from 1 to [`Self::MAX_SIDE`]. In the error, `what` names the thing that has this
    /// size.
    pub(crate) fn check(self, what: Message) -> Result<(), Message> {
        let is_in_range = [self.rows, self.cols].iter().all(|side| (1..=Self::MAX_SIDE).contains(side));
        if is_in_range { Ok(()) } else { Err(message!("puzzle.side", what, size = self, limit = Self::MAX_SIDE)) }
    }

    pub(crate) const fn area(self) -> usize {
        self.rows * self.cols
    }

    /// The smallest size that is at least as tall and as wide as both.
    pub(crate) fn max(self, other: Self) -> Self {
        Self::new(self.rows.max(other.rows), self.cols.max(other.cols))
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The index of `cell` in reading order.
    pub(crate) fn index(self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    pub(crate) fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    pub(crate) fn rect(self) -> Rect {
        Rect::new(Cell::default(), self)
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.rect().cells()
    }

    /// The cells that share a side with `cell`.
    pub(crate) fn neighbors(self, Cell { row, col }: Cell) -> impl Iterator<Item = Cell> {
        let around = [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)];
        around.into_iter().map(|(row, col)| Cell::new(row, col)).filter(move |&cell| self.contains(cell))
    }

    /// How many rows and columns of positions a box of size `shape` has, if all of it must lie inside this size.
    pub(crate) fn positions_for(self, shape: Self) -> Self {
        Self::new((self.rows + 1).saturating_sub(shape.rows), (self.cols + 1).saturating_sub(shape.cols))
    }
}

/// People count rows and columns from 1.
impl From<Cell> for FieldValue {
    fn from(cell: Cell) -> Self {
        message!("cell", row = cell.row + 1, col = cell.col + 1).into()
    }
}

impl From<Size> for FieldValue {
    fn from(size: Size) -> Self {
        message!("size", rows = size.rows, cols = size.cols).into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub(crate) struct Rect {
    pub row: usize,
    pub col: usize,
    pub rows: usize,
    pub cols: usize,
}

impl Rect {
    pub fn new(corner: Cell, size: Size) -> Self {
        Self { row: corner.row, col: corner.col, rows: size.rows, cols: size.cols }
    }

    /// The smallest rectangle that holds both cells.
    pub fn spanning(a: Cell, b: Cell) -> Self {
        let corner = Cell::new(a.row.min(b.row), a.col.min(b.col));
        Self::new(corner, Size::new(a.row.abs_diff(b.row) + 1, a.col.abs_diff(b.col) + 1))
    }

    /// The smallest rectangle that holds both rectangles.
    pub fn joined(self, other: Self) -> Self {
        let (a, b) = (self.last(), other.last());
        let corner = Cell::new(self.row.min(other.row), self.col.min(other.col));
        Self::spanning(corner, Cell::new(a.row.max(b.row), a.col.max(b.col)))
    }

    /// The bottom-right cell.
    pub fn last(self) -> Cell {
        Cell::new(self.row + self.rows - 1, self.col + self.cols - 1)
    }

    pub fn corner(self) -> Cell {
        Cell::new(self.row, self.col)
    }

    pub fn size(self) -> Size {
        Size::new(self.rows, self.cols)
    }

    pub fn row_range(self) -> Range<usize> {
        self.row..self.row + self.rows
    }

    pub fn col_range(self) -> Range<usize> {
        self.col..self.col + self.cols
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.row_range().contains(&cell.row) && self.col_range().contains(&cell.col)
    }

    /// The cells that lie in both rectangles, which may be none.
    pub fn overlap(self, other: Self) -> Self {
        let corner = Cell::new(self.row.max(other.row), self.col.max(other.col));
        let bottom = self.row_range().end.min(other.row_range().end);
        let right = self.col_range().end.min(other.col_range().end);
        Self::new(corner, Size::new(bottom.saturating_sub(corner.row), right.saturating_sub(corner.col)))
    }

    /// The rectangle's cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.row_range().flat_map(move |row| self.col_range().map(move |col| Cell::new(row, col)))
    }
}

impl From<Cell> for Rect {
    fn from(cell: Cell) -> Self {
        Self::new(cell, Size::square(1))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    size: Size,
    items: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// `items` are in reading order.
    pub fn new(size: Size, items: Vec<T>) -> Self {
        assert_eq!(items.len(), size.area());
        Self { size, items }
    }

    pub fn filled(size: Size, item: T) -> Self {
        Self::new(size, vec![item; size.area()])
    }

    pub fn from_fn(size: Size, mut item: impl FnMut(Cell) -> T) -> Self {
        let mut items = Vec::with_capacity(size.area());
        for row in 0..size.rows {
            items.extend((0..size.cols).map(|col| item(Cell::new(row, col))));
        }
        Self::new(size, items)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }

    pub fn items_mut(&mut self) -> &mut [T] {
        &mut self.items
    }

    pub fn row(&self, row: usize) -> &[T] {
        &self.items[row * self.size.cols..][..self.size.cols]
    }

    pub fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.items[row * self.size.cols..][..self.size.cols]
    }

    pub fn fill(&mut self, rect: Rect, item: T) {
        for row in rect.row_range() {
            self.row_mut(row)[rect.col_range()].fill(item);
        }
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.items[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.items[self.size.index(cell)]
    }
}
