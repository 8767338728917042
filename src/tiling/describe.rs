//! The sentences that describe a chessboard and its pieces.

use super::{ACROSS, Chessboard};
use crate::board::{Cell, Describe, Direction, Message, Palette, Replay, Stroke, Wording, message};

impl Describe for Chessboard {
    fn wording(&self) -> &'static Wording {
        &Wording {
            how_to_draw: "ui.how-cut",
            moves: "game.pieces",
            fewest: "ui.pieces",
            decides: "point.piece",
            complete: "end.covered",
            unfinished: "end.uncovered",
            how_to_claim: "claim.how-strand",
            refutes: "claim.piece",
            unmarked_cells: None,
            claim_accepted: Some("game.no-tiling"),
            asks: "hint.which-piece",
            challenge: "share.about-tiling",
            conflict: "list.misfit",
        }
    }

    fn how_to_play(&self, _: Direction) -> Message {
        message!("game.how-lay")
    }

    fn narrate(&self, replay: &Replay, _: &Palette) -> Message {
        let Some(piece) = replay.move_at_step(replay.step()) else { return message!("lay.start") };
        let at = piece.corner();
        // A piece is described as forced only if it starts at the first uncovered cell. A player's piece may lie
        // anywhere.
        let was_uncovered = |cell| self.has(cell) && replay.final_step(cell).is_none_or(|step| step >= replay.step());
        let previous = replay.move_at_step(replay.step() - 1).map_or(0, |previous| self.size.index(previous.corner()));
        let start = if self.size.area() <= 64 * 64 { 0 } else { previous };
        let is_first = !(start..self.size.index(at)).any(|index| was_uncovered(self.size.cell(index)));
        match (piece.shape == ACROSS, was_uncovered(Cell::new(at.row, at.col + 1))) {
            (true, _) if is_first => message!("lay.across", at),
            (false, false) if is_first => message!("lay.down", at),
            _ => message!("lay.free", at),
        }
    }

    fn confirm_move(&self, piece: Stroke, _: &Palette) -> Message {
        message!("lay.free", at = piece.corner())
    }

    fn explain(&self, witness: &[Cell]) -> Message {
        let at = witness.first().copied().unwrap_or_default();
        if self.is_black(at) { message!("why.stranded-black", at) } else { message!("why.stranded-white", at) }
    }

    fn unreadable_move(&self, number: usize, found: &str) -> Message {
        message!("list.move", number, found)
    }
}
