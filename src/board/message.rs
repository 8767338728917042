//! Errors and explanations as data. The text of each message is a template in `www/locales`.

use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

/// An error or an explanation. It displays in English and serializes as `{kind, …fields}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    kind: &'static str,
    fields: Vec<(&'static str, FieldValue)>,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
pub(crate) enum FieldValue {
    Number(u32),
    Text(String),
    Phrase(Message),
}

/// Builds a [`Message`], as in `message!("check.too-many", count = moves.len(), limit)`. A bare identifier is both the
/// name of a field in the template and its value.
macro_rules! message {
    ($kind:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::board::Message::new($kind)$(.with(stringify!($name), $crate::board::message!(@value $name $($value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use message;

impl Message {
    pub(crate) fn new(kind: &'static str) -> Self {
        Self { kind, fields: Vec::new() }
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<FieldValue>) -> Self {
        self.fields.push((name, value.into()));
        self
    }

    /// A name for what happened, such as `link.damaged`.
    pub fn kind(&self) -> &'static str {
        self.kind
    }

    /// The same message, with the number of the input line that it is about.
    pub(crate) fn on_line(self, line: usize) -> Self {
        self.with("line", line)
    }

    /// The input line that the message is about, counted from 1.
    pub(crate) fn line(&self) -> Option<usize> {
        if let Some(&FieldValue::Number(line)) = self.field("line") { Some(line as usize) } else { None }
    }

    pub(crate) fn field(&self, name: &str) -> Option<&FieldValue> {
        self.fields.iter().find(|(key, _)| *key == name).map(|(_, value)| value)
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("kind", self.kind())?;
        self.fields.iter().try_for_each(|(name, value)| map.serialize_entry(name, value))?;
        map.end()
    }
}

impl std::error::Error for Message {}

/// In a browser the page fills in the templates, so they are left out of the WebAssembly.
#[cfg(target_arch = "wasm32")]
impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.kind())
    }
}

/// Fills in `{field}`, and `{field|one|many}` by the field's number, as `www/ui/messages.ts` does.
#[cfg(not(target_arch = "wasm32"))]
impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        use std::{collections::BTreeMap, sync::LazyLock};
        static ENGLISH: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
            let files =
                [include_str!("../../www/locales/player/en.json"), include_str!("../../www/locales/page/en.json")];
            let parse = |json| serde_json::from_str::<BTreeMap<_, _>>(json).expect("a locale maps kinds to templates");
            files.into_iter().flat_map(parse).collect()
        });

        let prefix = if self.line().is_some() { ENGLISH["line"].as_str() } else { "" };
        let template = prefix.to_owned() + ENGLISH.get(self.kind()).map_or(self.kind(), String::as_str);
        // After a split at the braces, the parts alternate between literal text and slots.
        for (index, part) in template.split(['{', '}']).enumerate() {
            let slot: Vec<_> = part.split('|').collect();
            match (self.field(slot[0]).filter(|_| index % 2 == 1), &slot[1..]) {
                (None, _) => out.write_str(part)?,
                (Some(value), [one, many]) => {
                    out.write_str(if *value == FieldValue::Number(1) { one } else { many })?
                }
                (Some(FieldValue::Number(number)), _) => write!(out, "{number}")?,
                (Some(FieldValue::Text(text)), _) => out.write_str(text)?,
                (Some(FieldValue::Phrase(phrase)), _) => write!(out, "{phrase}")?,
            }
        }
        Ok(())
    }
}

impl From<u32> for FieldValue {
    fn from(number: u32) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for FieldValue {
    fn from(number: usize) -> Self {
        Self::Number(number.try_into().unwrap_or(u32::MAX))
    }
}

/// Quotes the first 32 characters of some input. Control characters and invisible characters are written as Unicode
/// escapes, so that they can be seen and cannot affect a terminal.
impl From<&str> for FieldValue {
    fn from(text: &str) -> Self {
        const LONGEST: usize = 32;
        let is_invisible =
            |c| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}');
        let (mut characters, mut quoted) = (text.chars(), String::new());
        for character in characters.by_ref().take(LONGEST) {
            match character {
                _ if character.is_whitespace() => quoted.push(' '),
                _ if character.is_control() || is_invisible(character) => quoted.extend(character.escape_unicode()),
                _ => quoted.push(character),
            }
        }
        quoted.extend(characters.next().map(|_| '…'));
        Self::Text(quoted)
    }
}

impl From<char> for FieldValue {
    fn from(character: char) -> Self {
        character.to_string().as_str().into()
    }
}

impl From<Message> for FieldValue {
    fn from(phrase: Message) -> Self {
        Self::Phrase(phrase)
    }
}
