//! Plays a year of daily puzzles through a session, as a person would.

use std::collections::BTreeSet;

use super::*;
use crate::board::{Cell, Direction, Plan, Stroke};
use crate::link::Link;
use crate::link::screen::GameProgress;
use crate::paint::Picture;
use crate::session::Session;
use crate::session::game::GameState;

/// Plays a game with these peels, and returns its final state and the status text that the page shows.
fn play(puzzle: &Puzzle, peels: impl Iterator<Item = Stroke>) -> (GameState, String) {
    let mut session = Session::new(puzzle.clone());
    session.set_solution(puzzle.answer(Plan::Short, &mut Work::new()));
    session.play(GameProgress { direction: Direction::Peel, ..GameProgress::default() });
    peels.for_each(|peel| session.make_move(puzzle.kind().pointer_for(peel, session.replay().unwrap())));
    let state = session.state();
    (state.game.unwrap(), state.status.unwrap().rest.unwrap().to_string())
}

/// The peels of a player who always takes off the most paint. This player is independent of those in `measure.rs`.
fn greedy_peels(picture: &Picture) -> impl Iterator<Item = Stroke> {
    let (positions, mut wildcards) = (picture.positions(), BTreeSet::new());
    std::iter::from_fn(move || {
        let is_paint = |cell: &Cell| !wildcards.contains(cell) && !picture.is_paper(*cell);
        picture.size().cells().find(is_paint)?;
        let legal = positions.iter().filter_map(|at| picture.inspect(at, |cell| !wildcards.contains(&cell)).ok()?);
        let peel = legal.max_by_key(|&peel| picture.imprint(peel).cells().filter(is_paint).count())?;
        wildcards.extend(picture.imprint(peel).cells());
        Some(peel)
    })
}

/// Plays the solver's plan, which must make a proven par, and then plays greedily. Returns par, and whether the greedy
/// player missed par.
fn play_and_score(puzzle: &Puzzle) -> (usize, bool) {
    let plan = puzzle.answer(Plan::Short, &mut Work::new()).moves;
    let (game, status) = play(puzzle, plan.iter().rev().copied());
    assert!(game.is_won && game.is_perfect, "{puzzle}");
    assert_eq!(status, format!("{0} peels · par {0}", plan.len()), "{puzzle}");

    let (greedy, _) = play(puzzle, greedy_peels(puzzle.picture().unwrap()));
    assert!(greedy.is_won, "{puzzle}");
    (plan.len(), !greedy.is_perfect)
}

fn is_mirrored(puzzle: &Puzzle) -> bool {
    let size = puzzle.size();
    size.cells().all(|cell| puzzle.color(cell) == puzzle.color(Cell::new(cell.row, size.cols - 1 - cell.col)))
}

fn code(puzzle: Puzzle) -> String {
    Link::from(puzzle).to_string()
}

#[test]
fn each_daily_of_a_year_has_a_proven_par_and_the_week_gets_harder() {
    let (mut pars, mut misses, mut codes) = ([0; 7], [0; 7], BTreeSet::new());
    // Day 4 is the first Monday.
    for day in 0..4 + 52 * 7 {
        let weekday = (day as usize + 3) % 7;
        let (puzzle, grade) = daily(day, &mut Work::new());
        let (par, has_missed) = play_and_score(&puzzle);
        assert!(WEEK[weekday].par.contains(&par) && grade == WEEK[weekday].grade, "{puzzle}");
        assert!(is_mirrored(&puzzle) && codes.insert(code(puzzle)), "day {day}");
        pars[weekday] += par * usize::from(day >= 4);
        misses[weekday] += usize::from(has_missed && day >= 4);
    }
    println!("Over 52 weeks, from Monday: the pars add up to {pars:?}, and greed misses {misses:?}");
    assert!(pars.is_sorted() && misses.is_sorted(), "{pars:?} {misses:?}");
    assert!(misses[0] < 52 / 4 && misses[5] > 52 * 3 / 4, "{misses:?}");
}

#[test]
fn no_brush_comes_twice_in_a_week() {
    for monday in [4, 11, 361] {
        let brush = |day| {
            let setup = daily(day, &mut Work::new()).0.setup();
            format!("{:?}", (setup.rules, setup.stamp, setup.stamps))
        };
        assert_eq!((monday..monday + 7).map(brush).collect::<BTreeSet<_>>().len(), 7);
    }
}

#[test]
fn endless_puzzles_keep_to_their_grade() {
    let misses = [(Grade::Easy, 5..=8), (Grade::Medium, 8..=12), (Grade::Hard, 12..=16)].map(|(grade, pars)| {
        let scores: Vec<_> = (1..=80).map(|number| play_and_score(&endless(grade, number, &mut Work::new()))).collect();
        assert!(scores.iter().all(|(par, _)| pars.contains(par)), "{scores:?}");
        scores.iter().filter(|(_, has_missed)| *has_missed).count()
    });
    println!("Of 80 at each grade, greed misses {misses:?}");
    assert!(misses[0] < 80 / 4 && misses.is_sorted() && misses[2] > 80 * 3 / 4, "{misses:?}");
}

/// Never update the samples: a change that fails this test would alter a puzzle that people have already played.
#[test]
fn released_puzzles_never_change() {
    let samples: serde_json::Value = serde_json::from_str(include_str!("../../tests/samples/series.json")).unwrap();
    for sample in samples["puzzles"].as_array().unwrap() {
        let number = |name: &str| sample[name].as_u64().unwrap() as u32;
        let made = match serde_json::from_value(sample["grade"].clone()) {
            Ok(grade) => endless(grade, number("number"), &mut Work::new()),
            Err(_) => daily(number("day"), &mut Work::new()).0,
        };
        assert_eq!(sample["code"].as_str().unwrap().parse::<Link>().unwrap().puzzle(), &made, "{sample}");
    }
    let texts: String = (0..730).map(|day| daily(day, &mut Work::new()).0.to_string()).collect();
    let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(texts.as_bytes());
    assert_eq!(samples["crcOfTheFirst730DaysAsText"], sum);
}
