//! The cells that a variable marks, one after another, and how they compare with legal peels.

use super::layout::GridVariable;
use super::variables::{CellLabel, Version};
use crate::board::{Cell, Grid, Stroke};
use crate::paint::{Peel, Picture};

/// A step gives a cell a label.
#[derive(Clone, Copy)]
pub struct Marking<'a> {
    pub step: usize,
    pub cell: Cell,
    pub label: CellLabel<'a>,
}

/// The cells that one variable marks during one case.
pub struct Marks<'a> {
    pub grid: GridVariable<'a>,
    /// What each cell holds until it is marked.
    pub unmarked: Grid<CellLabel<'a>>,
    /// The first mark on each cell, in the order of their steps, up to `undone`.
    pub made: Vec<Marking<'a>>,
    /// A mark that was taken back, other than by clearing the whole grid at the end.
    pub undone: Option<Marking<'a>>,
}

impl<'a> Marks<'a> {
    /// Reads the marks in some `versions` of a variable, for as long as it is a grid.
    pub fn read(grid: GridVariable<'a>, unmarked: Grid<CellLabel<'a>>, versions: &[Version<'a>]) -> Self {
        let states = versions.iter().map(|version| Some((version.step, grid.labels(version.value)?)));
        let states: Vec<_> = states.skip_while(Option::is_none).map_while(|state| state).collect();
        let marked_in = |labels: &Grid<CellLabel>| -> Vec<Cell> {
            grid.size.cells().filter(|&cell| labels[cell] != unmarked[cell]).collect()
        };
        // A grid that starts out marked is often cleared first, a cell at a time.
        let is_clearing = |pair: &&[(_, Grid<CellLabel>)]| {
            marked_in(&pair[1].1).iter().all(|&cell| pair[0].1[cell] != unmarked[cell])
        };
        let cleared = states.windows(2).take_while(is_clearing).count();
        let ends_clear = states.last().is_some_and(|(_, labels)| *labels == unmarked);

        let (mut made, mut undone) = (Vec::<Marking>::new(), None);
        for (index, (step, labels)) in states.iter().enumerate().skip(cleared) {
            if let Some(&marking) = made.iter().find(|marking| labels[marking.cell] == unmarked[marking.cell]) {
                undone = (!ends_clear).then_some(Marking { step: *step, ..marking });
                break;
            }
            // What the clearing has missed was marked before it.
            let step = if index == cleared { states[0].0 } else { *step };
            let is_new = |cell: &Cell| index == cleared || states[index - 1].1[*cell] == unmarked[*cell];
            made.extend(marked_in(labels).into_iter().filter(is_new).map(|cell| Marking {
                step,
                cell,
                label: labels[cell],
            }));
        }
        Self { grid, unmarked, made, undone }
    }

    pub fn step_of(&self, cell: Cell) -> Option<usize> {
        self.made.iter().find(|marking| marking.cell == cell).map(|marking| marking.step)
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.step_of(cell).is_some()
    }

    /// The peel as the program has it after a step.
    pub fn peel_at<'p>(&self, picture: &'p Picture, step: usize) -> Peel<'p> {
        let is_wildcard = Grid::from_fn(picture.size(), |cell| self.step_of(cell).is_some_and(|marked| marked <= step));
        Peel { is_wildcard, ..Peel::new(picture) }
    }

    /// The first mark on a cell that no stroke could free, even with all earlier marks as wildcards.
    pub fn first_illegal(&self, picture: &Picture) -> Option<Marking<'a>> {
        let (mut peel, positions) = (Peel::new(picture), picture.positions());
        let can_free = |peel: &Peel, cell| {
            positions.iter().any(|position| covers(picture, position, cell) && peel.stroke_at(position).is_some())
        };
        // One step can make many marks, in an order that is not known.
        for markings in self.made.chunk_by(|a, b| a.step == b.step) {
            let mut waiting = markings.to_vec();
            while let Some(index) = waiting.iter().position(|marking| can_free(&peel, marking.cell)) {
                peel.is_wildcard[waiting.remove(index).cell] = true;
            }
            if let Some(&marking) = waiting.first() {
                return Some(marking);
            }
        }
        None
    }

    /// The marked cells that lie under no position whose cells are all marked.
    pub fn outside_whole_strokes(&self, picture: &Picture) -> Vec<Cell> {
        let is_whole = |&position: &Stroke| picture.imprint(position).cells().all(|cell| self.has(cell));
        let whole: Vec<_> = picture.positions().iter().filter(is_whole).collect();
        let cells = self.made.iter().map(|marking| marking.cell);
        cells.filter(|&cell| !whole.iter().any(|&position| covers(picture, position, cell))).collect()
    }
}

pub fn covers(picture: &Picture, position: Stroke, cell: Cell) -> bool {
    picture.imprint(position).ink(cell).is_some()
}
