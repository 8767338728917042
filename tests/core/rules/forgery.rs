use peelback::Rules;

use super::{answer, assert_judged, assert_refusals, read};
use crate::forward::ForwardOracle;
use crate::puzzle;

const RING: &str = "3 4\n###.\n#.#.\n###.\n";

#[test]
fn every_tiny_signature_agrees_with_inking_forward() {
    for size in [(3, 4), (4, 3), (2, 3)] {
        let oracle = ForwardOracle::with_stamps(size, 2, 1, &["222 2.2 222"]);
        let text = |cells: &[u32]| format!("{} {}\n{}", size.0, size.1, oracle.drawing(cells, &[".", "#"]));
        oracle.assert_every_picture(|cells| puzzle(&text(cells), Rules::Forgery));
    }
}

#[test]
fn a_row_of_ink_is_no_heading_and_no_comment() {
    for text in [
        "### Input #1\n```\n3 4\n###.\n#.#.\n###.\n```\n### Output #1\nYES",
        "## 样例 #1\n\n###.\n#.#.\n###.",
        "[\"###.\",  # the top\n \"#.#.\",\n \"###.\"]",
        "3 4\n# # # .\n# . # .\n# # # .",
    ] {
        assert_eq!(read(text, Rules::Forgery), RING, "{text}");
    }
    assert_refusals(
        Rules::Forgery,
        &[("3 4\n###.\n#x#.\n###.", "Line 3: Expected . or #, but found \"x\" in column 2.")],
    );
}

#[test]
fn the_verdict_may_be_in_either_case() {
    assert_eq!([answer(RING, Rules::Forgery), answer("### ### ###", Rules::Forgery)], ["YES\n", "NO\n"]);
    assert_judged(
        RING,
        Rules::Forgery,
        &[("Yes", "Accepted: possible"), ("no", "Wrong: is possible"), ("1", "Malformed: YES")],
    );
}
