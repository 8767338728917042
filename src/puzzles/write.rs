//! The judges' formats, written.

use std::fmt;
use std::io::{self, Write};

use super::Puzzle;
use super::spec::Reply;
use crate::board::{Cell, Color, Grid, Plan, Size, Stroke, Work};
use crate::tiling;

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
    /// If `out` does.
    pub fn write_answer(&self, plan: Plan, work: &mut Work, mut out: impl Write) -> io::Result<()> {
        let reply = self.rules().spec().reply;
        let mut moves =
            || Some(self.kind().plan(plan, work)).filter(|answer| answer.possible).map(|answer| answer.moves);
        let written = match reply {
            Reply::Verdict { yes, .. } => self.is_possible(work).then(|| writeln!(out, "{yes}")),
            Reply::Strokes => moves().map(|plan| strokes(self, &plan, &mut out)),
            Reply::Columns => moves().map(|plan| columns(&plan, &mut out)),
            Reply::LastInk => self.last_ink(work).map(|(_, sign)| writeln!(out, "{sign}")),
            Reply::Tiling => moves().map(|pieces| tiling(self.size(), &pieces, &mut out)),
        };
        written.unwrap_or_else(|| writeln!(out, "{}", reply.no()))
    }

    /// What the judge expects for all the `cases` of an input.
    #[cfg(feature = "studio")]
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

/// Numbers on a line of their own.
pub fn line(numbers: &[usize]) -> String {
    numbers.iter().map(|&number| itoa::Buffer::new().format(number).to_owned()).collect::<Vec<_>>().join(" ") + "\n"
}

/// The line `R C`.
pub fn sides(size: Size) -> String {
    line(&[size.rows, size.cols])
}

fn columns(plan: &[Stroke], mut out: impl Write) -> io::Result<()> {
    writeln!(out, "[{}]", plan.iter().map(|stroke| stroke.col.to_string()).collect::<Vec<_>>().join(","))
}

fn tiling(size: Size, pieces: &[Stroke], mut out: impl Write) -> io::Result<()> {
    let mut letters = Grid::filled(Size::new(size.rows, size.cols + 1), b'.');
    (0..size.rows).for_each(|row| letters[Cell::new(row, size.cols)] = b'\n');
    for piece in pieces {
        let (first, step) =
            (letters.size().index(piece.corner()), if piece.shape == tiling::ACROSS { 1 } else { size.cols + 1 });
        (0..3).for_each(|at| letters.items_mut()[first + at * step] = tiling::letter(piece.color));
    }
    out.write_all(b"YES\n")?;
    out.write_all(letters.items())
}

/// A million strokes cost more to print than to find, so numbers are copied as whole words where they can be.
fn strokes(puzzle: &Puzzle, plan: &[Stroke], mut out: impl Write) -> io::Result<()> {
    const LONGEST_LINE: usize = 32;
    let (size, stamps) = (puzzle.size(), puzzle.kind().stamps());
    let padded = |number: usize| {
        let (mut word, mut digits) = ([b' '; 8], itoa::Buffer::new());
        let digits = digits.format(number).as_bytes();
        word[..digits.len()].copy_from_slice(digits);
        (word, digits.len() + 1)
    };
    let ordinals: Vec<_> = (1..=size.rows.max(size.cols).max(stamps.len())).map(padded).collect();
    let has_stamps = !stamps.is_empty();
    writeln!(out, "{}", plan.len())?;
    let mut buffer = vec![0; 2048 * LONGEST_LINE];
    for chunk in plan.chunks(2048) {
        let mut len = 0;
        for stroke in chunk {
            let mut put = |index: usize| {
                let (word, used) = ordinals[index];
                buffer[len..][..8].copy_from_slice(&word);
                len += used;
            };
            put(stroke.row.into());
            put(stroke.col.into());
            let mut color = stroke.color.get();
            if has_stamps {
                put(stroke.shape.stamp());
                color = stamps[stroke.shape.stamp()].fixed().map_or(color, |_| 0);
            }
            len += last_number(color, &mut buffer[len..]);
        }
        out.write_all(&buffer[..len])?;
    }
    Ok(())
}

/// Writes a number and a line end. Returns their length.
fn last_number(number: u32, buffer: &mut [u8]) -> usize {
    let mut digits = itoa::Buffer::new();
    let digits = digits.format(number).as_bytes();
    buffer[..digits.len()].copy_from_slice(digits);
    buffer[digits.len()] = b'\n';
    digits.len() + 1
}
