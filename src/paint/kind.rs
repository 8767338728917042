//! [`PuzzleKind`] for a picture: its cells, its legal moves, and the entry points of its solvers.

use super::short::{self, bound};
use super::{Brush, Picture, fast, repair, witness};
use crate::board::{
    Abilities, Answer, Appearance, Cell, Change, Color, ColorIndex, Imprint, Message, Plan, PuzzleKind, Shape, Size,
    Stamps, Stroke, Work,
};

impl Picture {
    fn short_plan(&self, work: &mut Work) -> Answer {
        match short::greedy(self, work) {
            Answer { possible: true, moves, .. } => {
                short::shorten(self, &|cell| self.need(cell, self.paper), moves, 0, work)
            }
            stuck => stuck,
        }
    }

    fn quick_plan(&self, work: &mut Work) -> Answer {
        let mut peels = Vec::new();
        if !fast::peel(self, Plan::Quick, Some(&mut peels), work) {
            peels.reverse();
            return Answer::impossible(peels);
        }
        // The last peels are the first strokes of the plan. Drop those that only paint the paper's color on bare paper.
        let is_paper = |peel: Stroke| self.paper.is_some() && self.imprint(peel).only_color() == self.paper;
        while peels.pop_if(|peel| is_paper(*peel)).is_some() {}
        peels.reverse();
        let bound = if self.brush.uses_each_color_once() { peels.len() } else { bound::by_area(self) };
        Answer::possible(peels, bound)
    }
}

impl PuzzleKind for Picture {
    fn can(&self) -> Abilities {
        let (drag, number_stamps) = (self.brush.has_free_size(), !matches!(self.brush, Brush::Block(_)));
        Abilities { peel: true, overlap: true, drag, number_stamps, ..Abilities::default() }
    }

    fn size(&self) -> Size {
        self.cells.size()
    }

    fn at(&self, cell: Cell) -> Option<Color> {
        Some(self.cells[cell])
    }

    fn set(&mut self, cell: Cell, value: Option<Color>) {
        self.cells[cell] = value.or(self.paper).unwrap_or(Color::WHITE);
    }

    fn colors(&self) -> &[Color] {
        self.cells.items()
    }

    fn appearance(&self, cell: Cell, top: Option<&Stroke>) -> Appearance {
        let ink = match self.brush {
            Brush::Stamps(ref stamps) => top.and_then(|&stroke| stamps.imprint(stroke).ink(cell)),
            _ => top.map(|stroke| stroke.color),
        };
        ink.or(self.paper).map_or(Appearance::Unpainted, Appearance::Paint)
    }

    fn is_right(&self, cell: Cell, top: Option<&Stroke>) -> bool {
        self.appearance(cell, top) == Appearance::Paint(self.cells[cell])
    }

    fn stamps(&self) -> Stamps {
        self.brush.stamps()
    }

    fn imprint(&self, stroke: Stroke) -> Imprint<'_> {
        Picture::imprint(self, stroke)
    }

    fn shapes(&self) -> Vec<Shape> {
        self.brush.shapes(self.size())
    }

    fn legal(&self, corner: Cell, shape: Shape, color: Color) -> Option<Stroke> {
        self.brush.stroke(self.size(), corner, shape, color)
    }

    fn first_conflict(&self, moves: &[Stroke]) -> Option<usize> {
        if !self.brush.uses_each_color_once() {
            return None;
        }
        // No plan needs more strokes than the board has cells. Refusing more also bounds the cost of this search.
        let mut used = ColorIndex::default();
        moves.iter().position(|stroke| used.colors.len() == self.size().area() || !used.add(stroke.color))
    }

    fn parse_move(&self, fields: &str, is_peel: bool) -> Option<(Shape, Color)> {
        self.brush.parse_stroke(fields, is_peel)
    }

    fn cost(&self) -> usize {
        self.size().area().saturating_mul(self.brush.cost_per_cell(self.size()))
    }

    fn is_possible(&self, work: &mut Work) -> bool {
        fast::is_possible(self, work)
    }

    fn first_answer(&self, plan: Plan, work: &mut Work) -> Answer {
        match plan {
            Plan::Quick => self.quick_plan(work),
            Plan::Short | Plan::Fewest => self.short_plan(work),
        }
    }

    fn improve(&self, answer: &mut Answer, plan: Plan, work: &mut Work) {
        short::improve(self, &|cell| self.need(cell, self.paper), answer, plan, work);
    }

    fn witness(&self, work: &mut Work) -> Vec<Cell> {
        witness::find(self, work)
    }

    fn repair(&self, work: &mut Work) -> Result<Vec<Change>, Message> {
        repair::find(self, work)
    }

    fn largest_block(&self, work: &mut Work) -> Option<usize> {
        matches!(self.brush, Brush::Block(_)).then(|| witness::largest_stamp(self, work))
    }
}
