//! What every painter can paint. All lengths are in device pixels.

use super::camera::PixelRect;
use super::transform::Point;
use crate::board::{Grid, Rgb};

#[derive(Debug, Default, PartialEq)]
pub struct Scene {
    /// How far to the right it is moved, beside other scenes.
    pub left: i32,
    /// From the back to the front.
    pub primitives: Vec<Primitive>,
}

#[derive(Debug, PartialEq)]
pub enum Primitive {
    /// Stretched over an area, without smoothing.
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
    /// Centered on a point.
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
    /// So wide, with round ends and corners.
    Line(f64),
    /// A fill, blurred with this deviation.
    Shadow(f64),
}

/// The last of these comes with the command, so that a machine without fonts still has one.
pub const FONTS: &str =
    "system-ui, 'Segoe UI', 'Helvetica Neue', 'Noto Sans', 'Liberation Sans', 'DejaVu Sans', sans-serif";

/// About how wide a label is, in whatever font it gets. From U+2E80 on, signs are square.
pub fn text_width(text: &str, size: i32) -> i32 {
    size * text.chars().map(|character| if character < '\u{2e80}' { 57 } else { 100 }).sum::<i32>() / 100
}
