//! Verdicts and plans.

use peelback::{Plan, Puzzle, Rules, Verdict, Work, check};
use proptest::prelude::*;

use crate::oracle::{BlockRules, Chessboard, painted_picture, tileable_board, tiny_block_rules};
use crate::{puzzle, seeded, solve};

/// Gets the verdict by checking the output `-1`. The checker needs no plan, so it uses a separate, faster solver.
fn is_possible_without_plan(puzzle: Puzzle) -> bool {
    check(&[puzzle], "-1", &mut Work::new()).unwrap().verdict == Verdict::Wrong
}

/// The picture is a row of striped corridors. Each can be peeled only from the end at which the peel of its left
/// neighbor finishes.
#[test]
fn a_chain_that_keeps_turning_back_is_followed_to_its_end() {
    for corridors in 1..=10 {
        let block = BlockRules::new((9, 3 * corridors), (3, 3), 0);
        let color = |row: usize, col: usize| match (if col % 6 < 3 { row } else { 8 - row }, col) {
            (0..3, 0..3) => 1,
            (0..3, _) => 1 + col as u32 % 2,
            _ => 3 + row as u32 % 2,
        };
        let mut cells: Vec<_> = (0..9 * block.cols).map(|at| color(at / block.cols, at % block.cols)).collect();
        assert!(is_possible_without_plan(block.puzzle(&cells)));
        for row in 0..9 {
            cells[(row + 1) * block.cols - 1] = 5 + row as u32 % 2;
        }
        assert!(!is_possible_without_plan(block.puzzle(&cells)));
    }
}

#[test]
fn a_small_picture_is_possible_exactly_when_painting_forward_reaches_it() {
    for (block, colors) in tiny_block_rules() {
        let reachable = block.reachable(colors);
        for cells in block.pictures(colors) {
            let solution = solve(&block.puzzle(&cells), Plan::Quick);
            assert_eq!(solution.possible, reachable.contains_key(&cells), "{block:?} {cells:?}");
            assert_eq!(solution.possible, is_possible_without_plan(block.puzzle(&cells)), "{block:?} {cells:?}");
            if solution.possible {
                assert_eq!(block.paint(&solution.moves), cells, "{block:?}");
                assert!(solution.lower_bound <= reachable[&cells] && solution.moves.len() <= cells.len());
            }
        }
    }
}

#[test]
fn a_small_chessboard_is_possible_exactly_when_it_has_a_tiling() {
    for (rows, cols) in [(1, 9), (9, 1), (2, 6), (6, 2), (3, 5), (5, 3), (4, 4)] {
        for board in Chessboard::all(rows, cols) {
            let solution = solve(&board.puzzle(), Plan::Quick);
            assert_eq!(usize::from(solution.possible), board.tilings(), "{}", board.puzzle());
            assert_eq!(board.lay(&solution.moves).squares.contains(&true), !solution.possible);
        }
    }
}

#[test]
fn bichrome_and_big_brush_are_solved_like_the_same_custom_stamp() {
    let two_color = puzzle("3 2  WBB WWB WWB", Rules::Bichrome);
    let cells = [1, 2, 2, 1, 1, 2, 1, 1, 2];
    assert_eq!(solve(&two_color, Plan::Short), solve(&BlockRules::new((3, 3), (2, 2), 1).puzzle(&cells), Plan::Short));
    let big_brush = puzzle("3 3  1 2 2  1 1 2  1 1 2", Rules::BigBrush);
    assert_eq!(solve(&big_brush, Plan::Short), solve(&BlockRules::new((3, 3), (2, 2), 0).puzzle(&cells), Plan::Short));
}

proptest! {
    #![proptest_config(seeded(250))]

    /// Sides over 64 cells cross the word boundaries of the bitsets.
    #[test]
    fn a_picture_made_by_random_strokes_is_painted_again((block, cells) in painted_picture(1..=140, 0)) {
        for plan in [Plan::Quick, Plan::Short] {
            prop_assert_eq!(&block.paint(&solve(&block.puzzle(&cells), plan).moves), &cells);
        }
    }

    #[test]
    fn a_stuck_peel_stops_where_the_textbook_does((block, cells) in painted_picture(2..=10, 25)) {
        for plan in [Plan::Quick, Plan::Short] {
            let solution = solve(&block.puzzle(&cells), plan);
            prop_assert_eq!(solution.possible, block.is_possible(&cells));
            prop_assert_eq!(solution.possible, is_possible_without_plan(block.puzzle(&cells)));
            let mut left = cells.clone();
            for peel in &solution.partial {
                for cell in block.under(*peel) {
                    prop_assert!([0, peel.color.get()].contains(&std::mem::take(&mut left[cell])));
                }
            }
            prop_assert!(solution.possible || left == block.peel(&cells));
        }
    }

    #[test]
    fn the_verdict_on_a_wide_board_is_the_same_without_a_plan((block, cells) in painted_picture(1..=140, 600)) {
        let puzzle = block.puzzle(&cells);
        prop_assert_eq!(solve(&puzzle, Plan::Quick).possible, is_possible_without_plan(puzzle));
    }

    /// Rows over 64 cells are scanned a word at a time.
    #[test]
    fn a_wide_board_is_tiled_until_a_cell_is_toggled(mut board in tileable_board(1..=5, 60..=135), cell in any::<prop::sample::Index>()) {
        prop_assert!(!board.lay(&solve(&board.puzzle(), Plan::Quick).moves).squares.contains(&true));
        *cell.get_mut(&mut board.squares) ^= true;
        let solution = solve(&board.puzzle(), Plan::Quick);
        let rest = board.lay(&solution.partial);
        let stranded = solution.witness[0].row * board.cols + solution.witness[0].col;
        prop_assert!(rest.squares[stranded] && !rest.pieces().iter().any(|piece| piece.contains(&stranded)));
    }

    #[test]
    fn a_board_cut_to_fit_its_pieces_is_tiled(board in tileable_board(1..=24, 1..=24)) {
        let solution = solve(&board.puzzle(), Plan::Quick);
        prop_assert!(solution.possible && !board.lay(&solution.moves).squares.contains(&true));
    }
}

/// A stroke at every position leaves few peels legal at a time. The boards are near the sizes at which a bitset needs
/// another word.
#[test]
fn long_chains_of_peels_cross_word_boundaries() {
    let sides = [(63, 65), (64, 64), (129, 66), (5, 200), (200, 5)];
    for (board, stamp) in sides
        .into_iter()
        .flat_map(|board| [(2, 2), (3, 3), (1, 5), (4, 2), (64, 3), (3, 65)].map(|stamp| (board, stamp)))
    {
        let block = BlockRules::new(board, stamp, 0);
        let mut cells = vec![1; board.0 * board.1];
        for (index, position) in block.positions().into_iter().enumerate() {
            for cell in position {
                cells[cell] = (index * index / 7 % 3 + 1) as u32;
            }
        }
        for plan in [Plan::Quick, Plan::Short] {
            let solution = solve(&block.puzzle(&cells), plan);
            assert_eq!(block.paint(&solution.moves) == cells, !block.positions().is_empty(), "{block:?}");
        }
    }
}
