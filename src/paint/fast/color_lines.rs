//! The peel in one dimension: which spans of a line hold a single color, as items come and go.
//!
//! Two bitsets answer that. One marks the items that are there. The other marks cuts: an item has a cut if the next
//! item that is there has another color and is near enough to share a span. A span holds one color exactly when it
//! does not hold both ends of a cut.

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
    /// Lines without cuts, with the items that `present` makes.
    pub fn new(lines: usize, len: usize, span: usize, present: fn(usize, usize) -> IndexedBits) -> Self {
        Self { len, span, present: present(lines, len), cuts: IndexedBits::new(lines, len) }
    }

    /// The positions that share a span with `at`.
    #[inline]
    pub fn near(&self, at: usize) -> Range<usize> {
        (at + 1).saturating_sub(self.span)..(at + self.span).min(self.len)
    }

    /// The nearest item that shares a span with `at`, on the way to the start of the line.
    #[inline]
    pub fn before(&self, line: usize, at: usize) -> Option<usize> {
        self.present.last(line, self.near(at).start..at)
    }

    #[inline]
    pub fn after(&self, line: usize, at: usize) -> Option<usize> {
        self.present.first(line, at + 1..self.near(at).end)
    }

    /// Notes that `next` is now the item after `at`.
    #[inline]
    pub fn update_cut(&mut self, line: usize, at: usize, next: Option<usize>, differs: impl FnOnce(usize) -> bool) {
        self.cuts.put(line..line + 1, at, next.is_some_and(|next| next - at < self.span && differs(next)));
    }

    /// The starts of the spans inside `room` that hold the item `at` and no other color.
    #[inline]
    pub fn one_color_spans(&self, line: usize, at: usize, bounds: Range<usize>) -> Range<usize> {
        let start = self.cuts.last(line, bounds.start..at).map_or(bounds.start, |cut| cut + 1);
        let cut = self.cuts.first(line, at..bounds.end);
        let end = cut.and_then(|cut| self.present.first(line, cut + 1..bounds.end)).unwrap_or(bounds.end);
        start..(end + 1).saturating_sub(self.span)
    }
}
