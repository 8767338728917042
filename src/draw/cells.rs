//! Draws the flat board: a raster of the visible cells, then grid lines, symbols and rulers.
//!
//! The cost depends on the viewport and not on the board. Lines and labels appear once the cells are large enough.

use super::builder::{GRAY, SMALLEST_DETAILED_CELL, SceneBuilder};
use super::camera::PixelRect;
use super::primitive::{Pen, Primitive};
use super::theme::{INK, ink_on};
use super::transform::Transform;
use crate::board::color::blend;
use crate::board::{Appearance, Cell, Grid, Rect, Rgb, Size};

impl SceneBuilder<'_> {
    pub fn board(&mut self) {
        let layout = self.layout;
        let mut pixels = self.raster();
        if layout.cell_reaches(SMALLEST_DETAILED_CELL) {
            self.hatching();
            self.grid_lines();
            self.visible.cells().for_each(|cell| self.cell_details(cell));
        }
        self.border(
            layout.area(self.content.puzzle.size().rect()).inset(-layout.pixels(1.0)),
            layout.pixels(1.0),
            GRAY,
            255,
        );
        let has_rulers = layout.has_rulers && layout.has_labels();
        if has_rulers {
            self.rulers();
        }
        self.content.annotations.iter().for_each(|annotations| self.annotations(annotations, &mut pixels));
        self.marks(self.content.marks, has_rulers);
        self.primitives.insert(0, Primitive::Raster { pixels, area: layout.area(self.visible) });
    }

    /// One pixel for each visible cell. Where cells are smaller than device pixels, they are sampled.
    fn raster(&self) -> Grid<Rgb> {
        let (visible, area) = (self.visible, self.layout.area(self.visible));
        let size = Size::new(visible.rows.min(area.height as usize), visible.cols.min(area.width as usize));
        let samples = |first: usize, cells: usize, pixels: usize| {
            (0..pixels).map(|pixel| first + pixel * cells / pixels).collect::<Vec<_>>()
        };
        let (rows, cols) =
            (samples(visible.row, visible.rows, size.rows), samples(visible.col, visible.cols, size.cols));
        Grid::from_fn(size, |pixel| self.cell_rgb(Cell::new(rows[pixel.row], cols[pixel.col])))
    }

    /// Hatches the wildcards, to tell them from pale paint. Lines one device pixel wide are the fastest to draw.
    fn hatching(&mut self) {
        let (visible, content) = (self.visible, self.content);
        let mut lines = Vec::new();
        let transform = Transform::flat(self.layout.area(content.puzzle.size().rect()), content.puzzle.size());
        let is_wildcard = |cell: Cell| content.appearance(cell) == Appearance::Wildcard;
        let count = if self.layout.cell_reaches(44.0) { 4 } else { 2 };
        for cell in visible.cells().filter(|&cell| self.layout.cell_reaches(10.0) && is_wildcard(cell)) {
            for line in 0..count {
                let ([x, y], part) = ([cell.col as f64, cell.row as f64], (f64::from(line) + 0.5) / f64::from(count));
                lines.push(transform.trace(&[[x, y + part], [x + part, y]]));
                lines.push(transform.trace(&[[x + part, y + 1.0], [x + 1.0, y + part]]));
            }
        }
        self.path(lines, Pen::Line(1.0), self.theme.wildcard_symbol, 0.22 * self.layout.ratio.min(2.5));
    }

    fn grid_lines(&mut self) {
        let (visible_area, thickness) = (self.layout.area(self.visible), self.layout.pixels(0.75));
        let rgb = self.content.puzzle.palette.style.grid;
        for row in self.visible.row_range().skip(1) {
            self.fill(
                PixelRect { y: self.layout.area(Rect { row, ..self.visible }).y, height: thickness, ..visible_area },
                rgb,
                80,
            );
        }
        for col in self.visible.col_range().skip(1) {
            self.fill(
                PixelRect { x: self.layout.area(Rect { col, ..self.visible }).x, width: thickness, ..visible_area },
                rgb,
                80,
            );
        }
    }

    fn cell_details(&mut self, cell: Cell) {
        let (area, appearance) = (self.layout.area(cell.into()), self.content.appearance(cell));
        if let Appearance::Piece { .. } = appearance {
            self.piece_edges(cell, area);
        }
        let target = Appearance::of(self.content.puzzle.kind().at(cell));
        let is_wrong = self.content.has_targets
            && appearance != target
            && matches!(appearance, Appearance::Paint(_) | Appearance::Unpainted);
        if self.content.puzzle.palette.style.is_lettered {
            self.lettered_cell(area, appearance, Some(target).filter(|_| is_wrong));
        } else if is_wrong {
            self.swatch(area.inset(area.width * 3 / 10), target, GRAY);
        } else if self.layout.has_labels() || self.content.has_numbers {
            self.symbol(area, appearance);
        }
    }

    /// Draws a cell of a puzzle whose colors are letters. `target` is given if the cell is still wrong.
    /// A painted cell keeps its letter in view, so its target goes in a corner. An unpainted cell shows it faintly.
    fn lettered_cell(&mut self, area: PixelRect, appearance: Appearance, target: Option<Appearance>) {
        match (appearance, target) {
            (Appearance::Unpainted, Some(Appearance::Paint(color))) => {
                let background = self.rgb(appearance);
                self.color_label(area, color, blend(background, ink_on(background), 170));
            }
            _ => {
                self.symbol(area, appearance);
                let corner = area.inset(area.width * 3 / 10).moved(area.width / 4, area.width / 4);
                if let Some(target) = target {
                    self.swatch(corner, target, GRAY);
                }
            }
        }
    }

    fn piece_edges(&mut self, cell: Cell, area: PixelRect) {
        let Some(piece) = self.content.replay.and_then(|replay| replay.top(cell)).map(|piece| piece.rect()) else {
            return;
        };
        // The piece's last visible cell draws the whole outline, over what its other cells have drawn.
        if piece.overlap(self.visible).cells().last() == Some(cell) {
            self.border(self.layout.area(piece), (area.width / 22).max(1), INK, 255);
        }
    }

    /// Draws the row and column numbers. They stay in view when the board's edge is panned out of the viewport.
    fn rulers(&mut self) {
        let (depth, size) = (self.layout.pixels(19.0), self.layout.pixels(10.5));
        let visible_area = self.layout.area(self.visible);
        let digits = (self.visible.row_range().end.ilog10() as i32 + 1).max(2);
        let left = PixelRect {
            x: (visible_area.x - depth - 1).max(0),
            width: depth * digits / 2 - (digits - 2) * depth / 6,
            ..visible_area
        };
        let top = PixelRect { y: (visible_area.y - depth - 1).max(0), height: depth, ..visible_area };
        self.fill(left, self.theme.backdrop, 235);
        self.fill(top, self.theme.backdrop, 235);
        for row in self.visible.row_range() {
            let PixelRect { y, height, .. } = self.layout.area(Cell::new(row, 0).into());
            self.label(PixelRect { y, height, ..left }, size, row + 1, self.theme.muted);
        }
        let room = [0.0, 20.0, 30.0][self.visible.col_range().end.ilog10().min(2) as usize];
        let label_interval = if self.layout.cell_reaches(room) { 1 } else { 5 };
        for col in self.visible.col_range().filter(|col| (col + 1) % label_interval == 0) {
            let PixelRect { x, width, .. } = self.layout.area(Cell::new(0, col).into());
            self.label(PixelRect { x, width, ..top }, size, col + 1, self.theme.muted);
        }
    }
}
