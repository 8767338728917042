//! Which part of the board a viewport shows, and where each cell lands in it.

use super::wrap::Wrap;
use crate::board::{Cell, Rect, Size};

/// The smallest cell that gets labels and rulers, in CSS pixels.
const SMALLEST_LABELED_CELL: f64 = 15.0;
/// The room for the row or column numbers beside the board, in CSS pixels.
const RULER_DEPTH: f64 = 20.0;
/// The least room that the pile takes beside or under the board, in CSS pixels.
const SMALLEST_PILE_DEPTH: f64 = 76.0;
/// The most room that the pile takes, in CSS pixels.
const LARGEST_PILE_DEPTH: f64 = 200.0;

/// A rectangle of whole device pixels, so that edges are sharp at any pixel ratio.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PixelRect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl PixelRect {
    pub fn inset(self, by: i32) -> Self {
        Self { x: self.x + by, y: self.y + by, width: self.width - 2 * by, height: self.height - 2 * by }
    }

    pub fn center(self) -> [i32; 2] {
        [self.x + self.width / 2, self.y + self.height / 2]
    }

    pub fn moved(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }
}

#[derive(Clone, Copy)]
pub struct Camera {
    /// The viewport's width and height, in device pixels.
    pub extent: [f64; 2],
    /// Device pixels per CSS pixel.
    pub ratio: f64,
    pub has_rulers: bool,
    pub has_pile: bool,
    /// Whether a board of one long row may be broken into lines. Each line is a scene of its own, from [`Self::lines`].
    pub may_wrap: bool,
    /// The least space around the board, in CSS pixels.
    pub margin: f64,
    /// The largest side that a cell may have at any zoom, in CSS pixels.
    pub largest_cell: f64,
    /// The magnification. At 1, the whole board is visible.
    zoom: f64,
    /// The point of the board in the middle of the viewport, in cells: x, then y.
    center: [f64; 2],
    /// Which line of a wrapped board the camera shows.
    line: usize,
}

/// Where a camera puts the cells of one board in its viewport.
#[derive(Clone, Copy)]
pub struct Layout {
    size: Size,
    pub extent: [f64; 2],
    pub ratio: f64,
    /// The side of a cell, in device pixels.
    pub cell: f64,
    /// The board's top-left corner, in device pixels.
    origin: [f64; 2],
    /// The first and the last column that may be seen. They cut a wrapped board down to one of its lines.
    columns: [usize; 2],
    /// Whether row and column numbers are wanted, and there is room for them.
    pub has_rulers: bool,
    /// The area of the pile of peeled sheets. There is none while the camera is zoomed in.
    pub pile: Option<PixelRect>,
}

/// The measurements of a board that just fits the viewport, in device pixels.
struct FittedBoard {
    /// The space to the left of the board and above it, for the margin or the rulers.
    offset: f64,
    cell: f64,
    /// The space for the pile, to the right of the board and under it. At least one of the two is 0.
    pile: [f64; 2],
}

fn sides(size: Size) -> [f64; 2] {
    [size.cols as f64, size.rows as f64]
}

impl Camera {
    pub fn new(extent: [f64; 2], ratio: f64, has_rulers: bool) -> Self {
        Self {
            extent,
            ratio,
            has_rulers,
            has_pile: false,
            may_wrap: false,
            margin: 4.0,
            largest_cell: 96.0,
            zoom: 1.0,
            center: [0.0; 2],
            line: 0,
        }
    }

    /// Fits the whole board into the viewport. The pile goes beside or under it, whichever leaves the cells larger.
    fn fitted(&self, size: Size) -> FittedBoard {
        let fit_at = |offset: f64, pile: [f64; 2]| {
            let room = |axis: usize| self.extent[axis] - pile[axis] - (offset + self.margin) * self.ratio;
            let [wide, tall] = [0, 1].map(|axis| room(axis).max(1.0) / sides(size)[axis]);
            FittedBoard { offset: offset * self.ratio, cell: wide.min(tall).min(self.largest_cell * self.ratio), pile }
        };
        let with_pile = |pile| {
            Some(fit_at(RULER_DEPTH.max(self.margin), pile))
                .filter(|fit| self.has_rulers && fit.cell >= SMALLEST_LABELED_CELL * self.ratio)
                .unwrap_or(fit_at(self.margin, pile))
        };
        let without_pile = with_pile([0.0; 2]);
        if !self.has_pile {
            return without_pile;
        }
        let depth = (0.45 * without_pile.cell * size.rows.min(size.cols) as f64).min(0.26 * self.extent[0]);
        let depth = depth.min(LARGEST_PILE_DEPTH * self.ratio).max(SMALLEST_PILE_DEPTH * self.ratio);
        let (beside, under) = (with_pile([depth, 0.0]), with_pile([0.0, depth]));
        if beside.cell >= under.cell { beside } else { under }
    }

    /// The smallest viewport that shows the whole board with cells as large as in this camera's viewport.
    pub fn smallest_extent(&self, size: Size) -> [f64; 2] {
        let FittedBoard { offset, cell, pile } = self.fitted(size);
        let board = |axis: usize| (cell * sides(size)[axis]).max(pile[1 - axis]);
        [0, 1].map(|axis| (offset + board(axis) + pile[axis] + self.margin * self.ratio).ceil())
    }

    fn wrap(&self, size: Size) -> Option<Wrap> {
        if !self.may_wrap || self.is_zoomed() {
            return None;
        }
        Wrap::of(size, self.extent, self.ratio, self.margin)
    }

    /// A camera for each line of a wrapped board. There are none if the board is not wrapped.
    pub fn lines(self, size: Size) -> impl Iterator<Item = Self> {
        let count = self.wrap(size).map_or(0, |wrap| wrap.lines);
        (0..count).map(move |line| Self { line, ..self })
    }

    /// The layout that a pixel belongs to, which on a wrapped board is that of the nearest line.
    pub fn layout_at(&self, size: Size, pixel: [f64; 2]) -> Layout {
        Self { line: self.wrap(size).map_or(0, |wrap| wrap.line_at(pixel)), ..*self }.layout(size)
    }

    pub fn layout(&self, size: Size) -> Layout {
        let Self { extent, ratio, line, .. } = *self;
        if let Some(wrap) = self.wrap(size) {
            let (origin, columns) = (wrap.origin(line), wrap.columns(line));
            let columns = [columns.start, columns.end.min(size.cols) - 1];
            return Layout { size, extent, ratio, cell: wrap.cell, origin, columns, has_rulers: false, pile: None };
        }
        let FittedBoard { offset, cell: fitted, pile } = self.fitted(size);
        // Rounding down to whole pixels makes all cells the same size. For tiny cells it would waste too much room.
        let [unzoomed_cell, cell] =
            [fitted, fitted * self.zoom].map(|cell| if cell >= 6.0 { (cell + 1e-6).floor() } else { cell });
        // A board too large for rulers gets them once it is zoomed in, and they must not hide its first row and column.
        let ruler = if self.has_rulers && self.is_zoomed() { RULER_DEPTH * self.ratio } else { 0.0 };
        let origin = [0, 1].map(|axis| {
            let (extent, cells) = (self.extent[axis], sides(size)[axis]);
            let fitted_origin = ((extent - pile[axis] - unzoomed_cell * cells) / 2.0).max(offset).round();
            // A zoomed board always covers the area that it has when fitted, so any point of it can anchor a zoom.
            (extent / 2.0 - self.center[axis] * cell)
                .max(fitted_origin - (cell - unzoomed_cell) * cells)
                .min(fitted_origin.max(ruler))
        });
        let has_rulers = self.has_rulers && (self.is_zoomed() || origin[1] >= RULER_DEPTH * ratio - 0.5);
        let columns = [0, size.cols - 1];
        let mut layout = Layout { size, extent, ratio, cell, origin, columns, has_rulers, pile: None };
        let (board, [beside, under]) = (layout.area(size.rect()), pile.map(|depth| depth as i32));
        let (x, y, height) = (board.x + board.width, board.y + board.height, board.height.max(beside));
        layout.pile = (self.has_pile && !self.is_zoomed()).then_some(match under {
            0 => PixelRect { x, y: board.y + (board.height - height) / 2, width: beside, height },
            _ => PixelRect { x: board.x + board.width / 2 - 3 * under / 2, y, width: 3 * under, height: under },
        });
        layout
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    pub fn fit(&mut self) {
        self.zoom = 1.0;
    }

    /// Zooms by `factor` about the point `from`, and moves that point to `to`.
    pub fn zoom_and_pan(&mut self, size: Size, from: [f64; 2], to: [f64; 2], factor: f64) {
        let point = self.layout_at(size, from).point(from);
        if let Some(wrap) = self.wrap(size).filter(|_| factor > 1.0) {
            self.zoom = wrap.cell / self.fitted(size).cell;
        }
        self.zoom = (self.zoom * factor).min(self.largest_cell * self.ratio / self.fitted(size).cell).max(1.0);
        let cell = self.layout(size).cell;
        self.center = [0, 1].map(|axis| point[axis] + (self.extent[axis] / 2.0 - to[axis]) / cell);
    }

    /// Centers on `rect`, unless it is in view already.
    pub fn reveal(&mut self, size: Size, rect: Rect) {
        let PixelRect { x, y, width, height } = self.layout(size).area(rect);
        if x < 0 || y < 0 || f64::from(x + width) > self.extent[0] || f64::from(y + height) > self.extent[1] {
            self.center = [rect.col as f64 + rect.cols as f64 / 2.0, rect.row as f64 + rect.rows as f64 / 2.0];
        }
    }
}

impl Layout {
    /// Converts a length in CSS pixels to whole device pixels, at least 1.
    pub fn pixels(&self, length: f64) -> i32 {
        (length * self.ratio).round().max(1.0) as i32
    }

    /// Whether a cell is at least this many CSS pixels wide.
    pub fn cell_reaches(&self, length: f64) -> bool {
        self.cell >= length * self.ratio
    }

    pub fn has_labels(&self) -> bool {
        self.cell_reaches(SMALLEST_LABELED_CELL)
    }

    /// Converts a device pixel to board coordinates, in cells.
    fn point(&self, pixel: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| (pixel[axis] - self.origin[axis]) / self.cell)
    }

    /// The cell nearest to a pixel, and whether the pixel is on it.
    pub fn cell_at(&self, pixel: [f64; 2]) -> (Cell, bool) {
        let [x, y] = self.point(pixel);
        let cell =
            Cell::new((y as usize).min(self.size.rows - 1), (x as usize).clamp(self.columns[0], self.columns[1]));
        (cell, x >= 0.0 && y >= 0.0 && cell == Cell::new(y as usize, x as usize))
    }

    /// The cells that are at least partly in the viewport.
    pub fn visible(&self) -> Rect {
        Rect::spanning(self.cell_at([0.0; 2]).0, self.cell_at(self.extent).0)
    }

    pub fn area(&self, rect: Rect) -> PixelRect {
        let edge = |axis: usize, cells: usize| (self.origin[axis] + cells as f64 * self.cell).round() as i32;
        let (x, y) = (edge(0, rect.col), edge(1, rect.row));
        PixelRect {
            x,
            y,
            width: (edge(0, rect.col_range().end) - x).max(1),
            height: (edge(1, rect.row_range().end) - y).max(1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Random;

    #[test]
    fn zooming_in_keeps_the_cell_under_the_pointer() {
        let mut random = Random::new(1);
        for _ in 0..200 {
            let size = Size::new(10 + random.below(300), 10 + random.below(300));
            let (mut camera, cell) = (Camera::new([900.0, 500.0], 1.0, true), random.cell(size));
            let fitted = camera.layout(size);
            let pointer =
                [(0, cell.col), (1, cell.row)].map(|(axis, at)| fitted.origin[axis] + (at as f64 + 0.5) * fitted.cell);
            for _ in 0..12 {
                camera.zoom_and_pan(size, pointer, pointer, 1.4);
                assert_eq!(camera.layout(size).cell_at(pointer), (cell, true));
            }
        }
    }

    #[test]
    fn each_cell_of_a_long_row_is_on_one_line_where_it_can_be_hit() {
        for cols in [30, 200, 1000] {
            let (size, mut camera) = (Size::new(1, cols), Camera::new([1020.0, 1080.0], 3.0, true));
            camera.may_wrap = true;
            let mut shown = Vec::new();
            for layout in camera.lines(size).map(|line| line.layout(size)) {
                for cell in layout.visible().cells() {
                    let pixel = layout.area(cell.into()).center().map(f64::from);
                    assert!((0..2).all(|axis| (0.0..camera.extent[axis]).contains(&pixel[axis])));
                    assert_eq!(camera.layout_at(size, pixel).cell_at(pixel), (cell, true));
                    shown.push(cell);
                }
            }
            assert_eq!(shown, size.cells().collect::<Vec<_>>());
        }
    }

    #[test]
    fn the_first_cell_of_a_zoomed_board_clears_the_rulers() {
        for size in [Size::new(2, 513), Size::new(513, 2), Size::new(300, 300)] {
            let (mut camera, first) = (Camera::new([500.0, 500.0], 1.0, true), Cell::new(0, 0).into());
            camera.zoom_and_pan(size, [250.0; 2], [250.0; 2], 20.0);
            camera.reveal(size, first);
            let PixelRect { x, y, .. } = camera.layout(size).area(first);
            assert!(f64::from(x.min(y)) >= RULER_DEPTH, "{size:?}: {x}, {y}");
        }
    }
}
