//! The peel as blog posts write it, step for step, for students who want to watch that code run.
//!
//! The programs in `www/programs` are these loops in Python and C++, and a test holds them to the same order.

use std::collections::VecDeque;

use serde::Serialize;

use super::Picture;
use crate::board::{Cell, Color, Grid, Rect, Stroke};

/// These loops are slow on purpose, so they are offered up to this side.
pub const MOST_SIDE: usize = 32;

/// A peel, and what the program's variables hold just after it.
pub struct Moment {
    pub peel: Stroke,
    pub state: State,
}

pub enum State {
    /// Which pass over the board this is, from 1.
    Sweep(usize),
    Queue(Queue),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Queue {
    /// The corners of its windows, from the front.
    pub corners: Vec<Cell>,
    /// How many at the back have just joined.
    pub joined: usize,
    /// How many at the front were emptied by other peels while they waited, and will be passed over.
    pub emptied: usize,
}

impl Queue {
    pub fn waiting(&self) -> &[Cell] {
        &self.corners[self.emptied..]
    }

    /// As it was when `peel` stood at its front.
    pub fn before(&self, peel: Stroke) -> Self {
        Self {
            corners: [&[peel.corner()], &self.corners[..self.corners.len() - self.joined]].concat(),
            ..Self::default()
        }
    }
}

/// Tries every place row by row, again and again, until a whole pass peels nothing.
pub fn sweeps(picture: &Picture) -> Vec<Moment> {
    let mut there = Grid::filled(picture.size(), true);
    let (places, mut moments) = (picture.places(), Vec::new());
    for sweep in 1.. {
        let before = moments.len();
        for place in places.iter() {
            if let Ok(Some(peel)) = picture.inspect(place, |cell| there[cell]) {
                picture.imprint(peel).cells().for_each(|cell| there[cell] = false);
                moments.push(Moment { peel, state: State::Sweep(sweep) });
            }
        }
        if moments.len() == before {
            break;
        }
    }
    moments
}

/// Queues the windows of one color. After each peel, rechecks only the windows around it.
pub fn queue(picture: &Picture) -> Vec<Moment> {
    let Some(block) = picture.block() else { return Vec::new() };
    let mut there = Grid::filled(picture.size(), true);
    let mut has_queued = Grid::filled(block.windows(), false);
    let shown =
        |corner, there: &Grid<bool>| picture.inspect(block.stroke(corner, Color::WHITE), |cell| there[cell]).ok()?;
    let mut check = |corners: Rect, there: &Grid<bool>, queue: &mut VecDeque<Cell>| {
        let open = corners.cells().filter(|&corner| shown(corner, there).is_some());
        queue.extend(open.filter(|&corner| !std::mem::replace(&mut has_queued[corner], true)));
    };

    let (mut queue, mut moments) = (VecDeque::new(), Vec::new());
    check(block.windows().rect(), &there, &mut queue);
    while let Some(peel) = queue.pop_front().and_then(|corner| shown(corner, &there)) {
        there.fill(peel.rect(), false);
        let before = queue.len();
        check(neighbors(picture, peel), &there, &mut queue);
        let (corners, joined, mut emptied) = (queue.iter().copied().collect(), queue.len() - before, 0);
        while queue.pop_front_if(|corner| shown(*corner, &there).is_none()).is_some() {
            emptied += 1;
        }
        moments.push(Moment { peel, state: State::Queue(Queue { corners, joined, emptied }) });
    }
    moments
}

/// The corners of a 2×2 window and of the up to eight that overlap it.
pub fn neighbors(picture: &Picture, peel: Stroke) -> Rect {
    let (corner, windows) = (peel.corner(), picture.size().places_for(peel.size()));
    let first = Cell::new(corner.row.saturating_sub(1), corner.col.saturating_sub(1));
    Rect::spanning(first, Cell::new(corner.row + 1, corner.col + 1)).overlap(windows.rect())
}
