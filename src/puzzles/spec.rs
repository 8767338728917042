//! The definition of a rule set.
//!
//! A "judge" is the online judge that a rule set's problem comes from. An "input" is one input file for that judge, and
//! holds one or more "cases", each of which is a puzzle.

use std::str::FromStr;

use serde::Serialize;

use super::answer_format::AnswerFormat;
use super::constraints::{AllowedSizes, BrushSpec, Limits, Paper};
use super::likeness::Likeness;
use super::read::TextInput;
use super::{Puzzle, Rules};
use crate::board::{FieldValue, Message, Size, Style, message};

/// Everything that defines a rule set. Each file in `rules/` has one, named `SPEC`.
pub struct Spec {
    /// The identifier used by the command line, the element's `rules` attribute and the keys in the locales. It must be
    /// the name of the [`Rules`] variant in lowercase, which is how the variant is serialized.
    pub name: &'static str,
    /// The number that identifies the rule set in a link. Take the next unused number, and never change it.
    pub number: u8,
    /// The judge and problem number, such as "Codeforces 1638D". `None` if the rule set is Peelback's own.
    pub source: Option<&'static str>,
    /// The method that the judge calls, if it accepts a class. `None` if it only runs whole programs.
    pub method: Option<Method>,
    /// The sizes that Peelback accepts for the board. The judge's narrower range is in `limits`.
    pub board_sizes: AllowedSizes,
    /// The stamps or pieces that moves are made with.
    pub brush: BrushSpec,
    /// The color of the board before any stroke, if a cell may stay unpainted.
    pub paper: Paper,
    /// The available colors, how they are shown, and the sign or number that stands for each in text. `Style::PLAIN`
    /// allows any color and writes it as a number from 1.
    pub style: Style,
    /// The constraints in the judge's problem statement.
    pub limits: Limits,
    /// Parses a text, which may hold several inputs, and returns the cases of each input. Most rule sets call
    /// [`TextInput::read_samples`] with a function that reads one input.
    pub read: fn(TextInput) -> Result<Vec<Vec<Puzzle>>, Message>,
    /// Writes one case in the judge's input format. [`Puzzle::input`] adds the count of cases where one is needed.
    pub write: fn(&Puzzle) -> String,
    /// What the judge expects a program to print for each case.
    pub answer_format: AnswerFormat,
    /// Whether the textbook's replay peels with a queue, as the problem's editorials do, instead of in sweeps.
    pub textbook_uses_queue: bool,
    /// Rates how much a pasted text looks like this rule set's input format, or returns `None` to rule the format out.
    /// The second argument is the rule set of the puzzle that is currently open, which can break ties.
    pub resembles: fn(&str, Rules) -> Option<Likeness>,
    /// Small inputs, in a form that `read` accepts, that catch the usual mistakes. They must be within `limits`. A
    /// stress test starts with them, and the docs promise twelve.
    pub tricky_inputs: [&'static str; 12],
}

/// The method that LeetCode or TopCoder calls, once for each case.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Method {
    /// The name of the class that a submission must define.
    pub class: &'static str,
    pub name: &'static str,
    /// Whether the judge makes all calls in one process, so that global variables keep their values between cases.
    pub shares_process: bool,
    /// Writes the arguments for a case as JSON, one on each line.
    #[serde(skip)]
    pub arguments: fn(&Puzzle) -> String,
}

impl Method {
    /// A method of LeetCode's `Solution` class. LeetCode's input format is already the list of arguments.
    pub const fn of_solution(name: &'static str) -> Self {
        Self { class: "Solution", name, shares_process: true, arguments: Puzzle::to_string }
    }
}

/// Defines [`Rules`] from a list of its variants, each with the module that holds its `SPEC`.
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
