//! The two-color stamp: 51nod 1448, and TopCoder's BichromePainting.

use crate::board::{Color, Message, Paint, Size, Style, message};
use crate::puzzles::answer_format::AnswerFormat;
use crate::puzzles::constraints::{AllowedSizes, BrushSpec, Limits, Paper};
use crate::puzzles::drawing::{self, leading_numbers};
use crate::puzzles::likeness::{Likeness, TextStart};
use crate::puzzles::read::{TextInput, bad_count, bad_header, check_count, no_stamp};
use crate::puzzles::spec::{Method, Spec};
use crate::puzzles::{Puzzle, Setup, signs, write};
use crate::text::reader::RowReader;
use crate::text::tokens::Notation;

pub static SPEC: Spec = Spec {
    name: "bichrome",
    number: 0,
    source: Some("51nod 1448"),
    method: Some(Method { class: "BichromePainting", name: "isThatPossible", shares_process: false, arguments }),
    board_sizes: AllowedSizes::Square,
    brush: BrushSpec::AnyBlock(AllowedSizes::Square),
    paper: Paper::Fixed(Color::WHITE),
    style: Style::of(&[Paint::standard(1, b'W'), Paint::standard(2, b'B')]),
    limits: Limits { sides: 1..=20, cases: 5, stamp_fits: true, ..Limits::NONE },
    read: |input| input.read_samples(NOTATION, read),
    write: |puzzle| write::line(&[puzzle.size().rows, puzzle.setup().stamp.rows]) + &puzzle.drawing(),
    answer_format: AnswerFormat::Verdict { yes: "Possible", no: "Impossible", any_case: false },
    textbook_uses_queue: false,
    resembles: |text, current| Some(if is_bichrome(text, current)? { Likeness::Sure } else { Likeness::Faint }),
    tricky_inputs: [
        // Painting forward greedily fails.
        "1 3 2 WBB WWB WWB",
        // Possible only if the stamp may hang over the edge.
        "1 2 2 BW WB",
        // Peels that unlock earlier positions: one or two sweeps are not enough, in any direction.
        "1 4 2 BWBB WWBW WWBB WWBB",
        "1 5 3 BWWWB BBBBB BBBWB BBBWB WWWWB",
        // Nothing to paint; a stamp of one cell; a stamp as large as the board.
        "1 1 1 W",
        "1 3 1 BWB WBW BWB",
        "1 3 3 BBB BBB BBB",
        "1 3 3 BBB BWB BBB",
        // The last stroke is white, or lies in the last row and column.
        "1 3 2 BWW BWW BBB",
        // Some strokes peel, and then the peel gets stuck.
        "1 4 2 BBWW BBWW WWWW BWBW",
        // State left over from the case before.
        "3 3 2 BWB WBW BWB 2 2 BB BB 2 2 WB WW",
        "1 5 2 BWWWW BBBBW WWBBW WWWWW WWWWB",
    ],
};

/// Shared with Triminoes. Only Triminoes allows the dot, but as a sign here too, a dot gets a precise error message.
pub const NOTATION: Notation = Notation::drawing(b"wbWB.");

/// Whether a drawing in W and B is more likely this rule set than Triminoes. `None` if the text is not such a drawing.
pub fn is_bichrome(text: &str, current: super::Rules) -> Option<bool> {
    let (numbers, row) = TextStart::at(text, NOTATION)?.drawing?;
    let is_upper = row.contains(['W', 'B']) && current != super::Rules::Triminoes;
    Some(numbers == 3 || (!row.contains('.') && (is_upper || (current == super::Rules::Bichrome && numbers != 2))))
}

/// TopCoder passes the rows and K.
fn arguments(puzzle: &Puzzle) -> String {
    let rows = puzzle.drawing().trim_end().replace('\n', r#"",""#);
    format!("[\"{rows}\"]\n{}\n", puzzle.setup().stamp.rows)
}

fn read(reader: &mut RowReader, input: TextInput) -> Result<Vec<Puzzle>, Message> {
    let mut puzzles = Vec::new();
    let (first_line, is_named_n) = (reader.row.line, matches!(reader.name(), Some("n" | "N")));
    let mut numbers = leading_numbers(reader)?;
    if reader.row.line == first_line {
        split_joined_count(&mut numbers, reader.text_of_row().len());
    }
    let count = (numbers.len() == 3).then(|| numbers.remove(0));
    check_count(count.unwrap_or(1), first_line)?;
    for case in 1.. {
        let line = if numbers.is_empty() { reader.row.line } else { reader.previous_line.min(reader.row.line) };
        check_count(case, line)?;
        let (side, mut stamp) = match numbers[..] {
            [] if case == 1 => (None, None),
            // TopCoder gives the rows as a literal, and K beside them.
            [k] if case == 1 && reader.row.is_literal && !is_named_n => (None, Some(Size::square(k))),
            [n] if case == 1 => (Some(n), None),
            [n, k] => (Some(n), Some(Size::square(k))),
            _ => return Err(bad_header("N K", &numbers, line)),
        };
        let header = side.map(|side| input.header(Size::square(side), line)).transpose()?;
        let (letters, _) = drawing::signs(reader, header, b"WB", &message!("a-shade"))?;
        if stamp.is_none() && reader.is_at_number() {
            let after = leading_numbers(reader)?;
            let [k] = after[..] else { return Err(bad_header("K", &after, reader.previous_line)) };
            stamp = Some(Size::square(k));
        }
        let setup = Setup { stamp: stamp.or(input.stamp).ok_or_else(|| no_stamp(line))?, ..input.setup() };
        let puzzle = Puzzle::from_colors(&setup, signs::colors(&letters, &SPEC.style));
        puzzles.push(puzzle.map_err(|error| error.on_line(line))?);

        match count {
            Some(count) if count < case => return Err(bad_count(count, case, first_line)),
            Some(count) if count > case && reader.is_at_end() => return Err(bad_count(count, case, first_line)),
            _ if !reader.is_at_number() => break,
            _ => numbers = leading_numbers(reader)?,
        }
    }
    Ok(puzzles)
}

/// Separates the count of cases from N in a text that has lost its line breaks, where `3`, `4 3` and 16 letters read
/// `34 3BBB…`. The number of `letters` is N², which gives N and so where to split.
fn split_joined_count(numbers: &mut Vec<usize>, letters: usize) {
    let side = letters.isqrt();
    if let ([joined, k], true) = (&numbers[..], side > 0 && side * side == letters) {
        let unit = 10_usize.pow(side.ilog10() + 1);
        if *joined > side && joined % unit == side {
            *numbers = vec![joined / unit, side, *k];
        }
    }
}
