//! The judges' formats, written.

use std::fmt;
use std::io::{self, Write};

use crate::board::color::number;
use crate::board::{Cell, Color, Grid, Plan, Size, Stroke, Work};
use crate::puzzles::{Puzzle, Rules, Setup};
use crate::tiling;

/// The puzzle as a judge's input with one case.
impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Self::input(std::slice::from_ref(self)))
    }
}

impl Puzzle {
    /// A judge's input that holds all of `cases`. Only the two-color stamp's judge takes more than one.
    pub fn input(cases: &[Self]) -> String {
        let mut text = match cases.first().map(Self::rules) {
            Some(Rules::Bichrome) => format!("{}\n", cases.len()),
            _ => String::new(),
        };
        for puzzle in cases {
            let Setup { rules, size: Size { rows, cols }, stamp, paper, .. } = puzzle.setup();
            text += &match rules {
                Rules::Bichrome => format!("{rows} {}\n", stamp.rows),
                Rules::Stamp => format!("{rows} {cols} {} {} {}\n", stamp.rows, stamp.cols, number(paper)),
                Rules::BigBrush | Rules::Triminoes => format!("{rows} {cols}\n"),
            };
            for Cell { row, col } in puzzle.size().cells() {
                let color = number(puzzle.kind().at(Cell::new(row, col)));
                match rules {
                    Rules::Bichrome => text.push([' ', 'W', 'B'][color as usize]),
                    Rules::Triminoes => text.push(['.', 'w', 'b'][color as usize]),
                    _ => text.extend([if col > 0 { " " } else { "" }, itoa::Buffer::new().format(color)]),
                }
                text.extend((col + 1 == cols).then_some('\n'));
            }
        }
        text
    }

    /// Solves the puzzle and writes what its judge expects.
    ///
    /// # Errors
    /// If `out` does.
    pub fn write_answer(&self, plan: Plan, work: &mut Work, out: impl Write) -> io::Result<()> {
        // The two-color stamp's judge asks for no plan.
        if self.rules() == Rules::Bichrome {
            return answer(self, self.is_possible(work).then_some(&[]), out);
        }
        let solution = self.kind().plan(plan, work);
        answer(self, solution.possible.then_some(&solution.moves), out)
    }
}

/// Writes `plan`, or that there is none.
pub fn answer(puzzle: &Puzzle, plan: Option<&[Stroke]>, mut out: impl Write) -> io::Result<()> {
    match (puzzle.rules(), plan) {
        (Rules::Bichrome, Some(_)) => out.write_all(b"Possible\n"),
        (Rules::Bichrome, None) => out.write_all(b"Impossible\n"),
        (Rules::Triminoes, Some(pieces)) => tiling(puzzle.size(), pieces, out),
        (Rules::Triminoes, None) => out.write_all(b"NO\n"),
        (Rules::BigBrush | Rules::Stamp, Some(plan)) => strokes(puzzle.size(), plan, out),
        (Rules::BigBrush | Rules::Stamp, None) => out.write_all(b"-1\n"),
    }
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
fn strokes(size: Size, plan: &[Stroke], mut out: impl Write) -> io::Result<()> {
    const LONGEST_LINE: usize = 32;
    let padded = |number: usize| {
        let (mut word, mut digits) = ([b' '; 8], itoa::Buffer::new());
        let digits = digits.format(number).as_bytes();
        word[..digits.len()].copy_from_slice(digits);
        (word, digits.len() + 1)
    };
    let coordinates: Vec<_> = (1..=size.rows.max(size.cols)).map(padded).collect();
    writeln!(out, "{}", plan.len())?;
    let mut buffer = vec![0; 2048 * LONGEST_LINE];
    for chunk in plan.chunks(2048) {
        let mut len = 0;
        for stroke in chunk {
            for (word, used) in [stroke.row, stroke.col].map(|at| coordinates[usize::from(at)]) {
                buffer[len..][..8].copy_from_slice(&word);
                len += used;
            }
            len += color(stroke.color, &mut buffer[len..]);
        }
        out.write_all(&buffer[..len])?;
    }
    Ok(())
}

/// Writes a color and a line end. Returns their length.
fn color(color: Color, buffer: &mut [u8]) -> usize {
    let mut digits = itoa::Buffer::new();
    let digits = digits.format(color.get()).as_bytes();
    buffer[..digits.len()].copy_from_slice(digits);
    buffer[digits.len()] = b'\n';
    digits.len() + 1
}
