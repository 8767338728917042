//! Encodes an animated GIF. Each frame holds only the pixels that differ from the frame before.
//!
//! A frame's palette is the commonest colors of its changed pixels. So paint is exact and never shimmers, and only
//! shadows and antialiased edges are rounded to a nearby color.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::rasterizer::distance;
use crate::board::color::channels;
use crate::board::{Cell, Grid, Rect, Rgb, Size};

/// The transparent palette index, for a pixel that keeps its color from the frame before.
const UNCHANGED: u8 = 255;

pub struct GifEncoder {
    encoder: gif::Encoder<Vec<u8>>,
    /// The last frame added.
    shown: Grid<Rgb>,
}

impl GifEncoder {
    pub fn new(size: Size) -> Self {
        let mut encoder =
            gif::Encoder::new(Vec::new(), size.cols as u16, size.rows as u16, &[]).expect(WRITE_CANNOT_FAIL);
        encoder.set_repeat(gif::Repeat::Infinite).expect(WRITE_CANNOT_FAIL);
        Self { encoder, shown: Grid::filled(size, Rgb::MAX) }
    }

    /// Adds a frame that is shown for `delay` hundredths of a second. The image must have the GIF's size.
    pub fn add(&mut self, image: Grid<Rgb>, delay: u16) {
        let (mut changed, mut counts) = (None::<Rect>, BTreeMap::<Rgb, usize>::new());
        for pixel in image.size().cells().filter(|&pixel| image[pixel] != self.shown[pixel]) {
            changed = Some(changed.map_or(pixel.into(), |rect| rect.joined(pixel.into())));
            *counts.entry(image[pixel]).or_default() += 1;
        }
        let mut palette: Vec<_> = counts.keys().copied().collect();
        palette.sort_by_cached_key(|rgb| Reverse(counts[rgb]));
        palette.resize(UNCHANGED.into(), 0);
        let nearest = |rgb: Rgb| (0..UNCHANGED).min_by_key(|&at| distance(palette[usize::from(at)], rgb)).unwrap_or(0);
        let indexes: BTreeMap<_, _> = counts.into_keys().map(|rgb| (rgb, nearest(rgb))).collect();
        let rect = changed.unwrap_or(Cell::default().into());
        let index = |pixel| if image[pixel] == self.shown[pixel] { UNCHANGED } else { indexes[&image[pixel]] };
        let frame = gif::Frame {
            delay,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: rect.row as u16,
            left: rect.col as u16,
            width: rect.cols as u16,
            height: rect.rows as u16,
            palette: Some(palette.iter().chain(&[0]).flat_map(|&rgb| channels(rgb)).collect()),
            buffer: rect.cells().map(index).collect(),
            ..gif::Frame::default()
        };
        self.encoder.write_frame(&frame).expect(WRITE_CANNOT_FAIL);
        self.shown = image;
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(WRITE_CANNOT_FAIL)
    }
}

const WRITE_CANNOT_FAIL: &str = "frames of the GIF's own size go into memory";
