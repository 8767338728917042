//! Inputs that are made to be slow, with their cost counted in units of work.

use super::fast::watch_greedy;
use super::fast::watches::WatchPeel;
use super::{Brush, Picture};
use crate::board::{Color, Grid, Ink, Plan, PuzzleKind, Random, Size, Stamp, Work};

fn solid(rows: usize, cols: usize, ink: Ink) -> Stamp {
    Stamp::new(Grid::filled(Size::new(rows, cols), Some(ink)))
}

fn noise(side: usize, colors: usize) -> Grid<Color> {
    let mut random = Random::new(1);
    Grid::from_fn(Size::square(side), |_| Color::nth(random.below(colors)))
}

fn with_stamps(cells: Grid<Color>, stamps: Vec<Stamp>, paper: Option<Color>) -> Picture {
    Picture { cells, brush: Brush::Stamps(stamps.into()), paper }
}

/// Runs a job, and checks that it takes fewer than `millions` million work units.
fn within<T>(millions: usize, job: impl FnOnce(&mut Work) -> T) -> T {
    let mut work = Work::new();
    let budget = work.budget(millions);
    let result = job(&mut work);
    assert!(work.within(budget));
    result
}

/// Checks that the repair makes the picture possible, and returns how many cells it changes.
fn changes(mut picture: Picture, millions: usize) -> usize {
    let changes = within(millions, |work| picture.repair(work)).unwrap();
    changes.iter().for_each(|&(cell, color)| picture.set(cell, color));
    assert!(picture.is_possible(&mut Work::new()));
    changes.len()
}

#[test]
fn a_stamp_with_few_positions_or_none_adds_little_to_a_short_plan() {
    for (rows, cols) in [(250, 250), (101, 50), (50, 101), (100, 100), (98, 98)] {
        let stamps = vec![solid(1, 1, Ink::Chosen), solid(rows, cols, Ink::Fixed(Color::nth(2)))];
        let picture = with_stamps(noise(100, 2), stamps, Some(Color::WHITE));
        let answer = within(5, |work| picture.plan(Plan::Short, work));
        assert_eq!((answer.moves.len(), answer.lower_bound), (picture.cells_to_paint(), picture.cells_to_paint()));
    }
}

#[test]
fn a_small_stamp_does_not_wake_every_position_of_a_large_one_at_each_step() {
    let picture = with_stamps(noise(120, 2), vec![solid(1, 1, Ink::Chosen), solid(84, 84, Ink::Chosen)], None);
    let mut peel = WatchPeel::new(&picture);
    watch_greedy::run(&mut peel, &mut Work::new(), &mut drop);
    assert_eq!(peel.cells_to_peel(), 0);
    assert!(peel.wakes() < 2_000_000);
}

#[test]
fn repairs_with_a_large_stamp_end_with_their_budget() {
    let useless = solid(1, 2, Ink::Fixed(Color::nth(3)));
    let oversized = with_stamps(noise(100, 2), vec![useless, solid(250, 250, Ink::Chosen)], Some(Color::WHITE));
    assert_eq!(changes(oversized.clone(), 400), oversized.cells_to_paint());
    changes(with_stamps(noise(100, 2), vec![solid(70, 70, Ink::Chosen)], None), 600);
}

#[test]
fn repairs_of_the_printers_largest_board_end_with_their_budget_and_beat_one_color() {
    for colors in [2, 128, 5000] {
        let cells = noise(128, colors);
        let others = cells.items().iter().filter(|&&color| color != Color::WHITE).count();
        assert!(changes(Picture { cells, brush: Brush::Printer, paper: None }, 750) < others);
    }
}
