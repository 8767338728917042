//! Test inputs: seeded random ones, and a dozen small ones for each judge that catch the usual mistakes.

use crate::board::{Color, Message, Random, Size, Work};
use crate::paint;
use crate::puzzles::{Puzzle, Rules, Setup};

/// What kind of puzzle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flavor {
    /// Made by random moves.
    Possible,
    /// One cell away from a possible puzzle.
    Impossible,
    /// Possible, but with peels that unlock each other in a long chain.
    Chain,
    /// Any of those, with a thin board, or a stamp of one cell or as large as the board.
    Awkward,
}

/// An order for a random puzzle. What is left open follows from the seed, within the judge's limits.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recipe {
    /// The rule set.
    pub rules: Rules,
    /// The same recipe gives the same puzzle on every machine.
    pub seed: u64,
    /// The size of the board.
    pub size: Option<Size>,
    /// The size of the stamp, where the rules leave it free.
    pub stamp: Option<Size>,
    /// How many colors to draw from, where the rules leave it free.
    pub colors: Option<usize>,
    /// What kind of puzzle.
    pub flavor: Option<Flavor>,
}

impl Recipe {
    /// A recipe that leaves everything open.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self { rules, seed, size: None, stamp: None, colors: None, flavor: None }
    }

    /// Makes the puzzle.
    ///
    /// # Errors
    /// If a size is out of range, or no puzzle of that flavor exists with those sizes.
    pub fn make(&self, work: &mut Work) -> Result<Puzzle, Message> {
        self.make_within(20, work)
    }

    fn make_within(&self, longest_side: usize, work: &mut Work) -> Result<Puzzle, Message> {
        let mut random = Random::new(self.seed);
        let all = [Flavor::Possible, Flavor::Impossible, Flavor::Chain, Flavor::Awkward];
        let flavor = self.flavor.unwrap_or_else(|| all[random.below(4)]);
        let setup = self.setup(longest_side, flavor == Flavor::Awkward, &mut random).checked()?;
        let colors = self.colors.unwrap_or_else(|| 2 + random.below(5));
        let made = generate(
            setup,
            colors,
            if flavor == Flavor::Awkward { all[random.below(3)] } else { flavor },
            random.seed(),
            work,
        );
        match made {
            // Where the flavor was left open, settle for the verdict that exists.
            Err(_) if self.flavor.is_none_or(|flavor| flavor == Flavor::Awkward) => {
                generate(setup, colors, Flavor::Possible, self.seed, work)
                    .or_else(|_| generate(setup, colors, Flavor::Impossible, self.seed, work))
            }
            made => made,
        }
    }

    fn setup(&self, longest_side: usize, is_awkward: bool, random: &mut Random) -> Setup {
        let least = self.stamp.unwrap_or(Size::square(2));
        let mut side = |least: usize| least.max(2 + random.below(longest_side - 1));
        let mut size = Size::new(side(least.rows), side(least.cols));
        if self.rules == Rules::Bichrome {
            size.cols = size.rows;
        } else if is_awkward && self.stamp.is_none() {
            *[&mut size.rows, &mut size.cols][random.below(2)] = if self.rules == Rules::BigBrush { 2 } else { 1 };
        }
        let size = self.size.unwrap_or(size);
        let mut side = |board: usize| {
            if is_awkward { [1, board][random.below(2)] } else { board.min(2 + random.below(board / 2 + 1)) }
        };
        let mut stamp = Size::new(side(size.rows), side(size.cols));
        if self.rules == Rules::Bichrome {
            stamp.cols = stamp.rows;
        }
        let (paper, black_corner) = (Color::new(random.below(2) as u32), random.below(2) == 0);
        Setup { rules: self.rules, size, stamp: self.stamp.unwrap_or(stamp), paper, black_corner }
    }

    /// The input of test `number`, from 0, in a series that starts with small tricky inputs and then grows at random.
    pub fn test(rules: Rules, seed: u64, number: usize, work: &mut Work) -> Vec<Puzzle> {
        let tricky = match rules {
            Rules::Bichrome => include_str!("tricky/bichrome.txt"),
            Rules::BigBrush => include_str!("tricky/bigbrush.txt"),
            Rules::Stamp => include_str!("tricky/stamp.txt"),
            Rules::Triminoes => include_str!("tricky/triminoes.txt"),
        };
        if let Some(text) = tricky.lines().filter(|line| !line.starts_with('#')).nth(number) {
            return Puzzle::parse(text, rules, None).expect("the tricky inputs are valid");
        }
        let mut random = Random::new(seed ^ (number as u64) << 32);
        let cases = if rules == Rules::Bichrome && number.is_multiple_of(4) { 1 + random.below(5) } else { 1 };
        let case = |_| {
            Self::new(rules, random.seed())
                .make_within((4 + number / 16).min(20), work)
                .expect("an open recipe can be met")
        };
        (0..cases).map(case).collect()
    }
}

/// A random puzzle with exactly this setup.
pub fn generate(setup: Setup, colors: usize, flavor: Flavor, seed: u64, work: &mut Work) -> Result<Puzzle, Message> {
    let colors = match setup.rules {
        Rules::Bichrome => 2,
        Rules::BigBrush => colors.clamp(1, setup.size.area()),
        _ => colors.clamp(1, u32::MAX as usize),
    };
    let (mut puzzle, mut random) = (Puzzle::blank(setup)?, Random::new(seed));
    let scattered = puzzle.kind_mut().scatter(colors, &mut random);
    match (flavor, puzzle.picture()) {
        (Flavor::Impossible, _) if scattered.is_ok() => spoil(puzzle, colors, &mut random, work),
        // No picture at all is possible, so the blank one will do.
        (Flavor::Impossible, _) => Ok(puzzle),
        (Flavor::Chain, Some(picture)) if !picture.places().is_empty() => {
            Puzzle::from_colors(setup, paint::generate::chain(picture, colors, &mut random)?)
        }
        _ => scattered.map(|()| puzzle),
    }
}

/// Bisects a list of changes that spoils the puzzle, down to the one change that tips it.
fn spoil(puzzle: Puzzle, colors: usize, random: &mut Random, work: &mut Work) -> Result<Puzzle, Message> {
    let changes = puzzle.kind().spoilers(colors, random)?;
    let after = |count: usize| {
        let mut changed = puzzle.clone();
        changes[..count].iter().for_each(|&(cell, value)| changed.kind_mut().set(cell, value));
        changed
    };
    let (mut possible, mut impossible) = (0, changes.len());
    while impossible - possible > 1 {
        let count = possible.midpoint(impossible);
        *(if after(count).is_possible(work) { &mut possible } else { &mut impossible }) = count;
    }
    Ok(after(impossible))
}
