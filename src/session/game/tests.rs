//! Games, played through a session.

use crate::board::{Cell, Color, Direction, Pointer, Random, Work};
use crate::link::Link;
use crate::link::screen::{Assists, GameProgress};
use crate::session::Session;
use crate::session::game::GameState;
use crate::session::share::SharePurpose;
use crate::session::tests::{open, pointer, reopened, session, status};
use crate::{Flavor, Puzzle, Recipe, Rules, Size};

pub(super) const ROW: &str = "2 4  3 3 3 3  3 3 3 3";
const STUCK: &str = "2 3  3 3 4  3 3 5";

pub(super) fn game(session: &Session) -> GameState {
    session.state().game.unwrap()
}

pub(super) fn message(session: &Session) -> String {
    session.state().narration.unwrap().to_string()
}

pub(super) fn tap(session: &mut Session, cells: &[(usize, usize)]) {
    cells.iter().for_each(|&(row, col)| session.make_move(pointer(Cell::new(row, col), 0)));
}

/// Begins a claim, marks the cells and submits the claim.
fn claim(session: &mut Session, cells: &[(usize, usize)]) {
    session.claim_impossible();
    tap(session, cells);
    session.claim_impossible();
}

pub(super) fn hint(session: &mut Session) -> Option<Pointer> {
    let (mut advice, board) = (session.last_advice().filter(|_| game(session).needs_advice), session.replay().unwrap());
    if let Some(advice) = &mut advice {
        advice.update(session.puzzle(), board.direction(), board.moves(), &mut Work::new());
    }
    session.hint(advice)
}

pub(super) fn follow_hints(session: &mut Session) {
    for _ in 0..2 * session.puzzle().size().area() + 8 {
        if game(session).is_over {
            break;
        }
        // Not every brush can paint over a mistake.
        let Some(pointer) = (0..3).find_map(|_| hint(session)) else {
            assert!(session.puzzle().can().number_stamps && session.state().can_undo, "{}", session.puzzle());
            session.undo();
            continue;
        };
        // Like a player, select the cells that the hint's text names, and use the color of the hint's pointer.
        let words = message(session);
        let numbers: Vec<usize> = words.split(|sign: char| !sign.is_ascii_digit()).flat_map(str::parse).collect();
        let cells: Vec<_> = numbers.as_chunks().0.iter().map(|[row, col]| Cell::new(row - 1, col - 1)).collect();
        session.make_move(Pointer { from: cells[0], to: cells[usize::from(words.starts_with("Drag"))], ..pointer });
    }
}

pub(super) fn random(rules: Rules, side: usize, flavor: Flavor, seed: u64) -> Puzzle {
    let size = Some(rules.spec().board_sizes.fit(Size::square(side)));
    Recipe { size, flavor: Some(flavor), ..Recipe::new(rules, seed) }.make(&mut Work::new()).unwrap()
}

pub(super) fn start(puzzle: Puzzle, direction: Direction, is_riddle: bool) -> Session {
    let mut session = open(puzzle.into());
    session.set("exercise", is_riddle.then_some("")).unwrap();
    session.play(GameProgress { direction, ..GameProgress::default() });
    session
}

fn every_game() -> impl Iterator<Item = (Rules, Direction, u64)> {
    let seeded = Rules::ALL.iter().copied().cycle().zip(0..200);
    seeded.flat_map(|(rules, seed)| [Direction::Paint, Direction::Peel].map(|direction| (rules, direction, seed)))
}

#[test]
fn hints_finish_any_possible_puzzle_from_a_bad_start() {
    for (rules, direction, seed) in every_game() {
        let (mut session, mut rng) =
            (start(random(rules, 6, Flavor::Possible, seed), direction, false), Random::new(seed));
        for _ in 0..8 {
            let cell = rng.cell(session.puzzle().size());
            session.make_move(Pointer { color: Color::nth(rng.below(2)), ..pointer(cell, rng.below(2)) });
        }
        follow_hints(&mut session);
        assert!(game(&session).is_won, "{}", session.puzzle());
    }
}

#[test]
fn hints_from_the_start_make_par() {
    for (rules, direction, seed) in every_game() {
        let mut session = start(random(rules, 6, Flavor::Possible, seed), direction, false);
        follow_hints(&mut session);
        assert!(game(&session).is_perfect, "{direction:?} {}", session.puzzle());
    }
}

#[test]
fn a_refused_peel_marks_two_cells_that_clash() {
    let mut session = session(STUCK, Rules::BigBrush, "mode=play-peel");
    tap(&mut session, &[(0, 1)]);
    let marks = session.feedback.as_ref().unwrap().annotations.marks.clone();
    assert_eq!((marks, game(&session).moves), (vec![Cell::new(0, 1), Cell::new(0, 2)], 0));
}

#[test]
fn a_win_over_par_counts_and_invites_another_try() {
    let mut session = session(ROW, Rules::BigBrush, "mode=play-peel");
    tap(&mut session, &[(0, 1), (0, 0), (0, 2)]);
    assert!(game(&session).is_won && !game(&session).is_perfect);
    assert_eq!((&*status(&session), message(&session).contains("can be done in 2")), ("3 peels · par 2", true));
    session.restart();
    tap(&mut session, &[(0, 0), (0, 2)]);
    assert!(game(&session).is_perfect);
}

#[test]
fn a_win_repaints_the_picture_from_the_players_own_moves() {
    let mut session = session(ROW, Rules::BigBrush, "mode=play-peel");
    tap(&mut session, &[(0, 1), (0, 0), (0, 2)]);
    let row = |session: &Session| (0..4).map(|col| session.describe(Cell::new(0, col)).to_string()).collect::<Vec<_>>();
    assert_eq!(row(&session), ["red"; 4]);
    session.seek(1);
    assert_eq!(row(&session), ["unpainted", "unpainted", "red", "red"]);
    assert_eq!(row(&reopened(&session)), ["red"; 4]);
    session.set("view", Some("layers")).unwrap();
    assert!(reopened(&session).layers().is_some());
    session.undo();
    assert_eq!((row(&session)[0].as_str(), session.layers()), ("wildcard", None));
}

#[test]
fn a_riddle_says_the_same_of_both_answers() {
    for (rules, direction, seed) in every_game() {
        let observed = |flavor| {
            let mut session = start(random(rules, 6, flavor, seed), direction, true);
            let mut observed = Vec::new();
            let commands: [fn(&mut Session); 5] = [
                |_| {},
                |it| assert!(hint(it).is_none()),
                |it| assert!(hint(it).is_none()),
                Session::claim_impossible,
                Session::undo,
            ];
            for command in commands {
                command(&mut session);
                let mut state = session.state();
                // A hint names a cell, and the instructions name the stamp's size. Only these numbers may differ.
                let words = state.narration.take().unwrap().to_string().replace(|sign: char| sign.is_ascii_digit(), "");
                let marks =
                    session.witness().len() + session.feedback.as_ref().map_or(0, |it| it.annotations.marks.len());
                observed.push((
                    state,
                    words,
                    marks,
                    session.describe_challenge(),
                    session.share(SharePurpose::Challenge).screen,
                ));
            }
            observed
        };
        // A blank picture is won before the first move, so it is skipped.
        if !game(&start(random(rules, 6, Flavor::Possible, seed), direction, true)).is_over {
            assert_eq!(observed(Flavor::Possible), observed(Flavor::Impossible), "{rules:?} {seed}");
        }
    }
}

#[test]
fn a_wrong_claim_is_refuted_and_outlasts_undo_restart_and_a_link() {
    let mut session = session(STUCK, Rules::BigBrush, "mode=play-peel&exercise");
    claim(&mut session, &[]);
    assert!(message(&session).contains("stroke, at row 1, column 1, can come off"));
    session.undo();
    session.restart();
    let mut session = reopened(&session);
    assert_eq!(status(&session), "0 peels · 1 wrong claim");
    claim(&mut session, &[(1, 2), (0, 2)]);
    assert_eq!(status(&session), "you are right · 1 wrong claim");
    assert!(game(&session).is_over && !game(&session).is_perfect);
}

#[test]
fn no_game_is_perfect_after_a_look_at_its_solution() {
    for (text, peels) in [(STUCK, &[(0, 0)][..]), (ROW, &[(0, 0), (0, 2)])] {
        let mut session = session(text, Rules::BigBrush, "mode=play-peel");
        session.give_up();
        session.resume();
        tap(&mut session, peels);
        assert!(game(&session).is_over && !game(&session).is_perfect);
    }
}

#[test]
fn a_player_who_is_stuck_is_right_whatever_is_marked() {
    let mut session = session("3 3 WWW WBW WWW", Rules::Bichrome, "mode=play-peel");
    claim(&mut session, &[(1, 1)]);
    assert!(game(&session).is_perfect && session.witness().len() == 2);
}

#[test]
fn a_peel_with_the_wrong_stamp_points_to_the_right_one() {
    let mut session = session("3 3 1 2  1 3 1  1 3 1  1 3 1  1 3  # # #  3 1  # # #", Rules::Shapes, "mode=play-peel");
    tap(&mut session, &[(1, 1)]);
    assert!(message(&session).starts_with("Another stamp fits here") && game(&session).moves == 0);
}

#[test]
fn the_result_of_a_peel_shows_the_picture_that_it_paints() {
    let mut won = session(ROW, Rules::BigBrush, "mode=play-peel");
    tap(&mut won, &[(0, 0), (0, 2)]);
    assert_eq!(open(won.share(SharePurpose::Result)).describe(Cell::new(0, 0)).to_string(), "red");
}

/// Checks the definition of a witness by brute force, against every stroke that the brush allows.
fn is_witness(puzzle: &Puzzle, cells: &[Cell]) -> bool {
    let picture = puzzle.picture().unwrap();
    let strokes = picture.brush.shapes(puzzle.size()).into_iter().flat_map(|shape| {
        let corners = puzzle.size().cells().flat_map(|corner| cells.iter().map(move |&cell| (corner, cell)));
        corners
            .filter_map(move |(corner, cell)| picture.brush.stroke(puzzle.size(), corner, shape, picture.cells[cell]))
    });
    let could_be_last = |stroke| {
        let touched: Vec<_> = picture.imprint(stroke).inks().filter(|(cell, _)| cells.contains(cell)).collect();
        // The printer has one stroke for all the cells of a color.
        let is_whole = puzzle.rules() != Rules::Printer
            || touched.len() == cells.iter().filter(|&&cell| picture.cells[cell] == stroke.color).count();
        !touched.is_empty() && is_whole && touched.iter().all(|&(cell, ink)| picture.cells[cell] == ink)
    };
    cells.iter().any(|&cell| !picture.is_paper(cell)) && !strokes.into_iter().any(could_be_last)
}

#[test]
fn a_claim_is_accepted_just_when_its_cells_or_all_are_a_witness() {
    let mut verdicts = [0, 0];
    for (rules, direction, seed) in every_game().filter(|(rules, ..)| *rules != Rules::Triminoes) {
        let (puzzle, mut rng) = (random(rules, 4, Flavor::Impossible, seed), Random::new(seed));
        for changes in 0..4 {
            let mut session = start(puzzle.clone(), direction, true);
            let mut cells = session.answer().unwrap().witness.clone();
            cells.extend((0..changes).map(|_| rng.cell(puzzle.size())));
            session.claim_impossible();
            cells.iter().for_each(|&cell| session.make_move(pointer(cell, 0)));
            let marked = session.witness().to_vec();
            session.claim_impossible();
            let is_right =
                is_witness(&puzzle, &marked) || is_witness(&puzzle, &puzzle.size().cells().collect::<Vec<_>>());
            assert_eq!(game(&session).is_over, is_right, "{marked:?} in {puzzle}");
            assert!(game(&session).is_over || changes > 0, "{puzzle}");
            verdicts[usize::from(game(&session).is_over)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 200), "{verdicts:?}");
}

#[test]
fn a_stranded_cell_proves_a_tiling_impossible_only_beside_forced_pieces() {
    for seed in 0..100 {
        let mut session = start(random(Rules::Triminoes, 6, Flavor::Impossible, seed), Direction::Paint, true);
        let answer = session.answer().unwrap();
        let (moves, Cell { row, col }) = (answer.moves.clone(), answer.witness[0]);
        session.play(GameProgress { moves, ..GameProgress::default() });
        claim(&mut session, &[(row, col)]);
        assert!(game(&session).is_perfect, "{}", session.puzzle());

        let (puzzle, mut rng) = (random(Rules::Triminoes, 6, Flavor::Possible, seed), Random::new(seed));
        let mut session = start(puzzle, Direction::Paint, true);
        (0..12).for_each(|_| session.make_move(pointer(rng.cell(Size::square(6)), rng.below(2))));
        claim(&mut session, &[]);
        assert_eq!(game(&session).is_over, game(&session).is_won, "{}", session.puzzle());
    }
}

#[test]
fn a_link_cannot_pass_off_other_cells_as_the_proof() {
    let marked = |options| session(STUCK, Rules::BigBrush, options).witness().to_vec();
    assert_eq!(marked("mode=play-peel&called&claim=1,1"), marked("mode=peel"));
    assert_eq!(marked("mode=play-paint&called"), marked("mode=peel"));
    assert!(!game(&session(ROW, Rules::BigBrush, "mode=play-peel&called&claim=1,1")).is_over);
}

#[test]
fn a_challenge_after_a_win_has_the_count_and_none_of_the_moves() {
    let mut won = session(ROW, Rules::BigBrush, "mode=play-peel");
    tap(&mut won, &[(0, 1), (0, 0), (0, 2)]);
    let received = |purpose| open(won.share(purpose).to_string().parse::<Link>().unwrap());
    assert_eq!(status(&received(SharePurpose::Challenge)), "0 peels · challenge: 3 · par 2");
    assert_eq!(status(&received(SharePurpose::Riddle)), "0 peels");
}

#[test]
fn a_stroke_that_changes_nothing_is_not_counted() {
    let mut session = session(ROW, Rules::BigBrush, "mode=play-paint");
    tap(&mut session, &[(0, 0), (0, 0)]);
    assert_eq!((game(&session).moves, message(&session).contains("change nothing")), (1, true));
}

#[test]
fn a_look_at_the_solution_counts_in_either_direction() {
    let peeks: [fn(&mut Session); 2] = [Session::give_up, Session::solve];
    for peek in peeks {
        let mut session = session(ROW, Rules::BigBrush, "mode=play-paint");
        peek(&mut session);
        session.play(GameProgress { direction: Direction::Peel, ..GameProgress::default() });
        follow_hints(&mut session);
        assert!(game(&session).is_finished && !game(&session).is_perfect);
    }
}

#[test]
fn the_start_of_an_exercises_replay_tells_nothing() {
    for text in [ROW, STUCK, "2 2  3 4  4 3"] {
        let state = session(text, Rules::BigBrush, "mode=peel&step=0&exercise").state();
        assert_eq!((state.status, state.why, state.narration.unwrap().kind()), (None, None, "game.question"));
    }
}

#[test]
fn help_from_another_game_leaves_a_hint_on_the_screen() {
    let mut session = session(ROW, Rules::BigBrush, "mode=play-peel");
    hint(&mut session);
    session.add_assists(Assists { misses: 1, ..Assists::default() });
    let state = session.state();
    assert_eq!((state.narration.unwrap().kind(), state.game.unwrap().assists.misses), ("hint.only-peel", 1));
}
