//! Pairs of strings as people write them: `stamp = "abc", target = "ababc"`, a JSON object, or each alone on a line.
//!
//! Any word could be a string, so the work is in telling strings from labels. Where a text has quotes, only what is
//! quoted is a string. Where it has none, every word is, apart from names and the usual headings of a sample.

use std::iter;

use super::sheet::{names_input, names_output};
use crate::board::{Message, message};

/// What judges write around a sample, in small letters. The Chinese one is "copy".
const HEADINGS: &str = "input inputs inputcopy stdin output outputs outputcopy stdout expected answer result explanation \
                        copy sample example test testcase case text \u{590d}\u{5236}";

#[derive(Clone, Copy)]
pub struct Item<'a> {
    /// Counted from 1.
    pub line: usize,
    pub text: &'a str,
}

#[derive(Clone, Copy)]
struct Word<'a> {
    item: Item<'a>,
    is_quoted: bool,
    /// Whether its line ends before its closing quote.
    is_unclosed: bool,
    /// Whether `=` or `:` follows it.
    is_name: bool,
}

/// Hands `take` each pair of an input, in the order of the `names`, and passes over what is labeled as output.
pub fn pairs<'a>(
    text: &'a str,
    names: [&'a str; 2],
    take: &mut dyn FnMut([Item<'a>; 2]) -> Result<(), Message>,
) -> Result<(), Message> {
    let start: Vec<_> = words(text).take(3).filter(|word| !word.is_name).map(|word| word.item.text).collect();
    // A table may start with the two names. Then this is the place of its first column.
    let first_column = match start[..] {
        [a, b, _] => place_of(names, a).filter(|&first| place_of(names, b) == Some(1 - first)),
        _ => None,
    };
    let mut waiting = None::<(Item, Option<usize>)>;
    strings(text, names, if first_column.is_some() { 2 } else { 0 }, &mut |item, place| {
        let Some((first, first_place)) = waiting.take() else {
            waiting = Some((item, place.or(first_column)));
            return Ok(());
        };
        match (first_place, place) {
            (Some(a), Some(b)) if a == b => Err(alone(first)),
            (Some(1), _) | (_, Some(0)) => take([item, first]),
            _ => take([first, item]),
        }
    })?;
    waiting.map_or(Ok(()), |(item, _)| Err(alone(item)))
}

fn place_of(names: [&str; 2], name: &str) -> Option<usize> {
    names.iter().position(|known| known.eq_ignore_ascii_case(name))
}

fn alone(item: Item) -> Message {
    message!("text.one-string", found = item.text).on_line(item.line)
}

/// Hands `take` each string after the first `skipped` words, and which of the `names` it was given, if any.
fn strings<'a>(
    text: &'a str,
    names: [&str; 2],
    skipped: usize,
    take: &mut dyn FnMut(Item<'a>, Option<usize>) -> Result<(), Message>,
) -> Result<(), Message> {
    let place_of = |name: &str| place_of(names, name);
    let has_quotes = text.contains(is_quote);
    let has_names = words(text).any(|word| word.is_name && place_of(word.item.text).is_some());
    // Two words with nothing else are the two strings, whatever they spell.
    let may_have_headings = words(text).nth(2).is_some();
    let (mut is_input, mut label, mut on_line) = (true, None::<Word>, (0, 0));
    for word in words(text).skip(skipped) {
        let Item { line, text } = word.item;
        let name = label.take().filter(|label| label.is_name || place_of(label.item.text).is_some());
        let place = name.and_then(|name| place_of(name.item.text));
        let is_heading = may_have_headings && place.is_none() && (is_heading(text) || place_of(text).is_some());
        if word.is_name || (!word.is_quoted && (has_quotes || is_heading)) {
            let starts_input = names_input(text) || (word.is_name && place_of(text).is_some());
            let ends_input =
                names_output(text) || ["stdout", "result", "explanation"].contains(&&*text.to_ascii_lowercase());
            is_input = starts_input || (is_input && !ends_input);
            label = Some(word).filter(|_| !names_input(text));
        } else if !is_input || (has_names && name.is_some() && place.is_none()) {
            // This is the output, or a string of some other name, such as a test's title.
        } else if word.is_unclosed {
            return Err(message!("text.unclosed-quote").on_line(line));
        } else {
            on_line = (line, if on_line.0 == line { on_line.1 + 1 } else { 1 });
            let is_prose = on_line.1 > 2 || (text != text.to_ascii_lowercase() && text != text.to_ascii_uppercase());
            if is_prose && may_have_headings && !word.is_quoted && name.is_none() {
                return Err(message!("text.word-or-label", found = text).on_line(line));
            }
            take(word.item, place)?;
        }
    }
    Ok(())
}

/// Whether a word is part of a heading such as "Sample Input #1".
fn is_heading(word: &str) -> bool {
    let stem = word.trim_end_matches(|sign: char| sign.is_ascii_digit() || "#.-~".contains(sign));
    let is_chinese = !stem.is_ascii() && (names_input(stem) || names_output(stem));
    stem.is_empty() || is_chinese || HEADINGS.split(' ').any(|heading| heading.eq_ignore_ascii_case(stem))
}

fn is_quote(sign: char) -> bool {
    matches!(sign, '"' | '\'')
}

fn is_gap(sign: char) -> bool {
    " \t,;=:()[]{}`*>|".contains(sign)
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
    lines.flat_map(|(mut rest, line)| {
        iter::from_fn(move || {
            rest = rest.trim_start_matches(is_gap);
            let quote = Some(rest.chars().next()?).filter(|&sign| is_quote(sign));
            let (text, after) = match quote {
                Some(quote) => rest[1..].split_once(quote).map_or((&rest[1..], None), |(a, b)| (a, Some(b))),
                None => {
                    let end = rest.find(|sign| is_gap(sign) || is_quote(sign)).unwrap_or(rest.len());
                    (&rest[..end], Some(&rest[end..]))
                }
            };
            rest = after.unwrap_or("");
            let is_name = rest.trim_start_matches([' ', '*']).starts_with(['=', ':']);
            Some(Word { item: Item { line, text }, is_quoted: quote.is_some(), is_unclosed: after.is_none(), is_name })
        })
    })
}
