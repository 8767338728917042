//! Reads a list of strokes, and notes the first that cannot be made.

use super::output::{LONGEST_WORD, Output};
use super::plan::is_columns;
use super::{Finding, Verdict, plan};
use crate::board::{Cell, Color, Message, Shape, Size, Stamps, Stroke, Work, message};
use crate::puzzles::Puzzle;

/// Words past the end of a list are counted up to this many.
const MOST_EXTRA: usize = 1 << 20;

/// The most strokes that the judge takes.
pub fn most(puzzle: &Puzzle) -> usize {
    puzzle.size().area() * if is_columns(puzzle) { 10 } else { 1 }
}

fn too_many(puzzle: &Puzzle, count: usize) -> Option<Finding> {
    let (limit, each) = (most(puzzle), most(puzzle) / puzzle.size().area());
    (count > limit).then(|| Finding::new(Verdict::Wrong, message!("check.too-many", count, limit, each), Vec::new()))
}

/// Checks a `count` and that many strokes.
pub fn check(puzzle: &Puzzle, count: &str, output: &mut Output, work: &mut Work) -> Finding {
    let Ok(count) = count.parse::<usize>() else {
        return Finding::malformed(message!("check.no-count", found = count));
    };
    if let Some(refusal) = too_many(puzzle, count) {
        return refusal;
    }
    let (mut list, starts_with_row) = (List::new(puzzle, count), output.line_goes_on());
    // Without drawn stamps, a line leaves the stamp out.
    let fields: &[usize] = if list.stamps.is_empty() { &[0, 1, 3] } else { &[0, 1, 2, 3] };
    let (expected, mut line, mut found) = (fields.len() * count, [1; 4], 0);
    for &field in fields.iter().cycle().take(expected) {
        let Some(word) = output.word() else { break };
        match list.number(word) {
            Ok(number) => line[field] = number,
            Err(reason) => return Finding::malformed(reason),
        }
        found += 1;
        if field == 3 {
            list.add(line);
            work.progress(list.count, count);
        }
    }
    found += (0..MOST_EXTRA).take_while(|_| output.extra().is_some()).count();
    match output.extra() {
        Some(found) => Finding::malformed(message!("check.extra", found)),
        None if found == expected => list.judge(),
        None if starts_with_row && (found + 1).is_multiple_of(fields.len()) => {
            Finding::malformed(message!("check.count-missing"))
        }
        None => Finding::new(Verdict::Malformed, message!("check.count", count, expected, found), list.into_legal()),
    }
}

/// Checks a JSON list of columns that starts with the word in `text`, unless it is empty.
pub fn check_columns(puzzle: &Puzzle, mut text: String, output: &mut Output) -> Option<Finding> {
    while text.len() < LONGEST_WORD
        && let Some(word) = if text.ends_with(']') { output.extra() } else { output.word() }
    {
        text.extend([" ", word]);
    }
    let Some(items) = text.strip_prefix('[').and_then(|items| items.strip_suffix(']')) else {
        return Some(Finding::malformed(message!("check.no-list", found = &*text)));
    };
    let items = Some(items).filter(|items| !items.trim().is_empty())?.split(',');
    let count = items.clone().count();
    too_many(puzzle, count).or_else(|| {
        let mut list = List::new(puzzle, count);
        let read = items
            .into_iter()
            .try_for_each(|item| list.number(item.trim()).map(|col| list.add([1, col.saturating_add(1), 1, 0])));
        Some(read.map_or_else(Finding::malformed, |()| list.judge()))
    })
}

/// The strokes so far.
struct List<'a> {
    puzzle: &'a Puzzle,
    shapes: Vec<Shape>,
    stamps: Stamps,
    largest_color: u32,
    /// How many lines have been read.
    count: usize,
    /// Those with a stamp and a color. They may lie off the board, where a slip could explain that.
    strokes: Vec<Stroke>,
    /// What is wrong with the first that cannot be made. Its step is the count of those before.
    fault: Option<Finding>,
}

impl<'a> List<'a> {
    fn new(puzzle: &'a Puzzle, count: usize) -> Self {
        // A picture that goes past its judge's largest color may use its own colors.
        let allowed = (puzzle.rules().spec().limits.colors)(puzzle.size()) as u32;
        let largest_color = puzzle.kind().colors().iter().fold(allowed, |most, color| color.get().max(most));
        let (shapes, stamps) = (puzzle.kind().shapes(), puzzle.kind().stamps());
        Self { puzzle, shapes, stamps, largest_color, count: 0, strokes: Vec::with_capacity(count), fault: None }
    }

    fn number(&self, found: &str) -> Result<i64, Message> {
        found.parse().map_err(|_| message!("check.no-number", number = self.count + 1, found))
    }

    /// Takes a row, a column, a stamp and a color, as the judge counts them.
    fn add(&mut self, [row, col, stamp, color]: [i64; 4]) {
        self.count += 1;
        let (number, limit) = (self.count, self.largest_color);
        let Some(&shape) = usize::try_from(stamp).ok().and_then(|stamp| self.shapes.get(stamp.checked_sub(1)?)) else {
            let limit = self.shapes.len();
            return self.refuse([0; 2], Size::square(0), || {
                message!("check.no-stamp", number, found = &*stamp.to_string(), limit)
            });
        };
        let (corner, sides) = ([row, col].map(|at| at.saturating_sub(1)), shape.size());
        let chosen = u32::try_from(color).ok().filter(|&color| color <= limit).and_then(Color::new);
        let ink = match (self.stamps.get(shape.stamp()).and_then(|stamp| stamp.fixed()), chosen) {
            (Some(fixed), _) if color == 0 => fixed,
            (None, Some(chosen)) => chosen,
            (fixed, _) => {
                let kind = if fixed.is_some() { "check.fixed-inks" } else { "check.no-color" };
                return self.refuse(corner, sides, || {
                    Message::new(kind).with("number", number).with("found", &*color.to_string()).with("limit", limit)
                });
            }
        };
        // A corner before the board wraps around to far behind it, from where a shift can bring it back.
        let [top, left] = corner.map(|at| at.clamp(-2, i16::MAX.into()) as u16);
        let stroke = Stroke { row: top, col: left, shape, color: ink };
        self.strokes.push(stroke);
        let (last, is_columns) = (self.puzzle.size().places_for(sides), is_columns(self.puzzle));
        if !last.contains(stroke.corner()) {
            self.refuse(corner, sides, || match is_columns {
                _ if last.area() == 0 => message!("check.no-room", number),
                true => message!("check.off-row", number, found = &*corner[1].to_string(), last = last.cols - 1),
                false => {
                    let (row, col) = (&*row.to_string(), &*col.to_string());
                    message!("check.off-board", number, row, col, rows = last.rows, cols = last.cols)
                }
            });
        }
    }

    /// Notes that the latest stroke cannot be made, unless it is not the first, and marks its box.
    fn refuse(&mut self, [top, left]: [i64; 2], sides: Size, reason: impl FnOnce() -> Message) {
        let covers =
            |start: i64, len: usize, at: usize| (start..start.saturating_add(len as i64)).contains(&(at as i64));
        let is_inside = |cell: &Cell| covers(top, sides.rows, cell.row) && covers(left, sides.cols, cell.col);
        self.fault.get_or_insert_with(|| {
            let finding = Finding { step: self.count - 1, ..Finding::new(Verdict::Wrong, reason(), Vec::new()) };
            finding.marking(self.puzzle.size().cells().filter(is_inside))
        });
    }

    /// The strokes before the first that cannot be made.
    fn into_legal(mut self) -> Vec<Stroke> {
        self.strokes.truncate(self.fault.map_or(usize::MAX, |fault| fault.step));
        self.strokes
    }

    fn judge(self) -> Finding {
        let Self { puzzle, count, mut strokes, fault, .. } = self;
        let legal = fault.as_ref().map_or(count, |fault| fault.step);
        let Some(mut finding) = fault.or_else(|| plan::fault(puzzle, &strokes)) else {
            return Finding::new(Verdict::Accepted, message!("check.right-plan", count), strokes);
        };
        if let Some(slip) = (strokes.len() == count).then(|| plan::slip(puzzle, &strokes)).flatten() {
            finding.reason = message!("check.slip", fault = finding.reason, slip);
        }
        strokes.truncate(legal);
        Finding { moves: strokes, ..finding }
    }
}
