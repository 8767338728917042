//! Exports a link's replay as an SVG, a PNG or a GIF. The entry point is `Link::draw`, in `figure.rs`.

mod figure;
mod gif;
mod image;
mod layout;
mod legend;
mod png;
mod rasterizer;
mod svg;

pub use self::figure::{Figure, Format};
