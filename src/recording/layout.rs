//! The ways in which programs lay a board out in a variable.

use std::ops::Range;

use super::variables::{CellLabel, RecordedValue, Variable};
use crate::board::{Cell, Grid, Size};

/// Programs count from 0 or from 1, and some pad the board with a further cell.
const MAX_PADDING: usize = 2;

/// Where the cells of a board are in a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridLayout {
    /// A list of rows, or a set or a map of (row, column) pairs. `origin` is the indices of the top-left cell.
    Nested { origin: Cell },
    /// One list or string, in which the top-left cell is at `start`, and each row is `stride` after the last.
    Flat { start: usize, stride: usize },
}

impl GridLayout {
    pub const FROM_ZERO: Self = Self::Nested { origin: Cell::new(0, 0) };
    pub const FROM_ONE: Self = Self::Nested { origin: Cell::new(1, 1) };

    /// Every layout that is tried for a board, the plainest first.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let nested = Size::square(MAX_PADDING + 1).cells().map(|origin| Self::Nested { origin });
        let flat = (size.cols..=size.cols + MAX_PADDING).flat_map(move |stride| {
            let starts = if size.rows == 1 { [0, 1, 2, 2] } else { [0, 1, stride, stride + 1] };
            starts.map(|start| Self::Flat { start, stride })
        });
        nested.chain(flat)
    }

    pub fn is_flat(self) -> bool {
        matches!(self, Self::Flat { .. })
    }

    pub fn indices(self, cell: Cell) -> Vec<usize> {
        match self {
            Self::Nested { origin } => vec![origin.row + cell.row, origin.col + cell.col],
            Self::Flat { start, stride } => vec![start + cell.row * stride + cell.col],
        }
    }

    /// The reverse of [`Self::indices`]. The row and the column may lie off the board, on any side.
    pub fn locate(self, indices: &[i64]) -> Option<(i64, i64)> {
        match (self, indices) {
            (Self::Nested { origin }, &[row, col]) => Some((row - origin.row as i64, col - origin.col as i64)),
            (Self::Flat { start, stride }, &[index]) => {
                let (index, stride) = (index - start as i64, stride as i64);
                Some((index.div_euclid(stride), index.rem_euclid(stride)))
            }
            _ => None,
        }
    }
}

/// A variable, read as a board of some size.
#[derive(Clone, Copy)]
pub struct GridVariable<'a> {
    pub variable: &'a Variable<'a>,
    pub layout: GridLayout,
    pub size: Size,
}

impl<'a> GridVariable<'a> {
    /// The cells in one of the variable's values, if it has an element for each.
    pub fn labels(self, value: Option<&'a RecordedValue>) -> Option<Grid<CellLabel<'a>>> {
        let labels = self.size.cells().map(|cell| value?.element(&self.layout.indices(cell)));
        Some(Grid::new(self.size, labels.collect::<Option<_>>()?))
    }

    /// The steps at which a cell is known to have been read.
    pub fn reads_of(self, cell: Cell) -> impl Iterator<Item = usize> {
        let wanted = self.layout.indices(cell);
        self.variable.reads.iter().filter(move |(_, indices)| *indices == wanted).map(|&(step, _)| step)
    }

    pub fn is_read_in(self, steps: Range<usize>) -> bool {
        self.size.cells().flat_map(|cell| self.reads_of(cell)).any(|step| steps.contains(&step))
    }

    pub fn is_same_variable(self, other: Self) -> bool {
        self.variable.key == other.variable.key
    }
}
