//! The library, tested through its public API against plain statements of the rules.

mod answers;
mod checker;
mod envelope;
mod forward;
mod gallery;
mod generator;
mod layout;
mod limits;
mod links;
mod locales;
mod oracle;
mod plans;
mod proofs;
mod repairs;
mod rules;
mod sets;
mod stress;
mod text;

use peelback::{Plan, Puzzle, Rules, Solution, Work};
use proptest::test_runner::{Config, RngSeed};

fn puzzle(text: &str, rules: Rules) -> Puzzle {
    Puzzle::parse(text, rules, None).unwrap_or_else(|error| panic!("{error}\n{text}")).remove(0)
}

fn solve(puzzle: &Puzzle, plan: Plan) -> Solution {
    puzzle.solve(plan, &mut Work::new())
}

/// A proptest configuration with a fixed seed, so that every run tests the same cases.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1448), failure_persistence: None, ..Config::default() }
}

fn path(file: &str) -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(file)
}

fn read(file: &str) -> String {
    std::fs::read_to_string(path(file)).unwrap()
}

/// The text of a source file, or of all those in a folder.
fn sources(path: &std::path::Path) -> String {
    match path.extension().and_then(|extension| extension.to_str()) {
        None if path.is_dir() => path.read_dir().unwrap().map(|entry| sources(&entry.unwrap().path())).collect(),
        Some("rs" | "ts" | "html") => std::fs::read_to_string(path).unwrap(),
        _ => String::new(),
    }
}
