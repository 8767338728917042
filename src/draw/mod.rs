//! Turns a board into a scene: a list of drawing primitives that does not depend on where it is shown.
//!
//! `scene.rs` builds the scene. `canvas.rs` paints it on an HTML canvas, and `export/svg.rs` writes it as SVG.

pub mod annotations;
pub mod builder;
pub mod camera;
#[cfg(any(feature = "web", target_os = "unknown"))]
pub mod canvas;
mod cells;
mod contour;
pub mod flight;
pub mod layers;
pub mod motion;
mod overlay;
mod pile;
pub mod primitive;
mod scene;
pub mod sheet;
pub mod theme;
pub mod transform;
mod wrap;
