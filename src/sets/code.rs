//! The codes of sets and of hand-ins, as `docs/links.md` specifies them.

use std::fmt;
use std::str::FromStr;

use super::hand_in::HandIn;
use super::set::{PuzzleSet, SetEntry, Way};
use crate::board::Message;
use crate::link::body::{self, DEFLATED, HAND_IN, Packing, SET};
use crate::link::bytes::{ByteReader, invalid, put, put_length_prefixed};
use crate::link::screen::{Activity, GameProgress, Screen};
use crate::link::{self, Link};

/// The most bytes that a compressed payload may inflate to.
const MOST_PAYLOAD: usize = 64 << 20;
/// A way's number in a code is its index here.
const WAYS: [Way; 4] = [Way::Watch, Way::Paint, Way::Peel, Way::Riddle];

/// What a code holds, if it is not a single puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CodeKind {
    Set,
    HandIn,
}

impl CodeKind {
    /// Looks only at the start of the code, so it also tells what a damaged code was.
    pub fn of(text: &str) -> Option<Self> {
        match link::first_byte(text)? & !DEFLATED {
            SET => Some(Self::Set),
            HAND_IN => Some(Self::HandIn),
            _ => None,
        }
    }
}

impl PuzzleSet {
    /// Whether a link holds a set, and not a single puzzle.
    pub fn is_in(link: &str) -> bool {
        CodeKind::of(link).is_some()
    }
}

impl fmt::Display for PuzzleSet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&write(self, None, &[]))
    }
}

impl fmt::Display for HandIn {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&write(self.set(), Some(self.name()), self.games()))
    }
}

/// The code of a hand-in also parses as its set.
impl FromStr for PuzzleSet {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        Ok(text.parse::<HandIn>()?.into_set())
    }
}

/// The code of a set parses as a hand-in with no name and no games.
impl FromStr for HandIn {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let body = link::remove_envelope(text)?;
        let ((&first, mut payload), kind) = body.split_first().zip(CodeKind::of(text)).ok_or_else(invalid)?;
        let inflated;
        if first & DEFLATED != 0 {
            inflated = body::inflate(payload, MOST_PAYLOAD)?;
            payload = &inflated;
        }
        let mut input = ByteReader(payload);
        let name = if kind == CodeKind::HandIn { input.length_prefixed()?.text()? } else { "" };
        let title = input.length_prefixed()?.text()?;
        let mut games = Vec::new();
        let entries = std::iter::from_fn(|| (!input.0.is_empty()).then(|| read_entry(&mut input, &mut games)));
        let set = PuzzleSet::new(title.to_owned(), entries)?;
        Self::new(set, name, games)
    }
}

/// Reads an entry, and adds the game that comes with it to `games`.
fn read_entry(input: &mut ByteReader, games: &mut Vec<Option<GameProgress>>) -> Result<SetEntry, Message> {
    let way = *WAYS.get(input.number()? as usize).ok_or_else(link::newer_version)?;
    let (has_hints, input_index) = (input.number()? != 0, input.number()? as usize);
    let prompt = input.length_prefixed()?.text()?.to_owned();
    let ByteReader(body) = input.length_prefixed()?;
    // Each compressed body would have a limit of its own, and together they could exceed any.
    if body.first().is_some_and(|first| first & DEFLATED != 0) {
        return Err(invalid());
    }
    let Link { puzzle, screen } = body::read(body)?.read()?;
    games.push(screen.activity.progress().cloned());
    Ok(SetEntry { puzzle, prompt, way, has_hints, input: input_index })
}

/// With a `name`, even an empty one, writes a hand-in.
fn write(set: &PuzzleSet, name: Option<&str>, games: &[Option<GameProgress>]) -> String {
    let mut payload = Vec::new();
    for text in name.into_iter().chain([set.title()]) {
        put_length_prefixed(&mut payload, text.as_bytes());
    }
    for (index, SetEntry { puzzle, prompt, way, has_hints, input }) in set.entries().iter().enumerate() {
        let way = WAYS.iter().position(|known| known == way).unwrap_or(0);
        put(&mut payload, [way as u32, u32::from(*has_hints), *input as u32]);
        put_length_prefixed(&mut payload, prompt.as_bytes());
        let game = games.get(index).cloned().flatten();
        let screen = game.map_or_else(Screen::default, |game| Activity::Game(game).into());
        let record = Link { puzzle: puzzle.clone(), screen }.into();
        put_length_prefixed(&mut payload, &body::write(&record, Packing::Uncompressed));
    }
    let mut body = vec![if name.is_some() { HAND_IN } else { SET }];
    body::append_payload(&mut body, payload, MOST_PAYLOAD);
    link::add_envelope(&body)
}
