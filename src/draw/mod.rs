//! From a board to pixels: one scene, and a painter for each place that it can go.

pub mod artist;
pub mod camera;
#[cfg(any(feature = "web", target_os = "unknown"))]
pub mod canvas;
mod cells;
mod contour;
mod flight;
pub mod layers;
pub mod motion;
pub mod notes;
mod overlay;
pub mod pose;
mod scene;
pub mod shape;
pub mod sheet;
pub mod theme;
