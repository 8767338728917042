//! Text in and out.

#[cfg(all(feature = "web", feature = "studio"))]
pub mod guess;
pub mod lists;
mod read;
mod sheet;
mod tokens;
pub mod write;
