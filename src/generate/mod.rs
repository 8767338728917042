//! Random puzzles, for `peelback gen`, the page's Random button and the stress test.

mod cases;
pub(crate) mod recipe;

pub use self::recipe::{Flavor, Recipe};
