//! Links: a puzzle and what is shown of it, encoded in the part of a URL after `#`.
//!
//! `docs/links.md` specifies the format. Released links must keep working forever.

pub(crate) mod body;
pub(crate) mod bytes;
pub(crate) mod lists;
pub(crate) mod marks;
pub(crate) mod options;
pub(crate) mod read_screen;
pub(crate) mod record;
pub(crate) mod screen;
pub(crate) mod step_tags;
mod write_screen;

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::Crc;

use self::body::Packing;
use self::record::LinkRecord;
use crate::board::{Message, message};
use crate::link::screen::Screen;
use crate::puzzles::Puzzle;

const VERSION: &str = "1";
static CRC: Crc<u32> = Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
const CHECKSUM_LEN: usize = 6;

/// A puzzle and what is shown of it: the picture, a step of a replay, or a game.
///
/// A link parses from a whole URL or from its code, which is the part after `#`. It displays as the code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub(crate) puzzle: Puzzle,
    pub(crate) screen: Screen,
}

impl Link {
    /// The puzzle that the link opens.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The same link with one option set, such as `marks` or `view`. Options are named like the element's attributes.
    ///
    /// # Errors
    /// If there is no option of that name, or the value does not suit the puzzle.
    pub fn with_option(self, name: &str, value: &str) -> Result<Self, Message> {
        let mut record = LinkRecord::from(self);
        if record.options.set(name, value) { record.read() } else { Err(message!("list.option", found = name)) }
    }

    /// Whether a text is meant as a link, even a damaged one. It must be a single word that either contains `#` and a
    /// letter or digit, or starts like a code. No judge's input looks like that.
    pub fn resembles(text: &str) -> bool {
        // A code starts with a version digit. Next comes the rule set's byte, whose first base64 character is a letter.
        let is_code = |code: &str| {
            code.len() > CHECKSUM_LEN && matches!(code.as_bytes(), [b'0'..=b'9', b'A'..=b'Z' | b'a'..=b'z', ..])
        };
        // A single row of a drawing may contain `#` too, but no letters or digits.
        let has_fragment = || text.contains('#') && text.contains(|character: char| character.is_alphanumeric());
        !text.trim().contains(char::is_whitespace) && (has_fragment() || is_code(split(text).0))
    }
}

/// A link that opens on the picture, unsolved.
impl From<Puzzle> for Link {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, screen: Screen::default() }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&encode(&self.clone().into()))
    }
}

impl FromStr for Link {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        decode(text)?.read()
    }
}

pub(crate) fn encode(record: &LinkRecord) -> String {
    add_envelope(&body::write(record, Packing::Smallest))
}

/// Reads a code or a URL. Options typed after the code override the options inside it.
pub(crate) fn decode(text: &str) -> Result<LinkRecord, Message> {
    let mut record = body::read(&remove_envelope(text)?)?;
    record.options.overlay(split(text).1, true);
    Ok(record)
}

/// Makes a code from a body, with the version before it and the checksum after it.
pub(crate) fn add_envelope(body: &[u8]) -> String {
    let mut code = VERSION.to_owned();
    URL_SAFE_NO_PAD.encode_string(body, &mut code);
    code.extend(checksum(code.as_bytes()).map(char::from));
    code
}

/// Returns the body of a code or a URL, if its checksum is right and its version is known.
pub(crate) fn remove_envelope(text: &str) -> Result<Vec<u8>, Message> {
    if text.len() > Puzzle::MAX_TEXT {
        return Err(message!("text.too-long", limit = Puzzle::MAX_TEXT >> 20));
    }
    // Every version ends in this checksum, so damage is never mistaken for a newer version.
    let whole = split(text).0.as_bytes().split_last_chunk();
    let whole = whole.filter(|(checked, sum)| !checked.is_empty() && checksum(checked) == **sum);
    let (checked, _) = whole.ok_or_else(|| message!("link.damaged"))?;
    let body = checked.strip_prefix(VERSION.as_bytes()).ok_or_else(newer_version)?;
    URL_SAFE_NO_PAD.decode(body).map_err(|_| bytes::invalid())
}

/// The first byte of a code's body, which says what the code holds. The checksum is not verified.
pub(crate) fn first_byte(text: &str) -> Option<u8> {
    URL_SAFE_NO_PAD.decode(split(text).0.get(VERSION.len()..VERSION.len() + 4)?).ok()?.first().copied()
}

/// Splits a text into the code and the options typed after it. Surrounding brackets, quotes and punctuation are removed
/// from the code.
fn split(text: &str) -> (&str, &str) {
    let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment);
    let (code, typed) = fragment.trim().split_once('&').unwrap_or((fragment, ""));
    let code = code.trim_start_matches(|character: char| !character.is_ascii_alphanumeric());
    let code =
        code.split(|character: char| !character.is_ascii_alphanumeric() && character != '-' && character != '_').next();
    (without_punctuation(code.unwrap_or("")), typed)
}

fn without_punctuation(text: &str) -> &str {
    text.trim_end_matches(|character: char| !character.is_ascii_alphanumeric())
}

pub(crate) fn newer_version() -> Message {
    message!("link.newer")
}

/// CRC-32 in base 62, so that a code ends in a letter or digit, which chat apps leave alone.
pub(crate) fn checksum(checked: &[u8]) -> [u8; CHECKSUM_LEN] {
    const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    let crc = CRC.checksum(checked);
    std::array::from_fn(|digit| DIGITS[(crc / 62_u32.pow((CHECKSUM_LEN - 1 - digit) as u32) % 62) as usize])
}
