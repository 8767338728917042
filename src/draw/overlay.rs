//! Draws notes over a board: marks, outlines, and the stamp above it.

use super::camera::Area;
use super::contour::Contour;
use super::notes::{Hovering, Notes, Outline, Region};
use super::scene::{Artist, GRAY, SMALLEST_DETAILED_CELL};
use crate::board::{Cell, Color, Grid, Look, Rgb, Size, Stroke};

impl<'a> Artist<'a> {
    pub fn notes(&mut self, notes: &Notes, raster: &mut Grid<Rgb>) {
        let (visible, side) = (self.visible, self.layout.cell as i32);
        for &(cell, letter) in notes.letters.iter().filter(|(cell, _)| visible.contains(*cell)) {
            let (area, look) = (self.layout.area(cell.into()), Look::Piece { letter, square: Color::WHITE });
            self.fill(area, self.rgb(look), 255);
            self.sign(area, look);
        }
        let changed = notes.changes.iter().map(|&(cell, value)| (cell, Some(Look::of(value))));
        for (cell, change) in
            notes.marks.iter().map(|&cell| (cell, None)).chain(changed).filter(|(cell, _)| visible.contains(*cell))
        {
            let (area, rgb) =
                (self.layout.area(cell.into()), if change.is_some() { self.theme.accent } else { self.theme.mark });
            if self.layout.cell_reaches(SMALLEST_DETAILED_CELL) {
                let thinnest = self.layout.pixels(if self.layout.cell_reaches(10.0) { 2.0 } else { 1.0 });
                self.edged_frame(area.inset(side / 8), (side / 16).max(thinnest), rgb);
                change.into_iter().for_each(|look| self.swatch(area.inset(side * 3 / 10), look, GRAY));
            } else if notes.marks.len() + notes.changes.len() <= 2000 {
                self.fill(area.inset(-self.layout.pixels(1.0)), rgb, 255);
            } else {
                let size = raster.size();
                raster[Cell::new(
                    (cell.row - visible.row) * size.rows / visible.rows,
                    (cell.col - visible.col) * size.cols / visible.cols,
                )] = rgb;
            }
        }
        notes.outlines.iter().for_each(|&(region, style)| self.outline(region, style));
        notes.stamp.into_iter().for_each(|stamp| self.hovering(stamp));
    }

    /// A frame between two white lines, which shows on any paint.
    fn edged_frame(&mut self, contour: impl Into<Contour<'a>>, thickness: i32, rgb: Rgb) {
        let (area, edge) = (contour.into(), self.layout.pixels(1.0));
        self.frame(area.inset(-edge), thickness + 2 * edge, 0xffffff, 235);
        self.frame(area, thickness, rgb, 255);
    }

    /// Around small cells, a stamp's box stands for it.
    fn contour(&self, stroke: Stroke, area: Area) -> Contour<'a> {
        Contour::new(area, self.subject.imprint(stroke).stamp.filter(|_| self.layout.cell_reaches(12.0)))
    }

    fn outline(&mut self, region: Region, style: Outline) {
        let contour = match region {
            Region::Rect(rect) => self.layout.area(rect).into(),
            Region::Stroke(stroke) => self.contour(stroke, self.layout.area(stroke.rect())),
        };
        let (area, side, bold) = (contour.area, self.layout.cell as i32, self.layout.pixels(3.0));
        // Around small cells, a line inside would hide them.
        let roomy = if self.layout.cell_reaches(12.0) { contour.inset(-bold / 2) } else { contour.inset(-2 * bold) };
        match style {
            Outline::Current => self.edged_frame(roomy, bold, self.theme.accent),
            Outline::Fault => {
                self.edged_frame(roomy, bold + bold / 2, self.theme.mark);
                if self.layout.cell_reaches(24.0) {
                    let badge = area.inset((area.width.min(area.height) - side * 2 / 5) / 2);
                    let badge = Area { width: side * 2 / 5, height: side * 2 / 5, ..badge };
                    self.edged_frame(badge, side, self.theme.mark);
                    self.label(badge, side / 3, "!", 0xffffff);
                }
            }
            Outline::Cursor => self.edged_frame(roomy, bold, 0x17171b),
            Outline::Other => {
                let (area, thin) = (contour.inset(side / 8), self.layout.pixels(1.0));
                self.frame(area.inset(-thin), 3 * thin, 0xffffff, 150);
                self.frame(area, thin, self.theme.accent, 255);
            }
            // Eight frames on top of each other could not be read, so each gets a dot at its center.
            Outline::Rechecked => {
                self.edged_frame(area.inset(area.width / 2 - (side / 9).max(1)), side, self.theme.accent)
            }
            Outline::Waiting => self.edged_frame(area.inset(side / 4), self.layout.pixels(2.5), self.theme.waiting),
        }
    }

    fn hovering(&mut self, stamp: Hovering) {
        let (from, to) = (self.layout.area(stamp.from.into()), self.layout.area(stamp.to.rect()));
        let behind = |from: i32, to: i32| (f64::from(from - to) * (1.0 - stamp.travel)) as i32;
        let ground = to.moved(behind(from.x, to.x), behind(from.y, to.y));
        let lift = (stamp.height * f64::from(self.layout.pixels(12.0)).min(self.layout.cell / 2.0 + 2.0)) as i32;
        let (area, opacity) =
            (ground.moved(-lift / 2, -lift).inset(-lift / 3), |most: f64| (stamp.opacity * most) as u8);
        let mut parts = Vec::new();
        match self.subject.imprint(stamp.to).stamp {
            Some(drawn) => {
                parts.extend(drawn.inked().iter().map(|&(cell, ink)| (drawn.size(), cell, ink.or(stamp.to.color))))
            }
            None => parts.push((Size::square(1), Cell::default(), stamp.to.color)),
        }
        for blur in (0..3).filter(|_| lift > 0) {
            let shadow = ground.moved(lift / 4, lift / 4).inset(-blur * lift / 5);
            parts.iter().for_each(|&(size, cell, _)| self.fill(shadow.part(size, cell), 0, opacity(24.0)));
        }
        for (size, cell, color) in parts {
            let look = self.subject.puzzle.kind().look_of_ink(color);
            self.fill(area.part(size, cell), self.rgb(look), opacity(255.0));
            if self.subject.puzzle.palette.style.is_lettered && stamp.opacity > 0.5 && self.layout.has_labels() {
                self.sign(area.part(size, cell), look);
            }
        }
        self.frame(self.contour(stamp.to, area), self.layout.pixels(2.0), self.theme.accent, opacity(400.0));
    }
}
