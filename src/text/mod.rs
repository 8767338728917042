//! Rows and grids, read from text as people write it. Nothing here knows a puzzle.

mod normalize;
pub mod reader;
pub mod rows;
pub mod strings;
pub mod tokens;

pub use self::normalize::normalize;
