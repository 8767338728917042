//! The positions of a brush on a board, numbered from 0 and stored as ranges.
//!
//! A position is represented by a [`Stroke`]. If its stamp takes a chosen ink, the stroke's color is a placeholder,
//! except for the printer, which has one position for each color.

use crate::board::{Cell, Size, Stroke};

/// A stamp somewhere on the board: a stroke whose color is only a placeholder, unless the stamp has fixed inks.
pub type Position = Stroke;

#[derive(Clone, Default)]
pub struct Positions {
    ranges: Vec<PositionRange>,
    len: usize,
}

/// The position `first`, and its copies to the right and below. `corners` is the number of rows and columns of copies.
#[derive(Clone, Copy)]
struct PositionRange {
    first_number: usize,
    first: Stroke,
    corners: Size,
}

impl PositionRange {
    fn moved(self, by: Cell) -> Stroke {
        Stroke { row: self.first.row + by.row as u16, col: self.first.col + by.col as u16, ..self.first }
    }
}

impl Positions {
    /// Adds a grid of positions of size `corners`, with `first` at its top left.
    pub fn add(&mut self, first: Stroke, corners: Size) {
        if corners.area() > 0 {
            self.ranges.push(PositionRange { first_number: self.len, first, corners });
            self.len += corners.area();
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn get(&self, number: usize) -> Position {
        let range = self.ranges[self.ranges.partition_point(|range| range.first_number <= number) - 1];
        range.moved(range.corners.cell(number - range.first_number))
    }

    /// All positions, stamp by stamp, and in reading order for each stamp.
    pub fn iter(&self) -> impl Iterator<Item = Position> {
        self.ranges.iter().flat_map(|&range| range.corners.cells().map(move |by| range.moved(by)))
    }
}
