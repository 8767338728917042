//! What is drawn on top of a board to point things out.

use crate::board::{Cell, Change, Color, Direction, Rect, Replay, Stroke};

/// How far through a step's animation the board changes: the stamp lands, or the sheet comes loose.
pub const CONTACT: f64 = 0.6;

#[derive(Clone, Default)]
pub struct Notes {
    pub marks: Vec<Cell>,
    /// Cells that a program lettered, though they make no piece.
    pub letters: Vec<(Cell, Color)>,
    pub outlines: Vec<(Region, Outline)>,
    /// Cells as a repair would leave them.
    pub changes: Vec<Change>,
    pub stamp: Option<Hovering>,
}

/// Cells to draw a line around.
#[derive(Clone, Copy)]
pub enum Region {
    Rect(Rect),
    /// Those that a stroke inks.
    Stroke(Stroke),
}

impl From<Cell> for Region {
    fn from(cell: Cell) -> Self {
        Self::Rect(cell.into())
    }
}

impl From<Stroke> for Region {
    fn from(stroke: Stroke) -> Self {
        Self::Stroke(stroke)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    /// The window or the cell in question.
    Current,
    /// Another window that could come off.
    Other,
    /// A window in a queue.
    Waiting,
    /// A window that is looked at again.
    Rechecked,
    /// A cell at fault.
    Fault,
    /// Where the keyboard is.
    Cursor,
}

/// A stamp, a peeled sheet or a piece, above the board.
#[derive(Clone, Copy)]
pub struct Hovering {
    pub from: Cell,
    pub to: Stroke,
    /// How far along the way it is, how high, and how solid, each from 0 to 1.
    pub travel: f64,
    pub height: f64,
    pub opacity: f64,
}

impl Hovering {
    /// Shows where a move would land.
    pub fn preview(next: Stroke) -> Self {
        Self { from: next.corner(), to: next, travel: 1.0, height: 0.0, opacity: 0.6 }
    }

    /// The move that leads to `step`, at a `phase` of its animation from 0 to 1.
    pub fn animated(replay: &Replay, step: usize, phase: f64) -> Option<Self> {
        let current = Self::preview(replay.move_to(step).filter(|_| phase < 1.0)?);
        let ease = |start: f64, end: f64| {
            let t = ((phase - start) / (end - start)).clamp(0.0, 1.0);
            t * t * (3.0 - 2.0 * t)
        };
        Some(match replay.direction() {
            Direction::Paint => Self {
                from: replay.move_to(step - 1).map_or(current.from, Stroke::corner),
                travel: ease(0.0, 0.42),
                height: ease(0.0, 0.12) - ease(0.42, CONTACT),
                opacity: ease(0.0, 0.1) * 0.92 - ease(CONTACT, 0.9) * 0.92,
                ..current
            },
            Direction::Peel => Self {
                height: 2.5 * ease(CONTACT - 0.1, 1.0),
                opacity: ease(0.2, CONTACT) - ease(0.75, 1.0),
                ..current
            },
        })
    }
}

impl Notes {
    pub fn outline(region: impl Into<Region>, style: Outline) -> Self {
        Self { outlines: vec![(region.into(), style)], ..Self::default() }
    }

    /// Moves `replay` to a `phase` of `step`, and notes the move being made.
    pub fn at_moment(replay: &mut Replay, step: usize, phase: f64) -> Self {
        replay.seek(replay.direction(), if phase < CONTACT { step.saturating_sub(1) } else { step });
        // The finished picture stands alone.
        let is_outlined = match replay.direction() {
            Direction::Paint => phase >= CONTACT && step < replay.steps(),
            Direction::Peel => phase < 1.0 || step < replay.steps(),
        };
        let outlines = replay.move_to(step).filter(|_| is_outlined).map(|current| (current.into(), Outline::Current));
        Self {
            outlines: outlines.into_iter().collect(),
            stamp: Hovering::animated(replay, step, phase),
            ..Self::default()
        }
    }
}
