//! The jobs that read and write the codes of sets.

use js_sys::Function;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::Message;
use crate::link;
use crate::sets::code::CodeKind;
use crate::sets::set::{PuzzleSet, SetEntry, Way};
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
