//! Who waits for which cell to come off.

/// A watch looks through the cells of one place, and stops to wait at a cell that is in the way.
///
/// It waits for one cell at a time, so each cell's queue is a list that is threaded through the watches themselves.
#[derive(Clone)]
pub struct WatchLists {
    /// For each cell, the first watch in its queue, and for each watch the next. They count from 1, with 0 for none.
    first: Vec<u32>,
    next: Vec<u32>,
    /// How many of its place's cells each watch has passed.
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

    /// How far a watch has come, unless it is through.
    pub fn passed(&self, watch: usize) -> Option<usize> {
        Some(self.passed[watch]).filter(|&passed| passed != Self::FINISHED).map(|passed| passed as usize)
    }

    pub fn wait(&mut self, watch: usize, passed: usize, cell: usize) {
        self.passed[watch] = passed as u32;
        self.next[watch] = std::mem::replace(&mut self.first[cell], watch as u32 + 1);
    }

    pub fn finish(&mut self, watch: usize) {
        self.passed[watch] = Self::FINISHED;
    }

    /// Takes a watch out of a cell's queue.
    pub fn wake(&mut self, cell: usize) -> Option<usize> {
        let watch = (self.first[cell] as usize).checked_sub(1)?;
        self.first[cell] = self.next[watch];
        Some(watch)
    }
}
