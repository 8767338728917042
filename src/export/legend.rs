//! The legend: a puzzle's drawn stamps in a row. A reader needs it to follow an export.

use crate::board::{Ink, Rgb};
use crate::draw::camera::PixelRect;
use crate::draw::primitive::Primitive;
use crate::draw::theme::{Theme, ink_on};
use crate::puzzles::Puzzle;

/// The color of the cells that a stamp does not ink. It is pale in both themes, so that black ink shows.
const UNTOUCHED: Rgb = 0xd9d7de;
/// The greatest height of a stamp, in CSS pixels.
const HEIGHT: f64 = 64.0;
/// The space around each stamp, in CSS pixels.
const GAP: f64 = 12.0;

/// Returns the legend's primitives, centered in `width` and starting at `top`, and the y at which the legend ends.
/// The legend is empty if the stamps are so large that their cells could not be made out.
pub fn legend(puzzle: &Puzzle, theme: Theme, ratio: f64, width: i32, top: i32) -> (Vec<Primitive>, i32) {
    let (stamps, palette) = (puzzle.kind().stamps(), &puzzle.palette);
    let [gap, height, edge] = [GAP, HEIGHT, 3.0].map(|length| (length * ratio).ceil() as i32);
    let Some(rows) = stamps.iter().map(|stamp| stamp.size().rows as i32).max() else { return (Vec::new(), top) };
    let cols: i32 = stamps.iter().map(|stamp| stamp.size().cols as i32).sum();
    let gaps = gap * (stamps.len() as i32 - 1);
    let largest = ratio * if palette.style.is_lettered { 22.0 } else { 12.0 };
    let side = (largest as i32).min(height / rows).min((width - gaps - 2 * gap) / cols);
    if side < 2 {
        return (Vec::new(), top);
    }
    let (mut primitives, mut x) = (Vec::new(), (width - gaps - side * cols) / 2);
    for stamp in stamps.iter() {
        let [width, height] = [stamp.size().cols, stamp.size().rows].map(|cells| cells as i32 * side);
        let y = top + edge + (side * rows - height) / 2;
        primitives.push(Primitive::Fill {
            area: PixelRect { x, y, width, height }.inset(-edge),
            rgb: UNTOUCHED,
            opacity: 255,
        });
        for &(cell, ink) in stamp.inked() {
            let area =
                PixelRect { x: x + cell.col as i32 * side, y: y + cell.row as i32 * side, width: side, height: side };
            let (rgb, letter) = match ink {
                Ink::Chosen => (theme.accent, None),
                Ink::Fixed(color) => (palette.rgb(color), palette.letter(color)),
            };
            primitives.push(Primitive::Fill { area, rgb, opacity: 255 });
            let ([x, y], size) = (area.center(), side * 3 / 5);
            primitives.extend(letter.map(|letter| Primitive::Label {
                x,
                y,
                size,
                text: letter.into(),
                rgb: ink_on(rgb),
            }));
        }
        x += width + gap;
    }
    (primitives, top + side * rows + 2 * edge + gap)
}
