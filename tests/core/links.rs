//! The link format. The codes in `tests/samples/links.json` must open for ever.

use peelback::{Link, Recipe, Rules, Work};
use proptest::prelude::*;
use serde_json::Value;

use crate::envelope::wrap_in_envelope;
use crate::{puzzle, read, seeded};

fn refusal(code: &str) -> &'static str {
    code.parse::<Link>().unwrap_err().kind()
}

#[test]
fn literal_codes_decode_and_encode_back() {
    for sample in serde_json::from_str::<Vec<Value>>(&read("tests/samples/links.json")).unwrap() {
        let field = |name: &str| sample[name].as_str().unwrap_or_default();
        let link: Link = format!("index.html#{}", field("code")).parse().unwrap();
        assert_eq!((link.puzzle().rules().name(), link.puzzle().title()), (field("rules"), field("title")));
        assert_eq!(link.puzzle().to_string(), field("text"));
        assert_eq!(link.to_string(), field("code"));
    }
}

#[test]
fn a_code_written_from_the_specification_opens() {
    let code = wrap_in_envelope('1', &[2, 1, 3, 1, 2, 0, 2, 7, 0x80, 1, 0b110, 1, 2, b'h', b'i']);
    let link: Link = code.parse().unwrap();
    assert_eq!((&*link.puzzle().to_string(), link.puzzle().title()), ("1 3 1 2 0\n7 128 128\n", "hi"));
}

#[test]
fn each_refusal_has_its_own_message() {
    assert_eq!(refusal(""), "link.damaged");
    assert_eq!(refusal(&wrap_in_envelope('2', &[1, 2, 2, 1, 1])), "link.newer");
    assert_eq!(refusal(&wrap_in_envelope('1', &[127, 2, 2, 1, 1])), "link.newer");
    assert_eq!(refusal(&wrap_in_envelope('1', &[1, 2, 2, 1, 1, 9, 0])), "link.newer");
    assert_eq!(refusal(&wrap_in_envelope('1', &[1, 2, 2, 1, 0])), "link.invalid");
    assert_eq!(refusal(&wrap_in_envelope('1', &[1, 0x81, 0x20, 2, 1, 1])), "link.limits");
    let bomb = [vec![0x81, 2, 2], miniz_oxide::deflate::compress_to_vec(&vec![1; 4 << 20], 1)].concat();
    assert_eq!(refusal(&wrap_in_envelope('1', &bomb)), "link.limits");
}

#[test]
fn one_move_too_many_is_refused_with_the_limit() {
    // A 2×2 board of one color, and a section of 65,541 moves in 131,082 bytes.
    let body = [vec![1, 2, 2, 1, 1, 3, 0x8a, 0x80, 8], [0, 1].repeat(65_541)].concat();
    let refusal = wrap_in_envelope('1', &body).parse::<Link>().unwrap_err().to_string();
    assert!(refusal.contains("more than 65540 moves"), "{refusal}");
}

const TWO_COATS: &str = "1AQIDAgMEJA4JkPTt";

fn link(text: &str) -> Link {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn literal_options_mean_the_same_inside_a_code_and_after_it() {
    for sample in serde_json::from_str::<Vec<Value>>(&read("tests/samples/options.json")).unwrap() {
        let code = sample["code"].as_str().unwrap();
        let typed = sample["typed"].as_str().unwrap_or(code);
        assert_eq!((link(code), link(typed).to_string()), (link(typed), code.to_owned()));
    }
}

#[test]
fn options_written_from_the_specification_open() {
    let coats = [1, 2, 3, 2, 3, 4, 0b100100];
    let code = wrap_in_envelope('1', &[&coats[..], &[4, 10, 4], b"mode", &[4], b"peel"].concat());
    assert_eq!(link(&code), link(&format!("{TWO_COATS}&mode=peel")));
    assert_eq!(refusal(&wrap_in_envelope('1', &[&coats[..], &[4, 5, 3], b"new", &[0]].concat())), "link.newer");
}

#[test]
fn typed_options_win_over_those_inside() {
    let code = link(&format!("{TWO_COATS}&mode=play-peel&exercise&par=3")).to_string();
    assert_eq!(link(&format!("{code}&par=4&exercise=false")), link(&format!("{TWO_COATS}&mode=play-peel&par=4")));
}

#[test]
fn punctuation_around_a_whole_link_is_ignored() {
    for whole in
        ["", "&step=1", "&mode=play-peel&exercise", "&marks=1,2;2,2"].map(|typed| format!("{TWO_COATS}{typed}"))
    {
        for (before, after) in
            [("", "."), ("(", ")"), ("", ","), ("", "。"), ("", "%E3%80%82"), ("<", ">!\n"), ("_", "_")]
        {
            for text in [format!("{before}{whole}{after}"), format!("{before}http://localhost/#{whole}{after}")] {
                assert_eq!((link(&text), Link::resembles(&text)), (link(&whole), true), "{text}");
            }
        }
    }
    assert_ne!(link(&format!("{TWO_COATS}&caption=Look.")), link(&format!("{TWO_COATS}&caption=Look")));
    assert!(!["[[1234567]]", "1234567,1234567", "1 1 #"].into_iter().any(Link::resembles));
}

#[test]
fn pieces_that_overlap_are_refused() {
    let board = [3, 1, 5, 0, 1, 1];
    assert!(wrap_in_envelope('1', &[&board[..], &[3, 2, 0, 1]].concat()).parse::<Link>().is_ok());
    assert_eq!(refusal(&wrap_in_envelope('1', &[&board[..], &[3, 4, 0, 1, 4, 2]].concat())), "link.invalid");
}

fn any_code() -> impl Strategy<Value = (Link, String)> {
    let options = "(&mode=(play-)?(paint|peel))?(&step=(last|[0-9]))?(&marks=1,1)?(&exercise)?(&caption=[a-z.]{1,5})?";
    (prop::sample::select(Rules::ALL), any::<u64>(), options).prop_map(|(rules, seed, options)| {
        let link = link(&format!("{}{options}", Link::from(Recipe::new(rules, seed).make(&mut Work::new()).unwrap())));
        (link.clone(), link.to_string())
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_code_gives_back_its_puzzle_and_ends_in_a_letter_or_digit((link, code) in any_code()) {
        prop_assert!(code.ends_with(|last: char| last.is_ascii_alphanumeric()));
        prop_assert_eq!(code.parse(), Ok(link));
    }

    #[test]
    fn a_20_by_20_two_color_picture_takes_at_most_90_characters(stamp in 1..=4096, rows in "([WB]{20} ){20}") {
        let link = Link::from(puzzle(&format!("20 {stamp} {rows}"), Rules::Bichrome));
        prop_assert!(link.to_string().len() <= 90);
    }

    #[test]
    fn a_cut_or_mistyped_code_is_refused((_, code) in any_code(), at in any::<prop::sample::Index>(), typo in "[0-9A-Za-z_-]{0,2}") {
        let (before, after) = code.split_at(at.index(code.len()));
        prop_assert_eq!(refusal(before), "link.damaged");
        prop_assert_eq!(refusal(&format!("{before}.")), "link.damaged");
        let mistyped = format!("{before}{typo}{}", &after[1..]);
        prop_assert!(mistyped == code || refusal(&mistyped) == "link.damaged");
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_body_with_a_correct_checksum_is_a_valid_puzzle_or_refused(
        body in prop::collection::vec(prop_oneof![8 => 0..7_u8, 1 => any::<u8>()], 0..20),
    ) {
        match wrap_in_envelope('1', &body).parse::<Link>() {
            Ok(link) => prop_assert_eq!(link.to_string().parse(), Ok(link)),
            Err(error) => prop_assert!(error.kind().starts_with("link.")),
        }
    }
}
