//! Replays as image files.

use serde::Deserialize;

use super::camera::Camera;
use super::notes::Notes;
use super::scene::{Scene, Shape, Subject};
use super::theme::Theme;
use super::{pixels, svg};
use crate::board::{Direction, Replay, Size, Work};
use crate::puzzles::Puzzle;

const THEME: Theme = Theme::LIGHT;
/// The pixels around a board: room for the rulers, and below it for the step's number.
const BORDER: usize = 48;
const FOOTER: usize = 20;

/// An image format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Format {
    /// The replay, animated.
    Gif,
    /// Steps side by side.
    Png,
    /// Steps side by side.
    Svg,
}

/// Draws the chosen steps of a replay. With none chosen, a GIF shows all, and the others the one that it has reached.
pub fn image(
    puzzle: &Puzzle,
    replay: Replay,
    marks: Notes,
    format: Format,
    steps: &[usize],
    work: &mut Work,
) -> Vec<u8> {
    let reached = [replay.step()];
    let mut studio = Studio::new(puzzle, replay, marks, format == Format::Gif || steps.len() < 2);
    if format == Format::Gif {
        return studio.gif(steps, work);
    }
    let steps = if steps.is_empty() { &reached } else { steps };
    let scenes: Vec<_> = steps.iter().map(|&step| studio.scene(step, 1.0)).collect();
    match format {
        Format::Svg => svg::document(&scenes, studio.panel, THEME.backdrop, puzzle.title()).into_bytes(),
        _ => png(&scenes, studio.panel),
    }
}

struct Studio<'a> {
    puzzle: &'a Puzzle,
    replay: Replay,
    marks: Notes,
    camera: Camera,
    /// In pixels.
    panel: Size,
}

impl<'a> Studio<'a> {
    fn new(puzzle: &'a Puzzle, replay: Replay, marks: Notes, is_alone: bool) -> Self {
        let (size, wanted) = (puzzle.size(), if is_alone { 480 } else { 240 });
        let longest = size.rows.max(size.cols);
        // Every cell gets a pixel up to 1024 a side. Larger boards are sampled.
        let cell = if longest > 1024 { 1024.0 / longest as f64 } else { (wanted / longest).clamp(1, 48) as f64 };
        let [width, height] = [size.cols, size.rows].map(|side| (side as f64 * cell).ceil() as usize + BORDER);
        let panel = Size::new(height + FOOTER, width.max(12 * (2 * replay.steps().max(1).ilog10() as usize + 4)));
        let mut camera = Camera::new([panel.cols as f64, height as f64], 1.0, true);
        camera.largest_cell = cell;
        Self { puzzle, replay, marks, camera, panel }
    }

    fn scene(&mut self, step: usize, phase: f64) -> Scene {
        let notes = Notes::at_moment(&mut self.replay, step, phase);
        let subject =
            Subject { replay: Some(&self.replay), notes: &[&self.marks, &notes], ..Subject::picture(self.puzzle) };
        let mut scene = subject.scene(&self.camera, THEME);
        let (x, y) = (self.panel.cols as i32 / 2, (self.panel.rows - FOOTER) as i32 - 2);
        scene.shapes.push(Shape::Label {
            x,
            y,
            size: 16,
            text: format!("{step}/{}", self.replay.steps()),
            rgb: THEME.text,
        });
        scene
    }

    /// Each frame's step, its phase, and how long it stays, in hundredths of a second. Browsers slow any under 2.
    fn frames(&self, chosen: &[usize]) -> Vec<(usize, f64, u16)> {
        let (steps, pixels) = (self.replay.steps(), self.panel.area());
        let mut frames = vec![(0, 1.0, 70)];
        if !chosen.is_empty() {
            frames = chosen.iter().map(|&step| (step, 1.0, 100)).collect();
        } else if steps <= 32 && self.puzzle.size().area() <= 32 * 32 {
            let phases = match self.replay.direction() {
                Direction::Paint => [(0.15, 5), (0.28, 5), (0.42, 7), (1.0, 25)],
                Direction::Peel => [(0.1, 25), (0.7, 6), (0.85, 6), (1.0, 20)],
            };
            frames.extend((1..=steps).flat_map(|step| phases.map(|(phase, delay)| (step, phase, delay))));
        } else {
            let groups = steps.min(20_000_000 / pixels).min(100);
            frames.extend((1..=groups).map(|group| {
                ((steps as u64 * group as u64 / groups as u64) as usize, 1.0, (1000 / groups).min(40) as u16)
            }));
        }
        frames.last_mut().into_iter().for_each(|last| last.2 = 250);
        frames
    }

    fn gif(&mut self, chosen: &[usize], work: &mut Work) -> Vec<u8> {
        let (frames, width, height) = (self.frames(chosen), self.panel.cols as u16, self.panel.rows as u16);
        let mut encode = || {
            let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
            encoder.set_repeat(gif::Repeat::Infinite)?;
            for (done, &(step, phase, delay)) in frames.iter().enumerate() {
                work.progress(done, frames.len());
                let image = pixels::image(&[self.scene(step, phase)], self.panel, THEME.backdrop);
                // Colors are exact unless a frame has more than 256.
                encoder.write_frame(&gif::Frame { delay, ..gif::Frame::from_rgb_speed(width, height, &image, 30) })?;
            }
            encoder.into_inner()
        };
        encode().expect("frames of the GIF's own size go into memory")
    }
}

fn png(scenes: &[Scene], panel: Size) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, (panel.cols * scenes.len()) as u32, panel.rows as u32);
    encoder.set_color(png::ColorType::Rgb);
    let image = pixels::image(scenes, panel, THEME.backdrop);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&image))
        .expect("an image of the PNG's own size goes into memory");
    file
}
