//! The peel in one dimension: which spans of a line hold a single color, while items are added and removed.
//!
//! A *span* is a range of a fixed length. `segments.rs` uses this twice: for the cells of each row, with spans of W,
//! and for the segments of each column, with spans of H.
//!
//! One bitset marks the items that are present. Another marks *cuts*: an item has a cut if the next present item has
//! another color and is near enough to share a span with it. A span holds two colors exactly when it holds the items on
//! both sides of a cut. So each query is a few searches for the nearest set bit, at O(1) each.

use std::ops::Range;

use super::indexed_bits::IndexedBits;

#[derive(Clone)]
pub struct ColorLines {
    len: usize,
    span: usize,
    pub present: IndexedBits,
    pub cuts: IndexedBits,
}

impl ColorLines {
    /// Creates lines without cuts. `present` is `IndexedBits::full` to start with all items, or `IndexedBits::new` for
    /// none.
    pub fn new(lines: usize, len: usize, span: usize, present: fn(usize, usize) -> IndexedBits) -> Self {
        Self { len, span, present: present(lines, len), cuts: IndexedBits::new(lines, len) }
    }

    /// The indices that share a span with `at`.
    #[inline]
    pub fn near(&self, at: usize) -> Range<usize> {
        (at + 1).saturating_sub(self.span)..(at + self.span).min(self.len)
    }

    /// The nearest present item before `at` that shares a span with it.
    #[inline]
    pub fn before(&self, line: usize, at: usize) -> Option<usize> {
        self.present.last(line, self.near(at).start..at)
    }

    /// The nearest present item after `at` that shares a span with it.
    #[inline]
    pub fn after(&self, line: usize, at: usize) -> Option<usize> {
        self.present.first(line, at + 1..self.near(at).end)
    }

    /// Sets or clears the cut at `at`, given that `next` is the next present item. `differs` says whether the color of
    /// `next` differs from the color of `at`.
    #[inline]
    pub fn update_cut(&mut self, line: usize, at: usize, next: Option<usize>, differs: impl FnOnce(usize) -> bool) {
        self.cuts.put(line..line + 1, at, next.is_some_and(|next| next - at < self.span && differs(next)));
    }

    /// The starts of the spans within `bounds` that hold the item `at` and no item of another color. `bounds` must lie
    /// within [`Self::near`] of `at`.
    #[inline]
    pub fn one_color_spans(&self, line: usize, at: usize, bounds: Range<usize>) -> Range<usize> {
        let start = self.cuts.last(line, bounds.start..at).map_or(bounds.start, |cut| cut + 1);
        let cut = self.cuts.first(line, at..bounds.end);
        let end = cut.and_then(|cut| self.present.first(line, cut + 1..bounds.end)).unwrap_or(bounds.end);
        start..(end + 1).saturating_sub(self.span)
    }
}
