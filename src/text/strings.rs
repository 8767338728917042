//! Pairs of strings as people write them: `stamp = "abc", target = "ababc"`, a JSON object, or each alone on a line.
//!
//! Any word could be a string, so the hard part is telling strings from labels. If the text contains quotes, only
//! quoted words are strings. Otherwise every word is a string, except names and the usual headings of a sample.

use std::iter;

use super::reader::{is_input_label, is_output_label};
use crate::board::{Message, message};

/// The words that judges write around a sample, in lowercase. The Chinese word means "copy".
const HEADINGS: &str = "input inputs inputcopy stdin output outputs outputcopy stdout expected answer result explanation \
                        copy sample example test testcase case text \u{590d}\u{5236}";

/// A string, without its quotes, and the line that it is on.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    /// Counted from 1.
    pub line: usize,
    pub text: &'a str,
}

/// A word or a quoted string, not yet classified as a label or a string.
#[derive(Clone, Copy)]
struct Word<'a> {
    item: Item<'a>,
    is_quoted: bool,
    /// Whether its line ends before its closing quote.
    is_unclosed: bool,
    /// The rest of its line.
    rest: &'a str,
}

/// The lowercase names that can label each slot of a pair. Slot 0 is the first string, and slot 1 is the second.
pub type Names = [&'static [&'static str]; 2];

/// What the preceding labels say about the next string.
#[derive(Clone, Copy)]
enum Label {
    None,
    /// The string belongs in this slot of its pair. If other words follow the name, as in a sentence, the name applies
    /// only to a string on the same `line`.
    Slot {
        slot: usize,
        line: Option<usize>,
    },
    /// The string has an unrelated name, such as a test's title.
    Other,
}

struct PairReader<'a> {
    names: Names,
    has_quotes: bool,
    /// Whether one of the `names` appears in front of `=` or `:` anywhere in the text.
    has_names: bool,
    /// Whether the text has at most two words. They are then the two strings, even if they spell a name or a heading.
    is_bare_pair: bool,
    /// False inside a section that is labeled as output.
    is_input: bool,
    label: Label,
    /// The slot of each pair's first string, if the two names have appeared side by side as column headings.
    first_column: Option<usize>,
    previous: Option<Word<'a>>,
    /// How many strings without a name the current line has had.
    unnamed_on_line: usize,
    /// The first string of an incomplete pair, and its slot if that is known.
    pending: Option<(Item<'a>, Option<usize>)>,
}

/// Calls `take` with each pair of strings, ordered like `names`. Sections labeled as output are skipped.
pub fn pairs<'a>(
    text: &'a str,
    names: Names,
    take: &mut dyn FnMut([Item<'a>; 2]) -> Result<(), Message>,
) -> Result<(), Message> {
    let mut reader = PairReader {
        names,
        has_quotes: text.contains(is_quote),
        has_names: words(text).any(|word| word.is_name() && word.slot(names).is_some()),
        is_bare_pair: words(text).nth(2).is_none(),
        is_input: true,
        label: Label::None,
        first_column: None,
        previous: None,
        unnamed_on_line: 0,
        pending: None,
    };
    // A spreadsheet puts its headings in quotes too.
    let has_headings = !reader.is_bare_pair && words(text).take(2).all(|word| word.slot(names).is_some());
    for (number, word) in words(text).enumerate() {
        if reader.previous.is_some_and(|previous| previous.item.line != word.item.line) {
            reader.unnamed_on_line = 0;
        }
        if (has_headings && number < 2 && word.is_quoted) || reader.is_label(word) {
            reader.read_label(word);
        } else if reader.is_input {
            reader.read_string(word)?.map_or(Ok(()), &mut *take)?;
        }
        reader.previous = Some(word);
    }
    reader.pending.map_or(Ok(()), |(item, _)| Err(unpaired(item)))
}

impl<'a> PairReader<'a> {
    fn is_label(&self, word: Word) -> bool {
        let may_be_heading = !matches!(self.label, Label::Slot { .. }) && (!self.is_bare_pair || word.has_mixed_case());
        let is_heading = may_be_heading && is_heading(word.item.text);
        let is_named = self.previous.is_some_and(|previous| previous.is_name() && previous.slot(self.names).is_some());
        let is_name = word.slot(self.names).is_some() && !self.is_bare_pair && !is_named;
        word.is_name() || (!word.is_quoted && (self.has_quotes || is_heading || is_name))
    }

    fn read_label(&mut self, word: Word) {
        let Item { line, text } = word.item;
        let lowercase = text.to_ascii_lowercase();
        let starts_input = is_input_label(text) || (word.is_name() && word.slot(self.names).is_some());
        let ends_input = is_output_label(text) || ["stdout", "result", "explanation"].contains(&&*lowercase);
        self.is_input = starts_input || (self.is_input && !ends_input);

        let before = self.previous.filter(|previous| previous.item.line == line);
        let first = before.filter(|before| !before.is_name()).and_then(|before| before.slot(self.names));
        let mentioned = self.names.iter().position(|names| names.iter().any(|name| lowercase.contains(name)));
        self.label = match (mentioned, self.label) {
            (Some(slot), Label::Slot { .. }) if first == Some(1 - slot) => {
                self.first_column = first;
                Label::None
            }
            (Some(slot), _) => Label::Slot { slot, line: None },
            (None, Label::Slot { slot, .. }) if before.is_some() && !word.is_quoted && !is_input_label(text) => {
                Label::Slot { slot, line: Some(line) }
            }
            _ if word.is_name() && !is_input_label(text) => Label::Other,
            _ => Label::None,
        };
    }

    /// Returns the pair that this string completes, if any.
    fn read_string(&mut self, word: Word<'a>) -> Result<Option<[Item<'a>; 2]>, Message> {
        let slot = match self.label {
            // Skip the string but keep the label, which may name a whole list of strings.
            Label::Other if self.has_names => return Ok(None),
            Label::Slot { slot, line } if line.is_none_or(|line| line == word.item.line) => Some(slot),
            _ => None,
        };
        self.unnamed_on_line += usize::from(matches!(self.label, Label::None));
        self.check(word).map_err(|error| error.on_line(word.item.line))?;
        self.label = Label::None;
        let Some((first, first_slot)) = self.pending.take() else {
            self.pending = Some((word.item, slot.or(self.first_column)));
            return Ok(None);
        };
        match (first_slot, slot) {
            (Some(a), Some(b)) if a == b => Err(unpaired(first)),
            (Some(1), _) | (_, Some(0)) => Ok(Some([word.item, first])),
            _ => Ok(Some([first, word.item])),
        }
    }

    /// Refuses an unquoted word that may be prose, and a quoted word that is unclosed or only part of an expression.
    fn check(&self, word: Word) -> Result<(), Message> {
        let found = word.item.text;
        let is_named = !matches!(self.label, Label::None);
        // As in `"ab" * 5`, `"a" + "b"`, `"a".repeat(9)`, `string(9, 'a')` and `['a', 'b', 'c']`.
        let is_computed = matches!(
            word.rest.trim_start().as_bytes(),
            [b'+', ..] | [b'*', b' ' | b'0'..=b'9', ..] | [b'.', b'a'..=b'z', ..]
        ) || (is_named
            && self.previous.is_some_and(|previous| previous.item.text.parse::<usize>().is_ok()))
            || (self.unnamed_on_line > 2 && found.len() == 1);
        let is_prose = !is_named && !self.is_bare_pair && (self.unnamed_on_line > 2 || word.has_mixed_case());
        match word.is_quoted {
            true if word.is_unclosed => Err(message!("text.unclosed-quote")),
            true if is_computed => Err(message!("text.string-part", found)),
            false if is_prose => Err(message!("text.word-or-label", found)),
            _ => Ok(()),
        }
    }
}

impl Word<'_> {
    /// Whether `=` or `:` follows the word.
    fn is_name(self) -> bool {
        self.rest.trim_start_matches([' ', '*']).starts_with(['=', ':'])
    }

    /// The slot that this word names, if it is one of the `names`.
    fn slot(self, names: Names) -> Option<usize> {
        names.iter().position(|names| names.iter().any(|name| name.eq_ignore_ascii_case(self.item.text)))
    }

    fn has_mixed_case(self) -> bool {
        let letters = || self.item.text.bytes();
        letters().any(|letter| letter.is_ascii_uppercase()) && letters().any(|letter| letter.is_ascii_lowercase())
    }
}

fn unpaired(item: Item) -> Message {
    message!("text.one-string", found = item.text).on_line(item.line)
}

/// Whether a word is part of a heading such as "Sample Input #1".
fn is_heading(word: &str) -> bool {
    let stem = word.trim_end_matches(|character: char| character.is_ascii_digit() || "#.-~".contains(character));
    let is_chinese = !stem.is_ascii() && (is_input_label(stem) || is_output_label(stem));
    stem.is_empty() || is_chinese || HEADINGS.split(' ').any(|heading| heading.eq_ignore_ascii_case(stem))
}

fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'')
}

fn is_separator(character: char) -> bool {
    " \t,;=:()[]{}`*>|".contains(character)
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
    lines.flat_map(|(mut rest, line)| {
        iter::from_fn(move || {
            rest = rest.trim_start_matches(is_separator);
            let quote = Some(rest.chars().next()?).filter(|&character| is_quote(character));
            let (text, after) = match quote {
                Some(quote) => rest[1..].split_once(quote).map_or((&rest[1..], None), |(a, b)| (a, Some(b))),
                None => {
                    let end =
                        rest.find(|character| is_separator(character) || is_quote(character)).unwrap_or(rest.len());
                    (&rest[..end], Some(&rest[end..]))
                }
            };
            rest = after.unwrap_or("");
            Some(Word { item: Item { line, text }, is_quoted: quote.is_some(), is_unclosed: after.is_none(), rest })
        })
    })
}
