//! Repairs a board that cannot be tiled, by cutting out or putting back as few cells as the search can find.
//!
//! The first repair comes from a scan that toggles one cell, a *patch*, wherever it gets stuck. Then single cells are
//! toggled on trial, nearest to a patch first, and a toggle is kept if it lowers the total number of changes. Each
//! trial costs one scan, which is O(cells). On a small board every cell is tried, so a single change is found whenever
//! one is enough.

use super::tile::Scan;
use super::{ACROSS, Chessboard, DOWN};
use crate::board::{Budget, Cell, Rect, Work};

/// The search's budget, in millions of work units. Trying every cell of a 32×32 board takes about four million.
const EFFORT: usize = 400;

/// The search tries the cells that are fewer than this many steps from a patch, which covers all of a 32×32 board.
const REACH: usize = 64;

/// Returns the cells to toggle.
pub fn find(board: &Chessboard, work: &mut Work) -> Vec<Cell> {
    work.search(EFFORT, |budget, work| search(board, budget, work))
}

fn search(board: &Chessboard, budget: Budget, work: &mut Work) -> Vec<Cell> {
    let (mut board, mut toggled) = (board.clone(), Vec::new());
    let mut patches = patch(&board, work);
    let mut settled = 0;
    while patches.len() > 1 && settled < patches.len() && work.within(budget) {
        // The best toggle so far, and the patches that it leaves. The toggle is a change too, so it must save at least
        // two patches.
        let mut best: Option<(Cell, Vec<Cell>)> = None;
        for cell in cells_near(patches[settled]) {
            let goal = best.as_ref().map_or(patches.len() - 1, |(_, fewer)| fewer.len());
            if goal == 0 || !work.within(budget) {
                break;
            }
            if board.size.contains(cell) {
                board.toggle(cell);
                best = Some((cell, patch(&board, work))).filter(|(_, fewer)| fewer.len() < goal).or(best);
                board.toggle(cell);
            }
        }
        match best {
            Some((cell, fewer)) => {
                board.toggle(cell);
                toggled.push(cell);
                patches = fewer;
            }
            None if board.size.rows + board.size.cols <= REACH => break,
            None => settled += 1,
        }
    }
    toggled.extend(patches);
    toggled
}

/// The cells that are fewer than [`REACH`] steps from `center`, nearest first. Some may lie past the board's edge.
fn cells_near(center: Cell) -> impl Iterator<Item = Cell> {
    let shifted = move |down: isize, right: isize| {
        Some(Cell::new(center.row.checked_add_signed(down)?, center.col.checked_add_signed(right)?))
    };
    let ring = move |distance: isize| {
        (-distance..=distance).flat_map(move |down| {
            let right = distance - down.abs();
            [shifted(down, -right), shifted(down, right).filter(|_| right > 0)]
        })
    };
    (0..REACH as isize).flat_map(ring).flatten()
}

/// Scans the board, and returns the cells that had to be toggled. Wherever the scan gets stuck, this puts back a hole
/// if that completes a piece, and otherwise cuts out the stranded cell.
fn patch(board: &Chessboard, work: &mut Work) -> Vec<Cell> {
    work.spend(100 + 4 * board.size.area());
    work.tick();
    let (mut scan, mut patches) = (Scan::new(board), Vec::new());
    let mut restored = board.squares.clone();
    while let Some(first) = scan.run(drop) {
        let completion = |piece: Rect| {
            let mut missing = piece.cells().filter(|cell| !scan.uncovered.get(cell.row, cell.col));
            let cell = missing.next().filter(|_| missing.next().is_none())?;
            (board.size.contains(cell) && !restored.get(cell.row, cell.col)).then_some((piece, cell))
        };
        let pieces_starting_back = |back: usize| {
            let across = first.col.checked_sub(back).map(|col| Rect::new(Cell::new(first.row, col), ACROSS.size()));
            [across, first.row.checked_sub(back).map(|row| Rect::new(Cell::new(row, first.col), DOWN.size()))]
        };
        let pieces = pieces_starting_back(usize::from(board.is_black(first)));
        let (covered, toggled) = pieces.into_iter().flatten().find_map(completion).unwrap_or_else(|| {
            let stranded = scan.stranded(first);
            (stranded.into(), stranded)
        });
        covered.cells().for_each(|cell| scan.uncovered.put(cell.row, cell.col, false));
        restored.put(toggled.row, toggled.col, true);
        patches.push(toggled);
    }
    patches
}
