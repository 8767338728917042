//! Pictures, and the peel that tells how to paint them.

pub mod fast;
#[cfg(feature = "studio")]
pub mod generate;
mod picture;
mod repair;
mod short;
pub mod textbook;
pub mod witness;

use self::picture::Canvas;
pub use self::picture::Picture;
