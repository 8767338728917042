//! The plain peel, always taking the place that frees the most cells.
//!
//! An open place stays open and its gain only falls, so a heap can hold stale gains and recheck the top.

use crate::board::{Stroke, Work};
use crate::paint::peel::Peel;
use crate::paint::ranking::Ranking;

/// Millions of units for rechecking, which could otherwise cost the square of a stamp's cells for each place.
const EFFORT: usize = 600;

/// Hands each peel to `note`.
pub fn run(peel: &mut Peel, work: &mut Work, note: &mut dyn FnMut(Stroke)) {
    let budget = work.budget(EFFORT);
    // Ties go in reading order.
    let ranked = |gain: usize, place: Stroke| (gain as u32, !place.row, !place.col, place.shape, place.color);
    let mut heap = Ranking::new(peel.picture.size().rows, |entry: &(_, u16, _, _, _)| !entry.1);
    loop {
        while let Some(place) = peel.next_open() {
            heap.push(ranked(peel.gain(place), place));
        }
        let Some((hoped, row, col, shape, color)) = heap.pop() else { return };
        let place = Stroke { row: !row, col: !col, shape, color };
        let gain = peel.gain(place);
        if gain > 0 && gain < hoped as usize && work.within(budget) {
            heap.push(ranked(gain, place));
        } else if let Some(taken) = peel.take(place) {
            note(taken);
        }
        peel.report(work);
    }
}
