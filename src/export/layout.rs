//! Lays out the steps of a session: side by side in one image, or one after another as the frames of a moving image.

use super::gif::GifEncoder;
use super::image::ExportImage;
use super::merged_frames::MergedFrames;
use super::moving_svg;
use super::rasterizer::Rasterizer;
use super::timeline::{Moment, Timeline, TimelineRequest};
use crate::board::{Direction, Message, ReplayStep, Rgb, Size, Work, message};
use crate::draw::camera::Camera;
use crate::draw::motion::{Motion, SheetProgress};
use crate::draw::primitive::Scene;
use crate::draw::theme::Theme;
use crate::session::Session;

const WIDTHS: std::ops::RangeInclusive<usize> = 120..=4096;
const MAX_PIXELS: usize = 1 << 25;
/// The longest caption that an export accepts, in characters.
const LONGEST_CAPTION: usize = 1000;

/// A text under a board, and its color.
type ColoredText = (String, Rgb);

pub struct ExportLayout<'a> {
    session: &'a mut Session,
    camera: Camera,
    theme: Theme,
    /// The size of all the boards together, in pixels, without the text under them.
    size: Size,
}

impl<'a> ExportLayout<'a> {
    /// Chooses the cell size and the image size for `panels` boards side by side.
    pub fn new(session: &'a mut Session, panels: usize, width: Option<usize>) -> Result<Self, Message> {
        let board = session.puzzle().size();
        let longest_caption = session.captions().iter().map(|(_, text)| text.chars().count()).max().unwrap_or(0);
        if let Some(width) = width.filter(|width| !WIDTHS.contains(width)) {
            return Err(message!("render.width", width, least = *WIDTHS.start(), most = *WIDTHS.end()));
        }
        if longest_caption > LONGEST_CAPTION {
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
        // An image has no narration that would name rows and columns.
        camera.has_rulers = session.display().numbers;
        let [wide, tall] = session.smallest_extent(&camera);
        let wide = wide.max(if longest_caption == 0 { 160.0 } else { 320.0 / panels.min(2) as f64 });
        camera.ratio = width.map_or(1.0, |width| width as f64 / (wide * panels as f64));
        camera.extent = [wide, tall].map(|side| side * camera.ratio);
        let size = Size::new(camera.extent[1].ceil() as usize, (camera.extent[0] * panels as f64).round() as usize);
        let theme = if session.display().theme.as_deref() == Some("dark") { Theme::DARK } else { Theme::LIGHT };
        Ok(Self { session, camera, theme, size })
    }

    fn step_count(&self) -> usize {
        self.session.replay().map_or(0, |replay| replay.steps())
    }

    /// The label of a step that has no better one, such as "2 / 25".
    fn counter(&self, step: usize) -> ColoredText {
        (format!("{step} / {}", self.step_count()), self.theme.muted)
    }

    /// Composes an image of, from top to bottom: the boards, a row of `labels`, the drawn stamps and the caption.
    /// It leaves room for any of the `reserved` captions.
    fn compose(
        &self,
        boards: Vec<Scene>,
        labels: &[ColoredText],
        caption: &str,
        reserved: &[&str],
    ) -> Result<ExportImage, Message> {
        let mut image = ExportImage::new(boards, self.size, self.camera.ratio, self.theme);
        image.add_text_row(&labels.iter().map(|(text, rgb)| (&**text, *rgb)).collect::<Vec<_>>(), &[]);
        image.add_legend(self.session.puzzle());
        image.add_text_row(&[(caption, self.theme.text)], reserved);
        let Size { rows, cols } = image.size;
        let is_small = rows.max(cols) <= u16::MAX.into() && rows.saturating_mul(cols) <= MAX_PIXELS;
        is_small
            .then_some(image)
            .ok_or_else(|| message!("render.too-large", width = cols, height = rows, limit = MAX_PIXELS))
    }

    /// An image of the `steps` side by side. Under each is its own caption, or its line of a caption that has one for
    /// each step, or else its number.
    pub fn strip(&mut self, steps: &[usize]) -> Result<ExportImage, Message> {
        let mut boards = Vec::new();
        for (at, &step) in steps.iter().enumerate() {
            self.session.keep_outline(at > 0 && steps[at - 1] + 1 == step);
            self.session.seek(step);
            boards.push(self.session.scene(&self.camera, self.theme, Motion::STILL, None, false));
        }
        if steps.len() == 1 {
            return self.compose(boards, &[], self.session.caption().unwrap_or(""), &[]);
        }
        let caption = self.session.caption_of(None).unwrap_or("");
        let lines = Some(caption.lines().collect::<Vec<_>>()).filter(|lines| lines.len() == steps.len());
        let direction = self.session.replay().map_or(Direction::Paint, |replay| replay.direction());
        let label = |(at, &number): (usize, &usize)| {
            let own = self.session.caption_of(Some(ReplayStep { direction, number }));
            let text = own.or(lines.as_ref().map(|lines| lines[at]));
            text.map_or_else(|| self.counter(number), |text| (text.to_owned(), self.theme.text))
        };
        let labels: Vec<_> = steps.iter().enumerate().map(label).collect();
        self.compose(boards, &labels, if lines.is_some() { "" } else { caption }, &[])
    }

    /// A GIF of the `steps`, or of all if there are none. `stages` asks for a story, and gives the names of its stages.
    pub fn gif(&mut self, steps: &[usize], stages: Option<&[String; 2]>, work: &mut Work) -> Result<Vec<u8>, Message> {
        let wants_story = stages.is_some();
        let request = TimelineRequest { steps, wants_story, may_animate: true, frame_pixels: self.size.area() };
        let Timeline { moments, is_story } = Timeline::new(self.session, &request)?;
        let (mut gif, mut rasterizer) = (None, Rasterizer::new());
        for (done, &moment) in moments.iter().enumerate() {
            work.progress(done, moments.len());
            moment.seek(self.session);
            let board = self.session.scene(&self.camera, self.theme, moment.motion, None, false);
            let pixels = rasterizer.rasterize(&self.frame(board, moment, stages.filter(|_| is_story))?)?;
            gif.get_or_insert_with(|| GifEncoder::new(pixels.size())).add(pixels, moment.duration);
        }
        Ok(gif.map(GifEncoder::finish).unwrap_or_default())
    }

    /// Like [`Self::gif`], but an SVG.
    pub fn moving_svg(
        &mut self,
        steps: &[usize],
        stages: Option<&[String; 2]>,
        work: &mut Work,
    ) -> Result<String, Message> {
        // A sheet of the layers does not fly, so it could only be animated by drawing it again in every frame.
        let (wants_story, may_animate) = (stages.is_some(), self.session.layers().is_none());
        let frame_pixels = self.session.puzzle().size().area().min(self.size.area());
        let request = TimelineRequest { steps, wants_story, may_animate, frame_pixels };
        let Timeline { moments, is_story } = Timeline::new(self.session, &request)?;
        let (camera, theme) = (self.camera, self.theme);
        let flights = moments.iter().find(|moment| moment.motion.phase < 1.0).map_or(Vec::new(), |moment| {
            moment.seek(self.session);
            self.session.with_content(moment.motion, None, false, |content| content.flights(&camera, theme))
        });
        let mut merged = MergedFrames::default();
        for (done, &moment) in moments.iter().enumerate() {
            work.progress(done, moments.len());
            moment.seek(self.session);
            let sheets = self.session.replay().map(|replay| SheetProgress::of(replay, moment.motion));
            let progress = (0..flights.len()).filter_map(|sheet| Some(sheets?.progress(sheet))).collect();
            let board =
                self.session.with_content(moment.motion, None, false, |content| content.background(&camera, theme));
            merged.add(self.frame(board, moment, stages.filter(|_| is_story))?, progress, moment.duration);
        }
        Ok(moving_svg::document(merged, &flights, self.session.puzzle().title()))
    }

    /// One frame of a moving image. Under the board are the names of a story's `stages`, or else the step's number.
    fn frame(&self, board: Scene, moment: Moment, stages: Option<&[String; 2]>) -> Result<ExportImage, Message> {
        let rgb = |direction| if direction == moment.direction { self.theme.text } else { self.theme.inactive_text };
        let labels = match stages {
            Some([peel, paint]) => {
                vec![(format!("1. {peel}"), rgb(Direction::Peel)), (format!("2. {paint}"), rgb(Direction::Paint))]
            }
            None => vec![self.counter(moment.step)],
        };
        let mut captions = self.session.captions();
        captions.retain(|(step, _)| stages.is_some() || step.is_none_or(|step| step.direction == moment.direction));
        let captions: Vec<_> = captions.into_iter().map(|(_, text)| text).collect();
        self.compose(vec![board], &labels, self.session.caption().unwrap_or(""), &captions)
    }
}
