//! A player's finished plan beside a shortest one.

use serde::Serialize;

use crate::board::{Cell, Direction, Message, Rgb, Stroke, Work, message};
use crate::paint::short;
use crate::puzzles::Puzzle;

/// Both plans, in the order in which a player makes the moves.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Comparison {
    pub played: Vec<ComparedMove>,
    pub shortest: Vec<ComparedMove>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ComparedMove {
    pub inks: Vec<(Cell, Rgb)>,
    pub position: Message,
    /// Whether the other plan has this move too.
    pub is_shared: bool,
}

/// Compares two plans that are given in painting order. Only a picture has plans that differ.
pub fn compare(
    puzzle: &Puzzle,
    direction: Direction,
    played: &[Stroke],
    shortest: &[Stroke],
    work: &mut Work,
) -> Option<Comparison> {
    let shortest = short::closest(puzzle.picture()?, shortest, played, work);
    let describe = |plan: &[Stroke], other: &[Stroke]| {
        // Of a stroke that was made twice, the last one counts.
        let is_last_copy = |index: usize| !plan[index + 1..].contains(&plan[index]);
        let describe_move = |(index, &stroke): (usize, &Stroke)| ComparedMove {
            inks: puzzle.kind().imprint(stroke).inks().map(|(cell, ink)| (cell, puzzle.palette.rgb(ink))).collect(),
            position: message!("position", at = puzzle.kind().describe_position(stroke)),
            is_shared: other.contains(&stroke) && is_last_copy(index),
        };
        let mut moves: Vec<_> = plan.iter().enumerate().map(describe_move).collect();
        if direction == Direction::Peel {
            moves.reverse();
        }
        moves
    };
    Some(Comparison { played: describe(played, &shortest), shortest: describe(&shortest, played) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Plan, Random};
    use crate::paint::Peel;
    use crate::series;

    fn unshared(moves: &[ComparedMove]) -> usize {
        moves.iter().filter(|compared| !compared.is_shared).count()
    }

    #[test]
    fn the_shortest_plan_is_right_and_keeps_most_of_a_random_players_moves() {
        let (work, mut shared_before, mut shared_after) = (&mut Work::new(), 0, 0);
        for day in 0..60 {
            let (puzzle, mut random) = (series::daily(day, work).0, Random::new(day.into()));
            let (picture, shortest) = (puzzle.picture().unwrap(), puzzle.answer(Plan::Short, work).moves);
            let (mut peel, positions) = (Peel::new(picture), picture.positions());
            while !peel.is_done() {
                if let Some(stroke) = peel.stroke_at(positions.get(random.below(positions.len()))) {
                    peel.take_off(stroke);
                }
            }
            let closest = short::closest(picture, &shortest, &peel.plan(), work);
            let replay = puzzle.replay(closest.clone(), Direction::Paint);
            assert_eq!((closest.len(), puzzle.kind().wrong_cells(&replay).count()), (shortest.len(), 0), "{puzzle}");

            let comparison = compare(&puzzle, Direction::Peel, &peel.plan(), &shortest, work).unwrap();
            let spare = unshared(&comparison.played) - unshared(&comparison.shortest);
            assert_eq!(spare, peel.peels.len() - shortest.len(), "{puzzle}");
            shared_before += shortest.iter().filter(|stroke| peel.peels.contains(stroke)).count();
            shared_after += shortest.len() - unshared(&comparison.shortest);
        }
        assert!(shared_after > shared_before, "{shared_after} against {shared_before}");
    }
}
