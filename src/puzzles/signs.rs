//! Converts signs, the characters that a rule set writes its cells with, into colors and stamps.

use super::constraints::Paper;
use crate::board::{Color, FieldValue, Grid, Ink, Message, Stamp, Style, message};

/// Maps each sign, in either case, to its color in `style`.
pub fn colors(signs: &Grid<u8>, style: &Style) -> Grid<Color> {
    let mut table = [Color::WHITE; 256];
    for (index, paint) in style.paints.iter().enumerate() {
        table[usize::from(paint.sign.to_ascii_lowercase())] = Color::nth(index);
        table[usize::from(paint.sign.to_ascii_uppercase())] = Color::nth(index);
    }
    Grid::new(signs.size(), signs.items().iter().map(|&sign| table[usize::from(sign)]).collect())
}

/// A stamp of fixed inks, which leaves a cell untouched where it has the paper's sign.
pub fn stamp(signs: &Grid<u8>, style: &Style, paper: Paper) -> Stamp {
    let ink = |&color: &Color| (paper != Paper::Fixed(color)).then_some(Ink::Fixed(color));
    Stamp::new(Grid::new(signs.size(), colors(signs, style).items().iter().map(ink).collect()))
}

/// Describes a valid cell for an error message: the style's signs, such as ". or #", or any color if it has no signs.
pub fn expected_cell(style: &Style) -> Message {
    let signs = style.paints.iter().map(|paint| FieldValue::from(char::from(paint.sign)));
    signs.reduce(|a, b| message!("or", a, b).into()).map_or(message!("a-color"), |signs| message!("a-sign", signs))
}
