//! A shortcut to the verdict for a block: sweep a band of H rows down the board, then up, and so on.
//!
//! Leaving wildcards aside, each column of the band is empty, of one color, or mixed. Once a position in the band is
//! peeled, the position beside it has only one column left, so it is open too unless that column is mixed. One open
//! position therefore clears the band as far as the nearest mixed column on each side.
//!
//! A sweep costs O(cells) for any block, and most pictures need two or three. A sweep that peels nothing proves that
//! the peel is stuck. A chain of peels that keeps changing between up and down would need a sweep for each change, so
//! after a few sweeps this gives up and leaves the verdict to `segments.rs`.

use crate::board::{Color, Work};
use crate::paint::Block;

const MAX_SWEEPS: usize = 6;

/// Returns whether every cell comes off, or `None` if [`MAX_SWEEPS`] sweeps do not decide it.
pub fn verdict(block: Block, work: &mut Work) -> Option<bool> {
    let size = block.size();
    let (mut present, mut remaining) = (vec![true; size.area()], size.area());
    for count in 0..MAX_SWEEPS {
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

/// Moves the band over `rows`, from first to last. Each row has its colors, and flags for the cells that are not
/// wildcards.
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

/// The state of each column during a sweep. A *depth* counts rows from the edge at which the sweep started.
struct Band {
    /// The depth just past the band's last row.
    bottom: u16,
    /// The color of the column's deepest cell that was not a wildcard when its row entered the band.
    color: Vec<Color>,
    /// The depth just past that cell.
    last: Vec<u16>,
    /// The depth just past the deepest such cell of another color. The column is mixed while that cell is in the band
    /// and not peeled.
    other: Vec<u16>,
    /// The depth just past the latest peel that covered the column.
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

    /// Peels everything that can come off in the band that starts at depth `top`, for a block of this `width`.
    fn peel(&mut self, top: u16, width: usize) {
        // No column from `start` on is mixed, and `is_open` says whether those columns hold an open position. The
        // columns from `run_start` on are empty or have `run_color`, and the last that has it lies just before
        // `run_end`.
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
