//! A shortcut to the verdict: sweep a band as tall as the stamp down the board, then up, and so on.
//!
//! Within the band, a column is empty, of one color, or mixed. Once a window of the band is off, its neighbor has only
//! one column left, which comes off too unless it is mixed. So one open window clears the band from the mixed column on
//! its left to the one on its right. A sweep costs O(cells) for any stamp, and most pictures need two or three. A chain
//! of peels that keeps turning back would need one for each turn, so after a few this gives up.

use crate::board::{Color, Work};
use crate::paint::Block;

const MOST_SWEEPS: usize = 6;

/// Whether every cell comes off, unless that takes too many sweeps to tell.
pub fn verdict(block: Block, work: &mut Work) -> Option<bool> {
    let size = block.size();
    let (mut present, mut remaining) = (vec![true; size.area()], size.area());
    for count in 0..MOST_SWEEPS {
        let mut rows: Vec<_> = block.cells.items().chunks(size.cols).zip(present.chunks_mut(size.cols)).collect();
        if count % 2 == 1 {
            rows.reverse();
        }
        sweep(block, &mut rows);
        work.spend(3 * size.area());
        let before = std::mem::replace(&mut remaining, present.iter().filter(|&&present| present).count());
        if remaining == 0 || remaining == before {
            return Some(remaining == 0);
        }
    }
    None
}

/// Takes the band over `rows` in their order. Each has its colors, and says which cells are still there.
fn sweep(block: Block, rows: &mut [(&[Color], &mut [bool])]) {
    let (stamp, mut band) = (block.stamp, Band::new(block.size().cols));
    for top in 0..rows.len() {
        if let Some(entering) = rows.get(band.bottom.into()..top + stamp.rows) {
            entering.iter().for_each(|(colors, present)| band.add_row(colors, present));
            band.peel(top as u16, stamp.cols);
        }
        let (_, present) = &mut rows[top];
        present.iter_mut().zip(&band.peeled).for_each(|(present, &peeled)| *present &= peeled <= top as u16);
    }
}

/// What is known of each column. Depths count rows from the start of the sweep.
struct Band {
    bottom: u16,
    /// The color of the deepest cell that was there when its row came in.
    color: Vec<Color>,
    /// The depth just past that cell, and just past the deepest one of another color.
    last: Vec<u16>,
    other: Vec<u16>,
    /// The depth just past the latest peel.
    peeled: Vec<u16>,
}

impl Band {
    fn new(cols: usize) -> Self {
        let depths = || vec![0; cols];
        Self { bottom: 0, color: vec![Color::WHITE; cols], last: depths(), other: depths(), peeled: depths() }
    }

    fn add_row(&mut self, colors: &[Color], present: &[bool]) {
        self.bottom += 1;
        let columns = self.color.iter_mut().zip(&mut self.last).zip(&mut self.other);
        for (((color, last), other), (&cell, &present)) in columns.zip(colors.iter().zip(present)) {
            *other = if present & (cell != *color) { *last } else { *other };
            (*color, *last) = if present { (cell, self.bottom) } else { (*color, *last) };
        }
    }

    fn peel(&mut self, top: u16, width: usize) {
        // The columns from `start` are not mixed, and those from `plain` agree on `shade`, last seen just before `seen`.
        let (mut start, mut is_open) = (0, false);
        let (mut run_start, mut run_end, mut run_color) = (0, 0, Color::WHITE);
        for col in 0..self.color.len() {
            let gone = top.max(self.peeled[col]);
            if self.other[col] > gone {
                (start, run_start, run_end, is_open) = (col + 1, col + 1, col + 1, false);
                continue;
            }
            if self.last[col] > gone {
                run_start = if self.color[col] == run_color { run_start } else { run_end };
                (run_color, run_end) = (self.color[col], col + 1);
            }
            if is_open {
                self.peeled[col] = self.bottom;
            } else if col + 1 - run_start >= width {
                self.peeled[start..=col].fill(self.bottom);
                is_open = true;
            }
        }
    }
}
