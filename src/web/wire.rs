//! Packs values into typed arrays, which can be passed to JavaScript and on to the worker.
//!
//! A puzzle and its screen are packed as the body of a link, with `Packing::Fastest`. The solver's moves and witness are
//! packed as 32-bit words.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Answer, Cell, Color, FieldValue, Message, MoveReason, Shape, Stroke, message};
use crate::link::Link;
use crate::link::body::{self, Packing};
use crate::link::options::Options;
use crate::link::record::LinkRecord;
use crate::puzzles::Puzzle;
use crate::session::game::advice::{Advice, Outlook};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Message { kind: string; [field: string]: string | number | Message | undefined }
export type AllowedSizes = "any" | "square" | "row" | "fixed";
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Message")]
    pub type JsMessage;
}

const SERIALIZER: serde_wasm_bindgen::Serializer =
    serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);

/// Errors are thrown as plain data, which survives `postMessage`.
impl From<Message> for JsValue {
    fn from(message: Message) -> Self {
        message.serialize(&SERIALIZER).unwrap_or_else(Self::from)
    }
}

impl From<Message> for JsMessage {
    fn from(message: Message) -> Self {
        JsValue::from(message).unchecked_into()
    }
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(value.serialize(&SERIALIZER).unwrap_or_else(JsValue::from))
}

pub fn from_js<T: Tsify<JsType: JsCast> + DeserializeOwned>(value: &Ts<T>) -> Result<T, Message> {
    serde_wasm_bindgen::from_value(value.js_value())
        .map_err(|error| message!("puzzle.shape", reason = FieldValue::Text(error.to_string())))
}

/// A vector that serializes as a typed array.
pub struct TypedArray<T>(pub Vec<T>);

impl Serialize for TypedArray<u32> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(&js_sys::Uint32Array::from(&self.0[..]), serializer)
    }
}

impl<'de> Deserialize<'de> for TypedArray<u32> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serde_wasm_bindgen::preserve::deserialize(deserializer).map(|array: js_sys::Uint32Array| Self(array.to_vec()))
    }
}

impl Serialize for TypedArray<u8> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(&js_sys::Uint8Array::from(&self.0[..]), serializer)
    }
}

impl<'de> Deserialize<'de> for TypedArray<u8> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serde_wasm_bindgen::preserve::deserialize(deserializer).map(|array: js_sys::Uint8Array| Self(array.to_vec()))
    }
}

impl Serialize for Options {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

/// Packs a puzzle or a whole link into the bytes that the page passes around.
pub fn pack(record: impl Into<LinkRecord>) -> Vec<u8> {
    body::write(&record.into(), Packing::Fastest)
}

pub fn puzzle(packed: &[u8]) -> Result<Puzzle, Message> {
    Ok(body::read(packed)?.puzzle)
}

/// Unpacks a link. The options in `query` override the link's own.
pub fn link(packed: &[u8], query: &str) -> Result<Link, Message> {
    let mut record = body::read(packed)?;
    record.options.overlay(query, false);
    record.read()
}

pub fn color(number: u32) -> Color {
    Color::new(number).unwrap_or(Color::WHITE)
}

/// Packs each move into three words: row and column, shape, and color. `www/core/wire.ts` reads the same layout.
pub fn pack_moves(moves: &[Stroke]) -> Vec<u32> {
    let pack =
        |stroke: &Stroke| [u32::from(stroke.row) << 16 | u32::from(stroke.col), stroke.shape.0, stroke.color.get()];
    moves.iter().map(pack).collect::<Vec<_>>().into_flattened()
}

pub fn unpack_moves(words: &[u32]) -> Vec<Stroke> {
    let unpack = |&[at, shape, color_number]: &[u32; 3]| Stroke {
        row: (at >> 16) as u16,
        col: at as u16,
        shape: Shape(shape),
        color: color(color_number),
    };
    words.as_chunks().0.iter().map(unpack).collect()
}

/// Packs each cell into one word, with the row in the high 16 bits.
fn pack_cells(cells: &[Cell]) -> Vec<u32> {
    cells.iter().map(|cell| (cell.row << 16 | cell.col) as u32).collect()
}

fn unpack_cells(words: &[u32]) -> Vec<Cell> {
    words.iter().map(|&word| Cell::new(word as usize >> 16, word as usize & 0xffff)).collect()
}

#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PackedAnswer {
    possible: bool,
    lower_bound: usize,
    /// The plan in painting order. For an impossible puzzle, the moves that the solver found before it got stuck.
    #[tsify(type = "Uint32Array")]
    moves: TypedArray<u32>,
    /// Whether the solver found the moves by peeling, and so in the reverse of painting order.
    is_peeled: bool,
    number_stamps: bool,
    #[tsify(type = "Uint32Array")]
    witness: TypedArray<u32>,
    depends_on_build: bool,
}

/// Packs an answer, with `moves` in place of the answer's own moves.
pub fn pack_answer(puzzle: &Puzzle, answer: &Answer, moves: &[Stroke]) -> Ts<PackedAnswer> {
    to_js(&PackedAnswer {
        possible: answer.possible,
        lower_bound: answer.lower_bound,
        moves: TypedArray(pack_moves(moves)),
        is_peeled: puzzle.can().peel,
        number_stamps: puzzle.can().number_stamps,
        witness: TypedArray(pack_cells(&answer.witness)),
        depends_on_build: answer.depends_on_build,
    })
}

pub fn answer(packed: &Ts<PackedAnswer>) -> Result<Answer, Message> {
    let PackedAnswer { possible, lower_bound, moves, witness, depends_on_build, .. } = from_js(packed)?;
    let (moves, witness) = (unpack_moves(&moves.0), unpack_cells(&witness.0));
    Ok(Answer { possible, lower_bound, moves, witness, depends_on_build, has_proof_elsewhere: false })
}

/// An [`Advice`] on its way between a session and the worker.
#[derive(Serialize, Deserialize, Tsify)]
pub struct PackedAdvice(usize, bool, #[tsify(type = "Uint32Array")] TypedArray<u32>, Outlook, Option<MoveReason>);

pub fn pack_advice(Advice { goal, has_par, plan, outlook, reason }: Advice) -> Ts<PackedAdvice> {
    to_js(&PackedAdvice(goal, has_par, TypedArray(pack_moves(&plan)), outlook, reason))
}

pub fn advice(packed: &Ts<PackedAdvice>) -> Result<Advice, Message> {
    let PackedAdvice(goal, has_par, plan, outlook, reason) = from_js(packed)?;
    Ok(Advice { goal, has_par, plan: unpack_moves(&plan.0), outlook, reason })
}
