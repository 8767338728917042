//! Hints, from wherever the player's moves have led.

use super::{Game, Remark, Table, finished};
use crate::board::{Cell, Direction, Hand, Layers, Message, Stroke, Work, message};
use crate::draw::notes::{Notes, Outline};
use crate::paint::Picture;
use crate::puzzles::Puzzle;

/// A move to suggest: first the cell to look at and why, and then the move in words.
struct Tip {
    next: Stroke,
    at: Cell,
    look: Message,
    tell: Message,
}

impl Game {
    /// Whether a hint has to wait for [`advice`].
    pub fn needs_advice(&self, table: Table) -> bool {
        let is_painting = self.replay.direction() == Direction::Paint && table.puzzle.picture().is_some();
        is_painting && self.advice.is_none() && !table.is_riddle
    }

    /// First where to look, and the next time the move itself. A riddle only ever gets a question.
    pub fn hint(&mut self, table: Table, advice: Option<Vec<Stroke>>) -> Remark {
        self.advice = advice.or(self.advice.take());
        let is_explicit = std::mem::replace(&mut self.has_hinted, true);
        self.tally.hints = self.tally.hints.saturating_add(usize::from(!is_explicit));
        let point = |at, said| Remark { said, notes: Notes::outline(at, Outline::Current), hand: None };
        let show = |next, said, style| Remark {
            said,
            notes: Notes::outline(next, style),
            hand: Some(table.puzzle.kind().hand_for(next, &self.replay)),
        };
        let tip = match table.puzzle.picture() {
            Some(picture) if table.is_riddle || self.replay.direction() == Direction::Peel => {
                self.peel_tip(table, picture)
            }
            Some(picture) => self.paint_tip(table.puzzle, picture),
            None => self.piece_tip(table),
        };
        if table.is_riddle {
            let at = tip.map(|tip| tip.at).or(table.answer.witness.first().copied()).unwrap_or_default();
            return point(at, Message::new(table.puzzle.kind().words().asks).with("at", at));
        }
        match (self.misplaced(table), tip) {
            (Some(piece), _) => show(piece, message!("hint.misplaced", at = piece.corner()), Outline::Fault),
            (_, Some(tip)) if is_explicit => show(tip.next, tip.tell, Outline::Current),
            (_, Some(tip)) => point(tip.at, tip.look),
            (_, None) => message!("hint.undo").into(),
        }
    }

    /// The solver's first peel that still frees something. It is open, since all before it have left wildcards, and
    /// following these from the start makes par.
    fn peel_tip(&self, Table { puzzle, answer, .. }: Table, picture: &Picture) -> Option<Tip> {
        let (layers, is_left) = (Layers::of(picture.size(), picture.brush.stamps(), &answer.moves), |cell: &Cell| {
            !self.replay.is_wildcard(*cell)
        });
        let next = answer.moves[picture.size().cells().filter(is_left).filter_map(|cell| layers.index(cell)).max()?];
        let at = picture.imprint(next).cells().find(is_left)?;
        let look = Message::new(if picture.brush.chooses(next.shape) { "hint.look-peel" } else { "hint.look-match" });
        let tell = message!("hint.peel", at = puzzle.kind().hand_for(next, &self.replay).to);
        Some(Tip { next, at, look: look.with("at", at), tell })
    }

    /// Not every brush can paint over a mistake, so there may be none.
    fn paint_tip(&self, puzzle: &Puzzle, picture: &Picture) -> Option<Tip> {
        let advice = self.advice.as_ref()?;
        let (next, plan) = (*advice.first()?, puzzle.replay(advice.clone(), Direction::Paint));
        let at = picture.imprint(next).cells().find(|&cell| plan.final_step(cell) == Some(1))?;
        let Hand { from, to, .. } = puzzle.kind().hand_for(next, &self.replay);
        let color = picture.ink_name(next, &puzzle.palette);
        let tell = match from == to {
            true => message!("hint.paint", at = to, color),
            false => message!("hint.drag", from, to, color),
        };
        Some(Tip { next, at, look: message!("hint.look-paint", at), tell })
    }

    /// The first forced piece that is not on the board.
    fn piece_tip(&self, table: Table) -> Option<Tip> {
        let is_laid = |piece: &Stroke| self.replay.top(piece.corner()).is_some_and(|top| top.rect() == piece.rect());
        let next = *table.answer.moves.iter().find(|piece| !is_laid(piece))?;
        let at = next.corner();
        let tell = Message::new(if next.size().rows == 1 { "hint.across" } else { "hint.down" }).with("at", at);
        Some(Tip { next, at, look: message!("hint.look-piece", at), tell })
    }

    /// A piece that is no part of the one tiling that there is.
    fn misplaced(&self, Table { puzzle, answer, .. }: Table) -> Option<Stroke> {
        let mut pieces = self.replay.moves().iter().copied().take_while(|_| puzzle.picture().is_none());
        // The solver lays them in reading order.
        let right = |piece: &Stroke| answer.moves.binary_search_by_key(&piece.corner(), |right| right.corner()).ok();
        pieces.find(|piece| right(piece).is_none_or(|at| answer.moves[at].shape != piece.shape))
    }
}

/// Strokes that finish a picture after a player's `moves`. There are none if that cannot be done.
/// It is slow enough to belong in a worker.
pub fn advice(puzzle: &Puzzle, moves: Vec<Stroke>, work: &mut Work) -> Vec<Stroke> {
    let board = finished(puzzle, Direction::Paint, moves);
    puzzle.picture().and_then(|picture| picture.finish(&board, work)).unwrap_or_default()
}
