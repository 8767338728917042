use peelback::{Link, Rules};

use super::{answer, assert_judged, assert_refusals, read};
use crate::forward::ForwardOracle;
use crate::puzzle;

#[test]
fn every_tiny_picture_agrees_with_printing_forward() {
    for (size, colors) in [((2, 3), 3), ((3, 3), 2), ((1, 6), 4), ((2, 4), 3)] {
        let oracle = ForwardOracle::with_printer(size, colors);
        oracle.assert_every_picture(|cells| {
            puzzle(&format!("{:?}", cells.chunks(size.1).collect::<Vec<_>>()), Rules::Printer)
        });
    }
}

#[test]
fn an_example_reads_as_it_is_copied() {
    let example = "Example 1:\nInput: targetGrid = [[7,7,7,7,7,7,7,7],[7,7,7,7,7,7,7,2]]\nOutput: true\n";
    assert_eq!(read(&example.repeat(2), Rules::Printer), "[[7,7,7,7,7,7,7,7],[7,7,7,7,7,7,7,2]]\n".repeat(2));
    assert_eq!(read("targetGrid = [[1,1],[1,2]]", Rules::Printer), "[[1,1],[1,2]]\n");
}

#[test]
fn a_board_past_the_limit_is_refused_at_the_row_that_passes_it() {
    let rows = format!("{}\n", "1 ".repeat(4096)).repeat(9);
    assert_refusals(
        Rules::Printer,
        &[
            (&rows, "Line 5: The printer takes boards of up to 16384 cells"),
            ("129 128\n1", "Line 1: The printer takes"),
        ],
    );
}

#[test]
fn the_answer_is_true_or_false() {
    assert_eq!([answer("[[1,2,1]]", Rules::Printer), answer("[[1,2,1,2]]", Rules::Printer)], ["true\n", "false\n"]);
    assert_judged(
        "[[1,2,1]]",
        Rules::Printer,
        &[("false", "Wrong: is possible"), ("True", "Malformed: \"true\" or \"false\"")],
    );
}

#[test]
fn an_authors_moves_give_a_size_and_use_each_color_once() {
    let code = Link::from(puzzle("[[1,2,1]]", Rules::Printer)).to_string();
    let refusal = |moves: &str| format!("{code}&moves={moves}").parse::<Link>().err().map(|error| error.kind());
    assert_eq!(refusal("1,1,1,3,1 1,2,1,1,2"), None);
    assert_eq!(refusal("1,1,1,1,1 1,3,1,1,1"), Some("list.color-again"));
    assert_eq!([refusal("1,1,1"), refusal("1,2,1,3,1")], [Some("list.move-printer"), Some("list.misfit")]);
}
