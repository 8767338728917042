use peelback::Rules;

use super::{answer, assert_judged, assert_refusals, read};
use crate::forward::ForwardOracle;
use crate::puzzle;

const STEPS: &str = "3 3\n1 1 0\n1 1 1\n0 1 1\n";

#[test]
fn every_tiny_table_agrees_with_filling_forward() {
    for size in [(3, 4), (4, 3), (2, 2), (1, 3)] {
        let oracle = ForwardOracle::with_stamps(size, 2, 1, &["22 22"]);
        let text = |cells: &[u32]| format!("{} {}\n{}", size.0, size.1, oracle.drawing(cells, &["0 ", "1 "]));
        oracle.assert_every_picture(|cells| puzzle(&text(cells), Rules::Squares));
    }
}

#[test]
fn a_table_has_only_0_and_1() {
    for text in
        ["[[1,1,0],[1,1,1],[0,1,1]]", "1\t1\t0\r\n1\t1\t1\r\n0\t1\t1", "Input\n3 3\n1 1 0 1 1 1 0 1 1\nOutput\n2"]
    {
        assert_eq!(read(text, Rules::Squares), STEPS, "{text}");
    }
    assert_refusals(Rules::Squares, &[("2 2\n1 1\n1 2", "Line 3: Expected 0 or 1, but found \"2\".")]);
}

#[test]
fn the_answer_has_rows_and_columns_alone_and_up_to_2500_of_them() {
    assert_eq!([answer(STEPS, Rules::Squares), answer("2 2  0 0  0 0", Rules::Squares)], ["2\n1 1\n2 2\n", "0\n"]);
    let repeated = |count: usize| format!("{count}\n2 2\n{}", "1 1\n".repeat(count - 1));
    assert_judged(
        STEPS,
        Rules::Squares,
        &[
            (&repeated(2500), "Accepted: 2500 strokes"),
            (&repeated(2501), "Wrong: 2501 strokes are too many: the limit is 2500."),
            ("1\n1 1", "Wrong: row 2, column 3 should be color 1, but it is never painted"),
            ("3\n1 1\n2 2\n1 2", "Wrong: should be color 0, but stroke 3 paints it 1"),
            ("2\n0 0\n1 1", "Wrong: counted from 0"),
            ("2\n1 1 1\n2 2 1", "Malformed: 2 strokes take 4 numbers"),
            ("-1", "Wrong: is possible"),
        ],
    );
}

#[test]
fn a_board_past_the_judges_limit_may_take_more_strokes() {
    let text = format!("60 60\n{}", "1 ".repeat(3600));
    let every_position: String = (0..59 * 59).map(|at| format!("{} {}\n", at / 59 + 1, at % 59 + 1)).collect();
    assert_judged(&text, Rules::Squares, &[(&format!("3481\n{every_position}"), "Accepted: 3481 strokes")]);
}
