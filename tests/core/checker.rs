//! Judging a program's output.

use peelback::{Plan, Puzzle, Recipe, Report, Rules, Verdict, Work, check};
use proptest::prelude::*;

use crate::seeded;

fn judge(rules: Rules, input: &str, output: &str) -> Report {
    check(&Puzzle::parse(input, rules, None).unwrap(), output, &mut Work::new()).unwrap()
}

/// Each example is an input, an output, the expected verdict, and a part of the expected reason.
#[track_caller]
fn assert_verdicts(rules: Rules, examples: &[(&str, &str, Verdict, &str)]) {
    for &(input, output, verdict, reason) in examples {
        let report = judge(rules, input, output);
        assert!(report.verdict == verdict && report.reason.to_string().contains(reason), "{output}: {}", report.reason);
    }
}

const TWO_COATS: &str = "2 3  1 1 2  1 1 2";

#[test]
fn each_fault_in_a_list_of_strokes_has_its_own_message() {
    use Verdict::{Accepted, Malformed, Wrong};
    assert_verdicts(
        Rules::BigBrush,
        &[
            (TWO_COATS, "2\r\n1 2 2 1\r\n1 1", Accepted, "The 2 strokes paint"),
            (TWO_COATS, "3  1 1 6  1 2 2  1 1 1", Accepted, "The 3 strokes paint"),
            (TWO_COATS, "2  1 3 2  1 1 1", Wrong, "Stroke 1, at row 1, column 3, is off the board"),
            (TWO_COATS, "3  1 2 2  1 1 1", Malformed, "The count is wrong"),
            (TWO_COATS, "1  1 2 2  1 1 1", Malformed, "The count is wrong"),
            (TWO_COATS, "7", Wrong, "too many"),
            (TWO_COATS, "2  1 2 5  1 1 1", Wrong, "row 1, column 3 should be color 2, but stroke 1 paints it 5"),
            (TWO_COATS, "1  1 1 1", Wrong, "row 1, column 3 should be color 2, but it is never painted"),
            (TWO_COATS, "2  1 2 0  1 1 1", Wrong, "Stroke 1 has color 0"),
            (TWO_COATS, "2  1 2 x  1 1 1", Malformed, "Stroke 1: expected a whole number"),
            (TWO_COATS, "", Malformed, "the output has none"),
            (TWO_COATS, "-1", Wrong, "says impossible"),
            ("2 2  1 1  1 2", "1  1 1 1", Wrong, "says possible"),
            ("2 2  1 1  1 2", "-1", Accepted, "impossible"),
            ("2 2  1 1  1 2", "-1 -1", Malformed, "Expected the output to end"),
        ],
    );
}

#[test]
fn a_big_brush_color_is_at_most_the_number_of_cells_or_the_pictures_largest() {
    use Verdict::{Accepted, Wrong};
    assert_verdicts(
        Rules::BigBrush,
        &[
            ("2 2  1 1  1 1", "2  1 1 4  1 1 1", Accepted, "paint the picture"),
            ("2 2  1 1  1 1", "2  1 1 5  1 1 1", Wrong, "Stroke 1 has color 5, but colors go from 1 to 4."),
            ("2 2  9 9  9 9", "2  1 1 8  1 1 9", Accepted, "paint the picture"),
            ("2 2  9 9  9 9", "2  1 1 10  1 1 9", Wrong, "from 1 to 9."),
        ],
    );
    assert_verdicts(Rules::Stamp, &[("2 2 2 2 0  1 1  1 1", "2  1 1 5  1 1 1", Accepted, "paint the picture")]);
}

#[test]
fn the_classic_mistakes_are_named() {
    for (output, reason) in [
        ("2  1 1 1  1 2 2", "works if it is reversed."),
        ("2  0 1 2  0 0 1", "works if rows and columns are counted from 0"),
        ("2  2 1 2  1 1 1", "works if rows and columns are swapped."),
        ("2  1 1 1  2 1 2", "works if it is reversed and rows and columns are swapped."),
    ] {
        assert_verdicts(Rules::BigBrush, &[(TWO_COATS, output, Verdict::Wrong, reason)]);
    }
}

#[test]
fn each_fault_in_a_tiling_has_its_own_message() {
    use Verdict::{Accepted, Malformed, Wrong};
    let two = "2 4  wbw. .wbw";
    assert_verdicts(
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
    assert_verdicts(
        Rules::Bichrome,
        &[
            (input, "Possible Impossible", Verdict::Accepted, "All 2 cases"),
            (input, "Possible Possible", Verdict::Wrong, "Case 2: The output says possible"),
            (input, "Possible", Verdict::Malformed, "Case 2: Expected an answer"),
        ],
    );
}

#[test]
fn the_link_opens_at_the_fault() {
    // Options typed after a code override those inside it, so the link is unchanged only if it already has them.
    let assert_link_has = |input, output, options: &str| {
        let link = judge(Rules::BigBrush, input, output).link;
        assert_eq!(format!("{link}&{options}").parse(), Ok(link));
    };
    assert_link_has(TWO_COATS, "2  1 2 5  1 1 1", "mode=paint&step=1&marks=1,3;2,3");
    assert_link_has(TWO_COATS, "2  1 2 2  1 1 0", "step=1&marks=1,1;1,2;2,1;2,2");
    assert_link_has(TWO_COATS, "-1", "step=last");
    assert_link_has("2 2  1 1  1 2", "1  1 1 1", "step=last");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_solvers_own_answers_are_accepted(rules in prop::sample::select(Rules::ALL), number in 0..200_usize) {
        let work = &mut Work::new();
        let mut output = Vec::new();
        let cases = Recipe::test(rules, 7, number, work);
        for case in &cases {
            case.write_answer(Plan::Quick, work, &mut output).unwrap();
        }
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
    assert_verdicts(
        Rules::BigBrush,
        &[
            (TWO_COATS, "\u{feff}2\n1 2 2\n1 1 1", Verdict::Accepted, "The 2 strokes paint"),
            (TWO_COATS, "1 2 2\n1 1 1", Verdict::Malformed, "the number of strokes must come first"),
            (TWO_COATS, "0 1 2\n0 0 1", Verdict::Malformed, "the number of strokes must come first"),
            (TWO_COATS, "2\n1 2 2\n1 1", Verdict::Malformed, "2 strokes take 6 numbers"),
        ],
    );
}
