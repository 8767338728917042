//! The peel for a 2×2 block, which tests 64 positions at a time.
//!
//! The four cells of a position make six pairs. The position is blocked exactly while some pair has different colors
//! and neither of its cells is a wildcard. One bit plane marks the cells that are not wildcards, and four more mark the
//! pairs that differ, one for each direction. A few bitwise operations then test a *word*: 64 adjacent positions of a
//! row.
//!
//! A word is tested again only after a peel in or beside it. So the cost is O(cells), and far less when many positions
//! of a word come off together.

use crate::board::{Bits, Cell, Plan, Size, Stroke, Work, ones};
use crate::paint::Block;

pub const STAMP: Size = Size::square(2);

/// Peels as far as possible, and returns whether every cell came off. Each peel is added to `peels`, if that is given.
///
/// For a short plan, the positions that free the most cells go first.
pub fn peel(block: Block, plan: Plan, mut peels: Option<&mut Vec<Stroke>>, work: &mut Work) -> bool {
    let area = block.size().area();
    let mut planes = Planes::new(block);
    let mut queue = WordQueue::new(block.positions().rows, block.positions().cols.div_ceil(64));
    let mut freed = 0;
    // A quick plan uses most positions, and growing the list step by step would cost as much as the peel itself.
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
            // Of two adjacent positions only one is taken, since peeling it lowers the other's gain.
            Plan::Short | Plan::Fewest if gain >= queued_gain => without_neighbors(by_gain[gain - 1]),
            Plan::Short | Plan::Fewest => {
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

/// Keeps set bits from the lowest up, and drops each that is adjacent to a bit that was kept.
fn without_neighbors(mut positions: u64) -> u64 {
    let mut kept = 0;
    while positions != 0 {
        let lowest = positions & positions.wrapping_neg();
        kept |= lowest;
        positions &= !(lowest | lowest << 1);
    }
    kept
}

/// The board as bit planes. `across`, `down`, `diagonal` and `antidiagonal` mark the pairs of cells that differ in each
/// direction. A pair's bit is at the top-left corner of the pair's bounding box.
struct Planes {
    /// The cells that are not wildcards.
    present: Bits,
    across: Bits,
    down: Bits,
    diagonal: Bits,
    antidiagonal: Bits,
    /// The columns in which a position can start, which are the same in every row.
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

    /// A word of `plane`, and the same word shifted by one cell, so that each bit holds the value of its right
    /// neighbor.
    fn with_right(plane: &Bits, row: usize, index: usize) -> (u64, u64) {
        let (word, next) = (plane.word(row, index), plane.line(row).get(index + 1).unwrap_or(&0));
        (word, word >> 1 | next << 63)
    }

    /// Four masks of a word's open positions: those that would free at least one, two, three and four cells.
    ///
    /// Here and in [`Self::take`], `a` and `b` are a position's top cells, and `c` and `d` are its bottom cells.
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

    /// Peels the `chosen` positions of a word from left to right, and returns how many cells that frees.
    fn take(&mut self, block: Block, row: usize, index: usize, chosen: u64, peels: Option<&mut Vec<Stroke>>) -> usize {
        let (a, b) = Self::with_right(&self.present, row, index);
        let (c, d) = Self::with_right(&self.present, row + 1, index);
        // If a position's left neighbor is chosen too, that peel has already freed the position's left cells.
        let (a, c) = (a & !(chosen << 1), c & !(chosen << 1));
        // Locate each position's first cell that is not a wildcard, which gives the stroke its color.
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

/// The words that wait to be tested, ordered by the highest gain that any of their positions may have.
struct WordQueue {
    rows: usize,
    /// The number of words in a row.
    words: usize,
    /// The first word, in reading order, that has never been tested. It and all later words are queued implicitly.
    next_untested: usize,
    /// For each gain from 1 to 4, a stack of words, each as its row and its index in the row.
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

    /// Removes a word from the stack with the highest gain, and returns its row, its index and that gain.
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
