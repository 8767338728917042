//! What a judge expects a program to print. This description drives both the checker and the writer of answers.

use crate::board::{Size, Stamp, Stroke};

/// The format of the answer to one case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AnswerFormat {
    /// The word `yes` if the puzzle is possible, and otherwise the word `no`. With `any_case`, the checker accepts
    /// either word in any mix of uppercase and lowercase.
    Verdict { yes: &'static str, no: &'static str, any_case: bool },
    /// A plan, as a list of strokes in painting order.
    Strokes(StrokeList),
    /// The sign of the color that is painted last, or `-1` if the picture is impossible or blank.
    LastInk,
    /// `YES` and then the board with a letter on each piece, or `NO`.
    Tiling,
}

/// How a plan is written, and how long it may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct StrokeList {
    /// How the list as a whole is laid out.
    pub syntax: ListSyntax,
    /// The numbers that are written for each stroke, in order.
    pub fields: &'static [Field],
    /// The number of the first row and the first column: 0 or 1.
    pub origin: u32,
    /// A plan may have this many strokes for each cell of the board.
    pub strokes_per_cell: usize,
    /// The judge's limit, if that is one number for every board. The larger of the two limits applies, so that a board
    /// beyond the judge's sizes still has a valid answer.
    pub strokes_on_any_board: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListSyntax {
    /// The count of strokes, and then one line for each stroke. `-1` means impossible.
    Lines,
    /// All the numbers in one flat JSON list. `[]` means impossible.
    Json,
}

/// One of the numbers that describe a stroke.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    /// The top row of the stamp's bounding box, counted from [`StrokeList::origin`]. If omitted, the first row.
    Row,
    /// The left column of the stamp's bounding box, counted from [`StrokeList::origin`]. If omitted, the first column.
    Col,
    /// Which stamp is used, counted from 1. If omitted, the first stamp.
    Stamp,
    /// The stroke's color, counted from 1, or 0 for a stamp with fixed inks. If omitted, 0.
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
    /// The usual format: a count and then one line for each stroke, with rows and columns counted from 1, and no more
    /// strokes than the board has cells.
    pub const fn lines(fields: &'static [Field]) -> Self {
        Self { syntax: ListSyntax::Lines, fields, origin: 1, strokes_per_cell: 1, strokes_on_any_board: 0 }
    }

    pub fn most_strokes(&self, board: Size) -> usize {
        (self.strokes_per_cell * board.area()).max(self.strokes_on_any_board)
    }

    /// Whether strokes have a row number. If not, the board is a string, and messages speak of positions and letters.
    pub fn has_rows(&self) -> bool {
        self.fields.contains(&Field::Row)
    }

    /// The numbers that a stroke is written with, in the order of [`Self::fields`].
    #[inline]
    pub fn numbers(self, stroke: Stroke, stamps: &[Stamp]) -> impl Iterator<Item = u32> + use<> {
        let stamp = stroke.shape.stamp();
        let has_fixed_inks = stamps.get(stamp).is_some_and(|stamp| stamp.fixed().is_some());
        self.fields.iter().map(move |field| match field {
            Field::Row => self.origin + u32::from(stroke.row),
            Field::Col => self.origin + u32::from(stroke.col),
            Field::Stamp => stamp as u32 + 1,
            Field::Color if has_fixed_inks => 0,
            Field::Color => stroke.color.get(),
        })
    }
}
