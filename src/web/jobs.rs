//! Jobs: stateless functions that can run in a worker. The first argument of each is a progress callback.

use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::wire::{self, PackedAdvice, PackedAnswer, TypedArray, to_js};
use crate::board::{Message, Work};
use crate::link::options::Options;
use crate::link::{self, Link, body};
use crate::puzzles::Puzzle;

/// Runs a job, and passes its progress in percent to the JavaScript callback.
pub fn with_progress<T>(progress: &Function, job: impl FnOnce(&mut Work) -> T) -> T {
    job(&mut Work::observed(&mut |percent| drop(progress.call1(&JsValue::NULL, &percent.into()))))
}

#[wasm_bindgen(js_name = firstAnswer)]
pub fn first_answer(progress: &Function, puzzle: &[u8]) -> Result<Ts<PackedAnswer>, Message> {
    let puzzle = wire::puzzle(puzzle)?;
    let answer = with_progress(progress, |work| puzzle.first_answer(work));
    Ok(wire::pack_answer(&puzzle, &answer, &answer.moves))
}

/// The nearest possible puzzle.
#[wasm_bindgen]
pub fn repair(progress: &Function, puzzle: &[u8]) -> Result<Vec<u8>, Message> {
    let puzzle = wire::puzzle(puzzle)?;
    Ok(wire::pack(with_progress(progress, |work| puzzle.repair(work))?))
}

/// The side of the largest square block that can paint a picture, if its brush is a block.
#[wasm_bindgen(js_name = largestStamp)]
pub fn largest_stamp(progress: &Function, puzzle: &[u8]) -> Result<Option<usize>, Message> {
    let puzzle = wire::puzzle(puzzle)?;
    Ok(with_progress(progress, |work| puzzle.kind().largest_block(work)))
}

/// Brings `advice` up to date with the game in a link.
#[wasm_bindgen]
pub fn advise(progress: &Function, link: &[u8], advice: &Ts<PackedAdvice>) -> Result<Ts<PackedAdvice>, Message> {
    let (Link { puzzle, screen }, mut advice) = (wire::link(link, "")?, wire::advice(advice)?);
    if let Some(game) = screen.activity.progress() {
        with_progress(progress, |work| advice.update(&puzzle, game.direction, &game.moves, work));
    }
    Ok(wire::pack_advice(advice))
}

/// Parses a text under the named rule set, and returns one packed puzzle for each case.
#[wasm_bindgen]
pub fn parse(
    _progress: &Function,
    text: &str,
    rules: &str,
    stamp: Option<Vec<usize>>,
) -> Result<Vec<js_sys::Uint8Array>, Message> {
    let stamp = stamp.and_then(|sides| sides.first_chunk().map(|&[rows, cols]| crate::Size::new(rows, cols)));
    Ok(Puzzle::parse(text, rules.parse()?, stamp)?.into_iter().map(|puzzle| wire::pack(puzzle)[..].into()).collect())
}

/// The code of a packed link.
#[wasm_bindgen]
pub fn encode(_progress: &Function, link: &[u8]) -> Result<String, Message> {
    Ok(link::encode(&body::read(link)?))
}

#[derive(Serialize, Tsify)]
pub struct DecodedLink {
    #[tsify(type = "Uint8Array")]
    link: TypedArray<u8>,
    #[tsify(type = "Record<string, string | undefined>")]
    options: Options,
}

/// Decodes a link's code or a whole URL. The options are not validated yet, since an attribute may still override an
/// invalid one.
#[wasm_bindgen]
pub fn decode(_progress: &Function, text: &str) -> Result<Ts<DecodedLink>, Message> {
    let record = link::decode(text)?;
    Ok(to_js(&DecodedLink { options: record.options.clone(), link: TypedArray(wire::pack(record)) }))
}
