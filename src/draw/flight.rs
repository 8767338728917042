//! Draws the sheets in flight, on their way between the board and the pile.

use super::builder::{SceneBuilder, SceneContent};
use super::camera::Camera;
use super::motion::{LIFT_OFF, SheetProgress};
use super::primitive::Primitive;
use super::sheet::Sheet;
use super::theme::Theme;
use super::transform::{Transform, ease, middle};
use crate::board::Stroke;

/// A sheet that inks more cells than this is not animated.
const MAX_CELLS: usize = 4096;

/// A sheet's whole flight as one drawing and a few poses, for an image that moves by itself.
pub struct Flight {
    /// The sheet and its shadow, centered on the origin.
    pub drawing: Vec<Primitive>,
    /// The drawing's CSS matrix and opacity at each of [`Self::POSE_PROGRESS`].
    pub poses: [([f64; 6], f64); 4],
}

impl Flight {
    /// The sheet's progress at each pose: unseen, whole on the board, lifted, and landed.
    pub const POSE_PROGRESS: [f64; 4] = [0.0, LIFT_OFF, 0.5, 1.0];
}

/// A sheet at one moment of its flight.
struct SheetInFlight {
    sheet: Sheet,
    /// Where the sheet would be if it were not lifted.
    ground: Transform,
    /// How far it is lifted, in device pixels.
    height: f64,
}

impl SceneContent<'_> {
    /// The flight of each of the replay's sheets, in the order in which they are peeled.
    pub fn flights(self, camera: &Camera, theme: Theme) -> Vec<Flight> {
        let moves = self.replay.map_or(&[][..], |replay| replay.moves());
        moves
            .iter()
            .rev()
            .enumerate()
            .map(|(sheet, &stroke)| self.builder(camera, theme).flight(moves, sheet, stroke))
            .collect()
    }
}

impl SceneBuilder<'_> {
    pub fn moving_sheets(&mut self, moves: &[Stroke], sheets: SheetProgress) {
        // Sheets that have moved farther are drawn over the others.
        for number in (sheets.landed()..sheets.lifted.ceil() as usize).rev() {
            let (stroke, progress) = (moves[moves.len() - 1 - number], sheets.progress(number));
            if self.content.imprint(stroke).len() <= MAX_CELLS {
                let SheetInFlight { sheet, ground, height } =
                    self.in_flight(stroke, self.landing(moves, number), progress);
                let opacity = sheet.opacity * (1.0 - ease(progress, 0.85, 1.0));
                self.shadow(Sheet { transform: ground, opacity, ..sheet }, height);
                self.sheet(sheet);
            }
        }
    }

    fn flight(mut self, moves: &[Stroke], number: usize, stroke: Stroke) -> Flight {
        let centered = self.on_board(stroke).around(stroke.size(), 1.0, [0.0; 2]);
        let poses = Flight::POSE_PROGRESS.map(|progress| {
            let sheet = self.in_flight(stroke, self.landing(moves, number), progress).sheet;
            (sheet.transform.matrix_from(centered), sheet.opacity)
        });
        self.shadow(Sheet::new(stroke, centered), self.greatest_lift());
        self.sheet(Sheet::new(stroke, centered));
        Flight { drawing: self.primitives, poses }
    }

    fn on_board(&self, stroke: Stroke) -> Transform {
        Transform::flat(self.layout.area(stroke.rect()), stroke.size())
    }

    fn greatest_lift(&self) -> f64 {
        (0.4 * self.layout.cell).min(22.0 * self.layout.ratio)
    }

    /// A sheet at `progress`, from 0 to 1, on its way from the board to `goal`. With no goal, it rises and fades.
    fn in_flight(&self, stroke: Stroke, goal: Option<Transform>, progress: f64) -> SheetInFlight {
        let (size, home, travel) = (stroke.size(), self.on_board(stroke), ease(progress, 0.45, 1.0));
        let lift = ease(progress, 0.3, 0.55) - if goal.is_some() { ease(progress, 0.7, 1.0) } else { -travel };
        let (ground, height) = (home.toward(goal.unwrap_or(home), travel), self.greatest_lift() * lift);
        let [x, y] = ground.at(middle(size.rect()));
        let growth = 0.5 * height / (self.layout.cell * size.rows.max(size.cols) as f64);
        // A sheet near the top rises only as far as it stays in view.
        let center = [x, (y - height).max(y.min(ground.extent(size)[1] * 0.56))];
        let sheet = Sheet {
            stroke,
            transform: ground.around(size, 1.0 + growth, center),
            curl: ease(progress, LIFT_OFF, 0.4) - ease(progress, 0.45, 0.85),
            thickness: 0.7 * travel,
            opacity: ease(progress, 0.0, LIFT_OFF) - if goal.is_some() { 0.0 } else { ease(progress, 0.65, 1.0) },
        };
        SheetInFlight { sheet, ground, height }
    }
}
