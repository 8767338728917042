//! For each cell, the watches that wait for it to become a wildcard. `watches.rs` explains how they are used.

/// A watch scans the cells of one position, and waits at the first cell that blocks it.
///
/// A watch waits for one cell at a time, so each cell's watches form a linked list with one link stored per watch.
#[derive(Clone)]
pub struct WatchLists {
    /// For each cell the first watch in its list, and for each watch the next one. Watches count from 1, with 0 for
    /// none.
    first: Vec<u32>,
    next: Vec<u32>,
    /// For each watch, how many cells of its position it has passed, or `FINISHED`.
    passed: Vec<u32>,
}

impl WatchLists {
    const FINISHED: u32 = u32::MAX;

    pub fn new(cells: usize, watches: usize) -> Self {
        Self { first: vec![0; cells], next: vec![0; watches], passed: vec![0; watches] }
    }

    pub fn resize(&mut self, watches: usize) {
        self.next.resize(watches, 0);
        self.passed.resize(watches, 0);
    }

    /// How many cells `watch` has passed, or `None` if it has finished.
    pub fn passed(&self, watch: usize) -> Option<usize> {
        Some(self.passed[watch]).filter(|&passed| passed != Self::FINISHED).map(|passed| passed as usize)
    }

    /// Makes `watch`, which has passed `passed` cells, wait for `cell`.
    pub fn wait(&mut self, watch: usize, passed: usize, cell: usize) {
        self.passed[watch] = passed as u32;
        self.next[watch] = std::mem::replace(&mut self.first[cell], watch as u32 + 1);
    }

    pub fn finish(&mut self, watch: usize) {
        self.passed[watch] = Self::FINISHED;
    }

    /// Removes and returns one of the watches that wait for `cell`.
    pub fn wake(&mut self, cell: usize) -> Option<usize> {
        let watch = (self.first[cell] as usize).checked_sub(1)?;
        self.first[cell] = self.next[watch];
        Some(watch)
    }
}
