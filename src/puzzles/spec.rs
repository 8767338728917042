//! What it takes to define a rule set.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Serialize;

use super::read::Input;
use super::{Puzzle, Rules};
use crate::board::{Color, Message, Size, Style, Value, message};

pub struct Spec {
    /// For the command line, the element and the locales.
    pub name: &'static str,
    /// Stands for the rule set in a link, for good.
    pub number: u8,
    /// The judge's problem, unless the puzzle is Peelback's own.
    pub source: Option<&'static str>,
    /// What the judge calls, if it takes a class in place of a whole program.
    pub method: Option<Method>,
    pub sides: Sides,
    pub kit: Kit,
    pub paper: Paper,
    pub style: Style,
    pub limits: Limits,
    /// The cases of each input in a text.
    pub read: fn(Input) -> Result<Vec<Vec<Puzzle>>, Message>,
    /// One case.
    pub write: fn(&Puzzle) -> String,
    pub reply: Reply,
    /// Whether editorials peel with a queue, and not in sweeps.
    pub has_queue: bool,
    /// How much a pasted text looks like this format, while the board has the given rules.
    pub resembles: fn(&str, Rules) -> Option<super::guess::Likeness>,
    /// Small inputs that catch the usual mistakes.
    pub tricky: [&'static str; 12],
}

/// The method that LeetCode or TopCoder calls, once for each case.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Method {
    pub class: &'static str,
    pub name: &'static str,
    /// Whether all calls are made in one process, so that a global outlasts each.
    pub shares_process: bool,
    /// Writes the arguments for a case as JSON, one on each line.
    #[serde(skip)]
    pub arguments: fn(&Puzzle) -> String,
}

impl Method {
    /// A method of LeetCode's, whose input format is the list of arguments.
    pub const fn of_solution(name: &'static str) -> Self {
        Self { class: "Solution", name, shares_process: true, arguments: Puzzle::to_string }
    }
}

/// Which sizes a board or a stamp may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Sides {
    Any,
    Square,
    Row,
    /// A square with this side.
    Fixed(#[serde(skip)] usize),
}

/// What there is to make moves with, and how much of that is left to each puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kit {
    Block(Size),
    AnyBlock(Sides),
    /// Stamps as rows of signs, in which the paper's sign is a cell left untouched.
    Stamps(&'static [&'static [&'static str]]),
    Drawn(Drawn),
    Printer,
    Triminoes,
}

/// Stamps that each puzzle draws for itself.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Drawn {
    #[cfg_attr(feature = "web", tsify(type = "Sides"))]
    pub sides: Sides,
    pub most: usize,
    pub inks: Inks,
    /// Whether each comes in its four quarter turns.
    pub turns: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Inks {
    /// A chosen ink or fixed ones, on at least one cell.
    Any,
    /// A fixed ink on every cell.
    Full,
    /// Color 2, on any cells or none.
    One,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paper {
    /// Every cell must be painted.
    None,
    Fixed(Color),
    Any,
}

/// What the judge allows. Peelback's own limits are wider.
pub struct Limits {
    pub sides: RangeInclusive<usize>,
    /// The largest color on a board of some size.
    pub colors: fn(Size) -> usize,
    /// The most cases in an input. Where that is more than 1, an input starts with their count.
    pub cases: usize,
    /// Whether the stamp always fits the board.
    pub stamp_fits: bool,
    /// Whether every picture takes a plan of at least one stroke.
    pub is_painted: bool,
}

impl Limits {
    pub const NONE: Self = Self {
        sides: 1..=Size::MAX_SIDE,
        colors: |_| u32::MAX as usize,
        cases: 1,
        stamp_fits: false,
        is_painted: false,
    };
}

/// What the judge asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    /// One of two words.
    Verdict { yes: &'static str, no: &'static str, any_case: bool },
    /// A count and that many lines of row, column, the stamp if there are drawn ones, and color.
    Strokes,
    /// A JSON list of columns, from 0.
    Columns,
    /// The sign of the color that is painted last.
    LastInk,
    /// `YES` and the board, with a letter on each piece.
    Tiling,
}

impl Reply {
    /// The whole reply for a puzzle that is impossible.
    pub fn no(self) -> &'static str {
        match self {
            Self::Verdict { no, .. } => no,
            Self::Strokes | Self::LastInk => "-1",
            Self::Columns => "[]",
            Self::Tiling => "NO",
        }
    }
}

impl Sides {
    /// The allowed size that is nearest to `size`.
    pub fn fit(self, size: Size) -> Size {
        match self {
            Self::Any => size,
            Self::Square => Size::square(size.rows),
            Self::Row => Size::new(1, size.cols),
            Self::Fixed(side) => Size::square(side),
        }
    }

    /// Refuses any other size, as that of `what`.
    pub fn check(self, size: Size, what: Message) -> Result<(), Message> {
        size.check(what.clone())?;
        match self {
            _ if self.fit(size) == size => Ok(()),
            Self::Square => Err(message!("puzzle.square", what, size)),
            _ => Err(message!("puzzle.size", what, size, expected = self.fit(size))),
        }
    }
}

/// Makes [`Rules`] from a list of its variants, each with the module that holds its `SPEC`.
macro_rules! rule_sets {
    ($($(#[$doc:meta])* $rules:ident: $module:ident,)*) => {
        /// A rule set, and the text format that goes with it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "lowercase")]
        #[cfg_attr(feature = "web", derive(tsify::Tsify))]
        #[non_exhaustive]
        pub enum Rules {
            $($(#[$doc])* $rules,)*
        }

        impl Rules {
            /// Every rule set. A later release may have more.
            pub const ALL: &[Self] = &[$(Self::$rules),*];

            pub(crate) fn spec(self) -> &'static $crate::puzzles::spec::Spec {
                match self {
                    $(Self::$rules => &$module::SPEC,)*
                }
            }
        }
    };
}
pub(super) use rule_sets;

impl Rules {
    /// The name used by the command line and the element.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// Whether a puzzle under these rules can be given a stamp of this size.
    pub fn takes_stamp(self, size: Size) -> bool {
        matches!(self.spec().kit, Kit::AnyBlock(_) | Kit::Drawn(_)) || self.spec().kit == Kit::Block(size)
    }
}

impl FromStr for Rules {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Message> {
        let names = || Value::Text(Self::ALL.iter().map(|rules| rules.name()).collect::<Vec<_>>().join(", "));
        let named = Self::ALL.iter().copied().find(|rules| rules.name().eq_ignore_ascii_case(name));
        named.ok_or_else(|| message!("puzzle.rules", found = name, names = names()))
    }
}
