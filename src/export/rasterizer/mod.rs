//! Turns an image into pixels, for PNG and GIF. Text needs fonts, so a browser uses its canvas, and other targets use
//! tiny-skia and resvg.

#[cfg(target_os = "unknown")]
mod canvas;
#[cfg(not(target_os = "unknown"))]
mod skia;

#[cfg(target_os = "unknown")]
pub use self::canvas::CanvasRasterizer as Rasterizer;
#[cfg(not(target_os = "unknown"))]
pub use self::skia::SkiaRasterizer as Rasterizer;
use crate::board::color::channels;
use crate::board::{Grid, Rgb, Size};

/// The pixels of an opaque image, from four bytes each.
fn from_rgba(size: Size, bytes: &[u8]) -> Grid<Rgb> {
    Grid::new(size, bytes.as_chunks().0.iter().map(|&pixel| u32::from_be_bytes(pixel) >> 8).collect())
}

/// The square of the distance between two colors.
pub fn distance(a: Rgb, b: Rgb) -> u32 {
    channels(a).into_iter().zip(channels(b)).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
