//! The four rule sets, and everything about a puzzle except its cells.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::board::{Color, Message, Size, message};

/// A rule set, and the text format that goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Rules {
    /// A K×K stamp paints white paper black or white: 51nod 1448.
    Bichrome,
    /// A 2×2 brush paints every cell of a canvas: Codeforces 1638D.
    BigBrush,
    /// Any stamp, any colors, with or without paper.
    Stamp,
    /// White-black-white pieces cover a cut chessboard: Codeforces 44J.
    Triminoes,
}

impl Rules {
    /// A rule set's place here is its number in a link, so new ones go last.
    pub(crate) const ALL: [Self; 4] = [Self::Bichrome, Self::BigBrush, Self::Stamp, Self::Triminoes];

    /// The name used by the command line and the element.
    pub fn name(self) -> &'static str {
        ["bichrome", "bigbrush", "stamp", "triminoes"][self as usize]
    }
}

impl FromStr for Rules {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Message> {
        let named = |rules: &Self| rules.name().eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(named).ok_or_else(|| message!("puzzle.rules", found = name))
    }
}

/// What a puzzle is before anything is drawn on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Setup {
    pub rules: Rules,
    pub size: Size,
    pub stamp: Size,
    pub paper: Option<Color>,
    /// Whether a chessboard's top-left cell is black.
    pub black_corner: bool,
}

impl Setup {
    pub fn new(rules: Rules, size: Size) -> Self {
        Self { rules, size, stamp: Size::square(2), paper: None, black_corner: false }
    }

    /// Checks the sizes, and sets whatever the rules do not leave free.
    pub fn checked(self) -> Result<Self, Message> {
        let Self { rules, size, stamp, paper, black_corner } = self;
        let plain = Self::new(rules, size);
        let setup = match rules {
            Rules::Bichrome => Self { stamp, paper: Some(Color::WHITE), ..plain },
            Rules::BigBrush => plain,
            Rules::Stamp => Self { stamp, paper, ..plain },
            Rules::Triminoes => Self { black_corner, ..plain },
        };
        for (what, size) in [(message!("the-board"), size), (message!("the-stamp"), setup.stamp)] {
            if [size.rows, size.cols].iter().any(|side| !(1..=Size::MAX_SIDE).contains(side)) {
                return Err(message!("puzzle.side", what, size, limit = Size::MAX_SIDE));
            }
            if rules == Rules::Bichrome && size.rows != size.cols {
                return Err(message!("puzzle.square", what, size));
            }
        }
        Ok(setup)
    }
}
