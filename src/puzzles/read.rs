//! The entry point for parsing puzzles, and the helpers that all input formats share.

use super::{Puzzle, Rules, Setup};
use crate::board::{Message, Size, message};
use crate::text::normalize;
use crate::text::reader::{Header, RowReader};
use crate::text::tokens::Notation;

impl Puzzle {
    /// The longest text that is read, in bytes. The largest board with the longest colors takes 185 MB.
    pub const MAX_TEXT: usize = 256 << 20;
    /// The most cases that a text may hold. No judge has more than 4,000.
    pub const MAX_CASES: usize = 10_000;

    /// Reads a judge's input, or the same puzzle as people copy it: one puzzle for each case.
    /// `stamp` is used where the text gives no stamp size.
    ///
    /// # Errors
    /// If the text is broken or ambiguous. The message names the line.
    pub fn parse(text: &str, rules: Rules, stamp: Option<Size>) -> Result<Vec<Self>, Message> {
        Ok(TextInput { text, rules, stamp, may_have_header: true }.read()?.into_iter().flatten().collect())
    }
}

/// A text to parse, and the options for parsing it. The text may hold several samples, each of which is a complete
/// input for the judge.
#[derive(Clone, Copy)]
pub struct TextInput<'a> {
    pub text: &'a str,
    pub rules: Rules,
    /// The size of the block, used if the text does not state it.
    pub stamp: Option<Size>,
    /// If false, the first row of a table of colors is read as cells, even if it looks like a header.
    pub may_have_header: bool,
}

/// Reads the cases of one sample.
pub type SampleReader = fn(&mut RowReader, TextInput) -> Result<Vec<Puzzle>, Message>;

impl TextInput<'_> {
    /// Parses the text, and returns the cases of each sample.
    pub fn read(self) -> Result<Vec<Vec<Puzzle>>, Message> {
        if self.text.len() > Puzzle::MAX_TEXT {
            return Err(message!("text.too-long", limit = Puzzle::MAX_TEXT >> 20));
        }
        match (self.rules.spec().read)(TextInput { text: &normalize(self.text), ..self }) {
            Ok(samples) if samples.is_empty() => Err(message!("text.no-board").on_line(1)),
            read => read,
        }
        .map_err(|error| self.explain_encoding(error))
    }

    /// Replaces `error` with an encoding error if the text is garbled on or above the error's line. Bytes in another
    /// encoding arrive as replacement characters or zeros, and may have hidden a label.
    fn explain_encoding(self, error: Message) -> Message {
        let up_to_error = self.text.lines().take(error.line().unwrap_or(0));
        let garbled = up_to_error.zip(1..).find(|(line, _)| line.contains([char::REPLACEMENT_CHARACTER, '\0']));
        garbled.map_or(error, |(_, line)| message!("text.encoding").on_line(line))
    }

    /// Splits the text into rows and samples, and calls `read` on each sample.
    pub fn read_samples(self, notation: Notation, read: SampleReader) -> Result<Vec<Vec<Puzzle>>, Message> {
        let all = || {
            let mut reader = RowReader::new(self.text, notation)?;
            let mut samples = Vec::new();
            let mut count = 0;
            while !reader.is_finished() {
                reader.enter_input();
                let cases = read(&mut reader, self)?;
                count += cases.len();
                check_count(count, reader.previous_line)?;
                samples.push(cases);
                if !reader.is_at_end() {
                    return Err(message!("text.extra", found = reader.text_of_row()).on_line(reader.row.line));
                }
            }
            Ok(samples)
        };
        all().map_err(|error| self.explain_truncation(error, notation))
    }

    /// Replaces `error` with a clearer message if the text is truncated on the error's line. Judges show only the start
    /// of a long test, and end it with "...".
    fn explain_truncation(self, error: Message, notation: Notation) -> Message {
        let Some(line) = error.line() else { return error };
        let mut rest = self.text.lines().skip(line - 1).map(str::trim);
        let is_no_row = |next: &str| next.bytes().any(|byte| !notation.signs.contains(&byte));
        let is_truncated = rest.next().is_some_and(|last| last.ends_with("..."))
            && rest.find(|line| !line.is_empty()).is_none_or(is_no_row)
            && ["text.unexpected", "text.row-length", "text.ragged", "text.rows-missing"].contains(&error.kind());
        if is_truncated { message!("text.cut", rules = self.rules.name()).on_line(line) } else { error }
    }

    /// The header for a board whose `size` is stated on `line`. The size is checked here, before any cell is allocated.
    pub fn header(self, size: Size, line: usize) -> Result<Header, Message> {
        self.rules.check_board(size).map_err(|error| error.on_line(line))?;
        Ok(Header { size, line: Some(line) })
    }

    /// The rule set's default setup. Its size is a placeholder, which [`Puzzle::from_colors`] replaces.
    pub fn setup(self) -> Setup {
        Setup::new(self.rules, Size::square(1))
    }
}

/// Reads cases until the sample ends. If the sample states how many cases it has, `count` holds that number and its
/// line, and any other number of cases is an error.
pub fn cases(
    reader: &mut RowReader,
    count: Option<(usize, usize)>,
    read: &mut dyn FnMut(&mut RowReader) -> Result<Puzzle, Message>,
) -> Result<Vec<Puzzle>, Message> {
    count.map_or(Ok(()), |(count, line)| check_count(count, line))?;
    let mut puzzles = vec![read(reader)?];
    while !reader.is_at_end() && count.is_none_or(|(count, _)| puzzles.len() <= count) {
        check_count(puzzles.len() + 1, reader.row.line)?;
        puzzles.push(read(reader)?);
    }
    match count {
        Some((expected, line)) if expected != puzzles.len() => Err(bad_count(expected, puzzles.len(), line)),
        _ => Ok(puzzles),
    }
}

/// Refuses a `count` above [`Puzzle::MAX_CASES`], and reports the error on `line`.
pub fn check_count(count: usize, line: usize) -> Result<(), Message> {
    let limit = Puzzle::MAX_CASES;
    if count <= limit { Ok(()) } else { Err(message!("text.too-many-cases", limit).on_line(line)) }
}

pub fn bad_count(expected: usize, found: usize, line: usize) -> Message {
    message!("text.cases", expected, found).on_line(line)
}

pub fn bad_header(expected: &str, numbers: &[usize], line: usize) -> Message {
    message!("text.header", expected, found = numbers.len()).on_line(line)
}

pub fn no_stamp(line: usize) -> Message {
    message!("text.no-stamp").on_line(line)
}
