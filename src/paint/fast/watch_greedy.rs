//! The greedy peel for any brush: it takes the open position that frees the most cells.
//!
//! An open position stays open and its gain only falls, so a gain stored in the heap is an upper bound. Only the top
//! entry is recounted. If its gain has not fallen, it is the best, and otherwise it goes back with its new gain. A
//! recount costs O(stamp cells). Two limits keep the worst case fast, at the price of a less greedy order.

use super::ranking::{Rank, Ranking};
use super::watches::WatchPeel;
use crate::board::{Color, Shape, Stroke, Work};
use crate::paint::positions::Position;

/// The budget for recounting, in millions of work units. Without it, each position could cost the square of its stamp's
/// cells. Once it is spent, the top entry is taken even if its gain has fallen.
const EFFORT: usize = 600;

/// The allowance of wakes: `FIRST_WAKES` at the start, and `WAKES_PER_STEP` more for each entry taken from the heap.
///
/// A small stamp that frees one cell after another would wake every position of a large stamp at each step. While the
/// allowance is exceeded, newly opened positions are collected only if the heap is empty. Stamps of similar sizes stay
/// far below the allowance.
const FIRST_WAKES: usize = 1 << 20;
const WAKES_PER_STEP: usize = 32;

/// Peels until nothing more comes off, and passes each peel to `on_peel`.
pub fn run(peel: &mut WatchPeel, work: &mut Work, on_peel: &mut dyn FnMut(Stroke)) {
    let budget = work.budget(EFFORT);
    let ranked =
        |gain, position: Position| Rank::new(gain, position.corner(), [position.shape.0, position.color.get() - 1]);
    let mut heap = Ranking::new(peel.picture.size().rows);
    let mut allowed_wakes = FIRST_WAKES;
    loop {
        if heap.is_empty() || peel.wakes() <= allowed_wakes {
            while let Some(position) = peel.next_open() {
                heap.push(ranked(peel.gain(position), position));
            }
        }
        allowed_wakes = allowed_wakes.saturating_add(WAKES_PER_STEP);
        let Some(best) = heap.pop() else { return };
        let [shape, color] = best.payload();
        let position = Stroke::new(best.corner(), Shape(shape), Color::nth(color as usize));
        let gain = peel.gain(position);
        if gain > 0 && gain < best.gain() && work.within(budget) {
            heap.push(ranked(gain, position));
        } else if let Some(taken) = peel.take(position) {
            on_peel(taken);
        }
        peel.report(work);
    }
}
