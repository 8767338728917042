//! A whole puzzle in the part of an address after `#`. `docs/links.md` specifies the format, which is forever.

mod body;

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use crc::{Crc, NoTable};

use crate::grid::Cell;
use crate::message::{Message, message};
use crate::puzzle::Puzzle;
use crate::replay::Direction;
use crate::solution::Move;
use crate::text::lists;

const VERSION: &str = "1";
const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&crc::CRC_32_ISO_HDLC);
const CHECKSUM_LEN: usize = 6;

/// A puzzle, and perhaps a place in a replay of it.
///
/// It parses from a code or a whole address, and displays as the part after `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub(crate) puzzle: Puzzle,
    /// In painting order. Without them, a replay shows the solver's.
    pub(crate) moves: Option<Vec<Move>>,
    pub(crate) direction: Option<Direction>,
    pub(crate) step: Option<usize>,
    pub(crate) marks: Vec<Cell>,
}

impl Link {
    /// The puzzle that the link opens.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Unless the link has moves, gives it the solver's: a short plan, or the peel until it sticks and the witness.
    #[cfg(feature = "studio")]
    pub(crate) fn with_plan(mut self, work: &mut crate::Work) -> Self {
        if self.moves.is_none() {
            let solution = self.puzzle.solve(crate::Plan::Short, work);
            if !solution.possible && self.puzzle.picture().is_some() {
                self.direction = Some(Direction::Peel);
            }
            if self.marks.is_empty() {
                self.marks.clone_from(&solution.witness);
            }
            self.moves = Some(self.puzzle.shown_moves(solution));
        }
        self
    }
}

/// A link that opens on the picture, unsolved.
impl From<Puzzle> for Link {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, moves: None, direction: None, step: None, marks: Vec::new() }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&encode(&self.puzzle, self.moves.as_deref()))?;
        match self.direction {
            Some(Direction::Paint) => out.write_str("&mode=paint")?,
            Some(Direction::Peel) => out.write_str("&mode=peel")?,
            None => {}
        }
        self.step.map_or(Ok(()), |step| write!(out, "&step={step}"))?;
        let separators = std::iter::once("&marks=").chain(std::iter::repeat(";"));
        self.marks
            .iter()
            .zip(separators)
            .try_for_each(|(cell, before)| write!(out, "{before}{},{}", cell.row + 1, cell.col + 1))
    }
}

impl FromStr for Link {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let (puzzle, moves) = decode(text)?;
        let option = |name: &str| {
            let value =
                fragment(text).split('&').skip(1).find_map(|option| option.strip_prefix(name)?.strip_prefix('='))?;
            Some(
                [("%2C", ","), ("%3B", ";"), ("%20", ";"), ("+", ";")]
                    .iter()
                    .fold(value.to_owned(), |value, (from, to)| value.replace(from, to)),
            )
        };
        let direction =
            option("mode").map(|mode| if mode.ends_with("peel") { Direction::Peel } else { Direction::Paint });
        let listed =
            option("moves").map(|list| lists::moves(&list, &puzzle, direction.unwrap_or_default())).transpose()?;
        let marks = lists::marks(&option("marks").unwrap_or_default(), puzzle.size())?;
        Ok(Self {
            puzzle,
            moves: listed.or(moves),
            direction,
            step: option("step").and_then(|step| step.parse().ok()),
            marks,
        })
    }
}

pub fn encode(puzzle: &Puzzle, moves: Option<&[Move]>) -> String {
    let mut code = VERSION.to_owned();
    URL_SAFE_NO_PAD.encode_string(body::write(puzzle, moves), &mut code);
    code.extend(checksum(code.as_bytes()).map(char::from));
    code
}

/// Reads a code, or the code in an address.
pub fn decode(text: &str) -> Result<(Puzzle, Option<Vec<Move>>), Message> {
    if text.len() > Puzzle::MAX_TEXT {
        return Err(message!("text.too-long", limit = Puzzle::MAX_TEXT >> 20));
    }
    let code = fragment(text).split('&').next().unwrap_or("").as_bytes();
    // Every version ends in this checksum, so damage is never mistaken for a newer version.
    let whole = code.split_last_chunk().filter(|(checked, sum)| !checked.is_empty() && checksum(checked) == **sum);
    let (checked, _) = whole.ok_or_else(|| message!("link.damaged"))?;
    let body = checked.strip_prefix(VERSION.as_bytes()).ok_or_else(newer)?;
    body::read(&URL_SAFE_NO_PAD.decode(body).map_err(|_| message!("link.invalid"))?)
}

fn fragment(text: &str) -> &str {
    text.split_once('#').map_or(text, |(_, fragment)| fragment).trim()
}

fn newer() -> Message {
    message!("link.newer")
}

/// CRC-32 in base 62, so that a code ends in a letter or digit, which chat apps leave alone.
fn checksum(checked: &[u8]) -> [u8; CHECKSUM_LEN] {
    const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    let crc = CRC.checksum(checked);
    std::array::from_fn(|place| DIGITS[(crc / 62_u32.pow((CHECKSUM_LEN - 1 - place) as u32) % 62) as usize])
}
