//! How values cross to JavaScript, and on to the worker. Boards and plans go as one typed array each.
//!
//! Nothing here is ever stored, so it needs no version.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::color::{Color, number};
use crate::grid::{Cell, Size};
use crate::message::{Message, message};
use crate::puzzle::Puzzle;
use crate::rules::{Rules, Setup};
use crate::solution::Move;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "export interface Message { kind: string; [field: string]: string | number | Message | undefined }";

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

/// Numbers that serialize as a `Uint32Array`.
pub struct Words(pub Vec<u32>);

impl Serialize for Words {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(&js_sys::Uint32Array::from(&self.0[..]), serializer)
    }
}

/// The cells come first, so that they can stay where they are when the rest is cut off.
pub fn pack(puzzle: &Puzzle) -> Vec<u32> {
    let Setup { rules, size, stamp, paper, black_corner } = puzzle.setup();
    let (mut words, palette) = (puzzle.numbers(), puzzle.palette.entries());
    words.reserve_exact(2 * palette.len() + Puzzle::MAX_TITLE + 8);
    words.extend(palette.iter().flat_map(|&(color, rgb)| [color.get(), rgb]));
    words.extend(puzzle.title().chars().map(u32::from));
    words.extend([size.rows, size.cols, stamp.rows, stamp.cols, palette.len(), rules as usize].map(|word| word as u32));
    words.extend([number(paper), black_corner.into()]);
    words
}

pub fn unpack(mut words: Vec<u32>) -> Result<Puzzle, Message> {
    let (rest, &[rows, cols, height, width, colors, rules, paper, corner]) =
        words.split_last_chunk().ok_or_else(|| message!("link.invalid"))?;
    let [size, stamp] = [[rows, cols], [height, width]].map(|[rows, cols]| Size::new(rows as usize, cols as usize));
    let setup =
        Setup { rules: Rules::ALL[rules as usize], size, stamp, paper: Color::new(paper), black_corner: corner != 0 };
    let extras = rest[size.area()..].to_vec();
    words.truncate(size.area());
    let mut puzzle = Puzzle::from_numbers(setup, words)?;
    let (palette, title) = extras.split_at(2 * colors as usize);
    palette.as_chunks().0.iter().try_for_each(|&[color, rgb]| puzzle.palette.set(self::color(color), rgb))?;
    puzzle.set_title(&title.iter().filter_map(|&word| char::from_u32(word)).collect::<String>())?;
    Ok(puzzle)
}

pub fn color(number: u32) -> Color {
    Color::new(number).unwrap_or(Color::WHITE)
}

/// Three words a move. `www/core/wire.js` reads the same.
pub fn pack_moves(moves: &[Move]) -> Vec<u32> {
    let pair = |high: u16, low: u16| u32::from(high) << 16 | u32::from(low);
    moves.iter().map(|m| [pair(m.row, m.col), pair(m.rows, m.cols), m.color.get()]).collect::<Vec<_>>().into_flattened()
}

pub fn unpack_moves(words: &[u32]) -> Vec<Move> {
    let unpack = |&[at, shape, paint]: &[u32; 3]| Move {
        row: (at >> 16) as u16,
        col: at as u16,
        rows: (shape >> 16) as u16,
        cols: shape as u16,
        color: color(paint),
    };
    words.as_chunks().0.iter().map(unpack).collect()
}

/// One word a cell.
pub fn pack_cells(cells: &[Cell]) -> Vec<u32> {
    cells.iter().map(|cell| (cell.row << 16 | cell.col) as u32).collect()
}

pub fn unpack_cells(words: &[u32]) -> Vec<Cell> {
    words.iter().map(|&word| Cell::new(word as usize >> 16, word as usize & 0xffff)).collect()
}
