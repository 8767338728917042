//! Generated puzzles: one for each day, and an endless series at each of three grades.
//!
//! Each puzzle is the first picture in a seeded random sequence that matches its difficulty level. A released puzzle
//! must never change, so neither the designs nor the measures may be retuned: a new design or level has to start on a future day. The
//! solver is free to change, since it is only asked for the true fewest strokes.

mod designs;
pub mod difficulty;
mod measure;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::designs::DESIGNS;
use self::measure::Level;
use crate::board::{Random, Work};
use crate::puzzles::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

/// The level of each day's puzzle, from Monday to Sunday.
const WEEK: [Level; 7] = [
    Level { grade: Grade::Easy, par: 5..=7, depth: 2, greedy_wins: 6..=8 },
    Level { grade: Grade::Easy, par: 6..=8, depth: 2, greedy_wins: 3..=8 },
    Level { grade: Grade::Medium, par: 8..=10, depth: 3, greedy_wins: 2..=7 },
    Level { grade: Grade::Medium, par: 9..=11, depth: 3, greedy_wins: 1..=4 },
    Level { grade: Grade::Medium, par: 10..=12, depth: 3, greedy_wins: 0..=2 },
    Level { grade: Grade::Hard, par: 12..=14, depth: 4, greedy_wins: 0..=0 },
    Level { grade: Grade::Hard, par: 14..=16, depth: 4, greedy_wins: 0..=0 },
];

/// Day 0 is 1 January 2026, a Thursday.
const FIRST_WEEKDAY: u64 = 3;

/// The puzzle of a day, counted from 1 January 2026, and its grade.
pub fn daily(day: u32, work: &mut Work) -> (Puzzle, Grade) {
    let since_monday = u64::from(day) + FIRST_WEEKDAY;
    let (week, weekday) = (since_monday / 7, (since_monday % 7) as usize);
    // The designs are shuffled once for each week, so no design appears twice in a week.
    let mut designs: Vec<_> = DESIGNS.iter().collect();
    Random::new(week).shuffle(&mut designs);
    (make(designs[weekday], &WEEK[weekday], &mut Random::new(1 << 32 | u64::from(day)), work), WEEK[weekday].grade)
}

/// Puzzle `number` of a grade's endless series, counted from 1. Consecutive puzzles cycle through the designs.
pub fn endless(grade: Grade, number: u32, work: &mut Work) -> Puzzle {
    let mut random = Random::new((2 + grade as u64) << 32 | u64::from(number));
    let levels: Vec<_> = WEEK.iter().filter(|level| level.grade == grade).collect();
    let design = &DESIGNS[number.saturating_sub(1) as usize % DESIGNS.len()];
    make(design, levels[random.below(levels.len())], &mut random, work)
}

/// Draws pictures in `design` until a picture matches `level`.
fn make(design: &designs::Design, level: &Level, random: &mut Random, work: &mut Work) -> Puzzle {
    loop {
        let drawn = design.draw(level.grade, *level.par.end(), random);
        if let Some(puzzle) =
            drawn.filter(|puzzle| puzzle.picture().is_some_and(|picture| level.matches(picture, work)))
        {
            return puzzle;
        }
    }
}
