//! Drawn stamps: a puzzle defines several stamps, each with a chosen ink or fixed inks.

use crate::board::color::number;
use crate::board::{Color, Grid, Ink, Message, Size, Stamp, Style, message};
use crate::paint::brush::{self, StampCost};
use crate::puzzles::answer_format::{AnswerFormat, Field, StrokeList};
use crate::puzzles::constraints::{AllowedSizes, BrushSpec, DrawnStamps, Inks, Limits, Paper};
use crate::puzzles::likeness::{Likeness, TextStart};
use crate::puzzles::read::{TextInput, bad_header};
use crate::puzzles::spec::Spec;
use crate::puzzles::{Puzzle, Setup, table, write};
use crate::text::reader::{Header, RowReader};
use crate::text::tokens::{Notation, TokenClass};

pub static SPEC: Spec = Spec {
    name: "shapes",
    number: 4,
    source: None,
    method: None,
    board_sizes: AllowedSizes::Any,
    brush: BrushSpec::Drawn(DrawnStamps {
        sides: AllowedSizes::Any,
        most: brush::MAX_STAMPS,
        inks: Inks::Any,
        turns: false,
    }),
    paper: Paper::Any,
    style: Style::PLAIN,
    limits: Limits::NONE,
    read: |input| input.read_samples(NOTATION, read),
    write,
    answer_format: AnswerFormat::Strokes(StrokeList::lines(&[Field::Row, Field::Col, Field::Stamp, Field::Color])),
    textbook_uses_queue: false,
    resembles: |text, _| {
        let TextStart { first, next, .. } = TextStart::at(text, NOTATION)?;
        let is_header = |next: usize| next != 4 || first.tokens[1].number() == Some(4);
        let Some(next) = next else { return Some(Likeness::Faint) };
        (first.tokens.len() == 4 && !first.is_literal && is_header(next.tokens.len())).then_some(Likeness::Likely)
    },
    tricky_inputs: [
        // Order matters, and a stroke's position is the corner of its bounding box, even if that cell has no ink.
        "2 3 1 1\n1 2 3\n2 2 3\n2 2\n. #\n# #",
        // Fixed inks are printed with color 0.
        "1 3 0 1\n1 1 2\n1 2\n1 2",
        // Paper may stay bare, and nothing may need painting.
        "2 3 1 1\n1 2 1\n1 1 2\n2 2\n# .\n. #",
        "2 2 5 1\n5 5\n5 5\n1 2\n1 2",
        // Without paper, every cell needs paint, and one is out of reach.
        "2 2 0 1\n1 1\n1 1\n2 2\n. #\n# #",
        // The whole box stays on the board, its untouched cells too.
        "1 3 1 1\n2 1 1\n1 2\n. #",
        // Stamps do not turn.
        "2 2 1 1\n2 1\n2 1\n1 2\n# #",
        // Stamps count from 1, and one may be too large for the board.
        "1 2 0 2\n3 3\n2 2\n# #\n# #\n1 1\n#",
        // Both kinds of ink in one plan.
        "2 3 1 2\n3 4 2\n1 1 2\n1 2\n3 4\n2 2\n# #\n. #",
        // Peels that unlock earlier positions.
        "1 6 0 1\n1 1 1 1 2 3\n1 3\n1 2 3",
        // A stroke in the paper's color can be needed.
        "1 3 1 1\n2 1 1\n1 2\n# #",
        // Some strokes peel, and then the peel gets stuck.
        "1 5 0 1\n1 1 2 3 4\n1 2\n# #",
    ],
};

const NOTATION: Notation = Notation { signs: b".#", is_drawing: false };

fn read(reader: &mut RowReader, input: TextInput) -> Result<Vec<Puzzle>, Message> {
    // If the whole input is on one line, only the stated sizes tell where each part ends.
    let is_flat = reader.row.tokens.len() > 4 && reader.peek()?.is_none();
    let break_after = |reader: &mut RowReader, count| reader.break_row(if is_flat { count } else { usize::MAX });
    break_after(reader, 4);
    let ([rows, cols, paper, count], line) = numbers(reader, "R C P S")?;
    let header = input.header(Size::new(rows, cols), line)?;
    brush::check_count(count, brush::MAX_STAMPS).map_err(|error| error.on_line(line))?;
    break_after(reader, header.size.area());
    let cells = table::colors(reader, input.rules, Some(header))?;
    let mut cost = StampCost::new(header.size);
    let mut stamps = Vec::new();
    for number in 1..=count {
        if reader.is_at_end() {
            return Err(message!("text.stamps", expected = count, found = stamps.len()).on_line(line));
        }
        break_after(reader, 2);
        let ([rows, cols], line) = numbers(reader, "H W")?;
        cost.add(Size::new(rows, cols)).map_err(|error| error.on_line(line))?;
        break_after(reader, rows * cols);
        stamps.push(read_stamp(reader, Size::new(rows, cols), number, line)?);
    }
    let stamps = stamps.into();
    Ok(vec![Puzzle::from_colors(&Setup { stamps, paper: Color::new(paper as u32), ..input.setup() }, cells)?])
}

/// Reads a header of exactly `COUNT` numbers, and returns them with their line. `names` lists them in an error.
fn numbers<const COUNT: usize>(reader: &mut RowReader, names: &str) -> Result<([usize; COUNT], usize), Message> {
    let (line, mut numbers) = (reader.row.line, Vec::new());
    while numbers.is_empty() || (numbers.len() < COUNT && reader.is_at_named_number()) {
        reader.take_numbers(reader.row.tokens.len(), &mut numbers)?;
    }
    Ok((numbers[..].try_into().map_err(|_| bad_header(names, &numbers, line))?, line))
}

/// Reads the cells of stamp `number`, whose size is stated on `line`.
fn read_stamp(reader: &mut RowReader, size: Size, number: usize, line: usize) -> Result<Stamp, Message> {
    let mut cells = Vec::new();
    reader.check_labels(usize::MAX)?;
    reader.grid(Some(Header { size, line: Some(line) }), &|_| true, &mut |reader| {
        let mut found = 0;
        for token in &reader.row.tokens {
            found += if token.class == TokenClass::Signs { token.len() } else { 1 };
            match (token.class, token.number().and_then(Color::new)) {
                _ if found > size.area() => {}
                (_, Some(color)) => cells.push(Some(Ink::Fixed(color))),
                (TokenClass::Signs, _) => {
                    cells.extend(reader.text_of(token).bytes().map(|sign| (sign == b'#').then_some(Ink::Chosen)));
                }
                _ => return Err(reader.unexpected(token, message!("an-ink"))),
            }
        }
        Ok(found)
    })?;
    Inks::Any.check(&cells, number, SPEC.style.last_color()).map_err(|error| error.on_line(line))?;
    Ok(Stamp::new(Grid::new(size, cells)))
}

fn write(puzzle: &Puzzle) -> String {
    let Setup { size, stamps, paper, .. } = puzzle.setup();
    let mut text = table::write(&[size.rows, size.cols, number(paper) as usize, stamps.len()], puzzle);
    for stamp in stamps.iter() {
        text += &write::sides(stamp.size());
        for cell in stamp.size().cells() {
            match stamp.cells()[cell] {
                None => text.push('.'),
                Some(Ink::Chosen) => text.push('#'),
                Some(Ink::Fixed(color)) => text += &color.get().to_string(),
            }
            text.push(if cell.col + 1 == stamp.size().cols { '\n' } else { ' ' });
        }
    }
    text
}
