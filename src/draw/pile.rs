//! Draws the pile of peeled sheets.

use super::builder::SceneBuilder;
use super::camera::PixelRect;
use super::primitive::Pen;
use super::sheet::Sheet;
use super::transform::{Transform, corners};
use crate::board::{Size, Stroke};

/// The most sheets that are drawn on the pile. A taller pile is sampled at regular intervals.
const MAX_SHEETS: usize = 48;
/// The most cells that the sampled sheets may have in all.
const MAX_CELLS: usize = 4096;
/// The angle by which the pile is turned, in degrees.
const TURN: usize = 28;
/// The angle from which the pile is seen, in degrees above the horizontal.
const TILT: usize = 33;

/// Where the sheets lie on the pile, in device pixels.
#[derive(Clone, Copy)]
struct Pile {
    area: PixelRect,
    /// The size of the largest sheet.
    largest: Size,
    /// How many sheets there is room for.
    height: usize,
    /// The center of the lowest sheet.
    base: [f64; 2],
    /// How much higher each sheet lies than the one under it.
    rise: f64,
    /// The side of a cell.
    scale: f64,
}

impl Pile {
    fn new(area: PixelRect, largest: Size, count: usize, cell: f64, ratio: f64) -> Self {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(f64::from);
        let ([wide, tall], room) = (Transform::tilted(TURN, TILT).extent(largest), height - 24.0 * ratio);
        let scale = (0.74 * width / wide).min(0.6 * room / tall).min(cell);
        let rise = ((room - scale * tall) / count as f64).min(0.22 * scale * tall).min(12.0 * ratio);
        let base = [x + width / 2.0 + 4.0 * ratio, y + height - 18.0 * ratio - scale * tall / 2.0];
        Self { area, largest, height: count, base, rise, scale }
    }

    /// Where the slot for a sheet is.
    fn slot(&self, sheet: usize, size: Size) -> Transform {
        Transform::tilted(TURN, TILT).around(size, self.scale, self.center(sheet))
    }

    fn center(&self, sheet: usize) -> [f64; 2] {
        [self.base[0], self.base[1] - self.rise * sheet as f64]
    }

    /// Where a sheet lies. Each is turned by a slightly different angle, as on a real pile.
    fn transform(&self, sheet: usize, size: Size) -> Transform {
        Transform::tilted(TURN - 4 + sheet * 5 % 9, TILT).around(size, self.scale, self.center(sheet))
    }
}

impl SceneBuilder<'_> {
    /// The geometry of the pile for some moves, if there is a pile.
    fn pile_for(&self, moves: &[Stroke]) -> Option<Pile> {
        let stamp = self.content.puzzle.kind().held_size(0);
        let largest = moves.iter().fold(stamp, |most, stroke| most.max(stroke.size()));
        let height = moves.len().max(self.content.pile_slots).max(1);
        Some(Pile::new(self.layout.pile?, largest, height, self.layout.cell, self.layout.ratio))
    }

    /// Draws the tray, the sheets that have landed, the empty slots and the count.
    pub fn pile(&mut self, moves: &[Stroke], landed: usize) {
        let Some(pile @ Pile { area, largest, height, .. }) = self.pile_for(moves) else { return };
        let (ratio, slots) = (self.layout.ratio, self.content.pile_slots);
        let tray = Transform::tilted(TURN, TILT).around(largest, pile.scale, pile.base).moved(0.0, 3.0 * ratio);
        self.path(vec![tray.trace(&corners(largest.rect()))], Pen::Line(8.0 * ratio), self.theme.tray, 1.0);
        self.path(vec![tray.trace(&corners(largest.rect()))], Pen::Fill, self.theme.tray, 1.0);
        let stride = height.div_ceil((MAX_CELLS / largest.area()).clamp(1, MAX_SHEETS));
        for sheet in (0..landed).filter(|sheet| sheet % stride == 0 || sheet + 1 == landed) {
            let stroke = moves[moves.len() - 1 - sheet];
            self.sheet(Sheet { thickness: 0.7, ..Sheet::new(stroke, pile.transform(sheet, stroke.size())) });
        }
        self.empty_slots(&pile, (landed..slots).step_by(stride), largest);
        let count_area = PixelRect {
            x: pile.base[0] as i32,
            y: area.y + area.height - self.layout.pixels(5.0),
            width: 0,
            height: 0,
        };
        let count = if slots > 0 { format!("{landed} / {slots}") } else { landed.to_string() };
        self.label(count_area, self.layout.pixels(11.0), count, self.theme.muted);
    }

    /// Draws each slot as a faint sheet, through which the real sheets under it show.
    fn empty_slots(&mut self, pile: &Pile, slots: impl Iterator<Item = usize>, size: Size) {
        for slot in slots {
            let outline = vec![pile.slot(slot, size).trace(&corners(size.rect()))];
            self.path(outline, Pen::Line(self.layout.ratio), self.theme.muted, 0.35);
        }
    }

    /// Where a sheet lands, if there is a pile. Sheets are numbered in the order in which they are peeled.
    pub fn landing(&self, moves: &[Stroke], sheet: usize) -> Option<Transform> {
        Some(self.pile_for(moves)?.transform(sheet, moves[moves.len() - 1 - sheet].size()))
    }
}
