//! The puzzles in `www/gallery`.

use peelback::{Plan, Rules};
use serde_json::Value;

use crate::{puzzle, read, solve};

#[test]
fn each_puzzle_has_its_par_and_a_title() {
    let entries: Vec<Value> = serde_json::from_str(&read("www/gallery/index.json")).unwrap();
    let words: Value = serde_json::from_str(&read("www/locales/en.json")).unwrap();
    for rules in Rules::ALL {
        let own: Vec<_> = entries.iter().filter(|entry| entry["rules"] == rules.name()).collect();
        assert!(own.len() >= 3 && own.iter().filter(|entry| entry["starter"] == true).count() == 1, "{rules:?}");
        for line in ["rules", "about", "rule"] {
            assert!(words[format!("page.{line}.{}", rules.name())].is_string(), "{rules:?}");
        }
    }
    for entry in entries {
        let (id, rules) = (entry["id"].as_str().unwrap(), entry["rules"].as_str().unwrap());
        let solution = solve(&puzzle(&read(&format!("www/gallery/{id}.txt")), rules.parse().unwrap()), Plan::Short);
        assert_eq!(solution.possible.then_some(solution.moves.len() as u64), entry["par"].as_u64(), "{id}");
        assert!(words[format!("gallery.{id}")].is_string(), "{id}");
    }
}
