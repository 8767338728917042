//! Sets: several puzzles in order, each with a prompt and a way to play, and the games that a player hands in for them.

pub(crate) mod code;
pub(crate) mod hand_in;
pub(crate) mod set;
#[cfg(test)]
mod tests;
pub(crate) mod worksheet;

pub use self::set::PuzzleSet;
