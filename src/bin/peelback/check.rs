//! `peelback check`: judges an output with the interface of a testlib checker, so that it can replace one.

use peelback::{Verdict, Work};

use crate::args::CheckArgs;
use crate::{AnyError, input, print_stderr};

/// The three forms of a verdict in testlib: an exit status, a tag on standard error, and a name in the XML report.
pub struct TestlibVerdict {
    pub status: u8,
    tag: &'static str,
    name: &'static str,
}

const ACCEPTED: TestlibVerdict = TestlibVerdict { status: 0, tag: "ok", name: "accepted" };
const WRONG: TestlibVerdict = TestlibVerdict { status: 1, tag: "wrong answer", name: "wrong-answer" };
const MALFORMED: TestlibVerdict = TestlibVerdict { status: 2, tag: "wrong output format", name: "presentation-error" };
/// The output could not be judged. This blames the judge's setup, not the program.
const FAIL: TestlibVerdict = TestlibVerdict { status: 3, tag: "FAIL", name: "fail" };

/// testlib's limit on a message, and so the longest report that a judge expects.
const LONGEST_REPORT: usize = 32_000;

/// Returns the exit status.
pub fn run(args: &CheckArgs, work: &mut Work) -> u8 {
    let (verdict, reason, replay) = judge(args, work).unwrap_or_else(|error| (FAIL, error.to_string(), None));
    let message = replay.map_or_else(|| reason.clone(), |replay| format!("{reason}\n{replay}"));
    if let Some(path) = &args.report {
        // A truncated link is useless, so a report that is too long leaves the link out.
        let message = if message.len() > LONGEST_REPORT { reason } else { message.clone() };
        let report = if args.appes.is_some() { xml(&verdict, &message) } else { message };
        if let Err(error) = std::fs::write(path, report) {
            print_stderr(format_args!("{} Cannot write the report to {}: {error}", FAIL.tag, path.display()));
            return FAIL.status;
        }
    }
    print_stderr(format_args!("{} {message}", verdict.tag));
    verdict.status
}

/// Returns the verdict, its reason, and the line that points to the replay, if there is one.
fn judge(args: &CheckArgs, work: &mut Work) -> Result<(TestlibVerdict, String, Option<String>), AnyError> {
    let links = input::cases(Some(&args.input), args.rules, args.stamp)?;
    let cases: Vec<_> = links.into_iter().map(|link| link.puzzle().clone()).collect();
    let output = match input::stream(&args.output) {
        Ok(output) => output,
        Err(error) => return Ok((MALFORMED, error.to_string(), None)),
    };
    let report = peelback::check_stream(&cases, output, work).ok_or("The input has no case.")?;
    let verdict = match report.verdict {
        Verdict::Accepted => ACCEPTED,
        Verdict::Wrong => WRONG,
        Verdict::Malformed => MALFORMED,
    };
    Ok((verdict, report.reason.to_string(), Some(args.base.replay_line(&report.link))))
}

/// Writes the report as testlib's XML. The declaration names windows-1251, as testlib's does. The text is all ASCII, so
/// it reads the same whether or not a judge respects that encoding.
fn xml(verdict: &TestlibVerdict, message: &str) -> String {
    let escape = |c| match c {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '"' => "&quot;".to_owned(),
        '\n' | ' '..='~' => c.to_string(),
        // XML forbids nearly all of these characters, even as character references.
        '\0'..' ' | '\u{fffe}' | '\u{ffff}' => ".".to_owned(),
        _ => format!("&#{};", u32::from(c)),
    };
    let name = verdict.name;
    let text: String = message.chars().map(escape).collect();
    format!("<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{name}\">{text}</result>\n")
}
