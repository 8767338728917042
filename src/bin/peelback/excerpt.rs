//! Shortens what a program printed. The start shows what it was doing, and the end shows how it died.

use crate::input;

/// Keeps the first and last lines of the text and both ends of each long line, and removes control characters.
pub fn excerpt(bytes: &[u8]) -> String {
    let text = input::text(bytes);
    match ends(&text.lines().collect::<Vec<_>>(), 15, 25) {
        ([], _) => "(nothing)\n".to_owned(),
        (all, []) => shorten_lines(all),
        (start, end) => format!("{}(lines left out)\n{}", shorten_lines(start), shorten_lines(end)),
    }
}

fn shorten_lines(lines: &[&str]) -> String {
    let line = |line: &&str| {
        let characters: Vec<_> = line.chars().filter(|&c| c == '\t' || !c.is_control()).collect();
        let (start, end) = ends(&characters, 100, 100);
        format!("{}{}{}\n", String::from_iter(start), if end.is_empty() { "" } else { " ... " }, String::from_iter(end))
    };
    lines.iter().map(line).collect()
}

/// Returns the `first` and the `last` items. If that would leave nothing out, returns all items and an empty slice.
fn ends<T>(items: &[T], first: usize, last: usize) -> (&[T], &[T]) {
    if items.len() > first + last { (&items[..first], &items[items.len() - last..]) } else { (items, &[]) }
}
