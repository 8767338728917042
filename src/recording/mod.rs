//! Makes sense of a program's run that the page has recorded line by line.
//!
//! Nothing is known of the program but the values of its variables. `copies` finds the variable that holds the picture,
//! `wildcards` finds the cells that the program has taken off, and `conclusion` checks those against the rules. Where the
//! values leave a doubt, less is said.

mod boards;
mod case_run;
mod conclusion;
mod copies;
mod layout;
mod marks;
mod positions;
#[cfg(test)]
mod tests;
mod variables;
mod wildcards;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use self::boards::RecordedBoard;
use self::case_run::CaseRun;
use self::conclusion::{Conclusion, Evidence};
use self::variables::{RecordedStep, Variable};
use self::wildcards::Wildcards;
use crate::board::{Work, message};
use crate::judge::{self, Verdict};
use crate::puzzles::Puzzle;

#[derive(Deserialize, Tsify)]
pub struct Recording {
    pub steps: Vec<RecordedStep>,
    pub end: RecordingEnd,
    /// What the program printed.
    pub output: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum RecordingEnd {
    Finished,
    Crashed,
    /// The recording reached its limit, and the program was still running.
    Cut,
    /// The program did not end as it had when it was judged.
    Differed,
}

#[derive(Serialize, Tsify)]
pub struct Review {
    /// One for each of the first cases, as far as the program's board was found.
    pub boards: Vec<RecordedBoard>,
    pub conclusion: Conclusion,
}

/// Reviews the recording of a run on an input of these `cases`.
pub fn review(cases: &[Puzzle], Recording { steps, end, output }: &Recording) -> Review {
    let variables = Variable::containers(steps);
    let copies = copies::of_each_case(cases, &variables, steps.len());
    let report = judge::check(cases, output, &mut Work::new()).filter(|_| *end == RecordingEnd::Finished);
    let is_right = report.as_ref().is_some_and(|report| report.verdict == Verdict::Accepted);
    let failing_case = match end {
        RecordingEnd::Finished => report.as_ref().filter(|_| !is_right).map(|report| report.case),
        RecordingEnd::Crashed | RecordingEnd::Cut => copies.len().checked_sub(1),
        RecordingEnd::Differed => None,
    };

    let (mut boards, mut conclusion, mut earlier_wildcards) = (Vec::new(), None, None);
    for (case, (puzzle, copy)) in cases.iter().zip(&copies).enumerate() {
        let end = copies.get(case + 1).map_or(steps.len(), |next| next.version.step);
        let run = CaseRun { puzzle, variables: &variables, board: copy.clone(), end };
        let wildcards = Wildcards::find(&run, earlier_wildcards);
        let first_step = if case == 0 { 0 } else { copy.version.step };
        boards.push(RecordedBoard::new(&run, wildcards.as_ref(), first_step));
        earlier_wildcards = wildcards.as_ref().map(|wildcards| wildcards.marks.grid).or(earlier_wildcards);

        // If the next case was not found, its steps would be taken for this case's.
        let is_last_case = case + 1 == cases.len();
        if failing_case == Some(case) && (is_last_case || end < steps.len()) {
            let evidence = Evidence::new(&run, wildcards.as_ref(), &steps[..end], first_step);
            let undone = || evidence.undone_mark().filter(|_| is_last_case);
            conclusion = evidence.wrong_mark().or_else(undone).or_else(|| evidence.wrong_answer(report.as_ref()?));
        }
    }

    let plain_ending = match end {
        RecordingEnd::Finished if is_right => message!("run.right"),
        RecordingEnd::Finished => message!("run.ended"),
        RecordingEnd::Crashed => message!("run.crashed"),
        RecordingEnd::Cut => message!("run.running"),
        RecordingEnd::Differed => message!("run.differed"),
    };
    let last_line = steps.last().map_or(0, |step| step.line);
    let plain = Conclusion::new(plain_ending.with("number", last_line), steps.len().saturating_sub(1), []);
    Review { boards, conclusion: conclusion.unwrap_or(plain) }
}
