//! Any body under a sound checksum, and any options after it.

#![no_main]

#[path = "../tests/core/envelope.rs"]
mod envelope;

use peelback::Link;

libfuzzer_sys::fuzz_target!(|input: (&[u8], &str)| {
    let (body, options) = input;
    if let Ok(link) = format!("#{}&{options}", envelope::seal('1', body)).parse::<Link>() {
        assert_eq!(link.to_string().parse(), Ok(link));
    }
});
