//! The bindings that the page calls. They convert values and pass them on: no rule lives here.

mod abilities;
mod board;
mod commands;
#[cfg(feature = "studio")]
mod hosting;
#[cfg(feature = "studio")]
mod hunt;
mod jobs;
#[cfg(feature = "studio")]
mod judge;
#[cfg(feature = "studio")]
mod plain;
mod read;
#[cfg(feature = "studio")]
mod studio;
mod wire;
