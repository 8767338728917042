use peelback::Rules;

use super::{answer, assert_refusals, read};
use crate::forward::ForwardOracle;
use crate::puzzle;

#[test]
fn every_tiny_picture_agrees_with_stamping_forward() {
    for rotations in [
        ["22 2.", "22 .2", ".2 22", "2. 22"],
        ["2. .2", ".2 2.", "2. .2", ".2 2."],
        ["22. .2. ...", "..2 .22 ...", "... .2. .22", "... 22. 2.."],
        [".. ..", ".. ..", ".. ..", ".. .."],
    ] {
        let (oracle, stamp) = (ForwardOracle::with_stamps((3, 3), 2, 1, &rotations), rotations[0].replace('2', "*"));
        let text =
            |cells: &[u32]| format!("1 3\n{}{}\n{stamp}", oracle.drawing(cells, &[".", "*"]), stamp.split(' ').count());
        oracle.assert_every_picture(|cells| puzzle(&text(cells), Rules::StampGrid));
    }
}

#[test]
fn each_case_has_its_own_stamp_and_the_count_may_be_left_out() {
    let cases = "2\n\n2\n*.\n..\n2\n..\n.*\n\n2\n*.\n..\n2\n**\n..\n";
    assert_eq!((read(cases, Rules::StampGrid), answer(cases, Rules::StampGrid)), (cases.into(), "YES\nNO\n".into()));
    assert_eq!(read(&format!("SAMPLE INPUT:\n{}SAMPLE OUTPUT:\nYES", &cases[2..]), Rules::StampGrid), cases);
}

#[test]
fn a_broken_case_is_refused_with_its_line() {
    assert_refusals(
        Rules::StampGrid,
        &[
            ("1\n2\n*.\n.#\n1\n*\n", "Line 4: "),
            ("1\n2\n*.\n..\n2\n**\n*\n", "Line 7: Expected 2 cells, as the header on line 5 says 2×2"),
            ("1\n2\n*.\n..\n", "Line 4: Expected the header \"K\""),
            ("1\n1\n*\n200\n", "Line 4: With stamp 2"),
            ("2\n1\n*\n1\n*\n", "Line 1: Expected 2 cases"),
        ],
    );
}
