//! Tests each search on its own. Through `shorten`, the first search would settle every board that brute force can check.

use std::collections::BTreeSet;

use super::linear::LinearSearch;
use super::patches::{self, PatchGrid};
use super::*;
use crate::board::{Cell, Color, Generate, Grid, Ink, Random, RandomPattern, Size, Stamp};
use crate::paint::Brush;

/// A block, or up to three drawn stamps with chosen or fixed inks.
fn random_brush(random: &mut Random) -> Brush {
    let stamp = |random: &mut Random| {
        let (size, is_chosen) = (Size::new(1 + random.below(3), 1 + random.below(3)), random.below(2) == 0);
        Stamp::new(Grid::from_fn(size, |cell| {
            let ink = if is_chosen { Ink::Chosen } else { Ink::Fixed(Color::nth(random.below(3))) };
            (cell == Cell::default() || random.below(4) > 0).then_some(ink)
        }))
    };
    match random.below(5) {
        0 | 1 => Brush::Block(Size::new(1 + random.below(3), 2 + random.below(2))),
        count => Brush::Stamps((1..count).map(|_| stamp(random)).collect::<Vec<_>>().into()),
    }
}

/// A picture, what its cells need, and a plan that has not been shortened.
struct Case {
    picture: Picture,
    needs: Grid<Need>,
    plan: Vec<Stroke>,
}

impl Case {
    /// Every other case has some wildcards, and some cells that start out right.
    fn random(size: Size, seed: u64) -> Option<Self> {
        let random = &mut Random::new(seed);
        let (brush, paper) = (random_brush(random), Color::new(random.below(2) as u32));
        let mut picture = Picture { cells: Grid::filled(size, Color::WHITE), brush, paper };
        let pattern = if random.below(4) == 0 { RandomPattern::Chain } else { RandomPattern::Scattered };
        picture.redraw(pattern, 3, random).ok()?;
        let needs = Grid::from_fn(size, |cell| match random.below(8) {
            0 if seed % 2 == 1 => Need::Nothing,
            1 if seed % 2 == 1 => Need::Keep,
            _ => picture.need(cell, paper),
        });
        let (mut plan, work) = (Vec::new(), &mut Work::new());
        assert!(fast::peel(&picture, Plan::Quick, Some(&mut plan), work));
        plan.reverse();
        tidy::prune(&picture, &|cell| needs[cell], &mut plan, work);
        Some(Self { picture, needs, plan })
    }

    fn is_solved_by(&self, plan: &[Stroke]) -> bool {
        let mut is_right = Grid::from_fn(self.needs.size(), |cell| self.needs[cell] == Need::Keep);
        for &stroke in plan {
            let size = self.needs.size();
            assert_eq!(self.picture.brush.stroke(size, stroke.corner(), stroke.shape, stroke.color), Some(stroke));
            self.picture
                .imprint(stroke)
                .inks()
                .for_each(|(cell, ink)| is_right[cell] = self.picture.cells[cell] == ink);
        }
        self.needs.size().cells().all(|cell| is_right[cell] || self.needs[cell] == Need::Nothing)
    }

    /// Breadth-first search forwards. A state is the set of cells that are wrong.
    fn fewest_by_brute_force(&self) -> usize {
        let Self { picture, needs, .. } = self;
        let mask = |cells: &mut dyn Iterator<Item = Cell>| {
            cells
                .filter(|&cell| needs[cell] != Need::Nothing)
                .fold(0_u32, |mask, cell| mask | 1 << needs.size().index(cell))
        };
        let effect = |stroke: Stroke| {
            let mut wrong =
                picture.imprint(stroke).inks().filter(|&(cell, ink)| picture.cells[cell] != ink).map(|(cell, _)| cell);
            (mask(&mut picture.imprint(stroke).cells()), mask(&mut wrong))
        };
        let in_each_color = |position| (0..3).map(move |color| picture.brush.with_ink(position, Color::nth(color)));
        let effects: BTreeSet<_> = picture.positions().iter().flat_map(in_each_color).map(effect).collect();
        let start = mask(&mut needs.size().cells().filter(|&cell| needs[cell] == Need::Paint));
        let (mut level, mut is_seen, mut length) = (vec![start], vec![false; 1 << needs.size().area()], 0);
        while !level.contains(&0) {
            let next =
                level.iter().flat_map(|state| effects.iter().map(move |(covered, wrong)| state & !covered | wrong));
            level = next.filter(|&state| !std::mem::replace(&mut is_seen[state as usize], true)).collect();
            length += 1;
        }
        length
    }

    /// Runs one search from the case's plan, checks the plan that it ends with, and returns both bounds.
    fn search(&self, run: impl FnOnce(&Candidates, &mut Bounds, &mut Work)) -> (usize, usize) {
        let work = &mut Work::new();
        let candidates = Candidates::new(&self.picture, &|cell| self.needs[cell], MOST_STROKES, work).unwrap();
        let mut bounds = Bounds::new(&candidates, &self.plan, 0);
        run(&candidates, &mut bounds, work);
        assert!(self.is_solved_by(&bounds.plan(&candidates)), "{:?} {:?}", self.picture, self.needs);
        (bounds.lower, bounds.peels.len())
    }

    fn by_branch_and_bound(&self, millions: usize) -> (usize, usize) {
        self.search(|candidates, bounds, work| {
            BranchAndBound::new(candidates).prove(bounds, work.budget(millions), work)
        })
    }

    fn by_linear_program(&self, thousands: usize) -> (usize, usize) {
        self.search(|candidates, bounds, work| {
            LinearSearch::new(candidates, work).run(bounds, work.small_budget(thousands), work);
        })
    }
}

fn cases(size: Size, count: u64) -> impl Iterator<Item = (u64, Case)> {
    (0..count).filter_map(move |seed| Some((seed, Case::random(size, seed)?)))
}

#[test]
fn both_searches_match_brute_force_with_every_kind_of_brush() {
    for (seed, case) in cases(Size::new(4, 4), 1500).chain(cases(Size::new(3, 6), 300)) {
        let fewest = case.fewest_by_brute_force();
        assert_eq!(case.by_linear_program(100_000), (fewest, fewest), "seed {seed}");
        assert_eq!(case.by_branch_and_bound(100), (fewest, fewest), "seed {seed}");
    }
}

#[test]
fn on_larger_boards_neither_search_beats_the_others_bound_whatever_the_budget() {
    let (mut count, mut proven) = (0, 0);
    for (seed, case) in cases(Size::new(9, 10), 200) {
        let results = [0, 300, 2000, 100_000].map(|thousands| case.by_linear_program(thousands));
        let (lower, upper) = case.by_branch_and_bound(10);
        let highest = results.iter().map(|&(lower, _)| lower).fold(lower, usize::max);
        assert!(results.iter().all(|&(_, upper)| highest <= upper) && highest <= upper, "seed {seed}");
        count += 1;
        proven += usize::from(results[3].0 == results[3].1);
    }
    assert!(100 * proven >= 97 * count, "{proven} of {count}");
}

#[test]
fn patches_keep_a_plan_right_and_shorten_it() {
    let (mut before, mut after) = (0, 0);
    for (seed, case) in cases(Size::new(19, 23), 100) {
        let (random, work) = (&mut Random::new(seed), &mut Work::new());
        let side = 4 + random.below(8);
        let grid = PatchGrid { side, offset: random.cell(Size::square(side)) };
        let plan = patches::shorten(&case.picture, &|cell| case.needs[cell], &case.plan, grid, work.budget(100), work);
        assert!(case.is_solved_by(&plan) && plan.len() <= case.plan.len(), "seed {seed}");
        (before, after) = (before + case.plan.len(), after + plan.len());
    }
    assert!(100 * after < 97 * before, "{after} of {before}");
}

#[test]
fn a_cell_that_no_stroke_can_paint_leaves_the_plan_in_hand() {
    let brush = Brush::Stamps(vec![Stamp::new(Grid::filled(Size::new(1, 2), Some(Ink::Fixed(Color::BLACK))))].into());
    let cells = Grid::new(Size::new(1, 4), vec![Color::BLACK, Color::BLACK, Color::BLACK, Color::WHITE]);
    let (picture, work) = (Picture { cells, brush, paper: Some(Color::WHITE) }, &mut Work::new());
    let plan = greedy(&picture, work).moves;
    let candidates = Candidates::new(&picture, &|_| Need::Paint, MOST_STROKES, work).unwrap();
    let mut bounds = Bounds::new(&candidates, &plan, 0);
    LinearSearch::new(&candidates, work).run(&mut bounds, work.budget(10), work);
    assert_eq!((bounds.plan(&candidates), bounds.lower), (plan, 0));
}
