//! From a board to pixels: one scene, and a painter for each place that it can go.

pub mod camera;
#[cfg(any(feature = "web", target_os = "unknown"))]
pub mod canvas;
mod contour;
pub mod flight;
#[cfg(feature = "studio")]
pub mod gif;
pub mod layers;
#[cfg(feature = "studio")]
mod legend;
pub mod notes;
mod overlay;
#[cfg(feature = "studio")]
pub mod page;
#[cfg(feature = "studio")]
pub mod pixels;
mod pose;
pub mod scene;
pub mod shape;
mod sheet;
#[cfg(feature = "studio")]
pub mod svg;
pub mod theme;
