//! What a scene shows, and the basic drawing operations that its parts share.

use super::annotations::Annotations;
use super::camera::{Layout, PixelRect};
use super::contour::Contour;
use super::motion::SheetProgress;
use super::primitive::{Pen, Primitive};
use super::theme::{INK, Theme, ink_on};
use super::transform::Point;
use crate::board::color::blend;
use crate::board::{Appearance, Cell, Color, Imprint, Mark, Rect, Replay, Rgb, Stroke};
use crate::puzzles::Puzzle;
use crate::tiling;

pub(super) const GRAY: Rgb = 0x808088;
/// The smallest cell that gets grid lines and other details, in CSS pixels. A 40×40 board reaches it on a phone.
pub(super) const SMALLEST_DETAILED_CELL: f64 = 6.5;

/// How much of its color a wildcard keeps, out of 255.
const WILDCARD_TINT: u8 = 54;

/// What to draw.
#[derive(Clone, Copy)]
pub struct SceneContent<'a> {
    pub puzzle: &'a Puzzle,
    /// The replay to draw at its current step. With `None`, the puzzle's picture is drawn.
    pub replay: Option<&'a Replay>,
    /// How far the replay's sheets have moved. With `None`, no sheets are drawn.
    pub sheet_progress: Option<SheetProgress>,
    /// How many sheets the pile has slots for. The slots that no sheet has reached are drawn empty.
    pub pile_slots: usize,
    /// If set, the sheets are drawn as layers, seen from this turn and tilt in degrees.
    pub layers: Option<[usize; 2]>,
    pub marks: &'a [Mark],
    pub annotations: &'a [&'a Annotations],
    /// Whether each cell shows its color's number, for readers who cannot tell colors apart.
    pub has_numbers: bool,
    /// Whether each cell that is still wrong shows a swatch of the color that it should have.
    pub has_targets: bool,
    /// Whether a wildcard keeps a tint of its color in the picture.
    pub tints_wildcards: bool,
}

impl<'a> SceneContent<'a> {
    pub fn picture(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            replay: None,
            sheet_progress: None,
            pile_slots: 0,
            layers: None,
            marks: &[],
            annotations: &[],
            has_numbers: false,
            has_targets: false,
            tints_wildcards: false,
        }
    }

    pub fn appearance(&self, cell: Cell) -> Appearance {
        let kind = self.puzzle.kind();
        self.replay.map_or_else(|| Appearance::of(kind.at(cell)), |replay| kind.appearance_in(replay, cell))
    }

    pub(super) fn imprint(&self, stroke: Stroke) -> Imprint<'a> {
        self.puzzle.kind().imprint(stroke)
    }
}

/// Collects the primitives of one scene. Each of the neighboring modules adds the methods that draw its part.
pub(super) struct SceneBuilder<'a> {
    pub content: SceneContent<'a>,
    pub layout: Layout,
    pub theme: Theme,
    /// The cells that are at least partly in the viewport.
    pub visible: Rect,
    pub primitives: Vec<Primitive>,
}

impl<'a> SceneBuilder<'a> {
    /// The color in which a cell is drawn.
    pub fn cell_rgb(&self, cell: Cell) -> Rgb {
        match self.content.appearance(cell) {
            Appearance::Wildcard if self.content.tints_wildcards => {
                blend(self.theme.wildcard, self.rgb(Appearance::of(self.content.puzzle.color(cell))), WILDCARD_TINT)
            }
            appearance => self.rgb(appearance),
        }
    }

    pub fn rgb(&self, appearance: Appearance) -> Rgb {
        match appearance {
            Appearance::Paint(color) => self.content.puzzle.palette.rgb(color),
            Appearance::Unpainted => self.theme.unpainted,
            Appearance::Wildcard => self.theme.wildcard,
            Appearance::Hole => self.theme.hole,
            Appearance::Piece { letter, square } => {
                let shade = if square == Color::BLACK { 60 } else { 0 };
                blend(self.theme.pieces[usize::from(tiling::letter(letter) - b'a')], 0, shade)
            }
        }
    }

    pub fn fill(&mut self, area: PixelRect, rgb: Rgb, opacity: u8) {
        self.primitives.push(Primitive::Fill { area, rgb, opacity });
    }

    pub fn border(&mut self, contour: impl Into<Contour<'a>>, thickness: i32, rgb: Rgb, opacity: u8) {
        contour.into().trace(thickness, &mut |area| self.fill(area, rgb, opacity));
    }

    pub fn label(&mut self, area: PixelRect, size: i32, text: impl ToString, rgb: Rgb) {
        let [x, y] = area.center();
        self.primitives.push(Primitive::Label { x, y, size, text: text.to_string(), rgb });
    }

    pub fn path(&mut self, lines: Vec<Vec<Point>>, pen: Pen, rgb: Rgb, opacity: f64) {
        if !lines.is_empty() && opacity > 0.0 {
            self.primitives.push(Primitive::Path { lines, pen, rgb, opacity: (255.0 * opacity) as u8 });
        }
    }

    /// Draws the letter, number or symbol that identifies an appearance without relying on color.
    pub fn symbol(&mut self, area: PixelRect, appearance: Appearance) {
        let (background, side) = (self.rgb(appearance), area.width);
        match appearance {
            Appearance::Paint(color) => self.color_label(area, color, ink_on(background)),
            Appearance::Unpainted => self.fill(area.inset(side / 2 - (side / 24).max(1)), ink_on(background), 70),
            Appearance::Wildcard if self.content.has_numbers || self.content.puzzle.palette.style.is_lettered => self
                .label(
                    area,
                    self.legible_size(side / 2).min(self.layout.pixels(24.0)),
                    "?",
                    self.theme.wildcard_symbol,
                ),
            Appearance::Wildcard => {}
            Appearance::Hole => {
                self.label(area, self.legible_size(side * 2 / 5), "×", blend(background, ink_on(background), 90))
            }
            Appearance::Piece { letter, .. } => {
                let name = char::from(tiling::letter(letter));
                self.label(area, self.legible_size(side * 9 / 20), name, INK)
            }
        }
    }

    /// Raises a font size to a legible minimum when the cells are small.
    fn legible_size(&self, size: i32) -> i32 {
        size.max(self.layout.pixels(if self.layout.has_labels() { 0.0 } else { SMALLEST_DETAILED_CELL }))
    }

    /// Writes a color's letter if it has one, or else its sign or number if numbers are turned on.
    pub fn color_label(&mut self, area: PixelRect, color: Color, rgb: Rgb) {
        match self.content.puzzle.palette.letter(color) {
            Some(letter) => self.label(area, self.legible_size(area.width * 3 / 5), letter, rgb),
            None if self.content.has_numbers => self.color_number(area, color, rgb),
            None => {}
        }
    }

    fn color_number(&mut self, area: PixelRect, color: Color, rgb: Rgb) {
        let digits = self.content.puzzle.palette.style.sign(color);
        let widest = area.width * 3 / 2 / digits.len() as i32;
        let size = self.legible_size(area.width / 2).min(widest).min(self.layout.pixels(24.0));
        if size >= self.layout.pixels(5.0) {
            self.label(area, size, digits, rgb);
        }
    }

    /// Draws a small square with a border, which shows another appearance for a cell, such as its target color.
    pub fn swatch(&mut self, area: PixelRect, appearance: Appearance, border: Rgb) {
        self.fill(area.inset(-self.layout.pixels(1.0)), border, 255);
        self.fill(area, self.rgb(appearance), 255);
        if let Appearance::Paint(color) = appearance {
            self.color_label(area.inset(-area.width / 3), color, ink_on(self.rgb(appearance)));
        }
    }
}
