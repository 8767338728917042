//! How a rule set tells whether a pasted text is meant for it.

use crate::text::reader::RowReader;
use crate::text::rows::Row;
use crate::text::tokens::Notation;

/// How much a text looks like a format.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Sure,
    Likely,
    /// Worth a try if nothing else reads it.
    Faint,
}

/// How a text starts.
pub struct TextStart<'a> {
    pub first: Row,
    pub next: Option<Row>,
    /// If a row of signs comes after at most three numbers: how many, and that row.
    pub drawing: Option<(usize, &'a str)>,
}

impl<'a> TextStart<'a> {
    pub fn at(text: &'a str, notation: Notation) -> Option<Self> {
        let mut reader = RowReader::new(text, notation).ok()?;
        let (first, next) = (reader.row.clone(), reader.peek().ok()?);
        let mut numbers = 0;
        while reader.is_at_number() && numbers <= 3 {
            numbers += reader.row.tokens.len();
            reader.advance().ok()?;
        }
        let row = reader.text_of_row();
        let is_drawn =
            row.bytes().any(|byte| notation.signs.contains(&byte)) && !row.contains(|c: char| c.is_ascii_digit());
        Some(Self { first, next, drawing: (numbers <= 3 && !reader.is_at_end() && is_drawn).then_some((numbers, row)) })
    }
}

impl Likeness {
    /// For a format that has a drawing after so many `numbers`. Where that is all dots, they are the only clue.
    pub fn of_drawing(text: &str, notation: Notation, numbers: usize) -> Option<Self> {
        let (found, _) = TextStart::at(text, notation)?.drawing?;
        let has_ink = text.bytes().any(|byte| byte != b'.' && notation.signs.contains(&byte));
        let is_blank = || found == numbers && !text.bytes().any(|byte| byte.is_ascii_alphabetic());
        Some(if has_ink || is_blank() { Self::Sure } else { Self::Faint })
    }
}
