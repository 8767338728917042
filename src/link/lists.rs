//! The `moves` that authors write: `1,1,2 2,3,1`. People write them, so they count from 1.

use super::record::most_moves;
use crate::board::{Cell, Color, Direction, Message, Shape, Size, Stroke, message};
use crate::paint::brush::MOST_WORK;
use crate::paint::{Brush, Peel, Picture};
use crate::puzzles::Puzzle;
use crate::tiling::{ACROSS, ANY_LETTER, DOWN};

pub fn is_separator(sign: char) -> bool {
    sign == ';' || sign.is_ascii_whitespace()
}

/// Reads `row,column`.
pub fn cell(text: &str) -> Option<Cell> {
    let (row, col) = text.split_once(',')?;
    let [row, col] = [row, col].map(|number| number.parse::<usize>().ok()?.checked_sub(1));
    Some(Cell::new(row?, col?))
}

/// Each item with its number, its cell and whatever follows that.
fn items(text: &str) -> impl Iterator<Item = (usize, &str, Option<Cell>, Option<&str>)> {
    text.split(is_separator).filter(|item| !item.is_empty()).zip(1..).map(|(item, number)| {
        let rest = item.splitn(3, ',').nth(2);
        (number, item, cell(&item[..item.len() - rest.map_or(0, |rest| rest.len() + 1)]), rest)
    })
}

/// Reads moves listed in `direction`, and returns them in painting order. A peel's color follows from the picture.
pub fn moves(text: &str, puzzle: &Puzzle, direction: Direction) -> Result<Vec<Stroke>, Message> {
    let mut peel = puzzle.picture().filter(|_| direction == Direction::Peel).map(Peel::new);
    let (mut moves, mut looks, limit) = (Vec::new(), 0, most_moves(puzzle.size()));
    for (number, found, cell, rest) in items(text) {
        if number > limit {
            return Err(message!("list.many-moves", limit));
        }
        let read = match (puzzle.picture(), rest) {
            (Some(picture), _) => stroke(picture, rest.unwrap_or(""), peel.is_some()),
            (None, Some("down")) => Some((DOWN, ANY_LETTER)),
            (None, _) => (rest == Some("across")).then_some((ACROSS, ANY_LETTER)),
        };
        let (cell, (shape, color)) = cell.zip(read).ok_or_else(|| unreadable(puzzle, number, found))?;
        let mut next = puzzle.kind().legal(cell, shape, color).ok_or_else(|| message!("list.misfit", number, found))?;
        if let Some(peel) = &mut peel {
            let picture = peel.picture;
            let refuse = |why| message!("list.peel", number, why);
            looks += picture.imprint(next).len();
            if looks > MOST_WORK {
                return Err(message!("list.many-moves", limit = number - 1));
            }
            let shown = picture.inspect(next, |cell| !peel.is_wildcard[cell]);
            let shown = shown.map_err(|clash| refuse(picture.describe_clash(clash, &puzzle.palette)))?;
            next = shown.ok_or_else(|| refuse(message!("peel.nothing")))?;
            peel.take_off(next);
        }
        moves.push(next);
    }
    if let Some((number, found, ..)) = puzzle.kind().first_misfit(&moves).and_then(|at| items(text).nth(at)) {
        let kind = if puzzle.picture().is_some() { "list.color-again" } else { "list.misfit" };
        return Err(Message::new(kind).with("number", number).with("found", found));
    }
    Ok(peel.map_or(moves, |peel| peel.plan()))
}

/// Reads what follows a stroke's corner: whatever its brush needs to know of its shape, and then its color.
fn stroke(picture: &Picture, text: &str, is_peel: bool) -> Option<(Shape, Color)> {
    let mut parts = text.split(',').filter(|part| !part.is_empty());
    let mut number =
        |most: usize| parts.next().map(|part| part.parse().ok().filter(|count| (1..=most).contains(count)));
    let shape = match &picture.brush {
        Brush::Block(_) => picture.brush.shape(0),
        Brush::Stamps(stamps) => {
            picture.brush.shape(number(stamps.len()).unwrap_or((stamps.len() == 1).then_some(1))? - 1)
        }
        Brush::Printer => Shape::new(0, Size::new(number(Size::MAX_SIDE)??, number(Size::MAX_SIDE)??)),
    };
    let color = match (parts.next(), parts.next()) {
        _ if is_peel || !picture.brush.chooses(shape) => Color::WHITE,
        (Some("W" | "w"), None) => Color::WHITE,
        (Some("B" | "b"), None) => Color::BLACK,
        (Some(color), None) => Color::new(color.parse().ok()?)?,
        _ => return None,
    };
    Some((shape, color))
}

fn unreadable(puzzle: &Puzzle, number: usize, found: &str) -> Message {
    match puzzle.picture().map(|picture| &picture.brush) {
        Some(Brush::Stamps(stamps)) => message!("list.move-stamps", number, found, count = stamps.len()),
        Some(Brush::Printer) => message!("list.move-printer", number, found),
        _ => message!("list.move", number, found),
    }
}
