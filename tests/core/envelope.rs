//! An independent implementation of a link's envelope (version, body and checksum), written from `docs/links.md`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

/// Makes a code with a correct checksum from any body, valid or not.
pub fn wrap_in_envelope(version: char, body: &[u8]) -> String {
    let code = format!("{version}{}", URL_SAFE_NO_PAD.encode(body));
    let digits: Vec<_> = ('0'..='9').chain('A'..='Z').chain('a'..='z').collect();
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(code.as_bytes());
    code.chars().chain((0..6).rev().map(|place| digits[(checksum / 62_u32.pow(place) % 62) as usize])).collect()
}
