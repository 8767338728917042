//! The measures of the daily puzzles, for any small picture: shown to its author, and used to pick a random one.

use serde::{Deserialize, Serialize};

use super::measure::{self, PLAYERS};
use crate::board::{Answer, Message, Plan, Random, Stroke, Work};
use crate::generate::Flavor;
use crate::generate::recipe::generate;
use crate::paint::{Peel, Picture};
use crate::puzzles::{Puzzle, Setup};

/// The simulated players try every position before each move, which is quick up to this many cells.
const MOST_CELLS: usize = 20 * 20;
/// How many random pictures a possible one is picked from, and how many one that sticks late is.
const POSSIBLE_DRAWS: usize = 25;
const IMPOSSIBLE_DRAWS: usize = 200;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Difficulty {
    /// The length of the shortest plan found, unless the picture is impossible, and whether that length is par.
    pub best: Option<usize>,
    pub is_par: bool,
    /// How many rounds the peel takes, if each round takes off every stroke that could come off at its start.
    pub depth: usize,
    /// How many different first peels take off some paint.
    pub opening_moves: usize,
    /// How many peels each of the greedy players makes.
    pub greedy_scores: Vec<usize>,
    /// How many cells that need paint are left when the peel is stuck.
    pub stuck_cells: usize,
}

/// The picture of a puzzle that is small enough to measure.
pub fn measurable(puzzle: &Puzzle) -> Option<&Picture> {
    puzzle.picture().filter(|picture| picture.size().area() <= MOST_CELLS)
}

impl Difficulty {
    pub fn of(puzzle: &Puzzle, work: &mut Work) -> Option<Self> {
        Some(Self::with_answer(measurable(puzzle)?, &puzzle.kind().plan(Plan::Short, work)))
    }

    fn with_answer(picture: &Picture, answer: &Answer) -> Self {
        let takes_paint = |&stroke: &Stroke| picture.imprint(stroke).cells().any(|cell| !picture.is_paper(cell));
        Self {
            best: answer.best(),
            is_par: answer.is_proven(),
            depth: measure::depth(picture),
            opening_moves: measure::choices(&Peel::new(picture)).into_iter().filter(takes_paint).count(),
            greedy_scores: (0..PLAYERS).map(|seed| measure::play(picture, true, seed)).collect(),
            stuck_cells: stuck_cells(picture),
        }
    }

    /// Harder pictures sort later: first by the peels that greedy players waste, and then by depth.
    fn rank(&self) -> (usize, usize) {
        let wasted = self.greedy_scores.iter().map(|score| score.saturating_sub(self.best.unwrap_or(0)));
        (wasted.sum(), self.depth)
    }
}

fn stuck_cells(picture: &Picture) -> usize {
    let mut peel = Peel::new(picture);
    peel.run();
    picture.size().cells().filter(|&cell| !peel.is_wildcard[cell] && !picture.is_paper(cell)).count()
}

/// What the playground's Random can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum RandomKind {
    Possible,
    Easy,
    Medium,
    Hard,
    Impossible,
    /// Impossible, but most of the picture comes off before the peel sticks.
    Late,
}

/// A random puzzle with this setup. What is hard depends on the board and the brush, so a grade is relative: it is the
/// easiest, the middle or the hardest of several draws. A puzzle that cannot be measured is simply the first draw.
pub fn random(setup: &Setup, colors: usize, kind: RandomKind, seed: u64, work: &mut Work) -> Result<Puzzle, Message> {
    let (flavor, count, place) = match kind {
        RandomKind::Possible => (Flavor::Possible, 1, 0),
        RandomKind::Easy => (Flavor::Possible, POSSIBLE_DRAWS, 0),
        RandomKind::Medium => (Flavor::Possible, POSSIBLE_DRAWS, POSSIBLE_DRAWS / 2),
        RandomKind::Hard => (Flavor::Possible, POSSIBLE_DRAWS, POSSIBLE_DRAWS - 1),
        RandomKind::Impossible => (Flavor::Impossible, 1, 0),
        RandomKind::Late => (Flavor::Impossible, IMPOSSIBLE_DRAWS, 0),
    };
    let first = generate(setup, colors, flavor, seed, work)?;
    if count == 1 || measurable(&first).is_none() {
        return Ok(first);
    }
    let (mut seeds, mut ranked) = (Random::new(seed), Vec::new());
    for done in 0..count {
        let puzzle = generate(setup, colors, flavor, seeds.seed(), &mut Work::new()).unwrap_or_else(|_| first.clone());
        let rank = measurable(&puzzle).map(|picture| match flavor {
            Flavor::Impossible => (100 * stuck_cells(picture) / picture.cells_to_paint().max(1), 0),
            _ => Difficulty::with_answer(picture, &puzzle.first_answer(&mut Work::new())).rank(),
        });
        ranked.push((rank, puzzle));
        work.progress(done, count);
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    Ok(ranked.swap_remove(place).1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Size;
    use crate::puzzles::Rules;

    fn difficulty(text: &str) -> Difficulty {
        Difficulty::of(&Puzzle::parse(text, Rules::BigBrush, None).unwrap()[0], &mut Work::new()).unwrap()
    }

    #[test]
    fn a_chain_is_deep_and_a_stuck_picture_has_cells_left() {
        let chain = difficulty("2 4  3 4 5 5  3 4 5 5");
        assert_eq!((chain.best, chain.is_par, chain.depth, chain.opening_moves), (Some(3), true, 3, 1));
        assert_eq!((chain.greedy_scores, chain.stuck_cells), (vec![3; 8], 0));
        let stuck = difficulty("2 3  3 3 4  3 3 5");
        assert_eq!((stuck.best, stuck.depth, stuck.stuck_cells), (None, 1, 2));
    }

    #[test]
    fn grades_rise_and_a_late_picture_sticks_later_than_a_plain_impossible_one() {
        for (rules, side) in [(Rules::BigBrush, 6), (Rules::Bichrome, 8), (Rules::Stamp, 10)] {
            let setup = Setup { stamp: Size::square(2), ..Setup::new(rules, Size::square(side)) }.checked().unwrap();
            let measure = |kind, seed| {
                let work = &mut Work::new();
                Difficulty::of(&random(&setup, 4, kind, seed, work).unwrap(), work).unwrap()
            };
            let (mut late, mut plain) = (0, 0);
            for seed in 1..=5 {
                let [easy, medium, hard] =
                    [RandomKind::Easy, RandomKind::Medium, RandomKind::Hard].map(|kind| measure(kind, seed));
                assert!(easy.is_par && easy.rank() < medium.rank() && medium.rank() < hard.rank(), "{easy:?} {hard:?}");
                let stuck = measure(RandomKind::Late, seed);
                assert!(stuck.best.is_none() && 3 * stuck.stuck_cells < side * side, "{stuck:?}");
                (late, plain) = (late + stuck.stuck_cells, plain + measure(RandomKind::Impossible, seed).stuck_cells);
            }
            assert!(late < plain, "{late} against {plain}");
        }
    }
}
