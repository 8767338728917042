//! The bindings that the page calls. They convert values and pass them on: no rule lives here.

mod board;
mod drawing;
mod jobs;
mod playing;
mod read;
mod replaying;
#[cfg(feature = "studio")]
mod studio;
mod wire;
