//! Pictures painted with a rectangular stamp: the two-color stamp, Big Brush and the custom stamp.

use super::fast::greedy::Greedy;
use super::fast::pairs;
use super::fast::segments::Peeler;
#[cfg(feature = "studio")]
use super::fast::sweeps;
#[cfg(feature = "studio")]
use super::generate;
use super::short::{self, bound};
use super::{repair, witness};
use crate::board::{
    Aim, Answer, Cell, Change, Color, Direction, Grid, Kind, Look, Message, Palette, Plan, Rect, Replay, Shape, Size,
    Stroke, Work, message,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub cells: Grid<Color>,
    pub stamp: Size,
    pub paper: Option<Color>,
}

/// The color of each cell before painting starts.
pub type Canvas<'a> = &'a dyn Fn(Cell) -> Option<Color>;

impl Picture {
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    /// Where a window's top-left cell can be.
    pub fn windows(&self) -> Size {
        self.size().places_for(self.stamp)
    }

    /// Whether the stamp fits the board.
    pub fn fits(&self) -> bool {
        self.windows().area() > 0
    }

    pub fn window(&self, corner: Cell) -> Rect {
        Rect::new(corner, self.stamp)
    }

    /// The window that is most nearly centered on `cell`.
    pub fn window_at(&self, cell: Cell) -> Option<Rect> {
        let place =
            |at: usize, side: usize, places: usize| Some(at.saturating_sub((side - 1) / 2).min(places.checked_sub(1)?));
        let (stamp, windows) = (self.stamp, self.windows());
        Some(
            self.window(Cell::new(
                place(cell.row, stamp.rows, windows.rows)?,
                place(cell.col, stamp.cols, windows.cols)?,
            )),
        )
    }

    pub fn stroke(&self, corner: Cell, color: Color) -> Stroke {
        Stroke::new(corner, Shape::new(0, self.stamp), color)
    }

    /// Looks through a window the slow way: the one color of the cells that count, if any do, or else two that clash.
    pub fn inspect(&self, window: Rect, counts: impl Fn(Cell) -> bool) -> Result<Option<Color>, [Cell; 2]> {
        let mut cells = window.cells().filter(|&cell| counts(cell));
        let Some(first) = cells.next() else { return Ok(None) };
        cells
            .find(|&cell| self.cells[cell] != self.cells[first])
            .map_or(Ok(Some(self.cells[first])), |other| Err([first, other]))
    }

    /// Says that two cells differ.
    pub fn clash(&self, [a, b]: [Cell; 2], palette: &Palette) -> Message {
        message!("peel.clash", a, b, first = palette.name(self.cells[a]), second = palette.name(self.cells[b]))
    }

    /// The peel as far as a replay has come.
    pub fn peeled(&self, replay: &Replay) -> Peeler<'_> {
        let mut peeler = Peeler::new(self);
        (1..=replay.step()).filter_map(|step| replay.move_to(step)).for_each(|peel| peeler.forget(peel.rect()));
        peeler
    }

    /// Whether no window can come off after the peels that a replay has made.
    pub fn is_stuck(&self, replay: &Replay) -> bool {
        !self.fits() || self.peeled(replay).next_opening().is_none()
    }

    /// Peels as far as possible, adding to `peels` if there is such a list. Returns whether every cell came off.
    pub fn peel(&self, plan: Plan, mut peels: Option<&mut Vec<Stroke>>, work: &mut Work) -> bool {
        if self.stamp == Size::square(2) {
            return pairs::peel(self, plan, peels, work);
        }
        let (mut peeler, note) = (Peeler::new(self), |peel| peels.iter_mut().for_each(|peels| peels.push(peel)));
        match plan {
            Plan::Quick => peeler.run(work, note),
            Plan::Short => {
                let mut greedy = Greedy::new(&mut peeler);
                std::iter::from_fn(|| greedy.peel(work)).for_each(note);
            }
        }
        peeler.remaining() == 0
    }

    fn quick_plan(&self, work: &mut Work) -> Answer {
        let mut peels = Vec::new();
        if !self.peel(Plan::Quick, Some(&mut peels), work) {
            peels.reverse();
            return Answer::impossible(peels);
        }
        while peels.pop_if(|peel| Some(peel.color) == self.paper).is_some() {}
        peels.reverse();
        Answer::possible(peels, bound::by_area(self))
    }
}

impl Kind for Picture {
    fn at(&self, cell: Cell) -> Option<Color> {
        Some(self.cells[cell])
    }

    fn set(&mut self, cell: Cell, value: Option<Color>) {
        self.cells[cell] = value.or(self.paper).unwrap_or(Color::WHITE);
    }

    fn look(&self, _: Cell, top: Option<&Stroke>) -> Look {
        top.map(|stroke| stroke.color).or(self.paper).map_or(Look::Unpainted, Look::Paint)
    }

    fn is_right(&self, cell: Cell, top: Option<&Stroke>) -> bool {
        self.look(cell, top) == Look::Paint(self.cells[cell])
    }

    fn shapes(&self) -> Vec<Shape> {
        vec![Shape::new(0, self.stamp)]
    }

    fn legal(&self, corner: Cell, shape: Shape, color: Color) -> Option<Stroke> {
        (shape.size() == self.stamp && self.windows().contains(corner)).then(|| self.stroke(corner, color))
    }

    /// A stamp that fits can peel leftover paper too, so the picture is possible exactly when every cell comes off.
    fn is_possible(&self, work: &mut Work) -> bool {
        if !self.fits() {
            return bound::by_area(self) == 0;
        }
        #[cfg(feature = "studio")]
        if let Some(verdict) = sweeps::verdict(self, work) {
            return verdict;
        }
        self.peel(Plan::Quick, None, work)
    }

    fn plan(&self, plan: Plan, work: &mut Work) -> Answer {
        match plan {
            _ if !self.fits() => Answer { possible: self.is_possible(work), ..Answer::impossible(Vec::new()) },
            Plan::Quick => self.quick_plan(work),
            Plan::Short => short::solve(self, &|_| self.paper, work),
        }
    }

    fn witness(&self, work: &mut Work) -> Vec<Cell> {
        witness::find(self, work)
    }

    fn explain(&self, witness: &[Cell]) -> Message {
        if self.fits() {
            message!("why.witness", count = witness.len())
        } else {
            message!("why.no-room", stamp = self.stamp, size = self.size())
        }
    }

    fn repair(&self, work: &mut Work) -> Result<Vec<Change>, Message> {
        repair::find(self, work)
    }

    fn narrate(&self, replay: &Replay, palette: &Palette) -> Message {
        let Some(stroke) = replay.move_to(replay.step()) else {
            return match (replay.direction(), self.paper) {
                (Direction::Peel, _) => message!("peel.start"),
                (_, Some(paper)) => message!("paint.start-paper", color = palette.name(paper)),
                (_, None) => message!("paint.start"),
            };
        };
        let count = stroke.rect().cells().filter(|&cell| replay.final_step(cell) == Some(replay.step())).count();
        let (at, color, total) = (stroke.corner(), palette.name(stroke.color), self.stamp.area());
        match replay.direction() {
            Direction::Paint if count == total => message!("paint.whole", at, color),
            Direction::Paint if count == 0 => message!("paint.hidden", at, color),
            Direction::Paint => message!("paint.part", at, color, count, total),
            Direction::Peel if count == total => message!("peel.whole", at, color, count),
            Direction::Peel if count == 0 => message!("peel.hidden", at),
            Direction::Peel => message!("peel.part", at, color, count, wild = total - count),
        }
    }

    fn aim(&self, _: Cell, to: Cell, color: Color, _: bool, _: &Replay) -> Aim {
        let window = self.window_at(to).ok_or_else(|| message!("play.no-room"))?;
        Ok(self.stroke(window.corner(), color))
    }

    fn finish(&self, board: &Replay, work: &mut Work) -> Option<Vec<Stroke>> {
        let canvas = |cell| board.top(cell).map(|stroke| stroke.color).or(self.paper);
        let solution = if self.fits() { short::solve(self, &canvas, work) } else { self.plan(Plan::Quick, work) };
        solution.possible.then_some(solution.moves)
    }

    #[cfg(feature = "studio")]
    fn scatter(&mut self, colors: usize, random: &mut crate::board::Random) -> Result<(), Message> {
        generate::scatter(self, colors, random)
    }

    #[cfg(feature = "studio")]
    fn spoilers(&self, colors: usize, random: &mut crate::board::Random) -> Result<Vec<Change>, Message> {
        generate::spoilers(self, colors, random)
    }
}
