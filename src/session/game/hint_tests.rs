//! What hints say about par, and the reasons that they give.

use std::collections::BTreeSet;

use super::tests::{ROW, follow_hints, game, hint, message, random, start, tap};
use crate::board::{Cell, Color, Direction, Pointer, Random, Stroke};
use crate::paint::Picture;
use crate::session::Session;
use crate::session::tests::{pointer, session};
use crate::{Flavor, Rules};

/// The fewest moves that finish a game, by breadth-first search over the sets of cells that are still to do.
fn fewest_moves_left(picture: &Picture, direction: Direction, moves: &[Stroke]) -> Option<usize> {
    let bit = |cell| 1_u32 << picture.size().index(cell);
    let effect = |stroke: Stroke| {
        let wrong = picture.imprint(stroke).inks().filter(|&(cell, ink)| picture.cells[cell] != ink);
        (picture.imprint(stroke).cells().map(bit).sum::<u32>(), wrong.map(|(cell, _)| bit(cell)).sum::<u32>())
    };
    let after = |left: u32, (covered, wrong): (u32, u32)| match direction {
        Direction::Paint => left & !covered | wrong,
        Direction::Peel if left & wrong == 0 => left & !covered,
        Direction::Peel => left,
    };
    let paint: u32 = picture.size().cells().filter(|&cell| !picture.is_paper(cell)).map(bit).sum();
    let (start, goal) = if direction == Direction::Paint { (paint, u32::MAX) } else { (u32::MAX, paint) };
    let in_each_color = |position| (0..8).map(move |color| picture.brush.with_ink(position, Color::nth(color)));
    let effects: BTreeSet<_> = picture.positions().iter().flat_map(in_each_color).map(effect).collect();

    let mut level = vec![moves.iter().map(|&stroke| effect(stroke)).fold(start, after)];
    let (mut seen, mut count) = (BTreeSet::new(), 0);
    while !level.iter().any(|left| left & goal == 0) {
        let next = level.iter().flat_map(|&left| effects.iter().map(move |&effect| after(left, effect)));
        level = next.filter(|&left| seen.insert(left)).collect();
        count += 1;
        level.first()?;
    }
    Some(count)
}

/// The player's moves, in the order in which they were made.
fn moves_made(session: &Session) -> Vec<Stroke> {
    let board = session.replay().unwrap();
    (1..=board.steps()).filter_map(|step| board.move_at_step(step)).collect()
}

#[test]
fn a_hint_names_the_move_that_brute_force_finds_to_have_lost_par() {
    let rule_sets = [Rules::BigBrush, Rules::Stamp, Rules::Shapes, Rules::StampGrid, Rules::Sequence];
    let mut losses = BTreeSet::new();
    for (rules, seed) in rule_sets.into_iter().cycle().zip(0..150) {
        for direction in [Direction::Paint, Direction::Peel] {
            let (puzzle, mut rng) = (random(rules, 4, Flavor::Possible, seed), Random::new(seed));
            let mut session = start(puzzle.clone(), direction, false);
            for _ in 0..rng.below(12) {
                let cell = rng.cell(puzzle.size());
                session.make_move(Pointer { color: puzzle.color(cell).unwrap(), ..pointer(cell, rng.below(2)) });
            }
            if game(&session).is_over {
                continue;
            }
            let (moves, par) = (moves_made(&session), game(&session).par.unwrap());
            let is_lost = |&count: &usize| {
                fewest_moves_left(puzzle.picture().unwrap(), direction, &moves[..count])
                    .is_none_or(|left| count + left > par)
            };
            let lost_at = (0..=moves.len()).find(is_lost);
            hint(&mut session);
            assert_eq!(game(&session).lost_par_at, lost_at, "{direction:?} {moves:?} {puzzle}");
            losses.insert(lost_at);

            session.go_back_to_par();
            assert_eq!(moves_made(&session), moves[..lost_at.map_or(moves.len(), |number| number - 1)]);
            follow_hints(&mut session);
            assert!(game(&session).is_perfect, "{direction:?} {moves:?} {puzzle}");
        }
    }
    assert!(losses.len() > 3, "{losses:?}");
}

#[test]
fn a_lost_par_is_told_once_and_hints_go_on_from_there() {
    let mut session = session("2 6  3 3 3 3 3 3  3 3 3 3 3 3", Rules::BigBrush, "mode=play-peel");
    tap(&mut session, &[(0, 0), (0, 3)]);
    assert!(hint(&mut session).is_none());
    assert!(message(&session).starts_with("Par was lost with move 2, outlined here."));
    assert!(hint(&mut session).is_none());
    let pointer = hint(&mut session).unwrap();
    session.make_move(pointer);
    assert_eq!((game(&session).lost_par_at, game(&session).assists.hints), (None, 1));

    hint(&mut session);
    assert!(message(&session).ends_with(". Par was lost with move 2."));
    session.go_back_to_par();
    assert_eq!(game(&session).moves, 1);
    session.undo();
    assert_eq!(game(&session).moves, 3);
}

#[test]
fn a_hint_gives_its_reason() {
    for (options, words) in [
        ("mode=play-peel", "only one position can ever free this cell, and it can come off now."),
        ("mode=play-paint", "only one stroke can give this cell its final color, and it can go next."),
    ] {
        let mut session = session(ROW, Rules::BigBrush, options);
        hint(&mut session);
        assert_eq!(message(&session), format!("Look at row 1, column 1: {words}"));
        assert_eq!(hint(&mut session).unwrap().to, Cell::new(0, 0));
    }

    // Once both ends are off, two positions can free the cell in the middle, and neither frees any other.
    let mut session = session("1 5 1 2 1  3 3 3 4 4", Rules::Stamp, "mode=play-peel");
    tap(&mut session, &[(0, 0)]);
    hint(&mut session);
    assert!(message(&session).starts_with("Look at row 1, column 5: only one position"));
    assert!(message(&session).ends_with("You can still make par."));
    tap(&mut session, &[(0, 3)]);
    hint(&mut session);
    assert!(message(&session).contains("row 1, column 3: one peel there frees all that any other could"));
}
