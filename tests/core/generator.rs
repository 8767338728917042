//! Random puzzles.

use peelback::{Flavor, Plan, Recipe, Rules, Size, Work};

use crate::oracle::{cells_of, differences};
use crate::solve;

fn recipe(rules: Rules, seed: u64, flavor: Flavor) -> Recipe {
    let mut recipe = Recipe::new(rules, seed);
    recipe.flavor = Some(flavor);
    recipe
}

#[test]
fn each_flavor_has_its_verdict_and_stays_within_the_judges_limits() {
    let work = &mut Work::new();
    for (rules, seed) in Rules::ALL.iter().copied().cycle().zip(0..400) {
        for flavor in [Flavor::Possible, Flavor::Impossible, Flavor::Chain, Flavor::Awkward] {
            let puzzle = recipe(rules, seed, flavor).make(work).unwrap();
            let cells = cells_of(&puzzle);
            // One judge promises that its pictures are possible.
            let breaks_promise = flavor == Flavor::Impossible && rules.name() == "stripes";
            assert_eq!(puzzle.is_within_judge_limits(), !breaks_promise, "{puzzle}");
            assert!(rules != Rules::BigBrush || cells.iter().all(|&color| color as usize <= cells.len()), "{puzzle}");
            match flavor {
                Flavor::Awkward => {}
                Flavor::Impossible => assert_eq!(differences(&puzzle, &puzzle.repair(work).unwrap()), 1, "{puzzle}"),
                _ => assert!(solve(&puzzle, Plan::Quick).possible, "{puzzle}"),
            }
        }
    }
}

#[test]
fn a_puzzle_that_cannot_exist_is_refused() {
    let refusal = |flavor, rows| {
        let mut recipe = recipe(Rules::BigBrush, 1, flavor);
        (recipe.size, recipe.colors) = (Some(Size::new(rows, 3)), Some(1));
        recipe.make(&mut Work::new()).unwrap_err().kind()
    };
    assert_eq!(refusal(Flavor::Possible, 1), "generate.never-possible");
    assert_eq!(refusal(Flavor::Impossible, 3), "generate.always-possible");
}
