//! Affine transforms that place a flat grid in the viewport: on the board, tilted, or between the two.

use super::camera::PixelRect;
use crate::board::{Rect, Size};

/// An x that grows to the right, and a y that grows downward.
pub type Point = [f64; 2];

/// Maps a point in cells to device pixels.
#[derive(Clone, Copy)]
pub struct Transform {
    origin: Point,
    /// The offset from a cell to the next in its row.
    across: Point,
    /// The offset from a cell to the next in its column.
    down: Point,
}

impl Transform {
    /// Maps a grid of `size` onto `area`.
    pub fn flat(area: PixelRect, size: Size) -> Self {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(f64::from);
        Self { origin: [x, y], across: [width / size.cols as f64, 0.0], down: [0.0, height / size.rows as f64] }
    }

    /// A horizontal plane, turned clockwise by `turn` degrees and seen from `tilt` degrees above. A cell's side is 1.
    pub fn tilted(turn: usize, tilt: usize) -> Self {
        let (cos, sin, squash) = (sine(turn + 90), sine(turn), sine(tilt));
        Self { origin: [0.0; 2], across: [cos, sin * squash], down: [-sin, cos * squash] }
    }

    pub fn at(self, [x, y]: Point) -> Point {
        [0, 1].map(|axis| self.origin[axis] + x * self.across[axis] + y * self.down[axis])
    }

    /// The width and height of the bounding box of a grid of `size`.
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

    /// Scales by `scale`, and puts the middle of a grid of `size` at `center`.
    pub fn around(self, size: Size, scale: f64, center: Point) -> Self {
        let [across, down] = [self.across, self.down].map(|[x, y]| [x * scale, y * scale]);
        let [x, y] = Self { origin: [0.0; 2], across, down }.at(middle(size.rect()));
        Self { origin: [center[0] - x, center[1] - y], across, down }
    }

    /// Interpolates linearly between this transform, at 0, and `other`, at 1.
    pub fn toward(self, other: Self, fraction: f64) -> Self {
        let mix = |from: Point, to: Point| lerp(from, to, fraction);
        Self {
            origin: mix(self.origin, other.origin),
            across: mix(self.across, other.across),
            down: mix(self.down, other.down),
        }
    }

    /// The CSS matrix that moves a drawing made with `original` to where this transform would put it.
    /// `original` must not be turned or tilted.
    pub fn matrix_from(self, original: Self) -> [f64; 6] {
        let ([a, b], [c, d]) =
            (self.across.map(|it| it / original.across[0]), self.down.map(|it| it / original.down[1]));
        let [x, y] = original.origin;
        [a, b, c, d, self.origin[0] - a * x - c * y, self.origin[1] - b * x - d * y]
    }

    /// Maps every point of a line to device pixels.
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

/// Smoothstep: rises from 0 to 1 as `time` goes from `start` to `end`.
pub fn ease(time: f64, start: f64, end: f64) -> f64 {
    let fraction = ((time - start) / (end - start)).clamp(0.0, 1.0);
    fraction * fraction * (3.0 - 2.0 * fraction)
}

/// Bhaskara's approximation of the sine. It is within 0.002, and unlike `f64::sin` it is the same on every machine.
pub fn sine(degrees: usize) -> f64 {
    let product = (degrees % 180 * (180 - degrees % 180)) as f64;
    4.0 * product / (40500.0 - product) * if degrees % 360 < 180 { 1.0 } else { -1.0 }
}
