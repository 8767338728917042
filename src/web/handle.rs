//! The one wasm object that the main thread holds for each board on the page: a session and its camera.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::abilities::PageAbilities;
use super::wire::{self, JsMessage, PackedAdvice, PackedAnswer, from_js, to_js};
use crate::board::{Cell, Color, ColorIndex, Message, Rgb, Size, Work, message};
use crate::draw::builder::SceneContent;
use crate::draw::camera::Camera;
use crate::draw::canvas;
use crate::draw::motion::Motion;
use crate::draw::theme::Theme;
use crate::puzzles::{Puzzle, Setup};
use crate::session::Session;
use crate::session::state::SessionState;

/// The palette shows no more of a picture's colors than this.
const MAX_SWATCHES: usize = 48;
/// Up to this cost, which is the number of cells for a block, computing the verdict takes well under a frame.
const MAX_COST_FOR_INSTANT_VERDICT: usize = 200 * 200;
/// The largest cell and the greatest height, in CSS pixels, of a player that sizes itself to its board.
const FIGURE_CELL: f64 = 44.0;
const TALLEST_FIGURE: f64 = 320.0;

#[wasm_bindgen]
pub struct SessionHandle {
    pub(super) session: Session,
    camera: Camera,
}

/// The facts about a puzzle that change only when it is edited.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleInfo {
    setup: Setup,
    can: PageAbilities,
    /// The first colors that the picture and the stamps use, then the colors that the palette defines, and the paper.
    colors: Vec<Color>,
    has_more_colors: bool,
    /// The verdict, if the puzzle is small enough to solve within a frame.
    is_possible: Option<bool>,
    /// The number of steps in the textbook's peel, if the puzzle has one.
    textbook_steps: Option<usize>,
}

#[derive(Deserialize, Tsify)]
pub struct PaintOptions {
    /// How far the animation of the current step has come, from 0 to 1.
    phase: f64,
    /// Steps per second, or 0 while the replay is not playing.
    pace: f64,
    cursor: Option<Cell>,
    numbers: bool,
    dark: bool,
    accent: Rgb,
    backdrop: Rgb,
}

impl PaintOptions {
    fn theme(&self) -> Theme {
        Theme { accent: self.accent, backdrop: self.backdrop, ..if self.dark { Theme::DARK } else { Theme::LIGHT } }
    }
}

#[derive(Serialize, Tsify)]
pub struct Hit {
    cell: Cell,
    inside: bool,
    /// The cell to center the held stamp on. The center of a stamp with an even side is a grid line, so such a stamp
    /// snaps to a grid line near the pointer.
    aim: Cell,
}

impl SessionHandle {
    pub(super) fn puzzle(&self) -> &Puzzle {
        self.session.puzzle()
    }
}

/// The queries and the camera controls. The commands are in `commands.rs`.
#[wasm_bindgen]
impl SessionHandle {
    /// Creates a session that shows the picture of a packed puzzle or link.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &[u8]) -> Result<Self, Message> {
        let mut camera = Camera::new([1.0; 2], 1.0, true);
        camera.may_wrap = true;
        Ok(Self { session: Session::new(wire::puzzle(puzzle)?), camera })
    }

    /// The puzzle alone, packed.
    pub fn picture(&self) -> Vec<u8> {
        wire::pack(self.puzzle().clone())
    }

    /// The puzzle and the current screen, as a packed link.
    pub fn link(&self) -> Vec<u8> {
        wire::pack(self.session.link())
    }

    pub fn state(&self) -> Ts<SessionState> {
        to_js(&self.session.state())
    }

    pub fn info(&self) -> Ts<PuzzleInfo> {
        let puzzle = self.puzzle();
        let mut colors = ColorIndex::of(puzzle.kind().colors(), MAX_SWATCHES + 1).colors;
        let has_more_colors = colors.len() > MAX_SWATCHES;
        colors.truncate(MAX_SWATCHES);
        let stamps = puzzle.kind().stamps();
        let fixed = stamps.iter().flat_map(|stamp| stamp.inked()).filter_map(|&(_, ink)| Color::new(ink.number()));
        colors.extend(ColorIndex::of(&fixed.collect::<Vec<_>>(), MAX_SWATCHES).colors);
        colors.extend(puzzle.palette.entries().keys().copied().chain(puzzle.setup().paper));
        to_js(&PuzzleInfo {
            setup: puzzle.setup(),
            can: PageAbilities::of(puzzle),
            colors,
            has_more_colors,
            is_possible: (puzzle.kind().cost() <= MAX_COST_FOR_INSTANT_VERDICT)
                .then(|| puzzle.is_possible(&mut Work::new())),
            textbook_steps: puzzle.has_textbook().then(|| puzzle.textbook().plan.len()),
        })
    }

    pub fn title(&self) -> String {
        self.puzzle().title().to_owned()
    }

    /// The solver's answer. If a replay shows another complete plan, that plan's moves replace the solver's.
    pub fn answer(&self) -> Option<Ts<PackedAnswer>> {
        Some(wire::pack_answer(self.puzzle(), self.session.answer()?, self.session.plan()?))
    }

    /// What the `advise` job starts from.
    #[wasm_bindgen(js_name = lastAdvice)]
    pub fn last_advice(&self) -> Option<Ts<PackedAdvice>> {
        self.session.last_advice().map(wire::pack_advice)
    }

    /// The moves being shown or played, in painting order.
    pub fn moves(&self) -> Vec<u32> {
        wire::pack_moves(self.session.replay().map_or(&[], |replay| replay.moves()))
    }

    /// The move that leads to `step`, packed.
    #[wasm_bindgen(js_name = moveAtStep)]
    pub fn move_at_step(&self, step: usize) -> Vec<u32> {
        wire::pack_moves(self.session.replay().and_then(|replay| replay.move_at_step(step)).as_slice())
    }

    /// Where the move that leads to `step` is, in words.
    #[wasm_bindgen(js_name = positionAtStep)]
    pub fn position_at_step(&self, step: usize) -> Option<JsMessage> {
        let stroke = self.session.replay()?.move_at_step(step)?;
        Some(message!("position", at = self.puzzle().kind().describe_position(stroke)).into())
    }

    pub fn rgb(&self, color: u32) -> Rgb {
        self.puzzle().palette.rgb(wire::color(color))
    }

    #[wasm_bindgen(js_name = colorName)]
    pub fn color_name(&self, color: u32) -> JsMessage {
        self.puzzle().palette.name(wire::color(color)).into()
    }

    /// The sign or the number that stands for a color in the rule set's text format.
    pub fn sign(&self, color: u32) -> String {
        self.puzzle().palette.style.sign(wire::color(color))
    }

    /// The letter of a color, if it has one.
    pub fn letter(&self, color: u32) -> Option<char> {
        self.puzzle().palette.letter(wire::color(color))
    }

    pub fn describe(&self, row: usize, col: usize) -> JsMessage {
        self.session.describe(Cell::new(row, col)).into()
    }

    pub fn resize(&mut self, width: f64, height: f64, ratio: f64, has_numbers: bool) {
        (self.camera.extent, self.camera.ratio) = ([width, height], ratio);
        self.session.configure_camera(&mut self.camera, has_numbers);
    }

    /// The width and height that a small figure of the board needs, given at most `width`. All are in CSS pixels.
    #[wasm_bindgen(js_name = smallestExtent)]
    pub fn smallest_extent(&self, width: f64) -> Vec<f64> {
        let mut camera = Camera::new([width, TALLEST_FIGURE], 1.0, true);
        camera.largest_cell = FIGURE_CELL;
        self.session.configure_camera(&mut camera, false);
        self.session.smallest_extent(&camera).into()
    }

    pub fn pace(&self, phase: f64) -> f64 {
        self.session.pace(phase)
    }

    #[wasm_bindgen(js_name = readingTime)]
    pub fn reading_time(&self) -> f64 {
        self.session.reading_time()
    }

    /// Finds the cell nearest to a pixel of the canvas, while the pointer holds the stamp numbered `stamp`.
    pub fn hit(&self, x: f64, y: f64, stamp: usize) -> Ts<Hit> {
        let layout = self.camera.layout_at(self.puzzle().size(), [x, y]);
        let (cell, inside) = layout.cell_at([x, y]);
        // The middle of an even side is a grid line, so the pixel is shifted up or left. A shift of half a cell would
        // best suit a finger that aims at the line. But it would put the middle of a cell, where hints point, exactly
        // between two positions.
        let shift = |side: usize| if side.is_multiple_of(2) { 0.4 * layout.cell } else { 0.0 };
        let shifted_cell = |Size { rows, cols }| layout.cell_at([x - shift(cols), y - shift(rows)]).0;
        let aim = shifted_cell(self.puzzle().kind().held_size(stamp));
        to_js(&Hit { cell, inside, aim })
    }

    /// Zooms by `factor` around a pixel, and pans by `right` and `down`.
    #[wasm_bindgen(js_name = zoomAndPan)]
    pub fn zoom_and_pan(&mut self, x: f64, y: f64, right: f64, down: f64, factor: f64) {
        self.camera.zoom_and_pan(self.puzzle().size(), [x, y], [x + right, y + down], factor);
    }

    pub fn fit(&mut self) {
        self.camera.fit();
    }

    #[wasm_bindgen(js_name = isZoomed)]
    pub fn is_zoomed(&self) -> bool {
        self.camera.is_zoomed()
    }

    /// Whether the board is one long row that is broken into lines.
    #[wasm_bindgen(js_name = isWrapped)]
    pub fn is_wrapped(&self) -> bool {
        self.session.layers().is_none() && self.camera.lines(self.puzzle().size()).next().is_some()
    }

    pub fn reveal(&mut self, row: usize, col: usize) {
        self.camera.reveal(self.puzzle().size(), Cell::new(row, col).into());
    }

    /// Brings the move that a replay has just made into view.
    pub fn follow(&mut self) {
        if let Some(current) = self.session.replay().and_then(|replay| replay.move_at_step(replay.step())) {
            self.camera.reveal(self.puzzle().size(), current.rect());
        }
    }

    pub fn paint(&mut self, context: &Context, scratch: &Context, options: &Ts<PaintOptions>) -> Result<(), JsValue> {
        let options: PaintOptions = from_js(options)?;
        let (size, motion) = (self.puzzle().size(), Motion::at(options.phase, options.pace));
        let is_wrapped = self.is_wrapped();
        let mut scene =
            |camera: &Camera| self.session.scene(camera, options.theme(), motion, options.cursor, options.numbers);
        if !is_wrapped {
            return canvas::paint(&scene(&self.camera), context, scratch);
        }
        self.camera.lines(size).try_for_each(|line| {
            let layout = line.layout(size);
            let with_outlines = layout.area(layout.visible()).inset(-layout.pixels(3.0));
            canvas::paint_clipped(&scene(&line), with_outlines, context, scratch)
        })
    }

    /// Paints the whole picture on a small canvas.
    #[wasm_bindgen(js_name = paintPicture)]
    pub fn paint_picture(
        &self,
        context: &Context,
        scratch: &Context,
        options: &Ts<PaintOptions>,
        ratio: f64,
    ) -> Result<(), JsValue> {
        let options: PaintOptions = from_js(options)?;
        let canvas = context.canvas().ok_or(JsValue::NULL)?;
        let camera = Camera::new([canvas.width().into(), canvas.height().into()], ratio, false);
        let content = SceneContent { has_numbers: options.numbers, ..SceneContent::picture(self.puzzle()) };
        canvas::paint(&content.scene(&camera, options.theme()), context, scratch)
    }
}
