//! The board after any number of moves, in either direction.
//!
//! Each cell stores the number of the last move that covers it. That number gives the cell's color, the outlines of the
//! strokes, and the move that left a cell wrong. Peeling only needs the numbers of the finished board: a cell is a
//! wildcard once its last move has been peeled.

use serde::{Deserialize, Serialize};

use crate::board::{Bits, Cell, Grid, Size, Stamps, Stroke};

/// Which way a replay runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Direction {
    /// From the empty board to the picture.
    #[default]
    Paint,
    /// From the picture back, leaving wildcards.
    Peel,
}

/// One step of a replay: so many moves made in a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ReplayStep {
    pub direction: Direction,
    pub number: usize,
}

/// A list of moves and a current step. The moves may come from the solver, an author, a player or a wrong program, so
/// they must lie on the board but need not solve the puzzle.
pub(crate) struct Replay {
    /// In painting order.
    moves: Vec<Stroke>,
    direction: Direction,
    /// How many moves have been made, in the replay's direction.
    step: usize,
    /// The board after all moves.
    finished: TopStrokes,
    /// The board at the current step. It is updated only while the direction is `Paint`.
    painted: TopStrokes,
}

impl Replay {
    pub fn new(size: Size, stamps: Stamps, moves: Vec<Stroke>, direction: Direction) -> Self {
        let finished = TopStrokes::of(size, stamps.clone(), &moves);
        Self { moves, direction, step: 0, finished, painted: TopStrokes::of(size, stamps, &[]) }
    }

    pub fn size(&self) -> Size {
        self.finished.top.size()
    }

    pub fn moves(&self) -> &[Stroke] {
        &self.moves
    }

    pub fn direction(&self) -> Direction {
        self.direction
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn steps(&self) -> usize {
        self.moves.len()
    }

    pub fn seek(&mut self, direction: Direction, step: usize) {
        (self.direction, self.step) = (direction, step.min(self.steps()));
        if direction == Direction::Paint {
            self.painted.update(&self.moves[..self.step]);
        }
    }

    /// Converts a step to the number of its move in painting order, or that number back to the step. Both count from 1.
    fn renumber(&self, step: usize) -> usize {
        match self.direction {
            Direction::Paint => step,
            Direction::Peel => self.steps() + 1 - step,
        }
    }

    /// The index in [`Self::moves`] of the move that is made at `step`.
    pub fn index_at_step(&self, step: usize) -> Option<usize> {
        (1..=self.steps()).contains(&step).then(|| self.renumber(step) - 1)
    }

    /// The move that is made at `step`.
    pub fn move_at_step(&self, step: usize) -> Option<Stroke> {
        self.index_at_step(step).map(|index| self.moves[index])
    }

    /// The step whose move gives `cell` its final color, and whose peel frees it.
    pub fn final_step(&self, cell: Cell) -> Option<usize> {
        self.finished.index(cell).map(|index| self.renumber(index + 1))
    }

    /// The last move on `cell` once all moves are made.
    pub fn final_move(&self, cell: Cell) -> Option<&Stroke> {
        self.finished.index(cell).map(|index| &self.moves[index])
    }

    /// The last move on `cell` at this step of painting.
    pub fn top(&self, cell: Cell) -> Option<&Stroke> {
        self.painted.index(cell).map(|index| &self.moves[index])
    }

    pub fn is_wildcard(&self, cell: Cell) -> bool {
        self.direction == Direction::Peel && self.final_step(cell).is_some_and(|step| step <= self.step)
    }
}

/// For each cell, the last move of a list that covers it.
pub(crate) struct TopStrokes {
    /// The number of each cell's last move, counted from 1, with 0 for none.
    top: Grid<u32>,
    /// How many moves have been applied.
    count: usize,
    stamps: Stamps,
}

impl TopStrokes {
    pub fn of(size: Size, stamps: Stamps, moves: &[Stroke]) -> Self {
        let mut top_strokes = Self { top: Grid::filled(size, 0), count: 0, stamps };
        top_strokes.update(moves);
        top_strokes
    }

    /// The index of the last move that covers `cell`.
    pub fn index(&self, cell: Cell) -> Option<usize> {
        (self.top[cell] as usize).checked_sub(1)
    }

    /// Updates the grid for `moves`, which must be a longer or shorter prefix of the same list as before.
    ///
    /// A few more moves are painted one by one. For a longer jump with a block, each move's number is written at its
    /// corner alone, and a sliding maximum spreads the numbers over the stamp. That costs
    /// O(moves + cells · log stamp cells), however much the strokes overlap.
    fn update(&mut self, moves: &[Stroke]) {
        if moves.len() < self.count {
            self.top.items_mut().fill(0);
            self.count = 0;
        }
        let numbered = || moves.iter().zip(1..);
        let shape = moves.first().map_or(Size::square(1), |first| first.size());
        let is_short_step = moves.len() - self.count <= self.top.size().area() / shape.area() / 8;
        if !self.stamps.is_empty() {
            self.paint_drawn_stamps(moves);
        } else if is_short_step || moves.iter().any(|other| other.size() != shape) {
            numbered().skip(self.count).for_each(|(stroke, number)| self.top.fill(stroke.rect(), number));
        } else {
            if self.count > 0 {
                self.top.items_mut().fill(0);
            }
            numbered().for_each(|(stroke, number)| self.top[stroke.corner()] = number);
            sliding_max(&mut self.top, shape);
        }
        self.count = moves.len();
    }

    /// Paints the strokes of drawn stamps that have not been applied yet. Only the last stroke at each position can
    /// show, so the others are skipped. The cost is then bounded by the brush's limit on positions · stamp cells.
    fn paint_drawn_stamps(&mut self, moves: &[Stroke]) {
        let size = self.top.size();
        let mut is_painted = Bits::new(self.stamps.len(), size.area());
        for (index, &stroke) in moves.iter().enumerate().skip(self.count).rev() {
            let (stamp, corner) = (stroke.shape.stamp(), size.index(stroke.corner()));
            if !is_painted.get(stamp, corner) {
                is_painted.put(stamp, corner, true);
                self.stamps.imprint(stroke).cells().for_each(|at| self.top[at] = self.top[at].max(index as u32 + 1));
            }
        }
    }
}

/// Replaces each number by the maximum of the box of size `shape` that has the number's cell as its bottom-right
/// corner. Each pass doubles the width or height that is covered.
fn sliding_max(numbers: &mut Grid<u32>, shape: Size) {
    let raise = |numbers: &mut [u32], sources: &[u32]| {
        numbers.iter_mut().zip(sources).for_each(|(number, &source)| *number = source.max(*number));
    };
    let shifts =
        |reach: usize| (0..reach.next_power_of_two().ilog2()).map(move |bit| (1 << bit).min(reach - (1 << bit)));
    let Size { rows, cols } = numbers.size();
    let mut before = vec![0; cols];
    for row in numbers.items_mut().chunks_mut(cols) {
        for shift in shifts(shape.cols) {
            before.copy_from_slice(row);
            raise(&mut row[shift..], &before);
        }
    }
    for shift in shifts(shape.rows) {
        // Go from the bottom up, so that each source row still has its values from before this pass.
        for row in (shift..rows).rev() {
            let (above, rest) = numbers.items_mut().split_at_mut(row * cols);
            raise(&mut rest[..cols], &above[(row - shift) * cols..]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Color, Random, Shape};

    #[test]
    fn seeking_anywhere_matches_painting_from_the_start() {
        let mut random = Random::new(1);
        for _ in 0..200 {
            let size = Size::new(1 + random.below(50), 1 + random.below(50));
            let stamp = Size::new(1 + random.below(size.rows), 1 + random.below(size.cols));
            let stroke =
                |number| Stroke::new(random.cell(size.positions_for(stamp)), Shape::new(0, stamp), Color::nth(number));
            let moves: Vec<_> = (0..40).map(stroke).collect();
            let mut replay = Replay::new(size, Stamps::default(), moves.clone(), Direction::Paint);
            for step in [40, 3, 4, 5, 30, 0, 17, 16] {
                replay.seek(Direction::Paint, step);
                for cell in size.cells() {
                    assert_eq!(replay.top(cell), moves[..step].iter().rfind(|stroke| stroke.rect().contains(cell)));
                }
            }
        }
    }
}
