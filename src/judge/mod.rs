//! Judges a program's output as the online judge would, and finds its fault: the first thing that is wrong with it.

mod judgment;
mod output;
mod plan;
mod strokes;
mod tiling;

use std::io::BufRead;

use self::judgment::Judgment;
pub use self::judgment::Verdict;
use self::output::Output;
use crate::board::{Message, Plan, Work, message};
use crate::link::Link;
use crate::link::screen::{Activity, JudgedOutput, LAST_STEP, MoveSource, ReplayReason, ReplayRequest, Screen};
use crate::puzzles::Puzzle;
use crate::puzzles::answer_format::{AnswerFormat, ListSyntax, StrokeList};

/// A verdict's link quotes the program's answer. When the output is a stream, at most this many bytes are kept for the
/// quote, which is enough for any judge's largest board.
const LONGEST_QUOTE: usize = 24 << 20;

/// A verdict, its reason, and a link that shows it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// Whether the output is right.
    pub verdict: Verdict,
    /// Why, in a sentence or two.
    pub reason: Message,
    /// A link to the replay, stopped at the first thing that is wrong.
    pub link: Link,
    /// The case that the report is about, from 0.
    pub(crate) case: usize,
    /// Whether the answer to that case is anything but the word for impossible.
    pub(crate) claims_possible: bool,
}

impl Report {
    /// Whether the output is wrong, and the link replays a right plan in its place.
    pub(crate) fn replays_right_plan(&self) -> bool {
        let is_last_ink = self.link.puzzle.rules().spec().answer_format == AnswerFormat::LastInk;
        self.verdict == Verdict::Wrong && (!self.claims_possible || is_last_ink)
    }
}

/// Judges `output` against the `cases` of an input. Line breaks and a byte-order mark in the output are ignored.
///
/// Returns `None` if there are no cases.
pub fn check(cases: &[Puzzle], output: &str, work: &mut Work) -> Option<Report> {
    check_cases(cases, Output::new(&mut output.trim_start_matches('\u{feff}').as_bytes(), usize::MAX), work)
}

/// Like [`check`], but reads UTF-8 from a stream, so the whole output need not fit in memory. If reading fails, the
/// verdict is [`Verdict::Malformed`].
pub fn check_stream(cases: &[Puzzle], mut output: impl BufRead, work: &mut Work) -> Option<Report> {
    check_cases(cases, Output::new(&mut output, LONGEST_QUOTE), work)
}

/// Returns the report for the first case that is not accepted, or else for the last case.
fn check_cases(cases: &[Puzzle], mut output: Output, work: &mut Work) -> Option<Report> {
    let mut reports =
        cases.iter().zip(1..).map(|(puzzle, case)| (case, check_case(puzzle, &mut output, case, cases.len(), work)));
    reports.find(|(case, report)| report.verdict != Verdict::Accepted || *case == cases.len()).map(|(_, report)| report)
}

/// Judges the answer that a link quotes.
pub(crate) fn check_again(
    puzzle: &Puzzle,
    JudgedOutput { case, cases, output }: JudgedOutput,
    work: &mut Work,
) -> Report {
    check_case(puzzle, &mut Output::new(&mut output.as_bytes(), 0), case, cases, work)
}

/// Judges the answer to case number `case` of `cases`, counted from 1. All earlier cases must have been accepted.
fn check_case(puzzle: &Puzzle, output: &mut Output, case: usize, cases: usize, work: &mut Work) -> Report {
    output.begin(longest_quote(puzzle), case >= cases);
    let (claims_possible, judgment) = read_answer(puzzle, output, work);
    let judgment = output.read_error.take().map(Judgment::malformed).or(judgment);
    let (verdict, reason, mut screen) = conclude(puzzle, claims_possible, judgment, work);
    let reason = match verdict {
        _ if cases == 1 => reason,
        Verdict::Accepted if case == cases => message!("check.all-right", count = cases),
        _ => message!("check.case", number = case, reason),
    };
    if let Activity::Replay(_, replay_reason) = &mut screen.activity
        && let Some(output) = output.quote()
    {
        *replay_reason = ReplayReason::Verdict(JudgedOutput { case, cases, output });
    }
    Report { verdict, reason, link: Link { puzzle: puzzle.clone(), screen }, case: case - 1, claims_possible }
}

/// The most bytes of an answer that a link quotes. No right answer is longer, and more text would only bloat the link.
fn longest_quote(puzzle: &Puzzle) -> usize {
    let strokes = match puzzle.rules().spec().answer_format {
        AnswerFormat::Strokes(format) => format.most_strokes(puzzle.size()),
        _ => 0,
    };
    (24 * puzzle.size().area()).max(6 * strokes) + 1024
}

/// Reads one answer. Returns whether it claims that the puzzle is possible, and a judgment, unless the answer is just a
/// well-formed yes or no.
fn read_answer(puzzle: &Puzzle, output: &mut Output, work: &mut Work) -> (bool, Option<Judgment>) {
    let answer_format = puzzle.rules().spec().answer_format;
    let Some(found) = output.word().map(str::to_owned) else {
        return (true, Some(Judgment::malformed(message!("check.empty"))));
    };
    let any_case = matches!(answer_format, AnswerFormat::Verdict { any_case: true, .. });
    let is = |word: &str| found == word || (any_case && found.eq_ignore_ascii_case(word));
    let bad_verdict =
        |yes: &str| Some(Judgment::malformed(message!("check.verdict", yes, no = answer_format.no(), found = &*found)));
    let mut extra = || output.extra().map(|found| Judgment::malformed(message!("check.extra", found)));
    match answer_format {
        AnswerFormat::Strokes(format @ StrokeList { syntax: ListSyntax::Json, .. }) => {
            strokes::check_json(puzzle, format, found, output).map_or((false, None), |judgment| (true, Some(judgment)))
        }
        _ if is(answer_format.no()) => (false, extra()),
        AnswerFormat::Verdict { yes, .. } => (true, if is(yes) { extra() } else { bad_verdict(yes) }),
        AnswerFormat::Strokes(format) => (true, Some(strokes::check_lines(puzzle, format, &found, output, work))),
        AnswerFormat::LastInk => (true, extra().or_else(|| Some(last_ink(puzzle, &found, work)))),
        AnswerFormat::Tiling => {
            (true, if is("YES") { Some(tiling::check(puzzle, output)) } else { bad_verdict("YES") })
        }
    }
}

/// Judges the sign of the color that was painted last.
fn last_ink(puzzle: &Puzzle, found: &str, work: &mut Work) -> Judgment {
    let stamps = puzzle.kind().stamps();
    let signs = stamps
        .iter()
        .filter_map(|stamp| Some(char::from(puzzle.palette.style.paint(stamp.fixed()?)?.sign).to_string()));
    let signs: Vec<_> = signs.collect();
    if let ([yes, .., no], false) = (&signs[..], signs.iter().any(|sign| sign == found)) {
        return Judgment::malformed(message!("check.verdict", yes = &**yes, no = &**no, found));
    }
    let (verdict, reason) = match puzzle.last_ink(work).map(|(color, sign)| (puzzle.palette.name(color), sign)) {
        Some((color, sign)) if found.starts_with(sign) => (Verdict::Accepted, message!("check.right-ink", color)),
        Some((color, _)) => (Verdict::Wrong, message!("check.wrong-ink", found, color)),
        None => (Verdict::Wrong, message!("check.no-ink", found)),
    };
    Judgment::new(verdict, reason, puzzle.kind().plan(Plan::Quick, work).moves)
}

/// Combines an answer's claim and judgment with the solver's result. Returns the verdict, its reason, and the screen
/// that shows it.
fn conclude(
    puzzle: &Puzzle,
    claims_possible: bool,
    judgment: Option<Judgment>,
    work: &mut Work,
) -> (Verdict, Message, Screen) {
    let replay = |source, step| {
        Activity::Replay(ReplayRequest { source, step: Some(step), ..ReplayRequest::default() }, ReplayReason::Plain)
    };
    let fault = match judgment {
        Some(judgment) if judgment.verdict == Verdict::Wrong && !puzzle.is_possible(work) => Some(judgment.reason),
        Some(Judgment { verdict: Verdict::Malformed, reason, moves, .. }) if moves.is_empty() => {
            return (Verdict::Malformed, reason, Screen::default());
        }
        Some(Judgment { verdict, reason, moves, step, marks }) => {
            let marks = marks.into_iter().map(Into::into).collect();
            return (verdict, reason, Screen { marks, ..replay(MoveSource::Given(moves), step).into() });
        }
        None => None,
    };

    // What remains is whether the puzzle is possible, so the replay shows the solver's evidence.
    let possible = puzzle.is_possible(work);
    // Where the last ink is asked for, a blank board has the same answer as an impossible one.
    let is_blank =
        possible && puzzle.rules().spec().answer_format == AnswerFormat::LastInk && puzzle.last_ink(work).is_none();
    let reason = match (claims_possible, possible, fault) {
        _ if is_blank => message!("check.right-blank"),
        (true, true, _) => message!("check.right-possible"),
        (false, false, _) => message!("check.right-impossible"),
        (false, true, _) => message!("check.is-possible"),
        (true, false, None) => message!("check.is-impossible"),
        (true, false, Some(fault)) => message!("check.is-impossible-and", fault),
    };
    let verdict = if claims_possible == possible || is_blank { Verdict::Accepted } else { Verdict::Wrong };
    (verdict, reason, replay(MoveSource::Solver, LAST_STEP).into())
}
