//! Repairs: making an impossible picture possible by recoloring as few cells as the search can find.
//!
//! A cell that may change is a wildcard from the start, and takes whatever color the plan gives it. So a repair is a
//! set of cells to ignore that lets the peel finish. The set must include a cell of every witness, so the search finds
//! a small witness and branches on its cells, at the cost of up to one peel for each branch.
//!
//! That search is exponential in the number of changes. Where many cells must change, they are picked greedily, or for
//! the printer by a search among plans.

mod printer;
mod rectangle;

use std::ops::Range;

use super::{Brush, FastPeel, Picture, witness};
use crate::board::{Budget, Cell, Change, Grid, Message, Stroke, TopStrokes, Work, message};

/// The budget for each of a repair's two searches, in millions of work units. On a 32×32 board, it is always enough for
/// the first search to try every repair of one cell.
const EFFORT: usize = 350;

/// The most cells that the exhaustive search tries to change. Larger sets are too many to try.
const MAX_DEPTH: usize = 6;

pub fn find(picture: &Picture, work: &mut Work) -> Result<Vec<Change>, Message> {
    if picture.positions().is_empty() {
        let wrong = picture.size().cells().filter(|&cell| !picture.is_paper(cell));
        return wrong.map(|cell| change_to_paper(picture, cell)).collect();
    }
    let stuck = FastPeel::stuck(picture, work);
    if stuck.cells_to_peel() == 0 {
        return Ok(Vec::new());
    }
    if picture.brush.uses_each_color_once() {
        let ignored = fewest_cells(&stuck, 1..MAX_DEPTH + 1, work)
            .unwrap_or_else(|| work.search(EFFORT, |budget, work| printer::wrong_cells(&stuck, budget, work)));
        return repaint(picture, &ignored, work);
    }
    let mut best = repaint(picture, &greedy_cells(stuck.clone(), work), work)?;
    if picture.size().area() <= 64 * 64
        && let Some(cells) = fewest_cells(&stuck, 2..best.len().min(MAX_DEPTH + 1), work)
    {
        best = repaint(picture, &cells, work)?;
    }
    Ok(best)
}

/// Finds the fewest cells to ignore so that the peel finishes, by iterative deepening over the sizes in `counts`.
/// Returns `None` if no size is enough, or if the budget runs out.
fn fewest_cells(stuck: &FastPeel, counts: Range<usize>, work: &mut Work) -> Option<Vec<Cell>> {
    work.search(EFFORT, |budget, work| {
        counts
            .into_iter()
            .find_map(|most| work.within(budget).then(|| search_to_depth(stuck, most, &[], budget, work))?)
    })
}

/// For each cell of a small witness, ignores the cell in a copy of `stuck`, continues the peel, and passes the result
/// to `visit`. Stops when `visit` returns true or the budget is spent.
fn try_each_witness_cell<'a>(
    stuck: &FastPeel<'a>,
    budget: Budget,
    work: &mut Work,
    mut visit: impl FnMut(Cell, FastPeel<'a>, &mut Work) -> bool,
) {
    let witness = witness::shrink(stuck.fork(work), work.half(budget), work);
    for cell in witness.cells() {
        let mut trial = stuck.fork(work);
        trial.ignore(cell.into());
        trial.run(work, &mut drop);
        if visit(cell, trial, work) || !work.within(budget) {
            return;
        }
    }
}

/// Repeatedly ignores the cell that lets the peel get furthest, and returns the ignored cells. Once the budget is
/// spent, it ignores any cell that is stuck, which costs only one more peel in total.
fn greedy_cells(mut stuck: FastPeel, work: &mut Work) -> Vec<Cell> {
    let mut ignored = Vec::new();
    work.search(EFFORT, |budget, work| {
        while stuck.cells_to_peel() > 0 && work.within(budget) {
            let mut best = None;
            try_each_witness_cell(&stuck, budget, work, |cell, trial, _| {
                let is_done = trial.cells_to_peel() == 0;
                if best.as_ref().is_none_or(|(_, best): &(Cell, FastPeel)| trial.cells_to_peel() < best.cells_to_peel())
                {
                    best = Some((cell, trial));
                }
                is_done
            });
            let Some((cell, rest)) = best else { break };
            ignored.push(cell);
            stuck = rest;
        }
    });
    // Go from the last cell to the first. A blocked position waits on the first cell that blocks it, so this order
    // wakes few watches.
    let size = stuck.picture().size();
    for cell in (0..size.area()).rev().map(|index| size.cell(index)) {
        if stuck.must_peel(cell) {
            ignored.push(cell);
            stuck.ignore(cell.into());
            stuck.run(work, &mut drop);
        }
    }
    ignored
}

/// Searches depth first for at most `most` cells to ignore so that the peel finishes. It does not branch on the cells
/// in `tried`, which earlier branches have covered.
fn search_to_depth(
    stuck: &FastPeel,
    most: usize,
    tried: &[Cell],
    budget: Budget,
    work: &mut Work,
) -> Option<Vec<Cell>> {
    let (mut found, mut tried) = (None, tried.to_vec());
    try_each_witness_cell(stuck, budget, work, |cell, trial, work| {
        if trial.cells_to_peel() == 0 {
            found = Some(Vec::new());
        } else if most > 1 && !tried.contains(&cell) {
            found = search_to_depth(&trial, most - 1, &tried, budget, work);
            tried.push(cell);
        }
        found.as_mut().map(|cells| cells.push(cell)).is_some()
    });
    found
}

/// Finds a plan with the `ignored` cells as wildcards, and returns a change for each of them that the plan gives
/// another color.
fn repaint(picture: &Picture, ignored: &[Cell], work: &mut Work) -> Result<Vec<Change>, Message> {
    let size = picture.size();
    let mut counts = Grid::filled(size, true);
    ignored.iter().for_each(|&cell| counts[cell] = false);
    let mut peeler = FastPeel::among(picture, &|cell| counts[cell]);
    let mut plan = Vec::new();
    peeler.run(work, &mut |peel| plan.push(peel));
    plan.reverse();
    let top_strokes = TopStrokes::of(size, picture.brush.stamps(), &plan);
    let mut colors = Grid::from_fn(size, |cell| picture.imprint(plan[top_strokes.index(cell)?]).ink(cell));
    // If the peel has left no cell, no bare paper has to show. Then an ignored cell that the plan leaves unpainted can
    // get an extra stroke beneath all others.
    if !peeler.has_any(size.rect()) {
        for (done, &cell) in ignored.iter().enumerate() {
            if colors[cell].is_none()
                && let Some(stroke) = stroke_beneath(picture, cell, plan.first().copied())
            {
                picture.imprint(stroke).inks().for_each(|(at, ink)| colors[at] = colors[at].or(Some(ink)));
                work.progress(done, ignored.len());
            }
        }
    }
    let changed = ignored.iter().filter(|&&cell| colors[cell].or(picture.paper) != Some(picture.cells[cell]));
    changed
        .map(|&cell| colors[cell].map_or_else(|| change_to_paper(picture, cell), |color| Ok((cell, Some(color)))))
        .collect()
}

/// A stroke over `cell` to paint before the whole plan, in the cell's own color if possible. `lowest` is the plan's
/// first stroke.
fn stroke_beneath(picture: &Picture, cell: Cell, lowest: Option<Stroke>) -> Option<Stroke> {
    let is_wrong = |&stroke: &Stroke| picture.imprint(stroke).ink(cell) != Some(picture.cells[cell]);
    match picture.brush {
        Brush::Block(_) => picture.position_at(cell, 0, |_| true),
        Brush::Stamps(_) => picture.strokes_over(cell).min_by_key(is_wrong),
        // The printer cannot use a color twice, but the plan's first stroke can be enlarged to the whole board.
        Brush::Printer => Some(Stroke::filling(picture.size().rect(), lowest?.color)),
    }
}

/// The change for a cell that gets no paint: it takes the paper's color. Without paper there is no repair.
fn change_to_paper(picture: &Picture, at: Cell) -> Result<Change, Message> {
    match (picture.paper, &picture.brush) {
        (Some(paper), _) => Ok((at, Some(paper))),
        (None, &Brush::Block(stamp)) => Err(message!("repair.none", stamp, size = picture.size())),
        (None, _) => Err(message!("repair.out-of-reach", at)),
    }
}
