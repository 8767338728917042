//! What a puzzle lets people do, so that the page never has to ask which rule set it has.

use serde::Serialize;
use tsify::Tsify;

use crate::puzzles::Puzzle;
use crate::puzzles::constraints::{BrushSpec, DrawnStamps, Paper, Sides};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PageAbilities {
    /// Whether it is a picture, which has colors and can be peeled.
    peel: bool,
    /// Whether its moves are pieces that can be turned.
    turn_piece: bool,
    /// Whether a stroke is a rectangle that is dragged out.
    drag: bool,
    /// For each stamp, whether it takes the color in hand.
    choose_ink: Vec<bool>,
    /// Whether its moves say which stamp made them.
    number_stamps: bool,
    /// Which sizes the board can be given, and the block, if that can be changed.
    #[tsify(type = "Sides")]
    size_board: Sides,
    #[tsify(type = "Sides | undefined")]
    size_block: Option<Sides>,
    draw_stamps: Option<DrawnStamps>,
    choose_paper: bool,
    /// How many colors there are, unless any number is one.
    colors: Option<usize>,
    /// Whether those are letters.
    spell: bool,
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
            size_board: spec.sides,
            size_block: if let BrushSpec::AnyBlock(sides) = spec.brush { Some(sides) } else { None },
            draw_stamps: if let BrushSpec::Drawn(drawn) = spec.brush { Some(drawn) } else { None },
            choose_paper: spec.paper == Paper::Any,
            colors: Some(spec.style.paints.len()).filter(|&count| count > 0),
            spell: spec.style.is_lettered,
        }
    }
}
