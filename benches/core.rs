//! Benchmarks the Rust library on the judges' largest boards. `npm run bench` runs this and the other benchmarks.

use std::time::Duration;

use criterion::{Criterion, SamplingMode};
use peelback::{Flavor, Link, Plan, Puzzle, Recipe, Rules, Size, Work};

fn largest_puzzle(rules: Rules, stamp: usize, flavor: Flavor) -> Puzzle {
    let mut recipe = Recipe::new(rules, 1);
    (recipe.size, recipe.stamp) = (Some(Size::new(1000, 1000)), Some(Size::new(stamp, stamp)));
    (recipe.colors, recipe.flavor) = (Some(4), Some(flavor));
    recipe.make(&mut Work::new()).expect("such a board exists")
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    let work = &mut Work::new();
    for (name, rules, stamp) in [
        ("bigbrush", Rules::BigBrush, 2),
        ("K=16", Rules::Bichrome, 16),
        ("triminoes", Rules::Triminoes, 2),
        ("forgery", Rules::Forgery, 3),
    ] {
        let (possible, impossible) =
            (largest_puzzle(rules, stamp, Flavor::Possible), largest_puzzle(rules, stamp, Flavor::Impossible));
        let (text, link) = (possible.to_string(), Link::from(possible.clone()));
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        group.bench_function("parse", |bench| bench.iter(|| Puzzle::parse(&text, rules, None)));
        group.bench_function("quick plan", |bench| bench.iter(|| possible.solve(Plan::Quick, work)));
        group.bench_function("short plan", |bench| bench.iter(|| possible.solve(Plan::Short, work)));
        group.bench_function("witness", |bench| bench.iter(|| impossible.solve(Plan::Quick, work)));
        group.bench_function("repair", |bench| bench.iter(|| impossible.repair(work)));
        group.bench_function("link", |bench| bench.iter(|| link.to_string()));
    }
}
