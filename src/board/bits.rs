//! Lines of bits, searched and changed 64 at a time.

use std::ops::Range;

/// A matrix of bits: lines of equal length, each stored as 64-bit words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bits {
    /// The number of words in a line. Every line has at least one spare bit past its length, and spare bits are clear.
    stride: usize,
    words: Vec<u64>,
}

impl Bits {
    pub fn new(lines: usize, len: usize) -> Self {
        let stride = len / 64 + 1;
        Self { stride, words: vec![0; lines * stride] }
    }

    pub fn full(lines: usize, len: usize) -> Self {
        let mut bits = Self::new(lines, len);
        (0..lines).for_each(|line| bits.fill(line, 0..len));
        bits
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }

    pub fn line(&self, line: usize) -> &[u64] {
        &self.words[line * self.stride..][..self.stride]
    }

    pub fn line_mut(&mut self, line: usize) -> &mut [u64] {
        &mut self.words[line * self.stride..][..self.stride]
    }

    pub fn word(&self, line: usize, index: usize) -> u64 {
        self.words[line * self.stride + index]
    }

    pub fn word_mut(&mut self, line: usize, index: usize) -> &mut u64 {
        &mut self.words[line * self.stride + index]
    }

    /// The 64 bits of a line that start at `at`.
    #[inline]
    pub fn word_from(&self, line: usize, at: usize) -> u64 {
        let (words, shift) = (&self.line(line)[at / 64..], (at % 64) as u32);
        words[0] >> shift | words.get(1).map_or(0, |next| next.unbounded_shl(64 - shift))
    }

    pub fn get(&self, line: usize, at: usize) -> bool {
        self.word(line, at / 64) >> (at % 64) & 1 == 1
    }

    pub fn put(&mut self, line: usize, at: usize, on: bool) {
        let word = self.word_mut(line, at / 64);
        *word = *word & !(1 << (at % 64)) | u64::from(on) << (at % 64);
    }

    /// Sets bit `i` of `line` to `test(a[i], b[i])`, for each index that both slices have.
    pub fn compare<A: Copy, B: Copy>(&mut self, line: usize, a: &[A], b: &[B], test: impl Fn(A, B) -> bool) {
        for ((word, a), b) in self.line_mut(line).iter_mut().zip(a.chunks(64)).zip(b.chunks(64)) {
            // Going through bytes lets the compiler vectorize the tests.
            let mut flags = [0; 64];
            for ((flag, &a), &b) in flags.iter_mut().zip(a).zip(b) {
                *flag = u8::from(test(a, b));
            }
            // The multiplication gathers the low bits of eight bytes in the top one.
            let gather = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            *word = flags.as_chunks().0.iter().rev().fold(0, |word, eight| word << 8 | gather(eight));
        }
    }

    /// The index of the first set bit of `line` within `span`.
    #[inline]
    pub fn first(&self, line: usize, span: Range<usize>) -> Option<usize> {
        masks(span).find_map(|(index, mask)| ones(self.word(line, index) & mask).next().map(|at| 64 * index + at))
    }

    pub fn fill(&mut self, line: usize, span: Range<usize>) {
        masks(span).for_each(|(index, mask)| *self.word_mut(line, index) |= mask);
    }

    pub fn clear(&mut self, line: usize, span: Range<usize>) {
        masks(span).for_each(|(index, mask)| *self.word_mut(line, index) &= !mask);
    }
}

/// For each word that `span` touches, the word's index and a mask of its bits that lie in `span`.
pub(crate) fn masks(span: Range<usize>) -> impl Iterator<Item = (usize, u64)> {
    let mut at = span.start;
    std::iter::from_fn(move || {
        (at < span.end).then(|| {
            let (index, len) = (at / 64, (span.end - at).min(64 - at % 64));
            let mask = u64::MAX >> (64 - len) << (at % 64);
            at += len;
            (index, mask)
        })
    })
}

/// The indices of the set bits of a word, in ascending order.
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let at = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        at
    })
}

/// A line of bits, read as a set of small numbers.
pub(crate) trait BitSet {
    fn has(&self, member: usize) -> bool;
    fn members(&self) -> impl Iterator<Item = usize>;
    fn count(&self) -> usize;
    /// Whether the sets have a member in common.
    fn meets(&self, other: &Self) -> bool;
    /// Whether this set is a subset of `other`.
    fn within(&self, other: &Self) -> bool;
    fn add(&mut self, member: usize);
    fn unite(&mut self, other: &Self);
    fn subtract(&mut self, other: &Self);
}

impl BitSet for [u64] {
    fn has(&self, member: usize) -> bool {
        self[member / 64] >> (member % 64) & 1 == 1
    }

    fn members(&self) -> impl Iterator<Item = usize> {
        self.iter().enumerate().flat_map(|(index, &word)| ones(word).map(move |at| index * 64 + at))
    }

    fn count(&self) -> usize {
        self.iter().map(|word| word.count_ones() as usize).sum()
    }

    fn meets(&self, other: &Self) -> bool {
        self.iter().zip(other).any(|(a, b)| a & b != 0)
    }

    fn within(&self, other: &Self) -> bool {
        self.iter().zip(other).all(|(a, b)| a & !b == 0)
    }

    fn add(&mut self, member: usize) {
        self[member / 64] |= 1 << (member % 64);
    }

    fn unite(&mut self, other: &Self) {
        self.iter_mut().zip(other).for_each(|(a, b)| *a |= b);
    }

    fn subtract(&mut self, other: &Self) {
        self.iter_mut().zip(other).for_each(|(a, b)| *a &= !b);
    }
}
