//! Puzzles as plain objects, for the npm package.

use js_sys::Function;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::color::number;
use crate::board::{Cell, Color, Message, Size, message};
use crate::puzzles::constraints::BrushSpec;
use crate::puzzles::{Puzzle, Rules, Setup};
use crate::web::wire;
use crate::web::wire::from_js;

/// A puzzle as the npm package shows it. `www/embed/index.d.ts` documents the fields.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PlainPuzzle {
    rules: Rules,
    cells: Vec<Vec<Option<Color>>>,
    #[tsify(optional)]
    stamp: Option<Size>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[tsify(type = "(number | null)[][][]")]
    stamps: Vec<Vec<Vec<Option<u32>>>>,
    #[tsify(optional)]
    paper: Option<Color>,
    #[serde(default)]
    black_corner: bool,
    #[serde(default)]
    title: String,
    #[serde(default)]
    palette: Vec<Swatch>,
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct Swatch {
    color: Color,
    rgb: u32,
}

#[wasm_bindgen(js_name = toPlain)]
pub fn to_plain(_progress: &Function, puzzle: &[u8]) -> Result<Ts<PlainPuzzle>, Message> {
    let puzzle = wire::puzzle(puzzle)?;
    let Setup { rules, size, stamp, stamps, paper, black_corner } = puzzle.setup();
    let cells =
        (0..size.rows).map(|row| (0..size.cols).map(|col| puzzle.kind().at(Cell::new(row, col))).collect()).collect();
    let palette = puzzle.palette.entries().iter().map(|(&color, &rgb)| Swatch { color, rgb }).collect();
    let stamp = matches!(rules.spec().brush, BrushSpec::Block(_) | BrushSpec::AnyBlock(_)).then_some(stamp);
    let title = puzzle.title().to_owned();
    let plain = PlainPuzzle { rules, cells, stamp, stamps: stamps.into(), paper, black_corner, title, palette };
    // Missing values become `null` rather than `undefined`, so that the object survives a round trip through JSON.
    Ok(Ts::new_unchecked(
        plain.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_else(JsValue::from),
    ))
}

#[wasm_bindgen(js_name = fromPlain)]
pub fn from_plain(_progress: &Function, plain: &Ts<PlainPuzzle>) -> Result<Vec<u8>, JsValue> {
    let PlainPuzzle { rules, cells, stamp, stamps, paper, black_corner, title, palette } = from_js(plain)?;
    let size = Size::new(cells.len(), cells.first().map_or(0, Vec::len));
    if let Some(row) = cells.iter().position(|row| row.len() != size.cols) {
        return Err(message!("puzzle.ragged", row = row + 1, found = cells[row].len(), expected = size.cols).into());
    }
    let stamp = stamp
        .or((!matches!(rules.spec().brush, BrushSpec::AnyBlock(_))).then_some(size))
        .ok_or_else(|| message!("puzzle.no-stamp"))?;
    // Any cell of a chessboard determines the corner's color, so `black_corner` is used only if all cells are holes.
    let first = size.cells().find_map(|cell| Some((cell, cells[cell.row][cell.col]?)));
    let black_corner =
        first.map_or(black_corner, |(cell, color)| (color == Color::BLACK) == ((cell.row + cell.col) % 2 == 0));
    let setup = Setup { rules, size, stamp, stamps: stamps.try_into()?, paper, black_corner };
    let mut puzzle = Puzzle::from_numbers(&setup, cells.iter().flatten().map(|&cell| number(cell)).collect())?;
    if let Some(at) = size.cells().find(|&cell| puzzle.color(cell) != cells[cell.row][cell.col]) {
        return Err(message!("puzzle.not-chessboard", at).into());
    }
    puzzle.set_title(&title)?;
    palette.iter().try_for_each(|swatch| puzzle.palette.set(swatch.color, swatch.rgb))?;
    Ok(wire::pack(puzzle))
}
