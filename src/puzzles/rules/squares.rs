//! Square Filling: Codeforces 1207B.

use crate::board::{Color, Paint, Style};
use crate::puzzles::answer_format::{AnswerFormat, Field, StrokeList};
use crate::puzzles::constraints::{AllowedSizes, BrushSpec, Limits, Paper};
use crate::puzzles::likeness::TextStart;
use crate::puzzles::spec::Spec;
use crate::puzzles::table;
use crate::text::tokens::Notation;

pub static SPEC: Spec = Spec {
    name: "squares",
    number: 10,
    source: Some("Codeforces 1207B"),
    method: None,
    board_sizes: AllowedSizes::Any,
    brush: BrushSpec::Stamps(&[&["11", "11"]]),
    paper: Paper::Fixed(Color::WHITE),
    // White is written as 0, and black as 1.
    style: Style { first_number: 0, ..Style::of(&[Paint::standard(1, b'0'), Paint::standard(2, b'1')]) },
    limits: Limits { sides: 2..=50, ..Limits::NONE },
    read: |input| input.read_samples(Notation::NUMBERS, table::picture),
    write: |puzzle| table::write(&[puzzle.size().rows, puzzle.size().cols], puzzle),
    answer_format: AnswerFormat::Strokes(StrokeList {
        strokes_on_any_board: 2500,
        ..StrokeList::lines(&[Field::Row, Field::Col])
    }),
    textbook_uses_queue: false,
    // The layout is Big Brush's. A table of nothing but 1s fits both rule sets, and then the page asks.
    resembles: |text, current| (super::bigbrush::SPEC.resembles)(text, current).filter(|_| starts_with_bits(text)),
    tricky_inputs: [
        // One square, and nothing to fill.
        "2 2 1 1 1 1",
        "2 2 0 0 0 0",
        // Possible only if a square may hang over the edge.
        "2 2 0 0 0 1",
        "2 3 0 0 1 0 0 1",
        // Squares may overlap.
        "2 3 1 1 1 1 1 1",
        "3 3 1 1 0 1 1 1 0 1 1",
        // The only square lies in the last rows and columns, of a board that is not square.
        "3 4 0 0 0 0 0 0 1 1 0 0 1 1",
        "4 2 0 0 0 0 1 1 1 1",
        // A square needs all four of its cells.
        "2 2 1 1 1 0",
        "2 2 0 1 1 1",
        // Some squares fit, but a 1 is left over.
        "3 3 1 1 0 1 1 1 0 0 0",
        // Every 1 has a 1 on two sides, but no square fits.
        "3 3 1 1 1 1 0 1 1 1 1",
    ],
};

/// Whether the cells that follow the header, or the first row, are all 0 or 1.
fn starts_with_bits(text: &str) -> bool {
    TextStart::at(text, Notation::NUMBERS).is_some_and(|TextStart { first, next, .. }| {
        let cells = next.as_ref().map_or(first.tokens.get(2..).unwrap_or(&[]), |next| &next.tokens);
        cells.iter().all(|cell| matches!(cell.number(), Some(0 | 1)))
    })
}
