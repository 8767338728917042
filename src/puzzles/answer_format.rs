//! What a judge expects a program to print. The checker and the writer of answers both go by this description.

/// What the judge asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    /// One of two words.
    Verdict { yes: &'static str, no: &'static str, any_case: bool },
    /// A count and that many lines of row, column, the stamp if there are drawn ones, and color.
    Strokes,
    /// A JSON list of columns, from 0.
    Columns,
    /// The sign of the color that is painted last.
    LastInk,
    /// `YES` and the board, with a letter on each piece.
    Tiling,
}

impl Reply {
    /// The whole reply for a puzzle that is impossible.
    pub fn no(self) -> &'static str {
        match self {
            Self::Verdict { no, .. } => no,
            Self::Strokes | Self::LastInk => "-1",
            Self::Columns => "[]",
            Self::Tiling => "NO",
        }
    }
}
