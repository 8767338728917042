//! Looks up the color that a growing list of strokes leaves on a cell.

use crate::board::{Cell, Color, Grid, Size, Stamps, Stroke, Work};
use crate::paint::{Brush, Picture};

/// The strokes that pruning has kept so far.
pub enum KeptStrokes {
    /// Drawn stamps are painted cell by cell. A plan uses each position once, so that costs no more than the peel.
    Painted(Stamps, Grid<Option<Color>>),
    /// A block's strokes are indexed by tile instead. Its peel does not visit every cell of a position, so painting the
    /// strokes cell by cell could cost far more than the peel.
    Tiled(Tiles),
}

impl KeptStrokes {
    pub fn new(picture: &Picture) -> Self {
        match picture.brush {
            Brush::Block(stamp) => Self::Tiled(Tiles::new(picture.size(), stamp)),
            _ => Self::Painted(picture.brush.stamps(), Grid::filled(picture.size(), None)),
        }
    }

    pub fn add(&mut self, stroke: Stroke) {
        match self {
            Self::Painted(stamps, colors) => {
                stamps.imprint(stroke).inks().for_each(|(cell, ink)| colors[cell] = Some(ink))
            }
            Self::Tiled(tiles) => tiles.add(stroke),
        }
    }

    /// The color on `cell`, if any. The strokes added so far must be a prefix of `strokes`.
    pub fn ink(&self, cell: Cell, strokes: &[Stroke], work: &mut Work) -> Option<Color> {
        match self {
            Self::Painted(_, colors) => colors[cell],
            Self::Tiled(tiles) => tiles.ink(cell, strokes, work),
        }
    }
}

/// Finds the last stroke of a block on a cell, without painting any stroke.
///
/// The board is divided into tiles of the block's size, and each tile lists the strokes whose corner lies in it, newest
/// first. Only the strokes of four tiles can cover a given cell, and the last to do so is nearly always near the front.
pub struct Tiles {
    tile: Size,
    /// Linked lists: the newest stroke of each tile, and for each stroke the previous one in its tile. Strokes count
    /// from 1, with 0 for none.
    newest: Grid<u32>,
    previous: Vec<u32>,
}

impl Tiles {
    fn new(board: Size, tile: Size) -> Self {
        let tiles = Size::new(board.rows / tile.rows + 2, board.cols / tile.cols + 2);
        Self { tile, newest: Grid::filled(tiles, 0), previous: Vec::new() }
    }

    /// The first row and column of tiles stay empty, so that every other tile has neighbors above and to the left.
    fn tile_of(&self, cell: Cell) -> Cell {
        Cell::new(cell.row / self.tile.rows + 1, cell.col / self.tile.cols + 1)
    }

    fn add(&mut self, stroke: Stroke) {
        let (tile, number) = (self.tile_of(stroke.corner()), self.previous.len() as u32 + 1);
        self.previous.push(std::mem::replace(&mut self.newest[tile], number));
    }

    fn ink(&self, cell: Cell, strokes: &[Stroke], work: &mut Work) -> Option<Color> {
        let Cell { row, col } = self.tile_of(cell);
        let mut heads = [0, 1, 2, 3].map(|at| self.newest[Cell::new(row - at / 2, col - at % 2)]);
        loop {
            let newest = heads.iter_mut().max()?;
            let index = (*newest as usize).checked_sub(1)?;
            work.spend(4);
            if strokes[index].rect().contains(cell) {
                return Some(strokes[index].color);
            }
            *newest = self.previous[index];
        }
    }
}
