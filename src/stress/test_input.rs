//! The inputs that the stress test generates itself: tiny boards that the stamp barely fits, and inputs at the judge's
//! limits, with the longest sides, the largest colors and stamps, the most cases, and long chains of peels.

use crate::board::{Cell, Color, Random, RandomPattern, Size, Work};
use crate::generate::recipe::{Flavor, Recipe, palette_size};
use crate::puzzles::constraints::{BrushSpec, DrawnStamps};
use crate::puzzles::{Puzzle, Rules};

/// The longest side of any input, unless the judge allows less. Like the next two limits, it is what a contest might
/// set.
const DEFAULT_LONG_SIDE: usize = 1000;
/// The side of the largest square board, for a rule set without a judge.
const DEFAULT_SQUARE_SIDE: usize = 100;
/// The largest color, unless the rule set allows fewer. It fits a signed 32-bit integer.
const DEFAULT_COLORS: usize = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// Made by random moves.
    Scattered,
    /// Like `Scattered`, but with the last cell changed.
    LastCellChanged,
    /// One cell away from possible.
    Impossible,
    /// The largest color everywhere.
    Solid,
    /// Every stroke once, or a few pieces that may overlap.
    Layered,
    /// A chain in which only one peel is legal at a time. The number picks one of eight mirror images.
    Snake(usize),
    /// Each case has a random pattern and stamp size, and with `vary_size` a random board size too.
    Mixed { vary_size: bool },
}

/// A request for a test input. Sizes and colors are clamped to the rule set's limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TestInput {
    pub rules: Rules,
    pub size: Size,
    pub stamp: Size,
    pub colors: usize,
    pub pattern: Pattern,
    pub cases: usize,
    pub seed: u64,
}

/// Returns the tiny input with this `number`, from 0. Its board is hardly larger than its stamp, so every cell is near
/// an edge or a corner.
pub fn tiny(rules: Rules, seed: u64, number: usize) -> TestInput {
    let mut random = Random::new(seed ^ (number as u64) << 40);
    let stamp = if number.is_multiple_of(3) { 2 + random.below(3) } else { 2 };
    let mut side = || stamp + 1 + number / 80 + random.below(1 + number / 40);
    let size = Size::new(side(), side());
    let (pattern, colors) = match number % 4 {
        0 => (Pattern::Impossible, 3),
        _ => (Pattern::Layered, size.area()),
    };
    TestInput { rules, size, stamp: Size::square(stamp), colors, pattern, cases: 1, seed: random.seed() }
}

/// The inputs at the judge's limits, sorted from the fewest cells to the most.
pub fn at_limits(rules: Rules, seed: u64) -> Vec<TestInput> {
    use Pattern::{Impossible, LastCellChanged, Mixed, Scattered, Snake, Solid};
    let spec = rules.spec();
    let thin = *spec.limits.sides.start();
    let length = DEFAULT_LONG_SIDE.min(*spec.limits.sides.end());
    let side = if spec.source.is_some() { length } else { DEFAULT_SQUARE_SIDE };
    let mut test_inputs = Vec::new();
    let mut add = |size: Size, stamp: usize, colors: usize, cases: usize, patterns: &[Pattern]| {
        let size = spec.board_sizes.fit(Size::new(size.rows.min(length), size.cols.min(length)));
        for &pattern in patterns {
            let test_input = TestInput { rules, size, stamp: Size::square(stamp), colors, pattern, cases, seed };
            if !test_inputs.contains(&test_input) {
                test_inputs.push(test_input);
            }
        }
    };

    add(Size::square(20), 2, DEFAULT_COLORS, 1, &[0, 1, 2, 3, 4, 5, 6, 7].map(Snake));
    let thin_sizes = [thin, thin + 2].into_iter().flat_map(|thin| [Size::new(thin, length), Size::new(length, thin)]);
    // 300×300 is the smallest of these sizes with enough cells for a color that overflows 16 bits.
    for size in thin_sizes.chain([100, 300, side].map(|step| Size::square(step.min(side)))) {
        add(size, 2, DEFAULT_COLORS, 1, &[Scattered, Snake(0), Impossible, Solid, Snake(7), LastCellChanged]);
    }
    if matches!(spec.brush, BrushSpec::AnyBlock(_) | BrushSpec::Drawn(_)) {
        let stamps = if spec.source.is_some() { [1, 3, side / 2, side - 1, side] } else { [1, 3, 4, 5, side] };
        for stamp in stamps {
            add(Size::square(side), stamp, DEFAULT_COLORS, 1, &[Scattered, Snake(0), Impossible, Snake(7)]);
            add(Size::square(side), stamp, 2, 1, &[Scattered]);
            add(Size::square(side), stamp, 1, 1, &[Solid]);
        }
    }
    if spec.limits.cases > 1 {
        let patterns = [Mixed { vary_size: true }, Mixed { vary_size: false }, Solid];
        add(Size::square(side), side / 2, DEFAULT_COLORS, spec.limits.cases, &patterns);
    }
    test_inputs.sort_by_key(|test_input| test_input.size.area() * test_input.cases);
    for (test_input, number) in test_inputs.iter_mut().zip(0..) {
        test_input.seed ^= number << 48;
    }
    test_inputs
}

impl TestInput {
    /// A request for one case with the board and stamp sizes of `puzzle`. Its colors go up to the largest color of
    /// `puzzle`, or up to 5 if that is more.
    pub fn like(puzzle: &Puzzle, pattern: Pattern, seed: u64) -> Self {
        let setup = puzzle.setup();
        let colors = super::largest_color(puzzle).map_or(0, Color::get).max(5) as usize;
        Self { rules: setup.rules, size: setup.size, stamp: setup.stamp, colors, pattern, cases: 1, seed }
    }

    pub fn make(self) -> Vec<Puzzle> {
        let mut random = Random::new(self.seed);
        (0..self.cases).map(|_| Self { seed: random.seed(), ..self }.make_case()).collect()
    }

    fn make_case(mut self) -> Puzzle {
        let mut random = Random::new(self.seed);
        if let Pattern::Mixed { vary_size } = self.pattern {
            let side = self.size.rows - if vary_size { random.below(self.size.rows) } else { 0 };
            let longest = if random.below(2) == 0 { side } else { side.min(4) };
            (self.size, self.stamp) = (Size::square(side), Size::square(1 + random.below(longest)));
            self.pattern = [Pattern::Scattered, Pattern::Impossible, Pattern::Snake(random.below(8))][random.below(3)];
        }
        let base = self.recipe(Flavor::Possible).make(&mut Work::new()).expect("a stamp that fits can paint something");
        // Fall back to `base`: not every pattern exists at every size, and one judge promises that its pictures are
        // possible.
        self.with_pattern(&base, &mut random).filter(Puzzle::is_within_judge_limits).unwrap_or(base)
    }

    fn recipe(self, flavor: Flavor) -> Recipe {
        let spec = self.rules.spec();
        let clamp = |side: usize| side.clamp(*spec.limits.sides.start(), *spec.limits.sides.end());
        let size = spec.board_sizes.fit(Size::new(clamp(self.size.rows), clamp(self.size.cols)));
        let stamp = Size::new(self.stamp.rows.min(size.rows), self.stamp.cols.min(size.cols));
        let stamp = match spec.brush {
            BrushSpec::AnyBlock(sides) | BrushSpec::Drawn(DrawnStamps { sides, .. }) => Some(sides.fit(stamp)),
            _ => None,
        };
        let colors = Some(self.colors);
        Recipe { size: Some(size), stamp, colors, flavor: Some(flavor), ..Recipe::new(self.rules, self.seed) }
    }

    fn with_pattern(self, base: &Puzzle, random: &mut Random) -> Option<Puzzle> {
        let setup = base.setup();
        let mut puzzle = base.clone();
        let colors = palette_size(&setup, self.colors);
        let largest = Some(Color::nth(colors - 1));
        match self.pattern {
            Pattern::Scattered | Pattern::Mixed { .. } => {}
            Pattern::LastCellChanged => {
                let last = Cell::new(setup.size.rows - 1, setup.size.cols - 1);
                let others = [largest, Some(Color::WHITE), None].map(|value| {
                    puzzle.kind_mut().set(last, value);
                    (puzzle.color(last) != base.color(last)).then_some(value)
                });
                puzzle.kind_mut().set(last, others.into_iter().flatten().next()?);
            }
            Pattern::Impossible => return self.recipe(Flavor::Impossible).make(&mut Work::new()).ok(),
            Pattern::Solid => setup.size.cells().for_each(|cell| puzzle.kind_mut().set(cell, largest)),
            Pattern::Layered => puzzle.generator().redraw(RandomPattern::Layered, colors, random).ok()?,
            Pattern::Snake(mirror) => puzzle.generator().redraw(RandomPattern::Snake(mirror), colors, random).ok()?,
        }
        Some(puzzle)
    }
}
