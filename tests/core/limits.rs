//! Input at each documented limit is accepted, and input past it is refused with a message that names the limit.

use std::io::{self, BufReader, Read};

use peelback::{Flavor, Link, Plan, Puzzle, Recipe, Rules, Size, Verdict, Work, check_stream};

fn refusal(text: &str, rules: Rules) -> String {
    Puzzle::parse(text, rules, None).unwrap_err().to_string()
}

#[test]
fn the_case_limit_holds_with_or_without_a_count_line() {
    let stripe = "RRRRRRRR\n".repeat(8);
    for (rules, case, has_count_line) in [
        (Rules::Bichrome, "1 1\nW\n", true),
        (Rules::StampGrid, "1\n*\n1\n*\n", true),
        (Rules::Stripes, &stripe, true),
        (Rules::Sequence, "\"a\" \"a\"\n", false),
        (Rules::BigBrush, "Input\n2 2\n1 1\n1 1\n", false),
    ] {
        assert_eq!(Puzzle::parse(&case.repeat(Puzzle::MAX_CASES), rules, None).unwrap().len(), Puzzle::MAX_CASES);
        assert!(refusal(&case.repeat(Puzzle::MAX_CASES + 1), rules).contains("more than 10000 cases"), "{rules:?}");
        if has_count_line {
            assert!(refusal(&format!("20000000\n{case}"), rules).starts_with("Line 1: The input has more than 10000"));
        }
    }
}

#[test]
fn a_large_board_may_stand_on_one_line_but_no_row_may_be_that_long() {
    for rules in [Rules::BigBrush, Rules::Stamp, Rules::Shapes] {
        for size in [Size::new(150, 150), Size::new(127, 129), Size::new(8, 2048)] {
            let mut recipe = Recipe::new(rules, 1);
            recipe.size = Some(size);
            let puzzle = recipe.make(&mut Work::new()).unwrap();
            let line = puzzle.to_string().replace('\n', " ");
            assert_eq!(Puzzle::parse(&line, rules, None), Ok(vec![puzzle]));
            assert!(Puzzle::parse(&format!("{line} 1"), rules, None).is_err());
        }
        let header = if rules == Rules::Shapes { "2 2 0 1\n" } else { "2 2\n" };
        let text = format!("{header}{}\n1 1", "1 ".repeat(20_000));
        let refused = Puzzle::parse(&text, rules, Some(Size::new(2, 2))).unwrap_err();
        assert_eq!(refused.to_string(), "Line 2: This row has more than 4096 cells, which is the limit.");
    }
    assert!(refusal(&"#".repeat(20_000), Rules::Forgery).contains("more than 4096 cells"));
}

fn judged(input: &str, output: impl Read) -> (Verdict, String) {
    let cases = Puzzle::parse(input, Rules::BigBrush, None).unwrap();
    let report = check_stream(&cases, BufReader::new(output), &mut Work::new()).unwrap();
    (report.verdict, report.reason.to_string())
}

#[test]
fn an_output_may_be_longer_than_any_input_but_not_endless() {
    let padded = |spaces| b"1".chain(io::repeat(b' ').take(spaces)).chain(&b"1 1 3"[..]);
    assert_eq!(judged("2 2  3 3  3 3", padded(Puzzle::MAX_TEXT as u64)).0, Verdict::Accepted);
    let refusal = (Verdict::Malformed, "The output is longer than the limit of 512 MB.".to_owned());
    assert_eq!(judged("2 2  3 3  3 3", padded(u64::MAX)), refusal);
    assert_eq!(judged("2 2  3 3  3 3", io::repeat(b'7')).0, Verdict::Malformed);
}

#[test]
fn no_word_of_a_long_output_is_cut_between_two_reads() {
    let mut recipe = Recipe::new(Rules::BigBrush, 1);
    (recipe.size, recipe.colors, recipe.flavor) = (Some(Size::new(200, 200)), Some(40_000), Some(Flavor::Chain));
    let (puzzle, mut answer) = (recipe.make(&mut Work::new()).unwrap(), Vec::new());
    puzzle.write_answer(Plan::Quick, &mut Work::new(), &mut answer).unwrap();
    let wide = String::from_utf8(answer).unwrap().replace(' ', "\u{3000}");
    assert_eq!(judged(&puzzle.to_string(), wide.as_bytes()).0, Verdict::Accepted);
}

#[test]
fn marks_moves_and_captions_have_limits() {
    let link = Link::from(crate::puzzle("2 2  3 3  3 3", Rules::BigBrush));
    for (name, item, limit) in [("marks", "1,1 ", 10_000), ("moves", "1,1,3 ", 65_540), ("caption", "a", 100_000)] {
        let full = link.clone().with_option(name, &item.repeat(limit)).unwrap();
        assert_eq!(full.to_string().parse(), Ok(full));
        let refused = format!("{link}&{name}={}", item.repeat(limit + 1)).parse::<Link>().unwrap_err();
        assert!(refused.to_string().contains(&limit.to_string()), "{refused}");
    }
}
