//! Finds the variables that hold positions on the board, such as a queue.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::layout::{GridLayout, GridVariable};
use super::variables::{RecordedValue, Variable};
use crate::board::{Cell, Size};

/// An item may have a few more fields after its row and column, such as a color.
const MAX_FIELDS: usize = 5;

/// A queue, a stack, a set or a list, whose items are cells or the corners of positions.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PositionList {
    pub key: String,
    /// Whether items are taken out again.
    pub is_queue: bool,
    /// The items from each of some steps on. An item that lies just off the board has no cell.
    pub versions: Vec<(usize, Vec<Option<Cell>>)>,
}

impl PositionList {
    /// Reads a variable as positions in the indices of `board`, if its length changes and every item fits.
    pub fn new(variable: &Variable, board: GridVariable, steps: &Range<usize>) -> Option<Self> {
        let cells = |value: &RecordedValue| {
            used_items(value.items()?).iter().map(|item| locate(item, board)).collect::<Option<_>>()
        };
        let versions = variable.versions_in(steps).iter().filter_map(|version| Some((version.step, version.value?)));
        let versions: Vec<(usize, Vec<_>)> =
            versions.map(|(step, value)| Some((step, cells(value)?))).collect::<Option<_>>()?;
        let lengths = || versions.windows(2).map(|pair| (pair[0].1.len(), pair[1].1.len()));
        let is_list =
            lengths().any(|(a, b)| a != b) && versions.iter().any(|(_, cells)| cells.iter().any(Option::is_some));
        let is_queue = lengths().any(|(before, after)| after + 1 == before);
        is_list.then(|| Self { key: variable.key.to_owned(), is_queue, versions })
    }
}

/// A list that was cut short is an array with room to spare. This leaves out the zeros at its end.
fn used_items(items: &[RecordedValue]) -> &[RecordedValue] {
    if !matches!(items.last(), Some(RecordedValue::Other { .. })) {
        return items;
    }
    let is_used = |item: &RecordedValue| item.numbers().any(|number| number != 0);
    &items[..items.iter().rposition(is_used).map_or(0, |last| last + 1)]
}

/// The cell of an item that starts with indices of the board. It is `Some(None)` for a neighbor of the board's edge,
/// which a program may queue before it checks the bounds.
fn locate(item: &RecordedValue, board: GridVariable) -> Option<Option<Cell>> {
    let Size { rows, cols } = board.size;
    let is_row_of_table = item.items().is_some_and(|items| items.len() > MAX_FIELDS);
    let indices: Vec<_> = item.numbers().take(2).filter(|_| !is_row_of_table).collect();
    let layout = match board.layout {
        // A word has no next row for an index to run into.
        GridLayout::Flat { start, .. } if rows == 1 => GridLayout::Flat { start, stride: usize::MAX >> 2 },
        // A flat board's positions may still be pairs.
        GridLayout::Flat { start: 0, .. } if indices.len() == 2 => GridLayout::FROM_ZERO,
        GridLayout::Flat { .. } if indices.len() == 2 => GridLayout::FROM_ONE,
        layout => layout,
    };
    let (row, col) = layout.locate(&indices)?;
    let is_near = (-1..=rows as i64).contains(&row) && (-1..=cols as i64).contains(&col);
    let cell = usize::try_from(row).ok().zip(usize::try_from(col).ok()).map(|(row, col)| Cell::new(row, col));
    is_near.then_some(cell.filter(|&cell| board.size.contains(cell)))
}
