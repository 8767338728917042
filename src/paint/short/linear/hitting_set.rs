//! The fewest strokes that include one from each of some lists, first in fractions and then in whole numbers.
//!
//! `microlp` computes in floating point, so nothing that it returns is taken as proof. Its values only guide the
//! search, and each bound is worked out again in integers.

use std::collections::BTreeMap;

use microlp::{ComparisonOp, OptimizationDirection, Problem, SolveOptions};

use super::lists::{self, List};
use crate::board::{Budget, Work};

/// How much of a stroke is used, from 0 to [`WHOLE`].
pub type Share = u32;
pub const WHOLE: Share = 1000;

/// Shares of strokes that add up to a whole stroke in each list, and a lower bound on the size of any hitting set.
#[derive(Clone, Default)]
pub struct Cover {
    pub shares: Vec<(usize, Share)>,
    pub bound: usize,
}

impl Cover {
    /// Adds the cover of a part that has none of this cover's strokes.
    pub fn join(&mut self, other: &Self) {
        self.shares.extend(&other.shares);
        self.bound += other.bound;
    }

    /// The stroke with the largest share that is not whole.
    fn largest_fraction(&self) -> Option<usize> {
        let fractions = self.shares.iter().filter(|&&(_, share)| 0 < share && share < WHOLE);
        fractions.max_by_key(|&&(_, share)| share).map(|&(stroke, _)| stroke)
    }
}

/// Solves the linear program, in which a stroke may be used in part. Returns `None` if there is no solution, if the
/// solver fails, or if the program is too large for what is left of `budget`. Once begun, the solver cannot be stopped
/// by a count of work.
pub fn in_fractions(lists: &[List], budget: Budget, work: &mut Work) -> Option<Cover> {
    if let [list] = lists {
        return Some(Cover { shares: vec![(*list.first()?, WHOLE)], bound: 1 });
    }
    // These costs are fitted to measurements. The solver takes about one iteration for each list.
    let iteration_cost = 3000 + 20 * lists.iter().map(Vec::len).sum::<usize>();
    if !work.can_afford(budget, lists.len() as u64 * iteration_cost as u64) {
        return None;
    }
    let holders = lists::holders(lists, work);
    let mut problem = Problem::new(OptimizationDirection::Minimize);
    let variables: BTreeMap<_, _> =
        holders.keys().map(|&stroke| (stroke, problem.add_var(1.0, (0.0, f64::INFINITY)))).collect();
    for list in lists {
        problem.add_constraint(list.iter().map(|stroke| (variables[stroke], 1.0)), ComparisonOp::Ge, 1.0);
    }
    let mut options = SolveOptions::default();
    options.presolve = false;
    let solution = problem.solve_with(options).ok()?.into_solution().ok()?;
    (0..solution.stats().lp_iterations).for_each(|_| work.spend(iteration_cost));
    work.tick();
    let share = |variable| (solution[variable] * f64::from(WHOLE)).round() as Share;
    Some(Cover {
        shares: variables.into_iter().map(|(stroke, variable)| (stroke, share(variable))).collect(),
        bound: verified_bound(solution.duals()?, &holders),
    })
}

/// A lower bound that holds whatever the `weights` are, and that is best for the linear program's dual values.
///
/// Give each list a weight. The strokes of a hitting set must hit all the weight, and no stroke hits more of it than the
/// heaviest stroke does. So the total weight, divided by what the heaviest stroke hits, is a bound.
fn verified_bound(weights: &[f64], holders: &BTreeMap<usize, List>) -> usize {
    let weights: Vec<u64> = weights.iter().map(|weight| (weight.clamp(0.0, 1.0) * 1e9) as u64).collect();
    let heaviest = holders.values().map(|lists| lists.iter().map(|&list| weights[list]).sum()).max();
    weights.iter().sum::<u64>().div_ceil(heaviest.unwrap_or(0).max(1)) as usize
}

/// Looks for a smallest hitting set, by branch and bound with a rising limit on its size. If the budget runs out, the
/// result is the cover in fractions, with the bound as far as it has been raised.
pub fn in_whole_numbers(lists: &[List], budget: Budget, work: &mut Work) -> Option<Cover> {
    let mut root = in_fractions(lists, budget, work)?;
    let mut branches = vec![lists.to_vec()];
    loop {
        let Some(lists) = branches.pop() else {
            root.bound += 1;
            branches.push(lists.to_vec());
            continue;
        };
        let (parts, mut cover) = (lists::parts(lists, work), Cover::default());
        for part in &parts {
            let Some(part_cover) = in_fractions(part, budget, work) else { return Some(root) };
            cover.join(&part_cover);
        }
        if cover.bound > root.bound {
            continue;
        }
        let Some(stroke) = cover.largest_fraction() else { return Some(Cover { bound: root.bound, ..cover }) };
        // A hitting set either does without the stroke, or has it. No list becomes empty, since a stroke that is alone
        // in a list has a whole share.
        let lists = parts.concat();
        let without = lists.iter().map(|list| list.iter().copied().filter(|&other| other != stroke).collect());
        branches.push(without.collect());
        branches.push([lists, vec![vec![stroke]]].concat());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Random;

    fn random_lists(random: &mut Random) -> Vec<List> {
        let count = 1 + random.below(30);
        let mut list = |_| {
            let mut strokes: List = (0..12).collect();
            random.shuffle(&mut strokes);
            strokes.truncate(2 + random.below(2));
            strokes.sort();
            strokes
        };
        (0..count).map(&mut list).collect()
    }

    fn hits_all(lists: &[List], is_chosen: impl Fn(usize) -> bool) -> bool {
        lists.iter().all(|list| list.iter().any(|&stroke| is_chosen(stroke)))
    }

    fn fewest_by_brute_force(lists: &[List]) -> usize {
        let hitting_sets = (0_u32..1 << 12).filter(|set| hits_all(lists, |stroke| set >> stroke & 1 == 1));
        hitting_sets.map(u32::count_ones).min().unwrap() as usize
    }

    #[test]
    fn whole_numbers_match_brute_force_also_where_fractions_fall_short() {
        let (mut random, work, mut gaps) = (Random::new(1), &mut Work::new(), 0);
        for _ in 0..400 {
            let (lists, budget) = (random_lists(&mut random), work.budget(1000));
            let (fewest, cover) = (fewest_by_brute_force(&lists), in_whole_numbers(&lists, budget, work).unwrap());
            let chosen: List = cover.shares.iter().filter(|(_, share)| *share > 0).map(|&(stroke, _)| stroke).collect();
            assert!(hits_all(&lists, |stroke| chosen.contains(&stroke)), "{lists:?}");
            assert_eq!((chosen.len(), cover.bound), (fewest, fewest), "{lists:?}");
            gaps += usize::from(in_fractions(&lists, budget, work).unwrap().bound < fewest);
        }
        assert!(gaps >= 10, "{gaps}");
    }

    #[test]
    fn wrong_dual_values_never_give_a_false_bound() {
        let mut random = Random::new(2);
        let values = [0.0, 0.3, 0.5, 1.0, -1.0, 1e300, 1e-300, f64::NAN, f64::INFINITY];
        for _ in 0..400 {
            let lists = random_lists(&mut random);
            let weights: Vec<_> = lists.iter().map(|_| values[random.below(values.len())]).collect();
            let bound = verified_bound(&weights, &lists::holders(&lists, &mut Work::new()));
            assert!(bound <= fewest_by_brute_force(&lists), "{lists:?} {weights:?}");
        }
    }
}
