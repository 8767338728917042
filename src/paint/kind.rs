//! A picture as one kind of puzzle.

use super::short::{self, bound};
use super::{Brush, Picture, fast, generate, repair, witness, words};
use crate::board::{
    Aim, Answer, Cell, Census, Change, Color, Direction, Flaw, Hand, Kind, Look, Message, Palette, Plan, Rect, Replay,
    Shape, Stamps, Stroke, Words, Work, message,
};

impl Picture {
    fn quick_plan(&self, work: &mut Work) -> Answer {
        let mut peels = Vec::new();
        if !fast::peel(self, Plan::Quick, Some(&mut peels), work) {
            peels.reverse();
            return Answer::impossible(peels);
        }
        let is_paper = |peel: Stroke| self.paper.is_some() && self.imprint(peel).only_color() == self.paper;
        while peels.pop_if(|peel| is_paper(*peel)).is_some() {}
        peels.reverse();
        let bound = if self.brush == Brush::Printer { peels.len() } else { bound::by_area(self) };
        Answer::possible(peels, bound)
    }

    /// Strokes that finish the picture from a player's `board`, if there are any.
    /// A block can paint over any mistake. Other brushes may not, so the plan is tried before it is offered.
    pub fn finish(&self, board: &Replay, work: &mut Work) -> Option<Vec<Stroke>> {
        let canvas = |cell| if let Look::Paint(color) = self.look(cell, board.top(cell)) { Some(color) } else { None };
        let mut rest = Some(short::solve(self, &canvas, work)).filter(|answer| answer.possible)?.moves;
        if self.brush == Brush::Printer {
            rest.retain(|next| board.moves().iter().all(|made| made.color != next.color));
        }
        self.is_painted_by([board.moves(), &rest].concat()).then_some(rest)
    }

    /// Whether `moves` paint the picture.
    fn is_painted_by(&self, moves: Vec<Stroke>) -> bool {
        let kind: &dyn Kind = self;
        kind.wrong_cells(&Replay::new(self.size(), self.stamps(), moves, Direction::Paint)).next().is_none()
    }
}

impl Kind for Picture {
    fn at(&self, cell: Cell) -> Option<Color> {
        Some(self.cells[cell])
    }

    fn set(&mut self, cell: Cell, value: Option<Color>) {
        self.cells[cell] = value.or(self.paper).unwrap_or(Color::WHITE);
    }

    fn look(&self, cell: Cell, top: Option<&Stroke>) -> Look {
        let ink = match self.brush {
            Brush::Stamps(ref stamps) => top.and_then(|&stroke| stamps.imprint(stroke).ink(cell)),
            _ => top.map(|stroke| stroke.color),
        };
        ink.or(self.paper).map_or(Look::Unpainted, Look::Paint)
    }

    fn is_right(&self, cell: Cell, top: Option<&Stroke>) -> bool {
        self.look(cell, top) == Look::Paint(self.cells[cell])
    }

    fn stamps(&self) -> Stamps {
        self.brush.stamps()
    }

    fn shapes(&self) -> Vec<Shape> {
        self.brush.shapes(self.size())
    }

    fn legal(&self, corner: Cell, shape: Shape, color: Color) -> Option<Stroke> {
        self.brush.stroke(self.size(), corner, shape, color)
    }

    fn first_misfit(&self, moves: &[Stroke]) -> Option<usize> {
        if self.brush != Brush::Printer {
            return None;
        }
        // It has no more strokes to make than the board has cells, which also bounds this search.
        let mut used = Census::default();
        moves.iter().position(|stroke| used.colors.len() == self.size().area() || !used.add(stroke.color))
    }

    fn is_possible(&self, work: &mut Work) -> bool {
        fast::is_possible(self, work)
    }

    fn plan(&self, plan: Plan, work: &mut Work) -> Answer {
        match plan {
            Plan::Quick => self.quick_plan(work),
            Plan::Short => short::solve(self, &|_| self.paper, work),
        }
    }

    fn witness(&self, work: &mut Work) -> Vec<Cell> {
        witness::find(self, work)
    }

    fn flaw(&self, counts: &dyn Fn(Cell) -> bool, _: &Replay) -> Option<Flaw> {
        witness::flaw(self, counts)
    }

    fn explain(&self, witness: &[Cell]) -> Message {
        words::explain(self, witness)
    }

    fn repair(&self, work: &mut Work) -> Result<Vec<Change>, Message> {
        repair::find(self, work)
    }

    fn words(&self) -> &'static Words {
        &words::PICTURE
    }

    fn narrate(&self, replay: &Replay, palette: &Palette) -> Message {
        words::narrate(self, replay, palette)
    }

    fn how_to_play(&self, direction: Direction) -> Message {
        words::how_to_play(self, direction)
    }

    fn aim(&self, hand: Hand, board: &Replay) -> Aim {
        if board.direction() == Direction::Peel {
            let place = self.place_at(hand.to, hand.stamp, |cell| !board.is_wildcard(cell));
            let none = if self.brush == Brush::Printer { "peel.nothing" } else { "play.no-room" };
            return place.ok_or_else(|| Message::new(none));
        }
        if self.brush == Brush::Printer {
            return Ok(Stroke::filling(Rect::spanning(hand.from, hand.to), hand.color));
        }
        self.brush.centered(self.size(), hand.to, hand.stamp, hand.color).ok_or_else(|| message!("play.no-room"))
    }

    fn hand_for(&self, next: Stroke, board: &Replay) -> Hand {
        let (rect, hand) = (next.rect(), Hand::over(next));
        match (&self.brush, board.direction()) {
            (Brush::Printer, Direction::Paint) => Hand { from: rect.corner(), to: rect.last(), ..hand },
            (Brush::Printer, Direction::Peel) => {
                let cell = rect.cells().find(|&cell| !board.is_wildcard(cell)).unwrap_or(hand.to);
                Hand { from: cell, to: cell, ..hand }
            }
            _ => hand,
        }
    }

    fn scatter(&mut self, colors: usize, random: &mut crate::board::Random) -> Result<(), Message> {
        generate::scatter(self, colors, random)
    }

    fn spoilers(&self, colors: usize, random: &mut crate::board::Random) -> Result<Vec<Change>, Message> {
        generate::spoilers(self, colors, random)
    }
}
