//! Pictures, and the peel that tells how to paint them. Start with `peel.rs`.

pub mod brush;
mod fast;
pub mod generate;
mod kind;
mod peel;
mod peeler;
mod picture;
mod places;
mod ranking;
mod repair;
pub mod short;
#[cfg(test)]
mod tests;
pub mod textbook;
mod watches;
pub mod witness;
mod words;

pub use self::brush::Brush;
pub use self::peeler::Peeler;
use self::picture::Canvas;
pub use self::picture::{Clash, Picture};
