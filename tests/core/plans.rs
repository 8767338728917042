//! Short plans and their lower bounds.

use peelback::{Plan, Rules};
use proptest::prelude::*;

use crate::oracle::{painted_picture, tiny_block_rules};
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

#[test]
fn plans_reach_known_optima_and_lower_bounds_never_exceed_them() {
    let samples = read("tests/samples/fewest-strokes.txt");
    let boards: Vec<Vec<_>> =
        samples.lines().filter(|line| !line.starts_with('#')).map(|line| line.split(' ').collect()).collect();
    let is_optimal = |words: &&Vec<&str>| {
        let (stamp, fewest, rows) = (words[0], words[1].parse::<usize>().unwrap(), &words[2..]);
        let solution =
            solve(&puzzle(&format!("{} {stamp} {}", rows.len(), rows.join(" ")), Rules::Bichrome), Plan::Short);
        assert!((solution.lower_bound..=solution.moves.len()).contains(&fewest), "{words:?}");
        solution.moves.len() == fewest
    };
    assert!(100 * boards.iter().filter(is_optimal).count() >= 95 * boards.len());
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
