//! Draws a link as an image file: chooses the replay and its steps, and passes them to the layout.

use serde::Deserialize;

use super::layout::ExportLayout;
use super::rasterizer::Rasterizer;
use super::{png, svg};
use crate::board::{Direction, Message, Plan, Work, message};
use crate::link::Link;
use crate::link::screen::{
    Activity, DisplayOptions, GameProgress, LAST_STEP, MoveSource, ReplayReason, ReplayRequest, Screen,
};
use crate::session::Session;

/// The most steps that a figure may ask for.
const MAX_PANELS: usize = 24;
/// A player takes a longer caption than an image does, so its placeholder shows only this many characters.
const LONGEST_PLACEHOLDER_CAPTION: usize = 300;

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
    /// The replay, as an SVG that moves without a script.
    #[serde(rename = "moving-svg")]
    MovingSvg,
}

impl Format {
    fn moves(self) -> bool {
        matches!(self, Self::Gif | Self::MovingSvg)
    }
}

/// A request for an image of a link. The marks, caption, numbers, view and theme come from the link's own options.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Figure {
    /// The kind of file.
    pub format: Format,
    /// Overrides the link's direction. With `None`, a moving image of all steps shows the peel and then the painting.
    pub direction: Option<Direction>,
    /// The steps to show, where `usize::MAX` stands for the last step.
    /// If there are none, a moving image shows every step, and a still one shows the link's step, or else the last.
    pub steps: Vec<usize>,
    /// The width of the whole image, in pixels from 120 to 4096.
    pub width: Option<usize>,
    /// The labels that a moving image shows for the peel and for the painting.
    pub stages: [String; 2],
}

impl Figure {
    /// A figure in English, with everything else left to the link.
    pub fn new(format: Format) -> Self {
        Self { format, direction: None, steps: Vec::new(), width: None, stages: ["Peel", "Paint"].map(str::to_owned) }
    }
}

impl Link {
    /// Draws the link's replay, or the solver's if the link has none, and returns the file's bytes.
    ///
    /// If the caption has one line for each step shown, each line goes under its step. A riddle is drawn as its picture
    /// alone, unless it has moves or a step after 0 is asked for.
    ///
    /// # Errors
    /// If a step is past the end, there are too many steps, the moves cannot be peeled, the width is out of range, the
    /// caption is too long, or the image would be too large or cannot be rasterized.
    pub fn draw(&self, figure: &Figure, work: &mut Work) -> Result<Vec<u8>, Message> {
        if figure.steps.len() > MAX_PANELS {
            return Err(message!("render.too-many", limit = MAX_PANELS));
        }
        let (link_request, moves) = (self.request(), figure.format.moves());
        let is_unplayed = matches!(&self.screen.activity, Activity::Game(progress) if progress.moves.is_empty());
        if self.is_riddle(work) && if figure.steps.is_empty() { is_unplayed } else { figure.steps == [0] } {
            return self.export(&mut self.session_for(Activity::Drawing, false, work), figure, vec![0], work);
        }
        let direction = figure.direction.filter(|_| self.puzzle.can().peel).unwrap_or(link_request.direction);
        let request = ReplayRequest { direction, step: link_request.step.or(Some(LAST_STEP)), ..link_request };
        let mut session = self.session_for(Activity::Replay(request, ReplayReason::Plain), moves, work);
        let state = session.state().replay.ok_or_else(|| message!("link.invalid"))?;
        if direction == Direction::Peel && !state.is_peel {
            return Err(message!("render.no-peel"));
        }
        let last = state.steps;
        let steps: Vec<_> = figure.steps.iter().map(|&step| if step == LAST_STEP { last } else { step }).collect();
        if let Some(&step) = steps.iter().find(|&&step| step > last) {
            return Err(message!("render.step", step, last));
        }
        self.export(&mut session, figure, if steps.is_empty() && !moves { vec![state.step] } else { steps }, work)
    }

    /// Encodes the given `steps` of a session as a file. If `steps` is empty, a moving image shows every step.
    fn export(
        &self,
        session: &mut Session,
        figure: &Figure,
        steps: Vec<usize>,
        work: &mut Work,
    ) -> Result<Vec<u8>, Message> {
        let mut layout = ExportLayout::new(session, if figure.format.moves() { 1 } else { steps.len() }, figure.width)?;
        let stages = figure.direction.is_none().then_some(&figure.stages);
        Ok(match figure.format {
            Format::Gif => layout.gif(&steps, stages, work)?,
            Format::MovingSvg => layout.moving_svg(&steps, stages, work)?.into_bytes(),
            Format::Svg => svg::still(&layout.strip(&steps)?, self.puzzle.title()).into_bytes(),
            Format::Png => png::encode(&Rasterizer::new().rasterize(&layout.strip(&steps)?)?),
        })
    }

    /// A small SVG that stands in for an embedded player until its script runs, and is as tall as the player.
    /// It shows the link's step if the link has a replay under way, and otherwise the picture.
    pub(crate) fn placeholder_svg(&self, height: usize, work: &mut Work) -> Result<String, Message> {
        let (activity, step) = match &self.screen.activity {
            Activity::Replay(request @ ReplayRequest { step: Some(step), .. }, _)
                if *step > 0 || request.direction == Direction::Peel =>
            {
                (Activity::Replay(request.clone(), ReplayReason::Plain), *step)
            }
            _ => (Activity::Drawing, 0),
        };
        let mut session = self.session_for(activity, false, work);
        session.set(
            "caption",
            session.caption().map(|text| text.chars().take(LONGEST_PLACEHOLDER_CAPTION).collect::<String>()).as_deref(),
        )?;
        let width = (self.puzzle.size().area() > 32 * 32).then_some(200);
        Ok(svg::of_fixed_height(&ExportLayout::new(&mut session, 1, width)?.strip(&[step])?, height))
    }

    /// Whether the link asks if its puzzle is possible. Every game of an impossible puzzle does.
    fn is_riddle(&self, work: &mut Work) -> bool {
        let is_game = matches!(self.screen.activity, Activity::Game(_));
        self.screen.display.exercise || (is_game && !self.puzzle.is_possible(work))
    }

    /// A session that shows an `activity` of this link as a figure.
    fn session_for(&self, activity: Activity, story: bool, work: &mut Work) -> Session {
        let exercise = self.is_riddle(work);
        let display =
            DisplayOptions { hides_controls: true, fit: true, story, exercise, ..self.screen.display.clone() };
        let shows_solver = matches!(&activity, Activity::Replay(ReplayRequest { source: MoveSource::Solver, .. }, _));
        let mut session = Session::new(self.puzzle.clone());
        session.show(Self {
            puzzle: self.puzzle.clone(),
            screen: Screen { activity, marks: self.screen.marks.clone(), display, shortest_plan: None },
        });
        if session.state().is_waiting {
            let answer =
                if shows_solver { self.puzzle.answer(Plan::Short, work) } else { self.puzzle.first_answer(work) };
            session.set_solution(answer);
        }
        session
    }

    /// The replay to draw for the link: its own, a player's moves so far, or else the solver's.
    fn request(&self) -> ReplayRequest {
        match &self.screen.activity {
            Activity::Drawing => ReplayRequest::default(),
            Activity::Replay(request, _) => request.clone(),
            Activity::Game(GameProgress { direction, moves, .. }) => {
                let source = if moves.is_empty() { MoveSource::Solver } else { MoveSource::Given(moves.clone()) };
                ReplayRequest { source, direction: *direction, step: None }
            }
        }
    }
}
