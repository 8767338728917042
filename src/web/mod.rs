//! The bindings that the page calls. They convert values and pass them on: no rule lives here.

mod abilities;
mod board;
mod commands;
mod jobs;
#[cfg(feature = "studio")]
mod studio;
mod wire;
