//! The jobs that write, score and replay hand-ins.

use js_sys::Function;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Message, message};
use crate::link;
use crate::sets::code::CodeKind;
use crate::sets::hand_in::{HandIn, PlayerResults, Scorer};
use crate::web::jobs::with_progress;
use crate::web::wire::{self, to_js};

/// The code of a hand-in. `games` has the code of a game for each entry of the set, or an empty text.
#[wasm_bindgen(js_name = encodeHandIn)]
pub fn encode_hand_in(_progress: &Function, set: &str, name: &str, games: Vec<String>) -> Result<String, Message> {
    let progress_in = |code: &String| code.parse::<link::Link>().ok()?.screen.activity.progress().cloned();
    Ok(HandIn::new(set.parse()?, name, games.iter().map(progress_in).collect())?.to_string())
}

/// A player's results, or why a code has none.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum ScoredCode {
    Scored(PlayerResults),
    Refused { why: Message },
}

#[wasm_bindgen(js_name = scoreHandIns)]
pub fn score_hand_ins(progress: &Function, set: &str, codes: Vec<String>) -> Result<Vec<Ts<ScoredCode>>, Message> {
    let mut scorer = Scorer::new(set.parse()?);
    let mut score = |code: &str| {
        if CodeKind::of(code) != Some(CodeKind::HandIn) {
            return link::remove_envelope(code).and(Err(message!("set.no-hand-in")));
        }
        with_progress(progress, |work| scorer.score(code.parse()?, work))
    };
    let scored =
        codes.iter().map(|code| score(code).map_or_else(|why| ScoredCode::Refused { why }, ScoredCode::Scored));
    Ok(scored.map(|scored| to_js(&scored)).collect())
}

/// The packed link to the replay of one game in a hand-in.
#[wasm_bindgen(js_name = handInReplay)]
pub fn hand_in_replay(_progress: &Function, code: &str, index: usize) -> Result<Vec<u8>, Message> {
    code.parse::<HandIn>()?.replay(index).map(wire::pack).ok_or_else(link::bytes::invalid)
}
