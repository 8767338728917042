//! Repairs of printer puzzles that change too many cells to be checked by brute force.

use std::cmp::Reverse;

use peelback::{Plan, Puzzle, Rules, Work};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::oracle::{Cells, cells_of, differences};
use crate::{puzzle, seeded, solve};

fn printer_puzzle(cells: &[u32], cols: usize) -> Puzzle {
    puzzle(&format!("{:?}", cells.chunks(cols).collect::<Vec<_>>()), Rules::Printer)
}

/// Checks that the repair is possible, and returns how many cells it changes.
fn repair_cost(drawing: &Puzzle) -> usize {
    let repaired = drawing.repair(&mut Work::new()).unwrap();
    assert!(solve(&repaired, Plan::Quick).possible, "{drawing}");
    differences(drawing, &repaired)
}

/// A greedy baseline: each color in turn, from the most common, prints the rectangle that leaves the fewest wrong
/// cells. Returns how many cells are wrong at the end.
fn wrong_after_one_pass(cells: &[u32], side: usize) -> usize {
    let wrong = |canvas: &Cells| canvas.iter().zip(cells).filter(|(a, b)| a != b).count();
    let mut colors: Vec<_> = (1..=*cells.iter().max().unwrap()).collect();
    colors.sort_by_key(|color| Reverse(cells.iter().filter(|&cell| cell == color).count()));
    let spans = || (0..side).flat_map(|start| (start..side).map(move |end| start..end + 1));
    let mut canvas = vec![colors[0]; cells.len()];
    for &color in &colors[1..] {
        let printed = spans().flat_map(|rows| spans().map(move |cols| (rows.clone(), cols))).map(|(rows, cols)| {
            let mut next = canvas.clone();
            rows.for_each(|row| next[row * side..][cols.clone()].fill(color));
            next
        });
        canvas = printed.min_by_key(wrong).unwrap();
    }
    wrong(&canvas)
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn repairing_discs_costs_no_more_than_one_greedy_pass_of_rectangles(discs in vec((0..144_usize, 1..10_usize, 2..6_u32), 12)) {
        let color = |cell: usize| {
            let distance = |center: usize| (cell / 12).abs_diff(center / 12).pow(2) + (cell % 12).abs_diff(center % 12).pow(2);
            discs
                .iter()
                .find(|&&(center, radius_squared, _)| distance(center) <= radius_squared)
                .map_or(1, |&(.., color)| color)
        };
        let cells: Cells = (0..144).map(color).collect();
        prop_assert!(repair_cost(&printer_puzzle(&cells, 12)) <= wrong_after_one_pass(&cells, 12));
    }
}

#[test]
fn a_color_in_two_regions_loses_the_smaller_region_and_nothing_else_changes() {
    let drawing = |right: &str| {
        let rows = format!("1 2 2 2 2 1 1 1 1 1 {right} 1\n").repeat(4);
        let border = format!("{}\n", "1 ".repeat(14));
        puzzle(&format!("{border}{rows}{border}"), Rules::Printer)
    };
    assert_eq!(cells_of(&drawing("2 2 2").repair(&mut Work::new()).unwrap()), cells_of(&drawing("1 1 1")));
}

#[test]
fn specks_on_the_largest_board_cost_no_more_than_their_number() {
    for (rows, cols) in [(128, 128), (4096, 4), (4, 4096)] {
        let band = |cell: usize| 1 + (4 * (cell / cols) / rows + 4 * (3 * (cell % cols) / cols)) as u32;
        let mut cells: Cells = (0..rows * cols).map(band).collect();
        (0..100).for_each(|speck| cells[speck * 5003 % (rows * cols)] = 1 + speck as u32 % 12);
        assert!((7..=100).contains(&repair_cost(&printer_puzzle(&cells, cols))), "{rows}×{cols}");
    }
}
