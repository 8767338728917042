//! Shortens a plan that is too large or too hard to search as a whole, by searching one patch of the board at a time.
//!
//! A grid divides the board into patches, and the plan is sorted into three layers. Strokes that cross a line of the
//! grid go to the bottom layer, and strokes inside a patch to the middle one. A stroke that cannot, because it must
//! come after a stroke of a higher layer, moves up: to the middle layer if it is inside a patch, and else to the top.
//!
//! Each patch of the middle layer is then a small puzzle of its own. It starts from the colors that the bottom layer
//! leaves, and whatever the top layer covers is a wildcard.

use std::collections::BTreeMap;

use super::candidates::Candidates;
use super::linear::LinearSearch;
use super::{Bounds, MOST_STROKES};
use crate::board::{Budget, Cell, Grid, Rect, Size, Stroke, TopStrokes, Work};
use crate::paint::{Need, Needs, Picture};

/// The budget for one patch, in millions of work units.
const EFFORT: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Bottom,
    Middle,
    Top,
}

/// Square patches with this `side`, moved up and left by `offset`.
#[derive(Clone, Copy)]
pub struct PatchGrid {
    pub side: usize,
    pub offset: Cell,
}

impl PatchGrid {
    /// The top-left cell of the patch that holds `cell`.
    fn corner(self, cell: Cell) -> Cell {
        let start = |at: usize, offset: usize| at.saturating_sub((at + offset) % self.side);
        Cell::new(start(cell.row, self.offset.row), start(cell.col, self.offset.col))
    }

    /// The part of `board` that the patch with this `corner` covers.
    fn patch(self, corner: Cell, board: Size) -> Rect {
        let len = |at: usize, offset: usize| self.side - (at + offset) % self.side;
        let size = Size::new(len(corner.row, self.offset.row), len(corner.col, self.offset.col));
        Rect::new(corner, size).overlap(board.rect())
    }

    fn encloses(self, stroke: Stroke) -> bool {
        self.corner(stroke.corner()) == self.corner(stroke.rect().last())
    }
}

/// Returns a plan that is no longer than `plan`. Patches that the budget does not reach stay as they are.
pub fn shorten(
    picture: &Picture,
    needs: Needs,
    plan: &[Stroke],
    grid: PatchGrid,
    budget: Budget,
    work: &mut Work,
) -> Vec<Stroke> {
    let [bottom, middle, top] = layers(picture, needs, plan, grid, work);
    let [beneath, above] = [&bottom, &top].map(|layer| TopStrokes::of(picture.size(), picture.brush.stamps(), layer));
    let needs = |cell| match (needs(cell), above.index(cell), beneath.index(cell)) {
        (Need::Nothing, ..) | (_, Some(_), _) => Need::Nothing,
        (.., Some(index)) => picture.need(cell, picture.imprint(bottom[index]).ink(cell)),
        (need, ..) => need,
    };
    let mut patches = BTreeMap::<Cell, Vec<Stroke>>::new();
    middle.into_iter().for_each(|stroke| patches.entry(grid.corner(stroke.corner())).or_default().push(stroke));
    for (&corner, strokes) in &mut patches {
        if work.within(budget) {
            shorten_patch(picture, &needs, grid.patch(corner, picture.size()), strokes, work);
            work.tick();
        }
    }
    bottom.into_iter().chain(patches.into_values().flatten()).chain(top).collect()
}

/// The strokes of each layer. The last stroke on a cell must come after every stroke that gets the cell wrong, and any
/// order that respects this paints the picture.
fn layers(picture: &Picture, needs: Needs, plan: &[Stroke], grid: PatchGrid, work: &mut Work) -> [Vec<Stroke>; 3] {
    let top_strokes = TopStrokes::of(picture.size(), picture.brush.stamps(), plan);
    let (mut lowest, mut layers) = (vec![Layer::Bottom; plan.len()], <[Vec<Stroke>; 3]>::default());
    for (index, &stroke) in plan.iter().enumerate() {
        let layer = match lowest[index] {
            Layer::Bottom | Layer::Middle if grid.encloses(stroke) => Layer::Middle,
            Layer::Bottom => Layer::Bottom,
            _ => Layer::Top,
        };
        layers[layer as usize].push(stroke);
        for late in picture.spoiled_by(stroke, needs).filter_map(|cell| top_strokes.index(cell)) {
            lowest[late] = lowest[late].max(layer);
        }
        work.spend(100 + 5 * stroke.size().area());
    }
    work.spend(20 * picture.size().area());
    layers
}

/// Replaces `strokes`, which give the cells of `patch` what they need, with fewer if it finds any.
fn shorten_patch(picture: &Picture, needs: Needs, patch: Rect, strokes: &mut Vec<Stroke>, work: &mut Work) {
    let on_board = |cell: Cell| Cell::new(patch.row + cell.row, patch.col + cell.col);
    let in_patch = |cell: Cell| Cell::new(cell.row - patch.row, cell.col - patch.col);
    let moved =
        |stroke: &Stroke, to: &dyn Fn(Cell) -> Cell| Stroke::new(to(stroke.corner()), stroke.shape, stroke.color);
    let cells = Grid::from_fn(patch.size(), |cell| picture.cells[on_board(cell)]);
    let cropped = Picture { cells, brush: picture.brush.clone(), paper: picture.paper };

    let Some(candidates) = Candidates::new(&cropped, &|cell| needs(on_board(cell)), MOST_STROKES, work) else { return };
    let plan: Vec<_> = strokes.iter().map(|stroke| moved(stroke, &in_patch)).collect();
    let (mut bounds, budget) = (Bounds::new(&candidates, &plan, 0), work.budget(EFFORT));
    LinearSearch::new(&candidates, work).run(&mut bounds, budget, work);
    *strokes = bounds.plan(&candidates).iter().map(|stroke| moved(stroke, &on_board)).collect();
}
