//! What is drawn on top of a board to point things out.

use crate::board::{Cell, Change, Color, Direction, Rect, Replay, Stroke};

/// How far through a step's animation the board changes: the stamp lands, or the sheet comes loose.
pub const CONTACT: f64 = 0.6;

#[derive(Clone, Default)]
pub struct Notes {
    pub marks: Vec<Cell>,
    /// Cells that a program lettered, though they make no piece.
    pub letters: Vec<(Cell, Color)>,
    pub outlines: Vec<(Rect, Outline)>,
    /// Cells as a repair would leave them.
    pub changes: Vec<Change>,
    pub stamp: Option<Hovering>,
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
    pub from: Rect,
    pub to: Rect,
    /// How far along the way it is, how high, and how solid, each from 0 to 1.
    pub travel: f64,
    pub height: f64,
    pub opacity: f64,
    pub color: Color,
}

impl Hovering {
    /// Shows where a move would land.
    pub fn preview(next: Stroke) -> Self {
        Self { from: next.rect(), to: next.rect(), travel: 1.0, height: 0.0, opacity: 0.6, color: next.color }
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
                from: replay.move_to(step - 1).map_or(current.to, Stroke::rect),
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
    pub fn outline(rect: Rect, style: Outline) -> Self {
        Self { outlines: vec![(rect, style)], ..Self::default() }
    }

    /// Moves `replay` to a `phase` of `step`, and notes the move being made.
    pub fn at_moment(replay: &mut Replay, step: usize, phase: f64) -> Self {
        replay.seek(replay.direction(), if phase < CONTACT { step.saturating_sub(1) } else { step });
        // The finished picture stands alone.
        let is_outlined = match replay.direction() {
            Direction::Paint => phase >= CONTACT && step < replay.steps(),
            Direction::Peel => phase < 1.0 || step < replay.steps(),
        };
        let outlines = replay.move_to(step).filter(|_| is_outlined).map(|current| (current.rect(), Outline::Current));
        Self {
            outlines: outlines.into_iter().collect(),
            stamp: Hovering::animated(replay, step, phase),
            ..Self::default()
        }
    }
}
