//! Reads and writes the `marks` option, such as `1,2 @peel1 2,2-3,4:good[last stroke]`. People write it by hand, so
//! rows and columns count from 1.

use super::lists::{cell, is_separator};
use super::step_tags;
use crate::board::{Cell, Mark, Message, Rect, Size, Tone, message};

/// The name of each tone, in the order of the variants of `Tone`.
const TONES: [(&str, Tone); 4] =
    [("bad", Tone::Bad), ("good", Tone::Good), ("note", Tone::Note), ("cross", Tone::Cross)];
/// In characters.
const LONGEST_LABEL: usize = 24;
/// Marks are limited because every mark is redrawn in every animation frame.
const MAX_MARKS: usize = 10_000;

pub fn read(text: &str, size: Size) -> Result<Vec<Mark>, Message> {
    let (mut is_in_label, mut previous) = (false, ' ');
    let items = text.split(|character| {
        // Only a bracket at the end of a mark closes its label, so a label can be `a[i][j]`.
        let ends_mark = previous == ']' && is_separator(character);
        is_in_label = character == '[' || (is_in_label && !ends_mark);
        previous = character;
        is_separator(character) && !is_in_label
    });
    let (mut marks, mut step) = (Vec::new(), None);
    for found in items.filter(|item| !item.is_empty()) {
        let number = marks.len() + 1;
        if found.starts_with('@') {
            step = Some(step_tags::read(found).ok_or_else(|| message!("list.step", found))?);
            continue;
        }
        if number > MAX_MARKS {
            return Err(message!("list.many-marks", limit = MAX_MARKS));
        }
        let (head, label) = found.split_once('[').unwrap_or((found, "]"));
        let (corners, tone) = head.split_once(':').unwrap_or((head, "bad"));
        let (first, last) = corners.split_once('-').unwrap_or((corners, corners));
        let [first, last] = [first, last].map(|corner| cell(corner).filter(|&cell| size.contains(cell)));
        let (first, last) = first.zip(last).ok_or_else(|| message!("list.mark", number, found, size))?;
        let &(_, tone) =
            TONES.iter().find(|(name, _)| *name == tone).ok_or_else(|| message!("list.tone", number, found))?;
        let label = label.strip_suffix(']').filter(|label| label.chars().nth(LONGEST_LABEL).is_none());
        let label = label.ok_or_else(|| message!("list.label", number, found, limit = LONGEST_LABEL))?;
        marks.push(Mark { rect: Rect::spanning(first, last), tone, label: label.to_owned(), step });
    }
    Ok(marks)
}

/// Writes marks in the syntax that [`read`] parses. The marks without a step must come first.
pub fn write(marks: &[Mark]) -> String {
    let (mut items, mut step) = (Vec::new(), None);
    for mark in marks {
        items.extend(mark.step.filter(|_| mark.step != step).map(step_tags::write));
        items.push(write_one(mark));
        step = mark.step;
    }
    items.join(" ")
}

fn write_one(Mark { rect, tone, label, .. }: &Mark) -> String {
    let corner = |cell: Cell| format!("{},{}", cell.row + 1, cell.col + 1);
    let mut text = corner(rect.corner());
    if rect.size().area() > 1 {
        text += &format!("-{}", corner(rect.last()));
    }
    if *tone != Tone::Bad {
        text += &format!(":{}", TONES[*tone as usize].0);
    }
    if !label.is_empty() {
        text += &format!("[{label}]");
    }
    text
}
