//! The hunt, for a program that the page runs.

use js_sys::futures::{JsFuture, future_to_promise};
use js_sys::{Date, Function, Promise};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::board::{Message, Size};
use crate::hunt::{self, Attempt, Ending, Hunt, Program, Run, Test};
use crate::judge::Verdict;
use crate::puzzles::Puzzle;
use crate::web::wire::{self, TypedArray, to_js};

/// A right program has passed within a minute, even if the last large input takes its whole time limit.
const SEARCH_SECONDS: f64 = 20.0;
const SHRINK_SECONDS: f64 = 8.0;

struct Page {
    run: Function,
    start: f64,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Ran {
    output: String,
    ending: Ending,
    has_read: bool,
    #[serde(with = "preserve")]
    #[tsify(type = "any")]
    log: JsValue,
}

impl Program for Page {
    type Log = JsValue;
    type Error = JsValue;

    async fn run(&mut self, test: Test) -> Result<Run<JsValue>, JsValue> {
        let running = Promise::resolve(&self.run.call1(&JsValue::NULL, &to_js(&test).js_value())?);
        let Ran { output, ending, has_read, log } = serde_wasm_bindgen::from_value(JsFuture::from(running).await?)?;
        Ok(Run { output, ending, has_read, log })
    }

    fn seconds(&self) -> f64 {
        (Date::now() - self.start) / 1000.0
    }
}

/// An input that failed or could not be tested.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Exhibit {
    name: Message,
    is_large: bool,
    input: String,
    expected: String,
    output: String,
    judged: Option<(Verdict, Message)>,
    #[tsify(type = "Uint8Array")]
    link: TypedArray<u8>,
    #[serde(with = "preserve")]
    #[tsify(type = "any")]
    log: JsValue,
}

impl From<Attempt<JsValue>> for Exhibit {
    fn from(attempt: Attempt<JsValue>) -> Self {
        Self {
            name: hunt::describe(&attempt.cases),
            is_large: hunt::is_large(&attempt.cases),
            input: Puzzle::input(&attempt.cases),
            expected: attempt.expected(),
            link: TypedArray(wire::pack(attempt.link())),
            judged: attempt.report.map(|report| (report.verdict, report.reason)),
            output: attempt.run.output,
            log: attempt.run.log,
        }
    }
}

/// The seconds that the judge's largest board would take, going by one slow run.
#[derive(Serialize, Tsify)]
pub struct Forecast {
    run: Exhibit,
    largest: Size,
    seconds: f64,
}

impl From<hunt::Forecast<JsValue>> for Forecast {
    fn from(hunt::Forecast { attempt, largest, seconds }: hunt::Forecast<JsValue>) -> Self {
        Self { run: attempt.into(), largest, seconds }
    }
}

#[derive(Serialize, Tsify)]
pub struct Hunted {
    fault: Option<Exhibit>,
    clues: Vec<Message>,
    gap: Option<Exhibit>,
    right: usize,
    reach: Option<Message>,
    untested: usize,
    forecast: Option<Forecast>,
}

/// Has `run` turn each `Test` into a `Ran`, starting with the input `first` if that can be read.
#[wasm_bindgen(unchecked_return_type = "Promise<Hunted>")]
pub fn hunt(rules: &str, first: &str, is_class: bool, run: Function) -> Result<Promise, Message> {
    let rules = rules.parse()?;
    let first = Puzzle::parse(first, rules, None).unwrap_or_default();
    let hunt =
        Hunt { rules, seed: 1, runs: None, first, is_class, search_for: SEARCH_SECONDS, shrink_for: SHRINK_SECONDS };
    Ok(future_to_promise(async {
        let hunt::Outcome { fault, clues, gap, right, untested, forecast } =
            hunt.run(Page { run, start: Date::now() }).await?;
        let (gap, reach) = (gap.filter(|_| fault.is_none()).map(Into::into), right.reach());
        let (fault, forecast) = (fault.map(Into::into), forecast.map(Into::into));
        Ok(to_js(&Hunted { fault, clues, gap, right: right.count, reach, untested, forecast }).js_value())
    }))
}
