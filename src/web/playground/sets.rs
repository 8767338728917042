//! The jobs that read and write the codes of sets and hand-ins, and score hand-ins.

use js_sys::Function;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Message, message};
use crate::link;
use crate::sets::code::CodeKind;
use crate::sets::hand_in::{HandIn, PlayerResults, Scorer};
use crate::sets::set::{PuzzleSet, SetEntry, Way};
use crate::web::jobs::with_progress;
use crate::web::wire::{self, TypedArray, from_js, to_js};

#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PackedEntry {
    #[tsify(type = "Uint8Array")]
    puzzle: TypedArray<u8>,
    prompt: String,
    way: Way,
    has_hints: bool,
    input: usize,
}

impl PackedEntry {
    fn unpack(self) -> Result<SetEntry, Message> {
        let Self { puzzle, prompt, way, has_hints, input } = self;
        Ok(SetEntry { puzzle: wire::puzzle(&puzzle.0)?, prompt, way, has_hints, input })
    }
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct PackedSet {
    title: String,
    entries: Vec<PackedEntry>,
}

impl From<&PuzzleSet> for PackedSet {
    fn from(set: &PuzzleSet) -> Self {
        let pack = |SetEntry { puzzle, prompt, way, has_hints, input }| PackedEntry {
            puzzle: TypedArray(wire::pack(puzzle)),
            prompt,
            way,
            has_hints,
            input,
        };
        Self { title: set.title().to_owned(), entries: set.entries().iter().cloned().map(pack).collect() }
    }
}

/// What a link holds: a packed link to one puzzle, or else a set.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum LinkContents {
    Puzzle {
        #[tsify(type = "Uint8Array")]
        link: TypedArray<u8>,
    },
    Set {
        set: PackedSet,
    },
    HandIn {
        set: PackedSet,
    },
}

/// Decodes any code or URL.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(_progress: &Function, text: &str) -> Result<Ts<LinkContents>, Message> {
    let set = || text.parse().map(|set| PackedSet::from(&set));
    Ok(to_js(&match CodeKind::of(text) {
        None => LinkContents::Puzzle { link: TypedArray(wire::pack(link::decode(text)?)) },
        Some(CodeKind::Set) => LinkContents::Set { set: set()? },
        Some(CodeKind::HandIn) => LinkContents::HandIn { set: set()? },
    }))
}

#[wasm_bindgen(js_name = encodeSet)]
pub fn encode_set(_progress: &Function, set: &Ts<PackedSet>) -> Result<String, Message> {
    let PackedSet { title, entries } = from_js(set)?;
    Ok(PuzzleSet::new(title, entries.into_iter().map(PackedEntry::unpack))?.to_string())
}

/// A short name that all the sets share for which the same hand-ins count.
#[wasm_bindgen(js_name = setFingerprint)]
pub fn set_fingerprint(_progress: &Function, code: &str) -> Result<String, Message> {
    Ok(link::checksum(code.parse::<PuzzleSet>()?.essentials().to_string().as_bytes()).map(char::from).iter().collect())
}

/// The packed link that opens an entry of a set.
#[wasm_bindgen(js_name = entryLink)]
pub fn entry_link(_progress: &Function, entry: &Ts<PackedEntry>) -> Result<Vec<u8>, Message> {
    Ok(wire::pack(from_js(entry)?.unpack()?.link()))
}

/// The code of a hand-in. `games` has the code of a game for each entry of the set, or an empty text.
#[wasm_bindgen(js_name = encodeHandIn)]
pub fn encode_hand_in(_progress: &Function, set: &str, name: &str, games: Vec<String>) -> Result<String, Message> {
    let progress_in = |code: &String| code.parse::<link::Link>().ok()?.screen.activity.progress().cloned();
    Ok(HandIn::new(set.parse()?, name, games.iter().map(progress_in).collect())?.to_string())
}

/// A player's results, or why a code has none.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum ScoredCode {
    Scored(PlayerResults),
    Refused { why: Message },
}

#[wasm_bindgen(js_name = scoreHandIns)]
pub fn score_hand_ins(progress: &Function, set: &str, codes: Vec<String>) -> Result<Vec<Ts<ScoredCode>>, Message> {
    let mut scorer = Scorer::new(set.parse()?);
    let mut score = |code: &str| {
        if CodeKind::of(code) != Some(CodeKind::HandIn) {
            return link::remove_envelope(code).and(Err(message!("set.no-hand-in")));
        }
        with_progress(progress, |work| scorer.score(code.parse()?, work))
    };
    let scored =
        codes.iter().map(|code| score(code).map_or_else(|why| ScoredCode::Refused { why }, ScoredCode::Scored));
    Ok(scored.map(|scored| to_js(&scored)).collect())
}

/// The packed link to the replay of one game in a hand-in.
#[wasm_bindgen(js_name = handInReplay)]
pub fn hand_in_replay(_progress: &Function, code: &str, index: usize) -> Result<Vec<u8>, Message> {
    code.parse::<HandIn>()?.replay(index).map(wire::pack).ok_or_else(link::bytes::invalid)
}
