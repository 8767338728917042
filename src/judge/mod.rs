//! Judges a program's output as the online judge would, and finds the first thing that is wrong with it.

mod cases;
mod recipe;
mod shrink;
mod strokes;
mod tiling;

#[cfg(feature = "web")]
pub(crate) use self::recipe::generate;
pub(crate) use self::recipe::palette_size;
pub use self::recipe::{Flavor, Recipe};
pub(crate) use self::shrink::bands;
use crate::board::{Cell, Message, Plan, Stroke, Work, message};
use crate::link::Link;
use crate::link::screen::{Activity, LAST, Occasion, Screen, Script, Showing, Submission};
use crate::puzzles::Puzzle;
use crate::puzzles::spec::Reply;

/// More marks than this help nobody, and make a link long.
const MOST_MARKS: usize = 64;

/// What a judge makes of an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Verdict {
    /// The output is right.
    Accepted,
    /// The output is in the right format, but wrong.
    Wrong,
    /// The output is not in the judge's format.
    Malformed,
}

/// A verdict, its reason, and where to see it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// Whether the output is right.
    pub verdict: Verdict,
    /// Why, in a sentence or two.
    pub reason: Message,
    /// The replay, at the first thing that is wrong.
    pub link: Link,
}

/// What became of the moves in an output.
struct Finding {
    verdict: Verdict,
    reason: Message,
    /// As many as can be replayed.
    moves: Vec<Stroke>,
    step: usize,
    marks: Vec<Cell>,
}

impl Finding {
    fn new(verdict: Verdict, reason: Message, moves: Vec<Stroke>) -> Self {
        Self { verdict, reason, step: moves.len(), moves, marks: Vec::new() }
    }

    fn malformed(reason: Message) -> Self {
        Self::new(Verdict::Malformed, reason, Vec::new())
    }

    fn marking(self, cells: impl Iterator<Item = Cell>) -> Self {
        Self { marks: cells.take(MOST_MARKS).collect(), ..self }
    }
}

/// Judges `output` against the `cases` of an input. Line breaks in the output do not matter.
///
/// Returns nothing if there are no cases.
pub fn check(cases: &[Puzzle], output: &str, work: &mut Work) -> Option<Report> {
    let mut rest = output;
    let mut reports = cases.iter().zip(1..).map(|(puzzle, case)| {
        let answer;
        (answer, rest) = rest.split_at(if case < cases.len() { answer_end(puzzle, rest) } else { rest.len() });
        (case, judge(puzzle, answer.trim(), case, cases.len(), work))
    });
    reports.find(|(case, report)| report.verdict != Verdict::Accepted || *case == cases.len()).map(|found| found.1)
}

/// Judges the `output` for one of so many `cases`, all those before it being right.
pub(crate) fn judge(puzzle: &Puzzle, output: &str, case: usize, cases: usize, work: &mut Work) -> Report {
    let (verdict, reason, mut screen) = examine(puzzle, output, work);
    let reason = match verdict {
        _ if cases == 1 => reason,
        Verdict::Accepted if case == cases => message!("check.all-right", count = cases),
        _ => message!("check.case", number = case, reason),
    };
    // A flood of text is no answer, and would bury the link.
    let is_plausible = output.len() <= 24 * puzzle.size().area().max(strokes::most(puzzle) / 4) + 1024;
    if let (Activity::Replay(_, occasion), true) = (&mut screen.activity, is_plausible) {
        *occasion = Occasion::Verdict(Submission { case, cases, output: output.to_owned() });
    }
    Report { verdict, reason, link: Link { puzzle: puzzle.clone(), screen } }
}

/// Where the answer to a case ends in an `output` that goes on to the next.
fn answer_end(puzzle: &Puzzle, output: &str) -> usize {
    let words = answer_length(puzzle, output.split_whitespace());
    let mut rest = output;
    for _ in 0..words.min(output.len()) {
        rest = rest.trim_start().trim_start_matches(|sign: char| !sign.is_whitespace());
    }
    output.len() - rest.len()
}

/// How many words the answer to a case takes when another follows it.
fn answer_length<'a>(puzzle: &Puzzle, mut words: impl Iterator<Item = &'a str>) -> usize {
    match (puzzle.rules().spec().reply, words.next()) {
        (Reply::Tiling, Some("YES")) => 1 + puzzle.size().rows,
        (Reply::Strokes, Some(count)) => {
            count.parse().map_or(1, |count: usize| count.saturating_mul(strokes::width(puzzle)).saturating_add(1))
        }
        (Reply::Columns, Some(first)) if !first.ends_with(']') => {
            2 + words.take_while(|word| !word.ends_with(']')).count()
        }
        _ => 1,
    }
}

/// Whether an answer says that the puzzle is possible, and what became of its moves, if it has any or is malformed.
fn read(puzzle: &Puzzle, output: &str, work: &mut Work) -> (bool, Option<Finding>) {
    let (reply, words) = (puzzle.rules().spec().reply, &mut output.split_whitespace());
    let Some(found) = words.next() else { return (true, Some(Finding::malformed(message!("check.empty")))) };
    let any_case = matches!(reply, Reply::Verdict { any_case: true, .. });
    let is = |word: &str| found == word || (any_case && found.eq_ignore_ascii_case(word));
    let refusal = |yes: &str| Some(Finding::malformed(message!("check.verdict", yes, no = reply.no(), found)));
    let extra = words.clone().next().map(|found| Finding::malformed(message!("check.extra", found)));
    match reply {
        Reply::Columns => strokes::check_columns(puzzle, output).map_or((false, None), |finding| (true, Some(finding))),
        _ if is(reply.no()) => (false, extra),
        Reply::Verdict { yes, .. } => (true, if is(yes) { extra } else { refusal(yes) }),
        Reply::Strokes => (true, Some(strokes::check(puzzle, found, words))),
        Reply::LastInk => (true, extra.or_else(|| Some(last_ink(puzzle, found, work)))),
        Reply::Tiling => (true, if is("YES") { Some(tiling::check(puzzle, words)) } else { refusal("YES") }),
    }
}

/// Judges the sign of the color that was painted last.
fn last_ink(puzzle: &Puzzle, found: &str, work: &mut Work) -> Finding {
    let inks = puzzle.kind().stamps();
    let signs =
        inks.iter().filter_map(|stamp| Some(char::from(puzzle.palette.style.paint(stamp.fixed()?)?.sign).to_string()));
    let signs: Vec<_> = signs.collect();
    if let ([yes, .., no], false) = (&signs[..], signs.iter().any(|sign| sign == found)) {
        return Finding::malformed(message!("check.verdict", yes = &**yes, no = &**no, found));
    }
    let (verdict, reason) = match puzzle.last_ink(work).map(|(color, sign)| (puzzle.palette.name(color), sign)) {
        Some((color, sign)) if found.starts_with(sign) => (Verdict::Accepted, message!("check.right-ink", color)),
        Some((color, _)) => (Verdict::Wrong, message!("check.wrong-ink", found, color)),
        None => (Verdict::Wrong, message!("check.no-ink", found)),
    };
    Finding::new(verdict, reason, puzzle.kind().plan(Plan::Quick, work).moves)
}

/// The verdict on one answer, its reason, and the screen that shows it.
fn examine(puzzle: &Puzzle, output: &str, work: &mut Work) -> (Verdict, Message, Screen) {
    let (claims_possible, finding) = read(puzzle, output, work);
    let replay =
        |script, step| Activity::Replay(Showing { script, step: Some(step), ..Showing::default() }, Occasion::Plain);
    let fault = match finding {
        Some(finding) if finding.verdict == Verdict::Wrong && !puzzle.is_possible(work) => Some(finding.reason),
        Some(Finding { verdict: Verdict::Malformed, reason, moves, .. }) if moves.is_empty() => {
            return (Verdict::Malformed, reason, Screen::default());
        }
        Some(Finding { verdict, reason, moves, step, marks }) => {
            let marks = marks.into_iter().map(Into::into).collect();
            return (verdict, reason, Screen { marks, ..replay(Script::Given(moves), step).into() });
        }
        None => None,
    };

    // Only the verdict is in question, so the replay shows the solver's evidence.
    let possible = puzzle.is_possible(work);
    // Where the last ink is asked for, a blank board has the same answer as an impossible one.
    let is_blank = possible && puzzle.rules().spec().reply == Reply::LastInk && puzzle.last_ink(work).is_none();
    let reason = match (claims_possible, possible, fault) {
        _ if is_blank => message!("check.right-blank"),
        (true, true, _) => message!("check.right-possible"),
        (false, false, _) => message!("check.right-impossible"),
        (false, true, _) => message!("check.is-possible"),
        (true, false, None) => message!("check.is-impossible"),
        (true, false, Some(fault)) => message!("check.is-impossible-and", fault),
    };
    let verdict = if claims_possible == possible || is_blank { Verdict::Accepted } else { Verdict::Wrong };
    (verdict, reason, replay(Script::Solver, LAST).into())
}
