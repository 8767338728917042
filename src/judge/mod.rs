//! Judges a program's output as the online judge would, and finds the first thing that is wrong with it.

mod cases;
mod shrink;
mod strokes;
mod tiling;

#[cfg(feature = "web")]
pub(crate) use self::cases::generate;
pub use self::cases::{Flavor, Recipe};
use crate::grid::Cell;
use crate::link::Link;
use crate::message::{Message, message};
use crate::puzzle::Puzzle;
use crate::replay::Direction;
use crate::rules::Rules;
use crate::solution::Move;
use crate::work::Work;

/// More marks than this help nobody, and make a link long.
pub(crate) const MOST_MARKS: usize = 64;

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
    moves: Vec<Move>,
    step: usize,
    marks: Vec<Cell>,
}

impl Finding {
    fn new(verdict: Verdict, reason: Message, moves: Vec<Move>) -> Self {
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
    let (last, others) = cases.split_last()?;
    let mut words = output.split_whitespace();
    let in_case = |number: usize, report: Report| match cases.len() {
        1 => report,
        _ => Report { reason: message!("check.case", number, reason = report.reason), ..report },
    };
    for (index, puzzle) in others.iter().enumerate() {
        let length = answer_length(puzzle, words.clone());
        let report = check_case(puzzle, &mut words.by_ref().take(length), work);
        if report.verdict != Verdict::Accepted {
            return Some(in_case(index + 1, report));
        }
    }
    let report = check_case(last, &mut words, work);
    Some(match report.verdict {
        Verdict::Accepted if cases.len() > 1 => {
            Report { reason: message!("check.all-right", count = cases.len()), ..report }
        }
        _ => in_case(cases.len(), report),
    })
}

/// How many words the answer to a case takes when another follows it.
fn answer_length<'a>(puzzle: &Puzzle, mut words: impl Iterator<Item = &'a str>) -> usize {
    match (puzzle.rules(), words.next()) {
        (Rules::Triminoes, Some("YES")) => 1 + puzzle.size().rows,
        (Rules::BigBrush | Rules::Stamp, Some(count)) => {
            count.parse().map_or(1, |count: usize| count.saturating_mul(3).saturating_add(1))
        }
        _ => 1,
    }
}

fn check_case(puzzle: &Puzzle, words: &mut dyn Iterator<Item = &str>, work: &mut Work) -> Report {
    let (yes, no) = match puzzle.rules() {
        Rules::Bichrome => ("Possible", "Impossible"),
        Rules::Triminoes => ("YES", "NO"),
        Rules::BigBrush | Rules::Stamp => ("", "-1"),
    };
    let first = words.next();
    let claims_possible = first != Some(no);
    let finding = match first {
        None => Some(Finding::malformed(message!("check.empty"))),
        Some(count) if yes.is_empty() && claims_possible => Some(strokes::check(puzzle, count, words)),
        Some(found) if found != yes && found != no => {
            Some(Finding::malformed(message!("check.verdict", yes, no, found)))
        }
        Some(_) if puzzle.rules() == Rules::Triminoes && claims_possible => Some(tiling::check(puzzle, words)),
        Some(_) => words.next().map(|found| Finding::malformed(message!("check.extra", found))),
    };

    let mut link = Link::from(puzzle.clone());
    let fault = match finding {
        Some(finding) if finding.verdict == Verdict::Wrong && !puzzle.is_possible(work) => Some(finding.reason),
        Some(Finding { verdict, reason, moves, step, marks }) => {
            if !moves.is_empty() || !marks.is_empty() {
                link = Link { moves: Some(moves), direction: Some(Direction::Paint), step: Some(step), marks, ..link };
            }
            return Report { verdict, reason, link };
        }
        None => None,
    };

    // Only the verdict is in question, so the replay shows the solver's evidence.
    let possible = puzzle.is_possible(work);
    let reason = match (claims_possible, possible, fault) {
        (true, true, _) => message!("check.right-possible"),
        (false, false, _) => message!("check.right-impossible"),
        (false, true, _) => message!("check.is-possible"),
        (true, false, None) => message!("check.is-impossible"),
        (true, false, Some(fault)) => message!("check.is-impossible-and", fault),
    };
    if claims_possible == possible {
        return Report { verdict: Verdict::Accepted, reason, link };
    }
    link = link.with_plan(work);
    link.step = link.moves.as_ref().map(Vec::len);
    Report { verdict: Verdict::Wrong, reason, link }
}
