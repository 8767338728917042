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
mod closest;
#[cfg(feature = "studio")]
mod further;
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
pub use self::closest::closest;
#[cfg(feature = "studio")]
pub use self::further::improve;
use self::search::{BranchAndBound, SearchResult};
use super::{Need, Needs, Picture, fast};
use crate::board::{Answer, BitSet, MoveReason, Plan, Stroke, Work};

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

/// The plan of a greedy peel, which takes off every cell that it can. If it gets stuck, its peels so far.
pub fn greedy(picture: &Picture, work: &mut Work) -> Answer {
    let mut plan = Vec::new();
    let is_possible = fast::peel(picture, Plan::Short, Some(&mut plan), work);
    plan.reverse();
    if is_possible { Answer::possible(plan, 0) } else { Answer::impossible(plan) }
}

/// Shortens a `plan` that gives each cell what it `needs`, and raises its lower bound, which starts at `at_least`.
pub fn shorten(picture: &Picture, needs: Needs, mut plan: Vec<Stroke>, at_least: usize, work: &mut Work) -> Answer {
    // The printer makes exactly one stroke for each color, so all its plans have the same length.
    if picture.brush.uses_each_color_once() {
        let lower_bound = plan.len();
        return Answer::possible(plan, lower_bound);
    }
    tidy::prune(picture, needs, &mut plan, work);
    let lower_bound = bound::by_independent_cells(picture, needs, work).max(at_least);
    let mut answer = Answer::possible(plan, lower_bound);
    if answer.moves.len() > lower_bound
        && let Some(candidates) = small_candidates(picture, needs, work)
    {
        answer = search(&candidates, Bounds::new(&candidates, &answer.moves, lower_bound), work);
    }
    tidy::finish(picture, needs, &mut answer.moves, work);
    answer
}

/// The longer searches need the linear program.
#[cfg(not(feature = "studio"))]
pub fn improve(_: &Picture, _: Needs, _: &mut Answer, _: Plan, _: &mut Work) {}

fn small_candidates(picture: &Picture, needs: Needs, work: &mut Work) -> Option<Candidates> {
    (picture.size().area() <= SMALL_BOARD).then(|| Candidates::new(picture, needs, FEW_STROKES, work))?
}

fn search(candidates: &Candidates, mut bounds: Bounds, work: &mut Work) -> Answer {
    let mut search = BranchAndBound::new(candidates);
    search.prove(&mut bounds, work.budget(EFFORT / 8), work);
    let (depends_on_build, budget) = (!bounds.have_met(), work.budget(EFFORT * 5 / 8));
    #[cfg(feature = "studio")]
    linear::LinearSearch::new(candidates, work).run(&mut bounds, budget, work);
    while !bounds.have_met() && work.within(budget) {
        search.replace_nearby_strokes(&mut bounds.peels, work);
    }
    search.prove(&mut bounds, work.budget(EFFORT / 4), work);
    Answer { depends_on_build, ..Answer::possible(bounds.plan(candidates), bounds.lower) }
}

/// Strokes that a shortest plan can always have, each with a cell that shows why. The only ways come first.
pub fn safe_strokes(picture: &Picture, needs: Needs, work: &mut Work) -> Vec<(Stroke, MoveReason)> {
    let Some(Candidates { size, all, finishes, finishers, .. }) = small_candidates(picture, needs, work) else {
        return Vec::new();
    };
    let mut safe = Vec::new();
    for (index, cell) in size.cells().enumerate().filter(|&(_, cell)| needs(cell) == Need::Paint) {
        if let [stroke] = finishers.line(index).members().collect::<Vec<_>>()[..] {
            let is_only_way = (0..all.len()).all(|other| other == stroke || !finishes.get(other, index));
            safe.push((all[stroke], MoveReason { cell, is_only_way }));
        }
    }
    let (only_ways, others): (Vec<_>, Vec<_>) = safe.into_iter().partition(|(_, reason)| reason.is_only_way);
    [only_ways, others].concat()
}

/// The exact length of a shortest plan for a possible picture, found without a budget. Returns `None` if that length
/// exceeds `most`, or if the picture is too large to search.
pub fn fewest(picture: &Picture, most: usize, work: &mut Work) -> Option<usize> {
    let candidates = small_candidates(picture, &|cell| picture.need(cell, picture.paper), work)?;
    let mut search = BranchAndBound::new(&candidates);
    let unlimited = work.budget(u32::MAX as usize);
    (0..=most).find(|&count| matches!(search.run(&[], count, unlimited, work), SearchResult::Found(_)))
}
