use super::hand_in::{HandIn, Scorer};
use super::set::{PuzzleSet, SetEntry, Way};
use super::worksheet::{PrintedKey, PrintedPuzzle};
use crate::board::Work;
use crate::link::Link;
use crate::puzzles::{Puzzle, Rules};

const TWO_COATS: &str = "2 3  3 3 5  3 3 5";
/// Its left column can be peeled, and then it sticks.
const IMPOSSIBLE: &str = "2 4  3 3 4 5  3 3 5 4";

fn puzzle(text: &str) -> Puzzle {
    Puzzle::parse(text, Rules::BigBrush, None).unwrap().remove(0)
}

fn set_of(text: &str, way: Way) -> PuzzleSet {
    let entry = SetEntry { puzzle: puzzle(text), prompt: String::new(), way, has_hints: true, input: 0 };
    PuzzleSet::new(String::new(), [Ok(entry)].into_iter()).unwrap()
}

/// Whether a game, written as the options of a link, counts as finished when it is handed in.
fn counts(text: &str, way: Way, options: &str) -> bool {
    let link: Link = format!("{}&{options}", Link::from(puzzle(text))).parse().unwrap();
    let code = HandIn::new(set_of(text, way), "", vec![link.screen.activity.progress().cloned()]).unwrap().to_string();
    let results = Scorer::new(set_of(text, way)).score(code.parse().unwrap(), &mut Work::new()).unwrap();
    results.games[0].as_ref().is_some_and(|game| game.is_over)
}

#[test]
fn moves_count_only_if_they_paint_the_picture() {
    for way in [Way::Paint, Way::Peel, Way::Riddle] {
        assert!(counts(TWO_COATS, way, "mode=play-paint&moves=1,2,5;1,1,3"));
        for wrong in ["1,1,3;1,2,5", "1,1,3", "1,2,4;1,1,3"] {
            assert!(!counts(TWO_COATS, way, &format!("mode=play-paint&moves={wrong}&result=2")), "{wrong}");
        }
    }
    assert!(!counts(TWO_COATS, Way::Watch, "mode=play-paint&moves=1,2,5;1,1,3"));
}

#[test]
fn a_claim_counts_only_if_its_cells_are_a_proof() {
    assert!(counts(IMPOSSIBLE, Way::Riddle, "mode=play-peel&called&claim=1,4;2,4"));
    assert!(counts(IMPOSSIBLE, Way::Riddle, "mode=play-peel&moves=1,1"));
    for unproven in ["called", "called&claim=", "called&claim=1,1", "claim=1,4;2,4"] {
        assert!(!counts(IMPOSSIBLE, Way::Riddle, &format!("mode=play-peel&{unproven}")), "{unproven}");
    }
    assert!(!counts(TWO_COATS, Way::Riddle, "mode=play-peel&called&claim=1,2;1,3"));
}

#[test]
fn literal_hand_ins_open_whole_and_only_for_their_own_set() {
    let samples: serde_json::Value = serde_json::from_str(include_str!("../../tests/samples/sets.json")).unwrap();
    let mut scorer = Scorer::new(samples["homework"]["code"].as_str().unwrap().parse().unwrap());
    for (name, finished, hints) in [("Ana", 3, 1), ("博", 1, 0)] {
        let code = samples["handIns"][name].as_str().unwrap();
        let hand_in: HandIn = code.parse().unwrap();
        assert_eq!(hand_in.to_string(), code);
        let refusal = Scorer::new(set_of(TWO_COATS, Way::Peel)).score(hand_in.clone(), &mut Work::new());
        assert_eq!(refusal.unwrap_err().kind(), "set.other");
        let results = scorer.score(hand_in, &mut Work::new()).unwrap();
        let games = || results.games.iter().flatten();
        assert_eq!(results.name, name);
        assert_eq!(games().filter(|game| game.is_over).count(), finished);
        assert_eq!(games().map(|game| game.assists.hints).sum::<usize>(), hints);
    }
}

#[test]
fn a_worksheet_prints_up_to_48_cells_a_side() {
    let of_width = |cols: usize| PrintedPuzzle::new(&puzzle(&format!("2 {cols} {}", "1 ".repeat(2 * cols))));
    assert!(of_width(48).is_ok());
    assert_eq!(of_width(49).unwrap_err().kind(), "print.too-large");
}

#[test]
fn a_key_lists_a_plan_or_a_proof() {
    let key = |text| serde_json::to_value(PrintedKey::new(&puzzle(text), &mut Work::new())).unwrap();
    let lengths = |text| ["moves", "witness"].map(|list| key(text)[list].as_array().unwrap().len());
    assert_eq!([lengths(TWO_COATS), lengths(IMPOSSIBLE)], [[2, 0], [0, 2]]);
}
