//! How hard a small picture is, found by letting simple players peel it.

use std::ops::RangeInclusive;

use super::Grade;
use crate::board::{Random, Stroke, Work};
use crate::paint::{Peel, Picture, short};

/// How many players of each kind try a picture. They differ in how they break ties.
const PLAYERS: u64 = 8;

pub struct Level {
    pub grade: Grade,
    pub par: RangeInclusive<usize>,
    /// The least number of layers, if all that can come off at once is one.
    pub depth: usize,
    /// How many of the players who always free the most cells make par.
    pub greedy_wins: RangeInclusive<usize>,
}

impl Level {
    /// Whether a possible picture is as hard as this. The cheap questions come first.
    pub fn matches(&self, picture: &Picture, work: &mut Work) -> bool {
        if depth(picture) < self.depth {
            return false;
        }
        let scores = |is_greedy| (0..PLAYERS).map(|seed| play(picture, is_greedy, seed)).collect::<Vec<_>>();
        let greedy = scores(true);
        let best = greedy.iter().copied().min().unwrap_or(0);
        // Par is hardly ever further than this below the best of them.
        if !(*self.par.start()..=self.par.end() + 3).contains(&best) {
            return false;
        }
        short::fewest(picture, *self.par.end(), work).is_some_and(|par| {
            let wins = |scores: &[usize]| scores.iter().filter(|&&score| score == par).count();
            // Even on Monday there are choices that can be wrong, so most who peel at random miss par.
            self.par.contains(&par) && self.greedy_wins.contains(&wins(&greedy)) && wins(&scores(false)) <= 2
        })
    }
}

/// The strokes that a player could peel next. There are none once only paper is left.
fn choices(peel: &Peel) -> Vec<Stroke> {
    if peel.is_done() {
        return Vec::new();
    }
    peel.picture.positions().iter().filter_map(|position| peel.stroke_at(position)).collect()
}

/// How many rounds the peel takes, if each round takes off every stroke that could come off at its start.
fn depth(picture: &Picture) -> usize {
    let (mut peel, mut rounds) = (Peel::new(picture), 0);
    loop {
        let strokes = choices(&peel);
        if strokes.is_empty() {
            return rounds;
        }
        strokes.into_iter().for_each(|stroke| peel.take_off(stroke));
        rounds += 1;
    }
}

/// How many peels a simulated player makes. A greedy player frees the most cells, and the other kind picks at random.
/// Both prefer a peel that frees some paint to one that frees only paper.
fn play(picture: &Picture, is_greedy: bool, seed: u64) -> usize {
    let (mut peel, mut random) = (Peel::new(picture), Random::new(seed));
    loop {
        let preference = |&stroke: &Stroke| {
            let freed = || picture.imprint(stroke).cells().filter(|&cell| !peel.is_wildcard[cell]);
            (freed().any(|cell| !picture.is_paper(cell)), if is_greedy { freed().count() } else { 0 })
        };
        let mut strokes = choices(&peel);
        random.shuffle(&mut strokes);
        match strokes.into_iter().max_by_key(preference) {
            Some(stroke) => peel.take_off(stroke),
            None => return peel.peels.len(),
        }
    }
}
