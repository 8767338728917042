//! The trick that Peelback is named for.
//!
//! Nothing covers the last stroke of a plan, so that stroke is still whole in the picture. Find a position where a
//! stroke agrees with every cell that it touches, and peel it off. Its cells become wildcards, because any color could
//! have been under it. A wildcard agrees with every stroke, so a peel never blocks another, and no choice is wrong.
//!
//! The paper is the board's color before any paint, if it has one, so a cell of that color needs no stroke. If only
//! wildcards and paper are left in the end, the peels in reverse are a plan. Otherwise no stroke can be the last one to
//! touch the cells that are left, so the picture is impossible.
//!
//! A sweep costs O(positions · stamp cells), and may peel as little as one stroke. So this file serves small boards,
//! as in the replay that follows a plain program line by line, and in rating how hard a daily puzzle is. Solve takes
//! its plan from a peel in `fast/` and shortens it in `short/`. The tests compare each fast peel with this one.

use super::Picture;
use super::positions::Position;
use crate::board::{Grid, Stroke};

/// A picture that is being peeled.
#[derive(Clone)]
pub struct Peel<'a> {
    pub picture: &'a Picture,
    pub is_wildcard: Grid<bool>,
    /// In the order in which they came off.
    pub peels: Vec<Stroke>,
}

impl<'a> Peel<'a> {
    pub fn new(picture: &'a Picture) -> Self {
        Self { picture, is_wildcard: Grid::filled(picture.size(), false), peels: Vec::new() }
    }

    /// Sweeps until nothing more comes off. Returns how many peels each sweep made.
    pub fn run(&mut self) -> Vec<usize> {
        std::iter::repeat_with(|| self.sweep()).take_while(|&count| count > 0).collect()
    }

    /// Tries every position once, and returns how many strokes came off.
    pub fn sweep(&mut self) -> usize {
        let before = self.peels.len();
        for position in self.picture.positions().iter() {
            if let Some(stroke) = self.stroke_at(position) {
                self.take_off(stroke);
            }
        }
        self.peels.len() - before
    }

    /// The stroke that can come off at a position, if there is one and it would free a cell.
    pub fn stroke_at(&self, position: Position) -> Option<Stroke> {
        let Picture { cells, brush, .. } = self.picture;
        // An imprint is the cells that a stroke touches, each with the ink that it puts there. Where the brush has a
        // choice of ink, the first cell that is not a wildcard decides it.
        let first = self.picture.imprint(position).cells().find(|&cell| !self.is_wildcard[cell])?;
        let stroke = brush.with_ink(position, cells[first]);
        let agrees = |(cell, ink)| self.is_wildcard[cell] || cells[cell] == ink;
        self.picture.imprint(stroke).inks().all(agrees).then_some(stroke)
    }

    pub fn take_off(&mut self, stroke: Stroke) {
        for cell in self.picture.imprint(stroke).cells() {
            self.is_wildcard[cell] = true;
        }
        self.peels.push(stroke);
    }

    /// Whether only wildcards and paper are left.
    pub fn is_done(&self) -> bool {
        self.picture.size().cells().all(|cell| self.is_wildcard[cell] || self.picture.is_paper(cell))
    }

    /// The peels in painting order. Once the peel is done, they paint the picture.
    pub fn plan(&self) -> Vec<Stroke> {
        self.peels.iter().rev().copied().collect()
    }
}
