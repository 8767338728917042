//! From a board to pixels: one scene, and a painter for each place that it can go.

pub mod annotations;
pub mod builder;
pub mod camera;
#[cfg(any(feature = "web", target_os = "unknown"))]
pub mod canvas;
mod cells;
mod contour;
pub mod layers;
pub mod motion;
mod overlay;
mod pile;
pub mod primitive;
mod scene;
pub mod sheet;
pub mod theme;
pub mod transform;
