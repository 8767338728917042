//! The sequence of test inputs: a dozen small inputs that catch the usual mistakes, and then random inputs.

use super::Recipe;
use crate::board::{Random, Work};
use crate::puzzles::{Puzzle, Rules};

impl Recipe {
    /// Returns the cases of test `number`, counted from 0. The first tests are the rule set's small tricky inputs.
    /// Later tests are random, and their boards grow with `number`.
    pub fn test(rules: Rules, seed: u64, number: usize, work: &mut Work) -> Vec<Puzzle> {
        let spec = rules.spec();
        if let Some(text) = spec.tricky_inputs.get(number) {
            return Puzzle::parse(text, rules, None).expect("the tricky inputs are valid");
        }
        let mut random = Random::new(seed ^ (number as u64) << 32);
        let cases = if spec.limits.cases > 1 && number.is_multiple_of(4) { 1 + random.below(5) } else { 1 };
        let case = |_| {
            Self::new(rules, random.seed())
                .make_within((4 + number / 16).min(20), work)
                .expect("an open recipe can be met")
        };
        (0..cases).map(case).collect()
    }
}
