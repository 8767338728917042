//! Random puzzles. The same seed must give the same puzzle in every release, so the order of the draws is fixed.

use crate::board::{Color, Grid, Ink, Message, Random, RandomPattern, Size, Stamp, Stamps, Work};
use crate::paint::{Picture, brush::StampCost};
use crate::puzzles::constraints::{AllowedSizes, BrushSpec, DrawnStamps, Inks, Paper};
use crate::puzzles::{Puzzle, Rules, Setup};

/// What kind of puzzle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flavor {
    /// Made by random moves.
    Possible,
    /// One cell away from a possible puzzle.
    Impossible,
    /// Possible, but each peel unlocks the next in a long chain.
    Chain,
    /// Any of the other flavors, with extreme sizes: a thin board, or a stamp as small as a cell or as large as the
    /// board.
    Awkward,
}

/// A request for a random puzzle. Fields that are `None` are chosen from the seed, within the judge's limits.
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

    /// Like [`Self::make`], but a board whose size is left open aims for sides of at most `longest_side`.
    pub(super) fn make_within(&self, longest_side: usize, work: &mut Work) -> Result<Puzzle, Message> {
        let mut result = self.attempt(self.seed, longest_side, work);
        // Random stamps may be able to paint every picture, which leaves no impossible puzzle to find. In that case,
        // retry with other seeds.
        for retry in 1..8 {
            if result.as_ref().is_err_and(|error| error.kind() == "generate.none-found") {
                result = self.attempt(self.seed ^ retry << 56, longest_side, work);
            }
        }
        result
    }

    fn attempt(&self, seed: u64, longest_side: usize, work: &mut Work) -> Result<Puzzle, Message> {
        let mut random = Random::new(seed);
        let flavors = [Flavor::Possible, Flavor::Impossible, Flavor::Chain, Flavor::Awkward];
        let flavor = self.flavor.unwrap_or_else(|| flavors[random.below(4)]);
        let mut setup = self.setup(longest_side, flavor == Flavor::Awkward, &mut random);
        let spec = self.rules.spec();
        let colors = self.colors.unwrap_or_else(|| 2 + random.below(5));
        if let BrushSpec::Drawn(drawn) = spec.brush {
            self.rules.check_board(setup.size).and_then(|()| StampCost::new(setup.size).add(setup.stamp))?;
            setup.stamps = random_stamps(drawn, setup.stamp, palette_size(&setup, colors), &mut random);
        }
        let mut setup = setup.checked()?;
        // Stamps that cannot reach every cell need paper, or no picture would be possible.
        let misses_a_cell =
            |picture: &Picture| picture.size().cells().any(|cell| picture.strokes_over(cell).next().is_none());
        if setup.paper.is_none()
            && spec.paper == Paper::Any
            && !setup.stamps.is_empty()
            && Puzzle::blank(&setup)?.picture().is_some_and(misses_a_cell)
        {
            setup.paper = Some(Color::WHITE);
        }
        let flavor = match if flavor == Flavor::Awkward { flavors[random.below(3)] } else { flavor } {
            Flavor::Impossible if spec.limits.guarantees_a_plan && self.flavor != Some(Flavor::Impossible) => {
                Flavor::Possible
            }
            flavor => flavor,
        };
        let (setup, seed) = (&setup, random.seed());
        let result = generate(setup, colors, flavor, seed, work);
        match result {
            // If the recipe does not ask for a particular verdict, accept whichever verdict this setup allows.
            Err(_) if self.flavor.is_none_or(|flavor| flavor == Flavor::Awkward) => {
                generate(setup, colors, Flavor::Possible, self.seed, work)
                    .or_else(|_| generate(setup, colors, Flavor::Impossible, self.seed, work))
            }
            result => result,
        }
    }

    /// Chooses the board size, the stamp size, the paper and the corner color. The caller adds any drawn stamps.
    fn setup(&self, longest_side: usize, is_awkward: bool, random: &mut Random) -> Setup {
        let spec = self.rules.spec();
        // A single number is parsed as a square. If the rule set's boards are one row, it means the row's length.
        let as_requested = |size: Size| {
            if spec.board_sizes == AllowedSizes::Row && size.rows == size.cols {
                spec.board_sizes.fit(size)
            } else {
                size
            }
        };
        let least = self.stamp.unwrap_or(Size::square(2));
        let shortest_side = *spec.limits.sides.start();
        let mut side = |least: usize| least.max(shortest_side).max(2 + random.below(longest_side - 1));
        let mut size = spec.board_sizes.fit(Size::new(side(least.rows), side(least.cols)));
        if spec.board_sizes == AllowedSizes::Any && is_awkward && self.stamp.is_none() {
            if random.below(2) == 0 {
                size.rows = shortest_side;
            } else {
                size.cols = shortest_side;
            }
        }
        let size = self.size.map_or(size, as_requested);
        let mut side = |board: usize| {
            if is_awkward { [1, board][random.below(2)] } else { board.min(2 + random.below(board / 2 + 1)) }
        };
        let stamp = Size::new(side(size.rows), side(size.cols));
        let stamp = match spec.brush {
            BrushSpec::AnyBlock(sides) => sides.fit(stamp),
            // Drawn stamps are kept small: a large stamp is slow, and rarely overlaps itself in a way that matters.
            BrushSpec::Drawn(DrawnStamps { sides, .. }) => {
                let most = if is_awkward && size.area() <= 1024 { 20 } else { 4 };
                sides.fit(Size::new(stamp.rows.min(most), stamp.cols.min(most)))
            }
            _ => stamp,
        };
        let paper = Color::new(random.below(2) as u32);
        let black_corner = random.below(2) == 0;
        Setup { stamp: self.stamp.map_or(stamp, as_requested), paper, black_corner, ..Setup::new(self.rules, size) }
    }
}

/// Returns one to three random stamps of `size`, but no more than the rule set allows.
fn random_stamps(
    DrawnStamps { most, inks, .. }: DrawnStamps,
    size: Size,
    colors: usize,
    random: &mut Random,
) -> Stamps {
    let count = 1 + random.below(most.min(3));
    let stamp = |_| {
        let is_chosen = inks == Inks::Any && random.below(3) > 0;
        let always_inked = random.cell(size);
        Stamp::new(Grid::from_fn(size, |cell| match inks {
            Inks::Any | Inks::One if cell != always_inked && random.below(3) == 0 => None,
            Inks::One => Some(Ink::Fixed(Color::BLACK)),
            _ if is_chosen => Some(Ink::Chosen),
            _ => Some(Ink::Fixed(Color::nth(random.below(colors)))),
        }))
    };
    (0..count).map(stamp).collect::<Vec<_>>().into()
}

/// Returns how many colors to draw from: `wanted`, clamped to the judge's limit. A rule set with fixed paper always
/// uses all of its paints.
pub fn palette_size(setup: &Setup, wanted: usize) -> usize {
    let spec = setup.rules.spec();
    match spec.paper {
        Paper::Fixed(_) if !spec.style.paints.is_empty() => spec.style.paints.len(),
        _ => wanted.clamp(1, (spec.limits.colors)(setup.size)),
    }
}

/// A random puzzle with exactly this setup.
pub fn generate(setup: &Setup, colors: usize, flavor: Flavor, seed: u64, work: &mut Work) -> Result<Puzzle, Message> {
    let colors = palette_size(&setup.checked()?, colors);
    let mut puzzle = Puzzle::blank(setup)?;
    let mut random = Random::new(seed);
    let scattered = puzzle.generator().redraw(RandomPattern::Scattered, colors, &mut random);
    match (flavor, scattered) {
        (Flavor::Impossible, Ok(())) => return make_impossible(puzzle, colors, &mut random, work),
        // No picture at all is possible, so the blank one will do.
        (Flavor::Impossible, Err(_)) => {}
        (Flavor::Chain, Ok(())) => puzzle.generator().redraw(RandomPattern::Chain, colors, &mut random)?,
        (_, scattered) => scattered?,
    }
    Ok(puzzle)
}

/// Turns a possible puzzle into an impossible puzzle that is one cell away from a possible one. It takes a list of
/// changes that together make the puzzle impossible, and bisects for a prefix whose last change flips the verdict.
fn make_impossible(mut puzzle: Puzzle, colors: usize, random: &mut Random, work: &mut Work) -> Result<Puzzle, Message> {
    let changes = puzzle.generator().breaking_changes(colors, random)?;
    let after = |count: usize| {
        let mut changed = puzzle.clone();
        changes[..count].iter().for_each(|&(cell, value)| changed.kind_mut().set(cell, value));
        changed
    };
    let (mut possible, mut impossible) = (0, changes.len());
    while impossible - possible > 1 {
        let count = possible.midpoint(impossible);
        if after(count).is_possible(work) {
            possible = count;
        } else {
            impossible = count;
        }
    }
    Ok(after(impossible))
}
