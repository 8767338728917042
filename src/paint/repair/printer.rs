//! Repairs for the printer: a local search for the plan that gets the most cells right. The cells that it gets wrong
//! are the ones to change, so any plan gives a valid repair, though not always the smallest.
//!
//! The printer's repairs are seldom small, since a color that is drawn in two separate areas often has to give up one
//! of them. So this searches among plans instead of sets of cells. The first plan prints the best rectangle of each
//! color in turn. Each trial then removes a few strokes and reinserts them where they gain most, and is kept unless it
//! is worse. A trial costs a few maximum-sum searches (`rectangle.rs`), and a budget limits the number of trials.
//!
//! A color that the peel has taken off can be printed last at no loss, so only the cells that are stuck count.

use std::cmp::Reverse;

use super::rectangle;
use crate::board::{Budget, Cell, Color, ColorIndex, Grid, Random, Rect, Size, Stamps, Stroke, TopStrokes, Work};
use crate::paint::FastPeel;

/// The search ends after this many trials per color in a row bring no gain. Further trials seldom find one.
const PATIENCE: usize = 200;
/// The most strokes that a trial removes. With only one, two colors could never swap their areas of the board.
const MAX_TAKEN_OUT: usize = 3;

/// The cells that the best plan found gets wrong.
pub fn wrong_cells(stuck: &FastPeel, budget: Budget, work: &mut Work) -> Vec<Cell> {
    let mut search = PlanSearch::new(stuck);
    let mut best = search.first_plan(budget, work);
    let mut fewest = search.wrong_cells(&best, work).count();
    let colors = search.boxes.len();
    let (mut failures, mut turn) = (0, 0);
    while failures < PATIENCE * colors && work.within(budget) {
        // Moving one stroke is cheaper and helps more often, so a trial moves several only after every color has been
        // tried without gain.
        let others = if failures < colors { 0 } else { search.random.below(MAX_TAKEN_OUT) };
        let trial = search.vary(best.clone(), turn, others, work);
        turn = (turn + 1) % colors;
        let count = search.wrong_cells(&trial, work).count();
        failures = if count < fewest { 0 } else { failures + 1 };
        if count <= fewest {
            (best, fewest) = (trial, count);
        }
        work.tick();
    }
    search.wrong_cells(&best, work).collect()
}

struct PlanSearch {
    /// The color of each cell that is stuck.
    wanted: Grid<Option<Color>>,
    /// The bounding box of each of those colors, commonest color first. No stroke gains by extending past its box.
    boxes: Vec<Stroke>,
    random: Random,
}

impl PlanSearch {
    fn new(stuck: &FastPeel) -> Self {
        let picture = stuck.picture();
        let wanted = Grid::from_fn(picture.size(), |cell| stuck.must_peel(cell).then_some(picture.cells[cell]));
        let colors: Vec<_> = wanted.items().iter().flatten().copied().collect();
        let index = ColorIndex::of(&colors, usize::MAX);
        let mut counts = vec![0; index.colors.len()];
        colors.iter().filter_map(|&color| index.number(color)).for_each(|number| counts[number] += 1);
        let mut boxes: Vec<_> = picture.bounding_boxes(&index, &|_| true).into_iter().flatten().zip(counts).collect();
        boxes.sort_unstable_by_key(|&(bounds, count)| (Reverse(count), bounds.color));
        Self { wanted, boxes: boxes.into_iter().map(|(bounds, _)| bounds).collect(), random: Random::new(0) }
    }

    /// Prints the best rectangle of each color over the earlier ones. Once the budget is spent, it searches only the
    /// first row of each remaining box.
    fn first_plan(&self, budget: Budget, work: &mut Work) -> Vec<Stroke> {
        let (mut shown, mut plan) = (Grid::filled(self.wanted.size(), None), Vec::new());
        for &bounds in &self.boxes {
            let rows = if work.within(budget) { bounds.size().rows } else { 1 };
            let gain = |cell| self.gain(cell, shown[cell], bounds.color);
            if let Some(rect) = best_within(Rect { rows, ..bounds.rect() }, gain, work) {
                shown.fill(rect, Some(bounds.color));
                plan.push(Stroke::filling(rect, bounds.color));
            }
            work.tick();
        }
        plan
    }

    /// Removes from `plan` the stroke of color `number` and those of up to `others` random colors, and reinserts them.
    fn vary(&mut self, mut plan: Vec<Stroke>, number: usize, others: usize, work: &mut Work) -> Vec<Stroke> {
        let mut chosen = vec![self.boxes[number]];
        for _ in 0..others {
            let bounds = self.boxes[self.random.below(self.boxes.len())];
            if !chosen.contains(&bounds) {
                chosen.push(bounds);
            }
        }
        plan.retain(|stroke| chosen.iter().all(|bounds| bounds.color != stroke.color));
        chosen.into_iter().for_each(|bounds| self.insert(bounds, &mut plan, work));
        plan
    }

    /// Inserts a stroke for the color of `bounds` into `plan`, unless no stroke would gain anything.
    ///
    /// Finding the best rectangle for every step of the plan would cost too much. So this takes the best rectangle for
    /// a random step, then the best step for that rectangle, and then the best rectangle for that step.
    fn insert(&mut self, bounds: Stroke, plan: &mut Vec<Stroke>, work: &mut Work) {
        let first_step = self.random.below(plan.len() + 1);
        let top_strokes = self.top_strokes(plan, work);
        // A stroke at `step` shows on a cell only if the cell's last stroke comes before that step.
        let gain = |cell, step| match top_strokes.index(cell) {
            Some(last) if last >= step => 0,
            last => self.gain(cell, last.map(|last| plan[last].color), bounds.color),
        };
        let rect = best_within(bounds.rect(), |cell| gain(cell, first_step), work).unwrap_or(bounds.rect());

        // For each step, how much more the rectangle gains there than one step earlier.
        let mut increases = vec![0; plan.len() + 1];
        for cell in rect.cells() {
            increases[top_strokes.index(cell).map_or(0, |last| last + 1)] += i32::from(gain(cell, plan.len()));
        }
        work.spend(2 * rect.size().area());
        let (mut total, mut most, mut step) = (0, i32::MIN, 0);
        for (at, increase) in increases.into_iter().enumerate() {
            total += increase;
            if total >= most {
                (most, step) = (total, at);
            }
        }

        if let Some(rect) = best_within(bounds.rect(), |cell| gain(cell, step), work) {
            plan.insert(step, Stroke::filling(rect, bounds.color));
        }
    }

    /// Returns 1 if printing `color` over `shown` makes `cell` right, -1 if it makes a right cell wrong, and otherwise
    /// 0.
    fn gain(&self, cell: Cell, shown: Option<Color>, color: Color) -> i8 {
        self.wanted[cell].map_or(0, |wanted| i8::from(wanted == color) - i8::from(Some(wanted) == shown))
    }

    fn wrong_cells(&self, plan: &[Stroke], work: &mut Work) -> impl Iterator<Item = Cell> {
        let top_strokes = self.top_strokes(plan, work);
        let is_wrong = move |&cell: &Cell| {
            self.wanted[cell]
                .is_some_and(|wanted| top_strokes.index(cell).is_none_or(|last| plan[last].color != wanted))
        };
        self.wanted.size().cells().filter(is_wrong)
    }

    fn top_strokes(&self, plan: &[Stroke], work: &mut Work) -> TopStrokes {
        let cost = |Size { rows, cols }| 10 + rows * (4 + cols / 4);
        work.spend(200 + self.wanted.size().area() + plan.iter().map(|stroke| cost(stroke.size())).sum::<usize>());
        TopStrokes::of(self.wanted.size(), Stamps::default(), plan)
    }
}

/// The rectangle within `bounds` that has the greatest total `gain`, if that total is positive.
fn best_within(bounds: Rect, gain: impl Fn(Cell) -> i8, work: &mut Work) -> Option<Rect> {
    let on_board = |cell: Cell| Cell::new(bounds.row + cell.row, bounds.col + cell.col);
    work.spend(2 * bounds.size().area());
    let best = rectangle::best(&Grid::from_fn(bounds.size(), |cell| gain(on_board(cell))), work)?;
    Some(Rect::new(on_board(best.corner()), best.size()))
}
