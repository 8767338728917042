//! What the page draws of one case: the history of each cell in the program's grids, and its lists of positions.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::case_run::CaseRun;
use super::layout::GridVariable;
use super::marks::Marks;
use super::positions::PositionList;
use super::variables::CellLabel;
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
    /// The grid that holds the wildcards, if they are not in that copy.
    pub wildcards: Option<RecordedGrid>,
    /// Other grids of the same size.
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
            RecordedGrid::new(grid, size, &steps, |cell, step, label| {
                match own_marks.and_then(|marks| marks.step_of(cell)) {
                    _ if label == unmarked[cell] => meaning,
                    Some(marked) if marked <= step => Meaning::Wildcard,
                    _ => Meaning::Unknown,
                }
            })
        };
        let grid = record(copy.grid, &copy.labels, Meaning::Picture);

        let wildcards = marks.filter(|marks| !marks.grid.is_same_variable(copy.grid));
        let wildcards = wildcards.map(|marks| record(marks.grid, &marks.unmarked, Meaning::Blank));

        // Each variable is drawn in one way only.
        let mut drawn: BTreeSet<_> = wildcards.iter().chain([&grid]).map(|grid| grid.key.clone()).collect();
        let lists = run.other_variables().filter_map(|variable| PositionList::new(variable, copy.grid, &steps));
        let mut lists: Vec<_> = lists.filter(|list| drawn.insert(list.key.clone())).collect();
        lists.sort_by_key(|list| !list.is_queue);
        // An overlay has an element for each cell, or only for each position.
        let sizes = [size, size.positions_for(puzzle.setup().stamp)].into_iter().filter(|size| size.area() > 1);
        let overlays = sizes.flat_map(|size| run.marks_in_overlays(size));
        let overlays = overlays.filter(|overlay| is_about_cells(overlay, copy.grid, run));
        let overlays = overlays.map(|overlay| record(overlay.grid, &overlay.unmarked, Meaning::Blank));
        let overlays = overlays.filter(|overlay| drawn.insert(overlay.key.clone())).collect();

        let rgb = |cell| puzzle.color(cell).map(|color| puzzle.palette.rgb(color)).map(|rgb| (rgb, ink_on(rgb)));
        Self { first_step, size, colors: size.cells().map(rgb).collect(), grid, wildcards, overlays, lists }
    }
}

/// A grid may have the board's size by chance. A stamp is complete before the program looks at its board, and the
/// printer's programs keep tables of colors.
fn is_about_cells(overlay: &Marks, board: GridVariable, run: &CaseRun) -> bool {
    let last_step = overlay.made.last().map_or(0, |marking| marking.step);
    let follows_board = board.is_read_in(run.steps().start..last_step + 1) || !board.is_read_in(run.steps());
    follows_board && !run.puzzle.can().drag
}

impl RecordedGrid {
    /// Has a history for each cell of a board of this `size`, which is empty where the grid is smaller.
    fn new(
        grid: GridVariable,
        size: Size,
        steps: &Range<usize>,
        meaning: impl Fn(Cell, usize, CellLabel) -> Meaning,
    ) -> Self {
        let history = |cell| {
            let indices = grid.layout.indices(cell);
            let versions = grid.variable.versions_in(steps).iter().filter(|_| grid.size.contains(cell));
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
        Self { key: grid.variable.key.to_owned(), cells: size.cells().map(history).collect() }
    }
}
