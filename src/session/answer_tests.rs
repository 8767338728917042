//! Answers that arrive after the first one, and plans that come in a link.

use super::Session;
use super::share::SharePurpose;
use super::tests::status;
use crate::board::{Answer, Cell, Color, Rect, Size, Stroke};
use crate::link::Link;
use crate::{Puzzle, Rules};

/// The code of a 2×4 board of one color, with a shortest plan of two strokes. It must open for ever.
const WITH_SHORTEST_PLAN: &str = "1AQIEAQMHBAADAgM1LIqqJ";

fn strokes(cols: &[usize]) -> Vec<Stroke> {
    cols.iter().map(|&col| Stroke::filling(Rect::new(Cell::new(0, col), Size::square(2)), Color::nth(2))).collect()
}

fn row() -> Link {
    Puzzle::parse("2 4  3 3 3 3  3 3 3 3", Rules::BigBrush, None).unwrap().remove(0).into()
}

/// A session whose solver has found a plan at these columns, and has proven nothing.
fn unproven(link: &str, options: &str, cols: &[usize]) -> Session {
    let link: Link = format!("{link}&{options}").parse().unwrap();
    let mut session = Session::new(link.puzzle().clone());
    session.show(link);
    session.set_solution(Answer::possible(strokes(cols), 1));
    session
}

fn with_shortest_plan(cols: &[usize]) -> String {
    let mut link = row();
    link.screen.shortest_plan = Some(strokes(cols));
    link.to_string()
}

#[test]
fn a_better_answer_leaves_the_replay_alone_and_a_worse_one_changes_nothing() {
    let mut session = unproven(&row().to_string(), "step=1", &[0, 1, 2]);
    session.set_solution(Answer { depends_on_build: true, ..Answer::possible(strokes(&[0, 2]), 2) });
    session.set_solution(Answer::possible(strokes(&[2, 1, 0]), 1));
    assert_eq!(status(&session), "3 strokes; the fewest is 2");
    let reopened = unproven(&session.link().to_string(), "", &[0, 2]);
    for replay in [&session, &reopened].map(|session| session.replay().unwrap()) {
        assert_eq!((replay.moves(), replay.step()), (&strokes(&[0, 1, 2])[..], 1));
    }
    assert_eq!(session.share(SharePurpose::Embed).screen.shortest_plan, Some(strokes(&[0, 2])));
    assert_eq!(session.share(SharePurpose::Permalink).screen.shortest_plan, None);
}

#[test]
fn a_links_shortest_plan_gives_a_game_its_par() {
    assert_eq!(with_shortest_plan(&[0, 2]), WITH_SHORTEST_PLAN);
    let session = unproven(WITH_SHORTEST_PLAN, "mode=play-peel", &[0, 1, 2]);
    assert_eq!((&*status(&session), session.answer().unwrap().lower_bound), ("0 peels · par 2", 1));
}

#[test]
fn a_links_plan_is_ignored_if_it_is_wrong_or_the_solver_beats_it() {
    for cols in [&[0][..], &[0, 1, 2]] {
        assert_eq!(status(&unproven(&with_shortest_plan(cols), "mode=play-peel", &[0, 2])), "0 peels · best known: 2");
    }
}
