//! Branch and bound for the fewest strokes.
//!
//! Order never matters to a peel, so this looks for a *set* of strokes. Each node picks something that any plan must
//! contain, and branches on it: a finisher for a required cell or, once each has one, a stroke that breaks a ring of
//! chosen strokes waiting for each other. Required cells with no finisher in common give the bound.

use std::cmp::Reverse;

use super::candidates::Candidates;
use crate::board::{BitSet, Bits, Budget, Random, Work};

pub enum SearchResult {
    /// Strokes in peeling order.
    Found(Vec<usize>),
    /// There is no such plan.
    Exhausted,
    OutOfBudget,
}

/// What a node knows. The search keeps one for each depth.
#[derive(Clone)]
struct Node {
    /// Cells that must be finished, and that no chosen stroke can finish.
    unfinished: Vec<u64>,
    finished: Vec<u64>,
    /// Strokes that are chosen, or that an earlier branch has ruled out.
    excluded: Vec<u64>,
}

pub struct BranchAndBound<'a> {
    candidates: &'a Candidates,
    pub random: Random,
    nodes: Vec<Node>,
    /// Scratch space: open cells by how many finishers they have, and a set of strokes.
    by_finisher_count: Vec<usize>,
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

    /// Looks for a plan of at most `most` strokes that includes `given`.
    pub fn run(&mut self, given: &[usize], most: usize, budget: Budget, work: &mut Work) -> SearchResult {
        self.nodes[0].excluded.fill(0);
        let mut chosen = Vec::new();
        given.iter().for_each(|&stroke| self.choose(&mut chosen, stroke));
        work.spend(20 * given.len());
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
                // The stroke that finishes the most open cells goes on top, ties at random.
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

    /// How many more strokes a node needs at least, and its open cell with the fewest finishers.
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

/// The finishers of some stuck cells, picked so that each chosen finisher of one waits for another.
/// The first of those cells to come off needs one of these strokes that is not chosen yet.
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
