//! Peels with the strokes that the linear program prefers. That gives a plan, and shows where the program is wrong.

use std::collections::BinaryHeap;

use super::hitting_set::{Share, WHOLE};
use super::lists::List;
use crate::board::{BitSet, Work};
use crate::paint::short::candidates::Candidates;

/// The tables of [`Candidates`] as lists, in both directions, and without the strokes that are dominated.
pub struct Dependencies<'a> {
    pub candidates: &'a Candidates,
    /// For each cell, the strokes that can finish it, and the strokes that wait for it.
    pub finishers: Vec<List>,
    waiters: Vec<List>,
    /// For each stroke, the cells that it can finish, and the cells that it waits for.
    finishes: Vec<List>,
    pub waits_for: Vec<List>,
}

pub struct GuidedPeel {
    /// A plan, in peeling order.
    pub peels: Vec<usize>,
    /// For each cell, the largest share such that the strokes with at least that share can free the cell.
    pub freed_at: Vec<Share>,
}

impl<'a> Dependencies<'a> {
    pub fn new(candidates: &'a Candidates, work: &mut Work) -> Self {
        let (cells, strokes) = (candidates.size.area(), candidates.all.len());
        let finishers: Vec<List> = (0..cells).map(|cell| candidates.finishers.line(cell).members().collect()).collect();
        let finishes = transpose(&finishers, strokes);
        let waits = |stroke: usize| match finishes[stroke][..] {
            [] => List::new(),
            _ => candidates.waits_for.line(stroke).members().collect(),
        };
        let waits_for: Vec<List> = (0..strokes).map(waits).collect();
        work.spend(cells * strokes / 32);
        Self { candidates, waiters: transpose(&waits_for, cells), finishers, finishes, waits_for }
    }

    /// Always peels the open stroke with the largest share, and of those the one that frees the most cells. Returns
    /// `None` if a required cell cannot be freed.
    pub fn peel(&self, shares: &[Share], work: &mut Work) -> Option<GuidedPeel> {
        let mut is_present = vec![true; self.finishers.len()];
        let mut required_left = self.candidates.required.count();
        let mut blockers: Vec<usize> = self.waits_for.iter().map(Vec::len).collect();
        work.spend(100 * blockers.len() + 3 * blockers.iter().sum::<usize>());
        // The number of cells that a stroke frees only falls, so the heap may hold a stale one.
        let rank = |stroke: usize, is_present: &[bool]| {
            (shares[stroke], self.finishes[stroke].iter().filter(|&&cell| is_present[cell]).count(), stroke)
        };
        let mut open: BinaryHeap<_> =
            (0..shares.len()).filter(|&stroke| blockers[stroke] == 0).map(|stroke| rank(stroke, &is_present)).collect();
        let mut peel = GuidedPeel { peels: Vec::new(), freed_at: vec![0; is_present.len()] };
        let mut least_share = WHOLE;
        while required_left > 0 {
            let queued @ (share, gain, stroke) = open.pop()?;
            let current = rank(stroke, &is_present);
            if current != queued {
                open.push(current);
            } else if gain > 0 {
                peel.peels.push(stroke);
                least_share = least_share.min(share);
                for &cell in &self.finishes[stroke] {
                    if !std::mem::take(&mut is_present[cell]) {
                        continue;
                    }
                    peel.freed_at[cell] = least_share;
                    required_left -= usize::from(self.candidates.required.has(cell));
                    for &waiter in &self.waiters[cell] {
                        blockers[waiter] -= 1;
                        open.extend((blockers[waiter] == 0).then(|| rank(waiter, &is_present)));
                    }
                }
            }
        }
        Some(peel)
    }
}

/// For each of `count` members, the indices of the lists that hold it.
fn transpose(lists: &[List], count: usize) -> Vec<List> {
    let mut transposed = vec![List::new(); count];
    for (index, list) in lists.iter().enumerate() {
        list.iter().for_each(|&member| transposed[member].push(index));
    }
    transposed
}
