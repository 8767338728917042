//! Paints a scene into pixels, for PNG and GIF.

use super::camera::Area;
use super::scene::{Scene, Shape};
use crate::board::color::blend;
use crate::board::{Cell, Grid, Rect, Rgb, Size};

/// Every sign that a scene can hold, in seven rows of five pixels.
const FONT: [(char, [u8; 7]); 39] = [
    ('0', [14, 17, 17, 17, 17, 17, 14]),
    ('1', [4, 12, 4, 4, 4, 4, 14]),
    ('2', [14, 17, 1, 2, 4, 8, 31]),
    ('3', [30, 1, 1, 14, 1, 1, 30]),
    ('4', [2, 6, 10, 18, 31, 2, 2]),
    ('5', [31, 16, 30, 1, 1, 17, 14]),
    ('6', [6, 8, 16, 30, 17, 17, 14]),
    ('7', [31, 1, 2, 4, 8, 8, 8]),
    ('8', [14, 17, 17, 14, 17, 17, 14]),
    ('9', [14, 17, 17, 15, 1, 2, 12]),
    ('a', [0, 0, 14, 1, 15, 17, 15]),
    ('b', [16, 16, 30, 17, 17, 17, 30]),
    ('c', [0, 0, 15, 16, 16, 16, 15]),
    ('d', [1, 1, 15, 17, 17, 17, 15]),
    ('e', [0, 0, 14, 17, 31, 16, 14]),
    ('f', [6, 9, 8, 28, 8, 8, 8]),
    ('g', [0, 15, 17, 17, 15, 1, 14]),
    ('h', [16, 16, 30, 17, 17, 17, 17]),
    ('i', [4, 0, 12, 4, 4, 4, 14]),
    ('j', [2, 0, 6, 2, 2, 18, 12]),
    ('k', [16, 16, 18, 20, 24, 20, 18]),
    ('l', [12, 4, 4, 4, 4, 4, 14]),
    ('m', [0, 0, 26, 21, 21, 21, 21]),
    ('n', [0, 0, 30, 17, 17, 17, 17]),
    ('o', [0, 0, 14, 17, 17, 17, 14]),
    ('p', [0, 30, 17, 17, 30, 16, 16]),
    ('q', [0, 15, 17, 17, 15, 1, 1]),
    ('r', [0, 0, 22, 25, 16, 16, 16]),
    ('s', [0, 0, 15, 16, 14, 1, 30]),
    ('t', [8, 8, 28, 8, 8, 9, 6]),
    ('u', [0, 0, 17, 17, 17, 17, 15]),
    ('v', [0, 0, 17, 17, 17, 10, 4]),
    ('w', [0, 0, 17, 17, 21, 21, 10]),
    ('x', [0, 0, 17, 10, 4, 10, 17]),
    ('y', [0, 17, 17, 17, 15, 1, 14]),
    ('z', [0, 0, 31, 2, 4, 8, 31]),
    ('?', [14, 17, 1, 2, 4, 0, 4]),
    ('×', [0, 17, 10, 4, 10, 17, 0]),
    ('/', [1, 1, 2, 4, 8, 16, 16]),
];

/// The scenes side by side, each in a `panel` of so many pixels, as red, green and blue bytes.
pub fn image(scenes: &[Scene], panel: Size, backdrop: Rgb) -> Vec<u8> {
    let panels: Vec<_> = scenes.iter().map(|scene| paint(scene, panel, backdrop)).collect();
    let pixels = (0..panel.rows).flat_map(|row| panels.iter().flat_map(move |panel| panel.row(row)));
    pixels.flat_map(|rgb| [16, 8, 0].map(|shift| (rgb >> shift) as u8)).collect()
}

fn paint(scene: &Scene, size: Size, backdrop: Rgb) -> Grid<Rgb> {
    let mut image = Grid::filled(size, backdrop);
    let (area, raster) = (scene.area, scene.raster.size());
    for pixel in clipped(area, size).cells() {
        let row = (pixel.row as i32 - area.y) as usize * raster.rows / area.height as usize;
        let col = (pixel.col as i32 - area.x) as usize * raster.cols / area.width as usize;
        image[pixel] = scene.raster[Cell::new(row, col)];
    }
    let mut fill = |area, rgb, opacity| {
        clipped(area, size).cells().for_each(|pixel| image[pixel] = blend(image[pixel], rgb, opacity))
    };
    for shape in &scene.shapes {
        match *shape {
            Shape::Fill { area, rgb, opacity } => fill(area, rgb, opacity),
            Shape::Label { x, y, size, ref text, rgb } => {
                let (dot, count) = (((size + 3) / 9).max(1), text.chars().count() as i32);
                let first = Area { x: x - (6 * count - 1) * dot / 2, y: y - 7 * dot / 2, width: dot, height: dot };
                for (sign, place) in text.chars().zip(0..) {
                    let rows = FONT.iter().find(|glyph| glyph.0 == sign).map_or([0; 7], |glyph| glyph.1);
                    let dots = Size::new(7, 5).cells().filter(|at| rows[at.row] >> (4 - at.col) & 1 == 1);
                    dots.for_each(|at| {
                        fill(first.moved((6 * place + at.col as i32) * dot, at.row as i32 * dot), rgb, 255)
                    });
                }
            }
        }
    }
    image
}

fn clipped(area: Area, size: Size) -> Rect {
    let [left, top, right, bottom] =
        [area.x, area.y, area.x + area.width, area.y + area.height].map(|edge| edge.max(0) as usize);
    Rect::new(Cell::new(top, left), Size::new(bottom.saturating_sub(top), right.saturating_sub(left)))
        .overlap(size.rect())
}
