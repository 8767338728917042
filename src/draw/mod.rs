//! From a board to pixels: one scene, and a painter for each place that it can go.

pub mod camera;
#[cfg(any(feature = "web", target_os = "unknown"))]
pub mod canvas;
mod contour;
pub mod flight;
pub mod layers;
pub mod notes;
mod overlay;
pub mod pose;
pub mod scene;
pub mod shape;
pub mod sheet;
pub mod theme;
