//! The nearest possible picture.
//!
//! A cell that may change is a wildcard from the start, and takes whatever color the plan gives it. So a repair is a
//! small set of cells to forget. It must include a cell of every witness, so the search branches on a small one.

use super::fast::segments::Peeler;
use super::{Picture, witness};
use crate::board::{Budget, Cell, Change, Layers, Message, Work, message};

/// Millions of units for each of the two searches. On a 32×32 board, the first always gets to try every single cell.
const EFFORT: usize = 350;

/// Trying every set of more cells than this is hopeless.
const DEEPEST: usize = 6;

pub fn find(picture: &Picture, work: &mut Work) -> Result<Vec<Change>, Message> {
    if !picture.fits() {
        let paper =
            picture.paper.ok_or_else(|| message!("repair.none", stamp = picture.stamp, size = picture.size()))?;
        return Ok(picture
            .size()
            .cells()
            .filter(|&cell| picture.cells[cell] != paper)
            .map(|cell| (cell, Some(paper)))
            .collect());
    }
    let mut stuck = Peeler::new(picture);
    stuck.run(work, drop);
    if stuck.remaining() == 0 {
        return Ok(Vec::new());
    }
    let mut best = repaint(picture, &greedily(stuck.clone(), work.budget(EFFORT), work), work);
    if picture.size().area() <= 64 * 64 {
        let budget = work.budget(EFFORT);
        if let Some(cells) = (2..best.len().min(DEEPEST + 1)).find_map(|most| exactly(&stuck, most, &[], budget, work))
        {
            best = repaint(picture, &cells, work);
        }
    }
    Ok(best)
}

/// Forgets each cell of a witness in turn and shows `visit` what is left, until it is content or the budget is gone.
fn each_attempt<'a>(
    stuck: &Peeler<'a>,
    budget: Budget,
    work: &mut Work,
    mut visit: impl FnMut(Cell, Peeler<'a>, &mut Work) -> bool,
) {
    let witness = witness::shrink(stuck.fork(work), work.half(budget), work);
    for cell in witness.cells() {
        let mut trial = stuck.fork(work);
        trial.forget(cell.into());
        trial.run(work, drop);
        if visit(cell, trial, work) || !work.within(budget) {
            return;
        }
    }
}

/// Keeps forgetting the cell that helps most. Once the budget is gone, any cell will do.
fn greedily(mut stuck: Peeler, budget: Budget, work: &mut Work) -> Vec<Cell> {
    let mut forgotten = Vec::new();
    while stuck.remaining() > 0 && work.within(budget) {
        let mut best = None;
        each_attempt(&stuck, budget, work, |cell, trial, _| {
            let is_done = trial.remaining() == 0;
            if best.as_ref().is_none_or(|(_, best): &(Cell, Peeler)| trial.remaining() < best.remaining()) {
                best = Some((cell, trial));
            }
            is_done
        });
        let Some((cell, rest)) = best else { break };
        forgotten.push(cell);
        stuck = rest;
    }
    for cell in stuck.picture.size().cells() {
        if stuck.count(cell.row, cell.col..cell.col + 1) == 1 {
            forgotten.push(cell);
            stuck.forget(cell.into());
            stuck.run(work, drop);
        }
    }
    forgotten
}

/// At most `most` cells, none of them `tried`, whose loss lets the peel finish.
fn exactly(stuck: &Peeler, most: usize, tried: &[Cell], budget: Budget, work: &mut Work) -> Option<Vec<Cell>> {
    let (mut found, mut tried) = (None, tried.to_vec());
    each_attempt(stuck, budget, work, |cell, trial, work| {
        if trial.remaining() == 0 {
            found = Some(Vec::new());
        } else if most > 1 && !tried.contains(&cell) {
            found = exactly(&trial, most - 1, &tried, budget, work);
            tried.push(cell);
        }
        found.as_mut().map(|cells| cells.push(cell)).is_some()
    });
    found
}

/// Paints the picture without caring about the `forgotten` cells, and returns those that come out different.
fn repaint(picture: &Picture, forgotten: &[Cell], work: &mut Work) -> Vec<Change> {
    let mut peeler = Peeler::new(picture);
    forgotten.iter().for_each(|&cell| peeler.forget(cell.into()));
    let mut plan = Vec::new();
    peeler.run(work, |peel| plan.push(peel));
    // A cell that no stroke covers gets one of its own, beneath all others.
    let covered = Layers::of(picture.size(), &plan);
    let bare = forgotten.iter().filter(|&&cell| covered.index(cell).is_none());
    plan.extend(bare.filter_map(|&cell| Some(picture.stroke(picture.window_at(cell)?.corner(), picture.cells[cell]))));
    plan.reverse();
    let layers = Layers::of(picture.size(), &plan);
    let painted = forgotten.iter().filter_map(|&cell| Some((cell, plan[layers.index(cell)?].color)));
    painted.filter(|&(cell, color)| color != picture.cells[cell]).map(|(cell, color)| (cell, Some(color))).collect()
}
