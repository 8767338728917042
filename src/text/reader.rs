//! Separates rows of data from labels such as "Sample Input" or `grid =`, and reads grids from the rows of data.

use super::rows::{Row, RowSplitter};
use super::tokens::{Notation, Token, TokenClass};
use crate::board::{Message, Size, message};

/// The labels and empty rows that were skipped between two rows of data.
#[derive(Clone, Default)]
struct Labels<'a> {
    /// The line and text of the first label that is not a name, a code fence, or an input or output label.
    stray: Option<(usize, &'a str)>,
    /// The line of the first row that has only separators, and the number of those separators.
    empty_row: Option<(usize, usize)>,
    /// The word count and first word of the last stray label, which may be a table's column headings.
    heading: Option<(usize, &'a str)>,
    /// The line and text of the last name, such as the `n` of `n = 4`.
    name: Option<(usize, &'a str)>,
    /// The lowest bracket depth reached between the two rows of data.
    shared_depth: Option<usize>,
    /// Whether a label such as "Input" or "Output" has ended the previous input.
    starts_input: bool,
}

/// The size of a grid, when it is known before the grid is read.
#[derive(Clone, Copy)]
pub struct Header {
    pub size: Size,
    /// The line that states the size, or `None` if the format fixes the size.
    pub line: Option<usize>,
}

/// A cursor on the rows of data in a text.
#[derive(Clone)]
pub struct RowReader<'a> {
    rows: RowSplitter<'a>,
    /// The current row, which has no tokens at the end of the text.
    pub row: Row,
    /// What was skipped just before the current row.
    labels: Labels<'a>,
    /// The line of the previous row of data.
    pub previous_line: usize,
    /// How many more tokens the remaining parts of a long row may have before [`Self::break_row`] cuts the row.
    tokens_allowed: usize,
}

impl<'a> RowReader<'a> {
    pub fn new(text: &'a str, notation: Notation) -> Result<Self, Message> {
        let rows = RowSplitter::new(text, notation);
        let mut reader =
            Self { rows, row: Row::default(), labels: Labels::default(), previous_line: 1, tokens_allowed: 0 };
        // The log of a Codeforces submission puts times and a verdict in front of each input.
        if text.as_bytes()[..text.len().min(200)].windows(8).any(|word| word.eq_ignore_ascii_case(b"verdict:")) {
            reader.rows.skip_to(is_input_label);
        }
        reader.advance()?;
        reader.enter_input();
        Ok(reader)
    }

    pub fn notation(&self) -> Notation {
        self.rows.notation
    }

    /// Moves to the next row of data, recording the labels on the way and skipping any section labeled as output.
    pub fn advance(&mut self) -> Result<(), Message> {
        self.previous_line = self.row.line.max(1);
        self.labels = Labels::default();
        self.tokens_allowed = usize::MAX;
        while self.rows.next(&mut self.row)? {
            let (row, labels) = (&self.row, &mut self.labels);
            let text = self.rows.text_of_row(row);
            labels.shared_depth = Some(row.shared_depth.min(labels.shared_depth.unwrap_or(usize::MAX)));
            if row.tokens.is_empty() {
                labels.empty_row = labels.empty_row.or(Some((row.line, row.indent)));
            } else if !row.is_name && !is_label(&self.rows, row) {
                break;
            } else if is_input_label(text) {
                labels.starts_input = true;
            } else if is_output_label(text) {
                labels.starts_input = true;
                self.rows.skip_to(is_input_label);
            } else if row.is_name {
                labels.name = Some((row.line, text));
            } else if !text.starts_with("~~~") {
                labels.stray = labels.stray.or(Some((row.line, text)));
                labels.heading = Some((row.tokens.len(), self.rows.text_of(&row.tokens[0])));
            }
        }
        Ok(())
    }

    /// Ends the current row after `count` tokens, so that the rest becomes the next row. This splits up a text that has
    /// lost its line breaks.
    pub fn break_row(&mut self, count: usize) {
        if let Some(next) = self.row.tokens.get(count) {
            self.rows.rewind(&self.row, next);
            self.row.tokens.truncate(count);
        }
        self.tokens_allowed = count - self.row.tokens.len();
        self.row.is_continued &= self.tokens_allowed > 0;
    }

    /// Whether the text has no more data.
    pub fn is_finished(&self) -> bool {
        self.row.tokens.is_empty()
    }

    /// Whether the current input has no more data. Another may follow, under a label such as "Input".
    pub fn is_at_end(&self) -> bool {
        self.is_finished() || self.labels.starts_input
    }

    /// Moves past the boundary between two inputs, so that [`Self::is_at_end`] refers to the new input.
    pub fn enter_input(&mut self) {
        self.labels.starts_input = false;
    }

    /// Returns the next row of the current input, if there is one. A row that is long enough to come in parts must be a
    /// whole input on one line, so it has no next row.
    pub fn peek(&self) -> Result<Option<Row>, Message> {
        if self.row.is_continued {
            return Ok(None);
        }
        let mut ahead = Self { rows: self.rows.clone(), row: Row::default(), labels: Labels::default(), ..*self };
        ahead.advance()?;
        Ok((!ahead.is_at_end()).then_some(ahead.row))
    }

    pub fn is_at_number(&self) -> bool {
        !self.is_at_end() && self.row.tokens[0].number().is_some()
    }

    /// Whether the current row is a single named number, like the `4` of `n = 4`.
    pub fn is_at_named_number(&self) -> bool {
        self.is_at_number() && self.row.tokens.len() == 1 && self.row.depth < 2 && self.name().is_some()
    }

    /// The name that precedes the current row on its line, like the `n` of `n = 4`.
    pub fn name(&self) -> Option<&'a str> {
        self.labels.name.filter(|&(line, _)| line == self.row.line).map(|(_, name)| name)
    }

    /// Whether the headings above the current row suggest that the first column holds row numbers: there is one heading
    /// too few, or the first heading is a word like "row".
    pub fn may_have_row_numbers(&self) -> bool {
        self.labels
            .heading
            .is_some_and(|(words, first)| words + 1 == self.row.tokens.len() || is_row_number_heading(first))
    }

    /// Moves the first `count` tokens of the row into `numbers`, and advances if the row is then empty.
    pub fn take_numbers(&mut self, count: usize, numbers: &mut Vec<usize>) -> Result<(), Message> {
        for token in &self.row.tokens[..count] {
            let number = token.number().ok_or_else(|| self.unexpected(token, message!("a-number")))?;
            numbers.push(number as usize);
        }
        self.row.tokens.drain(..count);
        if self.row.tokens.is_empty() { self.advance() } else { Ok(()) }
    }

    pub fn text_of(&self, token: &Token) -> &'a str {
        self.rows.text_of(token)
    }

    pub fn text_of_row(&self) -> &'a str {
        self.rows.text_of_row(&self.row)
    }

    /// The error for finding `token` in the current row in place of what was `expected`.
    pub fn unexpected(&self, token: &Token, expected: Message) -> Message {
        match token.class {
            TokenClass::EmptyCell => message!("text.empty-cell", expected),
            _ => message!("text.unexpected", expected, found = self.text_of(token)),
        }
        .on_line(self.row.line)
    }

    /// Reads a grid and returns its size. The grid ends when it has as many rows as `header` states, when the input
    /// ends, or when `is_grid_row` rejects the current row.
    ///
    /// `store_cells` must store the cells of the current row and return their count.
    pub fn grid(
        &mut self,
        header: Option<Header>,
        is_grid_row: &dyn Fn(&Self) -> bool,
        store_cells: &mut dyn FnMut(&Self) -> Result<usize, Message>,
    ) -> Result<Size, Message> {
        let mut size = Size::new(0, header.map_or(0, |header| header.size.cols));
        let Row { line: first_line, indent, depth, .. } = self.row;
        let mut is_literal = false;
        let mut shared_depth = None;
        while header.is_none_or(|header| size.rows < header.size.rows) && !self.is_at_end() && is_grid_row(self) {
            let line = self.row.line;
            is_literal = self.row.is_literal || self.row.line == self.previous_line;
            if size.rows > 0 {
                self.check_labels(size.cols)?;
                if depth > 0 && !self.is_in_list(depth, &mut shared_depth) {
                    return Err(message!("text.other-list", found = self.text_of_row()).on_line(line));
                }
                if self.row.indent != indent && !is_literal {
                    let line = if self.row.indent > indent { line } else { first_line };
                    return Err(message!("text.empty-cell", expected = message!("a-cell")).on_line(line));
                }
            }
            let found = self.store_row(header.map_or(0, |header| header.size.area()), store_cells)?;
            match header {
                // A whole board on one line.
                Some(header) if size.rows == 0 && found == header.size.area() => size.rows = header.size.rows - 1,
                Some(Header { size, line: None }) if found != size.cols => {
                    return Err(message!("text.row-fixed", found, size).on_line(line));
                }
                Some(Header { size, line: Some(header) }) if found != size.cols => {
                    let is_flat = header == line && size.rows > 1 && self.peek()?.is_none();
                    let expected = if is_flat { size.area() } else { size.cols };
                    return Err(message!("text.row-length", expected, found, header, size).on_line(line));
                }
                None if found > Size::MAX_SIDE => return Err(too_wide(line)),
                None if size.rows == Size::MAX_SIDE => {
                    return Err(message!("text.too-tall", limit = Size::MAX_SIDE).on_line(line));
                }
                None if size.rows > 0 && found != size.cols => {
                    return Err(message!("text.ragged", expected = size.cols, found, first = first_line).on_line(line));
                }
                None => size.cols = found,
                Some(_) => {}
            }
            size.rows += 1;
            self.advance()?;
        }
        match header {
            Some(header) if size.rows < header.size.rows => {
                self.check_labels(usize::MAX)?;
                let (found, size) = (size.rows, header.size);
                let error = match header.line {
                    Some(header) => message!("text.rows-missing", found, header, size),
                    None => message!("text.rows-fixed", found, size),
                };
                Err(error.on_line(self.previous_line))
            }
            None if size.rows == 0 => Err(message!("text.no-board").on_line(self.previous_line)),
            // With no header and no closing bracket, an unreadable last line might have been a row.
            None if !is_literal => self.check_labels(usize::MAX).map(|()| size),
            _ => Ok(size),
        }
    }

    /// Calls `store_cells` on each part of the current row, and returns the total number of cells. A row that comes in
    /// parts is refused once it is too long to be a whole board of `area` cells.
    fn store_row(
        &mut self,
        area: usize,
        store_cells: &mut dyn FnMut(&Self) -> Result<usize, Message>,
    ) -> Result<usize, Message> {
        let line = self.row.line;
        let mut found = store_cells(self)?;
        while self.row.is_continued {
            if found >= area {
                return Err(too_wide(line));
            }
            self.rows.next(&mut self.row)?;
            self.break_row(self.tokens_allowed);
            found += store_cells(self)?;
        }
        Ok(found)
    }

    /// Whether the current row belongs to the same bracketed list as the grid's earlier rows, which lie `depth`
    /// brackets deep. `shared` is the number of brackets that stay open between rows, and is set by the first call.
    fn is_in_list(&self, depth: usize, shared: &mut Option<usize>) -> bool {
        let shared_here = self.labels.shared_depth.unwrap_or(0);
        let is_new_statement = shared_here == 0 && (depth > 1 || self.labels.name.is_some());
        self.row.depth == depth && *shared.get_or_insert(shared_here) == shared_here && !is_new_statement
    }

    /// Fails if a label or an empty row was skipped just before the current row, since a grid must not contain either.
    /// `cols` is the grid's width. With `usize::MAX`, only stray labels are refused.
    pub fn check_labels(&self, cols: usize) -> Result<(), Message> {
        match self.labels {
            Labels { stray: Some((line, found)), .. } => {
                Err(message!("text.unexpected", expected = message!("a-row"), found).on_line(line))
            }
            Labels { name: Some((line, _)), .. } if !self.row.is_literal && !self.is_at_end() && cols < usize::MAX => {
                Err(message!("text.label-inside").on_line(line))
            }
            Labels { empty_row: Some((line, separators)), .. } if cols > 1 && separators + 1 >= cols => {
                Err(message!("text.empty-cell", expected = message!("a-row")).on_line(line))
            }
            _ => Ok(()),
        }
    }
}

fn too_wide(line: usize) -> Message {
    message!("text.too-wide", limit = Size::MAX_SIDE).on_line(line)
}

/// Whether a row is a label, which is mostly words. A row of data with a typo is still mostly cells, and must be
/// refused rather than skipped.
fn is_label(rows: &RowSplitter, row: &Row) -> bool {
    if row.tokens[0].number().is_some() || row.tokens.iter().all(|token| token.class != TokenClass::Other) {
        return false;
    }
    let is_like_cells = |token: &&Token| {
        let text = rows.text_of(token).trim_start_matches(['-', '+']);
        let signs = text.bytes().filter(|byte| rows.notation.signs.contains(byte)).count();
        (text.starts_with(|c: char| c.is_ascii_digit()) && !text.ends_with(')')) || 2 * signs > text.len()
    };
    let cells = row.tokens.iter().filter(is_like_cells).count();
    let has_word = row.tokens.iter().any(|token| token.len() > 1 && !is_like_cells(&token));
    // A spreadsheet's column names (A, B, C) are a label too, although B is also the sign of a cell.
    2 * cells <= row.tokens.len()
        && (has_word || (cells <= 1 && row.tokens.iter().all(|token| token.number().is_none())))
}

/// Whether a line starts an input: an example number such as `0)`, or "input" in English or Chinese. Only the text
/// before a colon counts, because LeetCode puts the data on the same line.
pub fn is_input_label(line: &str) -> bool {
    let is_example_number = line.trim().strip_suffix(')').is_some_and(|number| number.parse::<u32>().is_ok());
    let label = line.split(':').next().unwrap_or(line);
    is_example_number || mentions(label, &["input", "\u{8f93}\u{5165}", "\u{8f38}\u{5165}"])
}

/// Whether a label starts the expected output. The Chinese words are "output", simplified and traditional.
pub fn is_output_label(label: &str) -> bool {
    mentions(label, &["output", "returns", "answer", "expected", "\u{8f93}\u{51fa}", "\u{8f38}\u{51fa}"])
}

/// Whether a column heading announces row numbers. The heading is split into words first, because "grid" contains "id".
/// The Chinese characters mean "row" and "number".
fn is_row_number_heading(heading: &str) -> bool {
    let is_name = |word: &str| matches!(word, "id" | "no") || word.starts_with("row") || word.starts_with("index");
    heading.contains(['#', '\u{884c}', '\u{53f7}'])
        || heading.to_ascii_lowercase().split(|character: char| !character.is_ascii_alphabetic()).any(is_name)
}

/// Whether a line is short enough to be a label and contains one of `words`, ignoring case.
fn mentions(line: &str, words: &[&str]) -> bool {
    line.len() <= 40
        && words
            .iter()
            .any(|word| line.as_bytes().windows(word.len()).any(|part| part.eq_ignore_ascii_case(word.as_bytes())))
}
