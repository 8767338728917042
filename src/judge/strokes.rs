//! Checks a list of strokes, and recognizes the classic slips.

use super::{Finding, Verdict};
use crate::board::{Cell, Color, Direction, Message, Stroke, color, message};
use crate::puzzles::Puzzle;
use crate::puzzles::spec::Reply;

/// Row, column, stamp and color, as a list of strokes prints them.
type Line = [i64; 4];

/// A way to misread a list that may be the way it was meant.
#[derive(Clone, Copy, Default)]
struct Slips {
    reversed: bool,
    /// Counted from 0 where the judge counts from 1, or the other way around.
    shifted: bool,
    swapped: bool,
}

/// How many numbers a stroke takes.
pub fn width(puzzle: &Puzzle) -> usize {
    if puzzle.kind().stamps().is_empty() { 3 } else { 4 }
}

/// The most strokes that the judge takes.
pub fn most(puzzle: &Puzzle) -> usize {
    puzzle.size().area() * if is_columns(puzzle) { 10 } else { 1 }
}

fn is_columns(puzzle: &Puzzle) -> bool {
    puzzle.rules().spec().reply == Reply::Columns
}

fn too_many(puzzle: &Puzzle, count: usize) -> Option<Finding> {
    let (limit, each) = (most(puzzle), most(puzzle) / puzzle.size().area());
    (count > limit).then(|| Finding::new(Verdict::Wrong, message!("check.too-many", count, limit, each), Vec::new()))
}

/// Checks a `count` and that many strokes.
pub fn check(puzzle: &Puzzle, count: &str, words: &mut dyn Iterator<Item = &str>) -> Finding {
    let Ok(count) = count.parse::<usize>() else {
        return Finding::malformed(message!("check.no-count", found = count));
    };
    if let Some(refusal) = too_many(puzzle, count) {
        return refusal;
    }
    let width = width(puzzle);
    let fields: &[usize] = if width == 4 { &[0, 1, 2, 3] } else { &[0, 1, 3] };
    let (lines, found) = match read_lines(&mut words.take(width * count), fields) {
        Ok((lines, found)) => (lines, found + words.count()),
        Err(reason) => return Finding::malformed(reason),
    };
    if found != width * count {
        let moves = replay(puzzle, &lines, Slips::default()).moves;
        return Finding::new(
            Verdict::Malformed,
            message!("check.count", count, expected = width * count, found),
            moves,
        );
    }
    judge(puzzle, &lines)
}

/// Checks a JSON list of columns, unless it is empty.
pub fn check_columns(puzzle: &Puzzle, output: &str) -> Option<Finding> {
    let Some(list) = output.strip_prefix('[').and_then(|list| list.strip_suffix(']')) else {
        return Some(Finding::malformed(message!("check.no-list", found = output)));
    };
    let mut items = Some(list).filter(|list| !list.trim().is_empty())?.split(',').map(str::trim);
    if let Some(refusal) = too_many(puzzle, items.clone().count()) {
        return Some(refusal);
    }
    Some(read_lines(&mut items, &[1]).map_or_else(Finding::malformed, |(mut lines, _)| {
        lines.iter_mut().for_each(|line| line[1] = line[1].saturating_add(1));
        judge(puzzle, &lines)
    }))
}

/// The whole lines in some words, and the count of those. A line gives these `fields`; the others mean the first row,
/// the first stamp, and its own inks.
fn read_lines(words: &mut dyn Iterator<Item = &str>, fields: &[usize]) -> Result<(Vec<Line>, usize), Message> {
    let (mut lines, mut line, mut count) = (Vec::new(), [1, 1, 1, 0], 0);
    for (found, &field) in words.zip(fields.iter().cycle()) {
        line[field] = found.parse().map_err(|_| message!("check.no-number", number = lines.len() + 1, found))?;
        count += 1;
        if Some(&field) == fields.last() {
            lines.push(line);
        }
    }
    Ok((lines, count))
}

/// Replays the lines, and if they are wrong looks for a slip that explains it.
fn judge(puzzle: &Puzzle, lines: &[Line]) -> Finding {
    let finding = replay(puzzle, lines, Slips::default());
    if finding.verdict == Verdict::Accepted {
        return finding;
    }
    // Single slips come first.
    let slips = [1, 2, 4, 3, 5, 6, 7].map(|bits| Slips {
        reversed: bits & 1 > 0,
        shifted: bits & 2 > 0,
        swapped: bits & 4 > 0,
    });
    let meant = slips.into_iter().find(|&slips| replay(puzzle, lines, slips).verdict == Verdict::Accepted);
    match meant.and_then(|slips| slips.describe(puzzle)) {
        Some(slip) => Finding { reason: message!("check.slip", fault = finding.reason, slip), ..finding },
        None => finding,
    }
}

impl Slips {
    fn describe(self, puzzle: &Puzzle) -> Option<Message> {
        let all = [
            (self.reversed, message!("slip.reversed")),
            (self.shifted, if is_columns(puzzle) { message!("slip.from-one") } else { message!("slip.from-zero") }),
            (self.swapped, message!("slip.swapped")),
        ];
        all.into_iter().filter_map(|(applies, slip)| applies.then_some(slip)).reduce(|a, b| message!("and", a, b))
    }
}

/// A picture that goes past its judge's largest color may use its own colors.
fn largest_color(puzzle: &Puzzle) -> u32 {
    let allowed = (puzzle.rules().spec().limits.colors)(puzzle.size()) as u32;
    puzzle
        .picture()
        .map_or(allowed, |picture| picture.cells.items().iter().fold(allowed, |most, color| color.get().max(most)))
}

/// The strokes of the lines, or a finding on the first that cannot be made.
fn strokes(puzzle: &Puzzle, lines: &[Line], slips: Slips) -> Result<Vec<Stroke>, Finding> {
    let (kind, size, limit) = (puzzle.kind(), puzzle.size(), largest_color(puzzle));
    let (shapes, stamps, mut moves) = (kind.shapes(), kind.stamps(), Vec::with_capacity(lines.len()));
    let first = match (slips.shifted, is_columns(puzzle)) {
        (false, _) => [1, 1],
        (true, false) => [0, 0],
        (true, true) => [1, 2],
    };
    for number in 1..=lines.len() {
        let [row, col, stamp, color] = lines[if slips.reversed { lines.len() - number } else { number - 1 }];
        let (row, col) = if slips.swapped { (col, row) } else { (row, col) };
        let Some(&shape) = usize::try_from(stamp).ok().and_then(|stamp| shapes.get(stamp.checked_sub(1)?)) else {
            let reason = message!("check.no-stamp", number, found = &*stamp.to_string(), limit = shapes.len());
            return Err(Finding::new(Verdict::Wrong, reason, moves));
        };
        let (top, left, sides) = (row.saturating_sub(first[0]), col.saturating_sub(first[1]), shape.size());
        let covers =
            |start: i64, len: usize, at: usize| (start..start.saturating_add(len as i64)).contains(&(at as i64));
        let refuse = |reason, moves| {
            let inside = |cell: &Cell| covers(top, sides.rows, cell.row) && covers(left, sides.cols, cell.col);
            Err(Finding::new(Verdict::Wrong, reason, moves).marking(size.cells().filter(inside)))
        };
        let chosen = u32::try_from(color).ok().filter(|&color| color <= limit).and_then(Color::new);
        let color = match (stamps.get(shape.stamp()).and_then(|stamp| stamp.fixed()), chosen) {
            (Some(fixed), _) if color == 0 => fixed,
            (None, Some(chosen)) => chosen,
            (Some(_), _) => return refuse(message!("check.fixed-inks", number, found = &*color.to_string()), moves),
            (None, None) => {
                return refuse(message!("check.no-color", number, found = &*color.to_string(), limit), moves);
            }
        };
        let corner = usize::try_from(top).ok().zip(usize::try_from(left).ok());
        let Some(stroke) = corner.and_then(|(row, col)| kind.legal(Cell::new(row, col), shape, color)) else {
            let (row, col, last) = (&*row.to_string(), &*col.to_string(), size.places_for(sides));
            let reason = match is_columns(puzzle) {
                _ if last.area() == 0 => message!("check.no-room", number),
                true => message!("check.off-row", number, found = &*left.to_string(), last = last.cols - 1),
                false => message!("check.off-board", number, row, col, rows = last.rows, cols = last.cols),
            };
            return refuse(reason, moves);
        };
        moves.push(stroke);
    }
    Ok(moves)
}

fn replay(puzzle: &Puzzle, lines: &[Line], slips: Slips) -> Finding {
    let (kind, moves) = match strokes(puzzle, lines, slips) {
        Ok(moves) => (puzzle.kind(), moves),
        Err(finding) => return finding,
    };
    // The first thing to go wrong for good is the earliest stroke that is the last on a wrong cell.
    let replay = puzzle.replay(moves.clone(), Direction::Paint);
    let blame = |cell| replay.final_step(cell).unwrap_or(usize::MAX);
    let Some(at) = kind.wrong_cells(&replay).min_by_key(|&cell| blame(cell)) else {
        return Finding::new(Verdict::Accepted, message!("check.right-plan", count = moves.len()), moves);
    };
    let (expected, number) = (kind.at(at), blame(at));
    let found = replay.final_move(at).and_then(|&stroke| kind.stamps().imprint(stroke).ink(at));
    let name = |color: Option<Color>| puzzle.palette.name(color.unwrap_or(Color::WHITE));
    let reason = match (found, is_columns(puzzle)) {
        (Some(found), false) => {
            message!("check.wrong-color", at, expected = color::number(expected), found = found.get(), number)
        }
        (None, false) => message!("check.unpainted", at, expected = color::number(expected)),
        (Some(_), true) => {
            message!("check.wrong-letter", at = at.col, expected = name(expected), found = name(found), number)
        }
        (None, true) => message!("check.unstamped", at = at.col, expected = name(expected)),
    };
    let step = number.min(moves.len());
    Finding { step, ..Finding::new(Verdict::Wrong, reason, moves) }
        .marking(kind.wrong_cells(&replay).filter(|&cell| blame(cell) == blame(at)))
}
