//! Reads and writes the numbers, texts and runs of bytes that the body of any code is made of.

use crate::board::{Message, message};

pub fn invalid() -> Message {
    message!("link.invalid")
}

/// The bytes that have not been read yet.
pub struct ByteReader<'a>(pub &'a [u8]);

impl<'a> ByteReader<'a> {
    pub fn take(&mut self, len: usize) -> Result<&'a [u8], Message> {
        self.0.split_off(..len).ok_or_else(invalid)
    }

    /// Reads a length, and returns a reader for that many following bytes.
    pub fn length_prefixed(&mut self) -> Result<Self, Message> {
        let len = self.number()?;
        self.take(len as usize).map(Self)
    }

    pub fn text(self) -> Result<&'a str, Message> {
        str::from_utf8(self.0).map_err(|_| invalid())
    }

    /// Reads a varint: seven bits in each byte, lowest first.
    pub fn number(&mut self) -> Result<u32, Message> {
        let mut number = 0;
        for (at, &byte) in self.0.iter().take(5).enumerate() {
            number |= u64::from(byte & 0x7f) << (7 * at);
            if byte < 0x80 {
                self.0 = &self.0[at + 1..];
                return number.try_into().map_err(|_| invalid());
            }
        }
        Err(invalid())
    }
}

/// Writes numbers as varints: seven bits in each byte, lowest first.
pub fn put(out: &mut Vec<u8>, numbers: impl IntoIterator<Item = u32>) {
    for mut number in numbers {
        while number >= 0x80 {
            out.push(number as u8 | 0x80);
            number >>= 7;
        }
        out.push(number as u8);
    }
}

pub fn put_length_prefixed(out: &mut Vec<u8>, bytes: &[u8]) {
    put(out, [bytes.len() as u32]);
    out.extend(bytes);
}
