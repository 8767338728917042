//! Writes an image as SVG. Consecutive primitives of one style share an element, and text stays text.

use std::fmt;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::image::ExportImage;
use super::png::{self, TRANSPARENT};
use crate::board::{Grid, Rgb, Size};
use crate::draw::camera::PixelRect;
use crate::draw::primitive::{FONTS, Pen, Primitive};
use crate::draw::sheet::{Patch, patches};
use crate::draw::transform::Point;

const NAMESPACE: &str = r#"xmlns="http://www.w3.org/2000/svg""#;
/// A raster with more pixels than this is smaller as a PNG than as paths.
const MAX_DRAWN_PIXELS: usize = 48 * 48;

/// A primitive as SVG. Elements with the same tag and attributes can be merged by joining their contents.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Element {
    pub tag: &'static str,
    /// Each begins with a space.
    pub attributes: String,
    /// The data of a path, or else the markup of the children.
    pub content: String,
}

impl Element {
    pub fn of(primitive: &Primitive) -> Self {
        let path = |attributes, content| Self { tag: "path", attributes, content };
        match *primitive {
            Primitive::Raster { ref pixels, area } => Self::raster(pixels, area),
            Primitive::Fill { area: PixelRect { x, y, width, height }, rgb, opacity } => {
                path(style(Pen::Fill, rgb, opacity), format!("M{x} {y}h{width}v{height}H{x}z"))
            }
            Primitive::Path { ref lines, pen, rgb, opacity } => {
                path(style(pen, rgb, opacity), lines.iter().map(|line| path_data(line)).collect())
            }
            Primitive::Label { x, y, size, ref text, rgb } => Self {
                tag: "g",
                attributes: format!(r##" font-size="{size}" fill="#{rgb:06x}""##),
                content: format!(r#"<text x="{x}" y="{}">{}</text>"#, y + (size * 35 + 50) / 100, escaped(text)),
            },
        }
    }

    /// A raster stretched over an area. Its pixels may be [`TRANSPARENT`].
    pub fn raster(raster: &Grid<Rgb>, PixelRect { x, y, width, height }: PixelRect) -> Self {
        let Size { rows, cols } = raster.size();
        let attributes = format!(
            r#" x="{x}" y="{y}" width="{width}" height="{height}" viewBox="0 0 {cols} {rows}" preserveAspectRatio="none" shape-rendering="crispEdges" aria-hidden="true""#
        );
        let content = if rows * cols > MAX_DRAWN_PIXELS {
            let data = STANDARD.encode(png::encode(raster));
            let style = r#"image-rendering="optimizeSpeed" style="image-rendering:pixelated""#;
            format!(r#"<image width="{cols}" height="{rows}" {style} href="data:image/png;base64,{data}"/>"#)
        } else {
            let run = |run: &Vec<Point>| format!("M{0} {1}H{2}v1H{0}", run[0][0], run[0][1], run[1][0]);
            let patch = |Patch { rgb, polygons }| {
                format!(r##"<path fill="#{rgb:06x}" d="{}"/>"##, polygons.iter().map(run).collect::<String>())
            };
            let rgb_at = |pixel| Some(raster[pixel]).filter(|&rgb| rgb != TRANSPARENT);
            patches(raster.size(), &rgb_at).into_iter().map(patch).collect()
        };
        Self { tag: "svg", attributes, content }
    }

    pub fn can_merge(&self, other: &Self) -> bool {
        (self.tag, &self.attributes) == (other.tag, &other.attributes)
    }
}

impl fmt::Display for Element {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self { tag: "path", attributes, content } => writeln!(out, r#"<path{attributes} d="{content}"/>"#),
            Self { tag, attributes, content } => writeln!(out, "<{tag}{attributes}>{content}</{tag}>"),
        }
    }
}

pub fn still(image: &ExportImage, title: &str) -> String {
    document(image.size, title, &body(image))
}

/// An image that is `height` pixels tall at any width. It has no aspect ratio from which a page could derive another
/// height, and its picture is scaled to fit.
pub fn of_fixed_height(image: &ExportImage, height: usize) -> String {
    format!(r#"<svg {NAMESPACE} height="{height}"><svg {}>{}</svg></svg>"#, root_attributes(image.size), body(image))
}

pub fn document(size: Size, title: &str, body: &str) -> String {
    let title = escaped(if title.is_empty() { "Peelback" } else { title });
    let sides = format!(r#"width="{}" height="{}""#, size.cols, size.rows);
    format!("<svg {NAMESPACE} {sides} {}>\n<title>{title}</title>\n{body}</svg>\n", root_attributes(size))
}

fn root_attributes(Size { rows, cols }: Size) -> String {
    let text = format!(r#"font-family="{FONTS}" font-weight="600" text-anchor="middle""#);
    format!(r#"viewBox="0 0 {cols} {rows}" role="img" {text} stroke-linecap="round" stroke-linejoin="round""#)
}

fn body(image: &ExportImage) -> String {
    let group = |left, primitives| format!("<g transform=\"translate({left})\">\n{}</g>\n", markup(primitives));
    image.scenes.iter().map(|scene| group(scene.left, &scene.primitives)).collect()
}

pub fn markup(primitives: &[Primitive]) -> String {
    // Paths stay apart, because overlapping polygons of opposite winding would cancel in a single path.
    let elements: Vec<_> = primitives
        .iter()
        .map(|primitive| (Element::of(primitive), matches!(primitive, Primitive::Path { .. })))
        .collect();
    let runs = elements.chunk_by(|(a, is_a_path), (b, is_b_path)| a.can_merge(b) && !is_a_path && !is_b_path);
    runs.map(|run| {
        Element { content: run.iter().map(|(it, _)| &*it.content).collect(), ..run[0].0.clone() }.to_string()
    })
    .collect()
}

fn style(pen: Pen, rgb: Rgb, opacity: u8) -> String {
    let (paint, rest) = match pen {
        Pen::Fill => ("fill", String::new()),
        Pen::Line(width) => ("stroke", format!(r#" fill="none" stroke-width="{}""#, rounded(width))),
        Pen::Shadow(deviation) => ("fill", format!(r#" filter="blur({}px)""#, rounded(deviation))),
    };
    match opacity {
        255 => format!(r##" {paint}="#{rgb:06x}"{rest}"##),
        _ => format!(r##" {paint}="#{rgb:06x}" {paint}-opacity="{:.2}"{rest}"##, f64::from(opacity) / 255.0),
    }
}

fn path_data(line: &[Point]) -> String {
    let points: Vec<_> = line.iter().map(|&[x, y]| format!("{} {}", rounded(x), rounded(y))).collect();
    format!("M{}{}", points.join(" "), if line.len() > 2 { "z" } else { "" })
}

fn rounded(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

/// Escapes text for XML. Control characters, U+FFFE and U+FFFF are left out, because XML forbids nearly all of them.
fn escaped(text: &str) -> String {
    let legal: String = text.chars().filter(|&c| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}')).collect();
    legal.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
