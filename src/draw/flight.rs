//! Sheets on their way between the board and the pile.
//!
//! Peeling lifts a sheet by a corner and lays it on the pile. Painting is the same film run backwards, which is why the
//! order reverses. So one number says where every sheet is: how many are off the board.

use super::camera::Area;
use super::pose::{Pose, corners, ease, middle};
use super::scene::Artist;
use super::shape::Pen;
use super::sheet::Sheet;
use crate::board::{Direction, Replay, Size, Stroke};

/// For this much of its way, a sheet only comes into view. Then it is loose, and the board shows what is under it.
const LOOSE: f64 = 0.12;
/// Of a taller pile, only some sheets are drawn: so many at most, with so many inked cells in all.
const MOST_SHEETS: usize = 48;
const MOST_CELLS: usize = 4096;
const SECONDS_IN_THE_AIR: f64 = 0.65;
/// In steps a second.
const FASTEST: f64 = 14.0;
/// In degrees.
const TURN: usize = 28;
const TILT: usize = 33;

/// How far the animation of a step has come.
#[derive(Clone, Copy)]
pub struct Motion {
    /// From 0 to 1.
    pub phase: f64,
    /// For how many steps a sheet stays in the air. Above 1, their ways overlap.
    pub span: f64,
}

impl Motion {
    pub const STILL: Self = Self { phase: 1.0, span: 1.0 };

    /// At a `pace` of so many steps a second. Too fast, and sheets in the air would only be flicker.
    pub fn at(phase: f64, pace: f64) -> Self {
        if pace > FASTEST { Self::STILL } else { Self { phase, span: (pace * SECONDS_IN_THE_AIR).max(1.0) } }
    }
}

/// Sheets count from 0 in the order in which they come off.
#[derive(Clone, Copy)]
pub struct Flight {
    /// How many have left the board. The last of them may have only begun to.
    off: f64,
    span: f64,
}

impl Flight {
    pub fn of(replay: &Replay, Motion { phase, span }: Motion) -> Self {
        let (made, steps) = ((replay.step() as f64 - 1.0 + phase).max(0.0), replay.steps() as f64);
        let off = if replay.direction() == Direction::Peel { made } else { steps - made };
        // All have landed when the last is off.
        Self { off, span: span.min(1.0 + steps - off) }
    }

    /// How far a sheet has come, from 0 on the board to 1 on the pile.
    pub fn way(self, sheet: usize) -> f64 {
        ((self.off - sheet as f64) / self.span).clamp(0.0, 1.0)
    }

    /// The step that the board under the moving sheets is at.
    pub fn step(self, replay: &Replay) -> usize {
        let loose = (self.off + 1.0 - LOOSE * self.span) as usize;
        if replay.direction() == Direction::Peel { loose } else { replay.steps() - loose }
    }

    fn landed(self) -> usize {
        (self.off + 1.0 - self.span) as usize
    }
}

/// The places of the sheets on the pile.
struct Pile {
    /// The middle of the lowest, and how much higher each next one lies.
    foot: [f64; 2],
    rise: f64,
    /// The side of a cell.
    scale: f64,
}

impl Pile {
    fn new(area: Area, largest: Size, count: usize, cell: f64, ratio: f64) -> Self {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(f64::from);
        let ([wide, tall], room) = (Pose::tilted(TURN, TILT).extent(largest), height - 24.0 * ratio);
        let scale = (0.74 * width / wide).min(0.6 * room / tall).min(cell);
        let rise = ((room - scale * tall) / count as f64).min(0.22 * scale * tall).min(12.0 * ratio);
        Self { foot: [x + width / 2.0 + 4.0 * ratio, y + height - 18.0 * ratio - scale * tall / 2.0], rise, scale }
    }

    /// No two lie quite straight, as on a real pile.
    fn pose(&self, sheet: usize, size: Size) -> Pose {
        let center = [self.foot[0], self.foot[1] - self.rise * sheet as f64];
        Pose::tilted(TURN - 4 + sheet * 5 % 9, TILT).around(size, self.scale, center)
    }
}

impl Artist<'_> {
    pub fn flight(&mut self, replay: &Replay, flight: Flight) {
        let (moves, landed) = (replay.moves(), flight.landed());
        let stroke = |sheet: usize| moves[moves.len() - 1 - sheet];
        let pile = self.layout.pile.map(|area| self.pile(area, moves, landed));
        // Those that have come farther lie over the others.
        for sheet in (landed..flight.off.ceil() as usize).rev() {
            if self.subject.imprint(stroke(sheet)).len() <= MOST_CELLS {
                let goal = pile.as_ref().map(|pile| pile.pose(sheet, stroke(sheet).size()));
                self.flying(stroke(sheet), goal, flight.way(sheet));
            }
        }
    }

    fn pile(&mut self, area: Area, moves: &[Stroke], landed: usize) -> Pile {
        let largest = moves.iter().fold(Size::square(1), |most, stroke| most.max(stroke.size()));
        let (pile, ratio) =
            (Pile::new(area, largest, moves.len(), self.layout.cell, self.layout.ratio), self.layout.ratio);
        let tray = Pose::tilted(TURN, TILT).around(largest, pile.scale, pile.foot).moved(0.0, 3.0 * ratio);
        self.path(vec![tray.trace(&corners(largest.rect()))], Pen::Line(8.0 * ratio), self.theme.tray, 1.0);
        self.path(vec![tray.trace(&corners(largest.rect()))], Pen::Fill, self.theme.tray, 1.0);
        let every = moves.len().div_ceil((MOST_CELLS / largest.area()).clamp(1, MOST_SHEETS));
        for sheet in (0..landed).filter(|sheet| sheet % every == 0 || sheet + 1 == landed) {
            let stroke = moves[moves.len() - 1 - sheet];
            self.sheet(Sheet { thickness: 0.7, ..Sheet::new(stroke, pile.pose(sheet, stroke.size())) });
        }
        let foot =
            Area { x: pile.foot[0] as i32, y: area.y + area.height - self.layout.pixels(5.0), width: 0, height: 0 };
        self.label(foot, self.layout.pixels(11.0), landed, self.theme.text);
        pile
    }

    /// A sheet some of the `way` to its `goal`. Without one, it rises and fades.
    fn flying(&mut self, stroke: Stroke, goal: Option<Pose>, way: f64) {
        let (size, home) = (stroke.size(), Pose::flat(self.layout.area(stroke.rect()), stroke.size()));
        let (travel, reach) = (ease(way, 0.45, 1.0), (0.4 * self.layout.cell).min(22.0 * self.layout.ratio));
        let lift = ease(way, 0.3, 0.55) - if goal.is_some() { ease(way, 0.7, 1.0) } else { -travel };
        let ground = home.toward(goal.unwrap_or(home), travel);
        let sheet = Sheet {
            curl: ease(way, LOOSE, 0.4) - ease(way, 0.45, 0.85),
            thickness: 0.7 * travel,
            opacity: ease(way, 0.0, LOOSE) - if goal.is_some() { 0.0 } else { ease(way, 0.65, 1.0) },
            ..Sheet::new(stroke, ground)
        };
        self.shadow(Sheet { opacity: sheet.opacity * (1.0 - ease(way, 0.85, 1.0)), ..sheet }, reach * lift);
        let [x, y] = ground.at(middle(size.rect()));
        let growth = 0.5 * reach * lift / (self.layout.cell * size.rows.max(size.cols) as f64);
        self.sheet(Sheet {
            pose: ground.around(size, 1.0 + growth, [x, (y - reach * lift).max(y.min(ground.extent(size)[1] * 0.56))]),
            ..sheet
        });
    }
}
