//! Boards and stamps that are written with a sign for each cell.

use super::read::{TextInput, bad_header};
use super::signs::{colors, expected_cell, stamp};
use super::{Puzzle, Rules, Setup};
use crate::board::{Cell, Color, Grid, Message, Size, Style, message};
use crate::text::reader::{Header, RowReader};
use crate::text::tokens::{Token, TokenClass};

/// Reads the rows of numbers in front of a drawing. It stops after four numbers, which is more than any header has.
pub fn leading_numbers(reader: &mut RowReader) -> Result<Vec<usize>, Message> {
    let mut numbers = Vec::new();
    while reader.is_at_number() && numbers.len() < 4 {
        let count = reader.row.tokens.len();
        reader.take_numbers(count, &mut numbers)?;
    }
    Ok(numbers)
}

/// Reads the optional header `R C`.
pub fn header(reader: &mut RowReader, input: TextInput) -> Result<Option<Header>, Message> {
    let line = reader.row.line;
    match leading_numbers(reader)?[..] {
        [] => Ok(None),
        [rows, cols] => input.header(Size::new(rows, cols), line).map(Some),
        ref numbers => Err(bad_header("R C", numbers, line)),
    }
}

/// Reads a drawing, and returns its signs as they were written and the line of each row. Only the `allowed` signs are
/// accepted, in either case. `expected` describes them in an error.
pub fn signs(
    reader: &mut RowReader,
    header: Option<Header>,
    allowed: &[u8],
    expected: &Message,
) -> Result<(Grid<u8>, Vec<usize>), Message> {
    let longest = header.map_or(Size::MAX_SIDE, |header| header.size.area());
    let (mut cells, mut lines) = (Vec::with_capacity(longest), Vec::new());
    let is_stray = |c: char| !allowed.iter().any(|&sign| c.eq_ignore_ascii_case(&sign.into()));
    let strays: Vec<u8> = reader.notation().signs.iter().copied().filter(|&sign| is_stray(sign.into())).collect();
    let size = reader.grid(header, &|reader| !reader.is_at_number(), &mut |reader| {
        let mut found = 0;
        for token in &reader.row.tokens {
            let text = reader.text_of(token).as_bytes();
            if token.class != TokenClass::Signs || strays.iter().any(|stray| text.contains(stray)) {
                return Err(bad_sign(reader, token, found, &is_stray, expected.clone()));
            }
            // The excess of an overlong row is counted for the error message, but not stored.
            found += text.len();
            cells.extend(if found <= longest { text } else { &[] });
        }
        lines.push(reader.row.line);
        Ok(found)
    })?;
    Ok((Grid::new(size, cells), lines))
}

/// The error for the first stray character in `word`, which follows `cells` valid cells in its row.
fn bad_sign(
    reader: &RowReader,
    word: &Token,
    cells: usize,
    is_stray: &dyn Fn(char) -> bool,
    expected: Message,
) -> Message {
    match reader.text_of(word).chars().zip(cells + 1..).find(|&(c, _)| is_stray(c)) {
        Some((stray, cell)) => message!("text.letter", expected, found = stray, cell).on_line(reader.row.line),
        None => reader.unexpected(word, expected),
    }
}

/// Reads a drawing that is written in the signs of a style's paints.
pub fn paints(reader: &mut RowReader, header: Option<Header>, style: &Style) -> Result<Grid<u8>, Message> {
    let allowed: Vec<_> = style.paints.iter().map(|paint| paint.sign).collect();
    Ok(signs(reader, header, &allowed, &expected_cell(style))?.0)
}

/// Reads a picture that is written in the signs of its rule set.
pub fn picture(reader: &mut RowReader, header: Option<Header>, setup: &Setup) -> Result<Puzzle, Message> {
    let (line, style) = (reader.row.line, &setup.rules.spec().style);
    Puzzle::from_colors(setup, colors(&paints(reader, header, style)?, style)).map_err(|error| error.on_line(line))
}

/// Converts a word into a one-row grid of signs, for a rule set whose signs are letters.
pub fn word(word: &str, style: &Style) -> Result<Grid<u8>, Message> {
    let is_stray =
        |&(c, _): &(char, usize)| !style.paints.iter().any(|paint| c.eq_ignore_ascii_case(&paint.sign.into()));
    if let Some((stray, cell)) = word.chars().zip(1..).find(is_stray) {
        return Err(message!("text.letter", expected = message!("a-letter"), found = stray, cell));
    }
    match word.len() {
        1..=Size::MAX_SIDE => Ok(Grid::new(Size::new(1, word.len()), word.into())),
        found => Err(message!("text.letters", found, limit = Size::MAX_SIDE)),
    }
}

impl Puzzle {
    /// Makes a puzzle whose stamp and picture are each spelled as one [`word`].
    pub(crate) fn from_words(rules: Rules, stamp_word: &str, picture_word: &str) -> Result<Self, Message> {
        let spec = rules.spec();
        let stamps = vec![stamp(&word(stamp_word, &spec.style)?, &spec.style, spec.paper)].into();
        let cells = colors(&word(picture_word, &spec.style)?, &spec.style);
        Self::from_colors(&Setup { stamps, ..Setup::new(rules, cells.size()) }, cells)
    }

    /// Writes the picture in signs, with one line for each row.
    pub(crate) fn drawing(&self) -> String {
        write(self.size(), &self.rules().spec().style, &|cell| self.kind().at(cell))
    }

    /// Writes the first stamp in signs, with one line for each row.
    pub(crate) fn stamp_drawing(&self) -> String {
        let (setup, style) = (self.setup(), &self.rules().spec().style);
        let ink = |cell| setup.stamps[0].cells()[cell].map(|ink| ink.or(Color::WHITE)).or(setup.paper);
        write(setup.stamp, style, &ink)
    }
}

/// Writes a grid in signs. A cell with no color is written as a dot.
fn write(size: Size, style: &Style, color: &dyn Fn(Cell) -> Option<Color>) -> String {
    let mut text = String::with_capacity(size.area() + size.rows);
    for cell in size.cells() {
        text.push(color(cell).and_then(|color| style.paint(color)).map_or('.', |paint| paint.sign.into()));
        text.extend((cell.col + 1 == size.cols).then_some('\n'));
    }
    text
}
