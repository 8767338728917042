//! Paints a scene on an HTML canvas.

use wasm_bindgen::{Clamped, JsValue};
use web_sys::{CanvasRenderingContext2d as Context, ImageData};

use super::camera::Area;
use super::scene::{Scene, Shape};
use crate::board::Rgb;

/// `scratch` belongs to an unseen canvas, which holds the raster while it is stretched.
pub fn paint(scene: &Scene, context: &Context, scratch: &Context) -> Result<(), JsValue> {
    let (canvas, buffer) = context.canvas().zip(scratch.canvas()).ok_or(JsValue::NULL)?;
    let (width, height) = (scene.raster.size().cols as u32, scene.raster.size().rows as u32);
    if (buffer.width(), buffer.height()) != (width, height) {
        buffer.set_width(width);
        buffer.set_height(height);
    }
    let pixels: Vec<_> = scene.raster.items().iter().map(|&rgb| (rgb << 8 | 0xff).to_be_bytes()).collect();
    scratch.put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width)?, 0.0, 0.0)?;

    let numbers = |Area { x, y, width, height }| [x, y, width, height].map(f64::from);
    let [x, y, width, height] = numbers(scene.area);
    context.clear_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
    context.set_image_smoothing_enabled(false);
    context.draw_image_with_html_canvas_element_and_dw_and_dh(&buffer, x, y, width, height)?;
    context.set_text_align("center");
    context.set_text_baseline("middle");

    // Setting a style means parsing it, so each is set only when it changes.
    let (mut style, mut font) = (None, 0);
    let mut use_style = |rgb: Rgb, opacity: u8| {
        if style.replace((rgb, opacity)) != Some((rgb, opacity)) {
            context.set_fill_style_str(&format!("#{:08x}", rgb << 8 | u32::from(opacity)));
        }
    };
    for shape in &scene.shapes {
        match *shape {
            Shape::Fill { area, rgb, opacity } => {
                let [x, y, width, height] = numbers(area);
                use_style(rgb, opacity);
                context.fill_rect(x, y, width, height);
            }
            Shape::Label { x, y, size, ref text, rgb } => {
                if std::mem::replace(&mut font, size) != size {
                    context.set_font(&format!("600 {size}px system-ui, sans-serif"));
                }
                use_style(rgb, 255);
                context.fill_text(text, x.into(), (y + size / 16).into())?;
            }
        }
    }
    Ok(())
}
