//! The line around a rectangle, or around the inked cells of a stamp.

use super::camera::PixelRect;
use crate::board::{Cell, Size, Stamp};

#[derive(Clone, Copy)]
pub struct Contour<'a> {
    /// The rectangle, or the stamp's bounding box.
    pub area: PixelRect,
    stamp: Option<&'a Stamp>,
    /// How far inside the cells' own edges the line starts.
    inset: i32,
}

impl From<PixelRect> for Contour<'_> {
    fn from(area: PixelRect) -> Self {
        Self::new(area, None)
    }
}

impl<'a> Contour<'a> {
    pub fn new(area: PixelRect, stamp: Option<&'a Stamp>) -> Self {
        Self { area, stamp, inset: 0 }
    }

    pub fn inset(self, by: i32) -> Self {
        Self { inset: self.inset + by, ..self }
    }

    /// Calls `fill` with each strip of the line. The strips do not overlap.
    pub fn trace(self, thickness: i32, fill: &mut dyn FnMut(PixelRect)) {
        let whole = self.area.inset(self.inset);
        match self.stamp {
            None if 2 * thickness >= whole.width.min(whole.height) => fill(whole),
            None => self.trace_cell(self.area, &|_, _| false, thickness, fill),
            Some(stamp) => stamp.inked().iter().for_each(|&(cell, _)| {
                let is_inked = |down: isize, right: isize| {
                    let other = Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right));
                    stamp.size().contains(other) && stamp.cells()[other].is_some()
                };
                self.trace_cell(self.area.part(stamp.size(), cell), &is_inked, thickness, fill);
            }),
        }
    }

    /// Draws each side of a cell that has no inked neighbor. The corners belong to the horizontal strips.
    /// `is_inked` takes a neighbor's offset in rows and columns.
    fn trace_cell(
        self,
        cell: PixelRect,
        is_inked: &dyn Fn(isize, isize) -> bool,
        thickness: i32,
        fill: &mut dyn FnMut(PixelRect),
    ) {
        for (is_horizontal, outward) in [(true, -1), (true, 1), (false, -1), (false, 1)] {
            let is_inked =
                |outward, along| if is_horizontal { is_inked(outward, along) } else { is_inked(along, outward) };
            if is_inked(outward, 0) {
                continue;
            }
            let corner = if is_horizontal { thickness } else { 0 };
            // How far each end of the strip extends past the cell: at an outer corner, a straight run, an inner corner.
            let [before, after] = [-1, 1].map(|along| match (is_inked(0, along), is_inked(outward, along)) {
                (false, _) => corner - thickness - self.inset,
                (true, false) => 0,
                (true, true) => corner + self.inset,
            });
            let depth = |side: i32| if outward < 0 { self.inset } else { side - self.inset - thickness };
            let PixelRect { x, y, width, height } = cell;
            fill(match is_horizontal {
                true => {
                    PixelRect { x: x - before, y: y + depth(height), width: before + width + after, height: thickness }
                }
                false => {
                    PixelRect { x: x + depth(width), y: y - before, width: thickness, height: before + height + after }
                }
            });
        }
    }
}

impl PixelRect {
    /// The area of `cell`, when this rectangle is divided into a grid of `size`.
    pub fn part(self, size: Size, cell: Cell) -> Self {
        let edge = |len: i32, at: usize, count: usize| (i64::from(len) * at as i64 / count as i64) as i32;
        let [left, right] = [cell.col, cell.col + 1].map(|col| edge(self.width, col, size.cols));
        let [top, bottom] = [cell.row, cell.row + 1].map(|row| edge(self.height, row, size.rows));
        Self { x: self.x + left, y: self.y + top, width: right - left, height: bottom - top }
    }
}
