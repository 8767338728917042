//! The peel for a 2×2 stamp, 64 windows at a time.
//!
//! Four cells make six pairs, and a window is blocked while both cells of a differing pair are there. With a bit plane
//! for "still there" and one for "differs" in each direction, a few word operations test a whole word of windows.
//! A word is tested again only after a peel beside it, so the cost is O(cells), and far less when peels come in rows.

use crate::board::{Bits, Cell, Plan, Size, Stroke, Work, ones};
use crate::paint::Block;

pub const STAMP: Size = Size::square(2);

/// Peels as far as possible, adding to `peels` if there is such a list. Returns whether every cell came off.
///
/// For a short plan, windows that free more cells go first.
pub fn peel(block: Block, plan: Plan, mut peels: Option<&mut Vec<Stroke>>, work: &mut Work) -> bool {
    let area = block.size().area();
    let mut planes = Planes::new(block);
    let mut queue = WordQueue::new(block.positions().rows, block.positions().cols.div_ceil(64));
    let mut freed = 0;
    // Most windows are in a quick plan, and growing its list would cost as much as finding it.
    if plan == Plan::Quick
        && let Some(peels) = &mut peels
    {
        peels.reserve(block.positions().area());
    }
    while let Some((row, index, queued_gain)) = queue.next() {
        let by_gain = planes.open_positions(row, index);
        let Some(gain) = (1..=4).rfind(|&gain| by_gain[gain - 1] != 0) else { continue };
        let chosen = match plan {
            Plan::Quick => by_gain[0],
            // Of two neighbors only one is taken, as that lowers the other's gain.
            Plan::Short if gain >= queued_gain => without_neighbors(by_gain[gain - 1]),
            Plan::Short => {
                queue.add(row, index, gain);
                continue;
            }
        };
        freed += planes.take(block, row, index, chosen, peels.as_deref_mut());
        let sideways = (index - usize::from(chosen & 1 == 1 && index > 0))..=(index + (chosen >> 63) as usize);
        for row in (row.saturating_sub(1)..=row + 1).rev() {
            sideways.clone().for_each(|index| queue.add(row, index, 4));
        }
        work.progress(freed, area);
    }
    work.spend(15 * area);
    freed == area
}

fn without_neighbors(mut positions: u64) -> u64 {
    let mut kept = 0;
    while positions != 0 {
        let lowest = positions & positions.wrapping_neg();
        kept |= lowest;
        positions &= !(lowest | lowest << 1);
    }
    kept
}

/// In the "differs" planes, a bit stands at the top-left corner of the box around its pair.
struct Planes {
    present: Bits,
    across: Bits,
    down: Bits,
    diagonal: Bits,
    antidiagonal: Bits,
    /// The corners that a window can have, which are the same in every row.
    corners: Bits,
}

impl Planes {
    fn new(block: Block) -> Self {
        let size = block.size();
        let differs = |(row_a, col_a), (row_b, col_b)| {
            let mut plane = Bits::new(size.rows, size.cols);
            for row in 0..size.rows - usize::max(row_a, row_b) {
                let (a, b) = (block.cells.row(row + row_a), block.cells.row(row + row_b));
                plane.compare(row, &a[col_a..], &b[col_b..], |a, b| a != b);
            }
            plane
        };
        Self {
            present: Bits::full(size.rows, size.cols),
            across: differs((0, 0), (0, 1)),
            down: differs((0, 0), (1, 0)),
            diagonal: differs((0, 0), (1, 1)),
            antidiagonal: differs((1, 0), (0, 1)),
            corners: Bits::full(1, size.cols - 1),
        }
    }

    /// A word of `plane`, and the same moved by one cell, so that each bit shows its right-hand neighbor.
    fn with_right(plane: &Bits, row: usize, index: usize) -> (u64, u64) {
        let (word, next) = (plane.word(row, index), plane.line(row).get(index + 1).unwrap_or(&0));
        (word, word >> 1 | next << 63)
    }

    /// The windows of a word that can come off and would free at least one, two, three and four cells.
    fn open_positions(&self, row: usize, index: usize) -> [u64; 4] {
        let (a, b) = Self::with_right(&self.present, row, index);
        let (c, d) = Self::with_right(&self.present, row + 1, index);
        let (down_left, down_right) = Self::with_right(&self.down, row, index);
        let blocked = (a & b & self.across.word(row, index))
            | (c & d & self.across.word(row + 1, index))
            | (a & c & down_left)
            | (b & d & down_right)
            | (a & d & self.diagonal.word(row, index))
            | (b & c & self.antidiagonal.word(row, index));
        let open = !blocked & self.corners.word(0, index);
        let (top, bottom, whole_top, whole_bottom) = (a | b, c | d, a & b, c & d);
        let two = whole_top | whole_bottom | (top & bottom);
        let three = (whole_top & bottom) | (whole_bottom & top);
        [top | bottom, two, three, whole_top & whole_bottom].map(|positions| positions & open)
    }

    /// Peels the `chosen` windows of a word from left to right, and returns how many cells that frees.
    fn take(&mut self, block: Block, row: usize, index: usize, chosen: u64, peels: Option<&mut Vec<Stroke>>) -> usize {
        let (a, b) = Self::with_right(&self.present, row, index);
        let (c, d) = Self::with_right(&self.present, row + 1, index);
        // A window finds its left half gone if its left neighbor is chosen too.
        let (a, c) = (a & !(chosen << 1), c & !(chosen << 1));
        let (is_low, is_right) = (!(a | b), !a & (b | !c));
        let peel = |at: usize| {
            let corner = Cell::new(row, index * 64 + at);
            let shown = Cell::new(row + (is_low >> at & 1) as usize, corner.col + (is_right >> at & 1) as usize);
            block.stroke(corner, block.cells[shown])
        };
        if let Some(peels) = peels {
            peels.extend(ones(chosen & (a | b | c | d)).map(peel));
        }
        for row in [row, row + 1] {
            *self.present.word_mut(row, index) &= !(chosen | chosen << 1);
            if chosen >> 63 == 1 {
                *self.present.word_mut(row, index + 1) &= !1;
            }
        }
        [a, b, c, d].iter().map(|cells| (cells & chosen).count_ones() as usize).sum()
    }
}

/// Words of windows that wait to be tested, by the most cells that one of their windows may free.
struct WordQueue {
    rows: usize,
    words: usize,
    /// The words not yet tested at all start here, in reading order.
    next_untested: usize,
    stacks: [Vec<(u16, u16)>; 4],
    /// For each word, a bit for each stack that holds it.
    waiting: Vec<u8>,
}

impl WordQueue {
    fn new(rows: usize, words: usize) -> Self {
        Self { rows, words, next_untested: 0, stacks: Default::default(), waiting: vec![0; rows * words] }
    }

    fn add(&mut self, row: usize, index: usize, gain: usize) {
        let word = row * self.words + index;
        if row < self.rows && index < self.words && word < self.next_untested && self.waiting[word] >> gain & 1 == 0 {
            self.waiting[word] |= 1 << gain;
            self.stacks[gain - 1].push((row as u16, index as u16));
        }
    }

    fn next(&mut self) -> Option<(usize, usize, usize)> {
        if self.stacks[3].is_empty() && self.next_untested < self.waiting.len() {
            self.next_untested += 1;
            self.add((self.next_untested - 1) / self.words, (self.next_untested - 1) % self.words, 4);
        }
        let (gain, (row, index)) = (1..=4).rev().find_map(|gain| Some((gain, self.stacks[gain - 1].pop()?)))?;
        let (row, index) = (usize::from(row), usize::from(index));
        self.waiting[row * self.words + index] &= !(1 << gain);
        Some((row, index, gain))
    }
}
