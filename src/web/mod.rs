//! The bindings that the page calls. They convert values and pass them on: no rule lives here.

mod abilities;
mod commands;
mod handle;
mod jobs;
#[cfg(feature = "playground")]
mod playground;
#[cfg(feature = "studio")]
mod studio;
mod wire;
