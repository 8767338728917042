//! The stress test, against programs with the kinds of mistake that students make.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::convert::Infallible;
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use peelback::stress::{Ending, Program, RunRequest, RunResult, StressResult, StressTest};
use peelback::{Plan, Puzzle, Rules, Size, Work};

use crate::oracle::cells_of;

/// A program whose answers come from a function. Each run advances the simulated clock by one second.
struct FunctionProgram<F> {
    rules: Rules,
    answer: F,
    clock: f64,
}

impl<F: FnMut(&[Puzzle]) -> Result<String, Ending>> Program for FunctionProgram<F> {
    type Log = ();
    type Error = Infallible;

    async fn run(&mut self, request: RunRequest) -> Result<RunResult<()>, Infallible> {
        self.clock += 1.0;
        let answer = (self.answer)(&Puzzle::parse(&request.input, self.rules, None).unwrap());
        assert!(answer.as_ref().map_or(0, String::len) <= request.most_output);
        let ending = answer.as_ref().err().copied().unwrap_or(Ending::Finished);
        Ok(RunResult { output: answer.unwrap_or_default(), ending, has_read: true, log: () })
    }

    fn seconds(&self) -> f64 {
        self.clock
    }
}

fn stress_test(rules: &str) -> StressTest {
    let rules = rules.parse().unwrap();
    StressTest {
        rules,
        seed: 1,
        runs: None,
        first: Vec::new(),
        is_class: false,
        search_seconds: f64::INFINITY,
        shrink_seconds: f64::INFINITY,
    }
}

fn run_function(stress_test: StressTest, answer: impl FnMut(&[Puzzle]) -> Result<String, Ending>) -> StressResult<()> {
    let program = FunctionProgram { rules: stress_test.rules, answer, clock: 0.0 };
    run(stress_test, program)
}

fn run(stress_test: StressTest, program: impl Program<Log = (), Error = Infallible>) -> StressResult<()> {
    let Poll::Ready(Ok(result)) = pin!(stress_test.run(program)).poll(&mut Context::from_waker(Waker::noop())) else {
        panic!("nothing waits")
    };
    result
}

fn right_answer(cases: &[Puzzle]) -> String {
    let mut answer = Vec::new();
    for case in cases {
        case.write_answer(Plan::Quick, &mut Work::new(), &mut answer).unwrap();
    }
    String::from_utf8(answer).unwrap()
}

/// Tests a program that ends with `ending` on each input for which `fails` is true, and is otherwise right. Returns the
/// shrunk input and the first clue.
fn shrunk_failure(rules: &str, ending: Ending, fails: impl Fn(&[Puzzle]) -> bool) -> (Vec<Puzzle>, String) {
    let StressResult { failure, clues, .. } =
        run_function(stress_test(rules), |cases| if fails(cases) { Err(ending) } else { Ok(right_answer(cases)) });
    let cases = failure.unwrap_or_else(|| panic!("{rules} passed")).cases;
    assert!(cases.iter().all(Puzzle::is_within_judge_limits));
    (cases, clues.first().map(ToString::to_string).unwrap_or_default())
}

/// A right program whose running time is `seconds_for` the input's number of cells. A run is cut off after 8 seconds.
struct TimedProgram {
    seconds_for: fn(f64) -> f64,
    clock: f64,
}

impl Program for TimedProgram {
    type Log = ();
    type Error = Infallible;

    async fn run(&mut self, request: RunRequest) -> Result<RunResult<()>, Infallible> {
        let seconds = 0.01 + (self.seconds_for)(request.cells as f64);
        self.clock += seconds.min(8.0);
        let ending = if seconds > 8.0 { Ending::Untestable } else { Ending::Finished };
        let output = right_answer(&Puzzle::parse(&request.input, Rules::BigBrush, None).unwrap());
        Ok(RunResult { output, ending, has_read: true, log: () })
    }

    fn seconds(&self) -> f64 {
        self.clock
    }
}

/// A right program for `rules`. It crashes if it cannot parse the input, or if `crashes_on` is true of the text.
struct ParsingProgram {
    rules: Rules,
    crashes_on: fn(&str) -> bool,
}

impl Program for ParsingProgram {
    type Log = ();
    type Error = Infallible;

    async fn run(&mut self, request: RunRequest) -> Result<RunResult<()>, Infallible> {
        let cases = Puzzle::parse(&request.input, self.rules, None).ok().filter(|_| !(self.crashes_on)(&request.input));
        let ending = if cases.is_some() { Ending::Finished } else { Ending::Crashed };
        Ok(RunResult { output: right_answer(&cases.unwrap_or_default()), ending, has_read: true, log: () })
    }

    fn seconds(&self) -> f64 {
        0.0
    }
}

#[test]
fn the_time_for_the_largest_board_is_forecast_from_how_it_grows() {
    let forecast = |seconds_for| {
        let result = run(
            StressTest { search_seconds: 20.0, ..stress_test("bigbrush") },
            TimedProgram { seconds_for, clock: 0.0 },
        );
        assert!(result.failure.is_none() && result.untested > 0);
        result.forecast.unwrap().seconds
    };
    assert!((29.0..31.0).contains(&forecast(|cells| 3e-5 * cells)));
    // A run that is cut off only gives a lower bound.
    assert!((2e4..1.1e5).contains(&forecast(|cells| 1e-7 * cells * cells)));
    // A slow startup does not count as growth.
    assert!((29.0..31.0).contains(&forecast(|cells| 2.0 + 3e-5 * cells)));
}

#[test]
fn a_program_that_cannot_read_the_input_is_told_why() {
    let clues =
        |rules, program| run(stress_test(rules), program).clues.iter().map(ToString::to_string).collect::<String>();
    let no_blank_lines = ParsingProgram { rules: Rules::StampGrid, crashes_on: |input| input.contains("\n\n") };
    assert!(clues("stampgrid", no_blank_lines).contains("a blank line"));
    let other_problem = ParsingProgram { rules: Rules::Forgery, crashes_on: |_| false };
    assert!(clues("stripes", other_problem).starts_with("Is the program for Codeforces 1059B?"));
    assert_eq!(clues("stripes", ParsingProgram { rules: Rules::Stripes, crashes_on: |_| true }), "");
}

fn largest_color(case: &Puzzle) -> u32 {
    cells_of(case).into_iter().max().unwrap()
}

#[test]
fn a_right_program_passes_inputs_that_reach_the_judges_limits_and_never_exceed_them() {
    for (rules, rows, cols, area, color, most_cases) in [
        ("bichrome", 20, 20, 400, 2, 5),
        ("bigbrush", 1000, 1000, 1_000_000, 1_000_000, 1),
        ("stamp", 1000, 1000, 10_000, 1_000_000_000, 1),
        ("triminoes", 1000, 1000, 1_000_000, 2, 1),
        ("shapes", 1000, 1000, 10_000, 1_000_000_000, 1),
        ("sequence", 1, 1000, 1000, 26, 1),
        ("printer", 60, 60, 3600, 60, 1),
        ("stampgrid", 20, 20, 400, 2, 100),
        ("stripes", 8, 8, 64, 3, 4000),
        ("forgery", 1000, 1000, 1_000_000, 2, 1),
        ("squares", 50, 50, 2500, 2, 1),
    ] {
        let mut reached = [0; 5];
        let result = run_function(stress_test(rules), |cases| {
            for case in cases {
                let Size { rows, cols } = case.size();
                let color = largest_color(case) as usize;
                assert!(case.is_within_judge_limits() && (rules != "bigbrush" || color <= rows * cols), "{case}");
                let measures = [rows, cols, rows * cols, color, cases.len()];
                reached.iter_mut().zip(measures).for_each(|(most, measure)| *most = measure.max(*most));
            }
            Ok(right_answer(cases))
        });
        assert!(result.failure.is_none() && result.untested == 0 && result.passed.count > 500, "{rules}");
        assert_eq!(reached, [rows, cols, area, color, most_cases], "{rules}");
    }
}

#[test]
fn an_array_that_is_too_small_is_named_by_its_side() {
    for (rules, limit) in [("bigbrush", 512), ("forgery", 999), ("triminoes", 105), ("printer", 59), ("sequence", 500)]
    {
        let (cases, clue) = shrunk_failure(rules, Ending::Crashed, |cases| cases[0].size().cols > limit);
        assert!(cases[0].size().cols == limit + 1 && cases[0].size().rows <= 3, "{}", cases[0]);
        assert!(clue.starts_with(&format!("It fails only once a side passes {limit}.")), "{rules}: {clue}");
    }
    let (_, clue) =
        shrunk_failure("stampgrid", Ending::Crashed, |cases| cases.iter().any(|case| case.size().rows == 20));
    assert!(clue.contains("a side passes 19."), "{clue}");
}

#[test]
fn a_side_is_named_though_only_a_wide_board_shows_it() {
    let (_, clue) =
        shrunk_failure("forgery", Ending::Crashed, |cases| cases[0].size().rows > 999 && cases[0].size().cols > 124);
    assert!(clue.contains("a side passes 999."), "{clue}");
}

#[test]
fn a_list_that_is_too_short_is_named_by_its_cells() {
    let (_, clue) =
        shrunk_failure("forgery", Ending::Crashed, |cases| cases[0].size().rows * cases[0].size().cols > 5000);
    assert!(clue.contains("the board has about 50"), "{clue}");
}

#[test]
fn a_color_that_overflows_is_named() {
    for (rules, limit) in [("bigbrush", 255), ("stamp", 65_535), ("printer", 59)] {
        let (_, clue) = shrunk_failure(rules, Ending::Crashed, |cases| largest_color(&cases[0]) > limit);
        assert!(clue.contains(&format!("a color as large as {}:", limit + 1)), "{rules}: {clue}");
    }
}

#[test]
fn state_that_outlives_a_case_is_named() {
    let is_smaller = |pair: &[Puzzle]| pair[1].size().rows < pair[0].size().rows;
    let (cases, clue) = shrunk_failure("bichrome", Ending::Crashed, |cases| cases.windows(2).any(is_smaller));
    assert!(cases.len() == 2 && clue.starts_with("It fails only as the second case"), "{clue}");
    let (cases, clue) = shrunk_failure("stripes", Ending::Crashed, |cases| cases.len() > 1000);
    assert!(cases.len() == 1001 && clue.contains("more than 1000 cases"), "{clue}");
}

#[test]
fn a_slow_program_is_not_run_again() {
    let slow_runs = RefCell::new(0);
    let (_, clue) = shrunk_failure("forgery", Ending::Timeout, |cases| {
        let is_slow = cases[0].size().rows * cases[0].size().cols > 5000;
        *slow_runs.borrow_mut() += usize::from(is_slow);
        is_slow
    });
    assert!(slow_runs.take() == 1 && clue.contains("too slow"), "{clue}");
}

/// Solves Big Brush by trying the positions that `next` returns, until it returns `None`. The argument of `next` is the
/// position just tried if that was peeled, and otherwise `None`.
fn big_brush(puzzle: &Puzzle, mut next: impl FnMut(Option<(usize, usize)>) -> Option<(usize, usize)>) -> String {
    let Size { rows, cols } = puzzle.size();
    let mut cells = cells_of(puzzle);
    let mut plan = Vec::new();
    let mut peeled = None;
    while let Some((row, col)) = next(peeled.take()) {
        if row >= rows - 1 || col >= cols - 1 {
            continue;
        }
        let covered = [0, 1, cols, cols + 1].map(|step| row * cols + col + step);
        let color = covered.iter().map(|&at| cells[at]).max().unwrap();
        if color > 0 && covered.iter().all(|&at| [0, color].contains(&cells[at])) {
            covered.iter().for_each(|&at| cells[at] = 0);
            plan.push(format!("{} {} {color}\n", row + 1, col + 1));
            peeled = Some((row, col));
        }
    }
    plan.push(format!("{}\n", plan.len()));
    if cells.iter().all(|&color| color == 0) { plan.into_iter().rev().collect() } else { "-1".to_owned() }
}

fn positions_of(puzzle: &Puzzle) -> Vec<(usize, usize)> {
    (0..puzzle.size().rows).flat_map(|row| (0..puzzle.size().cols).map(move |col| (row, col))).collect()
}

#[test]
fn any_fixed_number_of_sweeps_is_too_few() {
    for (count, turns_around) in [(3, false), (20, false), (40, true)] {
        let StressResult { failure, clues, .. } =
            run_function(StressTest { shrink_seconds: 300.0, ..stress_test("bigbrush") }, |cases| {
                let mut sweeps = vec![positions_of(&cases[0]); count];
                sweeps.iter_mut().step_by(2).filter(|_| turns_around).for_each(|sweep| sweep.reverse());
                let mut positions = sweeps.into_iter().flatten();
                Ok(big_brush(&cases[0], |_| positions.next()))
            });
        assert_eq!(failure.unwrap().report.unwrap().reason.kind(), "check.is-possible");
        let clue = clues.first().map(ToString::to_string).unwrap_or_default();
        assert!(clue.contains(&format!("those that take at most {count}.")), "{clue}");
    }
}

#[test]
fn a_side_that_matters_only_in_a_chain_is_not_taken_for_too_few_sweeps() {
    let StressResult { clues, .. } = run_function(stress_test("bigbrush"), |cases| {
        let mut queue = VecDeque::from(positions_of(&cases[0]));
        Ok(big_brush(&cases[0], |peeled| {
            // The mistake: the queue stores a column in only nine bits.
            for ((row, col), neighbor) in peeled.into_iter().cycle().zip(0..9) {
                queue.push_back(((row + neighbor / 3).wrapping_sub(1), (col + neighbor % 3).wrapping_sub(1) % 512));
            }
            queue.pop_front()
        }))
    });
    assert!(clues[0].to_string().starts_with("It fails only once a side passes 514."), "{}", clues[0]);
}

#[test]
fn a_queue_that_overlooks_any_one_neighbor_fails_on_a_small_board() {
    for (skipped, seed) in
        [0, 1, 2, 3, 5, 6, 7, 8].into_iter().flat_map(|skipped| (1..=5).map(move |seed| (skipped, seed)))
    {
        let StressResult { failure, .. } =
            run_function(StressTest { seed, runs: Some(500), ..stress_test("bigbrush") }, |cases| {
                let mut queue = VecDeque::from(positions_of(&cases[0]));
                Ok(big_brush(&cases[0], |peeled| {
                    for ((row, col), neighbor) in
                        peeled.into_iter().cycle().zip(0..9).filter(|&(_, neighbor)| neighbor != skipped)
                    {
                        queue.push_back(((row + neighbor / 3).wrapping_sub(1), (col + neighbor % 3).wrapping_sub(1)));
                    }
                    queue.pop_front()
                }))
            });
        let failure = failure.unwrap_or_else(|| panic!("neighbor {skipped} was not missed, with seed {seed}"));
        assert!(cells_of(&failure.cases[0]).len() <= 64, "{}", failure.cases[0]);
    }
}

#[test]
fn a_tiling_shrinks_by_whole_pieces() {
    let is_tiled = |cases: &[Puzzle]| right_answer(cases).matches(['a', 'b', 'c', 'd']).count() >= 3 * 12;
    assert_eq!(
        right_answer(&shrunk_failure("triminoes", Ending::Crashed, is_tiled).0).matches(['a', 'b', 'c', 'd']).count(),
        3 * 12
    );
}

#[test]
fn an_untestable_input_is_no_failure() {
    let up_to = |side| {
        move |cases: &[Puzzle]| {
            if cases[0].size().cols > side { Err(Ending::Untestable) } else { Ok(right_answer(cases)) }
        }
    };
    let large = run_function(stress_test("sequence"), up_to(100));
    assert!(large.failure.is_none() && large.untested > 0 && large.passed.count > 500);
    assert_eq!(large.passed.summary().unwrap().to_string(), "boards up to 1×100");
    let all = run_function(stress_test("sequence"), up_to(0));
    assert!(all.failure.is_none() && all.untested_input.is_some() && all.passed.count == 0);
    let hurried = run_function(StressTest { search_seconds: 9.5, ..stress_test("sequence") }, up_to(1000));
    assert!(hurried.untested_input.is_none() && hurried.untested > 0 && hurried.passed.count == 510);
}

#[test]
fn the_last_failure_is_tried_first() {
    let first = Puzzle::parse("[[7,8,9]]", Rules::Printer, None).unwrap();
    let mut seen = Vec::new();
    run_function(StressTest { first: first.clone(), runs: Some(1), ..stress_test("printer") }, |cases| {
        seen.push(cases.to_vec());
        Ok(right_answer(cases))
    });
    assert_eq!((seen.len(), &seen[0]), (2, &first));
}

/// The first clue for a Big Brush program that tries every position, and then the neighbors of each peel for which
/// `requeues` is true. It is given the board's size, and the neighbor's row and column and number from 0 to 8.
fn clue_for_queue(requeues: impl Fn(Size, (usize, usize), usize) -> bool) -> String {
    let StressResult { clues, .. } = run_function(stress_test("bigbrush"), |cases| {
        let mut queue = VecDeque::from(positions_of(&cases[0]));
        Ok(big_brush(&cases[0], |peeled| {
            for ((row, col), neighbor) in peeled.into_iter().cycle().zip(0..9) {
                let next = ((row + neighbor / 3).wrapping_sub(1), (col + neighbor % 3).wrapping_sub(1));
                queue.extend(requeues(cases[0].size(), next, neighbor).then_some(next));
            }
            queue.pop_front()
        }))
    });
    clues.first().map(ToString::to_string).unwrap_or_default()
}

#[test]
fn a_queue_that_overlooks_a_neighbor_is_told_of_mirrors_and_never_of_sweeps() {
    for skipped in [0, 1, 2, 3, 5, 6, 7, 8] {
        let clue = clue_for_queue(|_, _, neighbor| neighbor != skipped);
        assert!(clue.starts_with("The program is right when the board is mirrored"), "{skipped}: {clue}");
    }
    let clue = clue_for_queue(|_, _, _| false);
    assert!(clue.contains("no position has to be tried twice") && !clue.contains("sweep"), "{clue}");
}

#[test]
fn rows_taken_for_columns_are_told_by_square_boards() {
    let clue = clue_for_queue(|size, (_, col), _| col < size.rows - 1);
    assert!(clue.contains("square boards"), "{clue}");
}

#[test]
fn a_fault_along_one_axis_is_told_by_transposing() {
    // Mirroring leaves a row of three equal cells as it is.
    let has_equal_row = |puzzle: &Puzzle| {
        let (cells, cols) = (cells_of(puzzle), puzzle.size().cols);
        cols > 2 && cells.chunks(cols).any(|row| row.iter().all(|&cell| cell == row[0]))
    };
    let (_, clue) = shrunk_failure("bigbrush", Ending::Crashed, |cases| has_equal_row(&cases[0]));
    assert!(clue.starts_with("The program is right when rows and columns are swapped."), "{clue}");
}

#[test]
fn a_missing_turn_is_told_by_turning_the_stamp() {
    let (_, clue) = shrunk_failure("stampgrid", Ending::Crashed, |cases| Puzzle::input(cases).ends_with("2\n*.\n..\n"));
    assert!(clue.starts_with("The program is right when the same stamp is given turned."), "{clue}");
}
