//! Finds the causes of a failure that lie in reading the input or printing the answer, and not in the algorithm.

use super::is_large;
use super::lab::{Attempt, Ending, Lab, Program};
use crate::board::{Message, Work, message};
use crate::generate::Recipe;
use crate::judge::{self, Verdict};
use crate::puzzles::{Puzzle, Rules};

/// Each place at which an output is cut costs a check, so only this many are tried.
const MOST_CUTS: usize = 500;
/// No further rule set is tried after this many seconds, since a program may hang on each.
const SECONDS_FOR_OTHER_RULES: f64 = 5.0;

/// The first such cause that an experiment confirms.
pub async fn cause<P: Program>(lab: &mut Lab<P>, fault: &Attempt<P::Log>) -> Result<Option<Message>, P::Error> {
    if is_large(&fault.cases) || !matches!(fault.run.ending, Ending::Finished | Ending::Crashed) {
        return Ok(None);
    }
    if let Some(found) = extra_output(fault) {
        return Ok(Some(message!("cause.extra-output", found)));
    }
    if ignores_input(lab, fault).await? {
        return Ok(Some(message!("cause.deaf")));
    }
    if trips_on_blank_lines(lab, fault).await? {
        return Ok(Some(message!("cause.blank-lines")));
    }
    let other = other_rules(lab, fault).await?;
    Ok(other.map(|rules| message!("cause.other-rules", problem = rules.spec().source.unwrap_or(rules.name()))))
}

/// The text before or after a right answer, such as a debug print or a prompt.
fn extra_output<Log>(fault: &Attempt<Log>) -> Option<&str> {
    let output = fault.report.as_ref().and(Some(&fault.run.output))?;
    let is_right = |answer| {
        judge::check(&fault.cases, answer, &mut Work::new()).is_some_and(|report| report.verdict == Verdict::Accepted)
    };
    let cuts =
        output.match_indices(['\n', ':', '：', '?', '>', '=']).map(|(at, sign)| output.split_at(at + sign.len()));
    let (_, extra) = cuts.take(MOST_CUTS).flat_map(|(a, b)| [(a, b), (b, a)]).find(|&(answer, _)| is_right(answer))?;
    extra.trim().lines().next()
}

/// A program can open its input again by name, which does not count as reading. So it also gets an empty one.
async fn ignores_input<P: Program>(lab: &mut Lab<P>, fault: &Attempt<P::Log>) -> Result<bool, P::Error> {
    // A crash may simply have come before the first read.
    if fault.run.has_read || fault.run.ending == Ending::Crashed {
        return Ok(false);
    }
    let without = lab.attempt_with_input(String::new(), fault.cases.clone()).await?.run;
    Ok(without.ending == fault.run.ending && without.output == fault.run.output)
}

/// Whether the answer is right once the blank lines are taken out of the input, where the judge has any.
async fn trips_on_blank_lines<P: Program>(lab: &mut Lab<P>, fault: &Attempt<P::Log>) -> Result<bool, P::Error> {
    let input = Puzzle::input(&fault.cases);
    if !input.contains("\n\n") {
        return Ok(false);
    }
    Ok(lab.attempt_with_input(input.replace("\n\n", "\n"), fault.cases.clone()).await?.is_right())
}

/// The rule set that the program was written for, if it has made nothing of this one's inputs.
async fn other_rules<P: Program>(lab: &mut Lab<P>, fault: &Attempt<P::Log>) -> Result<Option<Rules>, P::Error> {
    if fault.is_well_formed() || !lab.right.is_empty() {
        return Ok(None);
    }
    let deadline = lab.seconds() + SECONDS_FOR_OTHER_RULES;
    for &rules in Rules::ALL.iter().filter(|&&rules| rules != fault.cases[0].rules()) {
        if lab.seconds() <= deadline && knows_format(lab, rules).await? {
            return Ok(Some(rules));
        }
    }
    Ok(None)
}

/// Whether the program answers each tricky input of a rule set in its format, and gets two unlike answers right.
async fn knows_format<P: Program>(lab: &mut Lab<P>, rules: Rules) -> Result<bool, P::Error> {
    let mut right_answers = Vec::new();
    for number in 0..rules.spec().tricky.len() {
        let cases = Recipe::test(rules, 0, number, &mut Work::new());
        let attempt = lab.attempt_with_input(Puzzle::input(&cases), cases).await?;
        if !attempt.is_well_formed() {
            return Ok(false);
        }
        right_answers.extend(attempt.is_right().then_some(attempt.run.output));
    }
    Ok(right_answers.iter().any(|answer| *answer != right_answers[0]))
}
