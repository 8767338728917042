//! The games on a picture: painting it forwards, and peeling it.

use super::{FastPeel, Need, Needs, Picture, short, witness};
use crate::board::{
    Answer, Appearance, Cell, Color, Direction, Hint, Message, MoveReason, Palette, Plan, Play, Pointer, PuzzleKind,
    Rect, Refusal, Refutation, Replay, Size, Stroke, TopStrokes, Work, message,
};

impl Play for Picture {
    fn aim(&self, pointer: Pointer, board: &Replay) -> Result<Stroke, Message> {
        if board.direction() == Direction::Peel {
            let position = self.position_at(pointer.to, pointer.stamp, |cell| !board.is_wildcard(cell));
            let error_kind = if self.brush.has_free_size() { "peel.nothing" } else { "play.no-room" };
            return position.ok_or_else(|| Message::new(error_kind));
        }
        if self.brush.has_free_size() {
            return Ok(Stroke::filling(Rect::spanning(pointer.from, pointer.to), pointer.color));
        }
        self.brush
            .centered(self.size(), pointer.to, pointer.stamp, pointer.color)
            .ok_or_else(|| message!("play.no-room"))
    }

    fn pointer_for(&self, next: Stroke, board: &Replay) -> Pointer {
        let (rect, pointer) = (next.rect(), Pointer::over(next));
        match board.direction() {
            _ if !self.brush.has_free_size() => pointer,
            Direction::Paint => Pointer { from: rect.corner(), to: rect.last(), ..pointer },
            Direction::Peel => {
                let cell = rect.cells().find(|&cell| !board.is_wildcard(cell)).unwrap_or(pointer.to);
                Pointer { from: cell, to: cell, ..pointer }
            }
        }
    }

    fn check_move(
        &self,
        aimed: Stroke,
        pointer: Pointer,
        board: &Replay,
        palette: &Palette,
    ) -> Result<Stroke, Refusal> {
        let is_peel = board.direction() == Direction::Peel;
        let next = if is_peel { self.check_peel(aimed, pointer, board, palette)? } else { aimed };
        if self.first_conflict(&[board.moves(), &[next]].concat()).is_some() {
            return Err(message!("play.color-again", color = palette.name(next.color)).into());
        }
        // A stroke that changes nothing is usually the second half of a double tap, and should not count as a move.
        if !is_peel && self.imprint(next).inks().all(|(cell, ink)| self.color_on(board, cell) == Some(ink)) {
            return Err(message!("play.no-change").into());
        }
        Ok(next)
    }

    fn held_size(&self, number: usize) -> Size {
        self.brush.shape(number).size()
    }

    fn stamp_on(&self, cell: Cell, number: usize, color: Color) -> Option<Stroke> {
        self.brush.centered(self.size(), cell, number, color)
    }

    fn is_stuck(&self, board: &Replay, _: &Answer) -> bool {
        FastPeel::after(self, board).open_position().is_none()
    }

    /// A block can paint over any mistake, but other brushes cannot always.
    fn finish(&self, board: &Replay, known: &[Stroke], enough: usize, work: &mut Work) -> Answer {
        let needs = |cell| self.need_on(board, cell);
        let if_it_works = |mut plan: Vec<Stroke>| {
            if self.brush.uses_each_color_once() {
                plan.retain(|next| board.moves().iter().all(|made| made.color != next.color));
            }
            self.is_finished_by(&needs, &plan).then_some(plan)
        };
        let Some(plan) = if_it_works(known.to_vec()).or_else(|| if_it_works(short::greedy(self, work).moves)) else {
            return Answer::impossible(Vec::new());
        };
        let mut answer = short::shorten(self, &needs, plan, enough, work);
        short::improve(self, &needs, &mut answer, Plan::Short, work);
        answer
    }

    fn reason(&self, board: &Replay, plan: &mut Vec<Stroke>, work: &mut Work) -> Option<MoveReason> {
        if self.brush.uses_each_color_once() {
            return None;
        }
        let needs = |cell| self.need_on(board, cell);
        short::safe_strokes(self, &needs, work).into_iter().find_map(|(next, reason)| {
            let others: Vec<_> = plan.iter().copied().filter(|&other| other != next).collect();
            let reordered = match board.direction() {
                // If the plan does not have this peel, it has one that becomes redundant.
                Direction::Peel => [others, vec![next]].concat(),
                Direction::Paint if others.len() < plan.len() => [vec![next], others].concat(),
                Direction::Paint => return None,
            };
            self.is_finished_by(&needs, &reordered).then(|| {
                *plan = reordered;
                reason
            })
        })
    }

    fn suggestion(&self, board: &Replay, plan: &[Stroke], direction: Direction, palette: &Palette) -> Option<Hint> {
        let top_strokes = TopStrokes::of(self.size(), self.stamps(), plan);
        match direction {
            // The last stroke of the plan that still frees a cell is a legal peel, since the cells of all later strokes
            // are wildcards. Following these hints from the start makes par.
            Direction::Peel => {
                let is_left = |cell: &Cell| !board.is_wildcard(*cell);
                let next =
                    plan[self.size().cells().filter(is_left).filter_map(|cell| top_strokes.index(cell)).max()?];
                let at = self.imprint(next).cells().find(is_left)?;
                let clue = if self.brush.has_chosen_ink(next.shape) { "hint.look-peel" } else { "hint.look-match" };
                let instruction = message!("hint.peel", at = self.pointer_for(next, board).to);
                Some(Hint { next, at, clue: Message::new(clue).with("at", at), instruction })
            }
            Direction::Paint => {
                let next = *plan.first()?;
                let at = self.imprint(next).cells().find(|&cell| top_strokes.index(cell) == Some(0))?;
                let (Pointer { from, to, .. }, color) = (self.pointer_for(next, board), self.ink_name(next, palette));
                let instruction = match from == to {
                    true => message!("hint.paint", at = to, color),
                    false => message!("hint.drag", from, to, color),
                };
                Some(Hint { next, at, clue: message!("hint.look-paint", at), instruction })
            }
        }
    }

    fn refutation(&self, counts: &dyn Fn(Cell) -> bool, _: &Replay) -> Option<Refutation> {
        witness::refutation(self, counts)
    }
}

impl Picture {
    fn check_peel(
        &self,
        aimed: Stroke,
        pointer: Pointer,
        board: &Replay,
        palette: &Palette,
    ) -> Result<Stroke, Refusal> {
        let counts = |cell| !board.is_wildcard(cell);
        let can_peel_with = |stamp| {
            self.position_at(pointer.to, stamp, counts)
                .is_some_and(|position| matches!(self.inspect(position, counts), Ok(Some(_))))
        };
        match self.inspect(aimed, counts) {
            Ok(Some(peel)) => Ok(peel),
            Ok(None) => Err(message!("peel.nothing").into()),
            Err(_) if (0..self.stamps().len()).any(can_peel_with) => Err(message!("play.other-stamp").into()),
            Err(clash) => {
                let reason = message!("play.refused", why = self.describe_clash(clash, palette));
                Err(Refusal { reason, cells: clash.cells() })
            }
        }
    }

    /// The color that a cell has on a player's `board`.
    fn color_on(&self, board: &Replay, cell: Cell) -> Option<Color> {
        if let Appearance::Paint(color) = self.appearance(cell, board.top(cell)) { Some(color) } else { None }
    }

    /// What a cell needs from the rest of a game.
    fn need_on(&self, board: &Replay, cell: Cell) -> Need {
        match board.direction() {
            Direction::Paint => self.need(cell, self.color_on(board, cell)),
            Direction::Peel if board.is_wildcard(cell) => Need::Nothing,
            Direction::Peel => self.need(cell, self.paper),
        }
    }

    /// Whether `plan` gives each cell what it needs.
    fn is_finished_by(&self, needs: Needs, plan: &[Stroke]) -> bool {
        let top_strokes = TopStrokes::of(self.size(), self.stamps(), plan);
        self.size().cells().all(|cell| match (needs(cell), top_strokes.index(cell)) {
            (Need::Nothing, _) => true,
            (_, Some(top)) => self.is_right(cell, Some(&plan[top])),
            (need, None) => need == Need::Keep,
        })
    }
}
