//! A recording as the page's recorders write it, and the history of each variable in it.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use serde::Deserialize;
use tsify::Tsify;

/// One line of the program, from when it starts to when another line starts.
#[derive(Deserialize, Tsify)]
pub struct RecordedStep {
    pub line: usize,
    /// The function that the line is in. Empty outside any function.
    #[expect(dead_code, reason = "only the page shows it")]
    pub function: String,
    /// The variables that are different after the line. A local variable's key is `function:name`. One that has gone
    /// out of scope has no value.
    pub changes: Vec<(String, Option<RecordedValue>)>,
    /// The elements that the line is known to have read, each as a variable's key and indices.
    pub reads: Vec<(String, Vec<usize>)>,
}

/// The value of a variable in either language. A long list is cut short, and then ends with an `Other` of "…".
#[derive(Deserialize, Tsify)]
#[serde(untagged)]
pub enum RecordedValue {
    Truth(bool),
    Number(i64),
    /// A fraction, or a whole number too large for JavaScript to hold exactly.
    Real(#[expect(dead_code, reason = "only the page shows it")] f64),
    Text(String),
    List(Vec<RecordedValue>),
    Set {
        set: Vec<RecordedValue>,
    },
    Map {
        map: Vec<(RecordedValue, RecordedValue)>,
    },
    Other {
        other: String,
    },
}

/// What a variable holds for one cell. Digits count as the same label, whether they are stored as text or as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellLabel<'a> {
    Truth(bool),
    Number(i64),
    Sign(char),
    Text(&'a str),
}

impl<'a> CellLabel<'a> {
    pub fn of_sign(sign: char) -> Self {
        // C programs often keep small numbers in an array of `char`.
        let number = sign.to_digit(10).or(sign.is_control().then_some(sign.into()));
        number.map_or(Self::Sign(sign), |number| Self::Number(number.into()))
    }

    fn of_text(text: &'a str) -> Self {
        text.parse().map(Self::of_sign).or(text.parse().map(Self::Number)).unwrap_or(Self::Text(text))
    }

    /// Whether it is what memory holds before a program writes to it.
    pub fn is_zero(self) -> bool {
        matches!(self, Self::Truth(false) | Self::Number(0) | Self::Text(""))
    }
}

impl fmt::Display for CellLabel<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Truth(truth) => truth.fmt(out),
            Self::Number(number) => number.fmt(out),
            Self::Sign(sign) => sign.fmt(out),
            Self::Text(text) => text.fmt(out),
        }
    }
}

impl RecordedValue {
    /// The element at some `indices`. A set tells whether it holds the indices, and a map has them as a key.
    pub fn element(&self, indices: &[usize]) -> Option<CellLabel<'_>> {
        let is_key = |key: &Self| key.numbers().eq(indices.iter().map(|&index| index as i64));
        match (self, indices) {
            (&Self::Truth(truth), []) => Some(CellLabel::Truth(truth)),
            (&Self::Number(number), []) => Some(CellLabel::Number(number)),
            (Self::Text(text) | Self::Other { other: text }, []) if text != "…" => Some(CellLabel::of_text(text)),
            (Self::Text(text), &[index]) => text.chars().nth(index).filter(|&sign| sign != '…').map(CellLabel::of_sign),
            (Self::List(items), [index, rest @ ..]) => items.get(*index)?.element(rest),
            (Self::Set { set }, [_, ..]) => Some(CellLabel::Truth(set.iter().any(is_key))),
            (Self::Map { map }, [_, ..]) => map
                .iter()
                .find(|(key, _)| is_key(key))
                .map_or(Some(CellLabel::Text("")), |(_, value)| value.element(&[])),
            _ => None,
        }
    }

    /// The items of a list or a set.
    pub fn items(&self) -> Option<&[Self]> {
        if let Self::List(items) | Self::Set { set: items } = self { Some(items) } else { None }
    }

    /// A number itself, or the numbers that a list starts with.
    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        let items = self.items().unwrap_or(std::slice::from_ref(self));
        items.iter().map_while(|item| if let &Self::Number(number) = item { Some(number) } else { None })
    }
}

/// A variable's value from one step on.
#[derive(Clone, Copy)]
pub struct Version<'a> {
    pub step: usize,
    /// The line that gave the variable this value.
    pub line: usize,
    /// `None` once the variable is out of scope.
    pub value: Option<&'a RecordedValue>,
}

/// All that a recording knows of one variable, in the order of its steps.
pub struct Variable<'a> {
    pub key: &'a str,
    pub versions: Vec<Version<'a>>,
    /// The step and the indices of each read.
    pub reads: Vec<(usize, &'a [usize])>,
}

impl<'a> Variable<'a> {
    /// The variables that have elements at some time, in the order in which they appear.
    pub fn containers(steps: &'a [RecordedStep]) -> Vec<Self> {
        let mut variables = BTreeMap::new();
        for (step, RecordedStep { line, changes, reads, .. }) in steps.iter().enumerate() {
            for (key, value) in changes {
                let variable = variables.entry(key).or_insert(Self { key, versions: Vec::new(), reads: Vec::new() });
                variable.versions.push(Version { step, line: *line, value: value.as_ref() });
            }
            for (key, indices) in reads {
                variables.entry(key).and_modify(|variable| variable.reads.push((step, indices)));
            }
        }
        let is_container = |version: &Version| version.value.is_some_and(|value| !is_scalar(value));
        let mut containers: Vec<_> =
            variables.into_values().filter(|variable| variable.versions.iter().any(is_container)).collect();
        containers.sort_by_key(|variable| variable.versions[0].step);
        containers
    }

    pub fn values(&self) -> impl Iterator<Item = &'a RecordedValue> {
        self.versions.iter().filter_map(|version| version.value)
    }

    /// The name in the program's source.
    pub fn name(&self) -> &'a str {
        self.key.rsplit(':').next().unwrap_or(self.key)
    }

    /// The version that is current at the first of some `steps`, and those that follow within them.
    pub fn versions_in(&self, steps: &Range<usize>) -> &[Version<'a>] {
        let first = self.versions.partition_point(|version| version.step <= steps.start).saturating_sub(1);
        let end = self.versions.partition_point(|version| version.step < steps.end);
        &self.versions[first..end.max(first)]
    }
}

fn is_scalar(value: &RecordedValue) -> bool {
    use RecordedValue::{Number, Other, Real, Truth};
    matches!(value, Truth(_) | Number(_) | Real(_) | Other { .. })
}
