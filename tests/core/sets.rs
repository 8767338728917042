//! The codes of sets. Those in `tests/samples/sets.json` must open for ever.

use peelback::{Link, Puzzle, PuzzleSet, Recipe, Rules, Work};
use proptest::prelude::*;
use serde_json::Value;

use crate::envelope::wrap_in_envelope;
use crate::{read, seeded};

/// The body of a Big Brush link: two rows and two columns of color 1.
const SQUARE: [u8; 5] = [1, 2, 2, 1, 1];

/// An entry with hints and no prompt, as `docs/links.md` specifies it.
fn entry(way: u8, body: &[u8]) -> Vec<u8> {
    [&[way, 1, 0, 0, body.len() as u8], body].concat()
}

fn parse(entries: &[u8]) -> Result<PuzzleSet, &'static str> {
    let code = wrap_in_envelope('1', &[&[64, 2, b'h', b'i'], entries].concat());
    code.parse().map_err(|error: peelback::Message| error.kind())
}

#[test]
fn literal_codes_decode_and_encode_back() {
    let samples: Value = serde_json::from_str(&read("tests/samples/sets.json")).unwrap();
    for name in ["homework", "input"] {
        let field = |field: &str| samples[name][field].as_str().unwrap();
        let set: PuzzleSet = format!("(index.html#{}).", field("code")).parse().unwrap();
        assert_eq!((set.title(), &*set.input(), &*set.to_string()), (field("title"), field("input"), field("code")));
        assert_eq!(field("code").parse::<Link>().unwrap_err().kind(), "link.set");
    }
}

#[test]
fn a_code_written_from_the_specification_opens() {
    let set = parse(&entry(2, &SQUARE)).unwrap();
    assert_eq!((set.title(), &*set.input()), ("hi", "2 2\n1 1\n1 1\n"));
}

#[test]
fn only_a_set_that_is_watched_has_more_than_100_puzzles() {
    let [watched, played] = [0, 1].map(|way| entry(way, &SQUARE));
    assert!(parse(&played.repeat(100)).is_ok() && parse(&watched.repeat(10_000)).is_ok());
    for too_many in [played.repeat(101), watched.repeat(10_001), [watched.repeat(100), played].concat()] {
        assert_eq!(parse(&too_many), Err("set.too-many"));
    }
}

#[test]
fn each_refusal_has_its_own_message() {
    assert_eq!(parse(&[]), Err("set.empty"));
    assert_eq!(parse(&entry(4, &SQUARE)), Err("link.newer"));
    assert_eq!(parse(&entry(0, &SQUARE[..4])), Err("link.invalid"));
    assert_eq!(parse(&entry(0, &[64, 0])), Err("link.set"));
    let compressed = [vec![0x81, 2, 2], miniz_oxide::deflate::compress_to_vec(&[1, 1], 1)].concat();
    assert_eq!(parse(&entry(0, &compressed)), Err("link.invalid"));
    let largest_board = [1, 0x80, 0x20, 0x80, 0x20, 1, 1];
    assert_eq!(parse(&entry(0, &largest_board).repeat(10_000)), Err("set.too-large"));
    let long_prompt = [&[0, 1, 0, 0xf5, 3][..], &[b'a'; 501], &[5], &SQUARE].concat();
    assert_eq!(parse(&long_prompt), Err("set.long-prompt"));
    let bomb = [vec![0xc0], miniz_oxide::deflate::compress_to_vec(&vec![0; 65 << 20], 1)].concat();
    assert_eq!(wrap_in_envelope('1', &bomb).parse::<PuzzleSet>().unwrap_err().kind(), "link.limits");
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_cases_come_back_from_their_code_and_their_text(rules in prop::sample::select(Rules::ALL), seeds: [u32; 3]) {
        let cases = seeds.map(|seed| Recipe::new(rules, seed.into()).make(&mut Work::new()).unwrap());
        let code = PuzzleSet::from_cases(cases.clone()).unwrap().to_string();
        prop_assert!(Link::resembles(&code) && PuzzleSet::is_in(&code));
        let set: PuzzleSet = code.parse().unwrap();
        prop_assert_eq!(&Puzzle::parse(&set.input(), rules, None).unwrap(), &cases);
        prop_assert_eq!(&set.into_puzzles(), &cases);
        prop_assert_eq!(code[..code.len() - 1].parse::<PuzzleSet>().unwrap_err().kind(), "link.damaged");
    }
}
