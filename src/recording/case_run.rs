//! The part of a recording that belongs to one case, and the grids in which the program marks cells during it.

use std::cmp::Reverse;
use std::ops::Range;

use super::copies::{self, PictureCopy};
use super::layout::{GridLayout, GridVariable};
use super::marks::Marks;
use super::variables::{CellLabel, RecordedValue, Variable};
use crate::board::{Grid, Size};
use crate::puzzles::Puzzle;

pub struct CaseRun<'a> {
    pub puzzle: &'a Puzzle,
    pub variables: &'a [Variable<'a>],
    /// The program's board, once it holds this case.
    pub board: PictureCopy<'a>,
    /// The step at which the board holds the next case, or the number of steps.
    pub end: usize,
}

impl<'a> CaseRun<'a> {
    pub fn steps(&self) -> Range<usize> {
        self.board.version.step..self.end
    }

    /// The board, and the copies that the program makes of it.
    pub fn copies(&self) -> impl Iterator<Item = PictureCopy<'a>> {
        let others =
            self.other_variables().filter_map(|variable| copies::find(self.puzzle, variable, self.steps(), None));
        std::iter::once(self.board.clone()).chain(others)
    }

    /// The cells that the program overwrites in a copy.
    pub fn marks_in(&self, copy: &PictureCopy<'a>) -> Marks<'a> {
        let versions = copy.grid.variable.versions_in(&(copy.version.step..self.end));
        // The line that wrote the picture writes again only to read the next case.
        let later = versions[1..].iter().take_while(|version| version.line != copy.version.line).count();
        Marks::read(copy.grid, copy.labels.clone(), &versions[..=later])
    }

    /// The marks in each overlay: another grid of this `size`, which is filled with one label at some time.
    pub fn marks_in_overlays(&self, size: Size) -> Vec<Marks<'a>> {
        let mut all = Vec::new();
        for variable in self.other_variables() {
            let (grids, versions) = (self.as_overlay(variable, size), variable.versions_in(&self.steps()));
            for filling in fillings(&grids) {
                let unmarked = Grid::filled(size, filling);
                let readings = grids.iter().map(|&grid| Marks::read(grid, unmarked.clone(), versions));
                // A wrong origin would lose some marks off the edge.
                all.extend(readings.min_by_key(|marks| Reverse(marks.made.len())));
            }
        }
        all.retain(|marks| !marks.made.is_empty());
        all
    }

    /// An overlay is laid out like the board, or in one of the usual ways.
    fn as_overlay(&self, variable: &'a Variable<'a>, size: Size) -> Vec<GridVariable<'a>> {
        let has_item_per_cell =
            variable.values().filter_map(RecordedValue::items).any(|items| items.len() == size.area());
        let flat = (has_item_per_cell && size == self.puzzle.size())
            .then_some(GridLayout::Flat { start: 0, stride: size.cols });
        // A grid that counts from 1, and has no cell for the last row and column, would also fit if it counted from 0.
        let avoids_zero = !variable.reads.is_empty() && variable.reads.iter().all(|(_, indices)| !indices.contains(&0));
        let from_zero = (!avoids_zero).then_some(GridLayout::FROM_ZERO);
        let layouts = [Some(self.board.grid.layout), from_zero, Some(GridLayout::FROM_ONE), flat].into_iter().flatten();
        layouts.map(|layout| GridVariable { variable, layout, size }).collect()
    }

    pub fn other_variables(&self) -> impl Iterator<Item = &'a Variable<'a>> {
        self.variables.iter().filter(|variable| variable.key != self.board.grid.variable.key)
    }
}

/// Each label that all the cells of one of these grids hold at some time.
fn fillings<'a>(grids: &[GridVariable<'a>]) -> Vec<CellLabel<'a>> {
    let mut fillings = Vec::new();
    for labels in grids.iter().flat_map(|grid| grid.variable.values().filter_map(|value| grid.labels(Some(value)))) {
        let first = labels.items()[0];
        if labels.items().iter().all(|&label| label == first) && !fillings.contains(&first) {
            fillings.push(first);
        }
    }
    fillings
}
