//! Which moments of a replay a moving image shows, and for how long.

use std::collections::BTreeSet;

use crate::board::{Direction, Message, message};
use crate::draw::motion::Motion;
use crate::session::Session;

/// The budget of pixels for all the frames of one stage together.
const MAX_STAGE_PIXELS: usize = 1 << 26;
/// Sheets are animated only on a board with at most this many cells.
const MAX_ANIMATED_CELLS: usize = 32 * 32;
/// Sheets are animated only in a replay with at most this many moves.
const MAX_ANIMATED_MOVES: usize = 48;
/// Moves that are not animated are shown in at most this many groups.
const MAX_GROUPS: usize = 50;
/// Each step with notes of its own gets a frame, so a stage may have only this many.
const MAX_NOTED_STEPS: usize = 50;
/// How long a frame of the animation is shown. Every duration here is in hundredths of a second, as in a GIF.
/// None may be under 2, because browsers slow such frames down.
const FRAME_DURATION: u16 = 5;
const START_DURATION: u16 = 70;
const END_OF_STAGE_DURATION: u16 = 40;
const CHOSEN_STEP_DURATION: u16 = 100;
const END_DURATION: u16 = 250;

/// The moment of a replay that one frame shows.
#[derive(Clone, Copy)]
pub struct Moment {
    pub direction: Direction,
    pub step: usize,
    pub motion: Motion,
    pub duration: u16,
}

impl Moment {
    /// Moves a session to this moment's step.
    pub fn seek(self, session: &mut Session) {
        if session.replay().is_some_and(|replay| replay.direction() != self.direction) {
            session.reverse();
        }
        session.seek(self.step);
    }
}

pub struct Timeline {
    pub moments: Vec<Moment>,
    /// Whether it shows the peel and then the painting.
    pub is_story: bool,
}

/// What to make a timeline of.
pub struct TimelineRequest<'a> {
    /// The steps to show. If there are none, all are shown.
    pub steps: &'a [usize],
    /// Whether all steps means the peel followed by the painting, if the replay can be reversed.
    pub wants_story: bool,
    /// Whether frames may show the moments between two steps.
    pub may_animate: bool,
    /// How many pixels a frame takes.
    pub frame_pixels: usize,
}

impl Timeline {
    pub fn new(session: &mut Session, request: &TimelineRequest) -> Result<Self, Message> {
        let direction = session.replay().map_or(Direction::Paint, |replay| replay.direction());
        let can_reverse = session.state().replay.is_some_and(|replay| replay.can_reverse);
        let is_story = request.steps.is_empty() && request.wants_story && can_reverse;
        let mut moments = match request.steps {
            [] if is_story => {
                [stage(session, Direction::Peel, request)?, stage(session, Direction::Paint, request)?].concat()
            }
            [] => stage(session, direction, request)?,
            steps => steps.iter().map(|&step| at_rest(session, direction, step, CHOSEN_STEP_DURATION)).collect(),
        };
        if let Some(last) = moments.last_mut() {
            last.duration = last.duration.max(END_DURATION);
        }
        Ok(Self { moments, is_story })
    }
}

/// A step with no sheet in the air. It is shown for `duration`, or for as long as its notes take to read.
fn at_rest(session: &mut Session, direction: Direction, step: usize, duration: u16) -> Moment {
    let moment = Moment { direction, step, motion: Motion::STILL, duration };
    moment.seek(session);
    Moment { duration: duration.max((session.reading_time() * 100.0) as u16), ..moment }
}

/// The replay in one direction. Where there is too much to animate, each frame skips several steps.
fn stage(session: &mut Session, direction: Direction, request: &TimelineRequest) -> Result<Vec<Moment>, Message> {
    let start = at_rest(session, direction, 0, START_DURATION);
    let steps = session.replay().map_or(0, |replay| replay.steps());
    let mut noted = session.noted_steps();
    noted.retain(|step| (1..steps).contains(step));
    noted.sort_unstable();
    noted.dedup();
    if noted.len() > MAX_NOTED_STEPS {
        return Err(message!("render.many-notes", limit = MAX_NOTED_STEPS));
    }
    let most_frames = (MAX_STAGE_PIXELS / request.frame_pixels.max(1)).max(1);
    let is_small = session.puzzle().size().area() <= MAX_ANIMATED_CELLS && steps <= MAX_ANIMATED_MOVES;
    let between = (request.may_animate && is_small)
        .then(|| animated(session, direction, steps, &noted))
        .filter(|moments| moments.len() < most_frames)
        .unwrap_or_else(|| grouped(session, direction, steps, &noted, most_frames / 4));
    Ok([vec![start], between, vec![at_rest(session, direction, steps, END_OF_STAGE_DURATION)]].concat())
}

/// The moments between the first step and the last, at the replay's own pace, with a pause at each `noted` step.
fn animated(session: &mut Session, direction: Direction, steps: usize, noted: &[usize]) -> Vec<Moment> {
    let (mut moments, mut made) = (Vec::new(), 0.0_f64);
    for &goal in noted.iter().chain(&[steps]) {
        while (made as usize) < goal {
            let step = made as usize + 1;
            session.seek(step);
            let pace = session.pace(made.fract());
            moments.push(Moment { direction, step, motion: Motion::at(made.fract(), pace), duration: FRAME_DURATION });
            made += pace * f64::from(FRAME_DURATION) / 100.0;
        }
        made = goal as f64;
        moments.extend((goal < steps).then(|| at_rest(session, direction, goal, FRAME_DURATION)));
    }
    moments
}

/// Evenly spaced steps between the first and the last, and the `noted` ones.
fn grouped(session: &mut Session, direction: Direction, steps: usize, noted: &[usize], most: usize) -> Vec<Moment> {
    let groups = steps.min(most).clamp(1, MAX_GROUPS);
    let evenly_spaced = (1..groups).map(|group| (steps as u64 * group as u64 / groups as u64) as usize);
    let shown: BTreeSet<_> = evenly_spaced.chain(noted.iter().copied()).collect();
    shown.into_iter().map(|step| at_rest(session, direction, step, (600 / groups).min(40) as u16)).collect()
}
