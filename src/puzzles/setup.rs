//! Everything about a puzzle except its cells.

use serde::{Deserialize, Serialize};

use super::constraints::{BrushSpec, DrawnStamps, Paper};
use super::{Rules, signs};
use crate::board::{Color, Grid, Message, Size, Stamp, Stamps, message};
use crate::paint::{Brush, brush};

/// A puzzle's rule set, size, brush and paper, without its cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Setup {
    pub rules: Rules,
    pub size: Size,
    /// The size of the block, or of the first drawn stamp.
    pub stamp: Size,
    /// The stamps, including any rotations. In JavaScript, an untouched cell is `undefined` and the chosen ink is 0.
    #[cfg_attr(feature = "web", tsify(type = "(number | undefined)[][][]"))]
    pub(crate) stamps: Stamps,
    pub paper: Option<Color>,
    /// Whether a chessboard's top-left cell is black.
    pub black_corner: bool,
}

impl Setup {
    pub fn new(rules: Rules, size: Size) -> Self {
        Self { rules, size, stamp: Size::square(2), stamps: Stamps::default(), paper: None, black_corner: false }
    }

    /// Validates the fields that the rule set leaves free, and returns a copy with the other fields set by the rule
    /// set.
    pub fn checked(&self) -> Result<Self, Message> {
        let spec = self.rules.spec();
        let mut setup = Self::new(self.rules, self.size);
        self.rules.check_board(self.size)?;
        setup.paper = match spec.paper {
            Paper::None => None,
            Paper::Fixed(color) => Some(color),
            Paper::Any => self.paper,
        };
        match spec.brush {
            BrushSpec::Block(stamp) => setup.stamp = stamp,
            BrushSpec::AnyBlock(sides) => {
                setup.stamp = sides.check(self.stamp, message!("the-stamp")).map(|()| self.stamp)?
            }
            BrushSpec::Stamps(drawings) => {
                let grid = |rows: &[&str]| Grid::new(Size::new(rows.len(), rows[0].len()), rows.concat().into_bytes());
                setup.stamps = drawings
                    .iter()
                    .map(|rows| signs::stamp(&grid(rows), &spec.style, spec.paper))
                    .collect::<Vec<_>>()
                    .into();
            }
            BrushSpec::Drawn(drawn) => setup.stamps = self.drawn_stamps(drawn)?,
            BrushSpec::Printer => setup.stamp = Size::square(1),
            BrushSpec::Triminoes => setup.black_corner = self.black_corner,
        }
        if let Some(first) = setup.stamps.first() {
            setup.stamp = first.size();
            brush::check_work(setup.size, &setup.stamps)?;
        }
        Ok(setup)
    }

    /// The brush of a checked setup, or `None` for a chessboard.
    pub(crate) fn brush(&self) -> Option<Brush> {
        match self.rules.spec().brush {
            BrushSpec::Block(_) | BrushSpec::AnyBlock(_) => Some(Brush::Block(self.stamp)),
            BrushSpec::Stamps(_) | BrushSpec::Drawn(_) => Some(Brush::Stamps(self.stamps.clone())),
            BrushSpec::Printer => Some(Brush::Printer),
            BrushSpec::Triminoes => None,
        }
    }

    /// The stamps that the puzzle defines for itself, without their rotations.
    pub(crate) fn own_stamps(&self) -> impl ExactSizeIterator<Item = &Stamp> {
        match self.rules.spec().brush {
            BrushSpec::Drawn(DrawnStamps { turns, .. }) => self.stamps.iter().step_by(if turns { 4 } else { 1 }),
            _ => [].iter().step_by(1),
        }
    }

    /// Validates the puzzle's own stamps, and returns them with their rotations if the rule set allows rotation.
    fn drawn_stamps(&self, DrawnStamps { sides, most, inks, turns }: DrawnStamps) -> Result<Stamps, Message> {
        brush::check_count(self.own_stamps().len(), most)?;
        let mut all = Vec::new();
        for (stamp, number) in self.own_stamps().zip(1_usize..) {
            sides.check(stamp.size(), message!("the-stamp-number", number))?;
            inks.check(stamp.cells().items(), number, self.rules.spec().style.last_color())?;
            all.push(stamp.clone());
            if turns {
                for _ in 0..3 {
                    all.push(all[all.len() - 1].turned());
                }
            }
        }
        // `self.stamps` may already include rotations. Any other stamp at a rotation's index is a stamp too many.
        if all.starts_with(&self.stamps) {
            Ok(all.into())
        } else {
            Err(message!("brush.count", count = self.stamps.len(), limit = most))
        }
    }
}

impl Rules {
    /// Refuses a board of a size that these rules cannot have, whatever its stamps.
    pub(crate) fn check_board(self, size: Size) -> Result<(), Message> {
        self.spec().board_sizes.check(size, message!("the-board"))?;
        self.spec().brush.check_board(size)
    }
}
