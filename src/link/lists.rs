//! The `moves` and `marks` that authors write: `1,1,2 2,3,1`. People write them, so they count from 1.

use crate::board::{Cell, Color, Direction, Kind, Message, Size, Stroke, message};
use crate::puzzles::Puzzle;
use crate::tiling::{ACROSS, ANY_LETTER, DOWN};

/// Each item with its number, its cell and whatever follows that.
fn items(text: &str) -> impl Iterator<Item = (usize, &str, Option<Cell>, Option<&str>)> {
    let items = text.split(|c: char| c == ';' || c.is_ascii_whitespace()).filter(|item| !item.is_empty());
    items.zip(1..).map(|(item, number)| {
        let mut parts = item.splitn(3, ',');
        let mut coordinate = || parts.next()?.parse::<usize>().ok()?.checked_sub(1);
        let cell = coordinate().zip(coordinate()).map(|(row, col)| Cell::new(row, col));
        (number, item, cell, parts.next())
    })
}

pub fn marks(text: &str, size: Size) -> Result<Vec<Cell>, Message> {
    let mark = |(number, found, cell, rest): (usize, &str, Option<Cell>, Option<&str>)| {
        cell.filter(|&cell| size.contains(cell) && rest.is_none())
            .ok_or_else(|| message!("list.mark", number, found, size))
    };
    items(text).map(mark).collect()
}

/// Reads moves listed in `direction`, and returns them in painting order. A peel's color follows from the picture.
pub fn moves(text: &str, puzzle: &Puzzle, direction: Direction) -> Result<Vec<Stroke>, Message> {
    let peeled = puzzle.picture().filter(|_| direction == Direction::Peel);
    let mut there = crate::board::Grid::filled(puzzle.size(), true);
    let mut moves = Vec::new();
    for (number, found, cell, rest) in items(text) {
        let (shape, color) = match (puzzle.picture(), rest) {
            (Some(picture), _) if peeled.is_some() => (picture.shapes()[0], Some(Color::WHITE)),
            (Some(picture), Some("W" | "w")) => (picture.shapes()[0], Some(Color::WHITE)),
            (Some(picture), Some("B" | "b")) => (picture.shapes()[0], Some(Color::BLACK)),
            (Some(picture), _) => (picture.shapes()[0], rest.and_then(|color| Color::new(color.parse().ok()?))),
            (None, Some("down")) => (DOWN, Some(ANY_LETTER)),
            (None, _) => (ACROSS, (rest == Some("across")).then_some(ANY_LETTER)),
        };
        let (cell, color) = cell.zip(color).ok_or_else(|| message!("list.move", number, found))?;
        let mut next = puzzle.kind().legal(cell, shape, color).ok_or_else(|| message!("list.misfit", number, found))?;
        if let Some(picture) = peeled {
            let shown = picture.inspect(next.rect(), |cell| there[cell]);
            let shown =
                shown.map_err(|cells| message!("list.peel", number, why = picture.clash(cells, &puzzle.palette)))?;
            next.color = shown.ok_or_else(|| message!("list.peel", number, why = message!("peel.nothing")))?;
        } else if puzzle.picture().is_none() && next.rect().cells().any(|cell| !there[cell]) {
            return Err(message!("list.misfit", number, found));
        }
        there.fill(next.rect(), false);
        moves.push(next);
    }
    if peeled.is_some() {
        moves.reverse();
    }
    Ok(moves)
}
