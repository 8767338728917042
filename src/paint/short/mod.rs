//! Short plans. Every step keeps the plan valid, so a search that runs out of budget only leaves it longer.
//!
//! 1. A greedy peel makes a first plan, and `tidy.rs` drops its redundant strokes.
//! 2. `bound.rs` finds a lower bound. If the plan meets the bound, it is a shortest plan.
//! 3. Otherwise, on a small board, `search.rs` shortens the plan and raises the bound, with the tables of
//!    `candidates.rs`.
//! 4. `tidy.rs` puts the strokes in an order that is easy to follow.

pub mod bound;
mod candidates;
mod kept;
mod search;
mod tidy;

use self::candidates::Candidates;
use self::search::{BranchAndBound, SearchResult};
use super::{Needs, Picture, fast};
use crate::board::{Answer, Plan, Stroke, Work};

/// The search's budget, in millions of work units. It lets a browser answer a 20×20 board within 200 ms.
const EFFORT: usize = 80;

/// Finds a short plan that gives each cell of `picture` what it `needs`. If the start has a wrong color that no stroke can
/// paint over, the plan leaves that cell wrong.
pub fn solve(picture: &Picture, needs: Needs, work: &mut Work) -> Answer {
    let mut plan = Vec::new();
    let is_possible = fast::peel(picture, Plan::Short, Some(&mut plan), work);
    plan.reverse();
    if !is_possible {
        return Answer::impossible(plan);
    }
    // The printer makes exactly one stroke for each color, so all its plans have the same length.
    if picture.brush.uses_each_color_once() {
        let lower_bound = plan.len();
        return Answer::possible(plan, lower_bound);
    }
    tidy::prune(picture, needs, &mut plan, work);

    let mut lower_bound = bound::by_independent_cells(picture, needs, work);
    if let Some(candidates) = (plan.len() != lower_bound).then(|| Candidates::new(picture, needs, work)).flatten() {
        plan = improve(&candidates, &plan, &mut lower_bound, work);
    }
    if tidy::arrange(picture, &mut plan) {
        tidy::prune(picture, needs, &mut plan, work);
    }
    Answer::possible(plan, lower_bound)
}

/// The exact length of a shortest plan for a possible picture, found without a budget. Returns `None` if that length
/// exceeds `most`, or if the picture is too large to search.
pub fn fewest(picture: &Picture, most: usize, work: &mut Work) -> Option<usize> {
    let candidates = Candidates::new(picture, &|cell| picture.need(cell, picture.paper), work)?;
    let mut search = BranchAndBound::new(&candidates);
    let unlimited = work.budget(u32::MAX as usize);
    (0..=most).find(|&count| matches!(search.run(&[], count, unlimited, work), SearchResult::Found(_)))
}

/// Returns a plan that is no longer than `plan`, and raises `bound`, until the two meet or the budget is spent.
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

/// Raises `bound` for as long as the search proves that no plan is that short. If it finds a plan of that length
/// instead, the plan is a shortest one and replaces `best`.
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

/// Removes the 3 to 12 strokes that are nearest to a random stroke, and searches for fewer to replace them. Failing
/// that, it accepts a replacement of the same length, which gives later searches a different start.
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
