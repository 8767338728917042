//! Splits text into rows of tokens. The same tolerant splitter serves every notation.
//!
//! Spaces and separators divide tokens. Line ends, brackets and quoted strings divide rows. A name in front of `=`, `:`
//! or a bracket becomes a row of its own. Only punctuation, table dividers and comments inside brackets are dropped, so
//! `RowReader` can refuse any word that it does not understand.

use super::tokens::{Notation, Token, TokenClass, Tokenizer, is_in_word};
use crate::board::{Message, Size, message};

/// A row with more tokens than this is returned in parts, to bound its memory. Such a row may be a whole board on one
/// line.
const LONGEST_PART: usize = 2 * Size::MAX_SIDE;

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// Counted from 1.
    pub line: usize,
    pub tokens: Vec<Token>,
    /// How many brackets are open around the row.
    pub depth: usize,
    /// The lowest bracket depth since the previous row, which is the number of brackets that enclose both rows.
    pub shared_depth: usize,
    /// Whether the row is delimited by brackets or quotes, like a literal in source code.
    pub is_literal: bool,
    /// Whether the row is a name in front of `=`, `:` or a bracket.
    pub is_name: bool,
    /// Whether a table's `|---|` line comes just before the row.
    pub follows_table_divider: bool,
    /// The number of separators before the first token, or in the whole row if it has no tokens.
    pub indent: usize,
    /// Whether this is a part of a long row, and another part follows.
    pub is_continued: bool,
}

/// Counts of the separators since the last token.
#[derive(Default)]
struct Separators {
    /// Commas, semicolons and vertical bars.
    punctuation: usize,
    tabs: usize,
}

#[derive(Clone)]
pub struct RowSplitter<'a> {
    text: &'a str,
    pub notation: Notation,
    tokenizer: Tokenizer<'a>,
    at: usize,
    line: usize,
    depth: usize,
    /// The line of the outermost open bracket.
    opened_on: usize,
}

impl<'a> RowSplitter<'a> {
    /// `text` must already have been through [`normalize`](super::normalize()).
    pub fn new(text: &'a str, notation: Notation) -> Self {
        Self { text, notation, tokenizer: Tokenizer::new(text, notation), at: 0, line: 1, depth: 0, opened_on: 0 }
    }

    pub fn text_of(&self, token: &Token) -> &'a str {
        &self.text[token.start as usize..token.end as usize]
    }

    /// The text from a row's first token to its last.
    pub fn text_of_row(&self, row: &Row) -> &'a str {
        row.tokens
            .first()
            .zip(row.tokens.last())
            .map_or("", |(first, last)| &self.text[first.start as usize..last.end as usize])
    }

    /// Goes back to a token of the `row` that was just read.
    pub fn rewind(&mut self, row: &Row, token: &Token) {
        (self.at, self.line) = (token.start as usize, row.line);
    }

    /// Skips whole lines, without tokenizing them, until `wanted` accepts a line.
    pub fn skip_to(&mut self, wanted: impl Fn(&str) -> bool) {
        self.depth = 0;
        while self.at < self.text.len() && !wanted(self.rest_of_line()) {
            self.at += self.rest_of_line().len();
            self.end_line();
        }
    }

    /// Reads the next row into `row`, or returns `false` at the end of the text.
    pub fn next(&mut self, row: &mut Row) -> Result<bool, Message> {
        row.tokens.clear();
        (row.is_name, row.follows_table_divider, row.is_literal, row.is_continued) = Default::default();
        row.shared_depth = self.depth;
        let mut separators = Separators::default();
        let (mut leading_tabs, mut tokens_at_last_quote) = (0, None);
        while let Some(&byte) = self.text.as_bytes().get(self.at) {
            let is_empty = row.tokens.is_empty();
            if is_empty {
                (row.line, row.depth, row.indent) = (self.line, self.depth, separators.punctuation);
                row.is_literal = self.depth > 0;
                if matches!(byte, b'|' | b'+' | b'-' | b':') && self.is_table_divider() {
                    self.at += self.rest_of_line().len();
                    (row.follows_table_divider, separators.punctuation) = (true, 0);
                    continue;
                }
            }
            match byte {
                b' ' => {}
                b'>' if is_empty => {}
                b'#' if self.notation.signs.contains(&b'#') && is_empty && self.skip_heading_marks() => continue,
                b'#' | b'/' if self.skip_comment() => continue,
                _ if is_in_word(byte) => {
                    let Separators { punctuation, tabs } = std::mem::take(&mut separators);
                    let tabs = if punctuation == 0 && self.depth == 0 { tabs } else { 0 };
                    let token = self.tokenizer.at(self.at);
                    if self.notation.is_drawing && starts_row(&row.tokens, token) {
                        self.at = token.start as usize;
                        return Ok(true);
                    }
                    if is_empty {
                        leading_tabs = tabs;
                    } else if punctuation + tabs > 1 {
                        row.tokens.push(Token { class: TokenClass::EmptyCell, end: token.start, ..token });
                    } else if tabs == 1 {
                        // Leading tabs count as empty cells only if this row also separates its cells with tabs.
                        row.indent += std::mem::take(&mut leading_tabs);
                    }
                    if row.tokens.len() >= LONGEST_PART {
                        (self.at, row.is_continued) = (token.start as usize, true);
                        return Ok(true);
                    }
                    row.tokens.push(token);
                    self.at = self.tokenizer.read_short_numbers(token.end as usize, &mut row.tokens, LONGEST_PART);
                    continue;
                }
                b'\n' | b'\r' => {
                    self.end_line();
                    // Inside nested brackets, a long row may be wrapped.
                    if self.depth < 2 && (!is_empty || (self.depth == 0 && separators.punctuation + separators.tabs > 0)) {
                        row.indent += if is_empty && separators.punctuation == 0 { separators.tabs } else { 0 };
                        return Ok(true);
                    }
                    continue;
                }
                b'\\' => {
                    self.at += 1;
                    match self.text.as_bytes().get(self.at) {
                        Some(b'n' | b'r') if !is_empty => {
                            // A `\n` inside a string ends a row like a real line break, whatever brackets surround the
                            // string.
                            (self.at, row.is_literal, row.depth) = (self.at + 1, false, 0);
                            return Ok(true);
                        }
                        Some(b'n' | b'r' | b't') => {}
                        _ => continue,
                    }
                }
                b'\t' => separators.tabs += 1,
                b';' if self.depth > 0 && !is_empty => return Ok(true),
                b',' | b';' | b'|' => separators.punctuation += 1,
                b'"' | b'\'' | b'`'
                    // A quoted string of several tokens is a row, but a quoted single token is just a cell.
                    if tokens_at_last_quote.replace(row.tokens.len()).is_some_and(|before| row.tokens.len() - before > 1) => {
                        (self.at, row.is_literal) = (self.at + 1, true);
                        return Ok(true);
                    }
                b'[' if self.append_subscript(row) => continue,
                b'=' | b':' | b'(' | b'[' | b'{' if !is_empty => return Ok(self.split_off_name(row, byte)),
                b'(' | b'[' | b'{' => {
                    self.opened_on = if self.depth == 0 { self.line } else { self.opened_on };
                    self.depth += 1;
                    separators = Separators::default();
                }
                b')' if self.depth == 0 && !is_empty => {
                    // "0)" numbers an example.
                    let last = row.tokens.len() - 1;
                    row.tokens[last] = Token { class: TokenClass::Other, end: self.at as u32 + 1, ..row.tokens[last] };
                }
                b')' | b']' | b'}' if !is_empty && self.depth > 0 => return Ok(true),
                b')' | b']' | b'}' => {
                    self.depth = self.depth.saturating_sub(1);
                    row.shared_depth = row.shared_depth.min(self.depth);
                    self.at += match self.text.as_bytes()[self.at + 1..] {
                        [b',' | b';', ..] => 2,
                        [b'*', b'0'..=b'9' | b'a'..=b'z', ..] => return Err(message!("text.repeated").on_line(self.line)),
                        _ => 1,
                    };
                    separators = Separators::default();
                    continue;
                }
                _ => {}
            }
            self.at += 1;
        }
        if self.depth > 0 {
            return Err(message!("text.unclosed").on_line(self.opened_on));
        }
        Ok(!row.tokens.is_empty())
    }

    /// Ends a row at `=`, `:` or a bracket, and marks the row if it is a name. In `4, m = 5` the row ends after `4`,
    /// and the name `m` is left for the next row. Always returns `true`, for [`Self::next`] to pass on.
    fn split_off_name(&mut self, row: &mut Row, byte: u8) -> bool {
        let is_name = |token: &Token| {
            token.class == TokenClass::Other || (token.class == TokenClass::Signs && b"=:".contains(&byte))
        };
        if row.tokens[0].number().is_none() {
            row.is_name = row.tokens.iter().any(is_name);
        } else if let Some(name) = row.tokens.iter().position(is_name) {
            self.at = row.tokens[name].start as usize;
            row.tokens.truncate(name);
        }
        true
    }

    /// Appends a subscript, like the `[5]` of `int a[4][5]`, to the word before it. Returns whether there was a
    /// subscript.
    fn append_subscript(&mut self, row: &mut Row) -> bool {
        let rest = &self.text.as_bytes()[self.at + 1..];
        let inside = rest.iter().take_while(|&&byte| is_in_word(byte)).count();
        match row.tokens.last_mut() {
            Some(word)
                if word.end as usize == self.at && word.number().is_none() && rest.get(inside) == Some(&b']') =>
            {
                self.at += inside + 2;
                *word = Token { class: TokenClass::Other, end: self.at as u32, ..*word };
                true
            }
            _ => false,
        }
    }

    /// Skips a `#`, `//` or `/* */` comment, and returns whether there was one. Comments are recognized only inside
    /// brackets, since elsewhere `#` might be a cell.
    fn skip_comment(&mut self) -> bool {
        let comment = match self.rest().as_bytes() {
            _ if self.depth == 0 => return false,
            [b'#', ..] if self.notation.signs.contains(&b'#') && !self.is_at_heading() => return false,
            [b'#', ..] | [b'/', b'/', ..] => self.rest_of_line().as_bytes(),
            rest @ [b'/', b'*', ..] => {
                &rest[..rest.windows(2).position(|end| end == b"*/").map_or(rest.len(), |at| at + 2)]
            }
            _ => return false,
        };
        self.at += comment.len();
        self.line += comment.iter().filter(|&&byte| byte == b'\n').count();
        true
    }

    /// Whether a run of `#`, a space and a word come next, as in a Markdown heading or a comment.
    fn is_at_heading(&self) -> bool {
        let is_word = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
        matches!(self.rest().trim_start_matches('#').as_bytes(), [b' ', first, second, ..] if is_word(first) && is_word(second))
    }

    fn skip_heading_marks(&mut self) -> bool {
        let is_heading = self.depth == 0 && self.is_at_heading();
        self.at += if is_heading { self.rest().bytes().take_while(|&byte| byte == b'#').count() } else { 0 };
        is_heading
    }

    /// Whether the rest of the line is a table's divider, such as `|---|---|` or `+---+`.
    fn is_table_divider(&self) -> bool {
        let rest = &self.text.as_bytes()[self.at..];
        let (divider, rest) = rest.split_at(rest.iter().take_while(|byte| b"|+-:= ".contains(byte)).count());
        matches!(rest.first(), None | Some(b'\n' | b'\r'))
            && divider.contains(&b'-')
            && divider.iter().any(|byte| b"|+".contains(byte))
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn rest_of_line(&self) -> &'a str {
        self.rest().split(['\n', '\r']).next().unwrap_or("")
    }

    fn end_line(&mut self) {
        let len = if self.rest().starts_with("\r\n") { 2 } else { 1 };
        (self.at, self.line) = ((self.at + len).min(self.text.len()), self.line + 1);
    }
}

/// Whether `token` starts a new row of a drawing.
fn starts_row(row: &[Token], token: Token) -> bool {
    match (row.first().map(|first| (first.class, first.len())), token.class) {
        (Some((TokenClass::Number(_), _)), TokenClass::Signs)
        | (Some((TokenClass::Signs, _)), TokenClass::Number(_)) => true,
        (Some((TokenClass::Signs, len)), TokenClass::Signs | TokenClass::Other) => len > 1,
        _ => false,
    }
}
