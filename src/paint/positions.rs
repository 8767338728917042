//! The strokes that might have come last, numbered.

use crate::board::{Cell, Size, Stroke};

#[derive(Clone, Default)]
pub struct Positions {
    ranges: Vec<PositionRange>,
    len: usize,
}

/// A stroke, and its copies to the right and below.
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
    /// Adds `first`, moved to each of so many `corners`.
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

    pub fn get(&self, number: usize) -> Stroke {
        let range = self.ranges[self.ranges.partition_point(|range| range.first_number <= number) - 1];
        range.moved(range.corners.cell(number - range.first_number))
    }

    /// Stamp by stamp, each in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Stroke> {
        self.ranges.iter().flat_map(|&range| range.corners.cells().map(move |by| range.moved(by)))
    }
}
