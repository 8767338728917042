//! The jobs that only the playground and the npm package have.

use js_sys::{Function, Uint8Array};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::abilities::Abilities;
use super::jobs::observed;
use super::wire::{self, Typed, to_js};
use crate::board::color::number;
use crate::board::{Cell, Color, Message, Plan, Size, Value, message};
use crate::judge::{self, Flavor, Recipe, Verdict};
use crate::link::options::Options;
use crate::link::screen::{Activity, Occasion};
use crate::link::{self, Link, body};
use crate::puzzles::spec::Kit;
use crate::puzzles::{Puzzle, Rules, Setup, guess, image};
use crate::series::{self, Grade};
use crate::session::render::Figure;

pub(super) fn from_js<T: Tsify<JsType: JsCast> + DeserializeOwned>(value: &Ts<T>) -> Result<T, JsValue> {
    Ok(serde_wasm_bindgen::from_value(value.js_value())
        .map_err(|error| message!("puzzle.shape", reason = Value::Text(error.to_string())))?)
}

/// The setup of the board, or one to go by while there is none.
fn or_usual(current: Option<Ts<Setup>>) -> Result<Setup, JsValue> {
    current.map_or(Ok(Setup::new(Rules::USUAL, Size::square(2))), |current| from_js(&current))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RuleSet {
    name: Rules,
    source: Option<&'static str>,
    /// What its judge calls, if that takes a class.
    method: Option<&'static str>,
    /// Whether a first visit shows it.
    is_usual: bool,
}

#[wasm_bindgen(js_name = ruleSets)]
pub fn rule_sets(_progress: &Function) -> Vec<Ts<RuleSet>> {
    let describe = |&name: &Rules| RuleSet {
        name,
        source: name.spec().source,
        method: name.spec().method,
        is_usual: name == Rules::USUAL,
    };
    Rules::ALL.iter().map(|rules| to_js(&describe(rules))).collect()
}

#[wasm_bindgen]
pub fn generate(
    progress: &Function,
    setup: &Ts<Setup>,
    colors: usize,
    is_possible: bool,
    seed: u32,
) -> Result<Vec<u8>, JsValue> {
    let (setup, flavor) = (from_js(setup)?, if is_possible { Flavor::Possible } else { Flavor::Impossible });
    Ok(wire::pack(observed(progress, |work| judge::generate(&setup, colors, flavor, seed.into(), work))?))
}

#[derive(Serialize, Tsify)]
pub struct Graded {
    #[tsify(type = "Uint8Array")]
    puzzle: Typed<u8>,
    grade: Grade,
}

/// The puzzle of a day, counted from 1 January 2026.
#[wasm_bindgen]
pub fn daily(progress: &Function, day: u32) -> Ts<Graded> {
    let (puzzle, grade) = observed(progress, |work| series::daily(day, work));
    to_js(&Graded { puzzle: Typed(wire::pack(puzzle)), grade })
}

#[wasm_bindgen]
pub fn endless(progress: &Function, grade: &Ts<Grade>, number: u32) -> Result<Ts<Graded>, JsValue> {
    let grade = from_js(grade)?;
    let puzzle = observed(progress, |work| series::endless(grade, number, work));
    Ok(to_js(&Graded { puzzle: Typed(wire::pack(puzzle)), grade }))
}

#[derive(Serialize, Tsify)]
pub struct Case {
    #[tsify(type = "Uint8Array")]
    puzzle: Typed<u8>,
    setup: Setup,
    can: Abilities,
    source: Option<&'static str>,
    /// Which of the text's inputs it belongs to.
    input: usize,
}

/// The ways to read a pasted text, each a list of cases. A link has none.
#[derive(Serialize, Tsify)]
pub struct Readings(Vec<Vec<Case>>);

#[wasm_bindgen]
pub fn recognize(_progress: &Function, text: &str, current: Option<Ts<Setup>>) -> Result<Ts<Readings>, JsValue> {
    let Setup { rules, stamp, .. } = or_usual(current)?;
    let readings = if Link::resembles(text) { Vec::new() } else { guess::readings(text, rules, stamp)? };
    let cases = |reading: guess::Reading| {
        let numbered =
            reading.into_iter().enumerate().flat_map(|(input, cases)| cases.into_iter().map(move |case| (input, case)));
        numbered
            .map(|(input, case)| Case {
                setup: case.setup(),
                can: Abilities::of(&case),
                source: case.rules().spec().source,
                puzzle: Typed(wire::pack(case)),
                input,
            })
            .collect()
    };
    Ok(to_js(&Readings(readings.into_iter().map(cases).collect())))
}

/// Input number `number` of the series that starts with the tricky ones.
#[wasm_bindgen(js_name = testInput)]
pub fn test_input(progress: &Function, rules: &str, number: usize) -> Result<String, Message> {
    let rules = rules.parse()?;
    Ok(Puzzle::input(&observed(progress, |work| Recipe::test(rules, 0, number, work))))
}

fn puzzles(cases: &[Uint8Array]) -> Result<Vec<Puzzle>, Message> {
    cases.iter().map(|case| wire::puzzle(&case.to_vec())).collect()
}

#[wasm_bindgen(js_name = inputText)]
pub fn input_text(_progress: &Function, cases: Vec<Uint8Array>) -> Result<String, Message> {
    Ok(Puzzle::input(&puzzles(&cases)?))
}

#[wasm_bindgen(js_name = answerText)]
pub fn answer_text(progress: &Function, cases: Vec<Uint8Array>) -> Result<String, Message> {
    let cases = puzzles(&cases)?;
    Ok(observed(progress, |work| Puzzle::answers(&cases, Plan::Short, work)))
}

#[derive(Serialize, Tsify)]
pub struct Judgment {
    verdict: Verdict,
    reason: Message,
    /// The replay at the first fault, unless the output is nothing like an answer.
    #[tsify(type = "Uint8Array | undefined")]
    link: Option<Typed<u8>>,
    /// The case that it shows, from 0.
    case: usize,
}

#[wasm_bindgen]
pub fn check(progress: &Function, cases: Vec<Uint8Array>, output: &str) -> Result<Ts<Judgment>, Message> {
    let cases = puzzles(&cases)?;
    let report =
        observed(progress, |work| judge::check(&cases, output, work)).ok_or_else(|| message!("text.no-board"))?;
    let case = cases.iter().position(|case| case == report.link.puzzle()).unwrap_or(0);
    let link = Some(report.link)
        .filter(|link| matches!(link.screen.activity, Activity::Replay(_, Occasion::Verdict(_))))
        .map(|link| Typed(wire::pack(link)));
    Ok(to_js(&Judgment { verdict: report.verdict, reason: report.reason, link, case }))
}

/// Judges the output in a link again. A link cannot be trusted to state its own verdict.
#[wasm_bindgen(js_name = checkAgain)]
pub fn check_again(progress: &Function, link: &[u8]) -> Result<Option<Ts<Judgment>>, Message> {
    let body::Record { puzzle, submission, .. } = body::read(link)?;
    Ok(submission.map(|submission| {
        let report = observed(progress, |work| judge::check_again(&puzzle, submission, work));
        to_js(&Judgment { verdict: report.verdict, reason: report.reason, link: None, case: 0 })
    }))
}

/// A link as a tag has it.
#[derive(Serialize, Tsify)]
pub struct Tag {
    puzzle: String,
    #[tsify(type = "Record<string, string>")]
    attributes: Options,
}

/// Takes the options out of a link's code, where an author can edit them.
#[wasm_bindgen]
pub fn tag(_progress: &Function, link: &[u8]) -> Result<Ts<Tag>, Message> {
    let mut record = body::read(link)?;
    Ok(to_js(&Tag { attributes: record.options.take_attributes(), puzzle: link::encode(&record) }))
}

/// An image file of a link's replay, with the options of a `query` laid over its own.
#[wasm_bindgen]
pub fn render(progress: &Function, link: &[u8], query: &str, figure: &Ts<Figure>) -> Result<Vec<u8>, JsValue> {
    let (link, figure) = (wire::link(link, query)?, from_js(figure)?);
    Ok(observed(progress, |work| link.draw(&figure, work))?)
}

/// The SVG that a snippet holds for readers without scripts.
#[wasm_bindgen]
pub fn still(progress: &Function, link: &[u8]) -> Result<String, Message> {
    observed(progress, |work| wire::link(link, "")?.still(work))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Traced {
    #[tsify(type = "Uint8Array")]
    puzzle: Typed<u8>,
    is_pixel_art: bool,
}

/// A puzzle from an image `width` pixels wide. Pixel art keeps its cells if `may_keep`.
#[wasm_bindgen]
pub fn trace(
    _progress: &Function,
    rgba: &[u8],
    width: usize,
    current: Option<Ts<Setup>>,
    side: usize,
    colors: usize,
    may_keep: bool,
) -> Result<Ts<Traced>, JsValue> {
    let (current, pixels) = (or_usual(current)?, image::flatten(rgba, Size::new(rgba.len() / 4 / width, width)));
    // Only rules that allow any colors can take an image.
    let keeps_rules = current.rules.spec().style.paints.is_empty();
    let setup = Setup {
        rules: if keeps_rules { current.rules } else { Rules::GENERAL },
        size: Size::square(side),
        paper: current.paper.filter(|_| keeps_rules && !current.stamps.is_empty()),
        ..current
    };
    let art = image::pixel_art(&pixels);
    let is_pixel_art = art.is_some();
    let side = setup.checked()?.size.rows;
    let cells = art.filter(|_| may_keep).unwrap_or_else(|| image::reduce(&pixels, side, colors.clamp(1, 32)));
    Ok(to_js(&Traced { puzzle: Typed(wire::pack(image::puzzle(&cells, &setup)?)), is_pixel_art }))
}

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
    let palette = puzzle.palette.entries().iter().map(|&(color, rgb)| Swatch { color, rgb }).collect();
    let (stamp, title) =
        (matches!(rules.spec().kit, Kit::Block(_) | Kit::AnyBlock(_)).then_some(stamp), puzzle.title().to_owned());
    let plain = PlainPuzzle { rules, cells, stamp, stamps: stamps.into(), paper, black_corner, title, palette };
    // With `null` for what is missing, it survives a trip through JSON.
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
        .or((!matches!(rules.spec().kit, Kit::AnyBlock(_))).then_some(size))
        .ok_or_else(|| message!("puzzle.no-stamp"))?;
    // A chessboard's cells tell its colors, unless all are holes.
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
