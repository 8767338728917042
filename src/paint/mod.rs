//! Pictures, and the peel that tells how to paint them. Start with `peel.rs`.

mod block;
pub mod brush;
mod describe;
mod fast;
mod generate;
mod kind;
mod peel;
mod picture;
mod play;
mod positions;
mod repair;
pub mod short;
#[cfg(test)]
mod tests;
pub mod textbook;
mod witness;

use self::block::Block;
pub use self::brush::Brush;
pub use self::fast::FastPeel;
pub use self::peel::Peel;
pub use self::picture::{Clash, Picture};
use self::picture::{Need, Needs};
