//! From a board to pixels: one scene, and a painter for each place that it can go.

pub mod camera;
#[cfg(feature = "web")]
pub mod canvas;
mod contour;
#[cfg(feature = "studio")]
pub mod export;
pub mod notes;
mod overlay;
#[cfg(feature = "studio")]
mod pixels;
pub mod scene;
#[cfg(feature = "studio")]
mod svg;
pub mod theme;
