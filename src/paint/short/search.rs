//! Branch and bound for the fewest strokes. `candidates.rs` defines *finisher*, *waits for* and *required*.
//!
//! A peel never blocks another, so the search looks for a set of strokes and leaves their order to the peel. Each node
//! finds a list of strokes of which every plan below that node must contain one, and branches on the list:
//!
//! - If a cell must be finished and no chosen stroke can finish it, the list is that cell's finishers.
//! - Otherwise the chosen strokes are peeled. If that gets stuck, some of them wait for each other in a cycle, and the
//!   list is the strokes that could break the cycle.
//!
//! Unfinished cells that share no finisher each need a stroke of their own, which gives the bound. The worst case is
//! exponential, so every run has a budget.

use std::cmp::Reverse;

use super::Bounds;
use super::candidates::Candidates;
use crate::board::{BitSet, Bits, Budget, Random, Work};

pub enum SearchResult {
    /// A plan, as indices of strokes in peeling order.
    Found(Vec<usize>),
    /// No plan is short enough.
    Exhausted,
    OutOfBudget,
}

/// The state at a node of the search tree. The search keeps one for each depth.
#[derive(Clone)]
struct Node {
    /// Cells that must be finished, and that no chosen stroke can finish.
    unfinished: Vec<u64>,
    /// Cells that some chosen stroke can finish.
    finished: Vec<u64>,
    /// Strokes that are chosen, or that an earlier branch has ruled out.
    excluded: Vec<u64>,
}

pub struct BranchAndBound<'a> {
    candidates: &'a Candidates,
    random: Random,
    nodes: Vec<Node>,
    /// Scratch space: the unfinished cells, each packed as `finisher count << 16 | cell`.
    by_finisher_count: Vec<usize>,
    /// Scratch space for a set of strokes.
    stroke_set: Vec<u64>,
}

impl<'a> BranchAndBound<'a> {
    pub fn new(candidates: &'a Candidates) -> Self {
        let empty_set = |len| Bits::new(1, len).line(0).to_vec();
        let (finished, excluded) = (empty_set(candidates.size.area()), empty_set(candidates.all.len()));
        let root = Node { unfinished: candidates.required.clone(), finished, excluded: excluded.clone() };
        Self {
            candidates,
            random: Random::new(0),
            nodes: vec![root],
            by_finisher_count: Vec::new(),
            stroke_set: excluded,
        }
    }

    /// Raises the lower bound for as long as the search proves that no plan is that short. If it finds a plan of that
    /// length instead, the bounds have met.
    pub fn prove(&mut self, bounds: &mut Bounds, budget: Budget, work: &mut Work) {
        while !bounds.have_met() {
            match self.run(&[], bounds.lower, budget, work) {
                SearchResult::Found(peels) => bounds.peels = peels,
                SearchResult::Exhausted => bounds.lower += 1,
                SearchResult::OutOfBudget => return,
            }
        }
    }

    /// Removes the 3 to 12 strokes of a plan that are nearest to a random one, and searches for fewer to replace them.
    /// Failing that, it accepts a replacement of the same length, which gives later searches a different start.
    pub fn replace_nearby_strokes(&mut self, peels: &mut Vec<usize>, work: &mut Work) {
        let corner = |stroke: usize| self.candidates.all[stroke].corner();
        let center = corner(peels[self.random.below(peels.len())]);
        let count = (3 + self.random.below(10)).min(peels.len());
        let mut by_distance = peels.clone();
        self.random.shuffle(&mut by_distance);
        by_distance.sort_by_cached_key(|&stroke| corner(stroke).distance(center));
        work.spend(60 * peels.len());
        for most in [peels.len() - 1, peels.len()] {
            if let SearchResult::Found(found) = self.run(&by_distance[count..], most, work.small_budget(100), work) {
                *peels = found;
                return;
            }
        }
    }

    /// Looks for a plan of at most `most` strokes that includes `given`.
    pub fn run(&mut self, given: &[usize], most: usize, budget: Budget, work: &mut Work) -> SearchResult {
        self.nodes[0].excluded.fill(0);
        let mut chosen = Vec::new();
        given.iter().for_each(|&stroke| self.choose(&mut chosen, stroke));
        work.spend(20 * given.len());
        // The stack of branches still to try, each a depth and the stroke to choose there.
        let mut branches: Vec<(usize, usize)> = Vec::new();
        while work.within(budget) {
            let depth = chosen.len();
            let start = branches.len();
            let (bound, cell) = self.bound(depth, work);
            if depth + bound <= most {
                let node = &self.nodes[depth];
                match cell {
                    Some(cell) => self.stroke_set.copy_from_slice(self.candidates.finishers.line(cell)),
                    None => {
                        work.spend(40 * depth);
                        let (peels, present) = self.candidates.peel(&chosen);
                        if !present.meets(&self.candidates.required) {
                            return SearchResult::Found(peels);
                        }
                        self.stroke_set = cycle_breakers(self.candidates, &chosen, &present);
                    }
                }
                self.stroke_set.subtract(&node.excluded);
                if depth < most {
                    branches.extend(self.stroke_set.members().map(|stroke| (depth, stroke)));
                }
                // The stroke that finishes the most unfinished cells goes on top of the stack. Ties are broken at
                // random.
                let gain = |stroke| count_common(self.candidates.finishes.line(stroke), &node.unfinished);
                self.random.shuffle(&mut branches[start..]);
                branches[start..].sort_by_cached_key(|&(_, stroke)| gain(stroke));
            }
            let Some((depth, stroke)) = branches.pop() else { return SearchResult::Exhausted };
            chosen.truncate(depth);
            self.choose(&mut chosen, stroke);
        }
        SearchResult::OutOfBudget
    }

    /// Adds `stroke` to `chosen` and sets up the child node. Later branches of the parent may not use the stroke.
    fn choose(&mut self, chosen: &mut Vec<usize>, stroke: usize) {
        let depth = chosen.len();
        chosen.push(stroke);
        if self.nodes.len() == depth + 1 {
            self.nodes.push(self.nodes[depth].clone());
        }
        let [parent, child, ..] = &mut self.nodes[depth..] else { return };
        parent.excluded.add(stroke);
        child.excluded.copy_from_slice(&parent.excluded);
        child.finished.copy_from_slice(&parent.finished);
        child.finished.unite(self.candidates.finishes.line(stroke));
        child.unfinished.copy_from_slice(&parent.unfinished);
        child.unfinished.unite(self.candidates.waits_for.line(stroke));
        child.unfinished.subtract(&child.finished);
    }

    /// Returns a lower bound on the further strokes that a node needs, and its unfinished cell with the fewest
    /// finishers.
    fn bound(&mut self, depth: usize, work: &mut Work) -> (usize, Option<usize>) {
        let Node { unfinished, excluded, .. } = &self.nodes[depth];
        let finishers = &self.candidates.finishers;
        let finisher_count = |cell| finishers.line(cell).count() - count_common(finishers.line(cell), excluded);
        self.by_finisher_count.clear();
        self.by_finisher_count.extend(unfinished.members().map(|cell| finisher_count(cell) << 16 | cell));
        self.by_finisher_count.sort_unstable();
        work.spend(150 + self.by_finisher_count.len() * (20 + 4 * excluded.len()));

        self.stroke_set.fill(0);
        let mut bound = 0;
        for cell in self.by_finisher_count.iter().map(|key| key & 0xffff) {
            if !finishers.line(cell).meets(&self.stroke_set) {
                self.stroke_set.unite(finishers.line(cell));
                self.stroke_set.subtract(excluded);
                bound += 1;
            }
        }
        (bound, self.by_finisher_count.first().map(|key| key & 0xffff))
    }
}

/// The strokes to branch on when the `chosen` strokes get stuck with the cells `present` left.
///
/// It grows a set of stuck cells until every chosen stroke that finishes a cell of the set also waits for a cell of the
/// set. No chosen stroke can then be the first to peel one of those cells, so a plan needs another of their finishers.
fn cycle_breakers(candidates: &Candidates, chosen: &[usize], present: &[u64]) -> Vec<u64> {
    let stuck_among = |cells: &[u64]| {
        let stuck = cells.members().filter(|&cell| present.has(cell));
        stuck.min_by_key(|&cell| (candidates.finishers.line(cell).count(), Reverse(cell)))
    };
    let mut breakers = vec![0; candidates.finishers.line(0).len()];
    let mut cycle = vec![0; present.len()];
    let mut next = stuck_among(&candidates.required);
    while let Some(cell) = next {
        cycle.add(cell);
        breakers.unite(candidates.finishers.line(cell));
        let waits_outside_cycle = |&&stroke: &&usize| {
            candidates.finishes.line(stroke).meets(&cycle) && !candidates.waits_for.line(stroke).meets(&cycle)
        };
        next =
            chosen.iter().find(waits_outside_cycle).and_then(|&stroke| stuck_among(candidates.waits_for.line(stroke)));
    }
    breakers
}

fn count_common(a: &[u64], b: &[u64]) -> usize {
    a.iter().zip(b).map(|(a, b)| (a & b).count_ones() as usize).sum()
}
