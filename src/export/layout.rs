//! Lays out the steps of a session: side by side in one image, or one after another as the frames of a GIF.

use super::gif::GifEncoder;
use super::image::ExportImage;
use super::rasterizer::Rasterizer;
use crate::board::{Direction, Message, Rgb, Size, Work, message};
use crate::draw::camera::Camera;
use crate::draw::motion::Motion;
use crate::draw::primitive::Scene;
use crate::draw::theme::Theme;
use crate::session::Session;

const WIDTHS: std::ops::RangeInclusive<usize> = 120..=4096;
const MAX_PIXELS: usize = 1 << 25;
/// The longest caption that an export accepts, in characters.
const LONGEST_CAPTION: usize = 1000;
/// The budget of pixels for all the frames of a GIF together.
const MAX_GIF_PIXELS: usize = 1 << 27;
/// A GIF animates the sheets only on a board with at most this many cells.
const MAX_ANIMATED_CELLS: usize = 32 * 32;
/// A GIF animates the sheets only in a replay with at most this many moves.
const MAX_ANIMATED_MOVES: usize = 48;
/// How long a frame of the animation is shown, in hundredths of a second.
const FRAME_DELAY: u16 = 5;

pub struct ExportLayout<'a> {
    session: &'a mut Session,
    camera: Camera,
    theme: Theme,
    /// The size of all the boards together, in pixels, without the text under them.
    size: Size,
    caption: String,
}

/// The moment of a replay that one frame of a GIF shows.
struct GifFrame {
    direction: Direction,
    step: usize,
    motion: Motion,
    /// How long the frame is shown, in hundredths of a second.
    delay: u16,
}

impl<'a> ExportLayout<'a> {
    /// Chooses the cell size and the image size for `panels` boards side by side.
    pub fn new(session: &'a mut Session, panels: usize, width: Option<usize>) -> Result<Self, Message> {
        let board = session.puzzle().size();
        let caption = session.display().caption.clone().unwrap_or_default();
        if let Some(width) = width.filter(|width| !WIDTHS.contains(width)) {
            return Err(message!("render.width", width, least = *WIDTHS.start(), most = *WIDTHS.end()));
        }
        if caption.chars().nth(LONGEST_CAPTION).is_some() {
            return Err(message!("render.caption", limit = LONGEST_CAPTION));
        }
        let (longest, wanted) = (board.rows.max(board.cols), if panels == 1 { 400 } else { 240 });
        // Up to 1024 cells a side, every cell gets at least a pixel. Larger boards are sampled.
        // Cells with letters or numbers get more room.
        let has_labels = session.display().numbers || session.puzzle().palette.style.is_lettered;
        let least = if has_labels { (1024 / longest).clamp(1, 22) } else { 1 };
        let mut camera = Camera::new([1e5; 2], 1.0, false);
        camera.largest_cell =
            if longest > 1024 { 1024.0 / longest as f64 } else { (wanted / longest).clamp(least, 48) as f64 };
        session.configure_camera(&mut camera, false);
        let [wide, tall] = session.smallest_extent(&camera);
        let wide = wide.max(if caption.is_empty() { 160.0 } else { 320.0 / panels.min(2) as f64 });
        camera.ratio = width.map_or(1.0, |width| width as f64 / (wide * panels as f64));
        camera.extent = [wide, tall].map(|side| side * camera.ratio);
        let size = Size::new(camera.extent[1].ceil() as usize, (camera.extent[0] * panels as f64).round() as usize);
        let theme = if session.display().theme.as_deref() == Some("dark") { Theme::DARK } else { Theme::LIGHT };
        Ok(Self { session, camera, theme, size, caption })
    }

    fn scene(&mut self, step: usize, motion: Motion) -> Scene {
        self.session.seek(step);
        self.session.scene(&self.camera, self.theme, motion, None, false)
    }

    fn step_count(&self) -> usize {
        self.session.replay().map_or(0, |replay| replay.steps())
    }

    /// Composes an image of, from top to bottom: the boards, a row of `labels`, the drawn stamps and the caption.
    fn compose(&self, boards: Vec<Scene>, labels: &[(&str, Rgb)], caption: &str) -> Result<ExportImage, Message> {
        let mut image = ExportImage::new(boards, self.size, self.camera.ratio, self.theme);
        image.add_text_row(labels);
        image.add_legend(self.session.puzzle());
        image.add_text_row(&[(caption, self.theme.text)]);
        let Size { rows, cols } = image.size;
        let is_small = rows.max(cols) <= u16::MAX.into() && rows.saturating_mul(cols) <= MAX_PIXELS;
        is_small
            .then_some(image)
            .ok_or_else(|| message!("render.too-large", width = cols, height = rows, limit = MAX_PIXELS))
    }

    /// An image of the `steps` side by side. Under each is its line of the caption, or else its step number.
    pub fn strip(&mut self, steps: &[usize]) -> Result<ExportImage, Message> {
        let mut boards = Vec::new();
        for (at, &step) in steps.iter().enumerate() {
            self.session.keep_outline(at > 0 && steps[at - 1] + 1 == step);
            boards.push(self.scene(step, Motion::STILL));
        }
        let counts: Vec<_> = steps.iter().map(|step| format!("{step} / {}", self.step_count())).collect();
        let lines: Vec<_> = self.caption.lines().map(|line| (line, self.theme.text)).collect();
        match steps.len() {
            1 => self.compose(boards, &[], &self.caption),
            count if count == lines.len() => self.compose(boards, &lines, ""),
            _ => self.compose(
                boards,
                &counts.iter().map(|count| (&**count, self.theme.muted)).collect::<Vec<_>>(),
                &self.caption,
            ),
        }
    }

    /// A GIF of the `chosen` steps, or of every step if none is chosen.
    /// In that case `wants_story` asks for the peel followed by the painting, if the replay can be reversed.
    pub fn gif(
        &mut self,
        chosen: &[usize],
        wants_story: bool,
        direction_names: &[String; 2],
        work: &mut Work,
    ) -> Result<Vec<u8>, Message> {
        let state = self.session.state().replay;
        let (is_peel, can_reverse) = state.map_or((false, false), |state| (state.is_peel, state.can_reverse));
        let direction = if is_peel { Direction::Peel } else { Direction::Paint };
        let mut frames: Vec<_> = match chosen {
            [] if wants_story && can_reverse => {
                [Direction::Peel, Direction::Paint].into_iter().flat_map(|direction| self.frames(direction)).collect()
            }
            [] => self.frames(direction),
            _ => chosen.iter().map(|&step| GifFrame { direction, step, motion: Motion::STILL, delay: 100 }).collect(),
        };
        if let Some(last) = frames.last_mut() {
            last.delay = 250;
        }
        let (mut gif, mut rasterizer) = (None, Rasterizer::new());
        for (done, frame) in frames.iter().enumerate() {
            work.progress(done, frames.len());
            self.set_direction(frame.direction);
            let board = self.scene(frame.step, frame.motion);
            let names = [(Direction::Peel, "1", &direction_names[0]), (Direction::Paint, "2", &direction_names[1])]
                .map(|(direction, number, name)| {
                    (
                        format!("{number}. {name}"),
                        if direction == frame.direction { self.theme.text } else { self.theme.inactive_text },
                    )
                });
            let count = [(format!("{} / {}", frame.step, self.step_count()), self.theme.muted)];
            let labels = if wants_story && can_reverse && chosen.is_empty() { &names[..] } else { &count };
            let labels: Vec<_> = labels.iter().map(|(text, rgb)| (&**text, *rgb)).collect();
            let image = rasterizer.rasterize(&self.compose(vec![board], &labels, &self.caption)?)?;
            gif.get_or_insert_with(|| GifEncoder::new(image.size())).add(image, frame.delay);
        }
        Ok(gif.map(GifEncoder::finish).unwrap_or_default())
    }

    fn set_direction(&mut self, direction: Direction) {
        if self.session.replay().is_some_and(|replay| replay.direction() != direction) {
            self.session.reverse();
        }
    }

    /// The frames of the replay in one direction. Where there is too much to animate, each frame skips several steps.
    /// No delay may be under 2 hundredths of a second, because browsers slow such frames down.
    fn frames(&mut self, direction: Direction) -> Vec<GifFrame> {
        let steps = self.step_count();
        let most_frames = (MAX_GIF_PIXELS / 2 / self.size.area().max(1)).max(1);
        let still = |step, delay| GifFrame { direction, step, motion: Motion::STILL, delay };
        let mut frames = vec![still(0, 70)];
        self.set_direction(direction);
        if self.session.puzzle().size().area() <= MAX_ANIMATED_CELLS && steps <= MAX_ANIMATED_MOVES {
            let mut made = 0.0_f64;
            while (made as usize) < steps {
                let step = made as usize + 1;
                self.session.seek(step);
                let pace = self.session.pace(made.fract());
                frames.push(GifFrame { direction, step, motion: Motion::at(made.fract(), pace), delay: FRAME_DELAY });
                made += pace * f64::from(FRAME_DELAY) / 100.0;
            }
        }
        if frames.len() == 1 || frames.len() > most_frames {
            let groups = steps.min(most_frames / 4).clamp(1, 50);
            let step = |group: usize| (steps as u64 * group as u64 / groups as u64) as usize;
            frames.splice(1.., (1..groups).map(|group| still(step(group), (600 / groups).min(40) as u16)));
        }
        frames.push(still(steps, 40));
        frames
    }
}
