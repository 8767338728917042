//! Fast paths for a stamp that is one full rectangle.

pub mod greedy;
mod lines;
pub mod pairs;
pub mod segments;
mod suspects;
#[cfg(feature = "studio")]
pub mod sweeps;
