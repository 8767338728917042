//! Finds the variables that hold a copy of the picture, by their contents.

use std::cmp::Reverse;
use std::ops::Range;

use super::layout::{GridLayout, GridVariable};
use super::variables::{CellLabel, Variable, Version};
use crate::board::{Cell, Grid};
use crate::puzzles::Puzzle;

/// How the judges write a hole in a chessboard.
pub const HOLE: CellLabel = CellLabel::Sign('.');

/// A variable at the moment when it holds the whole picture.
#[derive(Clone)]
pub struct PictureCopy<'a> {
    pub grid: GridVariable<'a>,
    pub version: Version<'a>,
    pub labels: Grid<CellLabel<'a>>,
    /// Whether the cells are as the input writes them, and not turned into other labels, such as 0 and 1.
    pub is_literal: bool,
}

/// A cell as the input writes it.
pub fn literal(puzzle: &Puzzle, cell: Cell) -> CellLabel<'static> {
    let style = puzzle.palette.style;
    puzzle.color(cell).map_or(HOLE, |color| match style.paint(color) {
        Some(paint) => CellLabel::of_sign(paint.sign.into()),
        None => CellLabel::Number(style.number(color).into()),
    })
}

/// The variable that is most likely the program's board, with its copy of each case. It may have only the first few
/// cases, or none.
pub fn of_each_case<'a>(cases: &[Puzzle], variables: &'a [Variable<'a>], steps: usize) -> Vec<PictureCopy<'a>> {
    let follow = |variable| {
        let mut copies: Vec<PictureCopy> = Vec::new();
        for case in cases {
            let previous = copies.last().map(|copy| copy.version);
            let first_step = previous.map_or(0, |version| version.step + 1);
            let Some(copy) = find(case, variable, first_step..steps, previous.map(|version| version.line)) else {
                break;
            };
            copies.push(copy);
        }
        copies
    };
    let rank = |copies: &Vec<PictureCopy>| {
        let likelihood = |PictureCopy { grid, is_literal, .. }: &PictureCopy| {
            // In the smallest inputs, the stamp often looks just like the picture.
            let is_stamp = grid.variable.name().contains("stamp");
            (!is_literal, is_stamp, !grid.is_read_in(0..steps), grid.layout.is_flat())
        };
        (Reverse(copies.len()), copies.first().map(likelihood))
    };
    variables.iter().map(follow).min_by_key(rank).unwrap_or_default()
}

/// The first copy that a variable comes to hold within some `steps`.
///
/// A small picture may be a part of the case before. So a value that held the picture already counts only if it was
/// written by `reading_line`, the line that read the case before.
pub fn find<'a>(
    puzzle: &Puzzle,
    variable: &'a Variable<'a>,
    steps: Range<usize>,
    reading_line: Option<usize>,
) -> Option<PictureCopy<'a>> {
    let versions = &variable.versions;
    let copy_in = |index: usize, layout| {
        let (grid, version) = (GridVariable { variable, layout, size: puzzle.size() }, versions[index]);
        let labels = grid.labels(version.value)?;
        let is_new = index == 0 || grid.labels(versions[index - 1].value).as_ref() != Some(&labels);
        let is_literal = grid.size.cells().all(|cell| labels[cell] == literal(puzzle, cell));
        // A picture that is half read can look like a whole picture in other labels, but the program never uses it.
        let is_used = || versions.get(index + 1).is_none_or(|next| grid.is_read_in(version.step..next.step + 1));
        let is_copy = is_literal || is_relabeled(puzzle, layout, &labels) && is_used();
        let is_in_doubt =
            labels.items().iter().all(|label| label.is_zero()) && (!is_literal || has_room(grid, version));
        (is_copy && !is_in_doubt && (is_new || reading_line == Some(version.line))).then_some(PictureCopy {
            grid,
            version,
            labels,
            is_literal,
        })
    };
    (0..versions.len()).filter(|&index| steps.contains(&versions[index].step)).find_map(|index| {
        GridLayout::all(puzzle.size()).filter_map(|layout| copy_in(index, layout)).min_by_key(|copy| !copy.is_literal)
    })
}

/// Whether a variable is larger than the board. If it is all zeros too, nothing tells where the board lies in it.
fn has_room(grid: GridVariable, version: Version) -> bool {
    let beyond = grid.layout.indices(Cell::new(grid.size.rows, 0));
    version.value.is_some_and(|value| value.element(&beyond).is_some())
}

/// Whether cells have equal labels exactly where they have equal colors. Too many short lists would pass that test, so
/// it is only for a picture that is written in signs, and a variable that has the picture's own shape.
fn is_relabeled(puzzle: &Puzzle, layout: GridLayout, labels: &Grid<CellLabel>) -> bool {
    if puzzle.palette.style.paints.is_empty() || layout.is_flat() != puzzle.palette.style.is_lettered {
        return false;
    }
    let mut pairs = Vec::new();
    puzzle.size().cells().all(|cell| {
        let pair = (puzzle.color(cell), labels[cell]);
        if !pairs.contains(&pair) {
            pairs.push(pair);
        }
        pairs.iter().all(|&(color, label)| (color == pair.0) == (label == pair.1))
    })
}
