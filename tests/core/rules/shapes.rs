use peelback::{Link, Plan, Rules};

use super::{answer, assert_judged, assert_refusals, read};
use crate::forward::ForwardOracle;
use crate::{puzzle, solve};

const BOTH_INKS: &str = "2 3 1 2\n3 4 2\n1 1 2\n1 2\n3 4\n2 2\n# #\n. #\n";

#[test]
fn every_tiny_picture_agrees_with_painting_forward() {
    for (size, colors, paper, stamps) in [
        ((3, 3), 2, 1, &[".# ##"][..]),
        ((3, 3), 2, 0, &["#. .#", "##"]),
        ((2, 3), 3, 0, &["12", "3 1"]),
        ((2, 3), 3, 1, &["#.#", "2. 31"]),
        ((2, 4), 2, 1, &["1.2", "2 ."]),
        ((2, 2), 3, 0, &[".# ##", "###"]),
    ] {
        let oracle = ForwardOracle::with_stamps(size, colors, paper, stamps);
        let spaced = |row: &str| row.chars().map(|sign| format!("{sign} ")).collect::<String>() + "\n";
        let stamp = |stamp: &&str| {
            let rows: Vec<_> = stamp.split(' ').collect();
            format!("{} {}\n{}", rows.len(), rows[0].len(), rows.into_iter().map(spaced).collect::<String>())
        };
        let header = format!("{} {} {paper} {}", size.0, size.1, stamps.len());
        let stamps = stamps.iter().map(stamp);
        oracle.assert_every_picture(|cells| {
            let cells = oracle.drawing(cells, &["1 ", "2 ", "3 "]);
            puzzle(&format!("{header}\n{cells}{}", stamps.clone().collect::<String>()), Rules::Shapes)
        });
    }
}

#[test]
fn stamps_may_be_packed_and_labeled() {
    let messy =
        "## Input\r\n2 3 1 2\r\n3,4,2\r\n1,1,2\r\n\r\nStamp one\r\n1 2\r\n3 4\r\n2 2\r\n##\r\n.#\r\nOutput\r\n2";
    assert_eq!(read(messy, Rules::Shapes), BOTH_INKS);
}

#[test]
fn a_bad_stamp_is_refused_with_its_line_and_the_cause() {
    let wide = format!("1 1 0 2\n1\n16 4096\n{}1 1\n#\n", format!("{}\n", "#".repeat(4096)).repeat(16));
    let heavy = format!("600 600 0 1\n{}64 64\n", format!("{}\n", "1 ".repeat(600)).repeat(600));
    assert_refusals(
        Rules::Shapes,
        &[
            ("1 1 0 1\n1\n1 2\n. .\n", "Line 3: Stamp 1 is empty."),
            ("1 1 0 1\n1\n0 0\n", "Line 3: The box of stamp 1 is 0×0"),
            ("1 1 0 2\n1\n1 1\n#\n1 2\n# 2\n", "Line 5: Stamp 2 mixes"),
            ("1 1 0 1\n1\n2 2\n# #\n#\n", "Line 5: Expected 2 cells, as the header on line 3 says 2×2, but found 1."),
            ("1 1 0 1\n1\n1 2\n# 0\n", "Line 4: Expected . (untouched), # (any color) or a color, but found \"0\"."),
            ("1 1 0 1\n1\n1 2\nx #\n# #\n", "Line 4: "),
            ("1 1 0 2\n1\n1 1\n#\n", "Line 1: Expected 2 stamps, as this line says, but found 1."),
            ("1 1 0 0\n1\n", "Line 1: There are 0 stamps"),
            ("1 1 0 65\n1\n", "Line 1: There are 65 stamps"),
            (&wide, "Line 20: With stamp 2, the stamps' boxes have 65537 cells"),
            (&heavy, "Line 602: Stamp 1 is 64×64 and has 288369 positions, which is too much work."),
        ],
    );
}

#[test]
fn a_move_names_its_stamp_and_fixed_inks_have_color_0_in_text_only() {
    assert_eq!(answer(BOTH_INKS, Rules::Shapes), "2\n1 2 2 2\n1 1 1 0\n");
    let json = serde_json::to_value(solve(&puzzle(BOTH_INKS, Rules::Shapes), Plan::Short)).unwrap();
    assert_eq!(json["moves"][1], serde_json::json!({"row": 0, "col": 0, "rows": 1, "cols": 2, "color": 3, "stamp": 0}));
}

#[test]
fn the_checker_knows_stamps_and_their_inks() {
    assert_judged(
        BOTH_INKS,
        Rules::Shapes,
        &[
            ("2\n1 2 2 2\n1 1 1 0", "Accepted: 2 strokes"),
            ("2\n1 1 1 0\n1 2 2 2", "Wrong: works if it is reversed"),
            ("2\n1 2 2 2\n1 1 1 3", "Wrong: its color must be 0"),
            ("1\n1 2 2 0", "Wrong: colors go from 1"),
            ("1\n1 1 0 2", "Wrong: the stamps go from 1 to 2"),
            ("1\n2 2 2 2", "Wrong: off the board"),
            ("1\n1 1 2", "Malformed: takes 4 numbers"),
        ],
    );
}

#[test]
fn an_authors_moves_name_the_stamp_and_then_a_chosen_color() {
    let code = Link::from(puzzle(BOTH_INKS, Rules::Shapes)).to_string();
    let link = |options: &str| format!("{code}&{options}").parse::<Link>().map_err(|error| error.kind());
    assert_eq!(link("moves=1,2,2,2 1,1,1&mode=paint").unwrap(), link("moves=1,2,2,2;1,1,1,0").unwrap());
    assert!(link("mode=peel&moves=1,1,1 1,2,2").is_ok());
    assert_eq!(link("mode=peel&moves=1,2,1"), Err("list.peel"));
    assert_eq!([link("moves=1,1,3"), link("moves=1,1,2")], [Err("list.move-stamps"), Err("list.move-stamps")]);
}
