//! The peel as blog posts write it, step for step, for students who want to watch that code run.

use std::collections::VecDeque;

use super::Picture;
use crate::board::{Cell, Grid, Rect, Stroke};

/// These loops are slow on purpose, so they are offered up to this side.
pub const MOST_SIDE: usize = 32;

/// A peel, and what the program's variables hold just after it.
pub struct Turn {
    pub peel: Stroke,
    pub state: State,
}

pub enum State {
    /// Which pass over the board this is, from 1.
    Sweep(usize),
    /// The corners of the windows in the queue, of which the last few have just joined. This window has left it, and
    /// so have those next in line that were `emptied` by other peels while they waited.
    Queue { waiting: Vec<Cell>, joined: usize, emptied: usize },
}

/// Tries every window row by row, again and again, until a whole pass peels nothing.
pub fn sweeps(picture: &Picture) -> Vec<Turn> {
    let mut there = Grid::filled(picture.size(), true);
    let mut turns = Vec::new();
    for sweep in 1.. {
        let before = turns.len();
        for corner in picture.windows().cells() {
            if let Ok(Some(color)) = picture.inspect(picture.window(corner), |cell| there[cell]) {
                there.fill(picture.window(corner), false);
                turns.push(Turn { peel: picture.stroke(corner, color), state: State::Sweep(sweep) });
            }
        }
        if turns.len() == before {
            break;
        }
    }
    turns
}

/// Queues the windows of one color. After each peel, rechecks only the windows around it.
pub fn queue(picture: &Picture) -> Vec<Turn> {
    let mut there = Grid::filled(picture.size(), true);
    let mut has_queued = Grid::filled(picture.windows(), false);
    let color_of =
        |corner, there: &Grid<bool>| picture.inspect(picture.window(corner), |cell| there[cell]).ok().flatten();
    let mut check = |corners: Rect, there: &Grid<bool>, queue: &mut VecDeque<Cell>| {
        let open = corners.cells().filter(|&corner| color_of(corner, there).is_some());
        queue.extend(open.filter(|&corner| !std::mem::replace(&mut has_queued[corner], true)));
    };

    let (mut queue, mut turns) = (VecDeque::new(), Vec::new());
    check(picture.windows().rect(), &there, &mut queue);
    while let Some((corner, color)) = queue.pop_front().and_then(|corner| Some((corner, color_of(corner, &there)?))) {
        there.fill(picture.window(corner), false);
        let before = queue.len();
        check(neighbors(picture, corner), &there, &mut queue);
        let (joined, mut emptied) = (queue.len() - before, 0);
        while queue.pop_front_if(|corner| color_of(*corner, &there).is_none()).is_some() {
            emptied += 1;
        }
        let state = State::Queue { waiting: queue.iter().copied().collect(), joined, emptied };
        turns.push(Turn { peel: picture.stroke(corner, color), state });
    }
    turns
}

/// The corners of a 2×2 window and of the up to eight that overlap it.
pub fn neighbors(picture: &Picture, corner: Cell) -> Rect {
    let first = Cell::new(corner.row.saturating_sub(1), corner.col.saturating_sub(1));
    Rect::spanning(first, Cell::new(corner.row + 1, corner.col + 1)).overlap(picture.windows().rect())
}
