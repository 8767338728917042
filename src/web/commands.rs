//! The commands of a [`SessionHandle`]. Most call the `Session` method of the same name, which documents them.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::handle::SessionHandle;
use super::wire::{self, PackedAdvice, PackedAnswer, from_js, to_js};
use crate::board::{Cell, Message, Pointer};
use crate::session::editor::Tool;

#[wasm_bindgen]
impl SessionHandle {
    /// Shows a packed link. The options in `query` override the link's own.
    pub fn show(&mut self, link: &[u8], query: &str) -> Result<(), Message> {
        wire::link(link, query).map(|link| self.session.show(link))
    }

    pub fn set(&mut self, name: &str, value: Option<String>) -> Result<(), Message> {
        self.session.set(name, value.as_deref())
    }

    /// Takes a result of the `firstAnswer` or the `improve` job.
    #[wasm_bindgen(js_name = setSolution)]
    pub fn set_solution(&mut self, answer: &Ts<PackedAnswer>) -> Result<(), Message> {
        wire::answer(answer).map(|answer| self.session.set_solution(answer))
    }

    pub fn hover(&mut self, tool: &Ts<Tool>, pointer: &Ts<Pointer>) -> Result<(), Message> {
        self.session.hover(from_js(tool)?, from_js(pointer)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = clearHover)]
    pub fn clear_hover(&mut self) {
        self.session.clear_hover();
    }

    /// Returns in how many cells the `repaired` puzzle differs from the current one. Those cells are previewed on the
    /// board if `is_shown`, and otherwise the preview is cleared.
    #[wasm_bindgen(js_name = previewRepair)]
    pub fn preview_repair(&mut self, repaired: &[u8], is_shown: bool) -> Result<usize, Message> {
        let changes = self.puzzle().changes_to(&wire::puzzle(repaired)?);
        let count = changes.len();
        self.session.preview(if is_shown { changes } else { Vec::new() });
        Ok(count)
    }

    #[wasm_bindgen(js_name = startEditing)]
    pub fn start_editing(&mut self) {
        self.session.start_editing();
    }

    pub fn press(&mut self, tool: &Ts<Tool>, pointer: &Ts<Pointer>) -> Result<(), Message> {
        self.session.press(from_js(tool)?, from_js(pointer)?);
        Ok(())
    }

    pub fn drag(&mut self, row: usize, col: usize) {
        self.session.drag(Cell::new(row, col));
    }

    pub fn release(&mut self) {
        self.session.release();
    }

    pub fn abort(&mut self) {
        self.session.abort();
    }

    pub fn undo(&mut self) {
        self.session.undo();
    }

    pub fn redo(&mut self) {
        self.session.redo();
    }

    pub fn replace(&mut self, puzzle: &[u8]) -> Result<(), Message> {
        wire::puzzle(puzzle).map(|puzzle| self.session.replace(puzzle))
    }

    #[wasm_bindgen(js_name = useBlock)]
    pub fn use_block(&mut self, side: usize) -> Result<(), Message> {
        self.session.use_block(side)
    }

    pub fn clear(&mut self) -> Result<(), Message> {
        self.session.clear()
    }

    #[wasm_bindgen(js_name = setRgb)]
    pub fn set_rgb(&mut self, color: u32, rgb: u32) -> Result<(), Message> {
        let mut puzzle = self.puzzle().clone();
        puzzle.palette.set(wire::color(color), rgb).map(|()| self.session.replace(puzzle))
    }

    pub fn solve(&mut self) {
        self.session.solve();
    }

    #[wasm_bindgen(js_name = startReplay)]
    pub fn start_replay(&mut self, by_textbook: bool) {
        self.session.start_replay(by_textbook);
    }

    pub fn reverse(&mut self) {
        self.session.reverse();
    }

    #[wasm_bindgen(js_name = makeMove)]
    pub fn make_move(&mut self, pointer: &Ts<Pointer>) -> Result<(), Message> {
        self.session.make_move(from_js(pointer)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = claimImpossible)]
    pub fn claim_impossible(&mut self) {
        self.session.claim_impossible();
    }

    /// `advice` is the result of the `advise` job, if the game needs it.
    pub fn hint(&mut self, advice: Option<Ts<PackedAdvice>>) -> Result<Option<Ts<Pointer>>, Message> {
        let advice = advice.as_ref().map(wire::advice).transpose()?;
        Ok(self.session.hint(advice).map(|pointer| to_js(&pointer)))
    }

    #[wasm_bindgen(js_name = goBackToPar)]
    pub fn go_back_to_par(&mut self) {
        self.session.go_back_to_par();
    }

    pub fn restart(&mut self) {
        self.session.restart();
    }

    #[wasm_bindgen(js_name = giveUp)]
    pub fn give_up(&mut self) {
        self.session.give_up();
    }

    pub fn resume(&mut self) {
        self.session.resume();
    }
}
