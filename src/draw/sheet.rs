//! Draws a stroke as a liftable sheet. The sheet is whole, even where later strokes cover it, and one corner can curl.

use super::builder::SceneBuilder;
use super::camera::PixelRect;
use super::primitive::Pen;
use super::theme::{INK, ink_on};
use super::transform::{Point, Transform, corners, lerp, middle};
use crate::board::color::blend;
use crate::board::{Appearance, Cell, Rect, Rgb, Size, Stroke};

/// The color of a sheet's back, and of the film that carries a drawn stamp's cells.
const BACKING: Rgb = 0xf1eee6;

/// The cells of one color, as polygons whose coordinates are in cells.
pub struct Patch {
    pub rgb: Rgb,
    pub polygons: Vec<Vec<Point>>,
}

#[derive(Clone, Copy)]
pub struct Sheet {
    pub stroke: Stroke,
    pub transform: Transform,
    /// How far the bottom-right corner is folded back, from 0 to 1.
    pub curl: f64,
    /// How thick the edge looks, from 0 to 1.
    pub thickness: f64,
    pub opacity: f64,
}

impl Sheet {
    pub fn new(stroke: Stroke, transform: Transform) -> Self {
        Self { stroke, transform, curl: 0.0, thickness: 0.0, opacity: 1.0 }
    }

    /// How far a point lies past the diagonal fold. The result is negative on the part of the sheet that lies flat.
    fn past_fold(&self, [x, y]: Point) -> f64 {
        let Size { rows, cols } = self.stroke.size();
        x + y - (rows + cols) as f64 + 0.72 * self.curl * rows.min(cols) as f64
    }

    /// Clips polygons to the flat part of the sheet, or with `is_flap` to the folded corner. Returns device pixels.
    fn clip_at_fold(&self, polygons: &[Vec<Point>], is_flap: bool) -> Vec<Vec<Point>> {
        let mut parts = Vec::new();
        for polygon in polygons {
            let mut part = Vec::new();
            for (at, &from) in polygon.iter().enumerate() {
                let to = polygon[(at + 1) % polygon.len()];
                let (here, there) = (self.past_fold(from), self.past_fold(to));
                if (here > 0.0) == is_flap {
                    // A flap stands up a little, so it falls short of its mirror image.
                    let back = here.max(0.0) * 0.9;
                    part.push([from[0] - back, from[1] - back]);
                }
                if (here > 0.0) != (there > 0.0) {
                    part.push(lerp(from, to, here / (here - there)));
                }
            }
            if !part.is_empty() {
                parts.push(self.transform.trace(&part));
            }
        }
        parts
    }
}

/// Groups the cells of `size` by color, and joins neighbors in a row into one rectangle.
pub fn patches(size: Size, rgb_at: &dyn Fn(Cell) -> Option<Rgb>) -> Vec<Patch> {
    let (mut patches, mut start) = (Vec::<Patch>::new(), 0);
    for cell in size.cells() {
        let (rgb, next) = (rgb_at(cell), Cell::new(cell.row, cell.col + 1));
        if size.contains(next) && rgb_at(next) == rgb {
            continue;
        }
        let run = corners(Rect::spanning(Cell::new(cell.row, start), cell)).to_vec();
        start = next.col % size.cols;
        match (patches.iter_mut().find(|patch| Some(patch.rgb) == rgb), rgb) {
            (Some(patch), _) => patch.polygons.push(run),
            (None, Some(rgb)) => patches.push(Patch { rgb, polygons: vec![run] }),
            (None, None) => {}
        }
    }
    patches
}

impl SceneBuilder<'_> {
    /// The appearance of a sheet at a cell, counted from the sheet's own corner. It is `None` where there is no ink.
    fn ink(&self, stroke: Stroke, Cell { row, col }: Cell) -> Option<Appearance> {
        let color = self.content.imprint(Stroke { row: 0, col: 0, ..stroke }).ink(Cell::new(row, col))?;
        Some(self.content.puzzle.kind().appearance_of_ink(color))
    }

    fn inks(&self, stroke: Stroke) -> Vec<Patch> {
        let rgb_at = |cell| Some(self.rgb(self.ink(stroke, cell)?));
        match (self.content.imprint(stroke).stamp, rgb_at(Cell::default())) {
            (None, Some(rgb)) => vec![Patch { rgb, polygons: vec![corners(stroke.size().rect()).to_vec()] }],
            _ => patches(stroke.size(), &rgb_at),
        }
    }

    /// Draws the shadow that a sheet casts from `height` pixels above where its transform puts it.
    pub fn shadow(&mut self, sheet: Sheet, height: f64) {
        let sheet = Sheet { transform: sheet.transform.moved(height / 4.0, height / 3.0), ..sheet };
        let mut lines = Vec::new();
        self.inks(sheet.stroke).iter().for_each(|patch| lines.append(&mut sheet.clip_at_fold(&patch.polygons, false)));
        self.path(lines, Pen::Shadow(self.layout.ratio + height / 4.0), 0, 0.34 * sheet.opacity);
    }

    /// Draws a sheet. The cells of a drawn stamp lie on a translucent film of the size of its bounding box.
    pub fn sheet(&mut self, sheet: Sheet) {
        let (inks, film) = (self.inks(sheet.stroke), [corners(sheet.stroke.size().rect()).to_vec()]);
        let (ratio, opacity) = (self.layout.ratio, sheet.opacity);
        let is_solid = self.content.imprint(sheet.stroke).len() == sheet.stroke.size().area();
        let rim = if is_solid { blend(inks[0].rgb, ink_on(inks[0].rgb), 110) } else { self.theme.muted };
        if sheet.thickness > 0.0 {
            let under = Sheet { transform: sheet.transform.moved(0.0, 3.0 * ratio * sheet.thickness), ..sheet };
            inks.iter().for_each(|ink| {
                self.path(under.clip_at_fold(&ink.polygons, false), Pen::Fill, blend(ink.rgb, INK, 90), opacity)
            });
        }
        for is_flap in [false, true].into_iter().take(if sheet.curl > 0.0 { 2 } else { 1 }) {
            let outline = sheet.clip_at_fold(&film, is_flap);
            let parts: Vec<_> = inks.iter().map(|ink| (ink.rgb, sheet.clip_at_fold(&ink.polygons, is_flap))).collect();
            if is_flap {
                let blur = sheet.transform.cell() * sheet.curl / 10.0;
                self.path(outline.clone(), Pen::Shadow(blur.max(ratio)), 0, 0.5 * opacity);
            }
            if !is_solid {
                self.path(outline.clone(), Pen::Fill, BACKING, opacity * if is_flap { 0.8 } else { 0.12 });
                // Opaque ink hides all but the outer edge of this line, which sets dark ink off from a dark board.
                let pen = Pen::Line((2.5 * ratio).min(sheet.transform.cell() / 4.0));
                parts.iter().for_each(|(_, lines)| self.path(lines.clone(), pen, rim, opacity.floor()));
            }
            for (rgb, lines) in parts {
                self.path(lines, Pen::Fill, if is_flap { blend(rgb, BACKING, 165) } else { rgb }, opacity);
            }
            self.path(outline, Pen::Line(ratio), rim, opacity * if is_solid { 1.0 } else { 0.3 });
            if !is_flap {
                self.sheet_labels(sheet);
            }
        }
    }

    /// Writes the letters or numbers of a sheet's colors, where there is room for them.
    fn sheet_labels(&mut self, sheet: Sheet) {
        if sheet.opacity < 0.5 || sheet.transform.cell() < 11.0 * self.layout.ratio {
            return;
        }
        for cell in sheet.stroke.size().cells() {
            let center = middle(cell.into());
            if let (Some(Appearance::Paint(color)), true) =
                (self.ink(sheet.stroke, cell), sheet.past_fold(center) < -0.4)
            {
                self.color_label(square(sheet.transform, center), color, ink_on(self.rgb(Appearance::Paint(color))));
            }
        }
    }
}

/// An axis-aligned square as large as a cell, around a point that is given in cells.
pub fn square(transform: Transform, center: Point) -> PixelRect {
    let ([x, y], side) = (transform.at(center).map(|at| at as i32), transform.cell() as i32);
    PixelRect { x: x - side / 2, y: y - side / 2, width: side, height: side }
}
