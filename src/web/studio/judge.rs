//! The jobs that write a judge's inputs and answers, and judge an output.

use js_sys::{Function, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Message, Plan, message};
use crate::generate::Recipe;
use crate::judge::{self, Report, Verdict};
use crate::link::body;
use crate::link::record::LinkRecord;
use crate::link::screen::{Activity, ReplayReason};
use crate::puzzles::Puzzle;
use crate::web::jobs::with_progress;
use crate::web::wire::{self, TypedArray, to_js};

/// The text of input `number` in the series of `Recipe::test`, which starts with the tricky inputs.
#[wasm_bindgen(js_name = testInput)]
pub fn test_input(progress: &Function, rules: &str, number: usize) -> Result<String, Message> {
    let rules = rules.parse()?;
    Ok(Puzzle::input(&with_progress(progress, |work| Recipe::test(rules, 0, number, work))))
}

pub fn unpack_puzzles(cases: &[Uint8Array]) -> Result<Vec<Puzzle>, Message> {
    cases.iter().map(|case| wire::puzzle(&case.to_vec())).collect()
}

#[wasm_bindgen(js_name = inputText)]
pub fn input_text(_progress: &Function, cases: Vec<Uint8Array>) -> Result<String, Message> {
    Ok(Puzzle::input(&unpack_puzzles(&cases)?))
}

#[wasm_bindgen(js_name = answerText)]
pub fn answer_text(progress: &Function, cases: Vec<Uint8Array>) -> Result<String, Message> {
    let cases = unpack_puzzles(&cases)?;
    Ok(with_progress(progress, |work| Puzzle::answers(&cases, Plan::Short, work)))
}

#[derive(Serialize, Tsify)]
pub struct CheckResult {
    verdict: Verdict,
    reason: Message,
    /// A link to the replay at the fault, unless the output is too malformed to replay.
    #[tsify(type = "Uint8Array | undefined")]
    link: Option<TypedArray<u8>>,
    /// The case that the link shows, from 0.
    case: usize,
    /// Whether the link replays the solver's plan, because the output has none of its own.
    #[serde(rename = "isRightPlan")]
    is_right_plan: bool,
}

impl CheckResult {
    /// Packing a large link is slow, so that is left to the caller that needs it.
    fn without_link(report: &Report) -> Self {
        let (verdict, reason, case) = (report.verdict, report.reason.clone(), report.case);
        Self { verdict, reason, link: None, case, is_right_plan: report.replays_right_plan() }
    }
}

#[wasm_bindgen]
pub fn check(progress: &Function, cases: Vec<Uint8Array>, output: &str) -> Result<Ts<CheckResult>, Message> {
    let cases = unpack_puzzles(&cases)?;
    let report =
        with_progress(progress, |work| judge::check(&cases, output, work)).ok_or_else(|| message!("text.no-board"))?;
    let result = CheckResult::without_link(&report);
    let is_replay = matches!(report.link.screen.activity, Activity::Replay(_, ReplayReason::Verdict(_)));
    Ok(to_js(&CheckResult { link: is_replay.then(|| TypedArray(wire::pack(report.link))), ..result }))
}

/// Judges the output in a link again. A link cannot be trusted to state its own verdict.
#[wasm_bindgen(js_name = checkAgain)]
pub fn check_again(progress: &Function, link: &[u8]) -> Result<Option<Ts<CheckResult>>, Message> {
    let LinkRecord { puzzle, judged_output, .. } = body::read(link)?;
    Ok(judged_output.map(|judged_output| {
        let report = with_progress(progress, |work| judge::check_again(&puzzle, judged_output, work));
        to_js(&CheckResult::without_link(&report))
    }))
}
