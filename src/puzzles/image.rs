//! Turns an image into a picture: pixel art keeps its cells, and anything else is scaled and reduced to a few colors.

use crate::board::color::blend;
use crate::board::{Cell, Color, Grid, Message, Rgb, Size};
use crate::puzzles::{Puzzle, Setup};

/// An image counts as pixel art only if it has at most this many colors.
const MAX_ART_COLORS: usize = 32;
/// Pixel art has at most this many cells on a side.
const MAX_ART_SIDE: usize = 128;

type Channels = [u32; 3];

/// Converts RGBA bytes to opaque pixels by blending them onto white.
pub fn flatten(rgba: &[u8], size: Size) -> Grid<Rgb> {
    let on_white =
        |&[red, green, blue, alpha]: &[u8; 4]| blend(0xffffff, u32::from_be_bytes([0, red, green, blue]), alpha);
    Grid::new(size, rgba.as_chunks().0.iter().map(on_white).collect())
}

/// The cells of the image, if it is pixel art at any scale.
pub fn pixel_art(image: &Grid<Rgb>) -> Option<Grid<Rgb>> {
    let Size { rows, cols } = image.size();
    let row_edges: Vec<_> = (1..rows).filter(|&row| image.row(row) != image.row(row - 1)).collect();
    let col_edges: Vec<_> =
        (1..cols).filter(|&col| (0..rows).any(|row| image.row(row)[col] != image.row(row)[col - 1])).collect();
    // An edge is a boundary where neighboring pixels differ. A grid fits if each edge lies within a pixel of a grid
    // line, and no two edges share a line. The coarsest grid of square cells that fits is chosen.
    let fits = |edges: &[usize], pixels: usize, cells: usize| {
        let line = |edge: usize| (2 * edge * cells + pixels) / (2 * pixels);
        let is_near =
            |&edge: &usize| (line(edge) * pixels).abs_diff(edge * cells) < cells && (1..cells).contains(&line(edge));
        edges.iter().all(is_near) && edges.is_sorted_by(|&a, &b| line(a) < line(b))
    };
    let longest = rows.max(cols);
    let size = (1..=MAX_ART_SIDE.min(longest)).map(|side| scaled(image.size(), side)).find(|size| {
        // With under three pixels per cell, almost any edge is near a grid line, so the scale must be an integer.
        let is_credible = |pixels: usize, cells: usize| pixels.is_multiple_of(cells) || pixels >= 3 * cells;
        let is_exact = |edges: &[usize], pixels: usize, cells: usize| {
            !pixels.is_multiple_of(cells) || edges.iter().all(|edge| edge % (pixels / cells) == 0)
        };
        let axis = |edges: &[usize], pixels, cells| {
            is_credible(pixels, cells) && is_exact(edges, pixels, cells) && fits(edges, pixels, cells)
        };
        (size.rows * cols).abs_diff(size.cols * rows) <= size.rows.max(size.cols)
            && axis(&row_edges, rows, size.rows)
            && axis(&col_edges, cols, size.cols)
    })?;
    // A tiny image gets one cell for each pixel, even if a coarser grid fits because every feature is two pixels wide.
    let size = if longest <= 32 { image.size() } else { size };
    let center = |at: usize, cells: usize, pixels: usize| (2 * at + 1) * pixels / (2 * cells);
    let cells = Grid::from_fn(size, |cell| {
        image[Cell::new(center(cell.row, size.rows, rows), center(cell.col, size.cols, cols))]
    });
    (distinct(cells.items()).len() <= MAX_ART_COLORS).then_some(cells)
}

fn distinct(pixels: &[Rgb]) -> Vec<Rgb> {
    let mut colors = pixels.to_vec();
    colors.sort_unstable();
    colors.dedup();
    colors
}

fn scaled(size: Size, longest_side: usize) -> Size {
    let longest = size.rows.max(size.cols);
    let side = |side: usize| ((side * longest_side + longest / 2) / longest).max(1);
    Size::new(side(size.rows), side(size.cols))
}

/// Averages the image down to `side` cells along its longer side, in at most `colors` colors.
pub fn reduce(image: &Grid<Rgb>, side: usize, colors: usize) -> Grid<Rgb> {
    let (from, size) = (image.size(), scaled(image.size(), side));
    let span = |at: usize, cells: usize, pixels: usize| {
        at * pixels / cells..((at + 1) * pixels / cells).max(at * pixels / cells + 1)
    };
    let cells = Grid::from_fn(size, |cell| {
        let pixels =
            span(cell.row, size.rows, from.rows).flat_map(|row| &image.row(row)[span(cell.col, size.cols, from.cols)]);
        mean(pixels.map(|&rgb| channels(rgb))).unwrap_or_default()
    });

    // k-means, started from colors that lie far apart.
    let sample: Vec<_> = cells.items().iter().copied().step_by(1 + size.area() / 20_000).collect();
    let mut centers: Vec<_> = mean(sample.iter().copied()).into_iter().collect();
    while centers.len() < colors {
        centers.extend(sample.iter().max_by_key(|&&cell| distance(cell, centers[nearest(&centers, cell)])));
    }
    for _ in 0..12 {
        let owners: Vec<_> = sample.iter().map(|&cell| nearest(&centers, cell)).collect();
        for (index, center) in centers.iter_mut().enumerate() {
            *center = mean(sample.iter().zip(&owners).filter(|&(_, &owner)| owner == index).map(|(&cell, _)| cell))
                .unwrap_or(*center);
        }
    }
    Grid::from_fn(size, |cell| {
        centers[nearest(&centers, cells[cell])].iter().fold(0, |rgb, channel| rgb << 8 | channel)
    })
}

/// A puzzle with the colors of `cells` as its palette, lightest first.
pub fn puzzle(cells: &Grid<Rgb>, setup: &Setup) -> Result<Puzzle, Message> {
    let mut shades = distinct(cells.items());
    shades.sort_by_key(|&rgb| distance(channels(rgb), [255; 3]));
    let colors =
        Grid::from_fn(cells.size(), |cell| Color::nth(shades.iter().position(|&rgb| rgb == cells[cell]).unwrap_or(0)));
    let mut puzzle = Puzzle::from_colors(setup, colors)?;
    shades.iter().enumerate().try_for_each(|(index, &rgb)| puzzle.palette.set(Color::nth(index), rgb))?;
    Ok(puzzle)
}

fn channels(rgb: Rgb) -> Channels {
    [16, 8, 0].map(|shift| rgb >> shift & 255)
}

fn mean(colors: impl Iterator<Item = Channels>) -> Option<Channels> {
    let (sum, count) =
        colors.fold(([0; 3], 0), |(sum, count), color| ([0, 1, 2].map(|at| sum[at] + u64::from(color[at])), count + 1));
    (count > 0).then(|| sum.map(|sum| (sum / count) as u32))
}

/// The squared distance between two colors, with the channels weighted roughly by the eye's sensitivity.
fn distance(a: Channels, b: Channels) -> u32 {
    [3, 4, 2].iter().zip(a.iter().zip(b)).map(|(weight, (a, b))| weight * a.abs_diff(b).pow(2)).sum()
}

fn nearest(centers: &[Channels], color: Channels) -> usize {
    (0..centers.len()).min_by_key(|&index| distance(centers[index], color)).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Random;

    #[test]
    fn pixel_art_keeps_its_cells_at_any_scale() {
        let mut random = Random::new(3);
        let art = Grid::from_fn(Size::new(9, 12), |_| [0xff0000, 0xffffff, 0x123456][random.below(3)]);
        for size in [Size::new(9, 12), Size::new(27, 36), Size::new(75, 100), Size::new(360, 480)] {
            let image =
                Grid::from_fn(size, |pixel| art[Cell::new(pixel.row * 9 / size.rows, pixel.col * 12 / size.cols)]);
            assert_eq!(pixel_art(&image).as_ref(), Some(&art), "{size:?}");
        }
    }

    #[test]
    fn a_photo_is_scaled_and_reduced() {
        let image = Grid::from_fn(Size::new(150, 200), |pixel| (pixel.row << 16 | pixel.col) as Rgb);
        assert_eq!(pixel_art(&image), None);
        let cells = reduce(&image, 20, 4);
        assert_eq!((cells.size(), distinct(cells.items()).len()), (Size::new(15, 20), 4));
    }
}
