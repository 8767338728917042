//! How a cell appears, on the canvas and to a screen reader.

use super::Color;

/// How a cell appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Appearance {
    Paint(Color),
    Unpainted,
    Wildcard,
    Hole,
    /// Under a lettered piece, which lets the color of the board's square show.
    Piece {
        letter: Color,
        square: Color,
    },
}

impl Appearance {
    /// How a cell of the finished picture appears.
    pub fn of(color: Option<Color>) -> Self {
        color.map_or(Self::Hole, Self::Paint)
    }
}
