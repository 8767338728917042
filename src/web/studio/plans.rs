//! The jobs about the fewest strokes.

use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::board::{Answer, Message, Plan, Work};
use crate::link::Link;
use crate::session::game::comparison::{self, Comparison};
use crate::web::jobs::with_progress;
use crate::web::wire::{self, PackedAnswer, from_js, to_js};

/// The same answer as the command's `solve --plan`.
#[wasm_bindgen]
pub fn solve(progress: &Function, puzzle: &[u8], plan: &Ts<Plan>) -> Result<Ts<PackedAnswer>, Message> {
    let (puzzle, plan) = (wire::puzzle(puzzle)?, from_js(plan)?);
    let answer = with_progress(progress, |work| puzzle.answer(plan, work));
    Ok(wire::pack_answer(&puzzle, &answer, &answer.moves))
}

/// Searches on from an answer. Besides percentages, `progress` is given each better answer.
#[wasm_bindgen]
pub fn improve(progress: &Function, puzzle: &[u8], answer: &Ts<PackedAnswer>, plan: &Ts<Plan>) -> Result<(), Message> {
    let (puzzle, mut answer, plan) = (wire::puzzle(puzzle)?, wire::answer(answer)?, from_js(plan)?);
    let report = |value: JsValue| drop(progress.call1(&JsValue::NULL, &value));
    let mut report_answer = |answer: &Answer| report(wire::pack_answer(&puzzle, answer, &answer.moves).js_value());
    let mut report_percent = |percent: u32| report(percent.into());
    let mut work = Work::observed(&mut report_percent).with_answer_observer(&mut report_answer);
    puzzle.kind().improve(&mut answer, plan, &mut work);
    Ok(())
}

/// The moves of the finished game in a link, beside a plan as short as the answer's.
#[wasm_bindgen]
pub fn compare(progress: &Function, link: &[u8], answer: &Ts<PackedAnswer>) -> Result<Option<Ts<Comparison>>, Message> {
    let (Link { puzzle, screen }, shortest) = (wire::link(link, "")?, wire::answer(answer)?.moves);
    let compared = screen.activity.progress().and_then(|game| {
        with_progress(progress, |work| comparison::compare(&puzzle, game.direction, &game.moves, &shortest, work))
    });
    Ok(compared.map(|compared| to_js(&compared)))
}
