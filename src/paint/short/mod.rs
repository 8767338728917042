//! Short plans. Every step keeps the plan valid, so a search that runs out of budget only leaves it longer.
//!
//! 1. A greedy peel makes a first plan, and `tidy.rs` drops its redundant strokes.
//! 2. `bound.rs` finds a lower bound. If the plan meets the bound, it is a shortest plan.
//! 3. Otherwise, on a small board, two searches shorten the plan and raise the bound. Both work from the tables of
//!    `candidates.rs`. `search.rs` is small, and settles tiny boards at once. `linear/` proves far more, but it needs
//!    a library that only the full builds have room for.
//! 4. `tidy.rs` puts the strokes in an order that is easy to follow.
//!
//! That takes a moment, so that a replay can start. `further.rs` goes on from there.

pub mod bound;
mod candidates;
#[cfg(feature = "studio")]
pub mod further;
mod kept;
#[cfg(feature = "studio")]
mod linear;
#[cfg(feature = "studio")]
mod patches;
mod search;
#[cfg(all(test, feature = "studio"))]
mod tests;
mod tidy;

use self::candidates::Candidates;
use self::search::{BranchAndBound, SearchResult};
use super::{Needs, Picture, fast};
use crate::board::{Answer, Plan, Stroke, Work};

/// The search's budget, in millions of work units. It lets a browser answer a 20×20 board within 200 ms.
const EFFORT: usize = 80;
/// Beyond this many cells or candidate strokes, the tables alone would take much of that budget.
const SMALL_BOARD: usize = 32 * 32;
const FEW_STROKES: usize = 4096;
/// The limit on candidate strokes for the longer searches. At 64×64, each table then takes 16 MB.
const MOST_STROKES: usize = 32_768;

/// What a search has found so far: a plan, and a length that no plan is below.
struct Bounds {
    /// Indices of candidate strokes, in peeling order.
    peels: Vec<usize>,
    lower: usize,
}

impl Bounds {
    fn new(candidates: &Candidates, plan: &[Stroke], lower: usize) -> Self {
        Self { peels: plan.iter().rev().filter_map(|&stroke| candidates.index(stroke)).collect(), lower }
    }

    fn have_met(&self) -> bool {
        self.lower >= self.peels.len()
    }

    fn plan(&self, candidates: &Candidates) -> Vec<Stroke> {
        self.peels.iter().rev().map(|&stroke| candidates.all[stroke]).collect()
    }
}

/// Finds a short plan that gives each cell of `picture` what it `needs`, or else the peels that get stuck. If a cell
/// needs paint that no stroke can give it, the plan leaves that cell wrong.
pub fn solve(picture: &Picture, needs: Needs, work: &mut Work) -> Answer {
    let mut plan = Vec::new();
    let is_possible = fast::peel(picture, Plan::Short, Some(&mut plan), work);
    plan.reverse();
    if !is_possible {
        return Answer::impossible(plan);
    }
    let mut answer = shorten(picture, needs, plan, work);
    if !picture.brush.uses_each_color_once() {
        tidy::finish(picture, needs, &mut answer.moves, work);
    }
    answer
}

/// Shortens a `plan` that gives each cell what it `needs`.
pub fn shorten(picture: &Picture, needs: Needs, mut plan: Vec<Stroke>, work: &mut Work) -> Answer {
    // The printer makes exactly one stroke for each color, so all its plans have the same length.
    if picture.brush.uses_each_color_once() {
        let lower_bound = plan.len();
        return Answer::possible(plan, lower_bound);
    }
    tidy::prune(picture, needs, &mut plan, work);
    let lower_bound = bound::by_independent_cells(picture, needs, work);
    let is_worth_a_search = plan.len() > lower_bound && picture.size().area() <= SMALL_BOARD;
    let Some(candidates) = is_worth_a_search.then(|| Candidates::new(picture, needs, FEW_STROKES, work)).flatten()
    else {
        return Answer::possible(plan, lower_bound);
    };

    let mut bounds = Bounds::new(&candidates, &plan, lower_bound);
    let mut search = BranchAndBound::new(&candidates);
    search.prove(&mut bounds, work.budget(EFFORT / 8), work);
    let (depends_on_build, budget) = (!bounds.have_met(), work.budget(EFFORT * 5 / 8));
    #[cfg(feature = "studio")]
    linear::LinearSearch::new(&candidates, work).run(&mut bounds, budget, work);
    while !bounds.have_met() && work.within(budget) {
        search.replace_nearby_strokes(&mut bounds.peels, work);
    }
    search.prove(&mut bounds, work.budget(EFFORT / 4), work);
    Answer { depends_on_build, ..Answer::possible(bounds.plan(&candidates), bounds.lower) }
}

/// The exact length of a shortest plan for a possible picture, found without a budget. Returns `None` if that length
/// exceeds `most`, or if the picture has too many strokes to search.
pub fn fewest(picture: &Picture, most: usize, work: &mut Work) -> Option<usize> {
    let candidates = Candidates::new(picture, &|cell| picture.need(cell, picture.paper), FEW_STROKES, work)?;
    let mut search = BranchAndBound::new(&candidates);
    let unlimited = work.budget(u32::MAX as usize);
    (0..=most).find(|&count| matches!(search.run(&[], count, unlimited, work), SearchResult::Found(_)))
}
