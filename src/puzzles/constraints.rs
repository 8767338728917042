//! The parts of a `Spec` that constrain its puzzles: sizes, brush, paper, and the judge's limits.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::board::{Color, Ink, Message, Size, message};
use crate::paint::brush;

/// Which sizes a board or a stamp may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum AllowedSizes {
    /// Any rectangle.
    Any,
    /// Any square.
    Square,
    /// A single row of any length.
    Row,
    /// A square with this side.
    Fixed(#[serde(skip)] usize),
}

/// What moves are made with, and whether the rule set fixes it or each puzzle chooses it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BrushSpec {
    /// A block (one full rectangle, in any color) of this size.
    Block(Size),
    /// A block whose size each puzzle chooses, among these shapes.
    AnyBlock(AllowedSizes),
    /// A fixed set of stamps with fixed inks. Each stamp is a list of rows, written in the signs of the rule set's
    /// style. The paper's sign marks a cell that the stamp leaves untouched.
    Stamps(&'static [&'static [&'static str]]),
    /// Stamps that are part of each puzzle's input.
    Drawn(DrawnStamps),
    /// A rectangle of any size for each stroke, with each color used at most once.
    Printer,
    /// No stamps: white-black-white pieces are laid on a chessboard without overlapping.
    Triminoes,
}

/// The constraints on stamps that each puzzle defines for itself.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct DrawnStamps {
    /// The shapes that a stamp's bounding box may have.
    #[cfg_attr(feature = "web", tsify(type = "AllowedSizes"))]
    pub sides: AllowedSizes,
    /// The most stamps that a puzzle may define, not counting their rotations.
    pub most: usize,
    /// What a stamp's cells may hold.
    pub inks: Inks,
    /// Whether each stamp may also be rotated by quarter turns.
    pub turns: bool,
}

/// What the cells of a drawn stamp may hold. A fixed ink is a color that is part of the stamp, and the chosen ink is a
/// color that is picked for each stroke.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Inks {
    /// Either the chosen ink or fixed inks, but not both in one stamp. At least one cell has ink.
    Any,
    /// Every cell has a fixed ink.
    Full,
    /// Each cell is either untouched or has the fixed ink of color 2. The stamp may have no ink at all.
    One,
}

/// The color of the board before any stroke. A cell of the picture that has this color need not be painted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paper {
    /// There is no paper, so every cell must be painted.
    None,
    /// Every puzzle has paper of this color.
    Fixed(Color),
    /// Each puzzle chooses its own paper color, or no paper.
    Any,
}

/// The constraints in the judge's problem statement. Generated test inputs follow them, but Peelback itself also solves
/// puzzles beyond them.
pub struct Limits {
    /// The allowed number of rows, and of columns.
    pub sides: RangeInclusive<usize>,
    /// Returns the largest color number allowed on a board of the given size.
    pub colors: fn(Size) -> usize,
    /// The most cases in one input. If this is more than 1, an input starts with its count of cases.
    pub cases: usize,
    /// Whether the judge guarantees that the stamp is no larger than the board.
    pub stamp_fits: bool,
    /// Whether the judge guarantees that every picture is possible and needs at least one stroke.
    pub guarantees_a_plan: bool,
}

impl Limits {
    /// No limits beyond Peelback's own, and one case in each input.
    pub const NONE: Self = Self {
        sides: 1..=Size::MAX_SIDE,
        colors: |_| u32::MAX as usize,
        cases: 1,
        stamp_fits: false,
        guarantees_a_plan: false,
    };
}

impl BrushSpec {
    /// Refuses a board that is too large for this brush, whatever its stamps are.
    pub fn check_board(self, size: Size) -> Result<(), Message> {
        if self == Self::Printer { brush::check_printer(size) } else { Ok(()) }
    }
}

impl AllowedSizes {
    /// Adjusts `size` to an allowed size. A square keeps the number of rows, and a row keeps the number of columns.
    pub fn fit(self, size: Size) -> Size {
        match self {
            Self::Any => size,
            Self::Square => Size::square(size.rows),
            Self::Row => Size::new(1, size.cols),
            Self::Fixed(side) => Size::square(side),
        }
    }

    /// Refuses a size that is not allowed. `what` names the board or the stamp in the error.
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
    /// Refuses a stamp whose `cells` hold inks that are not allowed. `number` identifies the stamp in the error,
    /// counted from 1, and `last` is the rule set's largest color.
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
