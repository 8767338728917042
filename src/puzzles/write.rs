//! Writes inputs and answers in the judges' formats.

use std::fmt;
use std::io::{self, Write};

use super::Puzzle;
use super::answer_format::{AnswerFormat, ListSyntax, StrokeList};
use crate::board::{Color, Plan, PuzzleKind, Size, Stroke, Work};
use crate::tiling::{self, Chessboard, Scan};

/// The puzzle as a judge's input with one case.
impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Self::input(std::slice::from_ref(self)))
    }
}

impl Puzzle {
    /// A judge's input that holds all of `cases`. Only some judges take more than one.
    pub fn input(cases: &[Self]) -> String {
        let is_counted = cases.first().is_some_and(|first| first.rules().spec().limits.cases > 1);
        let count = is_counted.then(|| line(&[cases.len()]));
        count.into_iter().chain(cases.iter().map(|puzzle| (puzzle.rules().spec().write)(puzzle))).collect()
    }

    /// Solves the puzzle and writes what its judge expects.
    ///
    /// # Errors
    /// If writing to `out` fails.
    pub fn write_answer(&self, plan: Plan, work: &mut Work, mut out: impl Write) -> io::Result<()> {
        let answer_format = self.rules().spec().answer_format;
        let mut moves =
            || Some(self.kind().plan(plan, work)).filter(|answer| answer.possible).map(|answer| answer.moves);
        let written = match answer_format {
            AnswerFormat::Verdict { yes, .. } => self.is_possible(work).then(|| writeln!(out, "{yes}")),
            AnswerFormat::Strokes(format) => moves().map(|plan| match format.syntax {
                ListSyntax::Lines => stroke_lines(self, format, &plan, &mut out),
                ListSyntax::Json => stroke_json(self, format, &plan, &mut out),
            }),
            AnswerFormat::LastInk => self.last_ink(work).map(|(_, sign)| writeln!(out, "{sign}")),
            AnswerFormat::Tiling => {
                self.chessboard().filter(|board| board.is_possible(work)).map(|board| tiling(board, &mut out))
            }
        };
        written.unwrap_or_else(|| writeln!(out, "{}", answer_format.no()))
    }

    /// What the judge expects for all the `cases` of an input.
    pub(crate) fn answers(cases: &[Self], plan: Plan, work: &mut Work) -> String {
        let mut text = Vec::new();
        for case in cases {
            case.write_answer(plan, work, &mut text).expect("memory accepts any text");
        }
        String::from_utf8_lossy(&text).into_owned()
    }

    /// The color of the last stroke of a plan, and its sign.
    pub(crate) fn last_ink(&self, work: &mut Work) -> Option<(Color, char)> {
        let color = Some(self.kind().plan(Plan::Quick, work)).filter(|answer| answer.possible)?.moves.last()?.color;
        Some((color, self.palette.style.paint(color)?.sign.into()))
    }
}

/// Formats numbers as one line, separated by spaces.
pub fn line(numbers: &[usize]) -> String {
    numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(" ") + "\n"
}

/// The line `R C`.
pub fn sides(size: Size) -> String {
    line(&[size.rows, size.cols])
}

fn stroke_json(puzzle: &Puzzle, format: StrokeList, plan: &[Stroke], mut out: impl Write) -> io::Result<()> {
    let stamps = &puzzle.kind().stamps();
    let numbers = |&stroke| format.numbers(stroke, stamps).map(|number| number.to_string());
    writeln!(out, "[{}]", plan.iter().flat_map(numbers).collect::<Vec<_>>().join(","))
}

/// Writes `YES` and the lettered tiling. A piece spans at most three rows, so only three rows are buffered at a time.
fn tiling(board: &Chessboard, mut out: impl Write) -> io::Result<()> {
    let mut scan = Scan::new(board);
    let width = board.size.cols + 1;
    let blank = [&b".".repeat(width - 1)[..], b"\n"].concat();
    let mut rows = blank.repeat(3);
    writeln!(out, "YES")?;
    for _ in 0..board.size.rows {
        scan.lay_row(&mut |piece| {
            let step = if piece.shape == tiling::ACROSS { 1 } else { width };
            (0..3).for_each(|at| rows[usize::from(piece.col) + at * step] = tiling::letter(piece.color));
        });
        out.write_all(rows.drain(..width).as_slice())?;
        rows.extend(&blank);
    }
    Ok(())
}

/// Writes a count and one line for each stroke. Formatting a million strokes naively would take longer than finding
/// them, so the digits of every row and column number are prepared once, and then copied eight bytes at a time.
fn stroke_lines(puzzle: &Puzzle, format: StrokeList, plan: &[Stroke], mut out: impl Write) -> io::Result<()> {
    const LONGEST_LINE: usize = 32;
    const LINES_AT_ONCE: usize = 2048;
    let (size, stamps) = (puzzle.size(), &puzzle.kind().stamps()[..]);
    let prepare = |number: usize| {
        let mut bytes = [0; 8];
        let used = write_number_and_space(number as u32, &mut bytes);
        (bytes, used)
    };
    let prepared: Vec<_> = (0..=size.rows.max(size.cols)).map(prepare).collect();
    writeln!(out, "{}", plan.len())?;
    let mut buffer = vec![0; plan.len().min(LINES_AT_ONCE) * LONGEST_LINE];
    for chunk in plan.chunks(LINES_AT_ONCE) {
        let mut len = 0;
        for &stroke in chunk {
            for number in format.numbers(stroke, stamps) {
                len += match prepared.get(number as usize) {
                    Some(&(bytes, used)) => {
                        buffer[len..len + 8].copy_from_slice(&bytes);
                        used
                    }
                    None => write_number_and_space(number, &mut buffer[len..]),
                };
            }
            buffer[len - 1] = b'\n';
        }
        out.write_all(&buffer[..len])?;
    }
    Ok(())
}

/// Writes a number and a space, and returns how many bytes were written.
fn write_number_and_space(number: u32, buffer: &mut [u8]) -> usize {
    let mut digits = itoa::Buffer::new();
    let digits = digits.format(number).as_bytes();
    buffer[..digits.len()].copy_from_slice(digits);
    buffer[digits.len()] = b' ';
    digits.len() + 1
}
