//! Draws the pile, and the sheets on their way between it and the board.

use super::builder::SceneBuilder;
use super::camera::PixelRect;
use super::motion::{LIFT_OFF, SheetProgress};
use super::primitive::Pen;
use super::sheet::Sheet;
use super::transform::{Transform, corners, ease, middle};
use crate::board::{Replay, Size, Stroke};

/// The most sheets that are drawn on the pile. A taller pile is sampled at regular intervals.
const MAX_SHEETS: usize = 48;
/// The most cells that the sampled sheets may have in all. A single sheet that inks more is not animated.
const MAX_CELLS: usize = 4096;
/// The angle by which the pile is turned, in degrees.
const TURN: usize = 28;
/// The angle from which the pile is seen, in degrees above the horizontal.
const TILT: usize = 33;

/// Where the sheets lie on the pile, in device pixels.
struct Pile {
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
        Self { base: [x + width / 2.0 + 4.0 * ratio, y + height - 18.0 * ratio - scale * tall / 2.0], rise, scale }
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
    pub fn pile_and_moving_sheets(&mut self, replay: &Replay, sheets: SheetProgress) {
        let (moves, landed) = (replay.moves(), sheets.landed());
        let stroke = |sheet: usize| moves[moves.len() - 1 - sheet];
        let pile = self.layout.pile.map(|area| self.pile(area, moves, landed));
        // Sheets that have moved farther are drawn over the others.
        for sheet in (landed..sheets.lifted.ceil() as usize).rev() {
            if self.content.imprint(stroke(sheet)).len() <= MAX_CELLS {
                let goal = pile.as_ref().map(|pile| pile.transform(sheet, stroke(sheet).size()));
                self.moving_sheet(stroke(sheet), goal, sheets.progress(sheet));
            }
        }
    }

    /// Draws the tray, the sheets that have landed, the empty slots and the count. Returns the pile's geometry.
    fn pile(&mut self, area: PixelRect, moves: &[Stroke], landed: usize) -> Pile {
        let stamp = self.content.puzzle.kind().held_size(0);
        let largest = moves.iter().fold(stamp, |most, stroke| most.max(stroke.size()));
        let (ratio, slots) = (self.layout.ratio, self.content.pile_slots);
        let height = moves.len().max(slots).max(1);
        let pile = Pile::new(area, largest, height, self.layout.cell, ratio);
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
        pile
    }

    /// Draws each slot as a faint sheet, through which the real sheets under it show.
    fn empty_slots(&mut self, pile: &Pile, slots: impl Iterator<Item = usize>, size: Size) {
        for slot in slots {
            let outline = vec![pile.slot(slot, size).trace(&corners(size.rect()))];
            self.path(outline, Pen::Line(self.layout.ratio), self.theme.muted, 0.35);
        }
    }

    /// Draws a sheet at `progress`, from 0 to 1, on its way from the board to `goal`. With no goal, it rises and fades.
    fn moving_sheet(&mut self, stroke: Stroke, goal: Option<Transform>, progress: f64) {
        let (size, home) = (stroke.size(), Transform::flat(self.layout.area(stroke.rect()), stroke.size()));
        let (travel, reach) = (ease(progress, 0.45, 1.0), (0.4 * self.layout.cell).min(22.0 * self.layout.ratio));
        let lift = ease(progress, 0.3, 0.55) - if goal.is_some() { ease(progress, 0.7, 1.0) } else { -travel };
        let ground = home.toward(goal.unwrap_or(home), travel);
        let sheet = Sheet {
            curl: ease(progress, LIFT_OFF, 0.4) - ease(progress, 0.45, 0.85),
            thickness: 0.7 * travel,
            opacity: ease(progress, 0.0, LIFT_OFF) - if goal.is_some() { 0.0 } else { ease(progress, 0.65, 1.0) },
            ..Sheet::new(stroke, ground)
        };
        self.shadow(Sheet { opacity: sheet.opacity * (1.0 - ease(progress, 0.85, 1.0)), ..sheet }, reach * lift);
        let [x, y] = ground.at(middle(size.rect()));
        let growth = 0.5 * reach * lift / (self.layout.cell * size.rows.max(size.cols) as f64);
        self.sheet(Sheet {
            transform: ground.around(
                size,
                1.0 + growth,
                [x, (y - reach * lift).max(y.min(ground.extent(size)[1] * 0.56))],
            ),
            ..sheet
        });
    }
}
