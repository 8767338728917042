//! The custom stamp: a rectangle of any size, in any color.

use crate::board::color::number;
use crate::board::{Color, Message, Size, Style};
use crate::puzzles::answer_format::{AnswerFormat, Field, StrokeList};
use crate::puzzles::constraints::{AllowedSizes, BrushSpec, Limits, Paper};
use crate::puzzles::likeness::{Likeness, TextStart};
use crate::puzzles::read::{TextInput, bad_header, no_stamp};
use crate::puzzles::spec::Spec;
use crate::puzzles::{Puzzle, Setup, table};
use crate::text::reader::RowReader;
use crate::text::tokens::Notation;

pub static SPEC: Spec = Spec {
    name: "stamp",
    number: 2,
    source: None,
    method: None,
    board_sizes: AllowedSizes::Any,
    brush: BrushSpec::AnyBlock(AllowedSizes::Any),
    paper: Paper::Any,
    style: Style::PLAIN,
    limits: Limits::NONE,
    read: |input| input.read_samples(Notation::NUMBERS, read),
    write: |puzzle| {
        let Setup { size, stamp, paper, .. } = puzzle.setup();
        table::write(&[size.rows, size.cols, stamp.rows, stamp.cols, number(paper) as usize], puzzle)
    },
    answer_format: AnswerFormat::Strokes(StrokeList::lines(&[Field::Row, Field::Col, Field::Color])),
    textbook_uses_queue: false,
    resembles: |text, current| likeness(&TextStart::at(text, Notation::NUMBERS)?, current),
    tricky_inputs: [
        // Order matters, and the stamp is not square.
        "1 3 1 2 0 1 2 2",
        "3 1 2 1 0 2 2 1",
        // Possible only if the stamp may hang over the edge, or turn.
        "2 2 2 2 0 1 1 1 2",
        "2 2 1 2 0 1 2 1 2",
        // Painting forward greedily fails.
        "3 3 2 2 1 1 2 2 1 1 2 1 1 2",
        // Peels that unlock earlier positions.
        "1 6 1 2 0 1 2 3 4 5 5",
        "4 4 2 2 0 2 3 3 2 3 2 2 2 3 1 1 3 3 1 1 1",
        // Nothing to paint; and every cell must be painted when there is no paper.
        "2 2 2 2 3 3 3 3 3",
        "2 3 2 2 0 1 1 1 1 1 1",
        // A stamp larger than the board.
        "1 2 2 2 1 1 1",
        "1 2 2 2 1 1 2",
        // Some strokes peel, and then the peel gets stuck.
        "3 4 2 2 1 2 2 1 1 2 2 1 1 3 4 3 4",
    ],
};

/// Rates a table of numbers as this format. A table without the five-number header is left to Big Brush, unless the
/// current rule set is the custom stamp.
pub fn likeness(TextStart { first, next, .. }: &TextStart, current: super::Rules) -> Option<Likeness> {
    let is_five_wide = first.tokens.get(1).and_then(|cols| cols.number()) == Some(5) && !first.is_literal;
    match (first.tokens.len(), next.as_ref().map(|next| next.tokens.len())) {
        (_, None) if first.depth < 2 => Some(Likeness::Faint),
        (2, _) if !first.is_literal => None,
        (5, Some(len)) if len != 5 || is_five_wide => Some(Likeness::Sure),
        _ => (current == super::Rules::Stamp).then_some(Likeness::Likely),
    }
}

fn read(reader: &mut RowReader, input: TextInput) -> Result<Vec<Puzzle>, Message> {
    let line = reader.row.line;
    let numbers = table::header_numbers(reader, input, 5)?;
    let (stamp, paper) = match numbers[..] {
        [_, _, rows, cols, paper] => (Size::new(rows, cols), Color::new(paper as u32)),
        [] | [_, _] => (input.stamp.ok_or_else(|| no_stamp(line))?, None),
        _ => return Err(bad_header("R C H W P", &numbers, line)),
    };
    let header = numbers.first_chunk().map(|&[rows, cols]| input.header(Size::new(rows, cols), line)).transpose()?;
    let setup = Setup { stamp, paper, ..input.setup() }.checked().map_err(|error| error.on_line(line))?;
    Ok(vec![Puzzle::from_colors(&setup, table::colors(reader, input.rules, header)?)?])
}
