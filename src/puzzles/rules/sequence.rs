//! Stamping The Sequence: LeetCode 936.

use crate::board::{Message, Paint, Style};
use crate::puzzles::answer_format::{AnswerFormat, Field, ListSyntax, StrokeList};
use crate::puzzles::constraints::{AllowedSizes, BrushSpec, DrawnStamps, Inks, Limits, Paper};
use crate::puzzles::likeness::Likeness;
use crate::puzzles::read::{TextInput, check_count};
use crate::puzzles::spec::{Method, Spec};
use crate::puzzles::{Puzzle, drawing};
use crate::text::strings;

pub static SPEC: Spec = Spec {
    name: "sequence",
    number: 5,
    source: Some("LeetCode 936"),
    method: Some(Method::of_solution("movesToStamp")),
    board_sizes: AllowedSizes::Row,
    brush: BrushSpec::Drawn(DrawnStamps { sides: AllowedSizes::Row, most: 1, inks: Inks::Full, turns: false }),
    paper: Paper::None,
    style: Style { is_lettered: true, ..Style::of(&LETTERS) },
    limits: Limits { sides: 1..=1000, colors: |_| 26, stamp_fits: true, ..Limits::NONE },
    read,
    write: |puzzle| format!("{:?}\n{:?}\n", puzzle.stamp_drawing().trim_end(), puzzle.drawing().trim_end()),
    answer_format: AnswerFormat::Strokes(StrokeList {
        syntax: ListSyntax::Json,
        fields: &[Field::Col],
        origin: 0,
        strokes_per_cell: 10,
        strokes_on_any_board: 0,
    }),
    textbook_uses_queue: false,
    resembles: |text, current| {
        let is_words = text.bytes().all(|byte| byte.is_ascii_lowercase() || b"\"',` \t\r\n".contains(&byte));
        let is_named = text.contains("stamp") && text.contains("target");
        let is_sure = is_named || (is_words && (text.contains('"') || current == super::Rules::Sequence));
        if is_sure {
            Some(Likeness::Sure)
        } else {
            (is_words && text.trim().lines().count() == 2).then_some(Likeness::Faint)
        }
    },
    tricky_inputs: [
        // Order matters: the stamp that comes off first goes on last.
        r#""ab" "aab""#,
        r#""ab" "abb""#,
        // A stamp as long as the target, and one of a single letter.
        r#""abc" "abc""#,
        r#""a" "aaa""#,
        // Possible only if the stamp may hang over an end.
        r#""abc" "bcabc""#,
        r#""abc" "abcab""#,
        // Only the middle of one stroke still shows.
        r#""abc" "abcbabc""#,
        // Peels that unlock earlier positions, whichever way the sweep goes.
        r#""abcd" "aaaabcd""#,
        r#""abcd" "abcdddd""#,
        // Some strokes peel, and then the peel gets stuck.
        r#""abc" "abcbbabc""#,
        r#""ab" "abzab""#,
        // A stamp that overlaps itself.
        r#""aba" "ababaaba""#,
    ],
};

/// The paints `a` to `z`. Each letter has a pale background, so that equal letters are easy to spot.
const LETTERS: [Paint; 26] = {
    const TILES: [u32; 9] = [0xffd9a8, 0xbfe3fa, 0xc6ebc0, 0xfac8d8, 0xfbf2a9, 0xb5ebe0, 0xffc2b0, 0xdde9a6, 0xf3f0e8];
    let mut letters = [Paint { sign: 0, rgb: 0, name: "color.letters" }; 26];
    let mut at = 0;
    while at < 26 {
        (letters[at].sign, letters[at].rgb) = (b'a' + at as u8, TILES[at % 9]);
        at += 1;
    }
    letters
};

/// The names of the two strings, in English and in Chinese.
const NAMES: strings::Names = [&["stamp", "\u{5370}\u{7ae0}"], &["target", "\u{76ee}\u{6807}"]];

/// Reads pairs of strings. The stamp comes before the target, unless their names say otherwise.
fn read(input: TextInput) -> Result<Vec<Vec<Puzzle>>, Message> {
    let mut samples = Vec::new();
    strings::pairs(input.text, NAMES, &mut |pair @ [stamp, target]| {
        for item in pair {
            drawing::word(item.text, &SPEC.style).map_err(|error| error.on_line(item.line))?;
        }
        check_count(samples.len() + 1, stamp.line)?;
        samples.push(vec![Puzzle::from_words(input.rules, stamp.text, target.text)?]);
        Ok(())
    })?;
    Ok(samples)
}
