//! The jobs around one run of a program: what to run, its verdict, and the review of its recording.

use js_sys::{Function, Uint8Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::judge::unpack_puzzles;
use super::stress::{AttemptReport, JsRunResult};
use crate::board::Message;
use crate::recording::{self, Recording, Review};
use crate::stress::{Attempt, RunRequest};
use crate::web::wire::{from_js, to_js};

#[wasm_bindgen(js_name = runRequest)]
pub fn run_request(_progress: &Function, cases: Vec<Uint8Array>) -> Result<Ts<RunRequest>, Message> {
    Ok(to_js(&RunRequest::new(&unpack_puzzles(&cases)?)))
}

#[wasm_bindgen(js_name = judgeRun)]
pub fn judge_run(
    _progress: &Function,
    cases: Vec<Uint8Array>,
    run: &Ts<JsRunResult>,
) -> Result<Ts<AttemptReport>, JsValue> {
    Ok(to_js(&Attempt::new(unpack_puzzles(&cases)?, from_js(run)?.into(), 0.0).into()))
}

#[wasm_bindgen(js_name = reviewRun)]
pub fn review_run(
    _progress: &Function,
    cases: Vec<Uint8Array>,
    recording: &Ts<Recording>,
) -> Result<Ts<Review>, JsValue> {
    Ok(to_js(&recording::review(&unpack_puzzles(&cases)?, &from_js(recording)?)))
}
