//! The `peelback` command.

mod args;
mod check;
mod child;
mod excerpt;
mod hints;
mod input;
mod progress;
mod render;
mod signals;
mod stress;

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;
use peelback::{Link, Puzzle, Recipe, Size, Work};

use self::args::{BaseArgs, Command, GenArgs};
use self::input::Contents;

type AnyError = Box<dyn std::error::Error>;

fn main() -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, progress::Stdout(io::stdout().lock()));
    let outcome = progress::watch(|work| run(Command::parse(), work, &mut out))
        .and_then(|status| Ok(out.flush().map(|()| status)?));
    ExitCode::from(outcome.unwrap_or_else(|error| match error.downcast_ref::<io::Error>() {
        Some(io_error) if io_error.kind() == io::ErrorKind::BrokenPipe => 0,
        _ => {
            print_stderr(format_args!("peelback: {error}"));
            2
        }
    }))
}

/// Clears the progress bar, and prints a line to standard error. Unlike `eprintln!`, it does not panic on a closed
/// pipe.
fn print_stderr(message: std::fmt::Arguments) {
    progress::end();
    writeln!(io::stderr(), "{message}").ok();
}

/// Returns the exit status.
fn run(command: Command, work: &mut Work, out: &mut impl Write) -> Result<u8, AnyError> {
    match command {
        Command::Solve { source, plan, json } => {
            let cases = source.all()?;
            for (link, number) in cases.iter().zip(1..) {
                progress::begin_case(number, cases.len());
                if json {
                    serde_json::to_writer(&mut *out, &link.puzzle().solve(plan, work)).map_err(io::Error::from)?;
                    writeln!(out)?;
                } else {
                    link.puzzle().write_answer(plan, work, &mut *out)?;
                }
            }
        }
        Command::Repair { source } => write!(out, "{}", source.one()?.puzzle().repair(work)?)?,
        Command::Link { source, base } => {
            let link = base.address(source.code()?);
            if link.len() > 2000 {
                print_stderr(format_args!(
                    "This link has {} characters, and many apps cut those over 2,000. Saved as a .peelback file, it opens in the playground.",
                    link.len()
                ));
            }
            writeln!(out, "{link}")?;
        }
        Command::Show { link } => match input::link(&link)? {
            Contents::Cases(links) => links.iter().try_for_each(|link| write!(out, "{}", link.puzzle()))?,
            Contents::Set(set) => write!(out, "{}", set.input())?,
        },
        Command::Render(args) => render::run(args, work)?,
        Command::Check(args) => return Ok(check::run(&args, work)),
        Command::Gen(args) => write!(out, "{}", generate(&args, work)?)?,
        Command::Stress(args) => return stress::run(&args, out),
        Command::Licenses => out.write_all(include_bytes!("../../../licenses/command-crates.txt"))?,
    }
    Ok(0)
}

fn generate(args: &GenArgs, work: &mut Work) -> Result<Puzzle, AnyError> {
    let &GenArgs { rules, size, stamp, colors, kind, seed } = args;
    if stamp.is_some_and(|stamp| !rules.takes_stamp(stamp)) {
        return Err(format!("The rules of {} fix the stamp, so --stamp does not apply.", rules.name()).into());
    }
    let mut recipe = Recipe::new(rules, seed);
    recipe.size = size;
    recipe.stamp = stamp;
    recipe.colors = colors.map(|colors| colors as usize);
    recipe.flavor = kind;
    let puzzle = recipe.make(work)?;
    if !puzzle.is_within_judge_limits() {
        print_stderr(format_args!("This puzzle is outside the judge's limits."));
    }
    Ok(puzzle)
}

impl BaseArgs {
    fn address(&self, code: impl Display) -> String {
        format!("{}#{code}", self.base.split('#').next().unwrap_or_default())
    }

    /// A line with the link to a replay. The link to a huge board would scroll the verdict off the screen, so for such
    /// a board the line gives instructions instead.
    fn replay_line(&self, link: &Link) -> String {
        let Size { rows, cols } = link.puzzle().size();
        if rows * cols <= 100 * 100 {
            format!("Replay: {}", self.address(link))
        } else {
            format!(
                "Replay: too large for a link. Paste the input and the output into \"Check my output\" at {}",
                self.base
            )
        }
    }
}
