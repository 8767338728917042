//! What a judge expects a program to print. The checker and the writer of answers both go by this description.

use crate::board::{Size, Stamps, Stroke};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AnswerFormat {
    /// One of two words.
    Verdict { yes: &'static str, no: &'static str, any_case: bool },
    /// A plan.
    Strokes(StrokeList),
    /// The sign of the color that is painted last.
    LastInk,
    /// `YES` and the board, with a letter on each piece.
    Tiling,
}

/// How a plan is written, and how long it may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct StrokeList {
    pub syntax: ListSyntax,
    /// The numbers that each stroke is written with.
    pub fields: &'static [Field],
    /// The number of the first row and the first column: 0 or 1.
    pub origin: u32,
    /// A plan may have this many strokes for each cell of the board.
    pub strokes_per_cell: usize,
    /// It may have this many however small the board is.
    pub strokes_on_any_board: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListSyntax {
    /// The count of strokes, and then a line for each. `-1` says impossible.
    Lines,
    /// All the numbers in one JSON list. `[]` says impossible.
    Json,
}

/// Where a field is left out, a stroke is in the first row or column, uses the first stamp, or has that stamp's fixed inks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Row,
    Col,
    /// Counted from 1.
    Stamp,
    /// Counted from 1, with 0 for a stamp whose inks are fixed.
    Color,
}

impl AnswerFormat {
    /// The whole answer for a puzzle that is impossible.
    pub fn no(self) -> &'static str {
        match self {
            Self::Verdict { no, .. } => no,
            Self::Strokes(StrokeList { syntax: ListSyntax::Json, .. }) => "[]",
            Self::Strokes(_) | Self::LastInk => "-1",
            Self::Tiling => "NO",
        }
    }
}

impl StrokeList {
    /// The usual format: a count and a line for each stroke, rows and columns from 1, and a stroke for each cell at most.
    pub const fn lines(fields: &'static [Field]) -> Self {
        Self { syntax: ListSyntax::Lines, fields, origin: 1, strokes_per_cell: 1, strokes_on_any_board: 0 }
    }

    pub fn most_strokes(&self, board: Size) -> usize {
        (self.strokes_per_cell * board.area()).max(self.strokes_on_any_board)
    }

    /// Without rows, the board is a string, and messages speak of positions and letters.
    pub fn has_rows(&self) -> bool {
        self.fields.contains(&Field::Row)
    }

    /// The number that is written for one field of a stroke.
    #[inline]
    pub fn number(&self, field: Field, stroke: Stroke, stamps: &Stamps) -> u32 {
        match field {
            Field::Row => self.origin + u32::from(stroke.row),
            Field::Col => self.origin + u32::from(stroke.col),
            Field::Stamp => stroke.shape.stamp() as u32 + 1,
            Field::Color if stamps.get(stroke.shape.stamp()).is_some_and(|stamp| stamp.fixed().is_some()) => 0,
            Field::Color => stroke.color.get(),
        }
    }
}
