//! Forgery: Codeforces 1059B.

use crate::board::{Color, Message, Paint, Style};
use crate::puzzles::answer_format::AnswerFormat;
use crate::puzzles::constraints::{AllowedSizes, BrushSpec, Limits, Paper};
use crate::puzzles::likeness::Likeness;
use crate::puzzles::read::TextInput;
use crate::puzzles::spec::Spec;
use crate::puzzles::{Puzzle, drawing, write};
use crate::text::reader::RowReader;
use crate::text::tokens::Notation;

pub static SPEC: Spec = Spec {
    name: "forgery",
    number: 9,
    source: Some("Codeforces 1059B"),
    method: None,
    board_sizes: AllowedSizes::Any,
    brush: BrushSpec::Stamps(&[&["###", "#.#", "###"]]),
    paper: Paper::Fixed(Color::WHITE),
    // Blue-black ink on squared paper.
    style: Style {
        grid: 0x3d7fd9,
        ..Style::of(&[
            Paint { rgb: 0xfffbee, ..Paint::standard(1, b'.') },
            Paint { rgb: 0x1a2140, ..Paint::standard(2, b'#') },
        ])
    },
    limits: Limits { sides: 3..=1000, ..Limits::NONE },
    read: |input| input.read_samples(NOTATION, read),
    write: |puzzle| write::sides(puzzle.size()) + &puzzle.drawing(),
    answer_format: AnswerFormat::Verdict { yes: "YES", no: "NO", any_case: true },
    textbook_uses_queue: false,
    resembles: |text, _| Likeness::of_drawing(text, NOTATION, 2),
    tricky_inputs: [
        // The pen does not touch its middle cell, which may stay paper or be inked by another stroke.
        "3 3 ### #.# ###",
        "3 3 ### ### ###",
        "3 4 #### #### ####",
        // Nothing to ink.
        "3 3 ... ... ...",
        // Possible only if the pen may hang over an edge.
        "3 3 .#. ##. ...",
        "3 4 ...# ...# ...#",
        // The only ring lies in the last rows and columns, of a board that is not square.
        "4 5 ..... ..### ..#.# ..###",
        "5 3 ... ... ### #.# ###",
        // Rings that share a side, and a corner.
        "3 5 ##### #.#.# #####",
        "5 5 ###.. #.#.. ##### ..#.# ..###",
        // One cell too many, and one too few.
        "4 4 ###. #.#. ###. ...#",
        "3 3 ### #.# ##.",
    ],
};

const NOTATION: Notation = Notation::drawing(b".#");

fn read(reader: &mut RowReader, input: TextInput) -> Result<Vec<Puzzle>, Message> {
    let header = drawing::header(reader, input)?;
    Ok(vec![drawing::picture(reader, header, &input.setup())?])
}
