//! Stripes: Codeforces 1742C.

use crate::board::{Color, Message, Paint, Size, Style};
use crate::puzzles::answer_format::AnswerFormat;
use crate::puzzles::constraints::{AllowedSizes, BrushSpec, Limits, Paper};
use crate::puzzles::likeness::Likeness;
use crate::puzzles::read::{self, TextInput, bad_header};
use crate::puzzles::spec::Spec;
use crate::puzzles::{Puzzle, drawing};
use crate::text::reader::{Header, RowReader};
use crate::text::tokens::Notation;

pub static SPEC: Spec = Spec {
    name: "stripes",
    number: 8,
    source: Some("Codeforces 1742C"),
    method: None,
    board_sizes: AllowedSizes::Fixed(8),
    brush: BrushSpec::Stamps(&[&["RRRRRRRR"], &["B"; 8]]),
    paper: Paper::Fixed(Color::WHITE),
    style: Style::of(&[Paint::standard(1, b'.'), Paint::standard(3, b'R'), Paint::standard(8, b'B')]),
    limits: Limits { sides: 8..=8, cases: 4000, guarantees_a_plan: true, ..Limits::NONE },
    read: |input| input.read_samples(NOTATION, read),
    write: |puzzle| format!("\n{}", puzzle.drawing()),
    answer_format: AnswerFormat::LastInk,
    textbook_uses_queue: false,
    resembles: |text, _| Likeness::of_drawing(text, NOTATION, 1),
    tricky_inputs: [
        // One stripe, at each edge.
        "1 RRRRRRRR ........ ........ ........ ........ ........ ........ ........",
        "1 ........ ........ ........ ........ ........ ........ ........ RRRRRRRR",
        "1 B....... B....... B....... B....... B....... B....... B....... B.......",
        "1 .......B .......B .......B .......B .......B .......B .......B .......B",
        // The color with more cells need not be the last.
        "1 .BBBB... .BBBB... .BBBB... RRRRRRRR .BBBB... .BBBB... .BBBB... .BBBB...",
        "1 ...B.... RRRBRRRR RRRBRRRR RRRBRRRR RRRBRRRR ...B.... ...B.... ...B....",
        // A whole column of red is no stripe, and neither is a whole row of blue.
        "1 RRRRBRRR RRRRBRRR RRRRBRRR RRRRBRRR RRRRBRRR RRRRBRRR RRRRBRRR RRRRBRRR",
        "1 BBBBBBBB BBBBBBBB BBBBBBBB BBBBBBBB RRRRRRRR BBBBBBBB BBBBBBBB BBBBBBBB",
        // One color everywhere.
        "1 RRRRRRRR RRRRRRRR RRRRRRRR RRRRRRRR RRRRRRRR RRRRRRRR RRRRRRRR RRRRRRRR",
        "1 BBBBBBBB BBBBBBBB BBBBBBBB BBBBBBBB BBBBBBBB BBBBBBBB BBBBBBBB BBBBBBBB",
        // A row of white is no stripe, and red can be both over and under blue.
        "1 ..B..... ..B..... RRBRRRRR ..B..... ..B..... RRRRRRRR ..B..... ..B.....",
        // State left over from the case before.
        "2 ........ ........ ........ RRRRRRRR ........ ........ ........ ........ \
         ...B.... ...B.... ...B.... RRRBRRRR ...B.... ...B.... ...B.... ...B....",
    ],
};

const NOTATION: Notation = Notation::drawing(b".RBrb");

/// Reads an optional count of cases, and then an 8×8 drawing for each case.
fn read(reader: &mut RowReader, input: TextInput) -> Result<Vec<Puzzle>, Message> {
    let line = reader.row.line;
    let count = match drawing::leading_numbers(reader)?[..] {
        [] => None,
        [count] => Some((count, line)),
        ref numbers => return Err(bad_header("t", numbers, line)),
    };
    let header = Some(Header { size: Size::square(8), line: None });
    read::cases(reader, count, &mut |reader| drawing::picture(reader, header, &input.setup()))
}
