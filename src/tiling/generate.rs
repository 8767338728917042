//! Random chessboards.

use super::{ACROSS, ANY_LETTER, Chessboard, DOWN};
use crate::board::{Change, Generate, Message, PuzzleKind, Random, RandomPattern};

impl Generate for Chessboard {
    fn redraw(&mut self, pattern: RandomPattern, _: usize, random: &mut Random) -> Result<(), Message> {
        match pattern {
            RandomPattern::Scattered => self.scatter(random),
            RandomPattern::Layered => self.overlap(random),
            RandomPattern::Chain | RandomPattern::Snake(_) => {}
        }
        Ok(())
    }

    /// Toggles one cell, after which the number of cells is not a multiple of three.
    fn breaking_changes(&self, _: usize, random: &mut Random) -> Result<Vec<Change>, Message> {
        Ok(vec![self.toggled(random.cell(self.size))])
    }
}

impl Chessboard {
    /// Redraws the board as the cells under random pieces that do not overlap, so it can be tiled.
    fn scatter(&mut self, random: &mut Random) {
        let whole = Self::whole(self.size, self.black_corner);
        *self = Self::empty(self.size, self.black_corner);
        for corner in self.size.cells() {
            let mut shapes = [ACROSS, DOWN];
            random.shuffle(&mut shapes);
            let mut pieces = shapes.into_iter().filter_map(|shape| whole.legal(corner, shape, ANY_LETTER));
            if let Some(piece) = pieces.find(|piece| !piece.rect().cells().any(|cell| self.has(cell))) {
                piece.rect().cells().for_each(|cell| self.toggle(cell));
            }
        }
    }

    /// Redraws the board as the cells under a few random pieces that may overlap, so it may be impossible.
    fn overlap(&mut self, random: &mut Random) {
        let whole = &Self::whole(self.size, self.black_corner);
        let pieces_at = |corner| [ACROSS, DOWN].map(|shape| whole.legal(corner, shape, ANY_LETTER));
        let mut pieces: Vec<_> = self.size.cells().flat_map(pieces_at).flatten().collect();
        random.shuffle(&mut pieces);
        pieces.truncate(2 + random.below(self.size.area() / 6));
        *self = Self::empty(self.size, self.black_corner);
        for cell in pieces.iter().flat_map(|piece| piece.rect().cells()) {
            self.squares.put(cell.row, cell.col, true);
        }
    }
}
