//! How a rule set tells whether a pasted text is meant for it.

use crate::text::reader::RowReader;
use crate::text::rows::Row;
use crate::text::tokens::Notation;

/// How much a text looks like a rule set's input format, from most to least. A pasted text is tried under the rule sets
/// of one likeness at a time, and the first likeness at which it parses wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// The text has a distinctive feature of the format, such as its signs or its argument names.
    Sure,
    /// The text has the format's layout, which other formats may share.
    Likely,
    /// The format is worth trying only if no likelier rule set can read the text.
    Faint,
}

/// The first rows of a text, which are usually enough to recognize its format.
pub struct TextStart<'a> {
    /// The first row of data, after any labels.
    pub first: Row,
    /// The second row of data, if the input has one.
    pub next: Option<Row>,
    /// If the text starts with at most three numbers and then a row of signs: the count of those numbers, and the text
    /// of that row.
    pub drawing: Option<(usize, &'a str)>,
}

impl<'a> TextStart<'a> {
    /// Reads the start of `text`, or returns `None` if the text cannot be split into rows.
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
    /// Rates a text for a format that has a header of `numbers` numbers and then a drawing in `notation`. Any sign
    /// other than a dot identifies the format. A drawing of only dots could be in several formats, so then the length
    /// of the header decides.
    pub fn of_drawing(text: &str, notation: Notation, numbers: usize) -> Option<Self> {
        let (found, _) = TextStart::at(text, notation)?.drawing?;
        let has_ink = text.bytes().any(|byte| byte != b'.' && notation.signs.contains(&byte));
        let is_blank = || found == numbers && !text.bytes().any(|byte| byte.is_ascii_alphabetic());
        Some(if has_ink || is_blank() { Self::Sure } else { Self::Faint })
    }
}
