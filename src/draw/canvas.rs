//! Paints a scene on an HTML canvas.

use wasm_bindgen::{Clamped, JsValue};
use web_sys::{CanvasRenderingContext2d as Context, ImageData};

use super::camera::PixelRect;
use super::primitive::{FONTS, Pen, Primitive, Scene};
use super::transform::Point;
use crate::board::{Grid, Rgb};

/// Safari can blur only shadows. So a shape to be blurred is drawn this many pixels to the left, off the canvas, and
/// its shadow is offset back into view.
const SHADOW_OFFSET: f64 = 20_000.0;

/// Paints only the part of `scene` that lies in `area`.
pub fn paint_clipped(scene: &Scene, area: PixelRect, context: &Context, scratch: &Context) -> Result<(), JsValue> {
    let [x, y, width, height] = to_floats(area);
    context.save();
    context.begin_path();
    context.rect(x, y, width, height);
    context.clip();
    let painted = paint(scene, context, scratch);
    context.restore();
    painted
}

/// Paints `scene` on `context`. `scratch` is the context of a hidden canvas, which holds a raster while it is scaled.
pub fn paint(scene: &Scene, context: &Context, scratch: &Context) -> Result<(), JsValue> {
    context.set_transform(1.0, 0.0, 0.0, 1.0, scene.left.into(), 0.0)?;
    context.set_image_smoothing_enabled(false);
    context.set_text_align("center");
    context.set_text_baseline("middle");
    context.set_line_cap("round");
    context.set_line_join("round");

    // Setting a style means parsing it, so each is set only when it changes.
    let (mut style, mut font) = (None, 0);
    let mut use_style = |rgb: Rgb, opacity: u8| {
        if style.replace((rgb, opacity)) != Some((rgb, opacity)) {
            context.set_fill_style_str(&css(rgb, opacity));
        }
    };
    for primitive in &scene.primitives {
        match *primitive {
            Primitive::Raster { ref pixels, area } => paint_raster(pixels, area, context, scratch)?,
            Primitive::Fill { area, rgb, opacity } => {
                let [x, y, width, height] = to_floats(area);
                use_style(rgb, opacity);
                context.fill_rect(x, y, width, height);
            }
            Primitive::Path { ref lines, pen: Pen::Fill, rgb, opacity } => {
                trace(lines, 0.0, context);
                use_style(rgb, opacity);
                context.fill();
            }
            Primitive::Path { ref lines, pen: Pen::Line(width), rgb, opacity } => {
                trace(lines, 0.0, context);
                context.set_stroke_style_str(&css(rgb, opacity));
                context.set_line_width(width);
                context.stroke();
            }
            Primitive::Path { ref lines, pen: Pen::Shadow(deviation), rgb, opacity } => {
                trace(lines, SHADOW_OFFSET, context);
                use_style(0, 255);
                context.set_shadow_color(&css(rgb, opacity));
                context.set_shadow_blur(2.0 * deviation);
                context.set_shadow_offset_x(SHADOW_OFFSET);
                context.fill();
                context.set_shadow_color("#0000");
            }
            Primitive::Label { x, y, size, ref text, rgb } => {
                if std::mem::replace(&mut font, size) != size {
                    context.set_font(&format!("600 {size}px {FONTS}"));
                }
                use_style(rgb, 255);
                context.fill_text(text, x.into(), (y + size / 16).into())?;
            }
        }
    }
    Ok(())
}

fn css(rgb: Rgb, opacity: u8) -> String {
    format!("#{:08x}", rgb << 8 | u32::from(opacity))
}

fn to_floats(PixelRect { x, y, width, height }: PixelRect) -> [f64; 4] {
    [x, y, width, height].map(f64::from)
}

fn trace(lines: &[Vec<Point>], shift_left: f64, context: &Context) {
    context.begin_path();
    for line in lines {
        context.move_to(line[0][0] - shift_left, line[0][1]);
        line[1..].iter().for_each(|&[x, y]| context.line_to(x - shift_left, y));
        if line.len() > 2 {
            context.close_path();
        }
    }
}

fn paint_raster(pixels: &Grid<Rgb>, area: PixelRect, context: &Context, scratch: &Context) -> Result<(), JsValue> {
    let (buffer, size) = (scratch.canvas().ok_or(JsValue::NULL)?, pixels.size());
    if (buffer.width(), buffer.height()) != (size.cols as u32, size.rows as u32) {
        buffer.set_width(size.cols as u32);
        buffer.set_height(size.rows as u32);
    }
    let bytes: Vec<_> = pixels.items().iter().map(|&rgb| (rgb << 8 | 0xff).to_be_bytes()).collect();
    let image = ImageData::new_with_u8_clamped_array(Clamped(bytes.as_flattened()), size.cols as u32)?;
    scratch.put_image_data(&image, 0.0, 0.0)?;
    let [x, y, width, height] = to_floats(area);
    context.draw_image_with_html_canvas_element_and_dw_and_dh(&buffer, x, y, width, height)
}
