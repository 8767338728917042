//! Writes an image as SVG. Consecutive primitives of one style share an element, and text stays text.

use std::fmt::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::image::ExportImage;
use super::png;
use crate::board::{Grid, Rgb, Size};
use crate::draw::camera::PixelRect;
use crate::draw::primitive::{FONTS, Pen, Primitive};
use crate::draw::sheet::{Patch, patches};
use crate::draw::transform::Point;

/// A raster with more pixels than this is smaller as a PNG than as paths.
const MAX_DRAWN_PIXELS: usize = 48 * 48;

pub fn document(image: &ExportImage, title: &str) -> String {
    let mut svg = String::new();
    write_image(&mut svg, image, title).expect("a string accepts any text");
    svg
}

fn write_image(svg: &mut String, image: &ExportImage, title: &str) -> fmt::Result {
    let Size { rows: height, cols: width } = image.size;
    write!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" "#
    )?;
    write!(svg, r#"role="img" font-family="{FONTS}" font-weight="600" text-anchor="middle" "#)?;
    writeln!(svg, r#"stroke-linecap="round" stroke-linejoin="round">"#)?;
    if !title.is_empty() {
        writeln!(svg, "<title>{}</title>", escaped(title))?;
    }
    for scene in &image.scenes {
        writeln!(svg, r#"<g transform="translate({})">"#, scene.left)?;
        scene.primitives.chunk_by(share_style).try_for_each(|run| write_run(svg, run))?;
        writeln!(svg, "</g>")?;
    }
    writeln!(svg, "</svg>")
}

fn share_style(first: &Primitive, second: &Primitive) -> bool {
    match (first, second) {
        (Primitive::Fill { rgb, opacity, .. }, Primitive::Fill { rgb: next_rgb, opacity: next_opacity, .. }) => {
            (rgb, opacity) == (next_rgb, next_opacity)
        }
        (Primitive::Label { size, rgb, .. }, Primitive::Label { size: next_size, rgb: next_rgb, .. }) => {
            (size, rgb) == (next_size, next_rgb)
        }
        _ => false,
    }
}

/// Writes consecutive primitives of one style as a single element.
fn write_run(svg: &mut String, run: &[Primitive]) -> fmt::Result {
    let end = match run[0] {
        Primitive::Raster { ref pixels, area } => return write_raster(svg, pixels, area),
        Primitive::Fill { rgb, opacity, .. } | Primitive::Path { rgb, opacity, .. } => {
            match run[0] {
                Primitive::Path { pen: Pen::Line(width), .. } => {
                    write!(svg, r##"<path fill="none" stroke="#{rgb:06x}" stroke-width="{}""##, rounded(width))?
                }
                Primitive::Path { pen: Pen::Shadow(deviation), .. } => {
                    write!(svg, r##"<path fill="#{rgb:06x}" style="filter:blur({}px)""##, rounded(deviation))?
                }
                _ => write!(svg, r##"<path fill="#{rgb:06x}""##)?,
            }
            if opacity < 255 {
                write!(svg, r#" opacity="{:.2}""#, f64::from(opacity) / 255.0)?;
            }
            svg.write_str(r#" d=""#).map(|()| r#""/>"#)?
        }
        Primitive::Label { size, rgb, .. } => {
            write!(svg, r##"<g font-size="{size}" fill="#{rgb:06x}">"##).map(|()| "</g>")?
        }
    };
    for primitive in run {
        match primitive {
            Primitive::Fill { area: PixelRect { x, y, width, height }, .. } => {
                write!(svg, "M{x} {y}h{width}v{height}H{x}z")?
            }
            Primitive::Path { lines, .. } => write_lines(svg, lines)?,
            Primitive::Label { x, y, size, text, .. } => {
                write!(svg, r#"<text x="{x}" y="{}">{}</text>"#, y + (size * 35 + 50) / 100, escaped(text))?
            }
            Primitive::Raster { .. } => {}
        }
    }
    writeln!(svg, "{end}")
}

fn write_lines(svg: &mut String, lines: &[Vec<Point>]) -> fmt::Result {
    for line in lines {
        for (&[x, y], at) in line.iter().zip(0..) {
            write!(svg, "{}{} {}", if at == 0 { 'M' } else { ' ' }, rounded(x), rounded(y))?;
        }
        svg.write_str(if line.len() > 2 { "z" } else { "" })?;
    }
    Ok(())
}

fn write_raster(svg: &mut String, raster: &Grid<Rgb>, PixelRect { x, y, width, height }: PixelRect) -> fmt::Result {
    let Size { rows, cols } = raster.size();
    let placement = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none""#);
    if rows * cols > MAX_DRAWN_PIXELS {
        let data = STANDARD.encode(png::encode(raster));
        let style = r#"image-rendering="optimizeSpeed" style="image-rendering:pixelated""#;
        return writeln!(svg, r#"<image {placement} {style} href="data:image/png;base64,{data}"/>"#);
    }
    write!(svg, r#"<svg {placement} viewBox="0 0 {cols} {rows}" shape-rendering="crispEdges">"#)?;
    for Patch { rgb, polygons: runs } in patches(raster.size(), &|pixel| Some(raster[pixel])) {
        write!(svg, r##"<path fill="#{rgb:06x}" d=""##)?;
        runs.iter().try_for_each(|run| write!(svg, "M{0} {1}H{2}v1H{0}", run[0][0], run[0][1], run[1][0]))?;
        svg.write_str(r#""/>"#)?;
    }
    writeln!(svg, "</svg>")
}

fn rounded(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

/// Escapes text for XML. Control characters, U+FFFE and U+FFFF are left out, because XML forbids nearly all of them.
fn escaped(text: &str) -> String {
    let legal: String = text.chars().filter(|&c| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}')).collect();
    legal.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
