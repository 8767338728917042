//! Replaces the Unicode punctuation that input methods and web pages put into pasted text.

use std::borrow::Cow;

/// Maps full-width forms, curly quotes and exotic spaces to ASCII, and drops zero-width characters. No line break is
/// removed, so line numbers still match what the user sees.
pub fn normalize(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            '\u{ff01}'..='\u{ff5e}' => plain.push(char::from((character as u32 - 0xfee0) as u8)),
            '\u{2018}'..='\u{201f}' | '\u{300c}'..='\u{300f}' => plain.push('"'),
            '\u{3001}' => plain.push(','),
            '\u{3002}' => plain.push('.'),
            '\u{3010}' => plain.push('['),
            '\u{3011}' => plain.push(']'),
            '\u{2026}' => plain.push_str("..."),
            _ if !character.is_ascii() && character.is_whitespace() => plain.push(' '),
            _ => plain.push(character),
        }
    }
    plain.into()
}
