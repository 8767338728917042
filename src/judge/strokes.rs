//! Reads a list of strokes from an answer, and records the first illegal stroke.

use super::output::{LONGEST_WORD, Output};
use super::{Judgment, Verdict, plan};
use crate::board::{Cell, Color, Message, Shape, Size, Stamps, Stroke, Work, message};
use crate::puzzles::Puzzle;
use crate::puzzles::answer_format::{Field, StrokeList};

/// Words past the end of a list are counted up to this many.
const MAX_EXTRA: usize = 1 << 20;

/// Judges an answer that is a count and then one line for each stroke. `count` is the first word, already read.
pub fn check_lines(puzzle: &Puzzle, format: StrokeList, count: &str, output: &mut Output, work: &mut Work) -> Judgment {
    let Ok(count) = count.parse::<usize>() else {
        return Judgment::malformed(message!("check.no-count", found = count));
    };
    if let Some(judgment) = too_many(puzzle, format, count) {
        return judgment;
    }
    let mut reader = StrokeReader::new(puzzle, format, count);
    let starts_with_stroke = output.has_more_on_line();
    let fields = format.fields;
    let mut found = 0;
    let expected = fields.len() * count;
    while found < expected
        && let Some(word) = output.word()
    {
        if let Err(reason) = reader.read(word) {
            return Judgment::malformed(reason);
        }
        found += 1;
        work.progress(reader.count, count);
    }
    found += (0..MAX_EXTRA).take_while(|_| output.extra().is_some()).count();
    match output.extra() {
        Some(found) => Judgment::malformed(message!("check.extra", found)),
        None if found == expected => reader.judge(),
        None if starts_with_stroke && (found + 1).is_multiple_of(fields.len()) => {
            Judgment::malformed(message!("check.count-missing"))
        }
        None => Judgment::new(Verdict::Malformed, message!("check.count", count, expected, found), reader.into_legal()),
    }
}

/// Judges an answer that is a JSON list. `text` is the first word, already read. Returns `None` for an empty list,
/// which claims that the puzzle is impossible.
pub fn check_json(puzzle: &Puzzle, format: StrokeList, mut text: String, output: &mut Output) -> Option<Judgment> {
    while text.len() < LONGEST_WORD
        && let Some(word) = if text.ends_with(']') { output.extra() } else { output.word() }
    {
        text.extend([" ", word]);
    }
    let Some(items) = text.strip_prefix('[').and_then(|items| items.strip_suffix(']')) else {
        return Some(Judgment::malformed(message!("check.no-list", found = &*text)));
    };
    let items = Some(items).filter(|items| !items.trim().is_empty())?.split(',');
    let numbers = items.clone().count();
    let count = numbers.div_ceil(format.fields.len());
    too_many(puzzle, format, count).or_else(|| {
        let mut reader = StrokeReader::new(puzzle, format, count);
        let expected = count * format.fields.len();
        Some(match items.into_iter().try_for_each(|item| reader.read(item.trim())) {
            Err(reason) => Judgment::malformed(reason),
            Ok(()) if numbers < expected => {
                Judgment::malformed(message!("check.count", count, expected, found = numbers))
            }
            Ok(()) => reader.judge(),
        })
    })
}

fn too_many(puzzle: &Puzzle, format: StrokeList, count: usize) -> Option<Judgment> {
    let limit = format.most_strokes(puzzle.size());
    let reason = match limit == format.strokes_on_any_board {
        true => message!("check.too-many-in-all", count, limit),
        false => message!("check.too-many", count, limit, each = format.strokes_per_cell),
    };
    (count > limit).then(|| Judgment::new(Verdict::Wrong, reason, Vec::new()))
}

/// Collects strokes from an answer, one number at a time.
struct StrokeReader<'a> {
    puzzle: &'a Puzzle,
    format: StrokeList,
    shapes: Vec<Shape>,
    stamps: Stamps,
    largest_color: u32,
    /// The numbers of the stroke that is being read.
    numbers: Vec<i64>,
    /// How many strokes have been read.
    count: usize,
    /// The strokes that have a valid stamp and color. Strokes off the board are kept, because a common mistake such as
    /// counting from 0 may explain them.
    strokes: Vec<Stroke>,
    /// The judgment on the first illegal stroke. Its `step` is the number of strokes before that stroke.
    fault: Option<Judgment>,
}

impl<'a> StrokeReader<'a> {
    fn new(puzzle: &'a Puzzle, format: StrokeList, count: usize) -> Self {
        // If the picture has colors above the judge's limit, the plan may use those colors too.
        let allowed = (puzzle.rules().spec().limits.colors)(puzzle.size()) as u32;
        let largest_color = puzzle.kind().colors().iter().fold(allowed, |most, color| color.get().max(most));
        let (shapes, stamps) = (puzzle.kind().shapes(), puzzle.kind().stamps());
        Self {
            puzzle,
            format,
            shapes,
            stamps,
            largest_color,
            numbers: Vec::new(),
            count: 0,
            strokes: Vec::with_capacity(count),
            fault: None,
        }
    }

    /// Takes the next number of the list.
    fn read(&mut self, found: &str) -> Result<(), Message> {
        self.numbers.push(found.parse().map_err(|_| message!("check.no-number", number = self.count + 1, found))?);
        if self.numbers.len() == self.format.fields.len() {
            let origin = self.format.origin.into();
            let field = |field| Some(self.numbers[self.format.fields.iter().position(|&other| other == field)?]);
            let [row, col] = [Field::Row, Field::Col].map(|axis| field(axis).unwrap_or(origin));
            self.add(row, col, field(Field::Stamp).unwrap_or(1), field(Field::Color).unwrap_or(0));
            self.numbers.clear();
        }
        Ok(())
    }

    /// Validates and stores a stroke, given with the numbers that the program printed.
    fn add(&mut self, row: i64, col: i64, stamp: i64, color: i64) {
        self.count += 1;
        let (number, limit) = (self.count, self.largest_color);
        let Some(&shape) = usize::try_from(stamp).ok().and_then(|stamp| self.shapes.get(stamp.checked_sub(1)?)) else {
            let limit = self.shapes.len();
            return self.record_fault([0; 2], Size::square(0), || {
                message!("check.no-stamp", number, found = &*stamp.to_string(), limit)
            });
        };
        let (corner, sides) = ([row, col].map(|at| at.saturating_sub(self.format.origin.into())), shape.size());
        let chosen = u32::try_from(color).ok().filter(|&color| color <= limit).and_then(Color::new);
        let ink = match (self.stamps.get(shape.stamp()).and_then(|stamp| stamp.fixed()), chosen) {
            (Some(fixed), _) if color == 0 => fixed,
            (None, Some(chosen)) => chosen,
            (fixed, _) => {
                let kind = if fixed.is_some() { "check.fixed-inks" } else { "check.no-color" };
                return self.record_fault(corner, sides, || {
                    Message::new(kind).with("number", number).with("found", &*color.to_string()).with("limit", limit)
                });
            }
        };
        // A negative coordinate wraps around to a large `u16`, which is off the board too. Undoing an off-by-one
        // mistake wraps it back.
        let [top, left] = corner.map(|at| at.clamp(-2, i16::MAX.into()) as u16);
        let stroke = Stroke { row: top, col: left, shape, color: ink };
        self.strokes.push(stroke);
        let (positions, first) = (self.puzzle.size().positions_for(sides), self.format.origin as usize);
        if !positions.contains(stroke.corner()) {
            let has_rows = self.format.has_rows();
            self.record_fault(corner, sides, || {
                let (row, col) = (&*row.to_string(), &*col.to_string());
                let last = |count: usize| first + count - 1;
                match has_rows {
                    _ if positions.area() == 0 => message!("check.no-room", number),
                    true => message!(
                        "check.off-board",
                        number,
                        row,
                        col,
                        first,
                        rows = last(positions.rows),
                        cols = last(positions.cols)
                    ),
                    false => message!("check.off-row", number, found = col, first, last = last(positions.cols)),
                }
            });
        }
    }

    /// Records the latest stroke as the fault and marks its bounding box, unless an earlier stroke is already the
    /// fault.
    fn record_fault(&mut self, [top, left]: [i64; 2], sides: Size, reason: impl FnOnce() -> Message) {
        let covers =
            |start: i64, len: usize, at: usize| (start..start.saturating_add(len as i64)).contains(&(at as i64));
        let is_inside = |cell: &Cell| covers(top, sides.rows, cell.row) && covers(left, sides.cols, cell.col);
        self.fault.get_or_insert_with(|| {
            let judgment = Judgment { step: self.count - 1, ..Judgment::new(Verdict::Wrong, reason(), Vec::new()) };
            judgment.marking(self.puzzle.size().cells().filter(is_inside))
        });
    }

    /// The strokes before the first illegal stroke.
    fn into_legal(mut self) -> Vec<Stroke> {
        self.strokes.truncate(self.fault.map_or(usize::MAX, |fault| fault.step));
        self.strokes
    }

    /// Judges the complete list. If the plan is wrong, the reason also names any common mistake that explains it.
    fn judge(self) -> Judgment {
        let Self { puzzle, format, count, mut strokes, fault, .. } = self;
        let legal = fault.as_ref().map_or(count, |fault| fault.step);
        let Some(mut judgment) = fault.or_else(|| plan::fault(puzzle, format, &strokes)) else {
            return Judgment::new(Verdict::Accepted, message!("check.right-plan", count), strokes);
        };
        if let Some(mistake) =
            (strokes.len() == count).then(|| plan::common_mistake(puzzle, format, &strokes)).flatten()
        {
            judgment.reason = message!("check.mistake", fault = judgment.reason, mistake);
        }
        strokes.truncate(legal);
        Judgment { moves: strokes, ..judgment }
    }
}
