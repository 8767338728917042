//! Strings as LeetCode prints them: `stamp = "abc", target = "ababc"`, or each alone on a line.

use super::sheet::{names_input, names_output};
use crate::board::{Message, message};

#[derive(Clone, Copy)]
pub struct Item<'a> {
    /// Counted from 1.
    pub line: usize,
    /// The word in front of its `=` or `:`, if any.
    pub name: &'a str,
    pub text: &'a str,
}

fn is_quote(byte: &u8) -> bool {
    matches!(byte, b'"' | b'\'')
}

fn is_gap(byte: &u8) -> bool {
    b" \t\r\n,;=:()[]{}`*>".contains(byte)
}

/// Hands `take` each string of an input, and passes over what is labeled as output. If a text has no quotes at all,
/// each word that is no label is a string.
pub fn each<'a>(text: &'a str, take: &mut dyn FnMut(Item<'a>) -> Result<(), Message>) -> Result<(), Message> {
    let bytes = text.as_bytes();
    let until =
        |from: usize, ends: &dyn Fn(&u8) -> bool| from + bytes[from..].iter().take_while(|byte| !ends(byte)).count();
    let (has_quotes, mut is_input, mut name) = (bytes.iter().any(is_quote), true, "");
    let (mut at, mut line) = (0, 1);
    while let Some(first) = bytes.get(at) {
        if is_gap(first) {
            line += usize::from(*first == b'\n' || (*first == b'\r' && bytes.get(at + 1) != Some(&b'\n')));
            at += 1;
        } else if is_quote(first) && is_input {
            let end = until(at + 1, &|byte| byte == first || b"\r\n".contains(byte));
            if bytes.get(end) != Some(first) {
                return Err(message!("text.unclosed-quote").on_line(line));
            }
            take(Item { line, name: std::mem::take(&mut name), text: text.get(at + 1..end).unwrap_or("") })?;
            at = end + 1;
        } else {
            let end = until(at, &|byte| is_gap(byte) || (is_input && is_quote(byte)));
            let word = text.get(std::mem::replace(&mut at, end)..end).unwrap_or("");
            let is_label =
                has_quotes || matches!(bytes.get(until(end, &|byte| !b" *".contains(byte))), Some(b'=' | b':'));
            if is_label && (names_input(word) || names_output(word)) {
                is_input = names_input(word);
            } else if is_label {
                name = word;
            } else if is_input {
                take(Item { line, name: std::mem::take(&mut name), text: word })?;
            }
        }
    }
    Ok(())
}
