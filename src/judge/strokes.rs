//! Checks a list of strokes, and recognizes the classic slips.

use super::{Finding, Verdict};
use crate::board::{Cell, Color, Direction, Message, Shape, Stroke, message};
use crate::puzzles::{Puzzle, Rules};

/// Row, column and color, as printed.
type Line = [i64; 3];

/// A way to misread a list that may be the way it was meant.
#[derive(Clone, Copy, Default)]
struct Slips {
    reversed: bool,
    from_zero: bool,
    swapped: bool,
}

pub fn check(puzzle: &Puzzle, count: &str, words: &mut dyn Iterator<Item = &str>) -> Finding {
    let Ok(count) = count.parse::<usize>() else {
        return Finding::malformed(message!("check.no-count", found = count));
    };
    let limit = puzzle.size().area();
    if count > limit {
        return Finding::new(Verdict::Wrong, message!("check.too-many", count, limit), Vec::new());
    }
    let mut numbers = Vec::new();
    for found in (&mut *words).take(3 * count) {
        let Ok(number) = found.parse() else {
            return Finding::malformed(message!("check.no-number", number = numbers.len() / 3 + 1, found));
        };
        numbers.push(number);
    }
    let (found, lines) = (numbers.len() + words.count(), numbers.as_chunks().0);
    let finding = replay(puzzle, lines, Slips::default());
    if found != 3 * count {
        return Finding::new(
            Verdict::Malformed,
            message!("check.count", count, expected = 3 * count, found),
            finding.moves,
        );
    }
    if finding.verdict == Verdict::Accepted {
        return finding;
    }
    // Single slips come first.
    let slips = [1, 2, 4, 3, 5, 6, 7].map(|bits| Slips {
        reversed: bits & 1 > 0,
        from_zero: bits & 2 > 0,
        swapped: bits & 4 > 0,
    });
    match slips
        .into_iter()
        .find(|&slips| replay(puzzle, lines, slips).verdict == Verdict::Accepted)
        .and_then(Slips::describe)
    {
        Some(slip) => Finding { reason: message!("check.slip", fault = finding.reason, slip), ..finding },
        None => finding,
    }
}

impl Slips {
    fn describe(self) -> Option<Message> {
        let all = [
            (self.reversed, message!("slip.reversed")),
            (self.from_zero, message!("slip.from-zero")),
            (self.swapped, message!("slip.swapped")),
        ];
        all.into_iter().filter_map(|(applies, slip)| applies.then_some(slip)).reduce(|a, b| message!("and", a, b))
    }
}

/// Big Brush's judge allows a color for each cell. A picture that goes past that itself may use its own colors.
fn largest_color(puzzle: &Puzzle) -> u32 {
    match puzzle.picture().filter(|_| puzzle.rules() == Rules::BigBrush) {
        Some(picture) => {
            picture.cells.items().iter().fold(picture.size().area() as u32, |most, color| color.get().max(most))
        }
        None => u32::MAX,
    }
}

fn replay(puzzle: &Puzzle, lines: &[Line], slips: Slips) -> Finding {
    let (kind, size, stamp) = (puzzle.kind(), puzzle.size(), puzzle.setup().stamp);
    let (mut moves, limit) = (Vec::<Stroke>::with_capacity(lines.len()), largest_color(puzzle));
    for number in 1..=lines.len() {
        let [row, col, color] = lines[if slips.reversed { lines.len() - number } else { number - 1 }];
        let (row, col) = if slips.swapped { (col, row) } else { (row, col) };
        let [top, left] = [row, col].map(|at| at.saturating_sub(i64::from(!slips.from_zero)));
        let covers =
            |start: i64, len: usize, at: usize| (start..start.saturating_add(len as i64)).contains(&(at as i64));
        let refuse = |reason, moves| {
            let inside = |cell: &Cell| covers(top, stamp.rows, cell.row) && covers(left, stamp.cols, cell.col);
            Finding::new(Verdict::Wrong, reason, moves).marking(size.cells().filter(inside))
        };
        let Some(color) = u32::try_from(color).ok().filter(|&color| color <= limit).and_then(Color::new) else {
            return refuse(message!("check.no-color", number, found = &*color.to_string(), limit), moves);
        };
        let corner = usize::try_from(top).ok().zip(usize::try_from(left).ok());
        let Some(stroke) = corner.and_then(|(row, col)| kind.legal(Cell::new(row, col), Shape::new(0, stamp), color))
        else {
            let (row, col, last) = (&*row.to_string(), &*col.to_string(), size.places_for(stamp));
            return refuse(message!("check.off-board", number, row, col, rows = last.rows, cols = last.cols), moves);
        };
        moves.push(stroke);
    }

    // The first thing to go wrong for good is the earliest stroke that is the last on a wrong cell.
    let replay = puzzle.replay(moves.clone(), Direction::Paint);
    let blame = |cell| replay.final_step(cell).unwrap_or(usize::MAX);
    let Some(at) = kind.wrong_cells(&replay).min_by_key(|&cell| blame(cell)) else {
        return Finding::new(Verdict::Accepted, message!("check.right-plan", count = moves.len()), moves);
    };
    let expected = crate::board::color::number(kind.at(at));
    let (reason, step) = match replay.final_move(at) {
        Some(stroke) => {
            (message!("check.wrong-color", at, expected, found = stroke.color.get(), number = blame(at)), blame(at))
        }
        None => (message!("check.unpainted", at, expected), moves.len()),
    };
    Finding { step, ..Finding::new(Verdict::Wrong, reason, moves) }
        .marking(kind.wrong_cells(&replay).filter(|&cell| blame(cell) == blame(at)))
}
