//! Lines of bits in which the nearest set bit is found in O(1), however far away it is.
//!
//! A line has at most 64 words, so one summary word can say which of them are not zero. The words with the same index
//! in neighboring lines are adjacent in memory, since a position covers the same part of several lines.

use std::ops::Range;

use crate::board::{Size, masks, ones};

const _: () = assert!(Size::MAX_SIDE <= 64 * 64);

#[derive(Clone)]
pub struct IndexedBits {
    /// The first word of each line, then the second of each, and so on.
    words: Vec<u64>,
    /// For each line, a bit for each word that is not 0.
    used: Vec<u64>,
}

impl IndexedBits {
    pub fn new(lines: usize, len: usize) -> Self {
        Self { words: vec![0; lines * len.div_ceil(64)], used: vec![0; lines] }
    }

    pub fn full(lines: usize, len: usize) -> Self {
        let mut bits = Self::new(lines, len);
        bits.fill(0..lines, 0..len);
        bits
    }

    pub fn fill(&mut self, lines: Range<usize>, span: Range<usize>) {
        masks(span).for_each(|(index, mask)| self.change(lines.clone(), index, 0, mask));
    }

    #[inline]
    fn word(&self, line: usize, index: usize) -> u64 {
        self.words[index * self.used.len() + line]
    }

    /// In word `index` of each of `lines`, clears the bits of `cleared` and then sets the bits of `set`.
    #[inline]
    pub fn change(&mut self, lines: Range<usize>, index: usize, cleared: u64, set: u64) {
        let words = &mut self.words[index * self.used.len()..][lines.clone()];
        for (word, used) in words.iter_mut().zip(&mut self.used[lines]) {
            *word = *word & !cleared | set;
            *used = *used & !(1 << index) | u64::from(*word != 0) << index;
        }
    }

    #[inline]
    pub fn get(&self, line: usize, at: usize) -> bool {
        self.word(line, at / 64) >> (at % 64) & 1 == 1
    }

    /// Sets or clears bit `at` in each of `lines`.
    #[inline]
    pub fn put(&mut self, lines: Range<usize>, at: usize, on: bool) {
        self.change(lines, at / 64, 1 << (at % 64), u64::from(on) << (at % 64));
    }

    #[inline]
    pub fn first(&self, line: usize, span: Range<usize>) -> Option<usize> {
        let start = span.clone().next()?;
        let mut at = start + (self.word(line, start / 64) >> (start % 64)).trailing_zeros() as usize;
        if at == start + 64 {
            let index = start / 64 + 1 + (self.used[line] >> (start / 64) >> 1).trailing_zeros() as usize;
            at = (64 * index < span.end).then(|| 64 * index + self.word(line, index).trailing_zeros() as usize)?;
        }
        (at < span.end).then_some(at)
    }

    #[inline]
    pub fn last(&self, line: usize, span: Range<usize>) -> Option<usize> {
        let end = span.clone().next_back()?;
        let at = match self.word(line, end / 64) << (63 - end % 64) {
            0 => {
                let index = (self.used[line] & !(u64::MAX << (end / 64))).checked_ilog2()? as usize;
                (64 * index + 64 > span.start).then(|| 64 * index + self.word(line, index).ilog2() as usize)?
            }
            word => end - word.leading_zeros() as usize,
        };
        (at >= span.start).then_some(at)
    }

    /// Clears the first run of set bits in `span`, and returns its range.
    #[inline]
    pub fn take_run(&mut self, line: usize, span: Range<usize>) -> Option<Range<usize>> {
        let start = self.first(line, span.clone())?;
        let gap = masks(start..span.end)
            .find_map(|(index, mask)| ones(mask & !self.word(line, index)).next().map(|at| 64 * index + at));
        let run = start..gap.unwrap_or(span.end);
        self.clear(line, run.clone());
        Some(run)
    }

    /// Clears the bits in `span`, and returns how many were set. Words that are zero cost nothing.
    #[inline]
    pub fn clear(&mut self, line: usize, mut span: Range<usize>) -> usize {
        let mut count = 0;
        while let Some((index, mask)) = self.first(line, span.clone()).and_then(|at| masks(at..span.end).next()) {
            count += (self.word(line, index) & mask).count_ones() as usize;
            self.change(line..line + 1, index, mask, 0);
            span.start = 64 * index + 64;
        }
        count
    }

    pub fn count(&self, line: usize, span: Range<usize>) -> usize {
        masks(span).map(|(index, mask)| (self.word(line, index) & mask).count_ones() as usize).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Random;

    #[test]
    fn indexed_bits_agree_with_a_plain_list_of_flags() {
        let mut random = Random::new(1);
        for len in [1, 63, 64, 65, 700, Size::MAX_SIDE] {
            let (mut bits, mut flags) = (IndexedBits::full(3, len), vec![true; len]);
            for _ in 0..500 {
                let (at, a, b) = (random.below(len), random.below(len + 1), random.below(len + 1));
                let span = a.min(b)..a.max(b);
                let set: Vec<_> = span.clone().filter(|&at| flags[at]).collect();
                assert_eq!(bits.first(1, span.clone()), set.first().copied());
                assert_eq!(bits.last(1, span.clone()), set.last().copied());
                if random.below(8) == 0 {
                    assert_eq!(bits.clear(1, span.clone()), set.len());
                    flags[span].fill(false);
                }
                flags[at] = random.below(4) > 0;
                bits.put(1..3, at, flags[at]);
            }
            assert_eq!(bits.take_run(0, 0..len), Some(0..len));
        }
    }
}
