//! Proof that a picture is impossible.
//!
//! A witness is a set of cells, not all of them paper, such that every stroke that touches the set gets one of its
//! cells wrong. Some stroke would have to be the last to touch the set, and none can be.
//!
//! The cells that a stuck peel leaves are a witness. To shrink it, ignore some of its cells, continue the peel, and
//! keep the result if the peel is still stuck. If ignoring a cell lets the peel finish, the same is true in every
//! smaller witness. So after one try for each cell, no cell can be dropped. Each try costs up to one peel.

use std::collections::VecDeque;

use super::{Brush, FastPeel, Picture};
use crate::board::{Budget, Cell, Rect, Refutation, Size, Work};

/// The budget for shrinking, in millions of work units. A 32×32 board needs only a small part of it.
const EFFORT: usize = 700;

/// Returns a witness of an impossible picture, as small as the budget allows.
pub fn find(picture: &Picture, work: &mut Work) -> Vec<Cell> {
    if picture.positions().is_empty() {
        return picture.size().cells().find(|&cell| !picture.is_paper(cell)).into_iter().collect();
    }
    work.search(EFFORT, |budget, work| shrink(FastPeel::stuck(picture, work), budget, work).cells())
}

/// Says why the cells for which `counts` is true are not a witness. Returns `None` if they are one.
pub fn refutation(picture: &Picture, counts: &dyn Fn(Cell) -> bool) -> Option<Refutation> {
    if !picture.size().cells().any(|cell| counts(cell) && !picture.is_paper(cell)) {
        return Some(Refutation::AlreadyRight);
    }
    FastPeel::among(picture, counts).open_position().map(Refutation::Move)
}

/// Shrinks the witness that a stuck peel has left. Large regions are tried first, and are halved down to single cells.
pub fn shrink<'a>(mut stuck: FastPeel<'a>, budget: Budget, work: &mut Work) -> FastPeel<'a> {
    // Many witnesses are thin bands from edge to edge, so first try to drop whole halves of the board.
    let mut bounds = stuck.picture().size().rect();
    for split in [split_rows, split_cols] {
        while let Some(halves) = split(bounds).filter(|_| work.within(budget)) {
            let Some(dropped) = (0..2).find(|&half| ignore_if_spare(&mut stuck, halves[half], work)) else { break };
            bounds = halves[1 - dropped];
        }
    }
    let mut regions = VecDeque::from([bounds]);
    while let Some(region) = regions.pop_front().filter(|_| work.within(budget)) {
        work.spend(10 * region.rows);
        if stuck.has_any(region) && !ignore_if_spare(&mut stuck, region, work) {
            let halves = if region.rows > region.cols { split_rows(region) } else { split_cols(region) };
            regions.extend(halves.into_iter().flatten());
        }
    }
    stuck
}

/// Ignores the cells of `region` if the peel stays stuck without them, and returns whether it did.
fn ignore_if_spare(stuck: &mut FastPeel, region: Rect, work: &mut Work) -> bool {
    let mut trial = stuck.fork(work);
    trial.ignore(region);
    trial.run(work, &mut drop);
    let is_spare = trial.cells_to_peel() > 0;
    if is_spare {
        *stuck = trial;
    }
    is_spare
}

fn split_rows(rect: Rect) -> Option<[Rect; 2]> {
    let half = rect.rows / 2;
    (half > 0).then_some([Rect { row: rect.row + half, rows: rect.rows - half, ..rect }, Rect { rows: half, ..rect }])
}

fn split_cols(rect: Rect) -> Option<[Rect; 2]> {
    let half = rect.cols / 2;
    (half > 0).then_some([Rect { col: rect.col + half, cols: rect.cols - half, ..rect }, Rect { cols: half, ..rect }])
}

/// The side of the largest square block that can paint the picture. A smaller block can paint whatever a larger one
/// can, so this is a binary search.
pub fn largest_stamp(picture: &Picture, work: &mut Work) -> usize {
    let mut trial = picture.clone();
    let (mut works, mut fails) = (1, picture.size().rows.min(picture.size().cols) + 1);
    while fails - works > 1 {
        let side = works.midpoint(fails);
        trial.brush = Brush::Block(Size::square(side));
        if FastPeel::stuck(&trial, work).cells_to_peel() == 0 {
            works = side;
        } else {
            fails = side;
        }
    }
    works
}
