//! Stamp Grid: USACO February 2023 Bronze.

use crate::board::{Color, Message, Paint, Size, Style};
use crate::paint::brush::StampCost;
use crate::puzzles::answer_format::AnswerFormat;
use crate::puzzles::constraints::{AllowedSizes, BrushSpec, DrawnStamps, Inks, Limits, Paper};
use crate::puzzles::drawing::{self, leading_numbers};
use crate::puzzles::likeness::Likeness;
use crate::puzzles::read::{self, TextInput, bad_header};
use crate::puzzles::spec::Spec;
use crate::puzzles::{Puzzle, Setup, signs};
use crate::text::reader::{Header, RowReader};
use crate::text::tokens::Notation;

pub static SPEC: Spec = Spec {
    name: "stampgrid",
    number: 7,
    source: Some("USACO Feb 2023 Bronze"),
    method: None,
    board_sizes: AllowedSizes::Square,
    brush: BrushSpec::Drawn(DrawnStamps { sides: AllowedSizes::Square, most: 1, inks: Inks::One, turns: true }),
    paper: Paper::Fixed(Color::WHITE),
    style: Style::of(&[Paint::standard(1, b'.'), Paint::standard(2, b'*')]),
    limits: Limits { sides: 1..=20, cases: 100, stamp_fits: true, ..Limits::NONE },
    read: |input| input.read_samples(NOTATION, read),
    write: |puzzle| {
        let Setup { size, stamp, .. } = puzzle.setup();
        format!("\n{}\n{}{}\n{}", size.rows, puzzle.drawing(), stamp.rows, puzzle.stamp_drawing())
    },
    answer_format: AnswerFormat::Verdict { yes: "YES", no: "NO", any_case: false },
    textbook_uses_queue: false,
    resembles: |text, _| Likeness::of_drawing(text, NOTATION, 2),
    tricky_inputs: [
        // Each of the three turns is needed once.
        "1 2 .* .. 2 *. ..",
        "1 2 .. .* 2 *. ..",
        "1 2 .. *. 2 *. ..",
        // A stamp turns, but is never mirrored.
        "1 3 ..* ..* .** 3 *.. *.. **.",
        // The whole box stays on the board, its blank cells too.
        "1 3 *.. ... ... 3 ... .*. ...",
        // Strokes may overlap, but none may ink a white cell.
        "1 3 **. *** .** 2 ** **",
        "1 2 ** *. 2 ** **",
        // Nothing to ink; a stamp with no ink; a stamp of one cell.
        "1 2 .. .. 2 ** *.",
        "1 1 * 1 .",
        "1 2 *. .* 1 *",
        // The only stroke lies in the last row and column.
        "1 4 .... .... ..** ..*. 2 ** *.",
        // State left over from the case before.
        "3 2 ** ** 1 * 2 *. .. 2 ** .. 2 .. .. 1 *",
    ],
};

const NOTATION: Notation = Notation::drawing(b".*");

/// Reads an optional count of cases. Each case is `N`, the picture, `K` and the stamp.
fn read(reader: &mut RowReader, input: TextInput) -> Result<Vec<Puzzle>, Message> {
    let (line, mut numbers) = (reader.row.line, leading_numbers(reader)?);
    let count = (numbers.len() == 2).then(|| (numbers.remove(0), line));
    read::cases(reader, count, &mut |reader| {
        numbers.extend(leading_numbers(reader)?);
        let (size, line) = side(reader, "N", &std::mem::take(&mut numbers))?;
        let canvas = drawing::paints(reader, Some(input.header(size, line)?), &SPEC.style)?;
        let after = leading_numbers(reader)?;
        let (size, line) = side(reader, "K", &after)?;
        let mut cost = StampCost::new(canvas.size());
        (0..4).try_for_each(|_| cost.add(size)).map_err(|error| error.on_line(line))?;
        let stamp = drawing::paints(reader, Some(Header { size, line: Some(line) }), &SPEC.style)?;
        let setup = Setup { stamps: vec![signs::stamp(&stamp, &SPEC.style, SPEC.paper)].into(), ..input.setup() };
        Puzzle::from_colors(&setup, signs::colors(&canvas, &SPEC.style))
    })
}

/// Converts the `numbers` just read, which must be a single side length, into a square size and the line that states
/// it. `name` is the side's name in an error.
fn side(reader: &RowReader, name: &str, numbers: &[usize]) -> Result<(Size, usize), Message> {
    match *numbers {
        [side] => Ok((Size::square(side), reader.previous_line)),
        _ => Err(bad_header(name, numbers, reader.previous_line)),
    }
}
