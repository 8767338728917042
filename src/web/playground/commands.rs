//! The commands of a [`SessionHandle`] that only the playground uses.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::board::{Direction, Message};
use crate::link::record::LinkRecord;
use crate::link::screen::GameProgress;
use crate::puzzles::{Puzzle, Setup};
use crate::session::share::SharePurpose;
use crate::web::handle::SessionHandle;
use crate::web::wire::from_js;
use crate::web::wire::{self, JsMessage, PackedAnswer};

#[wasm_bindgen]
impl SessionHandle {
    /// The current screen as a query that `show` can restore. Returns `None` if the screen includes moves or a
    /// program's output, which the query leaves out.
    pub fn query(&self) -> Option<String> {
        LinkRecord::from(self.session.link()).query()
    }

    /// The solver's answer, whatever is shown.
    #[wasm_bindgen(js_name = bestAnswer)]
    pub fn best_answer(&self) -> Option<Ts<PackedAnswer>> {
        self.session.answer().map(|answer| wire::pack_answer(self.puzzle(), answer, &answer.moves))
    }

    /// Starts a game. If `saved` is a link to a game of this puzzle, resumes that game.
    pub fn play(&mut self, is_peel: bool, saved: Option<Vec<u8>>) -> Result<(), Message> {
        let (direction, query) =
            if is_peel { (Direction::Peel, "mode=play-peel") } else { (Direction::Paint, "mode=play-paint") };
        let saved = saved.map(|saved| wire::link(&saved, query)).transpose()?;
        let progress = saved
            .filter(|link| link.puzzle() == self.puzzle())
            .and_then(|link| link.screen.activity.progress().cloned());
        self.session.play(progress.unwrap_or(GameProgress { direction, ..GameProgress::default() }));
        Ok(())
    }

    /// Adds the hints, wrong claims and looks at the solution from another game of this puzzle, given as a `saved`
    /// link.
    #[wasm_bindgen(js_name = addAssists)]
    pub fn add_assists(&mut self, saved: &[u8]) -> Result<(), Message> {
        if let Some(progress) = wire::link(saved, "")?.screen.activity.progress() {
            self.session.add_assists(progress.assists);
        }
        Ok(())
    }

    pub fn peek(&mut self) {
        self.session.peek();
    }

    /// Whether a peeling game is in progress, even if its solution is being shown instead.
    #[wasm_bindgen(js_name = isPeeling)]
    pub fn is_peeling(&self) -> bool {
        self.session.link().screen.activity.progress().is_some_and(|progress| progress.direction == Direction::Peel)
    }

    pub fn configure(&mut self, setup: &Ts<Setup>) -> Result<(), JsValue> {
        Ok(self.session.configure(from_js(setup)?)?)
    }

    /// The stamp and the picture as strings, for a rule set whose colors are letters.
    pub fn spelling(&self) -> Vec<String> {
        let words = [self.puzzle().stamp_drawing(), self.puzzle().drawing()];
        words.iter().map(|word| word.trim_end().to_owned()).collect()
    }

    pub fn spell(&mut self, stamp: &str, picture: &str) -> Result<(), Message> {
        let puzzle = self.puzzle();
        self.session.replace(Puzzle::from_words(puzzle.rules(), stamp, picture)?.with_title_and_palette_of(puzzle));
        Ok(())
    }

    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(&mut self, title: &str) -> Result<(), Message> {
        self.session.set_title(title)
    }

    #[wasm_bindgen(js_name = resetDisplay)]
    pub fn reset_display(&mut self) {
        self.session.reset_display();
    }

    #[wasm_bindgen(js_name = describeChallenge)]
    pub fn describe_challenge(&self) -> Option<JsMessage> {
        self.session.describe_challenge().map(Into::into)
    }

    /// A packed link to share, with the contents that `purpose` calls for.
    pub fn share(&self, purpose: &Ts<SharePurpose>) -> Result<Vec<u8>, JsValue> {
        Ok(wire::pack(self.session.share(from_js(purpose)?)))
    }
}
