//! The peel by watches, always taking the place that frees the most cells.
//!
//! An open place stays open and its gain only falls, so a heap can hold stale gains and recheck the top.

use super::ranking::{Rank, Ranking};
use super::watches::WatchPeel;
use crate::board::{Color, Shape, Stroke, Work};

/// Millions of units for rechecking, which could otherwise cost the square of a stamp's cells for each place.
const EFFORT: usize = 600;

/// How often watches may be woken: at the start, and for each step after that.
///
/// A small stamp that frees one cell after another would wake every position of a large stamp at each step. Beyond this
/// allowance, newly opened positions are looked for only now and then. Stamps of similar sizes stay far below it.
const FIRST_WAKES: usize = 1 << 20;
const WAKES_PER_STEP: usize = 32;

/// Hands each peel to `note`.
pub fn run(peel: &mut WatchPeel, work: &mut Work, on_peel: &mut dyn FnMut(Stroke)) {
    let budget = work.budget(EFFORT);
    let ranked =
        |gain, position: Stroke| Rank::new(gain, position.corner(), [position.shape.0, position.color.get() - 1]);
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
