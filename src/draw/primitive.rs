//! The drawing primitives, which both the canvas and SVG support. All lengths are in device pixels.

use super::camera::PixelRect;
use super::transform::Point;
use crate::board::{Grid, Rgb};

#[derive(Debug, Default, PartialEq)]
pub struct Scene {
    /// The scene's horizontal offset, for an export that puts several scenes side by side.
    pub left: i32,
    /// In drawing order, from back to front.
    pub primitives: Vec<Primitive>,
}

#[derive(Debug, PartialEq)]
pub enum Primitive {
    /// An image stretched over an area, without smoothing.
    Raster {
        pixels: Grid<Rgb>,
        area: PixelRect,
    },
    Fill {
        area: PixelRect,
        rgb: Rgb,
        opacity: u8,
    },
    /// Each line is a closed polygon, unless it has only two points.
    Path {
        lines: Vec<Vec<Point>>,
        pen: Pen,
        rgb: Rgb,
        opacity: u8,
    },
    /// Text centered on a point.
    Label {
        x: i32,
        y: i32,
        size: i32,
        text: String,
        rgb: Rgb,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pen {
    Fill,
    /// A line of this width, with round ends and corners.
    Line(f64),
    /// A fill with a Gaussian blur of this standard deviation.
    Shadow(f64),
}

/// The font families of labels. DejaVu Sans is built into the command, so that a machine without fonts can draw text.
pub const FONTS: &str =
    "system-ui, 'Segoe UI', 'Helvetica Neue', 'Noto Sans', 'Liberation Sans', 'DejaVu Sans', sans-serif";

/// Estimates a label's width without knowing its font. Characters from U+2E80 on, such as Chinese, count as square.
pub fn text_width(text: &str, size: i32) -> i32 {
    size * text.chars().map(|character| if character < '\u{2e80}' { 57 } else { 100 }).sum::<i32>() / 100
}
