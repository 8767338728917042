//! Breaks a board of one long row into lines, as a paragraph breaks a text.

use std::ops::Range;

use crate::board::Size;

/// A row wraps once its cells would be smaller than this, in CSS pixels.
const CRAMPED_CELL: f64 = 15.0;
/// The side of a wrapped cell, in CSS pixels. A row whose cells would be smaller even when wrapped is left to zooming.
const WRAPPED_CELLS: Range<usize> = 8..33;
/// The distance from one line to the next, in cells.
const LINE_HEIGHT: f64 = 1.4;

/// Where the lines are, in device pixels.
#[derive(Clone, Copy)]
pub struct Wrap {
    pub cell: f64,
    pub lines: usize,
    cells_per_line: usize,
    /// The top-left corner of the first line.
    corner: [f64; 2],
}

impl Wrap {
    /// The wrap with the largest cells that fits in a viewport, if the board needs one and there is one.
    pub fn of(size: Size, extent: [f64; 2], ratio: f64, margin: f64) -> Option<Self> {
        let [width, height] = extent.map(|side| side - 2.0 * margin * ratio);
        if size.rows > 1 || width / size.cols as f64 >= CRAMPED_CELL * ratio {
            return None;
        }
        WRAPPED_CELLS.rev().find_map(|side| {
            let cell = (side as f64 * ratio).round();
            let cells_per_line = ((width / cell) as usize).max(1);
            let lines = size.cols.div_ceil(cells_per_line);
            let used = [cells_per_line as f64 * cell, ((lines - 1) as f64 * LINE_HEIGHT + 1.0) * cell];
            let corner = [0, 1].map(|axis| ((extent[axis] - used[axis]) / 2.0).round());
            (lines > 1 && used[1] <= height).then_some(Self { cell, lines, cells_per_line, corner })
        })
    }

    /// The columns on a line. The last line may reach past the board.
    pub fn columns(&self, line: usize) -> Range<usize> {
        line * self.cells_per_line..(line + 1) * self.cells_per_line
    }

    /// Where the board's top-left corner has to be for a line's cells to land on that line.
    pub fn origin(&self, line: usize) -> [f64; 2] {
        let [x, y] = self.corner;
        [x - self.columns(line).start as f64 * self.cell, (y + line as f64 * LINE_HEIGHT * self.cell).round()]
    }

    /// The line that is nearest to a pixel.
    pub fn line_at(&self, [_, y]: [f64; 2]) -> usize {
        let from_first_middle = y - self.corner[1] - self.cell / 2.0;
        ((from_first_middle / (LINE_HEIGHT * self.cell)).round() as usize).min(self.lines - 1)
    }
}
