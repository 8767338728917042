//! One tolerant tokenizer for every notation: it turns text into rows of tokens and knows nothing about puzzles.
//!
//! Spaces and separators divide tokens. Line ends, brackets and strings divide rows. A name in front of `=`, `:` or a
//! bracket becomes a row of its own. Nothing else is dropped, so the reader can refuse what it does not understand.

use std::borrow::Cow;

use crate::board::{Message, Size, message};

/// A longer row comes in parts, so that it never takes much memory. It may be a whole board on one line.
const LONGEST_PART: usize = 2 * Size::MAX_SIDE;

/// How a format writes its cells.
#[derive(Clone, Copy)]
pub struct Notation {
    /// The characters, other than digits, that stand for a cell.
    pub signs: &'static [u8],
    /// In a drawing, each word is a row, and numbers never share one with signs.
    pub is_drawing: bool,
}

impl Notation {
    /// A board of letters that is read as numbers by mistake should be refused, and not passed over as labels.
    pub const NUMBERS: Self = Self { signs: b"wbWB.", is_drawing: false };

    pub const fn drawing(signs: &'static [u8]) -> Self {
        Self { signs, is_drawing: true }
    }

    /// A fast path for long rows, whose test vectorizes: the length of some start of `bytes` that is all signs.
    fn long_run(self, bytes: &[u8]) -> usize {
        let few: [u8; 5] = std::array::from_fn(|at| self.signs[at % self.signs.len()]);
        let is_sign = |byte: u8| few.iter().fold(false, |any, &sign| any | (byte == sign));
        let are_signs = |chunk: &&[u8; 32]| chunk.iter().fold(true, |all, &byte| all & is_sign(byte));
        32 * bytes.as_chunks().0.iter().take_while(are_signs).count()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Number(u32),
    /// Nothing but the notation's signs.
    Signs,
    /// Nothing, between two separators.
    Gap,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub class: Class,
    start: u32,
    end: u32,
}

impl Token {
    pub fn number(&self) -> Option<u32> {
        if let Class::Number(number) = self.class { Some(number) } else { None }
    }

    pub fn len(&self) -> usize {
        (self.end - self.start) as usize
    }
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// Counted from 1.
    pub line: usize,
    pub tokens: Vec<Token>,
    /// How many brackets are open around it.
    pub depth: usize,
    /// The fewest that were open at any point since the row before.
    pub shared_depth: usize,
    /// Whether brackets or quotes mark it out, as in a program.
    pub is_literal: bool,
    /// Whether it stood in front of `=`, `:` or a bracket.
    pub is_name: bool,
    /// Whether a table's `|---|` line comes just before it.
    pub is_under_rule: bool,
    /// The separators before its first token, or all of them if it has none.
    pub indent: usize,
    /// Whether it is only a part of a long row, and another follows.
    pub goes_on: bool,
}

/// Maps full-width forms, curly quotes and exotic spaces to ASCII. Lines keep their numbers.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '\u{ff01}'..='\u{ff5e}' => plain.push(char::from((character as u32 - 0xfee0) as u8)),
            '\u{2018}'..='\u{201f}' | '\u{300c}'..='\u{300f}' => plain.push('"'),
            '\u{3001}' => plain.push(','),
            '\u{3002}' => plain.push('.'),
            '\u{3010}' => plain.push('['),
            '\u{3011}' => plain.push(']'),
            '\u{2026}' => plain.push_str("..."),
            _ if !character.is_ascii() && character.is_whitespace() => plain.push(' '),
            _ => plain.push(character),
        }
    }
    plain.into()
}

const DIGIT: u8 = 1;
const SIGN: u8 = 2;
const OTHER: u8 = 4;

/// What each byte adds to a word, or 0 if it ends one. A notation adds its signs.
static IN_WORD: [u8; 256] = {
    let (mut table, mut byte) = ([0; 256], 0);
    while byte < 256 {
        table[byte] = match byte as u8 {
            b'0'..=b'9' => DIGIT,
            b'\t'..=b'\r' | b' ' | b',' | b';' | b'|' | b'=' | b':' | b'"' | b'\'' | b'`' | b'\\' => 0,
            b'(' | b')' | b'[' | b']' | b'{' | b'}' => 0,
            _ => OTHER,
        };
        byte += 1;
    }
    table
};

/// The separators since the last token.
#[derive(Default)]
struct Separators {
    marks: usize,
    tabs: usize,
}

#[derive(Clone)]
pub struct Rows<'a> {
    text: &'a str,
    pub notation: Notation,
    in_word: [u8; 256],
    at: usize,
    line: usize,
    depth: usize,
    /// The line of the outermost open bracket.
    opened_on: usize,
}

impl<'a> Rows<'a> {
    /// `text` has been through [`plain`].
    pub fn new(text: &'a str, notation: Notation) -> Self {
        let mut in_word = IN_WORD;
        notation.signs.iter().for_each(|&sign| in_word[usize::from(sign)] = SIGN);
        Self { text, notation, in_word, at: 0, line: 1, depth: 0, opened_on: 0 }
    }

    pub fn text_of(&self, token: &Token) -> &'a str {
        self.between(token.start as usize, token.end as usize)
    }

    /// The text from a row's first token to its last.
    pub fn text_of_row(&self, row: &Row) -> &'a str {
        row.tokens
            .first()
            .zip(row.tokens.last())
            .map_or("", |(first, last)| self.between(first.start as usize, last.end as usize))
    }

    /// Goes back to a token of the `row` that was just read.
    pub fn rewind(&mut self, row: &Row, token: &Token) {
        (self.at, self.line) = (token.start as usize, row.line);
    }

    /// Passes over lines, whatever they hold, until one is `wanted`.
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
        (row.is_name, row.is_under_rule, row.is_literal, row.goes_on) = Default::default();
        row.shared_depth = self.depth;
        let mut separators = Separators::default();
        let (mut leading_tabs, mut at_quote) = (0, None);
        while let Some(&byte) = self.text.as_bytes().get(self.at) {
            let is_empty = row.tokens.is_empty();
            if is_empty {
                (row.line, row.depth, row.indent) = (self.line, self.depth, separators.marks);
                row.is_literal = self.depth > 0;
                if matches!(byte, b'|' | b'+' | b'-' | b':') && self.is_table_rule() {
                    self.at += self.rest_of_line().len();
                    (row.is_under_rule, separators.marks) = (true, 0);
                    continue;
                }
            }
            match byte {
                b' ' => {}
                b'>' if is_empty => {}
                b'#' if self.notation.signs.contains(&b'#') && is_empty && self.skip_heading_marks() => continue,
                b'#' | b'/' if self.skip_comment() => continue,
                _ if IN_WORD[usize::from(byte)] != 0 => {
                    let Separators { marks, tabs } = std::mem::take(&mut separators);
                    let tabs = if marks == 0 && self.depth == 0 { tabs } else { 0 };
                    let token = self.word();
                    if self.notation.is_drawing && starts_row(&row.tokens, token) {
                        self.at = token.start as usize;
                        return Ok(true);
                    }
                    if is_empty {
                        leading_tabs = tabs;
                    } else if marks + tabs > 1 {
                        row.tokens.push(Token { class: Class::Gap, end: token.start, ..token });
                    } else if tabs == 1 {
                        // Tabs in front are cells only where tabs separate cells.
                        row.indent += std::mem::take(&mut leading_tabs);
                    }
                    if row.tokens.len() >= LONGEST_PART {
                        (self.at, row.goes_on) = (token.start as usize, true);
                        return Ok(true);
                    }
                    row.tokens.push(token);
                    self.more_numbers(&mut row.tokens);
                    continue;
                }
                b'\n' | b'\r' => {
                    self.end_line();
                    // Inside nested brackets, a long row may be wrapped.
                    if self.depth < 2 && (!is_empty || (self.depth == 0 && separators.marks + separators.tabs > 0)) {
                        row.indent += if is_empty && separators.marks == 0 { separators.tabs } else { 0 };
                        return Ok(true);
                    }
                    continue;
                }
                b'\\' => {
                    self.at += 1;
                    match self.text.as_bytes().get(self.at) {
                        Some(b'n' | b'r') if !is_empty => {
                            // The lines of a string are a file's lines, whatever brackets are around them.
                            (self.at, row.is_literal, row.depth) = (self.at + 1, false, 0);
                            return Ok(true);
                        }
                        Some(b'n' | b'r' | b't') => {}
                        _ => continue,
                    }
                }
                b'\t' => separators.tabs += 1,
                b';' if self.depth > 0 && !is_empty => return Ok(true),
                b',' | b';' | b'|' => separators.marks += 1,
                b'"' | b'\'' | b'`'
                    // A string of several cells is a row. A string of one is just a cell.
                    if at_quote.replace(row.tokens.len()).is_some_and(|before| row.tokens.len() - before > 1) => {
                        (self.at, row.is_literal) = (self.at + 1, true);
                        return Ok(true);
                    }
                b'[' if self.subscript(row) => continue,
                b'=' | b':' | b'(' | b'[' | b'{' if !is_empty => return Ok(self.split_off_name(row, byte)),
                b'(' | b'[' | b'{' => {
                    self.opened_on = if self.depth == 0 { self.line } else { self.opened_on };
                    self.depth += 1;
                    separators = Separators::default();
                }
                b')' if self.depth == 0 && !is_empty => {
                    // "0)" numbers an example.
                    let last = row.tokens.len() - 1;
                    row.tokens[last] = Token { class: Class::Other, end: self.at as u32 + 1, ..row.tokens[last] };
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

    fn word(&mut self) -> Token {
        let (bytes, start, in_word) = (self.text.as_bytes(), self.at, &self.in_word);
        let run = |from: usize, classes: u8| {
            from + bytes[from..]
                .iter()
                .position(|&byte| in_word[usize::from(byte)] & classes == 0)
                .unwrap_or(bytes.len() - from)
        };
        let class = in_word[usize::from(bytes[start])];
        let signs = if class == SIGN { self.notation.long_run(&bytes[start..]) } else { 0 };
        let (same, end) = (run(start + signs, class), |from| run(from, DIGIT | SIGN | OTHER));
        // Where line breaks were lost, numbers and signs touch: `3BBWB2`. But `1.` and `#1` are labels.
        let is_glued = || {
            self.notation.is_drawing
                && run(same, DIGIT | SIGN) == end(same)
                && bytes[same] != b'.'
                && bytes[start..same] != *b"#"
        };
        let is_whole = class != OTHER && (end(same) == same || is_glued());
        self.at = if is_whole { same } else { end(same) };
        let class = match class {
            DIGIT if is_whole => self.between(start, same).parse().map_or(Class::Other, Class::Number),
            SIGN if is_whole => Class::Signs,
            _ => Class::Other,
        };
        Token { class, start: start as u32, end: self.at as u32 }
    }

    /// A fast path for the bulk of a judge's input: short numbers with one space before and after.
    fn more_numbers(&mut self, tokens: &mut Vec<Token>) {
        let bytes = self.text.as_bytes();
        while let Some([b' ', word @ ..]) = bytes[self.at..].first_chunk::<9>().filter(|_| !self.notation.is_drawing) {
            let digits = u64::from_le_bytes(*word) ^ 0x3030_3030_3030_3030;
            let others = (digits | digits.wrapping_add(0x0606_0606_0606_0606)) & 0xf0f0_f0f0_f0f0_f0f0;
            let len = others.trailing_zeros() as usize / 8;
            if len == 0 || word.get(len) != Some(&b' ') || tokens.len() >= LONGEST_PART {
                return;
            }
            // Combines neighboring digits into pairs, the pairs into fours, and those into the number.
            let mut number = digits << (64 - 8 * len);
            number = (number * 10 + (number >> 8)) & 0x00ff_00ff_00ff_00ff;
            number = (number * 100 + (number >> 16)) & 0x0000_ffff_0000_ffff;
            let number = (number * 10_000 + (number >> 32)) as u32;
            tokens.push(Token {
                class: Class::Number(number),
                start: self.at as u32 + 1,
                end: (self.at + 1 + len) as u32,
            });
            self.at += 1 + len;
        }
    }

    /// Ends a row at `=`, `:` or a bracket. In `4, m = 5` the name is left for the next row.
    fn split_off_name(&mut self, row: &mut Row, byte: u8) -> bool {
        let is_name =
            |token: &Token| token.class == Class::Other || (token.class == Class::Signs && b"=:".contains(&byte));
        if row.tokens[0].number().is_none() {
            row.is_name = row.tokens.iter().any(is_name);
        } else if let Some(name) = row.tokens.iter().position(is_name) {
            self.at = row.tokens[name].start as usize;
            row.tokens.truncate(name);
        }
        true
    }

    /// Adds the `[5]` of `int a[4][5]` to the word before it.
    fn subscript(&mut self, row: &mut Row) -> bool {
        let rest = &self.text.as_bytes()[self.at + 1..];
        let inside = rest.iter().take_while(|&&byte| IN_WORD[usize::from(byte)] != 0).count();
        match row.tokens.last_mut() {
            Some(word)
                if word.end as usize == self.at && word.number().is_none() && rest.get(inside) == Some(&b']') =>
            {
                self.at += inside + 2;
                *word = Token { class: Class::Other, end: self.at as u32, ..*word };
                true
            }
            _ => false,
        }
    }

    /// Only inside brackets, since elsewhere `#` might be somebody's cell.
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

    /// Whether some `#`, a space and a word come next, as in Markdown or in a comment.
    fn is_at_heading(&self) -> bool {
        let is_word = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
        matches!(self.rest().trim_start_matches('#').as_bytes(), [b' ', first, second, ..] if is_word(first) && is_word(second))
    }

    fn skip_heading_marks(&mut self) -> bool {
        let is_heading = self.depth == 0 && self.is_at_heading();
        self.at += if is_heading { self.rest().bytes().take_while(|&byte| byte == b'#').count() } else { 0 };
        is_heading
    }

    fn is_table_rule(&self) -> bool {
        let rest = &self.text.as_bytes()[self.at..];
        let (rule, rest) = rest.split_at(rest.iter().take_while(|byte| b"|+-:= ".contains(byte)).count());
        matches!(rest.first(), None | Some(b'\n' | b'\r'))
            && rule.contains(&b'-')
            && rule.iter().any(|byte| b"|+".contains(byte))
    }

    /// Indexing a string would bring the Unicode tables of its panic message into the embedded player.
    fn between(&self, start: usize, end: usize) -> &'a str {
        self.text.get(start..end).unwrap_or("")
    }

    fn rest(&self) -> &'a str {
        self.between(self.at, self.text.len())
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
        (Some((Class::Number(_), _)), Class::Signs) | (Some((Class::Signs, _)), Class::Number(_)) => true,
        (Some((Class::Signs, len)), Class::Signs | Class::Other) => len > 1,
        _ => false,
    }
}
