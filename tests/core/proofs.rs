//! Witnesses and repairs.

use peelback::{Flavor, Plan, Puzzle, Recipe, Rules, Size, Work};
use proptest::prelude::*;

use crate::oracle::{BlockRules, Cells, Chessboard, cells_of, differences, painted_picture, tileable_board};
use crate::{puzzle, seeded, solve};

fn repair(puzzle: &Puzzle) -> Puzzle {
    puzzle.repair(&mut Work::new()).unwrap()
}

/// Checks that no plan gets all the witness's cells right, but that some plan does once any one cell is left out.
fn assert_minimal_witness(block: BlockRules, cells: &[u32]) {
    let witness = solve(&block.puzzle(cells), Plan::Quick).witness;
    let indices: Vec<_> = witness.iter().map(|cell| cell.row * block.cols + cell.col).collect();
    let mut witness_only: Cells = vec![0; cells.len()];
    indices.iter().for_each(|&cell| witness_only[cell] = cells[cell]);
    assert_eq!(block.peel(&witness_only), witness_only, "{block:?} {cells:?}");
    assert!(!block.is_possible(&witness_only));
    for cell in indices {
        let mut fewer = witness_only.clone();
        fewer[cell] = 0;
        assert!(block.is_possible(&fewer), "{block:?} {cells:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_picture_with_changed_cells_has_a_minimal_witness_and_a_repair((block, cells) in painted_picture(2..=9, 25)) {
        let puzzle = block.puzzle(&cells);
        let is_possible = block.is_possible(&cells);
        if !is_possible {
            assert_minimal_witness(block, &cells);
        }
        let repaired = repair(&puzzle);
        prop_assert!(block.is_possible(&cells_of(&repaired)));
        prop_assert_eq!(repaired == puzzle, is_possible);
    }

    #[test]
    fn a_chessboard_one_cell_from_a_tiling_is_repaired_with_one_change(mut board in tileable_board(1..=32, 1..=32), cell in any::<prop::sample::Index>()) {
        *cell.get_mut(&mut board.squares) ^= true;
        let repaired = repair(&board.puzzle());
        prop_assert!(solve(&repaired, Plan::Quick).possible);
        prop_assert_eq!(differences(&board.puzzle(), &repaired), 1);
    }
}

#[test]
fn up_to_32_a_side_witnesses_are_minimal_and_one_change_is_found() {
    for (seed, stamp) in [(2, 2), (3, 3), (2, 5), (1, 4), (8, 8), (31, 30)].into_iter().cycle().take(18).enumerate() {
        let mut recipe = Recipe::new(Rules::Stamp, seed as u64);
        (recipe.size, recipe.stamp) = (Some(Size::new(32, 32)), Some(Size::new(stamp.0, stamp.1)));
        recipe.flavor = Some(Flavor::Impossible);
        let cells = cells_of(&recipe.make(&mut Work::new()).unwrap());
        let block = BlockRules::new((32, 32), stamp, 0);
        assert_minimal_witness(block, &cells);
        assert_eq!(differences(&block.puzzle(&cells), &repair(&block.puzzle(&cells))), 1);
    }
}

#[test]
fn on_tiny_boards_a_repair_is_the_nearest_possible_picture() {
    for (block, colors) in [
        (BlockRules::new((3, 4), (2, 2), 1), 2),
        (BlockRules::new((2, 3), (1, 2), 0), 3),
        (BlockRules::new((3, 3), (2, 3), 0), 2),
    ] {
        let possible: Vec<_> = block.reachable(colors).into_keys().filter(|cells| !cells.contains(&0)).collect();
        for cells in block.pictures(colors) {
            let nearest = possible.iter().map(|other| other.iter().zip(&cells).filter(|(a, b)| a != b).count()).min();
            let puzzle = block.puzzle(&cells);
            assert_eq!(Some(differences(&puzzle, &repair(&puzzle))), nearest, "{puzzle}");
        }
    }
}

#[test]
fn no_piece_can_cover_a_chessboards_witness_after_the_forced_pieces() {
    for board in Chessboard::all(3, 4).chain(Chessboard::all(4, 3)).filter(|board| board.tilings() == 0) {
        let solution = solve(&board.puzzle(), Plan::Quick);
        let [cell] = solution.witness[..] else { panic!("{}", board.puzzle()) };
        let rest = board.lay(&solution.partial);
        let cell = cell.row * board.cols + cell.col;
        assert!(rest.squares[cell] && !rest.pieces().iter().any(|piece| piece.contains(&cell)), "{}", board.puzzle());
        assert!(solve(&repair(&board.puzzle()), Plan::Quick).possible);
    }
}

#[test]
fn a_stamp_larger_than_the_board_leaves_only_the_paper() {
    let spotted = puzzle("1 3 2 2 5  5 7 5", Rules::Stamp);
    assert_eq!(solve(&spotted, Plan::Short).witness, [peelback::Cell::new(0, 1)]);
    assert_eq!(cells_of(&repair(&spotted)), [5, 5, 5]);
    let refusal = puzzle("1 3 2 2 0  5 7 5", Rules::Stamp).repair(&mut Work::new()).unwrap_err();
    assert_eq!(refusal.kind(), "repair.none");
}
