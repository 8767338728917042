//! Encodes pixels as a PNG file.

use crate::board::color::channels;
use crate::board::{Grid, Rgb};

pub fn encode(pixels: &Grid<Rgb>) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.size().cols as u32, pixels.size().rows as u32);
    encoder.set_color(png::ColorType::Rgb);
    let bytes: Vec<_> = pixels.items().iter().map(|&rgb| channels(rgb)).collect();
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(bytes.as_flattened()))
        .expect("an image of the PNG's own size goes into memory");
    file
}
