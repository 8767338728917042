//! One description of a board for every painter: a raster of the visible cells, then shapes and labels.
//!
//! Its size depends on the viewport alone. Grid lines and labels appear as the cells grow large enough for them.

use super::camera::{Area, Camera, Layout};
use super::contour::Contour;
use super::flight::Flight;
use super::notes::Notes;
use super::pose::{Point, Pose};
use super::shape::{Pen, Scene, Shape};
use super::theme::{INK, Theme, ink_on};
use crate::board::color::blend;
use crate::board::{Cell, Color, Grid, Imprint, Look, Mark, Rect, Replay, Rgb, Size, Stroke};
use crate::puzzles::Puzzle;
use crate::tiling;

pub(super) const GRAY: Rgb = 0x808088;
/// In CSS pixels. A board of 40×40 reaches this on a phone.
pub(super) const SMALLEST_DETAILED_CELL: f64 = 6.5;

/// How much of its color a wildcard keeps, out of 255.
const TRACE: u8 = 54;

/// What to draw.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub puzzle: &'a Puzzle,
    /// Without one, the picture itself.
    pub replay: Option<&'a Replay>,
    /// Where the replay's sheets are.
    pub flight: Option<Flight>,
    /// Shows those as layers, from this angle.
    pub layers: Option<[usize; 2]>,
    pub marks: &'a [Mark],
    pub notes: &'a [&'a Notes],
    /// Writes each color's number on it, for those who cannot tell colors apart.
    pub has_numbers: bool,
    /// Dots each cell that is still wrong with the color that it should have.
    pub has_targets: bool,
}

impl<'a> Subject<'a> {
    pub fn picture(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            replay: None,
            flight: None,
            layers: None,
            marks: &[],
            notes: &[],
            has_numbers: false,
            has_targets: false,
        }
    }

    pub fn look(&self, cell: Cell) -> Look {
        let kind = self.puzzle.kind();
        self.replay.map_or_else(|| Look::of(kind.at(cell)), |replay| kind.look_in(replay, cell))
    }

    pub(super) fn imprint(&self, stroke: Stroke) -> Imprint<'a> {
        self.puzzle.picture().map_or(Imprint { stroke, stamp: None }, |picture| picture.imprint(stroke))
    }

    pub fn scene(self, camera: &Camera, theme: Theme) -> Scene {
        let layout = camera.layout(self.puzzle.size());
        let mut artist = Artist { subject: self, layout, theme, visible: layout.visible(), shapes: Vec::new() };
        match (self.replay.zip(self.flight), self.layers) {
            (Some((replay, flight)), Some(angle)) => artist.layers(replay, flight, angle),
            (sheets, _) => {
                artist.board(camera.has_rulers);
                sheets.into_iter().for_each(|(replay, flight)| artist.flight(replay, flight));
            }
        }
        Scene { left: 0, shapes: artist.shapes }
    }
}

pub(super) struct Artist<'a> {
    pub subject: Subject<'a>,
    pub layout: Layout,
    pub theme: Theme,
    pub visible: Rect,
    shapes: Vec<Shape>,
}

impl<'a> Artist<'a> {
    fn board(&mut self, has_rulers: bool) {
        let (layout, mut pixels) = (self.layout, self.raster());
        if layout.cell_reaches(SMALLEST_DETAILED_CELL) {
            self.hatching();
            self.grid_lines();
            self.visible.cells().for_each(|cell| self.cell_details(cell));
        }
        self.frame(
            layout.area(self.subject.puzzle.size().rect()).inset(-layout.pixels(1.0)),
            layout.pixels(1.0),
            GRAY,
            255,
        );
        if has_rulers && layout.has_labels() {
            self.rulers();
        }
        self.subject.notes.iter().for_each(|notes| self.notes(notes, &mut pixels));
        self.marks(self.subject.marks);
        self.shapes.insert(0, Shape::Raster { pixels, area: layout.area(self.visible) });
    }

    /// The color of a cell.
    pub fn shade(&self, cell: Cell) -> Rgb {
        match self.subject.look(cell) {
            Look::Wildcard => blend(self.theme.wildcard, self.rgb(Look::of(self.subject.puzzle.color(cell))), TRACE),
            look => self.rgb(look),
        }
    }

    pub fn rgb(&self, look: Look) -> Rgb {
        match look {
            Look::Paint(color) => self.subject.puzzle.palette.rgb(color),
            Look::Unpainted => self.theme.unpainted,
            Look::Wildcard => self.theme.wildcard,
            Look::Hole => self.theme.hole,
            Look::Piece { letter, square } => {
                let shade = if square == Color::BLACK { 60 } else { 0 };
                blend(self.theme.pieces[usize::from(tiling::letter(letter) - b'a')], 0, shade)
            }
        }
    }

    fn raster(&self) -> Grid<Rgb> {
        let (visible, area) = (self.visible, self.layout.area(self.visible));
        let size = Size::new(visible.rows.min(area.height as usize), visible.cols.min(area.width as usize));
        let samples = |first: usize, cells: usize, pixels: usize| {
            (0..pixels).map(|pixel| first + pixel * cells / pixels).collect::<Vec<_>>()
        };
        let (rows, cols) =
            (samples(visible.row, visible.rows, size.rows), samples(visible.col, visible.cols, size.cols));
        Grid::from_fn(size, |pixel| self.shade(Cell::new(rows[pixel.row], cols[pixel.col])))
    }

    pub fn fill(&mut self, area: Area, rgb: Rgb, opacity: u8) {
        self.shapes.push(Shape::Fill { area, rgb, opacity });
    }

    pub fn frame(&mut self, contour: impl Into<Contour<'a>>, thickness: i32, rgb: Rgb, opacity: u8) {
        contour.into().trace(thickness, &mut |area| self.fill(area, rgb, opacity));
    }

    pub fn label(&mut self, area: Area, size: i32, text: impl ToString, rgb: Rgb) {
        let [x, y] = area.center();
        self.shapes.push(Shape::Label { x, y, size, text: text.to_string(), rgb });
    }

    pub fn path(&mut self, lines: Vec<Vec<Point>>, pen: Pen, rgb: Rgb, opacity: f64) {
        if !lines.is_empty() && opacity > 0.0 {
            self.shapes.push(Shape::Path { lines, pen, rgb, opacity: (255.0 * opacity) as u8 });
        }
    }

    /// Tells wildcards from pale paint. Lines of one device pixel are the fastest to draw.
    fn hatching(&mut self) {
        let (visible, subject, mut lines) = (self.visible, self.subject, Vec::new());
        let pose = Pose::flat(self.layout.area(subject.puzzle.size().rect()), subject.puzzle.size());
        let is_wild = |cell: Cell| subject.look(cell) == Look::Wildcard;
        let count = if self.layout.cell_reaches(44.0) { 4 } else { 2 };
        for cell in visible.cells().filter(|&cell| self.layout.cell_reaches(10.0) && is_wild(cell)) {
            for line in 0..count {
                let ([x, y], part) = ([cell.col as f64, cell.row as f64], (f64::from(line) + 0.5) / f64::from(count));
                lines.push(pose.trace(&[[x, y + part], [x + part, y]]));
                lines.push(pose.trace(&[[x + part, y + 1.0], [x + 1.0, y + part]]));
            }
        }
        self.path(lines, Pen::Line(1.0), self.theme.wildcard_sign, 0.22 * self.layout.ratio.min(2.5));
    }

    fn grid_lines(&mut self) {
        let (all, thickness) = (self.layout.area(self.visible), self.layout.pixels(0.75));
        let rgb = self.subject.puzzle.palette.style.grid;
        for row in self.visible.row_range().skip(1) {
            self.fill(Area { y: self.layout.area(Rect { row, ..self.visible }).y, height: thickness, ..all }, rgb, 80);
        }
        for col in self.visible.col_range().skip(1) {
            self.fill(Area { x: self.layout.area(Rect { col, ..self.visible }).x, width: thickness, ..all }, rgb, 80);
        }
    }

    fn cell_details(&mut self, cell: Cell) {
        let (area, look) = (self.layout.area(cell.into()), self.subject.look(cell));
        if let Look::Piece { .. } = look {
            self.piece_edges(cell, area);
        }
        let target = Look::of(self.subject.puzzle.kind().at(cell));
        let is_wrong = self.subject.has_targets && look != target && matches!(look, Look::Paint(_) | Look::Unpainted);
        if self.subject.puzzle.palette.style.is_lettered {
            self.lettered(area, look, Some(target).filter(|_| is_wrong));
        } else if is_wrong {
            self.swatch(area.inset(area.width * 3 / 10), target, GRAY);
        } else if self.layout.has_labels() || self.subject.has_numbers {
            self.sign(area, look);
        }
    }

    /// A cell with a letter keeps that in view, so its `target` goes in a corner. A bare one shows it faintly.
    fn lettered(&mut self, area: Area, look: Look, target: Option<Look>) {
        match (look, target) {
            (Look::Unpainted, Some(Look::Paint(color))) => {
                let under = self.rgb(look);
                self.name(area, color, blend(under, ink_on(under), 170));
            }
            _ => {
                self.sign(area, look);
                let corner = area.inset(area.width * 3 / 10).moved(area.width / 4, area.width / 4);
                target.into_iter().for_each(|target| self.swatch(corner, target, GRAY));
            }
        }
    }

    /// What tells a look from the others without color.
    pub fn sign(&mut self, area: Area, look: Look) {
        let (under, side) = (self.rgb(look), area.width);
        match look {
            Look::Paint(color) => self.name(area, color, ink_on(under)),
            Look::Unpainted => self.fill(area.inset(side / 2 - (side / 24).max(1)), ink_on(under), 70),
            Look::Wildcard if self.subject.has_numbers || self.subject.puzzle.palette.style.is_lettered => {
                self.label(area, self.legible(side / 2).min(self.layout.pixels(24.0)), "?", self.theme.wildcard_sign)
            }
            Look::Wildcard => {}
            Look::Hole => self.label(area, self.legible(side * 2 / 5), "×", blend(under, ink_on(under), 90)),
            Look::Piece { letter, .. } => {
                let name = char::from(tiling::letter(letter));
                self.label(area, self.legible(side * 9 / 20), name, INK)
            }
        }
    }

    /// In a small cell, a sign takes up more of it.
    fn legible(&self, size: i32) -> i32 {
        size.max(self.layout.pixels(if self.layout.has_labels() { 0.0 } else { SMALLEST_DETAILED_CELL }))
    }

    /// Writes a color's letter if it has one, or else its number if those are wanted.
    pub fn name(&mut self, area: Area, color: Color, rgb: Rgb) {
        match self.subject.puzzle.palette.letter(color) {
            Some(letter) => self.label(area, self.legible(area.width * 3 / 5), letter, rgb),
            None if self.subject.has_numbers => self.number(area, color, rgb),
            None => {}
        }
    }

    fn number(&mut self, area: Area, color: Color, rgb: Rgb) {
        let digits = color.get().to_string();
        let widest = area.width * 3 / 2 / digits.len() as i32;
        let size = self.legible(area.width / 2).min(widest).min(self.layout.pixels(24.0));
        if size >= self.layout.pixels(5.0) {
            self.label(area, size, digits, rgb);
        }
    }

    /// A small square that shows another look for a cell.
    pub fn swatch(&mut self, area: Area, look: Look, border: Rgb) {
        self.fill(area.inset(-self.layout.pixels(1.0)), border, 255);
        self.fill(area, self.rgb(look), 255);
        if let Look::Paint(color) = look {
            self.name(area.inset(-area.width / 3), color, ink_on(self.rgb(look)));
        }
    }

    fn piece_edges(&mut self, cell: Cell, area: Area) {
        let Some(piece) = self.subject.replay.and_then(|replay| replay.top(cell)).map(|piece| piece.rect()) else {
            return;
        };
        // The piece's last visible cell draws the whole outline, over what its other cells have drawn.
        if piece.overlap(self.visible).cells().last() == Some(cell) {
            self.frame(self.layout.area(piece), (area.width / 22).max(1), INK, 255);
        }
    }

    /// Row and column numbers, which stay in view when the board's edge does not.
    fn rulers(&mut self) {
        let (depth, size) = (self.layout.pixels(19.0), self.layout.pixels(10.5));
        let all = self.layout.area(self.visible);
        let digits = (self.visible.row_range().end.ilog10() as i32 + 1).max(2);
        let left = Area { x: (all.x - depth - 1).max(0), width: depth * digits / 2 - (digits - 2) * depth / 6, ..all };
        let top = Area { y: (all.y - depth - 1).max(0), height: depth, ..all };
        self.fill(left, self.theme.backdrop, 235);
        self.fill(top, self.theme.backdrop, 235);
        for row in self.visible.row_range() {
            let Area { y, height, .. } = self.layout.area(Cell::new(row, 0).into());
            self.label(Area { y, height, ..left }, size, row + 1, self.theme.text);
        }
        let room = [0.0, 15.0, 30.0][self.visible.col_range().end.ilog10().min(2) as usize];
        let every = if self.layout.cell_reaches(room) { 1 } else { 5 };
        for col in self.visible.col_range().filter(|col| (col + 1) % every == 0) {
            let Area { x, width, .. } = self.layout.area(Cell::new(0, col).into());
            self.label(Area { x, width, ..top }, size, col + 1, self.theme.text);
        }
    }
}
