//! The jobs that only the playground and the npm package have.

use js_sys::{Function, Uint32Array};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::jobs::observed;
use super::wire::{self, Words, to_js};
use crate::color::{Color, number};
use crate::draw::export::Format;
use crate::grid::{Cell, Size};
use crate::judge::{self, Flavor, Recipe, Verdict};
use crate::link::Link;
use crate::message::{Message, Value, message};
use crate::puzzle::Puzzle;
use crate::replay::Direction;
use crate::rules::{Rules, Setup};
use crate::{image, text};

fn from_js<T: Tsify<JsType: JsCast> + DeserializeOwned>(value: &Ts<T>) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value.js_value())
        .map_err(|error| message!("puzzle.shape", reason = Value::Text(error.to_string())))?)
}

#[wasm_bindgen]
pub fn generate(
    progress: &Function,
    setup: &Ts<Setup>,
    colors: usize,
    is_possible: bool,
    seed: u32,
) -> Result<Vec<u32>, JsValue> {
    let (setup, flavor) = (from_js(setup)?, if is_possible { Flavor::Possible } else { Flavor::Impossible });
    Ok(wire::pack(&observed(progress, |work| judge::generate(setup, colors, flavor, seed.into(), work))?))
}

#[derive(Serialize, Tsify)]
pub struct Case {
    #[tsify(type = "Uint32Array")]
    puzzle: Words,
    setup: Setup,
}

/// The cases of a pasted text, under whichever rules it is written for.
#[wasm_bindgen]
pub fn recognize(_progress: &Function, text: &str, current: &Ts<Setup>) -> Result<Vec<Ts<Case>>, JsValue> {
    let current = from_js(current)?;
    let cases = text::guess::parse(text, current.rules, current.stamp)?;
    Ok(cases.iter().map(|puzzle| to_js(&Case { puzzle: Words(wire::pack(puzzle)), setup: puzzle.setup() })).collect())
}

/// Input number `number` of the series that starts with the tricky ones.
#[wasm_bindgen(js_name = testInput)]
pub fn test_input(progress: &Function, rules: &str, number: usize) -> Result<String, Message> {
    let rules = rules.parse()?;
    Ok(Puzzle::input(&observed(progress, |work| Recipe::test(rules, 0, number, work))))
}

#[wasm_bindgen(js_name = inputText)]
pub fn input_text(_progress: &Function, puzzle: Vec<u32>) -> Result<String, Message> {
    Ok(wire::unpack(puzzle)?.to_string())
}

#[wasm_bindgen(js_name = answerText)]
pub fn answer_text(_progress: &Function, puzzle: Vec<u32>, plan: Option<Vec<u32>>) -> Result<String, Message> {
    let mut answer = Vec::new();
    text::write::answer(&wire::unpack(puzzle)?, plan.map(|plan| wire::unpack_moves(&plan)).as_deref(), &mut answer)
        .expect("memory accepts any text");
    Ok(String::from_utf8_lossy(&answer).into_owned())
}

#[derive(Serialize, Tsify)]
pub struct Judgment {
    verdict: Verdict,
    reason: Message,
    #[tsify(type = "Uint32Array")]
    puzzle: Words,
    #[tsify(type = "Uint32Array | undefined")]
    moves: Option<Words>,
    direction: Option<Direction>,
    step: Option<usize>,
    marks: Vec<Cell>,
}

#[wasm_bindgen]
pub fn check(progress: &Function, cases: Vec<Uint32Array>, output: &str) -> Result<Ts<Judgment>, Message> {
    let cases = cases.iter().map(|case| wire::unpack(case.to_vec())).collect::<Result<Vec<_>, _>>()?;
    let report =
        observed(progress, |work| judge::check(&cases, output, work)).ok_or_else(|| message!("text.no-board"))?;
    let Link { puzzle, moves, direction, step, mut marks } = report.link;
    marks.truncate(judge::MOST_MARKS);
    let (puzzle, moves) = (Words(wire::pack(&puzzle)), moves.map(|moves| Words(wire::pack_moves(&moves))));
    Ok(to_js(&Judgment { verdict: report.verdict, reason: report.reason, puzzle, moves, direction, step, marks }))
}

/// An image file of a link's replay.
#[wasm_bindgen]
pub fn render(progress: &Function, link: &str, format: &Ts<Format>, steps: &[usize]) -> Result<Vec<u8>, JsValue> {
    let (link, format) = (link.parse::<Link>()?, from_js(format)?);
    Ok(observed(progress, |work| link.render(format, None, steps, work))?)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Traced {
    #[tsify(type = "Uint32Array")]
    puzzle: Words,
    is_pixel_art: bool,
}

/// A puzzle from an image `width` pixels wide. Pixel art keeps its cells if `may_keep`.
#[wasm_bindgen]
pub fn trace(
    _progress: &Function,
    rgba: &[u8],
    width: usize,
    current: &Ts<Setup>,
    side: usize,
    colors: usize,
    may_keep: bool,
) -> Result<Ts<Traced>, JsValue> {
    let (current, pixels) = (from_js(current)?, image::flatten(rgba, Size::new(rgba.len() / 4 / width, width)));
    let setup = Setup {
        rules: if current.rules == Rules::BigBrush { Rules::BigBrush } else { Rules::Stamp },
        size: Size::square(side),
        paper: None,
        ..current
    };
    let art = image::pixel_art(&pixels);
    let is_pixel_art = art.is_some();
    let side = setup.checked()?.size.rows;
    let cells = art.filter(|_| may_keep).unwrap_or_else(|| image::reduce(&pixels, side, colors.clamp(1, 32)));
    Ok(to_js(&Traced { puzzle: Words(wire::pack(&image::puzzle(&cells, setup)?)), is_pixel_art }))
}

/// A puzzle as the npm package shows it. `www/package/index.d.ts` documents the fields.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PlainPuzzle {
    rules: Rules,
    cells: Vec<Vec<Option<Color>>>,
    #[tsify(optional)]
    stamp: Option<Size>,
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
pub fn to_plain(_progress: &Function, puzzle: Vec<u32>) -> Result<Ts<PlainPuzzle>, Message> {
    let puzzle = wire::unpack(puzzle)?;
    let Setup { rules, size, stamp, paper, black_corner } = puzzle.setup();
    let cells =
        (0..size.rows).map(|row| (0..size.cols).map(|col| puzzle.kind().at(Cell::new(row, col))).collect()).collect();
    let palette = puzzle.palette.entries().iter().map(|&(color, rgb)| Swatch { color, rgb }).collect();
    let (stamp, title) = (puzzle.picture().map(|_| stamp), puzzle.title().to_owned());
    let plain = PlainPuzzle { rules, cells, stamp, paper, black_corner, title, palette };
    // With `null` for what is missing, it survives a trip through JSON.
    Ok(Ts::new_unchecked(
        plain.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_else(JsValue::from),
    ))
}

#[wasm_bindgen(js_name = fromPlain)]
pub fn from_plain(_progress: &Function, plain: &Ts<PlainPuzzle>) -> Result<Vec<u32>, JsValue> {
    let PlainPuzzle { rules, cells, stamp, paper, black_corner, title, palette } = from_js(plain)?;
    let size = Size::new(cells.len(), cells.first().map_or(0, Vec::len));
    if let Some(row) = cells.iter().position(|row| row.len() != size.cols) {
        return Err(message!("puzzle.ragged", row = row + 1, found = cells[row].len(), expected = size.cols).into());
    }
    let stamp = stamp
        .or(matches!(rules, Rules::BigBrush | Rules::Triminoes).then_some(size))
        .ok_or_else(|| message!("puzzle.no-stamp"))?;
    // A chessboard's cells tell its colors, unless all are holes.
    let first = size.cells().find_map(|cell| Some((cell, cells[cell.row][cell.col]?)));
    let black_corner =
        first.map_or(black_corner, |(cell, color)| (color == Color::BLACK) == ((cell.row + cell.col) % 2 == 0));
    let setup = Setup { rules, size, stamp, paper, black_corner };
    let mut puzzle = Puzzle::from_numbers(setup, cells.iter().flatten().map(|&cell| number(cell)).collect())?;
    if let Some(at) = size.cells().find(|&cell| puzzle.color(cell) != cells[cell.row][cell.col]) {
        return Err(message!("puzzle.not-chessboard", at).into());
    }
    puzzle.set_title(&title)?;
    palette.iter().try_for_each(|swatch| puzzle.palette.set(swatch.color, swatch.rgb))?;
    Ok(wire::pack(&puzzle))
}
