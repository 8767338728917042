//! What a rule set allows its puzzles: their sizes, brushes and paper, and the limits of its judge.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::board::{Color, Ink, Message, Size, message};
use crate::paint::brush;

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
pub enum BrushSpec {
    Block(Size),
    AnyBlock(Sides),
    /// Stamps as rows of signs, in which the paper's sign is a cell left untouched.
    Stamps(&'static [&'static [&'static str]]),
    Drawn(DrawnStamps),
    Printer,
    Triminoes,
}

/// Stamps that each puzzle draws for itself.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct DrawnStamps {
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

impl BrushSpec {
    /// Refuses a board that is too large for this brush, whatever its stamps are.
    pub fn check_board(self, size: Size) -> Result<(), Message> {
        if self == Self::Printer { brush::check_printer(size) } else { Ok(()) }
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

impl Inks {
    /// Refuses any other cells for stamp `number`, from 1.
    pub fn check(self, cells: &[Option<Ink>], number: usize, last: Color) -> Result<(), Message> {
        let is_fixed = |cell: &Option<Ink>| matches!(*cell, Some(Ink::Fixed(color)) if color <= last);
        match self {
            Self::Any if cells.iter().all(Option::is_none) => Err(message!("brush.empty", number)),
            Self::Any if cells.contains(&Some(Ink::Chosen)) && cells.iter().any(is_fixed) => {
                Err(message!("brush.mixed", number))
            }
            Self::Full if !cells.iter().all(is_fixed) => Err(message!("brush.full", limit = last.get())),
            Self::One if cells.iter().flatten().any(|&ink| ink != Ink::Fixed(Color::BLACK)) => {
                Err(message!("brush.one-ink"))
            }
            _ => Ok(()),
        }
    }
}
