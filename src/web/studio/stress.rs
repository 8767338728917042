//! The stress test, for a program that the page runs.

use js_sys::futures::{JsFuture, future_to_promise};
use js_sys::{Date, Function, Promise};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::board::{Message, Size};
use crate::judge::{Report, Verdict};
use crate::puzzles::Puzzle;
use crate::stress::{self, Attempt, Ending, Program, RunRequest, RunResult, StressTest};
use crate::web::wire::{self, TypedArray, to_js};

/// With this budget a right program passes within a minute, even if the last large input takes its whole time limit.
const SEARCH_SECONDS: f64 = 20.0;
const SHRINK_SECONDS: f64 = 8.0;

struct JsProgram {
    run: Function,
    start: f64,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JsRunResult {
    output: String,
    ending: Ending,
    has_read: bool,
    #[serde(with = "preserve")]
    #[tsify(type = "any")]
    log: JsValue,
}

impl From<JsRunResult> for RunResult<JsValue> {
    fn from(JsRunResult { output, ending, has_read, log }: JsRunResult) -> Self {
        Self { output, ending, has_read, log }
    }
}

impl Program for JsProgram {
    type Log = JsValue;
    type Error = JsValue;

    async fn run(&mut self, request: RunRequest) -> Result<RunResult<JsValue>, JsValue> {
        let running = Promise::resolve(&self.run.call1(&JsValue::NULL, &to_js(&request).js_value())?);
        Ok(serde_wasm_bindgen::from_value::<JsRunResult>(JsFuture::from(running).await?)?.into())
    }

    fn seconds(&self) -> f64 {
        (Date::now() - self.start) / 1000.0
    }
}

/// One run of the program, and its verdict.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AttemptReport {
    name: Message,
    /// The request that would run it again.
    request: RunRequest,
    ending: Ending,
    #[tsify(type = "Uint8Array[]")]
    cases: Vec<TypedArray<u8>>,
    is_within_limits: bool,
    expected: String,
    output: String,
    judged: Option<(Verdict, Message)>,
    #[tsify(type = "Uint8Array")]
    link: TypedArray<u8>,
    /// Whether the link replays the solver's plan, because the output has none of its own.
    is_right_plan: bool,
    #[serde(with = "preserve")]
    #[tsify(type = "any")]
    log: JsValue,
}

impl From<Attempt<JsValue>> for AttemptReport {
    fn from(attempt: Attempt<JsValue>) -> Self {
        Self {
            name: stress::describe(&attempt.cases),
            request: RunRequest::new(&attempt.cases),
            ending: attempt.run.ending,
            cases: attempt.cases.iter().map(|case| TypedArray(wire::pack(case.clone()))).collect(),
            is_within_limits: stress::is_within_limits(&attempt.cases),
            is_right_plan: attempt.report.as_ref().is_some_and(Report::replays_right_plan),
            expected: attempt.expected(),
            link: TypedArray(wire::pack(attempt.link())),
            judged: attempt.report.map(|report| (report.verdict, report.reason)),
            output: attempt.run.output,
            log: attempt.run.log,
        }
    }
}

/// The seconds that the judge's largest board would take, extrapolated from one slow run.
#[derive(Serialize, Tsify)]
pub struct JsForecast {
    run: AttemptReport,
    largest: Size,
    seconds: f64,
}

impl From<stress::Forecast<JsValue>> for JsForecast {
    fn from(stress::Forecast { attempt, largest, seconds }: stress::Forecast<JsValue>) -> Self {
        Self { run: attempt.into(), largest, seconds }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StressReport {
    failure: Option<AttemptReport>,
    clues: Vec<Message>,
    untested_input: Option<AttemptReport>,
    right: usize,
    reach: Option<Message>,
    untested: usize,
    forecast: Option<JsForecast>,
}

/// Runs a stress test. The callback `run` takes a `RunRequest` and returns a `JsRunResult`, or a promise of one. The
/// input `first` is tried before all others, if it can be parsed.
#[wasm_bindgen(unchecked_return_type = "Promise<StressReport>")]
pub fn stress(rules: &str, first: &str, is_class: bool, run: Function) -> Result<Promise, Message> {
    let rules = rules.parse()?;
    let first = Puzzle::parse(first, rules, None).unwrap_or_default();
    let stress_test = StressTest {
        rules,
        seed: 1,
        runs: None,
        first,
        is_class,
        search_seconds: SEARCH_SECONDS,
        shrink_seconds: SHRINK_SECONDS,
    };
    Ok(future_to_promise(async {
        let stress::StressResult { failure, clues, untested_input, passed, untested, forecast } =
            stress_test.run(JsProgram { run, start: Date::now() }).await?;
        let untested_input = untested_input.filter(|_| failure.is_none()).map(Into::into);
        let reach = passed.summary();
        let failure = failure.map(Into::into);
        let forecast = forecast.map(Into::into);
        Ok(to_js(&StressReport { failure, clues, untested_input, right: passed.count, reach, untested, forecast })
            .js_value())
    }))
}
