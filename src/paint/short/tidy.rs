//! Makes a plan pleasant to watch: no redundant stroke, and an order that the eye can follow.

use super::kept::KeptStrokes;
use crate::board::{Bits, Stroke, TopStrokes, Work};
use crate::paint::{Need, Needs, Picture};

/// The most strokes that are reordered. Reordering is quadratic, and nobody follows a longer plan by eye.
const MAX_TO_ORDER: usize = 1500;
/// Pruning gets this many work units for each cell, as if the board had a million more cells. Only a plan that is made
/// to be slow uses them up, and then its remaining strokes are all kept.
const EFFORT: usize = 200;
/// Ends a linked list.
const END: u32 = u32::MAX;

/// Drops every stroke that the plan can do without.
///
/// A stroke is redundant if every cell that it is the last to paint already has the right color beneath it. Strokes are
/// tested in painting order. Dropping one only gives earlier, kept strokes more cells to finish, which cannot make them
/// redundant, so one pass is enough.
pub fn prune(picture: &Picture, needs: Needs, plan: &mut Vec<Stroke>, work: &mut Work) {
    let size = picture.size();
    // The cells that each stroke finishes, as linked lists.
    let (mut first, mut next) = (vec![END; plan.len()], vec![END; size.area()]);
    let top_strokes = TopStrokes::of(size, picture.brush.stamps(), plan);
    size.cells().enumerate().for_each(|(index, cell)| {
        if let Some(stroke) = top_strokes.index(cell) {
            next[index] = std::mem::replace(&mut first[stroke], index as u32);
        }
    });
    drop(top_strokes);

    let mut kept = KeptStrokes::new(picture);
    let budget = work.small_budget(EFFORT * (1000 + size.area() / 1000));
    let mut count = 0;
    for (stroke, mut index) in first.into_iter().enumerate() {
        work.progress(stroke, plan.len());
        let mut is_right = |cell| match needs(cell) {
            _ if !work.within(budget) => false,
            Need::Nothing => true,
            need => kept.ink(cell, plan, work).map_or(need == Need::Keep, |ink| ink == picture.cells[cell]),
        };
        while index != END && is_right(size.cell(index as usize)) {
            index = next[index as usize];
        }
        if index != END {
            plan[count] = plan[stroke];
            kept.add(plan[stroke]);
            count += 1;
        }
    }
    plan.truncate(count);
}

/// Puts a pruned plan in an order that is easy to follow. The new order can make strokes redundant.
pub fn finish(picture: &Picture, needs: Needs, plan: &mut Vec<Stroke>, work: &mut Work) {
    if arrange(picture, needs, plan) {
        prune(picture, needs, plan, work);
    }
}

/// Reorders strokes so that the stamp travels little and seldom changes shape or color. Returns whether the plan was
/// small enough to reorder.
///
/// The picture stays the same as long as the last stroke on each cell comes after every stroke that gets the cell
/// wrong. So this is a topological sort that always takes the nearest stroke that is ready.
fn arrange(picture: &Picture, needs: Needs, plan: &mut Vec<Stroke>) -> bool {
    if plan.len() > MAX_TO_ORDER || plan.iter().map(|stroke| stroke.size().area() as u64).sum::<u64>() > 20_000_000 {
        return false;
    }
    let top_strokes = TopStrokes::of(picture.size(), picture.brush.stamps(), plan);
    let mut precedes = Bits::new(plan.len(), plan.len());
    let mut waits_for = vec![0; plan.len()];
    for (early, stroke) in plan.iter().enumerate() {
        picture.spoiled_by(*stroke, needs).filter_map(|cell| top_strokes.index(cell)).for_each(|late| {
            if !precedes.get(early, late) {
                precedes.put(early, late, true);
                waits_for[late] += 1;
            }
        });
    }

    let mut left: Vec<usize> = (0..plan.len()).collect();
    let mut ordered: Vec<Stroke> = Vec::with_capacity(plan.len());
    loop {
        let travel = |stroke: Stroke| match ordered.last() {
            Some(last) => {
                let is_change = (last.shape, last.color) != (stroke.shape, stroke.color);
                last.corner().distance(stroke.corner()) + (last.size().rows + last.size().cols) * usize::from(is_change)
            }
            None => 0,
        };
        let ready = (0..left.len()).filter(|&at| waits_for[left[at]] == 0);
        let Some(at) = ready.min_by_key(|&at| (travel(plan[left[at]]), plan[left[at]].corner())) else { break };
        let stroke = left.swap_remove(at);
        left.iter().filter(|&&late| precedes.get(stroke, late)).for_each(|&late| waits_for[late] -= 1);
        ordered.push(plan[stroke]);
    }
    *plan = ordered;
    true
}
