//! Puzzles and their rule sets. `rules/` has one file for each rule set, and `spec.rs` explains what goes in it.

pub mod answer_format;
pub mod constraints;
mod drawing;
pub mod guess;
pub mod image;
mod likeness;
mod puzzle;
mod read;
mod rules;
mod setup;
mod signs;
mod solution;
pub mod spec;
mod table;
mod write;

pub use self::puzzle::Puzzle;
pub use self::rules::Rules;
pub(crate) use self::setup::Setup;
pub use self::solution::{Move, Solution};
