//! The longer searches, which go on from a plan that `shorten` has not proven to be a shortest one.

use super::candidates::Candidates;
use super::linear::LinearSearch;
use super::patches::{self, PatchGrid};
use super::{Bounds, MOST_STROKES, SMALL_BOARD, tidy};
use crate::board::{Answer, Budget, Cell, Plan, Random, Stroke, Work};
use crate::paint::{Needs, Picture};

/// The most cells of a board that is searched as a whole.
const MOST_CELLS: usize = 64 * 64;
/// The budgets of [`Plan::Short`] and [`Plan::Fewest`], in millions of work units.
const SHORT_EFFORT: usize = 1000;
const FEWEST_EFFORT: usize = 20_000;
/// The search by patches ends when this many grids in a row have not shortened the plan.
const PATIENCE: usize = 12;

/// Brings the length of a possible answer's plan and its lower bound closer, as far as `plan` allows. Each better
/// answer is reported to `work`.
pub fn improve(picture: &Picture, needs: Needs, answer: &mut Answer, plan: Plan, work: &mut Work) {
    let effort = match plan {
        Plan::Short if picture.size().area() <= SMALL_BOARD => SHORT_EFFORT,
        Plan::Fewest => FEWEST_EFFORT,
        _ => return,
    };
    if !answer.possible || answer.is_proven() {
        return;
    }
    work.search(effort, |budget, work| {
        let mut search = FurtherSearch { picture, needs, answer };
        work.report(search.answer);
        if picture.size().area() <= MOST_CELLS {
            search.whole_board(work.half(budget), work);
        }
        search.by_patches(budget, work);
    });
}

struct FurtherSearch<'a> {
    picture: &'a Picture,
    needs: Needs<'a>,
    answer: &'a mut Answer,
}

impl FurtherSearch<'_> {
    fn whole_board(&mut self, budget: Budget, work: &mut Work) {
        let Some(candidates) = Candidates::new(self.picture, self.needs, MOST_STROKES, work) else { return };
        let mut bounds = Bounds::new(&candidates, &self.answer.moves, self.answer.lower_bound);
        let (mut search, mut goes_on) = (LinearSearch::new(&candidates, work), true);
        while goes_on && !self.answer.is_proven() {
            goes_on = search.round(&mut bounds, budget, work);
            self.offer(bounds.plan(&candidates), bounds.lower, work);
        }
    }

    fn by_patches(&mut self, budget: Budget, work: &mut Work) {
        // A patch should be several stamps wide, or most strokes would cross its border.
        let longest_side = |stroke: &Stroke| stroke.size().rows.max(stroke.size().cols);
        let stamp_side = self.answer.moves.iter().map(longest_side).max().unwrap_or(0);
        let (least_side, most_side) = (8 + 2 * stamp_side, (16 + 4 * stamp_side).min(MOST_CELLS.isqrt()));
        let (mut random, mut failures) = (Random::new(0), 0);
        while least_side <= most_side && failures < PATIENCE && !self.answer.is_proven() && work.within(budget) {
            let side = least_side + random.below(most_side - least_side + 1);
            let grid = PatchGrid { side, offset: Cell::new(random.below(side), random.below(side)) };
            let plan = patches::shorten(self.picture, self.needs, &self.answer.moves, grid, budget, work);
            failures = if self.offer(plan, 0, work) { 0 } else { failures + 1 };
        }
    }

    /// Takes `plan` if it is shorter, and `lower_bound` if it is higher. Returns whether the answer is better for it.
    fn offer(&mut self, mut plan: Vec<Stroke>, lower_bound: usize, work: &mut Work) -> bool {
        let (is_shorter, is_higher) = (plan.len() < self.answer.moves.len(), lower_bound > self.answer.lower_bound);
        if is_shorter {
            tidy::prune(self.picture, self.needs, &mut plan, work);
            tidy::finish(self.picture, self.needs, &mut plan, work);
            self.answer.moves = plan;
        }
        if is_shorter || is_higher {
            self.answer.lower_bound = self.answer.lower_bound.max(lower_bound);
            self.answer.depends_on_build = true;
            work.report(self.answer);
        }
        is_shorter || is_higher
    }
}
