//! Rasterizes an image for PNG and GIF. Text needs fonts, so a browser uses its canvas, and other targets use resvg.

use super::image::ExportImage;
use crate::board::color::channels;
use crate::board::{Grid, Message, Rgb};

#[cfg(target_os = "unknown")]
fn rgba(image: &ExportImage) -> Option<Vec<u8>> {
    use wasm_bindgen::JsCast;
    use web_sys::{CanvasRenderingContext2d, OffscreenCanvas};

    let (width, height) = (image.size.cols as u32, image.size.rows as u32);
    let context = || -> Option<CanvasRenderingContext2d> {
        Some(OffscreenCanvas::new(width, height).ok()?.get_context("2d").ok()??.unchecked_into())
    };
    let (context, scratch) = (context()?, context()?);
    // A browser that resists fingerprinting gives noise or white in place of a known color.
    context.set_fill_style_str("#285078");
    context.fill_rect(0.0, 0.0, 1.0, 1.0);
    let known = context.get_image_data(0.0, 0.0, 1.0, 1.0).ok()?.data();
    if distance(u32::from_be_bytes(*known.first_chunk()?) >> 8, 0x285078) >= 16 {
        return None;
    }
    image.scenes.iter().try_for_each(|scene| crate::draw::canvas::paint(scene, &context, &scratch)).ok()?;
    Some(context.get_image_data(0.0, 0.0, width.into(), height.into()).ok()?.data().0)
}

#[cfg(not(target_os = "unknown"))]
fn rgba(image: &ExportImage) -> Option<Vec<u8>> {
    use std::sync::LazyLock;

    use resvg::{tiny_skia, usvg};

    static OPTIONS: LazyLock<usvg::Options> = LazyLock::new(|| {
        let mut options = usvg::Options::default();
        options.fontdb_mut().load_system_fonts();
        options.fontdb_mut().load_font_data(dejavu::sans::regular().to_vec());
        options
    });
    let tree = usvg::Tree::from_str(&super::svg::document(image, ""), &OPTIONS).ok()?;
    let mut pixmap = tiny_skia::Pixmap::new(image.size.cols as u32, image.size.rows as u32)?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    Some(pixmap.take())
}

pub fn rasterize(image: &ExportImage) -> Result<Grid<Rgb>, Message> {
    let rgb = |&pixel: &[u8; 4]| u32::from_be_bytes(pixel) >> 8;
    let error_kind = if cfg!(target_os = "unknown") { "render.no-canvas" } else { "render.failed" };
    let bytes = rgba(image).ok_or_else(|| Message::new(error_kind))?;
    Ok(Grid::new(image.size, bytes.as_chunks().0.iter().map(rgb).collect()))
}

/// The square of the distance between two colors.
pub fn distance(a: Rgb, b: Rgb) -> u32 {
    channels(a).into_iter().zip(channels(b)).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
