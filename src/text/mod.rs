//! Rows and grids, read from text as people write it. Nothing here knows a puzzle.

mod plain;
pub mod rows;
pub mod sheet;
pub mod strings;
pub mod tokens;

pub use self::plain::plain;
