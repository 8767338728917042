//! The puzzles in `www/gallery`.

use std::collections::BTreeSet;

use peelback::{Plan, Rules};
use serde_json::Value;

use crate::{puzzle, read, solve};

#[test]
fn each_puzzle_has_its_par_and_a_title() {
    let entries: Vec<Value> = serde_json::from_str(&read("www/gallery/index.json")).unwrap();
    let locale: Value = serde_json::from_str(&read("www/locales/page/en.json")).unwrap();
    for rules in Rules::ALL {
        let of_rule_set: Vec<_> = entries.iter().filter(|entry| entry["rules"] == rules.name()).collect();
        assert!(
            of_rule_set.len() >= 3 && of_rule_set.iter().filter(|entry| entry["starter"] == true).count() == 1,
            "{rules:?}"
        );
        for line in ["rules", "about", "rule"] {
            assert!(locale[format!("page.{line}.{}", rules.name())].is_string(), "{rules:?}");
        }
    }
    for entry in entries {
        let (id, rules) = (entry["id"].as_str().unwrap(), entry["rules"].as_str().unwrap());
        let solution = solve(&puzzle(&read(&format!("www/gallery/{id}.txt")), rules.parse().unwrap()), Plan::Short);
        assert_eq!(solution.possible.then_some(solution.moves.len() as u64), entry["par"].as_u64(), "{id}");
        let is_proven = solution.possible && solution.lower_bound == solution.moves.len();
        assert!(is_proven || entry["game"] == "riddle", "{id}");
        assert!(locale[format!("gallery.{id}")].is_string(), "{id}");
    }
}

#[test]
fn the_puzzles_of_an_idea_are_consecutive_and_its_riddles_have_both_answers() {
    let entries: Vec<Value> = serde_json::from_str(&read("www/gallery/index.json")).unwrap();
    let locale: Value = serde_json::from_str(&read("www/locales/page/en.json")).unwrap();
    let mut ideas = BTreeSet::new();
    for group in entries.chunk_by(|a, b| a["idea"] == b["idea"]) {
        let idea = group[0]["idea"].as_str().unwrap();
        assert!(ideas.insert(idea) && locale[format!("path.about-{idea}")].is_string(), "{idea}");
        let riddles = group.iter().filter(|entry| entry["game"] == "riddle");
        assert_ne!(riddles.map(|entry| entry["par"].is_null()).collect::<BTreeSet<_>>().len(), 1, "{idea}");
    }
}

#[test]
fn a_riddles_answer_cannot_be_guessed_from_its_size_its_order_or_the_editor() {
    let entries: Vec<Value> = serde_json::from_str(&read("www/gallery/index.json")).unwrap();
    let riddles: Vec<_> = entries.iter().filter(|entry| entry["game"] == "riddle").collect();
    assert!(riddles.iter().all(|entry| entry["starter"].is_null()));
    let is_possible = |entry: &Value| !entry["par"].is_null();
    let is_large = |entry: &Value| {
        let text = read(&format!("www/gallery/{}.txt", entry["id"].as_str().unwrap()));
        let size = puzzle(&text, entry["rules"].as_str().unwrap().parse().unwrap()).size();
        size.rows.max(size.cols) > 8
    };
    let is_balanced = |guesses: Vec<bool>| {
        let right = guesses.iter().filter(|&&is_right| is_right).count();
        3 * right.max(guesses.len() - right) <= 2 * guesses.len()
    };
    for large in [false, true] {
        assert!(is_balanced(
            riddles.iter().filter(|entry| is_large(entry) == large).map(|entry| is_possible(entry)).collect()
        ));
    }
    let changes: Vec<_> = riddles.windows(2).map(|pair| is_possible(pair[0]) != is_possible(pair[1])).collect();
    assert!(changes.chunk_by(|a, b| a == b).all(|run| run.len() < 4));
    assert!(is_balanced(changes));
}
