//! Compares what a plan paints with the picture, and recognizes common mistakes.

use super::{Judgment, Verdict};
use crate::board::{Color, Message, Stroke, TopStrokes, message};
use crate::puzzles::Puzzle;
use crate::puzzles::answer_format::StrokeList;

/// Returns the fault in the picture that the legal `strokes` paint, if there is one. The judgment's `moves` are left
/// empty.
pub fn fault(puzzle: &Puzzle, format: StrokeList, strokes: &[Stroke]) -> Option<Judgment> {
    let kind = puzzle.kind();
    let top_strokes = TopStrokes::of(puzzle.size(), kind.stamps(), strokes);
    let top = |cell| top_strokes.index(cell).map(|index| &strokes[index]);
    let wrong = puzzle.size().cells().filter(|&cell| !kind.is_right(cell, top(cell)));
    // The fault is the earliest stroke that ends up on top of a wrong cell, since no later stroke corrects it.
    // Unpainted cells come last.
    let top_stroke_number = |cell| top_strokes.index(cell).map_or(usize::MAX, |index| index + 1);
    let at = wrong.clone().min_by_key(|&cell| top_stroke_number(cell))?;

    let (expected, number) = (kind.at(at), top_stroke_number(at));
    let found = top(at).and_then(|&stroke| kind.stamps().imprint(stroke).ink(at));
    let name = |color: Option<Color>| puzzle.palette.name(color.unwrap_or(Color::WHITE));
    let as_number = |color: Option<Color>| puzzle.palette.style.number(color.unwrap_or(Color::WHITE));
    let (first, column) = (format.origin, at.col + format.origin as usize);
    let reason = match (found.is_some(), format.has_rows()) {
        (true, true) => {
            message!("check.wrong-color", at, expected = as_number(expected), found = as_number(found), number)
        }
        (false, true) => message!("check.unpainted", at, expected = as_number(expected)),
        (true, false) => {
            message!("check.wrong-letter", at = column, first, expected = name(expected), found = name(found), number)
        }
        (false, false) => message!("check.unstamped", at = column, first, expected = name(expected)),
    };
    let judgment = Judgment { step: number.min(strokes.len()), ..Judgment::new(Verdict::Wrong, reason, Vec::new()) };
    Some(judgment.marking(wrong.filter(|&cell| top_stroke_number(cell) == number)))
}

/// Finds a combination of common mistakes such that undoing them makes `strokes` a right plan, and describes it. Single
/// mistakes are tried first.
pub fn common_mistake(puzzle: &Puzzle, format: StrokeList, strokes: &[Stroke]) -> Option<Message> {
    let mut all = [0b001, 0b010, 0b100, 0b011, 0b101, 0b110, 0b111].into_iter().map(|bits| Mistakes {
        reversed: bits & 0b001 > 0,
        shifted: bits & 0b010 > 0,
        swapped: bits & 0b100 > 0,
    });
    all.find(|mistakes| {
        mistakes.undo(puzzle, format, strokes).is_some_and(|intended| fault(puzzle, format, &intended).is_none())
    })?
    .describe(format)
}

/// A combination of common mistakes in printing a plan.
#[derive(Clone, Copy)]
struct Mistakes {
    /// The strokes are listed last to first.
    reversed: bool,
    /// Positions are counted from 0 where the judge counts from 1, or the other way around.
    shifted: bool,
    /// Rows and columns are swapped.
    swapped: bool,
}

impl Mistakes {
    /// Returns the strokes with these mistakes undone, or `None` if a stroke then lies off the board.
    fn undo(self, puzzle: &Puzzle, format: StrokeList, strokes: &[Stroke]) -> Option<Vec<Stroke>> {
        let right = match (self.shifted, format.origin) {
            (false, _) => 0,
            (true, 0) => -1,
            (true, _) => 1,
        };
        let down = if format.has_rows() { right } else { 0 };
        let intended = |at: usize| {
            let stroke = strokes[if self.reversed { strokes.len() - 1 - at } else { at }];
            let (row, col) = if self.swapped { (stroke.col, stroke.row) } else { (stroke.row, stroke.col) };
            let stroke = Stroke { row: row.wrapping_add_signed(down), col: col.wrapping_add_signed(right), ..stroke };
            puzzle.size().positions_for(stroke.size()).contains(stroke.corner()).then_some(stroke)
        };
        (0..strokes.len()).map(intended).collect()
    }

    fn describe(self, format: StrokeList) -> Option<Message> {
        let all = [
            (self.reversed, message!("mistake.reversed")),
            (
                self.shifted,
                if format.origin == 0 { message!("mistake.from-one") } else { message!("mistake.from-zero") },
            ),
            (self.swapped, message!("mistake.swapped")),
        ];
        all.into_iter().filter_map(|(applies, mistake)| applies.then_some(mistake)).reduce(|a, b| message!("and", a, b))
    }
}
