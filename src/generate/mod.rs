//! Random puzzles, for `peelback gen`, the page's Random button and the stress test.

mod cases;
mod recipe;

pub use self::recipe::{Flavor, Recipe};
pub(crate) use self::recipe::{generate, palette_size};
