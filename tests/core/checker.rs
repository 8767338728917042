//! Judging a program's output.

use peelback::{Plan, Puzzle, Recipe, Report, Rules, Verdict, Work, check};
use proptest::prelude::*;

use crate::seeded;

fn judge(rules: Rules, input: &str, output: &str) -> Report {
    check(&Puzzle::parse(input, rules, None).unwrap(), output, &mut Work::new()).unwrap()
}

#[track_caller]
fn assert_faults(rules: Rules, faults: &[(&str, &str, Verdict, &str)]) {
    for &(input, output, verdict, reason) in faults {
        let report = judge(rules, input, output);
        assert!(report.verdict == verdict && report.reason.to_string().contains(reason), "{output}: {}", report.reason);
    }
}

const COATS: &str = "2 3  1 1 2  1 1 2";

#[test]
fn each_fault_in_a_list_of_strokes_has_its_own_message() {
    use Verdict::{Accepted, Malformed, Wrong};
    assert_faults(
        Rules::BigBrush,
        &[
            (COATS, "2\r\n1 2 2 1\r\n1 1", Accepted, "The 2 strokes paint"),
            (COATS, "3  1 1 6  1 2 2  1 1 1", Accepted, "The 3 strokes paint"),
            (COATS, "2  1 3 2  1 1 1", Wrong, "Stroke 1, at row 1, column 3, is off the board"),
            (COATS, "3  1 2 2  1 1 1", Malformed, "The count is wrong"),
            (COATS, "1  1 2 2  1 1 1", Malformed, "The count is wrong"),
            (COATS, "7", Wrong, "too many"),
            (COATS, "2  1 2 5  1 1 1", Wrong, "row 1, column 3 should be color 2, but stroke 1 paints it 5"),
            (COATS, "1  1 1 1", Wrong, "row 1, column 3 should be color 2, but it is never painted"),
            (COATS, "2  1 2 0  1 1 1", Wrong, "Stroke 1 has color 0"),
            (COATS, "2  1 2 x  1 1 1", Malformed, "Stroke 1: expected a whole number"),
            (COATS, "", Malformed, "the output has none"),
            (COATS, "-1", Wrong, "says impossible"),
            ("2 2  1 1  1 2", "1  1 1 1", Wrong, "says possible"),
            ("2 2  1 1  1 2", "-1", Accepted, "impossible"),
            ("2 2  1 1  1 2", "-1 -1", Malformed, "Expected the output to end"),
        ],
    );
}

#[test]
fn a_big_brush_color_is_at_most_the_number_of_cells_or_the_pictures_largest() {
    use Verdict::{Accepted, Wrong};
    assert_faults(
        Rules::BigBrush,
        &[
            ("2 2  1 1  1 1", "2  1 1 4  1 1 1", Accepted, "paint the picture"),
            ("2 2  1 1  1 1", "2  1 1 5  1 1 1", Wrong, "Stroke 1 has color 5, but colors go from 1 to 4."),
            ("2 2  9 9  9 9", "2  1 1 8  1 1 9", Accepted, "paint the picture"),
            ("2 2  9 9  9 9", "2  1 1 10  1 1 9", Wrong, "from 1 to 9."),
        ],
    );
    assert_faults(Rules::Stamp, &[("2 2 2 2 0  1 1  1 1", "2  1 1 5  1 1 1", Accepted, "paint the picture")]);
}

#[test]
fn the_classic_slips_are_named() {
    for (output, slip) in [
        ("2  1 1 1  1 2 2", "works if it is reversed."),
        ("2  0 1 2  0 0 1", "works if rows and columns are counted from 0"),
        ("2  2 1 2  1 1 1", "works if rows and columns are swapped."),
        ("2  1 1 1  2 1 2", "works if it is reversed and rows and columns are swapped."),
    ] {
        assert_faults(Rules::BigBrush, &[(COATS, output, Verdict::Wrong, slip)]);
    }
}

#[test]
fn each_fault_in_a_tiling_has_its_own_message() {
    use Verdict::{Accepted, Malformed, Wrong};
    let two = "2 4  wbw. .wbw";
    assert_faults(
        Rules::Triminoes,
        &[
            (two, "YES ccc. .aaa", Accepted, "The 2 pieces cover"),
            (two, "YES aaa. .aaa", Wrong, "Touching pieces share the letter a"),
            (two, "YES aab. .abb", Wrong, "is bent"),
            (two, "YES aaa. ....", Wrong, "No piece covers the cell at row 2, column 2"),
            (two, "YES aaa. bbbb", Wrong, "on the hole at row 2, column 1"),
            (two, "YES aac. .bbb", Wrong, "has 2 cells"),
            (two, "YES aaa. .eee", Malformed, "Row 2: expected a, b, c, d"),
            (two, "YES aaa.", Malformed, "Expected 2 rows"),
            (two, "yes", Malformed, "Expected \"YES\" or \"NO\""),
            (two, "NO", Wrong, "says impossible"),
            ("1 3  bwb", "YES aaa", Wrong, "lies on black, white, black"),
        ],
    );
}

#[test]
fn a_fault_among_several_cases_names_its_case() {
    let input = "2  2 2 BB BB  2 2 BW WB";
    assert_faults(
        Rules::Bichrome,
        &[
            (input, "Possible Impossible", Verdict::Accepted, "All 2 cases"),
            (input, "Possible Possible", Verdict::Wrong, "Case 2: The output says possible"),
            (input, "Possible", Verdict::Malformed, "Case 2: Expected an answer"),
        ],
    );
}

#[test]
fn the_link_opens_on_the_first_thing_that_is_wrong() {
    // Typed options win, so they leave a link as it is only if it has them already.
    let has = |input, output, options: &str| {
        let link = judge(Rules::BigBrush, input, output).link;
        assert_eq!(format!("{link}&{options}").parse(), Ok(link));
    };
    has(COATS, "2  1 2 5  1 1 1", "mode=paint&step=1&marks=1,3;2,3");
    has(COATS, "2  1 2 2  1 1 0", "step=1&marks=1,1;1,2;2,1;2,2");
    has(COATS, "-1", "step=last");
    has("2 2  1 1  1 2", "1  1 1 1", "step=last");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_solvers_own_answers_are_accepted(rules in prop::sample::select(Rules::ALL), number in 0..200_usize) {
        let (work, mut output) = (&mut Work::new(), Vec::new());
        let cases = Recipe::test(rules, 7, number, work);
        cases.iter().for_each(|case| case.write_answer(Plan::Quick, work, &mut output).unwrap());
        prop_assert_eq!(judge(rules, &Puzzle::input(&cases), str::from_utf8(&output).unwrap()).verdict, Verdict::Accepted);
    }

    #[test]
    fn any_output_gets_a_reason_and_a_link_that_opens(
        rules in prop::sample::select(Rules::ALL),
        number in 0..12_usize,
        output in "(YES |[0-3] )?((-?[0-3]|[a-d.]{1,5}|-?9223372036854775807|NO|Possible|.)[ \n]){0,10}",
    ) {
        let report = check(&Recipe::test(rules, 0, number, &mut Work::new()), &output, &mut Work::new()).unwrap();
        prop_assert_ne!(report.reason.to_string(), report.reason.kind());
        prop_assert_eq!(report.link.to_string().parse(), Ok(report.link));
    }
}

#[test]
fn a_byte_order_mark_is_no_fault_and_a_missing_count_is_named() {
    assert_faults(
        Rules::BigBrush,
        &[
            (COATS, "\u{feff}2\n1 2 2\n1 1 1", Verdict::Accepted, "The 2 strokes paint"),
            (COATS, "1 2 2\n1 1 1", Verdict::Malformed, "the number of strokes must come first"),
            (COATS, "0 1 2\n0 0 1", Verdict::Malformed, "the number of strokes must come first"),
            (COATS, "2\n1 2 2\n1 1", Verdict::Malformed, "2 strokes take 6 numbers"),
        ],
    );
}
