//! Finds where a program keeps its wildcards.
//!
//! A program either overwrites peeled cells in a copy of the picture, or marks them in an overlay, such as `seen` or a
//! canvas that it paints. Any change to a literal copy is taken for a peel. Other grids could hold anything, such as
//! prefix sums or the corners of queued positions, so they count only if their marks look like strokes.

use std::cmp::Reverse;

use super::case_run::CaseRun;
use super::copies::{HOLE, PictureCopy, literal};
use super::layout::GridVariable;
use super::marks::{Marking, Marks};
use crate::board::Cell;
use crate::paint::Picture;

pub struct Wildcards<'a> {
    pub marks: Marks<'a>,
    /// The copy of the picture that the marks overwrite, unless they are in an overlay.
    pub copy: Option<PictureCopy<'a>>,
}

/// The reasons to take marks for peels, from the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum PeelLikeness {
    PartsOfStrokes,
    WholeStrokes,
    LegalStrokes,
    /// The variable held the wildcards of an earlier case, and was not cleared.
    LeftOver,
    InLiteralCopy,
}

impl<'a> Wildcards<'a> {
    /// The marks that look most like peels. `earlier` is the variable that held the wildcards of an earlier case.
    pub fn find(run: &CaseRun<'a>, earlier: Option<GridVariable>) -> Option<Self> {
        let in_copies = run.copies().map(|copy| Self { marks: run.marks_in(&copy), copy: Some(copy) });
        let in_overlays = run.marks_in_overlays(run.puzzle.size()).into_iter().map(|marks| Self { marks, copy: None });
        let candidates = in_copies.filter(|candidate| !candidate.marks.made.is_empty()).chain(in_overlays);
        let rated = candidates.filter_map(|candidate| Some((candidate.likeness(run, earlier)?, candidate)));
        let best = rated.min_by_key(|(likeness, candidate)| Reverse((*likeness, candidate.marks.made.len())));
        best.map(|(_, candidate)| candidate)
    }

    /// A cell that was marked before the case began.
    pub fn left_over(&self, run: &CaseRun) -> Option<Cell> {
        self.marks.made.first().filter(|marking| marking.step <= run.steps().start).map(|marking| marking.cell)
    }

    /// Returns `None` if the marks may as well be something else.
    fn likeness(&self, run: &CaseRun, earlier: Option<GridVariable>) -> Option<PeelLikeness> {
        let marks = &self.marks;
        let is_paper = |cell| run.puzzle.picture().is_some_and(|picture| picture.is_paper(cell));
        if self.copy.as_ref().is_some_and(|copy| copy.is_literal) {
            // A stamp that is being turned can pass through the picture. Unlike a peel, that moves ink about.
            let is_ink =
                |label| run.puzzle.size().cells().any(|cell| literal(run.puzzle, cell) == label && !is_paper(cell));
            let moves_ink = marks.made.iter().any(|marking| is_ink(marking.label));
            return (marks.grid.is_same_variable(run.board.grid) || !moves_ink).then_some(PeelLikeness::InLiteralCopy);
        }
        if self.left_over(run).is_some() {
            return earlier.filter(|earlier| earlier.is_same_variable(marks.grid)).map(|_| PeelLikeness::LeftOver);
        }
        match run.puzzle.picture() {
            Some(picture) if self.copy.is_none() && is_setting_up(marks, run, picture) => None,
            Some(picture) => likeness_to_strokes(marks, picture),
            None => {
                let mut on_squares = marks.made.iter().filter(|marking| run.puzzle.color(marking.cell).is_some());
                on_squares.next().filter(|marking| marking.label != HOLE).map(|_| PeelLikeness::WholeStrokes)
            }
        }
    }
}

fn likeness_to_strokes(marks: &Marks, picture: &Picture) -> Option<PeelLikeness> {
    let (is_legal, outside) = (marks.first_illegal(picture).is_none(), marks.outside_whole_strokes(picture).len());
    let has_one_label = marks.made.iter().all(|marking| marking.label == marks.made[0].label);
    let is_mostly_marked = |position| {
        let imprint = picture.imprint(position);
        let marked = imprint.cells().filter(|&cell| marks.has(cell)).count();
        2 * marked > imprint.len() || (marked, imprint.len()) == (1, 2)
    };
    if is_legal && outside == 0 {
        Some(PeelLikeness::LegalStrokes)
    } else if !has_one_label || picture.brush.has_free_size() {
        // Where a stroke can have any size, almost any marks have the shape of strokes.
        None
    } else if outside < marks.made.len() {
        Some(PeelLikeness::WholeStrokes)
    } else {
        (is_legal && picture.positions().iter().any(is_mostly_marked)).then_some(PeelLikeness::PartsOfStrokes)
    }
}

/// Whether an overlay is only being filled with blank paper, or with the picture as 0 and 1.
fn is_setting_up(marks: &Marks, run: &CaseRun, picture: &Picture) -> bool {
    let Some(paper) = picture.paper else { return false };
    let is_paper = |marking: &Marking| marking.label.to_string() == run.puzzle.palette.style.sign(paper);
    let inked = picture.size().cells().filter(|&cell| !picture.is_paper(cell));
    // A program copies each cell as it reads it, but reads a whole stroke before it takes that off.
    let has_read_ahead = || match marks.made[..] {
        [first, second, ..] => {
            run.board.grid.reads_of(second.cell).any(|step| (run.steps().start..first.step).contains(&step))
        }
        _ => false,
    };
    marks.made.iter().any(is_paper) || marks.made.iter().map(|marking| marking.cell).eq(inked) && !has_read_ahead()
}
