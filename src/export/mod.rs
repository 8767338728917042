//! Image files: a link's replay as an SVG, a PNG or a GIF. `figure.rs` is the way in.

mod figure;
mod gif;
mod image;
mod layout;
mod legend;
mod pixels;
mod png;
mod svg;

pub use self::figure::{Figure, Format};
