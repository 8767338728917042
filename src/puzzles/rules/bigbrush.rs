//! Big Brush: Codeforces 1638D.

use crate::board::{Size, Style};
use crate::puzzles::answer_format::{AnswerFormat, Field, StrokeList};
use crate::puzzles::constraints::{AllowedSizes, BrushSpec, Limits, Paper};
use crate::puzzles::likeness::{Likeness, TextStart};
use crate::puzzles::spec::Spec;
use crate::puzzles::table;
use crate::text::tokens::Notation;

pub static SPEC: Spec = Spec {
    name: "bigbrush",
    number: 1,
    source: Some("Codeforces 1638D"),
    method: None,
    board_sizes: AllowedSizes::Any,
    brush: BrushSpec::Block(Size::square(2)),
    paper: Paper::None,
    style: Style::PLAIN,
    limits: Limits { sides: 2..=1000, colors: Size::area, ..Limits::NONE },
    read: |input| input.read_samples(Notation::NUMBERS, table::picture),
    write: |puzzle| table::write(&[puzzle.size().rows, puzzle.size().cols], puzzle),
    answer_format: AnswerFormat::Strokes(StrokeList::lines(&[Field::Row, Field::Col, Field::Color])),
    textbook_uses_queue: true,
    resembles: |text, current| match super::stamp::likeness(&TextStart::at(text, Notation::NUMBERS)?, current) {
        Some(Likeness::Sure) => None,
        Some(Likeness::Likely) => Some(Likeness::Faint),
        _ => Some(Likeness::Likely),
    },
    tricky_inputs: [
        // The order of strokes matters, and rows are not columns.
        "2 3 1 1 2 1 1 2",
        // Possible only if the stamp may hang over the edge.
        "2 2 1 1 1 2",
        // Peels that unlock earlier positions: one, two or three sweeps are not enough.
        "3 3 1 2 2 1 1 2 1 1 1",
        "4 4 2 3 3 2 3 2 2 2 3 1 1 3 3 1 1 1",
        "2 6 2 1 3 3 1 3 2 1 3 3 1 3",
        // One stroke, in the largest color allowed.
        "2 2 4 4 4 4",
        // A tall board, with the last stroke at the bottom.
        "5 2 1 1 2 2 3 3 4 4 4 4",
        // One color, where a position that covers only wildcards has no color to print.
        "4 4 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7",
        // All eight neighbors must be rechecked.
        "4 4 1 2 3 4 5 9 9 6 7 9 9 8 10 11 12 13",
        // Some strokes peel, and then the peel gets stuck.
        "3 4 1 1 2 2 1 1 2 2 3 4 3 4",
        // Nothing peels at all.
        "3 3 1 2 1 2 1 2 1 2 1",
        "4 6 1 3 3 1 2 2 1 1 3 3 2 2 1 2 1 1 3 3 3 2 1 1 1 3",
    ],
};
