//! Of the many shortest plans, one that looks like a player's own. What differs then is what the player did wrong.

use super::search::{BranchAndBound, SearchResult};
use super::{Bounds, small_candidates, tidy};
use crate::board::{Stroke, Work};
use crate::paint::Picture;

/// How many strokes may make way for one of the player's.
const MOST_TO_REPLACE: usize = 12;

/// Returns a plan that is no longer than `shortest`, with as many of the `played` strokes as a greedy search can keep.
pub fn closest(picture: &Picture, shortest: &[Stroke], played: &[Stroke], work: &mut Work) -> Vec<Stroke> {
    let (needs, mut played) = (|cell| picture.need(cell, picture.paper), played.to_vec());
    tidy::prune(picture, &needs, &mut played, work);
    if played.len() <= shortest.len() {
        return played;
    }
    let Some(candidates) = small_candidates(picture, &needs, work) else { return shortest.to_vec() };
    let (mut best, played) = (Bounds::new(&candidates, shortest, 0), Bounds::new(&candidates, &played, 0).peels);
    let mut search = BranchAndBound::new(&candidates);
    for &wanted in &played {
        if best.peels.contains(&wanted) {
            continue;
        }
        let (mut kept, mut others): (Vec<usize>, Vec<usize>) =
            best.peels.iter().partition(|&stroke| played.contains(stroke));
        others.sort_by_key(|&other| candidates.all[other].corner().distance(candidates.all[wanted].corner()));
        kept.extend(others.into_iter().skip(MOST_TO_REPLACE).chain([wanted]));
        if let SearchResult::Found(peels) = search.run(&kept, best.peels.len(), work.budget(2), work) {
            best.peels = peels;
        }
    }
    best.plan(&candidates)
}
