//! Where something flat lies in the viewport: on the board, tilted, or on its way from one to the other.

use super::camera::PixelRect;
use crate::board::{Rect, Size};

/// Rightward and downward.
pub type Point = [f64; 2];

/// Takes a point in cells to device pixels.
#[derive(Clone, Copy)]
pub struct Transform {
    origin: Point,
    /// One cell along a row, and one along a column.
    across: Point,
    down: Point,
}

impl Transform {
    /// Something of `size` that covers `area`.
    pub fn flat(area: PixelRect, size: Size) -> Self {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(f64::from);
        Self { origin: [x, y], across: [width / size.cols as f64, 0.0], down: [0.0, height / size.rows as f64] }
    }

    /// Lying on a table, turned clockwise and seen from above it, both by so many degrees. A cell is 1 long.
    pub fn tilted(turn: usize, tilt: usize) -> Self {
        let (cos, sin, squash) = (sine(turn + 90), sine(turn), sine(tilt));
        Self { origin: [0.0; 2], across: [cos, sin * squash], down: [-sin, cos * squash] }
    }

    pub fn at(self, [x, y]: Point) -> Point {
        [0, 1].map(|axis| self.origin[axis] + x * self.across[axis] + y * self.down[axis])
    }

    /// The width and height that something of `size` takes up.
    pub fn extent(self, size: Size) -> Point {
        [0, 1].map(|axis| size.cols as f64 * self.across[axis].abs() + size.rows as f64 * self.down[axis].abs())
    }

    /// The side of a square with the area of a cell.
    pub fn cell(self) -> f64 {
        (self.across[0] * self.down[1] - self.across[1] * self.down[0]).abs().sqrt()
    }

    pub fn moved(self, right: f64, down: f64) -> Self {
        Self { origin: [self.origin[0] + right, self.origin[1] + down], ..self }
    }

    /// Magnified by `scale`, with the middle of something of `size` at `center`.
    pub fn around(self, size: Size, scale: f64, center: Point) -> Self {
        let [across, down] = [self.across, self.down].map(|[x, y]| [x * scale, y * scale]);
        let [x, y] = Self { origin: [0.0; 2], across, down }.at(middle(size.rect()));
        Self { origin: [center[0] - x, center[1] - y], across, down }
    }

    /// A `part` of the way to `other`.
    pub fn toward(self, other: Self, fraction: f64) -> Self {
        let mix = |from: Point, to: Point| lerp(from, to, fraction);
        Self {
            origin: mix(self.origin, other.origin),
            across: mix(self.across, other.across),
            down: mix(self.down, other.down),
        }
    }

    pub fn trace(self, line: &[Point]) -> Vec<Point> {
        line.iter().map(|&point| self.at(point)).collect()
    }
}

pub fn lerp(from: Point, to: Point, fraction: f64) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * fraction)
}

pub fn corners(rect: Rect) -> [Point; 4] {
    let [left, top, right, bottom] =
        [rect.col, rect.row, rect.col + rect.cols, rect.row + rect.rows].map(|at| at as f64);
    [[left, top], [right, top], [right, bottom], [left, bottom]]
}

pub fn middle(rect: Rect) -> Point {
    lerp(corners(rect)[0], corners(rect)[2], 0.5)
}

/// Rises gently from 0 to 1 as `time` goes from `start` to `end`.
pub fn ease(time: f64, start: f64, end: f64) -> f64 {
    let fraction = ((time - start) / (end - start)).clamp(0.0, 1.0);
    fraction * fraction * (3.0 - 2.0 * fraction)
}

/// Bhaskara's formula. It is within 0.002, and unlike `sin` it is the same on every machine.
pub fn sine(degrees: usize) -> f64 {
    let product = (degrees % 180 * (180 - degrees % 180)) as f64;
    4.0 * product / (40500.0 - product) * if degrees % 360 < 180 { 1.0 } else { -1.0 }
}
