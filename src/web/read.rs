//! Reads the few small objects that the page passes in.
//!
//! `Deserialize` would do the same, but its error messages bring 13 kB of formatting code into the embedded player.
//! The page is type-checked against these structs, so there are no errors to report.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Cell, Hand};
use crate::session::editor::Tool;

pub struct Object(JsValue);

impl Object {
    pub fn of<T: Tsify<JsType: JsCast>>(value: &Ts<T>) -> Self {
        Self(value.js_value())
    }

    fn get(&self, name: &str) -> Self {
        Self(js_sys::Reflect::get(&self.0, &name.into()).unwrap_or_default())
    }

    pub fn number(&self, name: &str) -> f64 {
        self.get(name).0.as_f64().unwrap_or(0.0)
    }

    pub fn flag(&self, name: &str) -> bool {
        self.get(name).0.is_truthy()
    }

    pub fn cell(&self, name: &str) -> Option<Cell> {
        let cell = Some(self.get(name)).filter(|cell| cell.0.is_truthy())?;
        Some(Cell::new(cell.number("row") as usize, cell.number("col") as usize))
    }
}

pub fn hand(hand: &Ts<Hand>) -> Hand {
    let hand = Object::of(hand);
    Hand {
        from: hand.cell("from").unwrap_or_default(),
        to: hand.cell("to").unwrap_or_default(),
        color: super::wire::color(hand.number("color") as u32),
        stamp: hand.number("stamp") as usize,
    }
}

pub fn tool(tool: &Ts<Tool>) -> Tool {
    let named = [("rectangle", Tool::Rectangle), ("fill", Tool::Fill), ("stamp", Tool::Stamp)];
    named.into_iter().find(|named| tool.js_value() == named.0).map_or(Tool::Pencil, |named| named.1)
}
