//! The jobs that make and measure random puzzles, read pasted texts and images, and export images.

use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Message, Size};
use crate::export::Figure;
use crate::link::Link;
use crate::puzzles::{Rules, Setup, guess, image};
use crate::series::difficulty::{self, Difficulty, RandomKind};
use crate::sets::worksheet::{PrintedKey, PrintedPuzzle};
use crate::web::abilities::PageAbilities;
use crate::web::jobs::with_progress;
use crate::web::wire::{self, TypedArray, from_js, to_js};

/// The setup of the open puzzle, or a default setup if no puzzle is open.
fn setup_or_default(current: Option<Ts<Setup>>) -> Result<Setup, JsValue> {
    Ok(current.map_or(Ok(Setup::new(Rules::DEFAULT, Size::square(2))), |current| from_js(&current))?)
}

#[wasm_bindgen]
pub fn generate(
    progress: &Function,
    setup: &Ts<Setup>,
    colors: usize,
    kind: &Ts<RandomKind>,
    seed: u32,
) -> Result<Vec<u8>, JsValue> {
    let (setup, kind) = (from_js(setup)?, from_js(kind)?);
    Ok(wire::pack(with_progress(progress, |work| difficulty::random(&setup, colors, kind, seed.into(), work))?))
}

#[wasm_bindgen]
pub fn measure(progress: &Function, puzzle: &[u8]) -> Result<Option<Ts<Difficulty>>, Message> {
    let puzzle = wire::puzzle(puzzle)?;
    Ok(with_progress(progress, |work| Difficulty::of(&puzzle, work)).map(|difficulty| to_js(&difficulty)))
}

#[derive(Serialize, Tsify)]
pub struct RecognizedCase {
    #[tsify(type = "Uint8Array")]
    puzzle: TypedArray<u8>,
    setup: Setup,
    can: PageAbilities,
    source: Option<&'static str>,
    /// The index of the input that the case belongs to. A text can hold several inputs.
    input: usize,
}

/// The ways to read a pasted text, each a list of cases. Empty if the text looks like a link.
#[derive(Serialize, Tsify)]
pub struct Readings(Vec<Vec<RecognizedCase>>);

#[wasm_bindgen]
pub fn recognize(_progress: &Function, text: &str, current: Option<Ts<Setup>>) -> Result<Ts<Readings>, JsValue> {
    let Setup { rules, stamp, .. } = setup_or_default(current)?;
    let readings = if Link::resembles(text) { Vec::new() } else { guess::readings(text, rules, stamp)? };
    let cases = |reading: guess::Reading| {
        let numbered =
            reading.into_iter().enumerate().flat_map(|(input, cases)| cases.into_iter().map(move |case| (input, case)));
        numbered
            .map(|(input, case)| RecognizedCase {
                setup: case.setup(),
                can: PageAbilities::of(&case),
                source: case.rules().spec().source,
                puzzle: TypedArray(wire::pack(case)),
                input,
            })
            .collect()
    };
    Ok(to_js(&Readings(readings.into_iter().map(cases).collect())))
}

/// Renders a link's replay as an image file.
#[wasm_bindgen]
pub fn render(progress: &Function, link: &[u8], figure: &Ts<Figure>) -> Result<Vec<u8>, JsValue> {
    let link = wire::link(link, "")?;
    let figure = from_js(figure)?;
    Ok(with_progress(progress, |work| link.draw(&figure, work))?)
}

#[wasm_bindgen(js_name = printPuzzle)]
pub fn print_puzzle(_progress: &Function, puzzle: &[u8]) -> Result<Ts<PrintedPuzzle>, Message> {
    Ok(to_js(&PrintedPuzzle::new(&wire::puzzle(puzzle)?)?))
}

#[wasm_bindgen(js_name = printKey)]
pub fn print_key(progress: &Function, puzzle: &[u8]) -> Result<Ts<PrintedKey>, Message> {
    let puzzle = wire::puzzle(puzzle)?;
    Ok(to_js(&with_progress(progress, |work| PrintedKey::new(&puzzle, work))))
}

/// The static SVG that an embed snippet includes for readers without JavaScript.
#[wasm_bindgen(js_name = placeholderSvg)]
pub fn placeholder_svg(progress: &Function, link: &[u8], height: usize) -> Result<String, Message> {
    with_progress(progress, |work| wire::link(link, "")?.placeholder_svg(height, work))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ImportedImage {
    #[tsify(type = "Uint8Array")]
    puzzle: TypedArray<u8>,
    is_pixel_art: bool,
}

/// Makes a puzzle from an image that is `width` pixels wide. If `may_keep` is set and the image is pixel art, its own
/// cells are kept. Otherwise it is reduced to the given `side` and number of `colors`.
#[wasm_bindgen(js_name = importImage)]
pub fn import_image(
    _progress: &Function,
    rgba: &[u8],
    width: usize,
    current: Option<Ts<Setup>>,
    side: usize,
    colors: usize,
    may_keep: bool,
) -> Result<Ts<ImportedImage>, JsValue> {
    let current = setup_or_default(current)?;
    let pixels = image::flatten(rgba, Size::new(rgba.len() / 4 / width, width));
    // Only a rule set that allows any colors can hold an image.
    let keeps_rules = current.rules.spec().style.paints.is_empty();
    let setup = Setup {
        rules: if keeps_rules { current.rules } else { Rules::GENERAL },
        size: Size::square(side),
        stamp: if keeps_rules { current.stamp } else { Size::square(2) },
        paper: current.paper.filter(|_| keeps_rules && !current.stamps.is_empty()),
        ..current
    };
    let art = image::pixel_art(&pixels);
    let is_pixel_art = art.is_some();
    let side = setup.checked()?.size.rows;
    let cells = art.filter(|_| may_keep).unwrap_or_else(|| image::reduce(&pixels, side, colors.clamp(1, 32)));
    Ok(to_js(&ImportedImage { puzzle: TypedArray(wire::pack(image::puzzle(&cells, &setup)?)), is_pixel_art }))
}
