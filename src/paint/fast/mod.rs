//! Fast paths for a stamp that is one full rectangle, and for stamps of one ink. The plain peel is their oracle.

pub mod greedy;
mod lanes;
mod lines;
pub mod one_ink;
pub mod pairs;
pub mod segments;
mod suspects;
pub mod sweeps;
#[cfg(test)]
mod tests;
pub mod thin;

use crate::board::{Cell, Color, Grid, Rect, Shape, Size, Stroke};

/// The cells of a picture, and a full rectangle that fits on them.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub cells: &'a Grid<Color>,
    pub stamp: Size,
}

impl Block<'_> {
    pub fn size(self) -> Size {
        self.cells.size()
    }

    /// Where a window's top-left cell can be.
    pub fn windows(self) -> Size {
        self.size().places_for(self.stamp)
    }

    pub fn window(self, corner: Cell) -> Rect {
        Rect::new(corner, self.stamp)
    }

    pub fn stroke(self, corner: Cell, color: Color) -> Stroke {
        Stroke::new(corner, Shape::new(0, self.stamp), color)
    }
}
