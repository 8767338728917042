//! Rasterizes an image on a browser's canvas.

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, OffscreenCanvas};

use super::{distance, from_rgba};
use crate::board::{Grid, Message, Rgb, message};
use crate::draw::canvas;
use crate::export::image::ExportImage;

pub struct CanvasRasterizer;

impl CanvasRasterizer {
    pub fn new() -> Self {
        Self
    }

    pub fn rasterize(&mut self, image: &ExportImage) -> Result<Grid<Rgb>, Message> {
        rgba(image).map(|bytes| from_rgba(image.size, &bytes)).ok_or_else(|| message!("render.no-canvas"))
    }
}

fn rgba(image: &ExportImage) -> Option<Vec<u8>> {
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
    image.scenes.iter().try_for_each(|scene| canvas::paint(scene, &context, &scratch)).ok()?;
    Some(context.get_image_data(0.0, 0.0, width.into(), height.into()).ok()?.data().0)
}
