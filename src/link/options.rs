//! Options such as `mode=peel`. They mean the same inside a code, typed after it, and as attributes of the element.

/// The options that the element has attributes for.
const ATTRIBUTES: [&str; 22] = [
    "mode", "step", "moves", "marks", "plan", "caption", "par", "exercise", "hints", "controls", "editable",
    "autoplay", "loop", "speed", "theme", "lang", "story", "view", "angle", "fit", "numbers", "code",
];
/// The options that record the progress or the result of a game. The element has no attributes for them.
const OUTCOMES: [&str; 7] = ["result", "solution", "claim", "called", "hinted", "missed", "peeked"];

/// Names and values. Each name is a known option, and appears at most once.
#[derive(Clone, Debug, Default)]
pub struct Options(pub Vec<(&'static str, String)>);

impl Options {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| *key == name).map(|(_, value)| value.as_str())
    }

    /// Sets an option, replacing any earlier value. If the name is unknown, sets nothing and returns `false`.
    pub fn set(&mut self, name: &str, value: &str) -> bool {
        let known = known(name);
        self.0.retain(|(key, _)| *key != name);
        self.0.extend(known.map(|name| (name, value.to_owned())));
        known.is_some()
    }

    /// Sets the options of a query such as `mode=peel&step=2`. If a name is repeated, its first value counts, and
    /// unknown names are ignored. With `is_typed`, trailing punctuation is removed from the last option, because a link
    /// in a sentence may have picked some up.
    pub fn overlay(&mut self, query: &str, is_typed: bool) {
        let mut pairs = form_urlencoded::parse(query.as_bytes()).peekable();
        let mut given = Vec::new();
        while let Some((name, value)) = pairs.next() {
            let (mut name, mut value) = (&*name, &*value);
            if is_typed && pairs.peek().is_none() && name != "caption" {
                // Keep the brackets that close a mark's label.
                let closing = value.match_indices(']').take(value.matches('[').count()).last();
                let end = super::without_punctuation(value).len().max(closing.map_or(0, |(at, _)| at + 1));
                (name, value) = (super::without_punctuation(name), &value[..end]);
            }
            if let Some(name) = known(name).filter(|name| !given.contains(name)) {
                self.set(name, value);
                given.push(name);
            }
        }
    }

    /// Writes the options as a query that [`Self::overlay`] can read.
    pub fn query(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish()
    }

    /// Removes and returns the options that the element has attributes for.
    pub fn take_attributes(&mut self) -> Self {
        Self(self.0.extract_if(.., |(name, _)| ATTRIBUTES.contains(name)).collect())
    }
}

fn known(name: &str) -> Option<&'static str> {
    ATTRIBUTES.iter().chain(&OUTCOMES).copied().find(|&known| known == name)
}
