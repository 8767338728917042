//! Any text, as a puzzle under each rule set and as a program's output.

#![no_main]

use peelback::{Puzzle, Recipe, Rules, Size, Work, check};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for &rules in Rules::ALL {
        for puzzle in Puzzle::parse(text, rules, Some(Size::new(2, 2))).unwrap_or_default() {
            assert_eq!(Puzzle::parse(&puzzle.to_string(), rules, None), Ok(vec![puzzle]));
        }
        check(&Recipe::test(rules, 0, text.len() % 12, &mut Work::new()), text, &mut Work::new());
    }
});
