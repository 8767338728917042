//! Checks a lettered tiling: every patch of one letter must be exactly one piece.

use super::{Judgment, Output, Verdict};
use crate::board::{Cell, Color, Grid, Message, Rect, Size, Stroke, message};
use crate::puzzles::Puzzle;
use crate::tiling::{ACROSS, DOWN};

/// Replaces the letter of a cell that has been added to a patch.
const VISITED: u8 = 0;

pub fn check(puzzle: &Puzzle, output: &mut Output) -> Judgment {
    let mut letters = match read(puzzle.size(), output) {
        Ok(letters) => letters,
        Err(reason) => return Judgment::malformed(reason),
    };
    let mut pieces = Vec::new();
    for at in puzzle.size().cells() {
        let (letter, is_hole) = (letters[at], puzzle.kind().at(at).is_none());
        if letter == VISITED || (letter == b'.' && is_hole) {
            continue;
        }
        if letter == b'.' {
            return Judgment::new(Verdict::Wrong, message!("check.uncovered", at), pieces).marking([at].into_iter());
        }
        let patch = take_patch(&mut letters, at);
        match piece(puzzle, &patch, letter) {
            Ok(piece) => pieces.push(piece),
            Err(reason) => return Judgment::new(Verdict::Wrong, reason, pieces).marking(patch.into_iter()),
        }
    }
    Judgment::new(Verdict::Accepted, message!("check.right-tiling", count = pieces.len()), pieces)
}

fn read(size: Size, output: &mut Output) -> Result<Grid<u8>, Message> {
    let mut letters = Vec::with_capacity(size.area());
    for row in 1..=size.rows {
        let word = output.word().ok_or_else(|| message!("check.rows", expected = size.rows, found = row - 1))?;
        if let Some(stray) = word.chars().find(|c| !matches!(c, 'a'..='d' | '.')) {
            return Err(message!("check.letter", row, found = stray));
        }
        if word.len() != size.cols {
            return Err(message!("check.row-length", row, expected = size.cols, found = word.len()));
        }
        letters.extend(word.bytes());
    }
    output.extra().map_or(Ok(Grid::new(size, letters)), |found| Err(message!("check.extra", found)))
}

/// Returns the patch around `first`, which is the cells with its letter that are joined to it by sides, and marks them
/// as visited.
fn take_patch(letters: &mut Grid<u8>, first: Cell) -> Vec<Cell> {
    let letter = std::mem::replace(&mut letters[first], VISITED);
    let (mut patch, mut next) = (vec![first], 0);
    while let Some(&cell) = patch.get(next) {
        for neighbor in letters.size().neighbors(cell) {
            if letters[neighbor] == letter {
                letters[neighbor] = VISITED;
                patch.push(neighbor);
            }
        }
        next += 1;
    }
    patch
}

/// Converts a patch into a piece, or explains why the patch is not a legal piece.
fn piece(puzzle: &Puzzle, patch: &[Cell], letter: u8) -> Result<Stroke, Message> {
    let (at, count, name) = (patch[0], patch.len(), char::from(letter));
    if let Some(&at) = patch.iter().find(|&&cell| puzzle.kind().at(cell).is_none()) {
        return Err(message!("check.on-hole", at));
    }
    match count {
        3 => {}
        _ if count % 3 == 0 => return Err(message!("check.touching", at, count, letter = name)),
        _ => return Err(message!("check.piece-size", at, count, letter = name)),
    }
    let size = Rect::spanning(at, patch[2]).size();
    let shape =
        [ACROSS, DOWN].into_iter().find(|shape| shape.size() == size).ok_or_else(|| message!("check.bent", at))?;
    puzzle.kind().legal(at, shape, Color::nth((letter - b'a').into())).ok_or_else(|| message!("check.piece-colors", at))
}
