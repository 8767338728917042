//! Step tags, such as `@peel2` and `@paint0`. In `marks` and in `caption`, what follows a tag belongs to that step.

use crate::board::{Direction, ReplayStep};

const PREFIXES: [(&str, Direction); 2] = [("@paint", Direction::Paint), ("@peel", Direction::Peel)];

/// The step that a word names, if the word is a tag.
pub fn read(word: &str) -> Option<ReplayStep> {
    PREFIXES.iter().find_map(|&(prefix, direction)| {
        let digits = word.strip_prefix(prefix).filter(|digits| !digits.starts_with('+'))?;
        Some(ReplayStep { direction, number: digits.parse().ok()? })
    })
}

pub fn write(ReplayStep { direction, number }: ReplayStep) -> String {
    format!("{}{number}", PREFIXES[direction as usize].0)
}

/// Splits a caption at its tags. Text before the first tag has no step, and a caption without tags is kept as it is.
pub fn split_caption(caption: &str) -> Vec<(Option<ReplayStep>, &str)> {
    let mut parts = Vec::new();
    let (mut step, mut start, mut end) = (None, 0, 0);
    for word in caption.split_inclusive(|character: char| character.is_ascii_whitespace()) {
        if let Some(next) = read(word.trim_ascii()) {
            let text = caption[start..end].trim_ascii();
            parts.extend((step.is_some() || !text.is_empty()).then_some((step, text)));
            (step, start) = (Some(next), end + word.len());
        }
        end += word.len();
    }
    parts.push((step, if step.is_some() { caption[start..].trim_ascii() } else { caption }));
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_caption_is_split_at_its_tags() {
        assert_eq!(
            split_caption("Always. @peel0 红色\nis whole.\n@paint12 Done. @peel1"),
            [(None, "Always."), (read("@peel0"), "红色\nis whole."), (read("@paint12"), "Done."), (read("@peel1"), "")]
        );
        assert_eq!(
            split_caption(" @peel1 Off."),
            [(Some(ReplayStep { direction: Direction::Peel, number: 1 }), "Off.")]
        );
    }

    #[test]
    fn a_caption_without_tags_is_kept_as_it_is() {
        for caption in ["", " a ", "@1 or @peel", "me@peel1", "@peel1.", "@peel+1", "@Peel1"] {
            assert_eq!(split_caption(caption), [(None, caption)]);
        }
    }
}
