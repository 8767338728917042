//! Finds lists that every plan hits, and that the linear program's solution misses.
//!
//! Take any set of cells with a required cell among them. The first stroke to peel one of these cells finishes a cell
//! of the set, and waits for none. So every plan has a stroke from the list of such strokes. If the strokes in use
//! include none from that list, the set is a witness against them.

use std::collections::BTreeSet;

use super::guided_peel::Dependencies;
use super::hitting_set::{Share, WHOLE};
use super::lists::List;
use crate::board::{BitSet, Budget, Work};

/// A solution in fractions is tested with the strokes of at least each of these shares.
const THRESHOLDS: [Share; 5] = [1, 260, 450, 600, 900];
/// A list is missed if its shares add up to less than this, which allows for their rounding.
const ENOUGH: Share = WHOLE - 10;
/// Small witnesses give short lists, which raise the bound most. Larger ones are taken only if there are no others.
const SMALL: usize = 12;
/// How many cells are tried for each one that joins a witness.
const TRIES: usize = 16;

pub struct CutFinder<'a> {
    pub dependencies: &'a Dependencies<'a>,
    pub shares: &'a [Share],
    /// As in [`super::guided_peel::GuidedPeel`].
    pub freed_at: &'a [Share],
}

impl CutFinder<'_> {
    /// If the shares are whole and their strokes get stuck, there is at least one such list, budget permitting.
    pub fn missed_lists(&self, budget: Budget, work: &mut Work) -> BTreeSet<List> {
        let mut missed = BTreeSet::new();
        for threshold in THRESHOLDS {
            let mut is_in_witness = vec![false; self.freed_at.len()];
            for cell in self.stuck_cells(threshold) {
                if is_in_witness[cell] || !work.within(budget) {
                    continue;
                }
                if let Some(witness) = self.witness(cell, threshold, SMALL, work) {
                    witness.iter().for_each(|&cell| is_in_witness[cell] = true);
                    missed.insert(self.list(&witness, work));
                }
            }
        }
        if missed.is_empty() {
            let large = self.stuck_cells(1).next().and_then(|cell| self.witness(cell, 1, usize::MAX, work));
            missed.extend(large.map(|witness| self.list(&witness, work)));
        }
        missed
    }

    /// The required cells that the strokes with a share of at least `threshold` cannot free.
    fn stuck_cells(&self, threshold: Share) -> impl Iterator<Item = usize> {
        self.dependencies.candidates.required.members().filter(move |&cell| self.freed_at[cell] < threshold)
    }

    /// Grows a set of up to `most` stuck cells from `first`, until its list is missed. Each new cell takes the stroke
    /// with the largest share off the list, because that stroke waits for the cell. Then spare cells are dropped.
    fn witness(&self, first: usize, threshold: Share, most: usize, work: &mut Work) -> Option<Vec<usize>> {
        let mut cells = vec![first];
        loop {
            let list = self.list(&cells, work);
            if self.total(&list) < ENOUGH {
                break;
            }
            let largest = list.into_iter().max_by_key(|&stroke| self.shares[stroke]);
            let largest = largest.filter(|&stroke| self.shares[stroke] >= threshold && cells.len() < most)?;
            let blockers = self.dependencies.waits_for[largest].iter().filter(|&&cell| self.freed_at[cell] < threshold);
            let best = blockers.take(TRIES).min_by_key(|&&cell| {
                let list = self.list(&[&cells[..], &[cell]].concat(), work);
                (self.total(&list), list.len())
            });
            cells.push(*best?);
        }
        for spare in (0..cells.len()).rev() {
            let rest = [&cells[..spare], &cells[spare + 1..]].concat();
            let has_required = rest.iter().any(|&cell| self.dependencies.candidates.required.has(cell));
            if has_required && self.total(&self.list(&rest, work)) < ENOUGH {
                cells = rest;
            }
        }
        Some(cells)
    }

    /// The strokes that could be the first to peel one of `cells`.
    fn list(&self, cells: &[usize], work: &mut Work) -> List {
        let Dependencies { finishers, candidates, .. } = self.dependencies;
        let mut list: List = cells.iter().flat_map(|&cell| &finishers[cell]).copied().collect();
        work.spend(100 + list.len() * (10 + cells.len()));
        list.retain(|&stroke| !cells.iter().any(|&cell| candidates.waits_for.get(stroke, cell)));
        list.sort();
        list.dedup();
        list
    }

    fn total(&self, list: &List) -> Share {
        list.iter().map(|&stroke| self.shares[stroke]).sum()
    }
}
