//! Finds the causes of a failure that lie in reading the input or printing the answer, and not in the algorithm.

use super::is_large;
use super::runner::{Attempt, Ending, Program, Runner};
use crate::board::{Message, Work, message};
use crate::generate::Recipe;
use crate::judge::{self, Verdict};
use crate::puzzles::{Puzzle, Rules};

/// Each way to split an output costs a check, so only this many are tried.
const MAX_SPLITS: usize = 500;
/// No further rule set is tried after this many seconds, since a program may hang on each.
const SECONDS_FOR_OTHER_RULES: f64 = 5.0;

/// Returns the first input or output problem that an experiment confirms.
pub async fn cause<P: Program>(runner: &mut Runner<P>, failure: &Attempt<P::Log>) -> Result<Option<Message>, P::Error> {
    if is_large(&failure.cases) || !matches!(failure.run.ending, Ending::Finished | Ending::Crashed) {
        return Ok(None);
    }
    if let Some(found) = extra_output(failure) {
        return Ok(Some(message!("cause.extra-output", found)));
    }
    if ignores_input(runner, failure).await? {
        return Ok(Some(message!("cause.no-reading")));
    }
    if fails_on_blank_lines(runner, failure).await? {
        return Ok(Some(message!("cause.blank-lines")));
    }
    let other = intended_rules(runner, failure).await?;
    Ok(other.map(|rules| message!("cause.other-rules", problem = rules.spec().source.unwrap_or(rules.name()))))
}

/// If the output is a right answer with other text before or after it, such as a debug print or a prompt, returns the
/// first line of that text.
fn extra_output<Log>(failure: &Attempt<Log>) -> Option<&str> {
    let output = failure.report.as_ref().and(Some(&failure.run.output))?;
    let is_right = |answer| {
        judge::check(&failure.cases, answer, &mut Work::new()).is_some_and(|report| report.verdict == Verdict::Accepted)
    };
    let splits = output
        .match_indices(['\n', ':', '：', '?', '>', '='])
        .map(|(at, separator)| output.split_at(at + separator.len()));
    let (_, extra) =
        splits.take(MAX_SPLITS).flat_map(|(a, b)| [(a, b), (b, a)]).find(|&(answer, _)| is_right(answer))?;
    extra.trim().lines().next()
}

/// Whether the program ignores its input.
///
/// `has_read` is also false for a program that opens its input again by name. So the program is run on an empty input
/// too, and must behave the same.
async fn ignores_input<P: Program>(runner: &mut Runner<P>, failure: &Attempt<P::Log>) -> Result<bool, P::Error> {
    // A crash may simply have come before the first read.
    if failure.run.has_read || failure.run.ending == Ending::Crashed {
        return Ok(false);
    }
    let empty_run = runner.attempt_with_input(String::new(), failure.cases.clone()).await?.run;
    Ok(empty_run.ending == failure.run.ending && empty_run.output == failure.run.output)
}

/// Whether the judge's input has blank lines, and the answer is right once they are removed.
async fn fails_on_blank_lines<P: Program>(runner: &mut Runner<P>, failure: &Attempt<P::Log>) -> Result<bool, P::Error> {
    let input = Puzzle::input(&failure.cases);
    if !input.contains("\n\n") {
        return Ok(false);
    }
    Ok(runner.attempt_with_input(input.replace("\n\n", "\n"), failure.cases.clone()).await?.is_right())
}

/// Looks for another rule set that the program was written for. This is tried only if the program has passed no input,
/// and its failing run gave no well-formed answer.
async fn intended_rules<P: Program>(
    runner: &mut Runner<P>,
    failure: &Attempt<P::Log>,
) -> Result<Option<Rules>, P::Error> {
    if failure.is_well_formed() || !runner.passed_inputs.is_empty() {
        return Ok(None);
    }
    let deadline = runner.seconds() + SECONDS_FOR_OTHER_RULES;
    for &rules in Rules::ALL.iter().filter(|&&rules| rules != failure.cases[0].rules()) {
        if runner.seconds() <= deadline && knows_format(runner, rules).await? {
            return Ok(Some(rules));
        }
    }
    Ok(None)
}

/// Whether the program gives a well-formed answer to each tricky input of a rule set, and at least two of its right
/// answers differ.
async fn knows_format<P: Program>(runner: &mut Runner<P>, rules: Rules) -> Result<bool, P::Error> {
    let mut right_answers = Vec::new();
    for number in 0..rules.spec().tricky_inputs.len() {
        let cases = Recipe::test(rules, 0, number, &mut Work::new());
        let attempt = runner.attempt_with_input(Puzzle::input(&cases), cases).await?;
        if !attempt.is_well_formed() {
            return Ok(false);
        }
        right_answers.extend(attempt.is_right().then_some(attempt.run.output));
    }
    Ok(right_answers.iter().any(|answer| *answer != right_answers[0]))
}
