//! Solves puzzles that are hard forwards and easy backwards, such as Big Brush (Codeforces 1638D) and Stamping The
//! Sequence (LeetCode 936). [`Rules`] lists them all.
//!
//! ```
//! use peelback::{Link, Plan, Puzzle, Rules, Work};
//!
//! let puzzle = Puzzle::parse("2 3\n1 1 2\n1 1 2\n", Rules::BigBrush, None)?.remove(0);
//! let solution = puzzle.solve(Plan::Short, &mut Work::new());
//! assert!(solution.possible);
//! assert_eq!(solution.moves.len(), solution.lower_bound); // the fewest there can be
//!
//! let code = Link::from(puzzle.clone()).to_string();
//! assert_eq!(code.parse::<Link>()?.puzzle(), &puzzle);
//! # Ok::<(), peelback::Message>(())
//! ```

// Each build uses only a part of the crate, so dead code is reported only with every feature on.
#![cfg_attr(not(all(feature = "playground", feature = "studio")), allow(dead_code))]

mod board;
mod draw;
#[cfg(feature = "studio")]
mod export;
mod generate;
mod judge;
mod link;
mod paint;
mod puzzles;
#[cfg(all(feature = "web", feature = "studio"))]
mod recording;
mod series;
mod session;
mod sets;
// The `peelback` command is a separate crate and needs this module. It is not part of the public API.
#[doc(hidden)]
pub mod stress;
mod text;
mod tiling;
#[cfg(feature = "web")]
mod web;

pub use board::{Cell, Color, Direction, Message, Plan, Size, Work};
#[cfg(feature = "studio")]
pub use export::{Figure, Format};
pub use generate::{Flavor, Recipe};
pub use judge::{Report, Verdict, check, check_stream};
pub use link::Link;
pub use puzzles::{Move, Puzzle, Rules, Solution};
pub use sets::PuzzleSet;
