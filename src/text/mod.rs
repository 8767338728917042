//! Rows and grids, read from text as people write it. Nothing here knows a puzzle.

pub mod sheet;
pub mod strings;
pub mod tokens;
