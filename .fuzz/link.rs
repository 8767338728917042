//! Any body under a sound checksum, and any options after it.

#![no_main]

#[path = "../tests/core/envelope.rs"]
mod envelope;

use peelback::{Link, PuzzleSet};

libfuzzer_sys::fuzz_target!(|input: (&[u8], &str)| {
    let (body, options) = input;
    let text = format!("#{}&{options}", envelope::wrap_in_envelope('1', body));
    if let Ok(link) = text.parse::<Link>() {
        assert_eq!(link.to_string().parse(), Ok(link));
    }
    if let Ok(set) = text.parse::<PuzzleSet>() {
        assert_eq!(set.to_string().parse(), Ok(set));
    }
});
