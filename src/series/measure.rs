//! Measures how hard a small picture is, by letting simple simulated players peel it.

use std::ops::RangeInclusive;

use super::Grade;
use crate::board::{Random, Stroke, Work};
use crate::paint::{Peel, Picture, short};

/// How many greedy players, and how many random players, try a picture. Each breaks ties with a different seed.
pub const PLAYERS: u64 = 8;

/// The difficulty that a puzzle must have.
pub struct Level {
    pub grade: Grade,
    pub par: RangeInclusive<usize>,
    /// The least number of rounds that the peel must take, as counted by [`depth`].
    pub depth: usize,
    /// How many of the greedy players, who always free the most cells, must make par.
    pub greedy_wins: RangeInclusive<usize>,
}

impl Level {
    /// Whether a possible picture has this level of difficulty. The cheap tests come first.
    pub fn matches(&self, picture: &Picture, work: &mut Work) -> bool {
        if depth(picture) < self.depth {
            return false;
        }
        let scores = |is_greedy| (0..PLAYERS).map(|seed| play(picture, is_greedy, seed)).collect::<Vec<_>>();
        let greedy = scores(true);
        let best = greedy.iter().copied().min().unwrap_or(0);
        // Par is hardly ever more than 3 below the best greedy score, so outside this range the exact search is
        // skipped.
        if !(*self.par.start()..=self.par.end() + 3).contains(&best) {
            return false;
        }
        short::fewest(picture, *self.par.end(), work).is_some_and(|par| {
            let wins = |scores: &[usize]| scores.iter().filter(|&&score| score == par).count();
            // Even the easiest level must have choices that cost strokes, so most random players must miss par.
            self.par.contains(&par) && self.greedy_wins.contains(&wins(&greedy)) && wins(&scores(false)) <= 2
        })
    }
}

/// The strokes that a player could peel next. There are none once only paper is left.
pub fn choices(peel: &Peel) -> Vec<Stroke> {
    if peel.is_done() {
        return Vec::new();
    }
    peel.picture.positions().iter().filter_map(|position| peel.stroke_at(position)).collect()
}

/// How many rounds the peel takes, if each round takes off every stroke that could come off at its start.
pub fn depth(picture: &Picture) -> usize {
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
pub fn play(picture: &Picture, is_greedy: bool, seed: u64) -> usize {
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
