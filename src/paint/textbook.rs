//! The peel as editorials write it, step for step, for students who want to watch that code run.
//!
//! The programs in `www/programs` are these loops in Python and C++. A test checks that they peel in the same order.

use std::collections::VecDeque;

use serde::Serialize;

use super::{Peel, Picture};
use crate::board::{Cell, Color, Grid, Rect, Size, Stroke};

/// The longest side of a board for which these loops are offered, since they are deliberately not optimized.
pub const MAX_SIDE: usize = 32;

/// A run of one of the programs.
#[derive(Default)]
pub struct Trace {
    /// The peels, in painting order.
    pub plan: Vec<Stroke>,
    /// The program's variables just after each peel, in peeling order.
    pub states: Vec<LoopState>,
}

pub enum LoopState {
    /// Which pass over the board this is, from 1.
    Sweep(usize),
    Queue(Queue),
}

/// The queue of positions just after a peel.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Queue {
    /// The top-left cells of the queued positions, front first.
    pub corners: Vec<Cell>,
    /// How many positions at the back were added after this peel.
    pub joined: usize,
    /// How many positions at the front hold only wildcards, because of other peels, and will be skipped.
    pub emptied: usize,
}

impl Queue {
    /// The queue without the positions at the front that will be skipped.
    pub fn waiting(&self) -> &[Cell] {
        &self.corners[self.emptied..]
    }

    /// The queue just before `peel` was taken from its front.
    pub fn before(&self, peel: Stroke) -> Self {
        Self {
            corners: [&[peel.corner()], &self.corners[..self.corners.len() - self.joined]].concat(),
            ..Self::default()
        }
    }
}

/// Tries every position row by row, again and again, until a whole pass peels nothing.
pub fn sweeps(picture: &Picture) -> Trace {
    let (mut peel, mut states) = (Peel::new(picture), Vec::new());
    for (count, sweep) in peel.run().into_iter().zip(1..) {
        states.extend((0..count).map(|_| LoopState::Sweep(sweep)));
    }
    Trace { plan: peel.plan(), states }
}

/// Queues the positions that can come off. After each peel, rechecks only the positions that overlap it.
pub fn queue(picture: &Picture) -> Trace {
    let Some(block) = picture.block() else { return Trace::default() };
    let stroke_at = |peel: &Peel, corner| peel.stroke_at(block.stroke(corner, Color::WHITE));
    let mut was_queued = Grid::filled(block.positions(), false);
    let mut enqueue = |corners: Rect, peel: &Peel, queue: &mut VecDeque<Cell>| {
        for corner in corners.cells() {
            if !was_queued[corner] && stroke_at(peel, corner).is_some() {
                was_queued[corner] = true;
                queue.push_back(corner);
            }
        }
    };

    let (mut peel, mut queue, mut states) = (Peel::new(picture), VecDeque::new(), Vec::new());
    enqueue(block.positions().rect(), &peel, &mut queue);
    while let Some(stroke) = queue.pop_front().and_then(|corner| stroke_at(&peel, corner)) {
        peel.take_off(stroke);
        let before = queue.len();
        enqueue(neighbors(picture.size(), stroke), &peel, &mut queue);
        let (corners, joined, mut emptied) = (queue.iter().copied().collect(), queue.len() - before, 0);
        while queue.pop_front_if(|corner| stroke_at(&peel, *corner).is_none()).is_some() {
            emptied += 1;
        }
        states.push(LoopState::Queue(Queue { corners, joined, emptied }));
    }
    Trace { plan: peel.plan(), states }
}

/// The top-left cells of the 2×2 stroke `peel` and of the up to eight positions that overlap it.
pub fn neighbors(board: Size, peel: Stroke) -> Rect {
    let (corner, positions) = (peel.corner(), board.positions_for(peel.size()));
    let first = Cell::new(corner.row.saturating_sub(1), corner.col.saturating_sub(1));
    Rect::spanning(first, Cell::new(corner.row + 1, corner.col + 1)).overlap(positions.rect())
}
