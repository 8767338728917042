//! Tests of a session. The main property is that whatever a session shows can be saved as a link and restored.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::game::GameState;
use super::share::SharePurpose;
use super::state::SessionState;
use super::*;
use crate::board::{Color, Random};
use crate::draw::camera::Camera;
use crate::draw::motion::Motion;
use crate::draw::primitive::{Pen, Primitive, Scene};
use crate::draw::theme::Theme;
use crate::link::record::LinkRecord;
use crate::link::screen::GameProgress;
use crate::{Plan, Recipe, Rules, Size, Work, judge, link};

/// Supplies the solver's answer, as the page's worker does.
fn answer(session: &mut Session) {
    if session.answer().is_none() {
        session.set_solution(session.puzzle().answer(Plan::Short, &mut Work::new()));
    }
}

pub(super) fn open(link: Link) -> Session {
    let mut session = Session::new(link.puzzle().clone());
    session.show(link);
    answer(&mut session);
    session
}

pub(super) fn session(text: &str, rules: Rules, options: &str) -> Session {
    open(format!("{}&{options}", Link::from(Puzzle::parse(text, rules, None).unwrap().remove(0))).parse().unwrap())
}

pub(super) fn reopened(session: &Session) -> Session {
    open(session.link().to_string().parse().unwrap())
}

/// Everything that a session shows or tells a screen reader, apart from what a link does not save: feedback, the hover,
/// the progress of a repainting, and the editor's undo history.
fn screen(session: &mut Session) -> (SessionState, Scene, Vec<Message>) {
    session.feedback = None;
    session.clear_hover();
    if session.state().game.is_some() {
        session.seek(LAST_STEP);
    }
    let mut state = SessionState { edits: 0, can_redo: false, ..session.state() };
    state.can_undo &= state.game.is_some();
    state.replay.iter_mut().for_each(|replay| replay.id = 0);
    state.game.iter_mut().for_each(|game| game.needs_advice = false);
    let scene = session.scene(&Camera::new([300.0; 2], 1.0, true), Theme::LIGHT, Motion::STILL, None, true);
    (state, scene, session.puzzle().size().cells().map(|cell| session.describe(cell)).collect())
}

pub(super) fn pointer(cell: Cell, color: usize) -> Pointer {
    Pointer { from: cell, to: cell, color: Color::nth(color), stamp: color }
}

/// Runs one random command. Most commands suit the current activity, so that games and replays make progress.
fn random_command(session: &mut Session, random: &mut Random) {
    let (cell, color) = (random.cell(session.puzzle().size()), random.below(2));
    let direction = [Direction::Paint, Direction::Peel][random.below(2)];
    let state = session.state();
    match (random.below(16), state.replay.filter(|_| state.game.is_none()), state.game) {
        (0, ..) => session.start_editing(),
        (1, ..) => session.start_replay(color == 0),
        (2 | 3, ..) => session.play(GameProgress { direction, ..GameProgress::default() }),
        (4, ..) => session.set("marks", Some(&format!("1,1 @peel{color} {},{}", cell.row + 1, cell.col + 1))).unwrap(),
        (5, ..) => {
            let options = [
                ("caption", "a & b。"),
                ("caption", "@paint1 c"),
                ("par", "3"),
                ("exercise", ""),
                ("speed", "0.5"),
                ("marks", "1,1-1,2:good[a; b 好] 1,3:cross"),
                ("angle", "200,45"),
                ("numbers", ""),
                ("fit", ""),
                ("code", "cpp"),
            ];
            let (name, value) = options[random.below(options.len())];
            session.set(name, Some(value).filter(|_| color == 0)).unwrap();
        }
        (6, None, None) => {
            let output = ["-1", "NO", "Possible", "1 1 1 1", "2 1 1 2 1 1 1"][random.below(5)];
            session.show(judge::check(&[session.puzzle().clone()], output, &mut Work::new()).unwrap().link);
        }
        (10, Some(_), _) | (10, _, Some(GameState { is_won: true, .. })) => {
            session.set("view", Some("layers").filter(|_| color == 0)).unwrap()
        }
        (6 | 7, Some(_), _) => session.reverse(),
        (8 | 9, Some(_), _) => session.resume(),
        (_, Some(replay), _) => session.seek(random.below(replay.steps + 2)),
        (6, _, Some(_)) => session.restart(),
        (7, _, Some(_)) if color == 0 => session.give_up(),
        (7 | 10, _, Some(_)) => session.claim_impossible(),
        (11, _, Some(_)) => drop(session.hint(None)),
        (8, _, Some(game)) if game.is_over => session.show(session.share(SharePurpose::Result)),
        (8 | 9, ..) => session.undo(),
        (_, _, Some(_)) => session.make_move(pointer(cell, color)),
        _ => {
            session.press([Tool::Pencil, Tool::Stamp, Tool::Fill][random.below(3)], pointer(cell, color));
            session.release();
        }
    }
    answer(session);
}

/// Round-trips a link through the form of an embedded tag: a code, with attributes beside it.
fn through_a_tag(link: Link) -> Link {
    let mut record = LinkRecord::from(link);
    let attributes = record.options.take_attributes();
    let mut record = link::decode(&link::encode(&record)).unwrap();
    record.options.overlay(&attributes.query(), false);
    record.read().unwrap()
}

/// Round-trips a link through the form of a large draft's history entry: the picture, and a query if one suffices.
fn through_a_query(link: Link) -> Link {
    let Some(query) = LinkRecord::from(link.clone()).query() else { return link };
    let mut record = LinkRecord::from(link.puzzle);
    record.options.overlay(&query, false);
    record.read().unwrap()
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1448), failure_persistence: None, ..Config::default() })]

    #[test]
    fn reading_back_a_link_gives_the_same_screen(rules in prop::sample::select(Rules::ALL), seed: u64) {
        let recipe = Recipe { size: Some(rules.spec().board_sizes.fit(Size::square(3 + seed as usize % 3))), ..Recipe::new(rules, seed) };
        let (mut session, mut random) = (open(recipe.make(&mut Work::new()).unwrap().into()), Random::new(seed));
        for _ in 0..60 {
            random_command(&mut session, &mut random);
            let (shown, permalink) = (screen(&mut session), session.share(SharePurpose::Permalink));
            prop_assert_eq!(&screen(&mut reopened(&session)), &shown);
            prop_assert_eq!(&screen(&mut open(permalink.to_string().parse().unwrap())), &shown);
            prop_assert_eq!(&screen(&mut open(through_a_tag(permalink))), &shown);
            prop_assert_eq!(&screen(&mut open(through_a_query(session.link()))), &shown);
        }
        // The link also carries a game's undo history.
        session.resume();
        let mut copy = reopened(&session);
        while session.state().game.is_some() && session.state().can_undo {
            session.undo();
            copy.undo();
            prop_assert_eq!(screen(&mut copy), screen(&mut session));
        }
    }
}

const TWO_BLOCKS: &str = "2 3  3 3 4  3 3 4";

pub(super) fn status(session: &Session) -> String {
    session.state().status.unwrap().rest.unwrap().to_string()
}

#[test]
fn undo_goes_back_through_a_restart_and_a_lifted_piece() {
    let mut session = session("4 3  wbw .w. .b. .w.", Rules::Triminoes, "mode=play-paint");
    for row in [0, 0, 2] {
        session.make_move(pointer(Cell::new(row, 1), 0));
    }
    session.restart();
    let mut session = reopened(&session);
    for rows in [&[1][..], &[], &[0], &[]] {
        session.undo();
        assert_eq!(session.replay().unwrap().moves().iter().map(|piece| piece.row).collect::<Vec<_>>(), rows);
    }
    assert!(!session.state().can_undo);
}

#[test]
fn a_replay_that_waits_for_the_solver_is_saved_in_the_link_too() {
    let mut waiting = Session::new(Puzzle::parse(TWO_BLOCKS, Rules::BigBrush, None).unwrap().remove(0));
    waiting.solve();
    waiting.seek(1);
    assert!(waiting.state().is_waiting);
    assert_eq!(reopened(&waiting).state().replay.unwrap().step, 1);
}

#[test]
fn solve_takes_a_half_drawn_rectangle_with_it() {
    let mut session = session(TWO_BLOCKS, Rules::BigBrush, "");
    session.press(Tool::Rectangle, pointer(Cell::new(0, 0), 0));
    session.solve();
    answer(&mut session);
    assert_eq!((session.state().edits, session.answer().unwrap().possible), (1, false));
}

#[test]
fn the_status_counts_the_textbooks_strokes_while_they_are_shown() {
    let session = session("2 4  3 3 3 3  3 3 3 3", Rules::BigBrush, "plan=textbook");
    assert_eq!((session.state().replay.unwrap().steps, &*status(&session)), (3, "3 strokes; the fewest is 2"));
}

#[test]
fn a_stripe_is_named_by_its_line_and_the_status_says_which_came_last() {
    let session = session(&"..B.....\n".repeat(8), Rules::Stripes, "step=1");
    assert!(session.state().narration.unwrap().to_string().starts_with("Stamp blue at column 3: "));
    assert!(status(&session).ends_with("blue came last"));
}

#[test]
fn marked_cells_are_explained_only_while_they_are_marked() {
    let stuck = "2 3  3 3 4  3 3 5";
    assert!(session(stuck, Rules::BigBrush, "mode=peel").state().why.is_some());
    assert!(session(stuck, Rules::BigBrush, "moves=1,1,4").state().why.is_none());
}

#[test]
fn a_result_that_says_impossible_marks_the_proof() {
    for (text, rules) in [("2 3  3 3 4  3 3 5", Rules::BigBrush), ("1 4 wbwb", Rules::Triminoes)] {
        let played = session(text, rules, "mode=play-paint&called");
        assert!(!open(played.share(SharePurpose::Result)).witness().is_empty());
        assert!(!session(text, rules, "moves=&result=impossible").witness().is_empty());
    }
}

#[test]
fn a_verdict_on_a_tiling_shows_the_letters_that_it_names() {
    let cases = Puzzle::parse("2 4  wbw. .wbw", Rules::Triminoes, None).unwrap();
    let report = judge::check(&cases, "YES\nccc.\n.ccc", &mut Work::new()).unwrap();
    assert_eq!(reopened(&open(report.link)).describe(Cell::new(1, 3)).to_string(), "piece c, marked");
}

#[test]
fn with_numbers_on_every_cell_of_a_fitted_40_by_40_board_has_one() {
    let mut session = session(&format!("40 40 {}", "3 ".repeat(1600)), Rules::BigBrush, "");
    let phone = Camera::new([900.0; 2], 3.0, true);
    let primitives = session.scene(&phone, Theme::LIGHT, Motion::STILL, None, true).primitives;
    assert_eq!(primitives.iter().filter(|primitive| matches!(primitive, Primitive::Label { .. })).count(), 1600);
}

fn scene_at(session: &mut Session, motion: Motion) -> Scene {
    let mut camera = Camera::new([500.0, 300.0], 1.0, true);
    session.configure_camera(&mut camera, false);
    session.scene(&camera, Theme::LIGHT, motion, None, false)
}

#[test]
fn every_brush_has_sheets_in_the_air_and_a_step_starts_and_ends_without_a_jump() {
    for &rules in Rules::ALL {
        let recipe = Recipe { flavor: Some(crate::Flavor::Possible), ..Recipe::new(rules, 3) };
        let mut session = open(recipe.make(&mut Work::new()).unwrap().into());
        session.start_replay(false);
        for _ in 0..2 {
            let mut at = |step, phase| {
                session.seek(step);
                scene_at(&mut session, Motion { phase, span: 1.0 }).primitives
            };
            let is_shadow = |primitive: &Primitive| matches!(primitive, Primitive::Path { pen: Pen::Shadow(_), .. });
            assert!(at(1, 0.5).iter().any(is_shadow) && !at(1, 1.0).iter().any(is_shadow), "{rules:?}");
            assert_eq!(at(1, 0.01)[0], at(0, 1.0)[0], "{rules:?}");
            assert_eq!(at(1, 0.99)[0], at(1, 1.0)[0], "{rules:?}");
            assert_ne!(at(0, 1.0)[0], at(usize::MAX, 1.0)[0], "{rules:?}");
            session.reverse();
        }
    }
}

fn labels(scene: &Scene) -> Vec<&str> {
    let texts = scene.primitives.iter().filter_map(|primitive| match primitive {
        Primitive::Label { text, .. } => Some(text.as_str()),
        _ => None,
    });
    texts.collect()
}

#[test]
fn a_peel_game_counts_its_pile_against_par_and_has_no_rulers() {
    let mut game = session(TWO_BLOCKS, Rules::BigBrush, "mode=play-peel&moves=1,1");
    assert_eq!(labels(&scene_at(&mut game, Motion { phase: 0.5, span: 1.0 })), ["0 / 2"]);
    assert_eq!(labels(&scene_at(&mut game, Motion::STILL)), ["1 / 2"]);
    assert_eq!(game.replay().unwrap().step(), 1);
    let mut riddle = session(TWO_BLOCKS, Rules::BigBrush, "mode=play-peel&exercise");
    assert_eq!(labels(&scene_at(&mut riddle, Motion::STILL)), ["0"]);
}

#[test]
fn any_moment_of_any_replay_can_be_drawn_flat_or_in_layers() {
    let mut random = Random::new(12);
    for (seed, &rules) in (0..60).zip(Rules::ALL.iter().cycle()) {
        let mut session = open(Recipe::new(rules, seed).make(&mut Work::new()).unwrap().into());
        session.start_replay(seed % 3 == 0);
        for _ in 0..12 {
            let step = random.below(session.replay().unwrap().steps() + 1);
            session.seek(step);
            session.set("view", Some("layers").filter(|_| random.below(2) == 0)).unwrap();
            session.set("angle", Some(&format!("{},{}", random.below(360), random.below(90)))).unwrap();
            let motion = Motion::at(random.below(101) as f64 / 100.0, random.below(16) as f64);
            assert!(!format!("{:?}", scene_at(&mut session, motion)).contains("NaN"));
            assert_eq!(session.replay().unwrap().step(), step);
            session.reverse();
        }
    }
}

#[test]
fn a_label_keeps_its_bracket_at_the_end_of_a_typed_link() {
    for end in ["", ".", ")", "]。"] {
        let session = session(TWO_BLOCKS, Rules::BigBrush, &format!("marks=1,1;1,2-2,3:note[看 这里]{end}"));
        assert_eq!(link::marks::write(&session.marks), "1,1 1,2-2,3:note[看 这里]");
    }
}
