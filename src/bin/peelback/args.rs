//! The commands and their flags.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser};
use peelback::{Direction, Flavor, Plan, Rules, Size};

const PLANS: &[(&str, Plan)] = &[("quick", Plan::Quick), ("short", Plan::Short), ("fewest", Plan::Fewest)];

/// Solves stamp and tiling puzzles backwards, and finds out why other solutions are wrong.
#[derive(Parser)]
#[command(version)]
pub enum Command {
    /// Print the judge's answer
    Solve {
        #[command(flatten)]
        source: PuzzleArgs,
        /// Any valid plan; a short one, within a second or two; or the fewest strokes, searched for much longer
        #[arg(long, default_value = "quick", value_parser = one_of(PLANS))]
        plan: Plan,
        /// Print a line of JSON for each case, with a lower bound or a witness
        #[arg(long)]
        json: bool,
    },
    /// Print the nearest possible puzzle
    Repair {
        #[command(flatten)]
        source: PuzzleArgs,
    },
    /// Print a link that opens the puzzle, or all the cases as a set, in the playground
    Link {
        #[command(flatten)]
        source: PuzzleArgs,
        #[command(flatten)]
        base: BaseArgs,
    },
    /// Print the puzzle or the set in a link
    Show {
        /// A link, its code, or a .peelback file
        link: OsString,
    },
    /// Write the replay as a .gif or a moving .svg, or chosen steps side by side as a .png or .svg
    Render(RenderArgs),
    /// Judge a program's output. Exits 0 if accepted, 1 if wrong, 2 if malformed, 3 if it cannot be judged
    Check(CheckArgs),
    /// Print a random puzzle
    Gen(GenArgs),
    /// Run a program on many inputs, and print the smallest one that it gets wrong. Exits 1 if there is one
    Stress(StressArgs),
    /// Print the licenses of Peelback and of the code that it is built with
    Licenses,
}

/// Where a puzzle comes from.
#[derive(Args)]
pub struct PuzzleArgs {
    #[arg(value_parser = rules())]
    pub rules: Rules,
    /// A file or a link [default: standard input]
    pub puzzle: Option<OsString>,
    /// The stamp's size, where the text leaves it out
    #[arg(long, value_name = "K|HxW", value_parser = size)]
    pub stamp: Option<Size>,
    /// Which of several cases to use, from 1
    #[arg(long, value_name = "N")]
    pub case: Option<usize>,
}

#[derive(Args)]
pub struct RenderArgs {
    #[command(flatten)]
    pub source: PuzzleArgs,
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// Make an SVG that plays the replay, as a GIF does
    #[arg(long)]
    pub animate: bool,
    /// Paint the picture, or peel it [default: paint, or both in a moving image]
    #[arg(long, value_parser = one_of(&[("paint", Direction::Paint), ("peel", Direction::Peel)]))]
    pub mode: Option<Direction>,
    /// The steps to show, such as 0,2,last [default: the last, or all in a moving image]
    #[arg(long, value_delimiter = ',', value_parser = step)]
    pub steps: Vec<usize>,
    /// The width of the whole image
    #[arg(long, value_name = "PIXELS")]
    pub width: Option<usize>,
    /// Number the colors, the rows and the columns
    #[arg(long)]
    pub numbers: bool,
    /// Cells and rectangles to point at, such as "1,2 @peel1 2,2-3,3:good[last stroke]"
    #[arg(long)]
    pub marks: Option<String>,
    /// Words under the image. Give one for each of the steps, or name its step, as in "@peel1 Red comes off"
    #[arg(long, value_name = "TEXT")]
    pub caption: Vec<String>,
    /// Show the board, or the plan as a stack of sheets
    #[arg(long, value_parser = ["board", "layers"])]
    pub view: Option<String>,
    /// From where the layers are seen, in degrees
    #[arg(long, value_name = "TURN,TILT", value_parser = angle)]
    pub angle: Option<String>,
    /// The colors around the board
    #[arg(long, value_parser = ["light", "dark"])]
    pub theme: Option<String>,
    /// The language in which a moving image names its stages
    #[arg(long, default_value = "en", value_parser = ["en", "zh-CN"])]
    pub lang: String,
}

#[derive(Args)]
pub struct BaseArgs {
    /// The playground's address, for links
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080/")]
    pub base: String,
}

/// After the rules come the arguments of a testlib checker.
#[derive(Args)]
pub struct CheckArgs {
    #[arg(value_parser = rules())]
    pub rules: Rules,
    /// The test's input
    pub input: OsString,
    /// The program's output
    pub output: OsString,
    /// The jury's answer, which testlib passes and Peelback does not need
    answer: Option<OsString>,
    /// A file to write the message to as well
    pub report: Option<PathBuf>,
    /// Write the report as testlib's XML
    #[arg(value_name = "-appes", value_parser = ["-appes", "-APPES"], allow_hyphen_values = true)]
    pub appes: Option<String>,
    /// The stamp's size, where the input leaves it out
    #[arg(long, value_name = "K|HxW", value_parser = size)]
    pub stamp: Option<Size>,
    #[command(flatten)]
    pub base: BaseArgs,
}

#[derive(Args)]
pub struct GenArgs {
    #[arg(value_parser = rules())]
    pub rules: Rules,
    /// The board's size [default: up to 20x20, by the seed]
    #[arg(long, value_name = "RxC", value_parser = size)]
    pub size: Option<Size>,
    /// The stamp's size, where the rules leave it free
    #[arg(long, value_name = "K|HxW", value_parser = size)]
    pub stamp: Option<Size>,
    /// How many colors to draw from, where the rules leave it free
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub colors: Option<u32>,
    /// Impossible is by one cell; chain peels in one long chain; awkward is thin, or has K=1 or K=N
    #[arg(long, value_parser = one_of(&[
        ("possible", Flavor::Possible),
        ("impossible", Flavor::Impossible),
        ("chain", Flavor::Chain),
        ("awkward", Flavor::Awkward),
    ]))]
    pub kind: Option<Flavor>,
    /// The same seed gives the same puzzle on every machine
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
}

#[derive(Args)]
pub struct StressArgs {
    #[arg(value_parser = rules())]
    pub rules: Rules,
    /// How many inputs to try. The first 500 are small [default: those, and the ones at the judge's limits]
    #[arg(long, value_name = "N")]
    pub runs: Option<usize>,
    /// How long each run may take [default: 2, or 6 on a large input]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Picks the random inputs that follow the fixed tricky ones
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    #[command(flatten)]
    pub base: BaseArgs,
    /// The program and its arguments. It is run directly, not through a shell
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

fn one_of<T: Copy + Send + Sync>(choices: &'static [(&'static str, T)]) -> impl TypedValueParser<Value = T> {
    let chosen = |name: String| {
        choices.iter().find(|&&(known, _)| known == name).map(|&(_, value)| value).ok_or("unknown choice")
    };
    PossibleValuesParser::new(choices.iter().map(|&(name, _)| name)).try_map(chosen)
}

fn rules() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new(Rules::ALL.iter().map(|rules| rules.name())).try_map(|name| name.parse())
}

fn size(text: &str) -> Result<Size, String> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |side: &str| side.parse().ok().filter(|side| (1..=Size::MAX_SIDE).contains(side));
    let size = side(rows).zip(side(cols)).map(|(rows, cols)| Size::new(rows, cols));
    size.ok_or_else(|| format!("expected a size such as 3 or 2x5, with sides from 1 to {}", Size::MAX_SIDE))
}

fn step(text: &str) -> Result<usize, &'static str> {
    if text == "last" { Ok(usize::MAX) } else { text.parse().map_err(|_| "expected the number of a step, or last") }
}

fn angle(text: &str) -> Result<String, &'static str> {
    let degrees = text.split_once(',').and_then(|(turn, tilt)| turn.parse::<u16>().ok().zip(tilt.parse::<u16>().ok()));
    let is_valid = degrees.is_some_and(|(turn, tilt)| turn < 360 && (10..=80).contains(&tilt));
    is_valid.then(|| text.to_owned()).ok_or("expected a turn from 0 to 359 and a tilt from 10 to 80, such as 30,27")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds from 0.001 to 3600")
}
