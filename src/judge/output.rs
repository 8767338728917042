//! Reads a program's output word by word. The output for the largest board can exceed memory, so it is checked as a
//! stream.

use std::io::{self, BufRead, Read};

use crate::board::{FieldValue, Message, message};

/// The longest output, in bytes. The longest plan for the largest board takes 420 MB.
const MAX_BYTES: usize = 512 << 20;
/// Text is read in chunks of this many bytes, and then on to the end of a word.
const CHUNK: u64 = 1 << 16;
/// The longest word, in bytes, that is sure to be read whole. No right answer has a longer word.
pub const LONGEST_WORD: usize = 1 << 20;

pub struct Output<'a> {
    source: &'a mut dyn BufRead,
    bytes_read: usize,
    /// Why the rest of the output could not be read.
    pub read_error: Option<Message>,
    /// The buffered part of the output.
    text: String,
    /// The offset in `text` of the first unread byte.
    at: usize,
    /// The offset in `text` where the current answer starts, or `None` once the answer has outgrown `quote_limit`.
    start: Option<usize>,
    /// How many bytes of the current answer are kept for quoting.
    quote_limit: usize,
    largest_quote_limit: usize,
    /// Whether the current answer is for the last case, so that nothing may follow it.
    pub is_last: bool,
}

impl<'a> Output<'a> {
    /// No answer longer than `largest_quote_limit` bytes is kept for quoting.
    pub fn new(source: &'a mut dyn BufRead, largest_quote_limit: usize) -> Self {
        let text = String::new();
        Self {
            source,
            bytes_read: 0,
            read_error: None,
            text,
            at: 0,
            start: None,
            quote_limit: 0,
            largest_quote_limit,
            is_last: true,
        }
    }

    /// Starts an answer. Its text is kept for quoting as long as it fits in `quote_limit` bytes.
    pub fn begin(&mut self, quote_limit: usize, is_last: bool) {
        (self.start, self.quote_limit, self.is_last) =
            (Some(self.at), quote_limit.min(self.largest_quote_limit), is_last);
    }

    pub fn word(&mut self) -> Option<&str> {
        loop {
            self.at = self.text.len() - self.text[self.at..].trim_start().len();
            if self.at < self.text.len() {
                let word = self.text[self.at..].split(char::is_whitespace).next()?;
                self.at += word.len();
                return Some(word);
            }
            if !self.refill() {
                return None;
            }
        }
    }

    /// Whether another word follows the latest word on its line, judging only by the buffered text.
    pub fn has_more_on_line(&self) -> bool {
        self.text[self.at..].trim_start_matches([' ', '\t']).starts_with(|sign: char| !sign.is_whitespace())
    }

    /// Reads a surplus word after the last case's answer. Returns `None` for earlier cases, where another answer
    /// follows.
    pub fn extra(&mut self) -> Option<&str> {
        if self.is_last { self.word() } else { None }
    }

    /// The text of the current answer, if it has been kept. The last case's answer runs to the end of the output.
    pub fn quote(&mut self) -> Option<String> {
        while self.start.is_some() && self.extra().is_some() {}
        Some(self.text[self.start?..self.at].trim()).filter(|text| text.len() <= self.quote_limit).map(str::to_owned)
    }

    /// Drops the text that is no longer needed and buffers another chunk. Returns whether there is more to read.
    fn refill(&mut self) -> bool {
        self.start = self.start.filter(|start| self.at - start <= self.quote_limit);
        self.at -= self.text.drain(..self.start.unwrap_or(self.at)).as_str().len();
        self.start = self.start.and(Some(0));
        let chunk = self.chunk().unwrap_or_else(|error| {
            self.read_error = Some(message!("check.unreadable", reason = FieldValue::Text(error.to_string())));
            Vec::new()
        });
        self.bytes_read += chunk.len();
        if self.bytes_read > MAX_BYTES {
            self.read_error = Some(message!("check.too-long", limit = MAX_BYTES >> 20));
        }
        self.text += &String::from_utf8_lossy(&chunk);
        !chunk.is_empty() && self.read_error.is_none()
    }

    fn chunk(&mut self) -> io::Result<Vec<u8>> {
        let mut chunk = Vec::new();
        self.source.take(CHUNK).read_to_end(&mut chunk)?;
        for byte in self.source.bytes().take(LONGEST_WORD) {
            chunk.push(byte?);
            if chunk.last().is_some_and(u8::is_ascii_whitespace) {
                break;
            }
        }
        Ok(chunk)
    }
}
