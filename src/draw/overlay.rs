//! Draws what lies over a board: annotations, and an author's marks with their labels.

use super::annotations::{Annotations, Outline, Region};
use super::builder::{GRAY, SMALLEST_DETAILED_CELL, SceneBuilder};
use super::camera::PixelRect;
use super::contour::Contour;
use super::primitive::{Pen, text_width};
use super::sheet::Sheet;
use super::theme::INK;
use super::transform::{Point, Transform, corners};
use crate::board::{Appearance, Cell, Color, Grid, Mark, Rgb, Size, Stroke, Tone};

impl<'a> SceneBuilder<'a> {
    /// Draws annotations. Where there are thousands of marks on tiny cells, they are written into `raster` instead.
    pub fn annotations(&mut self, annotations: &Annotations, raster: &mut Grid<Rgb>) {
        let (visible, side) = (self.visible, self.layout.cell as i32);
        for &(cell, letter) in annotations.letters.iter().filter(|(cell, _)| visible.contains(*cell)) {
            let (area, appearance) =
                (self.layout.area(cell.into()), Appearance::Piece { letter, square: Color::WHITE });
            self.fill(area, self.rgb(appearance), 255);
            self.symbol(area, appearance);
        }
        let changed = annotations.changes.iter().map(|&(cell, value)| (cell, Some(Appearance::of(value))));
        for (cell, change) in annotations
            .marks
            .iter()
            .map(|&cell| (cell, None))
            .chain(changed)
            .filter(|(cell, _)| visible.contains(*cell))
        {
            let (area, rgb) =
                (self.layout.area(cell.into()), if change.is_some() { self.theme.accent } else { self.theme.mark });
            if self.layout.cell_reaches(SMALLEST_DETAILED_CELL) {
                self.mark_border(area, side / 8, rgb);
                if let Some(appearance) = change {
                    self.swatch(area.inset(side * 3 / 10), appearance, GRAY);
                }
            } else if annotations.marks.len() + annotations.changes.len() <= 2000 {
                self.fill(area.inset(-self.layout.pixels(1.0)), rgb, 255);
            } else {
                let size = raster.size();
                raster[Cell::new(
                    (cell.row - visible.row) * size.rows / visible.rows,
                    (cell.col - visible.col) * size.cols / visible.cols,
                )] = rgb;
            }
        }
        annotations.outlines.iter().for_each(|&(region, style)| self.outline(region, style));
        if let Some(next) = annotations.preview {
            let area = self.layout.area(next.rect());
            self.sheet(Sheet { opacity: 0.6, ..Sheet::new(next, Transform::flat(area, next.size())) });
            self.border(self.contour(next, area), self.layout.pixels(2.0), self.theme.accent, 240);
        }
    }

    /// Draws an author's marks. The labels come last, so that no border runs over a label.
    pub fn marks(&mut self, marks: &[Mark], has_rulers: bool) {
        let (side, visible) = (self.layout.cell as i32, self.visible);
        let shown = marks.iter().filter(|mark| mark.rect.overlap(visible).size().area() > 0);
        for mark in shown.clone() {
            let (area, rgb) = (self.layout.area(mark.rect), self.theme.tone(mark.tone));
            if mark.tone == Tone::Cross {
                let transform = Transform::flat(area.inset(side / 4), Size::square(1));
                let [a, b, c, d] = corners(Cell::default().into());
                self.line_with_halo(vec![transform.trace(&[a, c]), transform.trace(&[b, d])], rgb);
            }
            if mark.tone != Tone::Cross || mark.rect.size().area() > 1 {
                self.mark_border(area, if mark.rect.size().area() > 1 { side / 24 } else { side / 8 }, rgb);
            }
        }
        for mark in shown {
            let area = self.layout.area(mark.rect);
            // On the top edge of the first row, a label would cover the column numbers.
            let edge = if has_rulers && mark.rect.row == 0 { area.y + area.height } else { area.y };
            self.mark_label(mark, [area.center()[0], edge]);
        }
    }

    /// Draws a mark's border, `inset` pixels inside `area`, or around `area` where the cells are too small for that.
    fn mark_border(&mut self, area: PixelRect, inset: i32, rgb: Rgb) {
        let thinnest = self.layout.pixels(if self.layout.cell_reaches(10.0) { 2.0 } else { 1.0 });
        match self.layout.cell_reaches(SMALLEST_DETAILED_CELL) {
            true => self.border_with_halo(area.inset(inset), (self.layout.cell as i32 / 16).max(thinnest), rgb),
            false => self.border(area.inset(-thinnest), 4 * thinnest, rgb, 255),
        }
    }

    /// Draws a mark's label in a capsule centered on `at`, moved if necessary to stay in the viewport.
    pub fn mark_label(&mut self, mark: &Mark, at: [i32; 2]) {
        if mark.label.is_empty() {
            return;
        }
        let (size, height) = (self.layout.pixels(12.0), 19.0 * self.layout.ratio);
        let half = f64::from(text_width(&mark.label, size) - size / 2) / 2.0;
        let [x, y] = [(0, half + 0.6 * height), (1, 0.6 * height)]
            .map(|(axis, reach)| f64::from(at[axis]).min(self.layout.extent[axis] - reach).max(reach));
        let center = [x as i32, y as i32];
        self.capsule(center, half, height, self.theme.tone(mark.tone));
        self.label(PixelRect { x: center[0], y: center[1], width: 0, height: 0 }, size, &mark.label, 0xffffff);
    }

    /// Draws a capsule with a white edge. Its straight part extends `reach` pixels to each side of `center`.
    fn capsule(&mut self, center: [i32; 2], reach: f64, height: f64, rgb: Rgb) {
        let ([x, y], reach) = (center.map(f64::from), reach.max(0.1));
        for (width, rgb) in [(height + 2.0 * self.layout.ratio, 0xffffff), (height, rgb)] {
            self.path(vec![vec![[x - reach, y], [x + reach, y]]], Pen::Line(width), rgb, 1.0);
        }
    }

    /// Draws lines with a white halo, so that they show on any paint.
    pub fn line_with_halo(&mut self, lines: Vec<Vec<Point>>, rgb: Rgb) {
        self.path(lines.clone(), Pen::Line(4.5 * self.layout.ratio), 0xffffff, 0.9);
        self.path(lines, Pen::Line(2.5 * self.layout.ratio), rgb, 1.0);
    }

    /// Draws a border with a white halo, so that it shows on any paint.
    fn border_with_halo(&mut self, contour: impl Into<Contour<'a>>, thickness: i32, rgb: Rgb) {
        let (area, edge) = (contour.into(), self.layout.pixels(1.0));
        self.border(area.inset(-edge), thickness + 2 * edge, 0xffffff, 235);
        self.border(area, thickness, rgb, 255);
    }

    /// The contour of a stroke's inked cells, or of its bounding box where the cells are small.
    fn contour(&self, stroke: Stroke, area: PixelRect) -> Contour<'a> {
        Contour::new(area, self.content.imprint(stroke).stamp.filter(|_| self.layout.cell_reaches(12.0)))
    }

    fn outline(&mut self, region: Region, style: Outline) {
        let contour = match region {
            Region::Rect(rect) => self.layout.area(rect).into(),
            Region::Stroke(stroke) => self.contour(stroke, self.layout.area(stroke.rect())),
        };
        let (area, side, bold) = (contour.area, self.layout.cell as i32, self.layout.pixels(3.0));
        // A line inside small cells would hide them, so it moves farther out.
        let outer = if self.layout.cell_reaches(12.0) { contour.inset(-bold / 2) } else { contour.inset(-2 * bold) };
        match style {
            Outline::Current => self.border_with_halo(outer, bold, self.theme.accent),
            Outline::Fault => {
                self.border_with_halo(outer, bold + bold / 2, self.theme.mark);
                if self.layout.cell_reaches(24.0) {
                    let badge = area.inset((area.width.min(area.height) - side * 2 / 5) / 2);
                    let badge = PixelRect { width: side * 2 / 5, height: side * 2 / 5, ..badge };
                    self.border_with_halo(badge, side, self.theme.mark);
                    self.label(badge, side / 3, "!", 0xffffff);
                }
            }
            Outline::Cursor => self.border_with_halo(outer, bold, INK),
            Outline::Pointed => {
                let (area, thin) = (contour.inset(side / 8), self.layout.pixels(1.0));
                self.border(area.inset(-thin), 3 * thin, 0xffffff, 150);
                self.border(area, thin, self.theme.accent, 255);
            }
            // Overlapping borders would be unreadable, so `Rechecked` and `Waiting` are dots at the position's center.
            Outline::Rechecked => self.capsule(area.center(), 0.0, f64::from(side / 5), self.theme.accent),
            Outline::Waiting(rank) => {
                let width = (0.62 * self.layout.cell).min(24.0 * self.layout.ratio);
                self.capsule(area.center(), 0.0, width, self.theme.waiting);
                if self.layout.cell_reaches(17.0) {
                    self.label(area, (0.6 * width) as i32, rank, 0xffffff);
                }
            }
        }
    }
}
