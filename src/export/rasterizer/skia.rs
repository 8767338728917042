//! Rasterizes an image with tiny-skia. Only labels go through resvg, which finds their fonts.

use std::collections::HashMap;

use resvg::tiny_skia::{
    FillRule, FilterQuality, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Rect, Stroke, Transform,
};
use resvg::usvg;

use super::from_rgba;
use crate::board::color::channels;
use crate::board::{Cell, Grid, Message, Rgb, Size, message};
use crate::draw::camera::PixelRect;
use crate::draw::primitive::{Pen, Primitive};
use crate::draw::transform::Point;
use crate::export::image::ExportImage;
use crate::export::svg;

pub struct SkiaRasterizer {
    fonts: usvg::Options<'static>,
    /// The outlines of each label so far, by its text, size and color. Shaping text is slow, and labels recur.
    labels: HashMap<(String, i32, Rgb), usvg::Tree>,
}

impl SkiaRasterizer {
    pub fn new() -> Self {
        let mut fonts = usvg::Options::default();
        fonts.fontdb_mut().load_system_fonts();
        fonts.fontdb_mut().load_font_data(dejavu::sans::regular().to_vec());
        Self { fonts, labels: HashMap::new() }
    }

    pub fn rasterize(&mut self, image: &ExportImage) -> Result<Grid<Rgb>, Message> {
        let pixmap = Pixmap::new(image.size.cols as u32, image.size.rows as u32);
        let mut pixmap = pixmap.ok_or_else(|| message!("render.failed"))?;
        for scene in &image.scenes {
            let offset = Transform::from_translate(scene.left as f32, 0.0);
            for primitive in &scene.primitives {
                self.draw(primitive, offset, &mut pixmap);
            }
        }
        Ok(from_rgba(image.size, pixmap.data()))
    }

    /// Returns `None` for a primitive that has no area, which leaves nothing to draw.
    fn draw(&mut self, primitive: &Primitive, offset: Transform, pixmap: &mut Pixmap) -> Option<()> {
        match *primitive {
            Primitive::Raster { ref pixels, area } => draw_raster(pixels, area.moved(offset.tx as i32, 0), pixmap),
            Primitive::Fill { area: PixelRect { x, y, width, height }, rgb, opacity } => {
                let rect = Rect::from_xywh(x as f32 + offset.tx, y as f32, width as f32, height as f32)?;
                pixmap.fill_rect(
                    rect,
                    &Paint { anti_alias: false, ..paint(rgb, opacity) },
                    Transform::identity(),
                    None,
                );
            }
            Primitive::Path { ref lines, pen, rgb, opacity } => {
                let (path, paint) = (path(lines)?.transform(offset)?, paint(rgb, opacity));
                match pen {
                    Pen::Fill => pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None),
                    Pen::Line(width) => {
                        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                        let stroke = Stroke { width: width as f32, line_cap, line_join, ..Stroke::default() };
                        pixmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
                    }
                    Pen::Shadow(deviation) => draw_shadow(&path, &paint, deviation as f32, pixmap)?,
                }
            }
            Primitive::Label { x, y, size, ref text, rgb } => {
                let label = self.labels.entry((text.clone(), size, rgb)).or_insert_with(|| {
                    let label = svg::Element::of(&Primitive::Label { x: 0, y: 0, size, text: text.clone(), rgb });
                    let document = svg::document(Size::square(1), "", &label.to_string());
                    usvg::Tree::from_str(&document, &self.fonts).expect("a label's text is escaped")
                });
                resvg::render(label, offset.pre_translate(x as f32, y as f32), &mut pixmap.as_mut());
            }
        }
        Some(())
    }
}

fn paint(rgb: Rgb, opacity: u8) -> Paint<'static> {
    let ([red, green, blue], mut paint) = (channels(rgb), Paint::default());
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

fn path(lines: &[Vec<Point>]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for line in lines {
        path.move_to(line[0][0] as f32, line[0][1] as f32);
        line[1..].iter().for_each(|&[x, y]| path.line_to(x as f32, y as f32));
        if line.len() > 2 {
            path.close();
        }
    }
    path.finish()
}

/// Stretches a raster over `area`, as far as the pixmap reaches.
fn draw_raster(raster: &Grid<Rgb>, area: PixelRect, pixmap: &mut Pixmap) {
    let (width, height, Size { rows, cols }) = (pixmap.width() as i32, pixmap.height() as i32, raster.size());
    let sample = |offset: i32, side: i32, count: usize| (2 * offset + 1) as usize * count / (2 * side) as usize;
    let columns: Vec<_> =
        (area.x.max(0)..(area.x + area.width).min(width)).map(|x| (x, sample(x - area.x, area.width, cols))).collect();
    let target = pixmap.data_mut().as_chunks_mut().0;
    for y in area.y.max(0)..(area.y + area.height).min(height) {
        let row = sample(y - area.y, area.height, rows);
        for &(x, col) in &columns {
            target[(y * width + x) as usize] = (raster[Cell::new(row, col)] << 8 | 0xff).to_be_bytes();
        }
    }
}

/// Blurs a shape by drawing it small and enlarging it smoothly, which is many times faster than a Gaussian blur.
/// Shrinking by twice the deviation spreads an edge about as far as that blur would.
fn draw_shadow(path: &Path, paint: &Paint, deviation: f32, pixmap: &mut Pixmap) -> Option<()> {
    let scale = (2.0 * deviation).max(1.0);
    let bounds = path.bounds().outset(2.0 * scale, 2.0 * scale)?;
    let mut small = Pixmap::new((bounds.width() / scale).ceil() as u32, (bounds.height() / scale).ceil() as u32)?;
    let enlarge = Transform::from_scale(scale, scale).post_translate(bounds.left(), bounds.top());
    small.fill_path(path, paint, FillRule::Winding, enlarge.invert()?, None);
    let smoothly = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    pixmap.draw_pixmap(0, 0, small.as_ref(), &smoothly, enlarge, None);
    Some(())
}
