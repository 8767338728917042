//! [`PuzzleKind`] for a chessboard: its cells, its legal moves, and the entry points of its solver.

use super::{ACROSS, ANY_LETTER, Chessboard, DOWN, Scan, piece, repair};
use crate::board::{
    Abilities, Answer, Appearance, BitSet, Cell, Change, Color, Message, Plan, PuzzleKind, Rect, Shape, Size, Stroke,
    Work,
};

impl PuzzleKind for Chessboard {
    fn can(&self) -> Abilities {
        Abilities { cut_holes: true, turn_piece: true, ..Abilities::default() }
    }

    fn size(&self) -> Size {
        self.size
    }

    fn at(&self, cell: Cell) -> Option<Color> {
        self.has(cell).then(|| if self.is_black(cell) { Color::BLACK } else { Color::WHITE })
    }

    /// A cell that is put back takes the chessboard's color, whichever is asked for.
    fn set(&mut self, cell: Cell, value: Option<Color>) {
        self.squares.put(cell.row, cell.col, value.is_some());
    }

    fn appearance(&self, cell: Cell, top: Option<&Stroke>) -> Appearance {
        match (self.at(cell), top) {
            (Some(square), Some(piece)) => Appearance::Piece { letter: piece.color, square },
            (square, _) => Appearance::of(square),
        }
    }

    fn appearance_of_ink(&self, letter: Color) -> Appearance {
        Appearance::Piece { letter, square: Color::WHITE }
    }

    fn is_right(&self, cell: Cell, top: Option<&Stroke>) -> bool {
        self.has(cell) == top.is_some()
    }

    fn shapes(&self) -> Vec<Shape> {
        vec![ACROSS, DOWN]
    }

    fn legal(&self, corner: Cell, shape: Shape, color: Color) -> Option<Stroke> {
        let lies_on_board = self.shapes().contains(&shape) && self.size.positions_for(shape.size()).contains(corner);
        let fits = lies_on_board
            && !self.is_black(corner)
            && Rect::new(corner, shape.size()).cells().all(|cell| self.has(cell));
        fits.then(|| if color.get() <= 4 { Stroke::new(corner, shape, color) } else { piece(corner, shape) })
    }

    /// A piece conflicts with an earlier piece if they overlap.
    fn first_conflict(&self, pieces: &[Stroke]) -> Option<usize> {
        let mut uncovered = self.clone();
        pieces.iter().position(|piece| {
            let overlaps = piece.rect().cells().any(|cell| !uncovered.has(cell));
            piece.rect().cells().for_each(|cell| uncovered.set(cell, None));
            overlaps
        })
    }

    fn parse_move(&self, fields: &str, _: bool) -> Option<(Shape, Color)> {
        match fields {
            "across" => Some((ACROSS, ANY_LETTER)),
            "down" => Some((DOWN, ANY_LETTER)),
            _ => None,
        }
    }

    fn is_possible(&self, _: &mut Work) -> bool {
        Scan::new(self).run(drop).is_none()
    }

    fn first_answer(&self, _: Plan, work: &mut Work) -> Answer {
        work.spend(4 * self.size.area());
        let (mut scan, mut pieces) = (Scan::new(self), Vec::with_capacity(self.squares.words().count() / 3));
        match scan.run(|piece| pieces.push(piece)) {
            Some(first) => Answer { witness: vec![scan.stranded(first)], ..Answer::impossible(pieces) },
            None => Answer { lower_bound: pieces.len(), ..Answer::possible(pieces, 0) },
        }
    }

    fn witness(&self, work: &mut Work) -> Vec<Cell> {
        self.plan(Plan::Quick, work).witness
    }

    fn repair(&self, work: &mut Work) -> Result<Vec<Change>, Message> {
        let mut board = self.clone();
        repair::find(self, work).into_iter().for_each(|cell| board.toggle(cell));
        Ok(self.size.cells().filter(|&cell| board.has(cell) != self.has(cell)).map(|cell| self.toggled(cell)).collect())
    }
}
