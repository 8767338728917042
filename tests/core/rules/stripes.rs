use peelback::Rules;

use super::{answer, assert_judged, assert_refusals, read};
use crate::forward::ForwardOracle;
use crate::puzzle;

fn board(first: &str, others: &str) -> String {
    format!("\n{first}\n{}", format!("{others}\n").repeat(7))
}

/// These pictures are white outside two rows and two columns, so the oracle needs only those four stripes.
#[test]
fn every_picture_on_four_stripes_agrees_with_painting_forward() {
    let mut oracle = ForwardOracle::with_stamps((8, 8), 3, 1, &["22222222", "3 3 3 3 3 3 3 3"]);
    oracle.strokes.retain(|([row, col, ..], _)| [1, 7].contains(row) || [2, 5].contains(col));
    let reachable = oracle.reachable();
    for number in 0..16 * 81 {
        let mut cells = vec![1; 64];
        let painted = oracle.strokes.iter().enumerate().filter(|(at, _)| number >> at & 1 == 1);
        painted.flat_map(|(_, (_, inks))| inks).for_each(|&(cell, color)| cells[cell] = color);
        (0..4).for_each(|at| cells[[10, 13, 58, 61][at]] = number / 16 / 3_u32.pow(at as u32) % 3 + 1);
        let text = oracle.drawing(&cells, &[".", "R", "B"]);
        oracle.assert_plans(&puzzle(&text, Rules::Stripes), &reachable);
        let last = match reachable.get(&cells) {
            None | Some(0) => "-1\n",
            Some(_) if text.contains("RRRRRRRR") => "R\n",
            Some(_) => "B\n",
        };
        assert_eq!(answer(&text, Rules::Stripes), last, "{text}");
    }
}

#[test]
fn the_checker_names_the_color_that_came_last() {
    let cases = format!("2\n{}{}", board("RRRRRRRR", "B......."), board("BRRRRRRR", "B......."));
    assert_eq!(read(&cases.to_lowercase(), Rules::Stripes), cases);
    assert_judged(
        &cases,
        Rules::Stripes,
        &[
            ("R\nB", "Accepted: All 2 cases"),
            ("R\nR", "Wrong: Case 2: The output says R, but the last stroke is blue"),
            ("R\n-1", "Wrong: is possible"),
            ("red", "Malformed: Expected \"R\" or \"B\""),
        ],
    );
    assert_judged(
        &board("........", "........"),
        Rules::Stripes,
        &[("-1", "Accepted: Nothing"), ("B", "Wrong: no stroke")],
    );
    assert_judged(
        &board("R.......", "........"),
        Rules::Stripes,
        &[("-1", "Accepted: impossible"), ("R", "Wrong: impossible")],
    );
}

#[test]
fn a_board_of_another_size_is_refused() {
    assert_refusals(
        Rules::Stripes,
        &[
            ("1\nRRRRRRRR\n.......\n", "Line 3: The board is always 8×8, but this row has 7 cells."),
            ("1\nRRRRRRRR\n", "Line 2: The board is always 8×8, but it ends after 1 row."),
            ("1\nRRRRGRRR\n", "Line 2: Expected . or R or B, but found \"G\" in column 5."),
        ],
    );
}
