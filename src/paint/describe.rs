//! The sentences that describe a picture and its strokes.

use super::{Brush, Clash, Picture};
use crate::board::{Cell, Describe, Direction, FieldValue, Message, Palette, Replay, Size, Stroke, Wording, message};

const WORDING: Wording = Wording {
    how_to_draw: "ui.how-draw",
    moves: "game.strokes",
    fewest: "ui.fewest",
    decides: "point.stroke",
    complete: "end.painted",
    unfinished: "end.unfinished",
    how_to_claim: "claim.how-mark",
    refutes: "claim.stroke",
    unmarked_cells: Some("claim.unmarked"),
    claim_accepted: None,
    asks: "hint.which-stroke",
    challenge: "share.about-challenge",
    conflict: "list.color-again",
};

impl Picture {
    /// What a sentence calls the ink of a stroke: "red", "abc" in quotes, or "pattern 2".
    pub fn ink_name(&self, stroke: Stroke, palette: &Palette) -> Message {
        let imprint = self.imprint(stroke);
        // A message quotes up to 32 characters. Passing a 33rd makes it add an ellipsis.
        let letters: Option<String> = imprint.inks().take(33).map(|(_, color)| palette.letter(color)).collect();
        match (letters, imprint.only_color()) {
            (Some(word), _) => message!("color.letters", word = &*word),
            (_, Some(color)) => palette.name(color),
            _ => message!("color.pattern", number = stroke.shape.stamp() + 1),
        }
    }

    pub fn describe_clash(&self, clash: Clash, palette: &Palette) -> Message {
        let name = |cell| palette.name(self.cells[cell]);
        match clash {
            Clash::Cells([a, b]) => message!("peel.clash", a, b, first = name(a), second = name(b)),
            Clash::Ink(at, ink) => message!("peel.clash-ink", at, found = name(at), ink = palette.name(ink)),
        }
    }
}

impl Describe for Picture {
    fn wording(&self) -> &'static Wording {
        &WORDING
    }

    fn describe_position(&self, stroke: Stroke) -> FieldValue {
        let (at, size, board) = (stroke.corner(), stroke.size(), self.size());
        match self.brush {
            Brush::Printer => message!("position.sized", at, size).into(),
            Brush::Stamps(_) if board.rows == 1 || size == Size::new(board.rows, 1) => {
                message!("position.column", col = at.col + 1).into()
            }
            Brush::Stamps(_) if size == Size::new(1, board.cols) => message!("position.row", row = at.row + 1).into(),
            _ if self.imprint(stroke).ink(at).is_none() => message!("position.box", at).into(),
            _ => at.into(),
        }
    }

    fn confirm_move(&self, stroke: Stroke, palette: &Palette) -> Message {
        message!("play.painted", at = self.describe_position(stroke), color = self.ink_name(stroke, palette))
    }

    fn narrate(&self, replay: &Replay, palette: &Palette) -> Message {
        let Some(stroke) = replay.move_at_step(replay.step()) else {
            return match (replay.direction(), self.paper, &self.brush) {
                (Direction::Peel, _, Brush::Block(_)) => message!("peel.start"),
                (Direction::Peel, _, Brush::Stamps(_)) => message!("peel.start-stamps"),
                (Direction::Peel, _, Brush::Printer) => message!("peel.start-printer"),
                (_, Some(paper), _) => message!("paint.start-paper", color = palette.name(paper)),
                (_, None, _) => message!("paint.start"),
            };
        };
        let imprint = self.imprint(stroke);
        let count = imprint.cells().filter(|&cell| replay.final_step(cell) == Some(replay.step())).count();
        let (at, total) = (self.describe_position(stroke), imprint.len());
        let color = match replay.direction() {
            Direction::Paint => self.ink_name(stroke, palette),
            Direction::Peel => imprint.only_color().map_or(message!("color.matching"), |color| palette.name(color)),
        };
        match replay.direction() {
            Direction::Paint if count == total => message!("paint.whole", at, color),
            Direction::Paint if count == 0 => message!("paint.hidden", at, color),
            Direction::Paint => message!("paint.part", at, color, count, total),
            Direction::Peel if count == total => message!("peel.whole", at, color, count),
            Direction::Peel if count == 0 => message!("peel.hidden", at),
            Direction::Peel => message!("peel.part", at, color, count, wild = total - count),
        }
    }

    fn explain(&self, witness: &[Cell]) -> Message {
        let count = witness.len();
        match self.brush {
            Brush::Block(stamp) if self.block().is_none() => message!("why.no-room", stamp, size = self.size()),
            Brush::Block(_) => message!("why.witness", count),
            Brush::Stamps(_) if count == 1 => message!("why.out-of-reach"),
            Brush::Stamps(_) => message!("why.stamps", count),
            Brush::Printer => message!("why.printer", count),
        }
    }

    fn how_to_play(&self, direction: Direction) -> Message {
        match (&self.brush, direction) {
            (&Brush::Block(stamp), Direction::Paint) => message!("game.how-paint", stamp),
            (&Brush::Block(stamp), Direction::Peel) => message!("game.how-peel", stamp),
            (Brush::Stamps(_), Direction::Paint) => message!("game.how-paint-stamps"),
            (Brush::Stamps(stamps), Direction::Peel) if stamps.iter().all(|stamp| stamp.fixed().is_none()) => {
                message!("game.how-peel-shapes")
            }
            (Brush::Stamps(_), Direction::Peel) => message!("game.how-peel-stamps"),
            (Brush::Printer, Direction::Paint) => message!("game.how-paint-printer"),
            (Brush::Printer, Direction::Peel) => message!("game.how-peel-printer"),
        }
    }

    fn unreadable_move(&self, number: usize, found: &str) -> Message {
        match &self.brush {
            Brush::Block(_) => message!("list.move", number, found),
            Brush::Stamps(stamps) => message!("list.move-stamps", number, found, count = stamps.len()),
            Brush::Printer => message!("list.move-printer", number, found),
        }
    }
}
