//! Draws the layers: a plan as a stack of sheets, tilted and pulled apart, with the picture on top.
//!
//! Each sheet lies one level above the highest sheet that it covers, so the sheets of one level never overlap.

use super::builder::SceneBuilder;
use super::motion::SheetProgress;
use super::primitive::Pen;
use super::sheet::{Patch, Sheet, patches, square};
use super::theme::ink_on;
use super::transform::{Point, Transform, corners, ease, middle, sine};
use crate::board::{Appearance, Grid, Rect, Replay, Rgb};

/// The default turn and tilt, in degrees.
pub const DEFAULT_ANGLE: [usize; 2] = [30, 27];
/// The width and height that the layers ask for, in CSS pixels.
pub const PREFERRED_EXTENT: Point = [420.0, 440.0];
/// With more sheets than this, none gets a thickness or a shadow. One shadow costs as much as dozens of sheets.
const MAX_SHADOWED_SHEETS: usize = 48;

/// Where the levels lie, from the paper up to the picture.
struct Stack {
    paper: Transform,
    /// The distance between neighboring levels, in device pixels.
    gap: f64,
    picture: Transform,
}

impl Stack {
    fn level(&self, level: usize) -> Transform {
        self.paper.moved(0.0, -self.gap * level as f64)
    }
}

impl SceneBuilder<'_> {
    pub fn layers(&mut self, replay: &Replay, sheets: SheetProgress, angle: [usize; 2]) {
        let board = replay.size().rect();
        let ratio = self.layout.ratio;
        let levels = self.levels(replay);
        let count = levels.iter().max().copied().unwrap_or(0);
        let stack = self.stack(board, count, angle);
        if replay.steps() <= MAX_SHADOWED_SHEETS {
            let ground = stack.paper.moved(0.0, 10.0 * ratio).trace(&corners(board));
            self.path(vec![ground], Pen::Shadow(9.0 * ratio), 0, 0.22);
        }
        let paper = self.rgb(self.content.puzzle.kind().appearance(board.corner(), None));
        self.slab(stack.paper, board, vec![Patch { rgb: paper, polygons: vec![corners(board).to_vec()] }]);
        self.corner_lines(board, stack.paper, stack.picture, self.theme.muted, 0.25);
        for level in 1..=count {
            let glass = vec![stack.level(level).trace(&corners(board))];
            self.path(glass.clone(), Pen::Fill, self.theme.glass, 0.3 / (count as f64).sqrt());
            self.path(glass, Pen::Line(ratio), self.theme.muted, 0.2);
            for index in (0..levels.len()).filter(|&index| levels[index] == level) {
                self.layer(replay, index, stack.level(level), sheets.progress(levels.len() - 1 - index), stack.gap);
            }
        }
        let current = replay.index_at_step(replay.step()).filter(|_| replay.step() < replay.steps());
        if let Some(index) = current {
            let (rect, transform) = (replay.moves()[index].rect(), stack.level(levels[index]));
            self.corner_lines(rect, transform, stack.picture, self.theme.accent, 0.7);
            self.rect_outline(rect, transform, self.theme.accent);
        }
        self.picture(stack.picture, board);
        if let Some(index) = current {
            self.rect_outline(replay.moves()[index].rect(), stack.picture, self.theme.accent);
        }
        for annotations in self.content.annotations {
            annotations.marks.iter().for_each(|&cell| self.rect_outline(cell.into(), stack.picture, self.theme.mark));
        }
        for mark in self.content.marks {
            self.rect_outline(mark.rect, stack.picture, self.theme.tone(mark.tone));
            self.mark_label(mark, square(stack.picture, middle(mark.rect)).center());
        }
    }

    /// The level of each move, from 1.
    fn levels(&self, replay: &Replay) -> Vec<usize> {
        let (mut heights, mut levels) = (Grid::filled(replay.size(), 0), Vec::new());
        for stroke in replay.moves() {
            let level = 1 + stroke.rect().cells().map(|cell| heights[cell]).max().unwrap_or(0);
            heights.fill(stroke.rect(), level);
            levels.push(level);
        }
        levels
    }

    fn stack(&self, board: Rect, count: usize, [turn, tilt]: [usize; 2]) -> Stack {
        let transform = Transform::tilted(turn, tilt);
        let room = self.layout.extent.map(|side| side - 36.0 * self.layout.ratio);
        let [wide, tall] = transform.extent(board.size());
        let cell_count = (board.rows * board.cols) as f64;
        // These lengths are in cells. The gaps shrink to 0 as the view tilts toward straight down.
        let unit = cell_count.sqrt() * sine(tilt + 90);
        let (gap, picture_gap) = (unit * (1.25 / count as f64).min(0.36), unit * 0.5);
        let height = gap * count as f64 + picture_gap;
        let scale = (room[0] / wide).min(room[1] / (tall + height)).min(72.0 * self.layout.ratio).max(0.0);
        let paper = transform.around(
            board.size(),
            scale,
            [self.layout.extent[0] / 2.0, (self.layout.extent[1] + scale * height) / 2.0],
        );
        Stack { paper, gap: scale * gap, picture: paper.moved(0.0, -scale * height) }
    }

    /// Draws a move's sheet on its level. As `progress` goes from 0 to 1, it rises, fades and leaves an outline.
    fn layer(&mut self, replay: &Replay, index: usize, level: Transform, progress: f64, gap: f64) {
        let stroke = replay.moves()[index];
        let (size, [x, y]) = (stroke.size(), level.at(middle(stroke.rect())));
        // The sheet is shrunk a little, so that a seam shows between neighbors.
        let scale = 1.0 - 0.12 / size.rows.max(size.cols) as f64;
        if progress > 0.0 {
            let outline = level.around(size, scale, [x, y]).trace(&corners(size.rect()));
            self.path(vec![outline], Pen::Line(self.layout.ratio), self.theme.muted, 0.35);
        }
        if progress < 1.0 {
            let transform = level.around(size, scale, [x, y - 0.8 * gap * ease(progress, 0.0, 1.0)]);
            let mut sheet = Sheet { opacity: 1.0 - ease(progress, 0.4, 1.0), ..Sheet::new(stroke, transform) };
            if replay.steps() <= MAX_SHADOWED_SHEETS {
                sheet.thickness = 1.0;
                let transform = transform.moved(0.0, 3.0 * self.layout.ratio);
                self.shadow(Sheet { transform, opacity: 0.7 * sheet.opacity, ..sheet }, 9.0 * self.layout.ratio);
            }
            self.sheet(sheet);
        }
    }

    /// Draws the board at the current step, as the top of the stack.
    fn picture(&mut self, transform: Transform, board: Rect) {
        let colors = patches(board.size(), &|cell| Some(self.cell_rgb(cell)));
        self.slab(transform, board, colors);
        if transform.cell() >= 11.0 * self.layout.ratio {
            for cell in board.cells() {
                if let appearance @ Appearance::Paint(color) = self.content.appearance(cell) {
                    self.color_label(square(transform, middle(cell.into())), color, ink_on(self.rgb(appearance)));
                }
            }
        }
    }

    /// Draws a thick plate of the board's size, covered with `colors`.
    fn slab(&mut self, transform: Transform, board: Rect, colors: Vec<Patch>) {
        let (outline, ratio) = (corners(board), self.layout.ratio);
        self.path(vec![transform.moved(0.0, 4.0 * ratio).trace(&outline)], Pen::Fill, self.theme.muted, 1.0);
        // Patches overlap a little, or hairline gaps would show between them.
        let pad = 0.5 / transform.cell().max(1.0);
        let outward = [[-pad, -pad], [pad, -pad], [pad, pad], [-pad, pad]];
        let spread = |run: &Vec<Point>| {
            run.iter().zip(outward).map(|([x, y], [dx, dy])| transform.at([x + dx, y + dy])).collect()
        };
        for Patch { rgb, polygons } in colors {
            self.path(polygons.iter().map(spread).collect(), Pen::Fill, rgb, 1.0);
        }
        self.path(vec![transform.trace(&outline)], Pen::Line(ratio), self.theme.muted, 1.0);
    }

    /// Draws vertical lines that join the corners of `rect` on two levels.
    fn corner_lines(&mut self, rect: Rect, from: Transform, to: Transform, rgb: Rgb, opacity: f64) {
        let lines = corners(rect).map(|corner| vec![from.at(corner), to.at(corner)]);
        self.path(lines.into(), Pen::Line(self.layout.ratio), rgb, opacity);
    }

    fn rect_outline(&mut self, rect: Rect, transform: Transform, rgb: Rgb) {
        self.line_with_halo(vec![transform.trace(&corners(rect))], rgb);
    }
}
