//! Strange Printer II: LeetCode 1591.

use crate::board::Style;
use crate::puzzles::answer_format::AnswerFormat;
use crate::puzzles::constraints::{AllowedSizes, BrushSpec, Limits, Paper};
use crate::puzzles::likeness::{Likeness, TextStart};
use crate::puzzles::spec::{Method, Spec};
use crate::puzzles::table;
use crate::text::tokens::Notation;

pub static SPEC: Spec = Spec {
    name: "printer",
    number: 6,
    source: Some("LeetCode 1591"),
    method: Some(Method::of_solution("isPrintable")),
    board_sizes: AllowedSizes::Any,
    brush: BrushSpec::Printer,
    paper: Paper::None,
    style: Style::PLAIN,
    limits: Limits { sides: 1..=60, colors: |_| 60, ..Limits::NONE },
    read: |input| input.read_samples(Notation::NUMBERS, table::picture),
    write: |puzzle| format!("[[{}]]\n", table::rows(puzzle, ",", "],[")),
    answer_format: AnswerFormat::Verdict { yes: "true", no: "false", any_case: false },
    textbook_uses_queue: false,
    resembles: |text, current| {
        let is_nested = TextStart::at(text, Notation::NUMBERS).is_some_and(|start| start.first.depth > 1);
        match text.contains("targetGrid") {
            true => Some(Likeness::Sure),
            false => (is_nested || current == super::Rules::Printer).then_some(Likeness::Likely),
        }
    },
    tricky_inputs: [
        // One rectangle may hide the middle of another, but a color cannot be used twice.
        "[[1,2,1]]",
        "[[1,2,1,2]]",
        "[[1,2],[2,1]]",
        // One cell, and a board that is taller than wide.
        "[[1]]",
        "[[1],[2],[2],[1]]",
        // The largest colors.
        "[[60,60],[60,59]]",
        // A color's bounding box is not determined by its first and last cells.
        "[[3,1,3],[1,2,1],[3,2,3]]",
        "[[2,1],[1,1],[1,2]]",
        // Colors that must come off in rising order, and in falling order.
        "[[4,3,2,1,2,3,4]]",
        "[[1,2,3,4,3,2,1]]",
        // Four colors block each other in a cycle, although no two of them block each other.
        "[[1,8,1,6,1],[3,8,3,3,3],[1,8,1,6,1],[5,5,5,6,5],[1,8,1,6,1]]",
        // Some strokes peel, and then the peel gets stuck.
        "[[3,3,1,2],[3,3,2,1]]",
    ],
};
