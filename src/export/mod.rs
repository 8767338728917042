//! Exports a link's replay as an SVG, a PNG or a GIF. The entry point is `Link::draw`, in `figure.rs`.

mod figure;
mod gif;
mod image;
mod keyframes;
mod layout;
mod legend;
mod merged_frames;
mod moving_svg;
mod png;
mod rasterizer;
mod svg;
mod timeline;

pub use self::figure::{Figure, Format};
