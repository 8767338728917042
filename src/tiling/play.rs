//! The game of laying pieces.

use super::{ACROSS, ANY_LETTER, Chessboard, DOWN};
use crate::board::{
    Answer, Cell, Direction, Hint, Message, Palette, Play, Pointer, PuzzleKind, Refutation, Replay, Shape, Stroke,
    message,
};

impl Play for Chessboard {
    /// Picks a piece that covers `from` and overlaps no laid piece. It prefers a piece that also covers `to`, and then
    /// the direction that `stamp` selects.
    fn aim(&self, Pointer { from, to, stamp, .. }: Pointer, board: &Replay) -> Result<Stroke, Message> {
        let pieces = self.pieces_over(from, if stamp % 2 == 1 { [DOWN, ACROSS] } else { [ACROSS, DOWN] });
        let fitting: Vec<_> =
            pieces.filter(|piece| piece.rect().cells().all(|cell| board.top(cell).is_none())).collect();
        let reaching = fitting.iter().find(|piece| piece.rect().contains(to));
        reaching.or(fitting.first()).copied().ok_or_else(|| message!("play.no-piece", at = from))
    }

    /// The solver lays forced pieces until it strands a cell, so only those moves, in that order, count.
    fn is_stuck(&self, board: &Replay, answer: &Answer) -> bool {
        board.moves() == answer.moves
    }

    /// The first forced piece that is not on the board yet.
    fn suggestion(&self, board: &Replay, plan: &[Stroke], _: Direction, _: &Palette) -> Option<Hint> {
        let is_laid = |piece: &Stroke| board.top(piece.corner()).is_some_and(|top| top.rect() == piece.rect());
        let next = *plan.iter().find(|piece| !is_laid(piece))?;
        let at = next.corner();
        let instruction = Message::new(if next.shape == ACROSS { "hint.across" } else { "hint.down" }).with("at", at);
        Some(Hint { next, at, clue: message!("hint.look-piece", at), instruction })
    }

    /// A board has at most one tiling, so any piece that is not part of it is misplaced.
    fn misplaced(&self, board: &Replay, answer: &Answer) -> Option<Stroke> {
        // The solver lays its pieces in reading order.
        let find = |piece: &Stroke| answer.moves.binary_search_by_key(&piece.corner(), |right| right.corner()).ok();
        board.moves().iter().copied().find(|piece| find(piece).is_none_or(|at| answer.moves[at].shape != piece.shape))
    }

    /// The claim is true if no piece can cover one of the marked cells. Of the player's pieces, only the forced ones
    /// count as laid. A piece is forced if, when it was laid, it was the only piece that fitted over one of its cells.
    fn refutation(&self, counts: &dyn Fn(Cell) -> bool, board: &Replay) -> Option<Refutation> {
        let (mut uncovered, shapes) = (self.clone(), [ACROSS, DOWN]);
        for piece in board.moves() {
            if piece.rect().cells().any(|cell| uncovered.pieces_over(cell, shapes).count() == 1) {
                piece.rect().cells().for_each(|cell| uncovered.set(cell, None));
            }
        }
        let mut refutation = Refutation::AlreadyRight;
        for cell in self.size.cells().filter(|&cell| counts(cell) && uncovered.has(cell)) {
            refutation = Refutation::Move(uncovered.pieces_over(cell, shapes).next()?);
        }
        Some(refutation)
    }
}

impl Chessboard {
    /// The pieces that fit on the board and cover `cell`, in the order of `shapes`.
    fn pieces_over(&self, cell: Cell, shapes: [Shape; 2]) -> impl Iterator<Item = Stroke> {
        (0..6).filter_map(move |choice| {
            let (shape, back) = (shapes[choice / 3], choice % 3);
            let row = cell.row.checked_sub(back * (shape.size().rows / 2))?;
            self.legal(Cell::new(row, cell.col.checked_sub(back * (shape.size().cols / 2))?), shape, ANY_LETTER)
        })
    }
}
