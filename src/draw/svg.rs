//! Paints scenes as SVG.

use std::fmt::Write;

use super::camera::Area;
use super::scene::{Scene, Shape};
use crate::board::{Rgb, Size};

/// The scenes side by side, each in a `panel` of so many pixels.
pub fn document(scenes: &[Scene], panel: Size, backdrop: Rgb, title: &str) -> String {
    let (width, height) = (panel.cols * scenes.len(), panel.rows);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" shape-rendering="crispEdges" font-family="system-ui, sans-serif" font-weight="600" text-anchor="middle">"#
    );
    if !title.is_empty() {
        svg += &format!("\n<title>{}</title>", escaped(title));
    }
    svg += &format!("\n<rect width=\"{width}\" height=\"{height}\" fill=\"#{backdrop:06x}\"/>\n");
    for (index, scene) in scenes.iter().enumerate() {
        write_scene(&mut svg, scene, index * panel.cols).expect("a string accepts any text");
    }
    svg + "</svg>\n"
}

fn write_scene(svg: &mut String, scene: &Scene, left: usize) -> std::fmt::Result {
    let (Area { x, y, width, height }, Size { rows, cols }) = (scene.area, scene.raster.size());
    writeln!(svg, r#"<g transform="translate({left})">"#)?;
    let scale = [f64::from(width) / cols as f64, f64::from(height) / rows as f64];
    writeln!(svg, r#"<g transform="translate({x} {y}) scale({} {})">"#, scale[0], scale[1])?;
    for row in 0..rows {
        let mut col = 0;
        for run in scene.raster.row(row).chunk_by(|a, b| a == b) {
            writeln!(svg, r##"<rect x="{col}" y="{row}" width="{}" height="1" fill="#{:06x}"/>"##, run.len(), run[0])?;
            col += run.len();
        }
    }
    writeln!(svg, "</g>")?;
    for shape in &scene.shapes {
        match shape {
            Shape::Fill { area: Area { x, y, width, height }, rgb, opacity } => {
                let opacity = f64::from(*opacity) / 255.0;
                writeln!(
                    svg,
                    r##"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="#{rgb:06x}" opacity="{opacity:.2}"/>"##
                )?;
            }
            Shape::Label { x, y, size, text, rgb } => {
                writeln!(
                    svg,
                    r##"<text x="{x}" y="{y}" dy=".35em" font-size="{size}" fill="#{rgb:06x}">{}</text>"##,
                    escaped(text)
                )?;
            }
        }
    }
    writeln!(svg, "</g>")
}

/// XML has no way to write control characters and two non-characters, so those are left out.
fn escaped(text: &str) -> String {
    let legal: String = text.chars().filter(|&c| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}')).collect();
    legal.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
