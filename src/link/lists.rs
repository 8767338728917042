//! Parses the `moves` option, such as `1,1,2 2,3,1`. People write it by hand, so rows and columns count from 1.

use super::record::most_moves;
use crate::board::{Cell, Direction, Message, Stroke, message};
use crate::paint::Peel;
use crate::paint::brush::MAX_WORK;
use crate::puzzles::Puzzle;

pub fn is_separator(character: char) -> bool {
    character == ';' || character.is_ascii_whitespace()
}

/// Reads `row,column`.
pub fn cell(text: &str) -> Option<Cell> {
    let (row, col) = text.split_once(',')?;
    let [row, col] = [row, col].map(|number| number.parse::<usize>().ok()?.checked_sub(1));
    Some(Cell::new(row?, col?))
}

/// Splits a list into items. Yields each item's number from 1, its text, its cell, and the fields after the cell.
fn items(text: &str) -> impl Iterator<Item = (usize, &str, Option<Cell>, Option<&str>)> {
    text.split(is_separator).filter(|item| !item.is_empty()).zip(1..).map(|(item, number)| {
        let rest = item.splitn(3, ',').nth(2);
        (number, item, cell(&item[..item.len() - rest.map_or(0, |rest| rest.len() + 1)]), rest)
    })
}

/// Reads moves listed in `direction`, and returns them in painting order. A peel's color follows from the picture.
pub fn moves(text: &str, puzzle: &Puzzle, direction: Direction) -> Result<Vec<Stroke>, Message> {
    let mut peel = puzzle.picture().filter(|_| direction == Direction::Peel).map(Peel::new);
    let limit = most_moves(puzzle.size());
    let mut moves = Vec::new();
    let mut cells_inspected = 0;
    for (number, found, cell, rest) in items(text) {
        if number > limit {
            return Err(message!("list.many-moves", limit));
        }
        let read = cell.zip(puzzle.kind().parse_move(rest.unwrap_or(""), peel.is_some()));
        let (cell, (shape, color)) = read.ok_or_else(|| puzzle.kind().unreadable_move(number, found))?;
        let mut next = puzzle.kind().legal(cell, shape, color).ok_or_else(|| message!("list.misfit", number, found))?;
        if let Some(peel) = &mut peel {
            let picture = peel.picture;
            let refuse = |why| message!("list.peel", number, why);
            cells_inspected += picture.imprint(next).len();
            if cells_inspected > MAX_WORK {
                return Err(message!("list.many-moves", limit = number - 1));
            }
            let shown = picture.inspect(next, |cell| !peel.is_wildcard[cell]);
            let shown = shown.map_err(|clash| refuse(picture.describe_clash(clash, &puzzle.palette)))?;
            next = shown.ok_or_else(|| refuse(message!("peel.nothing")))?;
            peel.take_off(next);
        }
        moves.push(next);
    }
    if let Some((number, found, ..)) = puzzle.kind().first_conflict(&moves).and_then(|at| items(text).nth(at)) {
        return Err(Message::new(puzzle.kind().wording().conflict).with("number", number).with("found", found));
    }
    Ok(peel.map_or(moves, |peel| peel.plan()))
}
