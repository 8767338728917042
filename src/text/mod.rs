//! Reads rows and grids from text as people write it. This module knows nothing about rule sets.
//!
//! `tokens` finds the words, `rows` groups them into rows, and `reader` separates rows of data from labels and reads
//! grids. `strings` is a separate reader for inputs that are pairs of strings.

mod normalize;
pub mod reader;
pub mod rows;
pub mod strings;
pub mod tokens;

pub use self::normalize::normalize;
