//! The small jobs that the playground needs for its first screen, for a daily puzzle, and for links.

use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::Message;
use crate::link::options::Options;
use crate::link::{self, body};
use crate::puzzles::Rules;
use crate::puzzles::spec::Method;
use crate::series::{self, Grade};
use crate::web::jobs::with_progress;
use crate::web::wire::{self, TypedArray, from_js, to_js};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RuleSetInfo {
    name: Rules,
    source: Option<&'static str>,
    /// The method that the rule set's judge calls, if the judge takes a class.
    method: Option<Method>,
    /// Whether this is the default rule set, which a first visit shows.
    is_default: bool,
}

#[wasm_bindgen(js_name = ruleSets)]
pub fn rule_sets(_progress: &Function) -> Vec<Ts<RuleSetInfo>> {
    let describe = |&name: &Rules| RuleSetInfo {
        name,
        source: name.spec().source,
        method: name.spec().method,
        is_default: name == Rules::DEFAULT,
    };
    Rules::ALL.iter().map(|rules| to_js(&describe(rules))).collect()
}

#[derive(Serialize, Tsify)]
pub struct GradedPuzzle {
    #[tsify(type = "Uint8Array")]
    puzzle: TypedArray<u8>,
    grade: Grade,
}

/// The puzzle of a day, counted from 1 January 2026.
#[wasm_bindgen]
pub fn daily(progress: &Function, day: u32) -> Ts<GradedPuzzle> {
    let (puzzle, grade) = with_progress(progress, |work| series::daily(day, work));
    to_js(&GradedPuzzle { puzzle: TypedArray(wire::pack(puzzle)), grade })
}

#[wasm_bindgen]
pub fn endless(progress: &Function, grade: &Ts<Grade>, number: u32) -> Result<Ts<GradedPuzzle>, JsValue> {
    let grade = from_js(grade)?;
    let puzzle = with_progress(progress, |work| series::endless(grade, number, work));
    Ok(to_js(&GradedPuzzle { puzzle: TypedArray(wire::pack(puzzle)), grade }))
}

/// The checksum that a code with this text would end in.
#[wasm_bindgen]
pub fn checksum(_progress: &Function, text: &str) -> String {
    link::checksum(text.as_bytes()).map(char::from).iter().collect()
}

/// A link in the form that the embed's HTML tag takes: the puzzle's code, and attributes.
#[derive(Serialize, Tsify)]
pub struct ElementTag {
    puzzle: String,
    #[tsify(type = "Record<string, string>")]
    attributes: Options,
}

/// Moves the options out of a link's code and into attributes, where an author can edit them.
#[wasm_bindgen]
pub fn tag(_progress: &Function, link: &[u8]) -> Result<Ts<ElementTag>, Message> {
    let mut record = body::read(link)?;
    Ok(to_js(&ElementTag { attributes: record.options.take_attributes(), puzzle: link::encode(&record) }))
}
