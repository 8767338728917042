//! The solver's answer as the public API and the JSON give it.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::Puzzle;
use crate::board::{Cell, Color, Plan, Size, Stroke, Work};

/// A stroke of a stamp, or a trimino laid: a rectangle and a color.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct Move {
    /// The top row, from 0.
    pub row: u16,
    /// The left column, from 0.
    pub col: u16,
    /// The height. A drawn stamp may leave cells of its box untouched.
    pub rows: u16,
    /// The width.
    pub cols: u16,
    /// The paint, or the first of a stamp's fixed inks. For a trimino, 1 to 4 stand for its letter, `a` to `d`.
    pub color: Color,
}

impl Move {
    pub(crate) fn of(stroke: Stroke) -> Self {
        let (Stroke { row, col, color, .. }, Size { rows, cols }) = (stroke, stroke.size());
        Self { row, col, rows: rows as u16, cols: cols as u16, color }
    }
}

/// A verdict with its evidence. It serializes as the JSON of `peelback solve --json`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Whether the puzzle can be done.
    pub possible: bool,
    /// The plan, in painting order. Empty if there is none.
    pub moves: Vec<Move>,
    /// No plan has fewer moves than this.
    pub lower_bound: usize,
    /// If impossible: the peels, or the forced pieces, in the order they were made before getting stuck.
    pub partial: Vec<Move>,
    /// If impossible: cells that cannot all come out right.
    pub witness: Vec<Cell>,
    /// The stamp, from 0, of each of `moves`, or if impossible of each of `partial`.
    /// Empty for triminoes, and where the one stamp is a full rectangle.
    pub stamps: Vec<usize>,
}

impl Puzzle {
    /// The verdict, with a plan or a witness.
    pub fn solve(&self, plan: Plan, work: &mut Work) -> Solution {
        let mut answer = self.answer(plan, work);
        if !answer.possible && self.can().peel {
            answer.moves.reverse();
        }
        let numbered = answer.moves.iter().take_while(|_| self.can().number_stamps);
        let stamps = numbered.map(|stroke| stroke.shape.stamp()).collect();
        let made = answer.moves.into_iter().map(Move::of).collect();
        let (moves, partial) = if answer.possible { (made, Vec::new()) } else { (Vec::new(), made) };
        let (possible, lower_bound, witness) = (answer.possible, answer.lower_bound, answer.witness);
        Solution { possible, moves, lower_bound, partial, witness, stamps }
    }
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Solution", 5)?;
        fields.serialize_field("possible", &self.possible)?;
        fields.serialize_field("moves", &Stamped(&self.moves, &self.stamps))?;
        fields.serialize_field("lowerBound", &self.lower_bound)?;
        fields.serialize_field("partial", &Stamped(&self.partial, &self.stamps))?;
        fields.serialize_field("witness", &self.witness)?;
        fields.end()
    }
}

/// Moves, each with its stamp if there are any.
struct Stamped<'a>(&'a [Move], &'a [usize]);

impl Serialize for Stamped<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Entry<'a> {
            #[serde(flatten)]
            made: &'a Move,
            stamp: &'a usize,
        }
        match *self {
            Self(moves, []) => moves.serialize(serializer),
            Self(moves, stamps) => {
                serializer.collect_seq(moves.iter().zip(stamps).map(|(made, stamp)| Entry { made, stamp }))
            }
        }
    }
}
