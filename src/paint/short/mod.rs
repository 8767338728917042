//! Short plans: a greedy peel, improved by search where the board is small, then tidied.

pub mod bound;
mod candidates;
mod kept;
mod search;
mod tidy;

use self::candidates::Candidates;
use self::search::{BranchAndBound, SearchResult};
use super::{Picture, StartColors, fast};
use crate::board::{Answer, Plan, Stroke, Work};

/// Millions of units for the search, which lets a browser answer a 20×20 board within 200 ms.
const EFFORT: usize = 80;

/// A short plan that paints `picture` over `start_colors`, unless the canvas has paint where no stroke can mend it.
pub fn solve(picture: &Picture, start_colors: StartColors, work: &mut Work) -> Answer {
    let mut plan = Vec::new();
    let is_possible = fast::peel(picture, Plan::Short, Some(&mut plan), work);
    plan.reverse();
    if !is_possible {
        return Answer::impossible(plan);
    }
    // Each color takes one stroke of the printer, so all its plans are as short as can be.
    if picture.brush.uses_each_color_once() {
        let lower_bound = plan.len();
        return Answer::possible(plan, lower_bound);
    }
    tidy::prune(picture, start_colors, &mut plan, work);

    let mut lower_bound = bound::by_independent_cells(picture, start_colors, work);
    if let Some(candidates) =
        (plan.len() != lower_bound).then(|| Candidates::new(picture, start_colors, work)).flatten()
    {
        plan = improve(&candidates, &plan, &mut lower_bound, work);
    }
    if tidy::arrange(picture, &mut plan) {
        tidy::prune(picture, start_colors, &mut plan, work);
    }
    Answer::possible(plan, lower_bound)
}

/// The true fewest strokes for a small, possible picture, unless that is more than `most`. It takes as long as it takes.
pub fn fewest(picture: &Picture, most: usize, work: &mut Work) -> Option<usize> {
    let candidates = Candidates::new(picture, &|_| picture.paper, work)?;
    let mut search = BranchAndBound::new(&candidates);
    let unlimited = work.budget(u32::MAX as usize);
    (0..=most).find(|&count| matches!(search.run(&[], count, unlimited, work), SearchResult::Found(_)))
}

/// Closes the gap between a plan and a lower bound from both sides.
fn improve(candidates: &Candidates, plan: &[Stroke], bound: &mut usize, work: &mut Work) -> Vec<Stroke> {
    let mut search = BranchAndBound::new(candidates);
    let mut best: Vec<usize> = plan.iter().rev().filter_map(|&stroke| candidates.index(stroke)).collect();
    prove(&mut search, &mut best, bound, EFFORT / 8, work);
    let budget = work.budget(EFFORT * 5 / 8);
    while *bound < best.len() && work.within(budget) {
        rebuild_patch(candidates, &mut search, &mut best, work);
    }
    prove(&mut search, &mut best, bound, EFFORT / 4, work);
    best.iter().rev().map(|&stroke| candidates.all[stroke]).collect()
}

/// Raises `bound` for as long as the search shows that no plan is that short. A plan found on the way is a shortest.
fn prove(search: &mut BranchAndBound, best: &mut Vec<usize>, bound: &mut usize, effort: usize, work: &mut Work) {
    let budget = work.budget(effort);
    while *bound < best.len() {
        match search.run(&[], *bound, budget, work) {
            SearchResult::Found(peels) => *best = peels,
            SearchResult::Exhausted => *bound += 1,
            SearchResult::OutOfBudget => return,
        }
    }
}

/// Takes out the strokes nearest to a random cell and searches for fewer, or else for as many but different ones.
fn rebuild_patch(candidates: &Candidates, search: &mut BranchAndBound, best: &mut Vec<usize>, work: &mut Work) {
    let center = candidates.all[best[search.random.below(best.len())]].corner();
    let patch = (3 + search.random.below(10)).min(best.len());
    let mut by_distance = best.clone();
    search.random.shuffle(&mut by_distance);
    by_distance.sort_by_key(|&stroke| candidates.all[stroke].corner().distance(center));
    work.spend(60 * best.len());
    for most in [best.len() - 1, best.len()] {
        if let SearchResult::Found(peels) = search.run(&by_distance[patch..], most, work.small_budget(100), work) {
            *best = peels;
            return;
        }
    }
}
