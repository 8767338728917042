//! A shortcut to the verdict for two colors: peel every open window at once, in rounds.
//!
//! Spreading the cells of one color over the stamp marks the windows that hold it, and a window is open unless it holds
//! both. Spreading those back marks the cells that come off. A round costs O(cells / 64 · log(H·W)), and most pictures
//! need about ten. A long chain of peels would need a round for each link, so this gives up when progress is slow.

use super::Picture;
use crate::bits::{Bits, Set};
use crate::color;
use crate::grid::Size;
use crate::work::Work;

/// A round must free one in so many of the cells that are left, which allows O(log cells) rounds.
const SLOWEST: usize = 16;

/// Whether every cell comes off, unless the picture is not of two colors or peels too slowly.
pub fn verdict(picture: &Picture, work: &mut Work) -> Option<bool> {
    let (size, windows) = (picture.size(), picture.windows());
    let colors: [_; 2] = color::distinct(picture.cells.items(), 2).try_into().ok()?;
    let mut planes = colors.map(|color| {
        let mut plane = Bits::new(size.rows, size.cols);
        let rows = (0..size.rows).map(|row| (row, picture.cells.row(row)));
        rows.for_each(|(row, cells)| plane.compare(row, cells, cells, |cell, _| cell == color));
        plane.words().to_vec()
    });
    let count = |planes: &[Vec<u64>; 2]| planes[0].count() + planes[1].count();
    let mut left = Some(count(&planes)).filter(|&cells| cells == size.area())?;
    let mut corners = Bits::new(size.rows, size.cols);
    (0..windows.rows).for_each(|row| corners.fill(row, 0..windows.cols));
    let spread = |plane| spread(plane, picture.stamp, 64 * corners.line(0).len());
    loop {
        let [first, second] = planes.clone().map(spread);
        let open = corners.words().iter().zip(first).zip(second).map(|((corners, a), b)| corners & !(a & b));
        let peeled = turned(spread(turned(open.collect())));
        planes.iter_mut().for_each(|plane| plane.subtract(&peeled));
        work.spend(20 * peeled.len());
        let freed = left - count(&planes);
        left -= freed;
        if left == 0 || freed == 0 {
            return Some(left == 0);
        } else if freed < left / SLOWEST {
            return None;
        }
    }
}

/// Spreads each cell of a plane up and to the left over the stamp, by doubling. A row takes `pitch` bits.
fn spread(mut plane: Vec<u64>, stamp: Size, pitch: usize) -> Vec<u64> {
    let mut sources = vec![0; plane.len() + 1];
    for (stride, reach) in [(1, stamp.cols), (pitch, stamp.rows)] {
        let mut covered = 1;
        while covered < reach {
            let more = covered.min(reach - covered);
            let (words, bits) = (more * stride / 64, more * stride % 64);
            sources[..plane.len()].copy_from_slice(&plane);
            for ((word, low), high) in plane.iter_mut().zip(&sources[words..]).zip(&sources[words + 1..]) {
                *word |= low >> bits | high << 1 << (63 - bits);
            }
            covered += more;
        }
    }
    plane
}

/// The plane upside down, so that a spread goes down and to the right.
fn turned(plane: Vec<u64>) -> Vec<u64> {
    plane.iter().rev().map(|word| word.reverse_bits()).collect()
}
