//! Builds a screen from the options and moves of a [`LinkRecord`]. `write_screen.rs` does the reverse.

use super::record::LinkRecord;
use super::screen::{
    Activity, Assists, DisplayOptions, GameProgress, LAST_STEP, MoveSource, ReplayReason, ReplayRequest, Screen,
};
use super::{Link, lists, marks};
use crate::board::{Cell, Direction, Message, Size, message};

/// The most bytes in a caption, or in any other option that is kept as an unparsed string.
const LONGEST_TEXT: usize = 100_000;

fn is_on(value: Option<&str>) -> bool {
    value.is_some_and(|value| value != "false")
}

/// Parses a whole number or `last`. Scripts also pass numbers such as `2.5`, which is rounded down, and `Infinity`,
/// which means [`LAST_STEP`].
pub fn parse_count(value: Option<&str>) -> Option<usize> {
    match value?.trim_ascii() {
        "last" | "Infinity" => Some(LAST_STEP),
        number => {
            let whole = number.split('.').next()?;
            whole
                .parse()
                .ok()
                .or((whole.len() > 9 && whole.bytes().all(|byte| byte.is_ascii_digit())).then_some(LAST_STEP))
        }
    }
}

/// Parses `turn,tilt`, in whole degrees.
fn angle(value: Option<&str>) -> Option<[usize; 2]> {
    let (turn, tilt) = value?.split_once(',')?;
    Some([parse_count(Some(turn))? % 360, parse_count(Some(tilt))?.clamp(10, 80)])
}

/// Parses the cells of a claim, which are written like marks, in reading order. A cell that is out of order is dropped.
fn claim(list: &str, size: Size) -> Result<Vec<Cell>, Message> {
    let mut cells: Vec<_> = marks::read(list, size)?.iter().map(|mark| mark.rect.corner()).collect();
    cells.dedup_by(|next, last| next <= last);
    Ok(cells)
}

impl DisplayOptions {
    fn needs_replay(&self) -> bool {
        self.autoplay || self.story || self.layers
    }

    /// Sets the display option with this name. Other names are ignored.
    pub fn set(&mut self, name: &str, value: Option<&str>) -> Result<(), Message> {
        let text = || match value {
            Some(text) if text.len() > LONGEST_TEXT => Err(message!("list.long", name, limit = LONGEST_TEXT)),
            _ => Ok(value.map(str::to_owned)),
        };
        match name {
            "caption" => self.caption = text()?,
            "par" => self.par = parse_count(value).filter(|&par| par < LAST_STEP),
            "exercise" => self.exercise = is_on(value),
            "hints" => self.hides_hints = value == Some("off"),
            "controls" => self.hides_controls = value == Some("none"),
            "editable" => self.editable = is_on(value),
            "autoplay" => self.autoplay = is_on(value),
            "loop" => self.loops = is_on(value),
            "story" => self.story = is_on(value),
            "view" => self.layers = value == Some("layers"),
            "angle" => self.angle = angle(value),
            "fit" => self.fit = is_on(value),
            "numbers" => self.numbers = is_on(value),
            "code" => self.code = text()?,
            "speed" => self.speed = text()?,
            "theme" => self.theme = text()?,
            "lang" => self.lang = text()?,
            _ => {}
        }
        Ok(())
    }
}

impl LinkRecord {
    /// Interprets the options and moves as a screen.
    pub fn read(self) -> Result<Link, Message> {
        let Self { puzzle, mut moves, shortest_plan, mut history, mut judged_output, options } = self;
        let mut display = DisplayOptions::default();
        options.0.iter().try_for_each(|(name, value)| display.set(name, Some(value)))?;
        let marks = marks::read(options.get("marks").unwrap_or(""), puzzle.size())?;

        let direction_named = |name: &str| match name {
            "peel" if puzzle.can().peel => Ok(Direction::Peel),
            "peel" | "paint" => Ok(Direction::Paint),
            _ => Err(message!("list.mode", found = options.get("mode").unwrap_or(name))),
        };
        let mode = options.get("mode").filter(|mode| !mode.is_empty());
        let game = mode.and_then(|mode| mode.strip_prefix("play-"));
        let direction = direction_named(game.or(mode).unwrap_or("paint"))?;
        if let Some(list) = options.get("moves") {
            (moves, history, judged_output) = (Some(lists::moves(list, &puzzle, direction)?), Vec::new(), None);
        }
        let step = parse_count(options.get("step"));
        let wants_textbook = options.get("plan") == Some("textbook");

        let activity = if game.is_some() {
            let [hints, misses] = ["hinted", "missed"].map(|name| parse_count(options.get(name)).unwrap_or(0));
            let progress = GameProgress {
                direction,
                moves: moves.unwrap_or_default(),
                history,
                claim: options.get("claim").map(|list| claim(list, puzzle.size())).transpose()?,
                is_claim_accepted: is_on(options.get("called")),
                assists: Assists { hints, misses, has_peeked: is_on(options.get("peeked")) },
            };
            match options.get("solution").map(direction_named).transpose()? {
                Some(direction) => Activity::Replay(
                    ReplayRequest { source: MoveSource::Solver, direction, step },
                    ReplayReason::GivenUp(progress),
                ),
                None => Activity::Game(progress),
            }
        } else if mode.is_some() || step.is_some() || moves.is_some() || wants_textbook || display.needs_replay() {
            let source = match moves {
                _ if wants_textbook && puzzle.has_textbook() => MoveSource::Textbook,
                Some(moves) => MoveSource::Given(moves),
                None => MoveSource::Solver,
            };
            let replay_reason = match (judged_output, options.get("result")) {
                (Some(judged_output), _) => ReplayReason::Verdict(judged_output),
                (_, Some("impossible")) => ReplayReason::Refuted,
                (_, result) => parse_count(result)
                    .filter(|&moves| moves < LAST_STEP)
                    .map_or(ReplayReason::Plain, ReplayReason::Won),
            };
            // A story starts with the peel.
            let starts_with_peel = display.story && mode.is_none() && step.is_none() && puzzle.can().peel;
            let direction = if starts_with_peel { Direction::Peel } else { direction };
            Activity::Replay(ReplayRequest { source, direction, step }, replay_reason)
        } else {
            Activity::Drawing
        };
        Ok(Link { puzzle, screen: Screen { activity, marks, display, shortest_plan } })
    }
}
