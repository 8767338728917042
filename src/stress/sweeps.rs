//! Tells whether a program fails because it sweeps the board a fixed number of times.
//!
//! Such a program is right on exactly the pictures that take at most so many sweeps. A program with a faulty queue also
//! fails on some picture that takes many, but it passes others that take as many, or fails some that take few.

use super::runner::{Attempt, MAX_REMEMBERED_CELLS, Program, Runner};
use super::symmetry::Symmetry;
use super::test_input::{Pattern, TestInput};
use crate::board::{Message, PuzzleKind, Size, message};
use crate::paint::Peel;
use crate::puzzles::Puzzle;

/// How many random pictures are tried beside the mirror images of the failing one.
const RANDOM_PICTURES: u64 = 30;

/// The orders in which programs sweep. Each tells whether the sweep with some number, from 0, runs backwards.
const ORDERS: [fn(usize) -> bool; 4] = [|_| false, |_| true, |sweep| sweep % 2 == 1, |sweep| sweep % 2 == 0];

pub async fn cause<P: Program>(runner: &mut Runner<P>, failure: &Attempt<P::Log>) -> Result<Option<Message>, P::Error> {
    let puzzle = &failure.cases[0];
    let has_given_up = failure.report.as_ref().is_some_and(|report| report.reason.kind() == "check.is-possible");
    if !has_given_up || sweeps_needed(puzzle, ORDERS[0]).is_none() {
        return Ok(None);
    }
    let mirrored = Symmetry::MIRRORS.iter().filter_map(|symmetry| symmetry.apply(puzzle));
    let size = Size::square(puzzle.setup().stamp.cols + 3);
    let random = (0..RANDOM_PICTURES)
        .flat_map(|seed| TestInput { size, ..TestInput::like(puzzle, Pattern::Layered, seed) }.make());
    let mut failed = vec![puzzle.clone()];
    for other in mirrored.chain(random) {
        if !runner.passes(vec![other.clone()]).await? {
            failed.push(other);
        }
    }
    Ok(ORDERS.into_iter().find_map(|order| {
        let needed = |puzzle| sweeps_needed(puzzle, order);
        let most = runner.passed_inputs.iter().flatten().filter_map(needed).max().filter(|&most| most > 0)?;
        let is_cause = failed.iter().all(|puzzle| needed(puzzle).is_some_and(|count| count > most));
        // A queue that never takes a position twice behaves like one sweep, so that advice has to fit both.
        let clue =
            if most == 1 { message!("cause.one-try") } else { message!("cause.sweeps", count = needed(puzzle)?, most) };
        is_cause.then_some(clue)
    }))
}

/// How many sweeps it takes to peel the picture. Returns `None` if the puzzle is not a picture, is impossible, or is too
/// large to count quickly.
fn sweeps_needed(puzzle: &Puzzle, is_backwards: fn(usize) -> bool) -> Option<usize> {
    let picture = puzzle.picture().filter(|picture| picture.cost() <= 2 * MAX_REMEMBERED_CELLS)?;
    let (mut peel, positions) = (Peel::new(picture), picture.positions());
    let mut count = 0;
    while !peel.is_done() {
        let before = peel.peels.len();
        for index in 0..positions.len() {
            let position = positions.get(if is_backwards(count) { positions.len() - 1 - index } else { index });
            if let Some(stroke) = peel.stroke_at(position) {
                peel.take_off(stroke);
            }
        }
        if peel.peels.len() == before {
            return None;
        }
        count += 1;
    }
    Some(count)
}
