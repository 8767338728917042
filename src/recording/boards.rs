//! What the page draws of one case: the history of each cell in the program's grids, and its lists of positions.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::case_run::CaseRun;
use super::layout::GridVariable;
use super::positions::PositionList;
use super::variables::{CellLabel, RecordedValue, Variable};
use super::wildcards::Wildcards;
use crate::board::{Cell, Grid, Rgb, Size};
use crate::draw::theme::ink_on;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RecordedBoard {
    /// The board is shown from this step until the next board's.
    pub first_step: usize,
    pub size: Size,
    /// The color of each cell of the picture in reading order, and a color for text on it. A hole has none.
    pub colors: Vec<Option<(Rgb, Rgb)>>,
    /// The program's copy of the picture.
    pub grid: RecordedGrid,
    /// Other grids of the same size. One that holds the wildcards comes first.
    pub overlays: Vec<RecordedGrid>,
    /// The queues and stacks come first.
    pub lists: Vec<PositionList>,
}

#[derive(Serialize, Tsify)]
pub struct RecordedGrid {
    /// The variable's key.
    pub key: String,
    /// In reading order.
    pub cells: Vec<CellHistory>,
}

#[derive(Serialize, Tsify)]
pub struct CellHistory {
    /// Where the cell is in the variable.
    pub indices: Vec<usize>,
    pub changes: Vec<CellChange>,
    /// The steps at which it is known to have been read.
    pub reads: Vec<usize>,
}

#[derive(Serialize, Tsify)]
pub struct CellChange {
    pub step: usize,
    pub label: String,
    pub meaning: Meaning,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Meaning {
    /// The cell has the picture's color.
    Picture,
    Wildcard,
    /// What an overlay is filled with.
    Blank,
    Unknown,
}

impl RecordedBoard {
    /// The board of a case, which is shown from `first_step` on.
    pub fn new(run: &CaseRun, wildcards: Option<&Wildcards>, first_step: usize) -> Self {
        let (puzzle, size, steps) = (run.puzzle, run.puzzle.size(), first_step..run.end);
        let copy = wildcards.and_then(|wildcards| wildcards.copy.as_ref()).unwrap_or(&run.board);
        let marks = wildcards.map(|wildcards| &wildcards.marks);
        let record = |grid: GridVariable, unmarked: &Grid<CellLabel>, meaning| {
            let own_marks = marks.filter(|marks| marks.grid.is_same_variable(grid));
            RecordedGrid::new(grid, &steps, |cell, step, label| match own_marks.and_then(|marks| marks.step_of(cell)) {
                _ if label == unmarked[cell] => meaning,
                Some(marked) if marked <= step => Meaning::Wildcard,
                _ => Meaning::Unknown,
            })
        };
        let grid = record(copy.grid, &copy.labels, Meaning::Picture);

        // A set is drawn as a list of positions, unless it holds the wildcards.
        let others = run.marks_in_overlays();
        let mut overlays: Vec<RecordedGrid> = Vec::new();
        for overlay in marks.into_iter().chain(others.iter().filter(|overlay| !is_set(overlay.grid.variable))) {
            if overlays.iter().chain([&grid]).all(|other| other.key != overlay.grid.variable.key) {
                overlays.push(record(overlay.grid, &overlay.unmarked, Meaning::Blank));
            }
        }

        let is_grid = |variable: &Variable| overlays.iter().chain([&grid]).any(|grid| grid.key == variable.key);
        let variables = run.other_variables().filter(|variable| !is_grid(variable));
        let mut lists: Vec<_> =
            variables.filter_map(|variable| PositionList::new(variable, copy.grid, &steps)).collect();
        lists.sort_by_key(|list| !list.is_queue);
        let rgb = |cell| puzzle.color(cell).map(|color| puzzle.palette.rgb(color)).map(|rgb| (rgb, ink_on(rgb)));
        Self { first_step, size, colors: size.cells().map(rgb).collect(), grid, overlays, lists }
    }
}

fn is_set(variable: &Variable) -> bool {
    variable.values().any(|value| matches!(value, RecordedValue::Set { .. }))
}

impl RecordedGrid {
    fn new(grid: GridVariable, steps: &Range<usize>, meaning: impl Fn(Cell, usize, CellLabel) -> Meaning) -> Self {
        let history = |cell| {
            let indices = grid.layout.indices(cell);
            let versions = grid.variable.versions_in(steps).iter();
            let mut labels: Vec<_> =
                versions.filter_map(|version| Some((version.step, version.value?.element(&indices)?))).collect();
            labels.dedup_by_key(|&mut (_, label)| label);
            let change = |(step, label): (usize, CellLabel)| CellChange {
                step,
                label: label.to_string(),
                meaning: meaning(cell, step, label),
            };
            let reads = grid.reads_of(cell).filter(|step| steps.contains(step)).collect();
            CellHistory { changes: labels.into_iter().map(change).collect(), indices, reads }
        };
        Self { key: grid.variable.key.to_owned(), cells: grid.size.cells().map(history).collect() }
    }
}
