//! The one reader and the one writer of a screen.
//!
//! Both go through options such as `mode=peel`, which mean the same inside a code, typed after it, and as attributes.

use super::Link;
use super::body::Record;
use crate::board::{Cell, Direction, Mark, Message, Size, message};
use crate::link::screen::{Activity, Frame, LAST, Occasion, Progress, Screen, Script, Showing, Tally};
use crate::link::{lists, marks};

/// The options that the element has attributes for.
const ATTRIBUTES: [&str; 22] = [
    "mode", "step", "moves", "marks", "plan", "caption", "par", "exercise", "hints", "controls", "editable",
    "autoplay", "loop", "speed", "theme", "lang", "story", "view", "angle", "fit", "numbers", "code",
];
/// Those that record what became of a game.
const OUTCOMES: [&str; 7] = ["result", "solution", "claim", "called", "hinted", "missed", "peeked"];

/// In bytes, for a caption and the other options that are kept as they were written.
const LONGEST_TEXT: usize = 100_000;

#[derive(Clone, Debug, Default)]
pub struct Options(pub Vec<(&'static str, String)>);

impl Options {
    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|option| option.0 == name).map(|option| &*option.1)
    }

    /// Sets an option over any that is there, and returns whether there is one of that name.
    pub fn set(&mut self, name: &str, value: &str) -> bool {
        let known = known(name);
        self.0.retain(|option| option.0 != name);
        self.0.extend(known.map(|name| (name, value.to_owned())));
        known.is_some()
    }

    /// Sets the options of a query such as `mode=peel&step=2`. Of two with one name the first counts, and unknown ones
    /// are passed over. A query that was `typed` may have picked up punctuation from the sentence around it.
    pub fn overlay(&mut self, query: &str, is_typed: bool) {
        let (mut pairs, mut given) = (form_urlencoded::parse(query.as_bytes()).peekable(), Vec::new());
        while let Some((name, value)) = pairs.next() {
            let (mut name, mut value) = (&*name, &*value);
            if is_typed && pairs.peek().is_none() && name != "caption" {
                // A bracket that closes a mark's label is no punctuation.
                let label = value.rfind('[').and_then(|open| Some(open + value[open..].find(']')? + 1));
                let end = super::without_punctuation(value).len().max(label.unwrap_or(0));
                (name, value) = (super::without_punctuation(name), &value[..end]);
            }
            if let Some(name) = known(name).filter(|name| !given.contains(name)) {
                self.set(name, value);
                given.push(name);
            }
        }
    }

    /// What `overlay` reads.
    pub fn query(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish()
    }

    /// Takes out those that can be attributes.
    pub fn take_attributes(&mut self) -> Self {
        Self(self.0.extract_if(.., |option| ATTRIBUTES.contains(&option.0)).collect())
    }
}

fn known(name: &str) -> Option<&'static str> {
    ATTRIBUTES.iter().chain(&OUTCOMES).copied().find(|&known| known == name)
}

fn is_on(value: Option<&str>) -> bool {
    value.is_some_and(|value| value != "false")
}

/// A whole number, or `last`. Scripts also pass numbers such as `2.5` and `Infinity`.
pub fn count(value: Option<&str>) -> Option<usize> {
    match value?.trim_ascii() {
        "last" | "Infinity" => Some(LAST),
        number => {
            let whole = number.split('.').next()?;
            whole.parse().ok().or((whole.len() > 9 && whole.bytes().all(|byte| byte.is_ascii_digit())).then_some(LAST))
        }
    }
}

pub fn spell(count: usize) -> String {
    if count == LAST { "last".to_owned() } else { count.to_string() }
}

/// Two whole numbers of degrees: the turn, and the tilt.
fn angle(value: Option<&str>) -> Option<[usize; 2]> {
    let (turn, tilt) = value?.split_once(',')?;
    Some([count(Some(turn))? % 360, count(Some(tilt))?.clamp(10, 80)])
}

/// Cells in reading order, written like marks. One that is out of order is passed over.
fn claim(list: &str, size: Size) -> Result<Vec<Cell>, Message> {
    let mut cells: Vec<_> = marks::read(list, size)?.iter().map(|mark| mark.rect.corner()).collect();
    cells.dedup_by(|next, last| next <= last);
    Ok(cells)
}

impl Frame {
    fn needs_replay(&self) -> bool {
        self.autoplay || self.story || self.layers
    }

    /// Sets the option of this name, if it belongs to the frame.
    pub fn set(&mut self, name: &str, value: Option<&str>) -> Result<(), Message> {
        let text = || match value {
            Some(text) if text.len() > LONGEST_TEXT => Err(message!("list.long", name, limit = LONGEST_TEXT)),
            _ => Ok(value.map(str::to_owned)),
        };
        match name {
            "caption" => self.caption = text()?,
            "par" => self.par = count(value).filter(|&par| par < LAST),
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

impl Record {
    /// The reader.
    pub fn read(self) -> Result<Link, Message> {
        let Self { puzzle, mut moves, mut history, mut submission, options } = self;
        let mut frame = Frame::default();
        options.0.iter().try_for_each(|(name, value)| frame.set(name, Some(value)))?;
        let marks = marks::read(options.get("marks").unwrap_or(""), puzzle.size())?;

        let direction_named = |name: &str| match name {
            "peel" if puzzle.picture().is_some() => Ok(Direction::Peel),
            "peel" | "paint" => Ok(Direction::Paint),
            _ => Err(message!("list.mode", found = options.get("mode").unwrap_or(name))),
        };
        let mode = options.get("mode").filter(|mode| !mode.is_empty());
        let game = mode.and_then(|mode| mode.strip_prefix("play-"));
        let direction = direction_named(game.or(mode).unwrap_or("paint"))?;
        if let Some(list) = options.get("moves") {
            (moves, history, submission) = (Some(lists::moves(list, &puzzle, direction)?), Vec::new(), None);
        }
        let (step, wants_textbook) = (count(options.get("step")), options.get("plan") == Some("textbook"));

        let activity = if game.is_some() {
            let [hints, misses] = ["hinted", "missed"].map(|name| count(options.get(name)).unwrap_or(0));
            let progress = Progress {
                direction,
                moves: moves.unwrap_or_default(),
                history,
                claim: options.get("claim").map(|list| claim(list, puzzle.size())).transpose()?,
                has_called: is_on(options.get("called")),
                tally: Tally { hints, misses, has_peeked: is_on(options.get("peeked")) },
            };
            match options.get("solution").map(direction_named).transpose()? {
                Some(direction) => {
                    Activity::Replay(Showing { script: Script::Solver, direction, step }, Occasion::GivenUp(progress))
                }
                None => Activity::Game(progress),
            }
        } else if mode.is_some() || step.is_some() || moves.is_some() || wants_textbook || frame.needs_replay() {
            let script = match moves {
                _ if wants_textbook && puzzle.has_textbook() => Script::Textbook,
                Some(moves) => Script::Given(moves),
                None => Script::Solver,
            };
            let occasion = match (submission, options.get("result")) {
                (Some(submission), _) => Occasion::Verdict(submission),
                (_, Some("impossible")) => Occasion::Refuted,
                (_, result) => count(result).filter(|&moves| moves < LAST).map_or(Occasion::Plain, Occasion::Won),
            };
            // A story starts with the peel.
            let is_told = frame.story && mode.is_none() && step.is_none() && puzzle.picture().is_some();
            let direction = if is_told { Direction::Peel } else { direction };
            Activity::Replay(Showing { script, direction, step }, occasion)
        } else {
            Activity::Drawing
        };
        Ok(Link { puzzle, screen: Screen { activity, marks, frame } })
    }
}

/// The writer. It leaves out whatever the reader would assume.
impl From<Link> for Record {
    fn from(Link { puzzle, screen: Screen { activity, marks, frame } }: Link) -> Self {
        let mut record = Self::from(puzzle);
        let (is_started, is_story) = (activity != Activity::Drawing, frame.story);
        match activity {
            Activity::Drawing => {}
            Activity::Replay(showing, occasion) => record.put_replay(showing, occasion, is_story),
            Activity::Game(progress) => record.put_game(progress),
        }
        let flag = |is_on: bool, value: &str| is_on.then(|| value.to_owned());
        for (name, value) in [
            ("marks", (!marks.is_empty()).then(|| marks::write(&marks))),
            ("caption", frame.caption),
            ("par", frame.par.map(spell)),
            ("exercise", flag(frame.exercise, "")),
            ("hints", flag(frame.hides_hints, "off")),
            ("controls", flag(frame.hides_controls, "none")),
            ("editable", flag(frame.editable, "")),
            ("autoplay", flag(frame.autoplay && is_started, "")),
            ("loop", flag(frame.loops, "")),
            ("speed", frame.speed),
            ("theme", frame.theme),
            ("lang", frame.lang),
            ("story", flag(frame.story && is_started, "")),
            ("view", flag(frame.layers && is_started, "layers")),
            ("angle", frame.angle.map(|[turn, tilt]| format!("{turn},{tilt}"))),
            ("fit", flag(frame.fit, "")),
            ("numbers", flag(frame.numbers, "")),
            ("code", frame.code),
        ] {
            record.options.0.extend(value.map(|value| (name, value)));
        }
        record
    }
}

impl Record {
    /// The options as a query, if there is nothing else beside the puzzle.
    pub fn query(&self) -> Option<String> {
        (self.moves.is_none() && self.history.is_empty() && self.submission.is_none()).then(|| self.options.query())
    }

    fn put(&mut self, name: &str, value: &str) {
        self.options.set(name, value);
    }

    fn put_replay(&mut self, Showing { script, direction, step }: Showing, occasion: Occasion, is_story: bool) {
        let name = if direction == Direction::Peel { "peel" } else { "paint" };
        let is_implied = direction == Direction::Paint && step.is_none() && matches!(script, Script::Given(_));
        if !is_implied || is_story {
            self.put("mode", name);
        }
        match script {
            Script::Solver => {}
            Script::Textbook => self.put("plan", "textbook"),
            Script::Given(moves) => self.moves = Some(moves),
        }
        match occasion {
            Occasion::Plain => {}
            Occasion::Verdict(submission) => self.submission = Some(submission),
            Occasion::Won(moves) => self.put("result", &spell(moves)),
            Occasion::Refuted => self.put("result", "impossible"),
            Occasion::GivenUp(progress) => {
                self.put_game(progress);
                self.put("solution", name);
            }
        }
        step.into_iter().for_each(|step| self.put("step", &spell(step)));
    }

    fn put_game(&mut self, Progress { direction, moves, history, claim, has_called, tally }: Progress) {
        self.put("mode", if direction == Direction::Peel { "play-peel" } else { "play-paint" });
        (self.moves, self.history) = (Some(moves).filter(|moves| !moves.is_empty()), history);
        let times = |count: usize| (count > 0).then(|| spell(count));
        for (name, value) in [
            ("claim", claim.map(|cells| marks::write(&cells.into_iter().map(Mark::from).collect::<Vec<_>>()))),
            ("called", has_called.then(String::new)),
            ("hinted", times(tally.hints)),
            ("missed", times(tally.misses)),
            ("peeked", tally.has_peeked.then(String::new)),
        ] {
            value.into_iter().for_each(|value| self.put(name, &value));
        }
    }
}
