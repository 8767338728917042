//! Triminoes: Codeforces 44J. It is the only rule set that is not solved by peeling.

use super::bichrome::NOTATION;
use crate::board::{Bits, Cell, Message, Paint, Style, message};
use crate::puzzles::answer_format::AnswerFormat;
use crate::puzzles::constraints::{AllowedSizes, BrushSpec, Limits, Paper};
use crate::puzzles::likeness::Likeness;
use crate::puzzles::read::TextInput;
use crate::puzzles::spec::Spec;
use crate::puzzles::{Puzzle, drawing, write};
use crate::text::reader::RowReader;
use crate::tiling::Chessboard;

pub static SPEC: Spec = Spec {
    name: "triminoes",
    number: 3,
    source: Some("Codeforces 44J"),
    method: None,
    board_sizes: AllowedSizes::Any,
    brush: BrushSpec::Triminoes,
    paper: Paper::None,
    style: Style::of(&[Paint::standard(1, b'w'), Paint::standard(2, b'b')]),
    limits: Limits { sides: 1..=1000, ..Limits::NONE },
    read: |input| input.read_samples(NOTATION, read),
    write: |puzzle| write::sides(puzzle.size()) + &puzzle.drawing(),
    answer_format: AnswerFormat::Tiling,
    textbook_uses_queue: false,
    resembles: |text, current| {
        Some(if super::bichrome::is_bichrome(text, current)? { Likeness::Faint } else { Likeness::Sure })
    },
    tricky_inputs: [
        // A black cell is left over at the end.
        "1 4 wbwb",
        // Pieces are never black-white-black.
        "1 3 bwb",
        // Pieces that touch need different letters. The later piece touches with its last cell, then with its first or
        // middle cell, and then many pieces surround one piece.
        "3 4 ...w wbwb ...w",
        "4 6 wbw.w. .w..b. .b..w. .w.wbw",
        "5 5 wbw.w .wbwb wbw.w .wbw. wbw..",
        // No pieces at all, and one cell that no piece fits.
        "2 2 .. ..",
        "1 1 w",
        // The top-left cell need not be white, and pieces also go down.
        "4 1 . w b w",
        // Pieces do not bend, wherever they lie.
        "2 2 wb .w",
        "2 3 .wb ..w",
        // A piece goes down when it has no black cell on its right.
        "4 2 w. bw wb .w",
        // Two pieces would share a white cell.
        "3 3 wbw ..b ..w",
    ],
};

fn is_black(letter: u8) -> bool {
    letter.eq_ignore_ascii_case(&b'b')
}

fn read(reader: &mut RowReader, input: TextInput) -> Result<Vec<Puzzle>, Message> {
    let header = drawing::header(reader, input)?;
    let (letters, lines) = drawing::signs(reader, header, b"wb.", &message!("a-square"))?;
    let size = letters.size();
    // The first square that is not a hole determines the chessboard's coloring.
    let first = size.cell(letters.items().iter().position(|&letter| letter != b'.').unwrap_or(0));
    let mut board = Chessboard::empty(size, is_black(letters[first]) == ((first.row + first.col) % 2 == 0));
    let mut blacks = Bits::new(1, size.cols);
    for row in 0..size.rows {
        board.squares.compare(row, letters.row(row), letters.row(row), |letter, _| letter != b'.');
        blacks.compare(0, letters.row(row), letters.row(row), |letter, _| is_black(letter));
        // Keep only the bits of squares whose letter disagrees with the chessboard's coloring.
        let pattern = board.blacks(row);
        blacks
            .line_mut(0)
            .iter_mut()
            .zip(board.squares.line(row))
            .for_each(|(word, squares)| *word = (*word ^ pattern) & squares);
        if let Some(col) = blacks.first(0, 0..size.cols) {
            let at = Cell::new(row, col);
            let (expected, found) = if board.is_black(at) { ("b", "w") } else { ("w", "b") };
            return Err(
                message!("text.not-chessboard", at, expected, found, first).on_line(lines[row.min(lines.len() - 1)])
            );
        }
    }
    Ok(vec![Puzzle::from_chessboard(input.rules, board)])
}
