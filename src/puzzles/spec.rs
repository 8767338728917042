//! What it takes to define a rule set.

use std::str::FromStr;

use serde::Serialize;

use super::answer_format::AnswerFormat;
use super::constraints::{BrushSpec, Limits, Paper, Sides};
use super::likeness::Likeness;
use super::read::TextInput;
use super::{Puzzle, Rules};
use crate::board::{FieldValue, Message, Size, Style, message};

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
    pub brush: BrushSpec,
    pub paper: Paper,
    pub style: Style,
    pub limits: Limits,
    /// The cases of each input in a text.
    pub read: fn(TextInput) -> Result<Vec<Vec<Puzzle>>, Message>,
    /// One case.
    pub write: fn(&Puzzle) -> String,
    pub answer_format: AnswerFormat,
    /// Whether editorials peel with a queue, and not in sweeps.
    pub has_queue: bool,
    /// How much a pasted text looks like this format, while the board has the given rules.
    pub resembles: fn(&str, Rules) -> Option<Likeness>,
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
        matches!(self.spec().brush, BrushSpec::AnyBlock(_) | BrushSpec::Drawn(_))
            || self.spec().brush == BrushSpec::Block(size)
    }
}

impl FromStr for Rules {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Message> {
        let names = || FieldValue::Text(Self::ALL.iter().map(|rules| rules.name()).collect::<Vec<_>>().join(", "));
        let named = Self::ALL.iter().copied().find(|rules| rules.name().eq_ignore_ascii_case(name));
        named.ok_or_else(|| message!("puzzle.rules", found = name, names = names()))
    }
}
