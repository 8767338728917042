//! Encodes pixels as a PNG file.

use crate::board::color::channels;
use crate::board::{Grid, Rgb};

/// A value that is no color, for a pixel through which the layer below shows.
pub const TRANSPARENT: Rgb = Rgb::MAX;

pub fn encode(pixels: &Grid<Rgb>) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.size().cols as u32, pixels.size().rows as u32);
    let bytes: Vec<u8> = if pixels.items().contains(&TRANSPARENT) {
        encoder.set_color(png::ColorType::Rgba);
        let rgba = |&rgb: &Rgb| if rgb == TRANSPARENT { [0; 4] } else { (rgb << 8 | 0xff).to_be_bytes() };
        pixels.items().iter().flat_map(rgba).collect()
    } else {
        encoder.set_color(png::ColorType::Rgb);
        pixels.items().iter().flat_map(|&rgb| channels(rgb)).collect()
    };
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&bytes))
        .expect("an image of the PNG's own size goes into memory");
    file
}
