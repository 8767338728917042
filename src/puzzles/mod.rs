//! Puzzles, and the rule sets that they are made under.

#[cfg(all(feature = "web", feature = "studio"))]
pub mod guess;
#[cfg(all(feature = "web", feature = "studio"))]
pub mod image;
mod puzzle;
mod read;
mod setup;
mod solution;
mod write;

pub use self::puzzle::Puzzle;
pub use self::setup::Rules;
pub(crate) use self::setup::Setup;
pub use self::solution::{Move, Solution};
