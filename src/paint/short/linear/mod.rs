//! The fewest strokes, by linear programming. `../candidates.rs` defines *finisher*, *waits for* and *required*.
//!
//! Each witness gives a list of strokes of which every plan has one (`cuts.rs`), and a shortest plan is a smallest set
//! of strokes that hits all such lists. There are far too many lists to write down, so they are added as needed:
//!
//! 1. Start with the finishers of each required cell.
//! 2. Hit the lists so far with as few strokes as possible, allowing fractions (`hitting_set.rs`). No plan is shorter.
//! 3. Peel, preferring those strokes (`guided_peel.rs`). That gives a plan, and if it meets the bound it is a shortest.
//! 4. Otherwise the strokes got stuck somewhere. Add the lists of small witnesses there, and go back to step 2.
//!
//! When step 4 finds nothing more, the rounds go on in whole numbers.

mod cuts;
mod guided_peel;
mod hitting_set;
mod lists;

use std::collections::BTreeMap;

use self::cuts::CutFinder;
use self::guided_peel::{Dependencies, GuidedPeel};
use self::hitting_set::Cover;
use self::lists::List;
use super::Bounds;
use super::candidates::Candidates;
use crate::board::{BitSet, Budget, Work};

pub struct LinearSearch<'a> {
    dependencies: Dependencies<'a>,
    lists: Vec<List>,
    wants_whole_numbers: bool,
    /// The parts of the last round, with their covers. New lists leave most parts as they were.
    covers: BTreeMap<Vec<List>, Cover>,
}

impl<'a> LinearSearch<'a> {
    pub fn new(candidates: &'a Candidates, work: &mut Work) -> Self {
        let dependencies = Dependencies::new(candidates, work);
        let lists = candidates.required.members().map(|cell| dependencies.finishers[cell].clone()).collect();
        Self { dependencies, lists, wants_whole_numbers: false, covers: BTreeMap::new() }
    }

    pub fn run(mut self, bounds: &mut Bounds, budget: Budget, work: &mut Work) {
        while self.round(bounds, budget, work) {}
    }

    /// Runs one round, which can only bring `bounds` closer. Returns whether another round could bring them closer
    /// still.
    pub fn round(&mut self, bounds: &mut Bounds, budget: Budget, work: &mut Work) -> bool {
        if bounds.have_met() || !work.within(budget) {
            return false;
        }
        let Some(cover) = self.cover(budget, work) else { return false };
        bounds.lower = bounds.lower.max(cover.bound);

        let mut shares = vec![0; self.dependencies.waits_for.len()];
        cover.shares.into_iter().for_each(|(stroke, share)| shares[stroke] = share);
        let Some(GuidedPeel { peels, freed_at }) = self.dependencies.peel(&shares, work) else { return false };
        if peels.len() < bounds.peels.len() {
            bounds.peels = peels;
        }

        let finder = CutFinder { dependencies: &self.dependencies, shares: &shares, freed_at: &freed_at };
        let missed = finder.missed_lists(budget, work);
        if missed.is_empty() {
            self.covers.clear();
            return !std::mem::replace(&mut self.wants_whole_numbers, true);
        }
        self.lists.extend(missed);
        true
    }

    /// Covers the lists so far, part by part.
    fn cover(&mut self, budget: Budget, work: &mut Work) -> Option<Cover> {
        let solve = if self.wants_whole_numbers { hitting_set::in_whole_numbers } else { hitting_set::in_fractions };
        let (mut known, mut whole) = (std::mem::take(&mut self.covers), Cover::default());
        lists::drop_implied(&mut self.lists, work);
        for part in lists::parts(self.lists.clone(), work) {
            let cover = known.remove(&part).or_else(|| solve(&part, budget, work))?;
            whole.join(&cover);
            self.covers.insert(part, cover);
        }
        Some(whole)
    }
}
