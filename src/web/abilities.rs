//! What the user can do with a puzzle, so that the page never has to branch on the rule set.

use serde::Serialize;
use tsify::Tsify;

use crate::puzzles::Puzzle;
use crate::puzzles::constraints::{AllowedSizes, BrushSpec, DrawnStamps, Paper};
use crate::series::difficulty;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PageAbilities {
    /// Whether the puzzle is a picture, which has colors and can be peeled.
    peel: bool,
    /// Whether a move is a piece that can be turned.
    turn_piece: bool,
    /// Whether a stroke is a rectangle that is dragged out.
    drag: bool,
    /// For each stamp, whether it paints in the selected color rather than in fixed inks.
    choose_ink: Vec<bool>,
    /// Whether a move names the stamp that made it.
    number_stamps: bool,
    /// Which sizes the board can be given.
    #[tsify(type = "AllowedSizes")]
    size_board: AllowedSizes,
    /// Which sizes the block can be given, if its size can be changed.
    #[tsify(type = "AllowedSizes | undefined")]
    size_block: Option<AllowedSizes>,
    draw_stamps: Option<DrawnStamps>,
    choose_paper: bool,
    /// The number of colors, if the rule set has a fixed list of them.
    colors: Option<usize>,
    /// Whether the colors are letters.
    spell: bool,
    /// Whether the puzzle's difficulty can be measured.
    measure: bool,
}

impl PageAbilities {
    pub fn of(puzzle: &Puzzle) -> Self {
        let spec = puzzle.rules().spec();
        let can = puzzle.can();
        let stamps = puzzle.kind().stamps();
        let choose_ink = match &stamps[..] {
            _ if can.cut_holes => Vec::new(),
            [] => vec![true],
            drawn => drawn.iter().map(|stamp| stamp.fixed().is_none()).collect(),
        };
        Self {
            peel: can.peel,
            turn_piece: can.turn_piece,
            drag: can.drag,
            choose_ink,
            number_stamps: can.number_stamps,
            size_board: spec.board_sizes,
            size_block: if let BrushSpec::AnyBlock(sides) = spec.brush { Some(sides) } else { None },
            draw_stamps: if let BrushSpec::Drawn(drawn) = spec.brush { Some(drawn) } else { None },
            choose_paper: spec.paper == Paper::Any,
            colors: Some(spec.style.paints.len()).filter(|&count| count > 0),
            spell: spec.style.is_lettered,
            measure: difficulty::measurable(puzzle).is_some(),
        }
    }
}
