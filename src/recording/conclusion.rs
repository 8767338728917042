//! The last sentence of a recorded run: what the program left undone or did wrong, checked against the rules.

use std::collections::BTreeSet;

use serde::Serialize;
use tsify::Tsify;

use super::case_run::CaseRun;
use super::marks::{Marking, Marks, covers};
use super::variables::RecordedStep;
use super::wildcards::Wildcards;
use crate::board::{Cell, FieldValue, Message, Plan, Stroke, Work, message};
use crate::judge::{Report, Verdict};
use crate::paint::{Peel, Picture};
use crate::puzzles::Puzzle;
use crate::puzzles::answer_format::AnswerFormat;

#[derive(Serialize, Tsify)]
pub struct Conclusion {
    pub sentence: Message,
    /// The step that the sentence is about.
    pub step: usize,
    /// The cells that the sentence is about.
    pub cells: Vec<Cell>,
    /// If those cells are a stroke that could come off, the step whose marks made that possible.
    pub freed: Option<usize>,
}

impl Conclusion {
    pub fn new(sentence: Message, step: usize, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { sentence, step, cells: cells.into_iter().collect(), freed: None }
    }
}

/// What is known of the case on which a program went wrong.
pub struct Evidence<'a> {
    puzzle: &'a Puzzle,
    steps: &'a [RecordedStep],
    marks: Option<&'a Marks<'a>>,
    /// The name of the program's board.
    board_name: &'a str,
    is_board_changed: bool,
    /// A cell that was marked before the case began, and the step at which it began.
    left_over: Option<(Cell, usize)>,
    /// The step at which the program gives its answer.
    last_step: usize,
}

impl<'a> Evidence<'a> {
    /// The case has the `steps` from `first_step` on.
    pub fn new(
        run: &CaseRun<'a>,
        wildcards: Option<&'a Wildcards>,
        steps: &'a [RecordedStep],
        first_step: usize,
    ) -> Self {
        let board = run.board.grid.variable;
        let gone = board.versions_in(&run.steps()).iter().find(|version| version.value.is_none());
        // After the line that answers, a program only returns to lines that it has been on, such as a loop's head.
        let mut lines = BTreeSet::new();
        let on_new_lines =
            (first_step..gone.map_or(run.end, |version| version.step)).filter(|&step| lines.insert(steps[step].line));
        Self {
            puzzle: run.puzzle,
            steps,
            marks: wildcards.map(|wildcards| &wildcards.marks),
            board_name: board.name(),
            is_board_changed: !run.marks_in(&run.board).made.is_empty(),
            left_over: wildcards.and_then(|wildcards| wildcards.left_over(run)).map(|cell| (cell, run.steps().start)),
            last_step: on_new_lines.max().unwrap_or(first_step),
        }
    }

    /// A mark that is wrong in itself, however the run ends.
    pub fn wrong_mark(&self) -> Option<Conclusion> {
        let marks = self.marks?;
        if let Some((cell, step)) = self.left_over {
            return Some(self.about_mark(message!("run.left-over"), step, cell));
        }
        let picture = self.puzzle.picture()?;
        let Marking { step, cell, .. } = marks.first_illegal(picture)?;
        let sentence = match picture.block() {
            Some(block) => message!("run.two-colors", size = block.stamp),
            None if picture.brush.has_free_size() => message!("run.other-color"),
            None => message!("run.no-stamp"),
        };
        Some(self.about_mark(sentence, step, cell))
    }

    pub fn undone_mark(&self) -> Option<Conclusion> {
        self.marks?.undone.map(|Marking { step, cell, .. }| self.about_mark(message!("run.undone"), step, cell))
    }

    /// Fills a sentence in with a step's line, a cell, and the variable that holds the marks.
    fn about_mark(&self, sentence: Message, step: usize, cell: Cell) -> Conclusion {
        let name = self.marks.map_or(self.board_name, |marks| marks.grid.variable.name());
        let sentence = sentence.with("number", self.steps[step].line).with("at", self.place(cell)).with("name", name);
        Conclusion::new(sentence, step, [cell])
    }

    /// Fills a sentence in with the line at which the program gave its answer.
    fn at_end(&self, sentence: Message, cells: impl IntoIterator<Item = Cell>) -> Conclusion {
        Conclusion::new(sentence.with("number", self.steps[self.last_step].line), self.last_step, cells)
    }

    /// What the board shows to be wrong with the answer that the checker has refused.
    pub fn wrong_answer(&self, report: &Report) -> Option<Conclusion> {
        match self.puzzle.picture() {
            Some(picture) => self.unfinished_peel(picture, report),
            None => self.unfinished_tiling(report),
        }
    }

    fn unfinished_peel(&self, picture: &Picture, report: &Report) -> Option<Conclusion> {
        let mut whole_peel = Peel::new(picture);
        whole_peel.run();
        let is_stuck = |&cell: &Cell| !whole_peel.is_wildcard[cell] && !picture.is_paper(cell);
        if let Some(cell) = picture.size().cells().find(is_stuck) {
            let sentence = message!("run.stuck-cell", at = self.place(cell));
            return Some(self.at_end(sentence, [cell]))
                .filter(|_| report.claims_possible && report.verdict == Verdict::Wrong);
        }
        if self.puzzle.rules().spec().answer_format == AnswerFormat::LastInk {
            let last = *whole_peel.peels.first()?;
            let sentence =
                message!("run.last-stroke", stroke = self.stroke(last), color = self.puzzle.palette.name(last.color));
            return Some(self.at_end(sentence, picture.imprint(last).cells()));
        }
        let peel = self.marks.map_or(Peel::new(picture), |marks| marks.peel_at(picture, usize::MAX));
        match (peel.is_done(), self.marks, report.claims_possible) {
            (true, None, false) => Some(self.at_end(message!("run.blank"), [])),
            (true, Some(_), false) => Some(self.at_end(message!("run.done-but-impossible"), [])),
            (true, Some(_), true) => Some(self.at_end(message!("run.done-but-misprinted"), [])),
            (_, None, true) => None,
            (false, None, _) if self.is_board_changed => None,
            (false, ..) => self.half_a_stroke(&peel).or_else(|| self.missed_stroke(&peel)),
        }
    }

    /// A stroke of which the program has marked only some cells.
    fn half_a_stroke(&self, peel: &Peel) -> Option<Conclusion> {
        let (marks, picture) = (self.marks?, peel.picture);
        let marked = *marks.outside_whole_strokes(picture).first()?;
        let strokes = strokes_to_peel(peel).into_iter().filter(|&stroke| covers(picture, stroke, marked));
        let cells_left = |&stroke: &Stroke| picture.imprint(stroke).cells().filter(|&cell| !marks.has(cell)).count();
        let stroke = strokes.min_by_key(cells_left)?;
        let missed = picture.imprint(stroke).cells().find(|&cell| !marks.has(cell))?;
        let step = picture.imprint(stroke).cells().filter_map(|cell| marks.step_of(cell)).max()?;
        Some(self.about_mark(message!("run.half-stroke", stroke = self.stroke(stroke)), step, missed))
    }

    /// A stroke that can come off where the program has stopped. One that frees paint says more than one over paper.
    fn missed_stroke(&self, peel: &Peel) -> Option<Conclusion> {
        let picture = peel.picture;
        let frees_paint =
            |stroke| picture.imprint(stroke).cells().any(|cell| !peel.is_wildcard[cell] && !picture.is_paper(cell));
        let stroke = strokes_to_peel(peel).into_iter().min_by_key(|&stroke| !frees_paint(stroke))?;
        let sentence = if self.marks.is_some() {
            message!("run.stopped")
        } else {
            message!("run.unchanged", name = self.board_name)
        };
        let freed = self.marks.filter(|_| Peel::new(picture).stroke_at(stroke).is_none()).and_then(|marks| {
            let mut steps = marks.made.iter().map(|marking| marking.step);
            steps.find(|&step| marks.peel_at(picture, step).stroke_at(stroke).is_some())
        });
        let cells = picture.imprint(stroke).cells();
        Some(Conclusion { freed, ..self.at_end(sentence.with("stroke", self.stroke(stroke)), cells) })
    }

    /// A board has at most one tiling, so each of its pieces must be covered whole.
    fn unfinished_tiling(&self, report: &Report) -> Option<Conclusion> {
        let step_of = |cell| self.marks.and_then(|marks| marks.step_of(cell));
        let faulty = report.link.screen.marks.iter().flat_map(|mark| mark.rect.cells());
        if let Some((step, cell)) = faulty.filter_map(|cell| Some((step_of(cell)?, cell))).max() {
            return Some(self.about_mark(message!("run.faulty-cell"), step, cell));
        }
        let tiling = Some(self.puzzle.kind().plan(Plan::Quick, &mut Work::new())).filter(|answer| answer.possible)?;
        let piece = tiling.moves.into_iter().find(|piece| piece.rect().cells().any(|cell| step_of(cell).is_none()))?;
        let stroke = self.stroke(piece);
        let conclusion = match piece.rect().cells().find_map(|cell| Some((cell, step_of(cell)?))) {
            Some((cell, step)) => self.about_mark(message!("run.wrong-piece", stroke), step, cell),
            None if !report.claims_possible => self.at_end(message!("run.missed-piece", stroke), []),
            None => return None,
        };
        Some(Conclusion { cells: piece.rect().cells().collect(), ..conclusion })
    }

    /// Names a cell. The letters of a word count from 0, as the answer does.
    fn place(&self, cell: Cell) -> FieldValue {
        if self.puzzle.palette.style.is_lettered {
            message!("run.position", number = cell.col).into()
        } else {
            cell.into()
        }
    }

    fn stroke(&self, stroke: Stroke) -> Message {
        let (at, size) = (self.place(stroke.corner()), stroke.size());
        let is_rectangle =
            self.puzzle.kind().imprint(stroke).len() == size.area() && !self.puzzle.palette.style.is_lettered;
        if is_rectangle { message!("run.rectangle", size, at) } else { message!("run.stamp", at) }
    }
}

fn strokes_to_peel(peel: &Peel) -> Vec<Stroke> {
    peel.picture.positions().iter().filter_map(|position| peel.stroke_at(position)).collect()
}
