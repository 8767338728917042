//! Tests for each rule set that has its own brush: a comparison with the forward oracle, and its text format as people
//! paste it.

mod forgery;
mod printer;
mod sequence;
mod shapes;
mod squares;
mod stampgrid;
mod stripes;

use peelback::{Plan, Puzzle, Rules, Work, check};

/// Parses a text, and returns it in the judge's format, or returns the error message.
fn read(text: &str, rules: Rules) -> String {
    Puzzle::parse(text, rules, None).map_or_else(|error| error.to_string(), |cases| Puzzle::input(&cases))
}

#[track_caller]
fn assert_refusals(rules: Rules, refusals: &[(&str, &str)]) {
    for (text, start) in refusals {
        assert!(read(text, rules).starts_with(start), "{text:?}: {}", read(text, rules));
    }
}

fn answer(text: &str, rules: Rules) -> String {
    let mut output = Vec::new();
    for case in Puzzle::parse(text, rules, None).unwrap() {
        case.write_answer(Plan::Short, &mut Work::new(), &mut output).unwrap();
    }
    String::from_utf8(output).unwrap()
}

/// Checks the verdict on each output, and a part of its reason, given as `Wrong: off the board`.
#[track_caller]
fn assert_judged(text: &str, rules: Rules, judgments: &[(&str, &str)]) {
    for (output, judgment) in judgments {
        let report = check(&Puzzle::parse(text, rules, None).unwrap(), output, &mut Work::new()).unwrap();
        let (verdict, part) = judgment.split_once(": ").unwrap();
        assert_eq!(format!("{:?}", report.verdict), verdict, "{output}: {}", report.reason);
        assert!(report.reason.to_string().contains(part), "{output}: {}", report.reason);
    }
}
