//! Short plans and their lower bounds.

use peelback::{Flavor, Plan, Recipe, Rules, Size, Work};
use proptest::prelude::*;

use crate::oracle::{BlockRules, cells_of, painted_picture, tiny_block_rules};
use crate::{puzzle, read, seeded, solve};

#[test]
fn on_tiny_boards_the_plan_and_the_bound_both_match_breadth_first_search() {
    for (block, colors) in tiny_block_rules() {
        for (cells, fewest) in block.reachable(colors).into_iter().filter(|(cells, _)| !cells.contains(&0)) {
            let solution = solve(&block.puzzle(&cells), Plan::Short);
            assert_eq!(block.paint(&solution.moves), cells);
            assert_eq!((solution.moves.len(), solution.lower_bound), (fewest, fewest), "{block:?} {cells:?}");
        }
    }
}

/// The lines of a file of samples, as words.
fn samples(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().filter(|line| !line.starts_with('#')).map(|line| line.split(' ').collect())
}

#[test]
fn short_plans_prove_the_known_optima_of_two_color_boards() {
    for words in samples(&read("tests/samples/fewest-strokes.txt")) {
        let (stamp, fewest, rows) = (words[0], words[1].parse().unwrap(), &words[2..]);
        let solution =
            solve(&puzzle(&format!("{} {stamp} {}", rows.len(), rows.join(" ")), Rules::Bichrome), Plan::Short);
        assert_eq!((solution.moves.len(), solution.lower_bound), (fewest, fewest), "{words:?}");
    }
}

#[test]
fn known_optima_are_proven_by_the_short_plan_to_32_and_by_the_fewest_to_64() {
    for words in samples(&read("tests/samples/fewest-large.txt")) {
        let ([stamp, paper, fewest], rows) = ([0, 1, 2].map(|at| words[at].parse().unwrap()), &words[3..]);
        let block = BlockRules::new((rows.len(), rows.len()), (stamp, stamp), paper as u32);
        let cells: Vec<_> = rows.concat().chars().map(|digit| digit.to_digit(10).unwrap()).collect();
        let solution = solve(&block.puzzle(&cells), if rows.len() <= 32 { Plan::Short } else { Plan::Fewest });
        assert_eq!(block.paint(&solution.moves), cells);
        assert_eq!((solution.moves.len(), solution.lower_bound), (fewest, fewest), "{}", rows[0]);
    }
}

#[test]
fn beyond_64_the_fewest_plan_shrinks_from_the_short_one_and_reports_each_step() {
    let mut recipe = Recipe::new(Rules::BigBrush, 1);
    (recipe.size, recipe.flavor) = (Some(Size::new(66, 70)), Some(Flavor::Possible));
    let puzzle = recipe.make(&mut Work::new()).unwrap();
    let mut lengths = Vec::new();
    let fewest =
        puzzle.solve(Plan::Fewest, &mut Work::new().with_bounds_observer(&mut |_, length| lengths.push(length)));

    assert_eq!(BlockRules::new((66, 70), (2, 2), 0).paint(&fewest.moves), cells_of(&puzzle));
    assert!(lengths.len() > 1 && lengths.is_sorted_by(|earlier, later| earlier > later), "{lengths:?}");
    assert_eq!(lengths.first(), Some(&solve(&puzzle, Plan::Short).moves.len()));
    assert_eq!(lengths.last(), Some(&fewest.moves.len()));
}

proptest! {
    #![proptest_config(seeded(80))]

    /// Above 32×32 there is no search, so those boards test the pruning alone.
    #[test]
    fn no_stroke_can_be_left_out((block, cells) in prop_oneof![painted_picture(3..=10, 0), painted_picture(33..=45, 0)]) {
        let solution = solve(&block.puzzle(&cells), Plan::Short);
        prop_assert!(solution.lower_bound <= solution.moves.len());
        for left_out in 0..solution.moves.len() {
            let mut fewer = solution.moves.clone();
            fewer.remove(left_out);
            prop_assert_ne!(&block.paint(&fewer), &cells);
        }
    }
}
