//! One image of an export: boards side by side, with text and the legend of stamps under them.

use super::legend::legend;
use crate::board::{Rgb, Size};
use crate::draw::camera::PixelRect;
use crate::draw::primitive::{Primitive, Scene, text_width};
use crate::draw::theme::Theme;
use crate::puzzles::Puzzle;

/// The size of the text, in CSS pixels.
const FONT_SIZE: f64 = 15.0;
/// The height of a line of text, in CSS pixels.
const LINE_HEIGHT: f64 = 21.0;
/// The space beside and under a text, in CSS pixels.
const MARGIN: f64 = 12.0;

pub struct ExportImage {
    /// In pixels.
    pub size: Size,
    pub theme: Theme,
    /// In drawing order. The first scene is the backdrop.
    pub scenes: Vec<Scene>,
    ratio: f64,
}

impl ExportImage {
    /// Places the `boards` side by side, each in an equal share of the width of `size`.
    pub fn new(mut boards: Vec<Scene>, size: Size, ratio: f64, theme: Theme) -> Self {
        let count = boards.len();
        boards.iter_mut().enumerate().for_each(|(index, board)| board.left = (index * size.cols / count) as i32);
        let area = PixelRect { x: 0, y: 0, width: size.cols as i32, height: size.rows as i32 };
        let mut image = Self { size, theme, scenes: boards, ratio };
        image.scenes.insert(0, Scene { left: 0, primitives: vec![image.backdrop(area)] });
        image
    }

    fn backdrop(&self, area: PixelRect) -> Primitive {
        Primitive::Fill { area, rgb: self.theme.backdrop, opacity: 255 }
    }

    /// Extends the image downward by a row of texts, each wrapped in a column of equal width.
    /// The row is tall enough for any of the `reserved` texts too, which are not drawn.
    pub fn add_text_row(&mut self, texts: &[(&str, Rgb)], reserved: &[&str]) {
        let [size, line_height, margin] =
            [FONT_SIZE, LINE_HEIGHT, MARGIN].map(|length| (length * self.ratio).ceil() as i32);
        let top = self.size.rows as i32;
        let width = (self.size.cols / texts.len().max(1)) as i32;
        let mut labels = Vec::new();
        let lines_of = |text: &str| wrap(text, size, width - 2 * margin);
        let mut line_count = reserved.iter().map(|text| lines_of(text).len() as i32).max().unwrap_or(0);
        for (&(text, rgb), column) in texts.iter().zip(0..) {
            for (text, row) in lines_of(text).into_iter().zip(0..) {
                labels.push(Primitive::Label {
                    x: column * width + width / 2,
                    y: top + row * line_height + line_height / 2,
                    size,
                    text,
                    rgb,
                });
                line_count = line_count.max(row + 1);
            }
        }
        self.grow(labels, if line_count > 0 { top + line_count * line_height + margin } else { top });
    }

    /// Extends the image downward by a legend of the puzzle's drawn stamps, if it has any.
    pub fn add_legend(&mut self, puzzle: &Puzzle) {
        let (primitives, bottom) = legend(puzzle, self.theme, self.ratio, self.size.cols as i32, self.size.rows as i32);
        self.grow(primitives, bottom);
    }

    /// Adds `primitives`, and extends the image and its backdrop down to `bottom`.
    fn grow(&mut self, primitives: Vec<Primitive>, bottom: i32) {
        self.size.rows = bottom as usize;
        self.scenes[0].primitives =
            vec![self.backdrop(PixelRect { x: 0, y: 0, width: self.size.cols as i32, height: bottom })];
        self.scenes.push(Scene { left: 0, primitives });
    }
}

/// Breaks lines at spaces, and before any Chinese character except closing punctuation.
/// A word that is too long for a line is split.
fn wrap(text: &str, size: i32, width: i32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut start, mut break_at) = (0, 0);
        for (at, character) in paragraph.char_indices() {
            let is_closing = "，。、；：？！）”".contains(character);
            if paragraph[..at].ends_with(' ') || (character >= '\u{2e80}' && !is_closing) {
                break_at = at;
            }
            if at > start && character != ' ' && text_width(&paragraph[start..at + character.len_utf8()], size) > width
            {
                let end = if break_at > start { break_at } else { at };
                lines.push(paragraph[std::mem::replace(&mut start, end)..end].trim().to_owned());
            }
        }
        lines.push(paragraph[start..].trim().to_owned());
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_between_chinese_characters_but_not_before_a_full_stop() {
        assert_eq!(wrap("The last stroke is whole", 10, 60), ["The last", "stroke is", "whole"]);
        assert_eq!(wrap("最后一笔完整。\n揭", 10, 60), ["最后一笔完", "整。", "揭"]);
        assert_eq!(wrap("wildcards", 10, 30), ["wildc", "ards"]);
    }
}
