//! The fast peels. Each leaves the same cells as the plain peel in `../peel.rs`, and is tested against it.
//!
//! | File          | Suits                                            |
//! | ------------- | ------------------------------------------------ |
//! | `watches.rs`  | Any brush                                        |
//! | `segments.rs` | A block of any size                              |
//! | `pairs.rs`    | A 2×2 block                                      |
//! | `thin.rs`     | A long, thin block                               |
//! | `band.rs`     | A block, when only the verdict is wanted         |
//! | `one_ink.rs`  | Drawn stamps that all have the same, single ink  |
//!
//! A position is *open* if a stroke there agrees with every cell that is not a wildcard, and *blocked* otherwise. Its
//! *gain* is the number of cells that peeling it would free. A block has H rows and W columns.
//!
//! [`peel`] and [`is_possible`] pick the fastest method for a picture. Witnesses, repairs and games need to pause and
//! copy a peel, so they use [`FastPeel`].

mod any_brush;
mod band;
mod color_lines;
mod indexed_bits;
mod one_ink;
mod pairs;
mod ranking;
mod recheck_queue;
mod segment_greedy;
mod segments;
#[cfg(test)]
mod tests;
mod thin;
pub(super) mod watch_greedy;
mod watch_lists;
pub(super) mod watches;

pub use self::any_brush::FastPeel;
use super::Picture;
use crate::board::{Plan, Stroke, Work};

/// Peels as far as possible, and returns whether only paper is left. Each peel is added to `peels`, if that is given.
///
/// For a short plan, the peels that free the most cells go first.
pub fn peel(picture: &Picture, plan: Plan, mut peels: Option<&mut Vec<Stroke>>, work: &mut Work) -> bool {
    match (picture.block(), one_ink::ink(&picture.brush.stamps())) {
        (Some(block), _) if block.stamp == pairs::STAMP => pairs::peel(block, plan, peels, work),
        (Some(block), _) if thin::should_transpose(block.stamp, plan) => {
            thin::peel(picture, block.stamp, plan, peels, work)
        }
        (_, Some(ink)) if plan == Plan::Quick => one_ink::peel(picture, ink, peels, work),
        _ => {
            let mut peel = FastPeel::new(picture);
            let mut on_peel = |stroke| {
                if let Some(peels) = &mut peels {
                    peels.push(stroke);
                }
            };
            match plan {
                Plan::Quick => peel.run(work, &mut on_peel),
                Plan::Short | Plan::Fewest => peel.run_greedily(work, &mut on_peel),
            }
            peel.cells_to_peel() == 0
        }
    }
}

/// Returns whether the picture can be painted, which is cheaper than finding a plan.
pub fn is_possible(picture: &Picture, work: &mut Work) -> bool {
    let block = picture.block().filter(|block| block.stamp != pairs::STAMP);
    block.and_then(|block| band::verdict(block, work)).unwrap_or_else(|| peel(picture, Plan::Quick, None, work))
}
