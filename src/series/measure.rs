//! How hard a small picture is, found by letting simple players peel it.

use std::ops::RangeInclusive;

use super::Grade;
use crate::board::{Cell, Grid, Random, Stroke, Work};
use crate::paint::{Picture, short};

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
    pub fn admits(&self, picture: &Picture, work: &mut Work) -> bool {
        let start = Table::new(picture);
        if start.clone().depth() < self.depth {
            return false;
        }
        let scores = |is_greedy| (0..PLAYERS).map(|seed| start.clone().play(is_greedy, seed)).collect::<Vec<_>>();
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

/// A picture that is being peeled by hand.
#[derive(Clone)]
struct Table<'a> {
    picture: &'a Picture,
    is_there: Grid<bool>,
}

impl<'a> Table<'a> {
    fn new(picture: &'a Picture) -> Self {
        Self { picture, is_there: Grid::filled(picture.size(), true) }
    }

    fn owes(&self, cell: Cell) -> bool {
        self.is_there[cell] && Some(self.picture.cells[cell]) != self.picture.paper
    }

    /// The legal peels. There are none once only paper is left.
    fn choices(&self) -> Vec<Stroke> {
        let is_done = !self.picture.size().cells().any(|cell| self.owes(cell));
        let peel = |place| self.picture.inspect(place, |cell| self.is_there[cell]).ok().flatten();
        self.picture.places().iter().take_while(|_| !is_done).filter_map(peel).collect()
    }

    fn take(&mut self, peel: Stroke) {
        self.picture.imprint(peel).cells().for_each(|cell| self.is_there[cell] = false);
    }

    fn depth(mut self) -> usize {
        let layer = || {
            let peels = Some(self.choices()).filter(|peels| !peels.is_empty())?;
            peels.into_iter().for_each(|peel| self.take(peel));
            Some(())
        };
        std::iter::from_fn(layer).count()
    }

    /// How many peels a player takes. Both kinds leave bare paper alone for as long as they can.
    fn play(mut self, is_greedy: bool, seed: u64) -> usize {
        let mut random = Random::new(seed);
        let turn = || {
            let appeal = |&peel: &Stroke| {
                let cells = || self.picture.imprint(peel).cells();
                let has_paint = cells().any(|cell| self.owes(cell));
                (has_paint, cells().filter(|&cell| is_greedy && self.is_there[cell]).count())
            };
            let mut choices = self.choices();
            random.shuffle(&mut choices);
            let peel = choices.into_iter().max_by_key(appeal)?;
            self.take(peel);
            Some(())
        };
        std::iter::from_fn(turn).count()
    }
}
