//! Input at each stated limit is taken, and input past it is refused with that limit.

use peelback::{Puzzle, Rules};

fn refusal(text: &str, rules: Rules) -> String {
    Puzzle::parse(text, rules, None).unwrap_err().to_string()
}

#[test]
fn cases_are_counted_however_they_come() {
    let stripe = "RRRRRRRR\n".repeat(8);
    for (rules, case, is_counted) in [
        (Rules::Bichrome, "1 1\nW\n", true),
        (Rules::StampGrid, "1\n*\n1\n*\n", true),
        (Rules::Stripes, &stripe, true),
        (Rules::Sequence, "\"a\" \"a\"\n", false),
        (Rules::BigBrush, "Input\n2 2\n1 1\n1 1\n", false),
    ] {
        assert_eq!(Puzzle::parse(&case.repeat(Puzzle::MAX_CASES), rules, None).unwrap().len(), Puzzle::MAX_CASES);
        assert!(refusal(&case.repeat(Puzzle::MAX_CASES + 1), rules).contains("more than 10000 cases"), "{rules:?}");
        if is_counted {
            assert!(refusal(&format!("20000000\n{case}"), rules).starts_with("Line 1: The input has more than 10000"));
        }
    }
}
