//! Splits text into tokens: numbers, runs of signs, and other words. A sign is a character that stands for a cell, such
//! as `#` or `W`.

/// How a format writes its cells.
#[derive(Clone, Copy)]
pub struct Notation {
    /// The characters, other than digits, that stand for a cell.
    pub signs: &'static [u8],
    /// Whether the board is a drawing, written with one sign for each cell. Then a word of several signs is a whole
    /// row, and numbers never share a row with signs.
    pub is_drawing: bool,
}

impl Notation {
    /// The notation for tables of numbers. It still has signs, so that a board of letters that is read as numbers by
    /// mistake is refused instead of being skipped as labels.
    pub const NUMBERS: Self = Self { signs: b"wbWB.", is_drawing: false };

    pub const fn drawing(signs: &'static [u8]) -> Self {
        Self { signs, is_drawing: true }
    }

    /// Returns the length of a prefix of `bytes` that is all signs, though not always the longest such prefix. This is
    /// a fast path for long rows: it tests 32 bytes at a time, in a form that vectorizes.
    fn sign_prefix_len(self, bytes: &[u8]) -> usize {
        let signs: [u8; 5] = std::array::from_fn(|at| self.signs[at % self.signs.len()]);
        let is_sign = |byte: u8| signs.iter().fold(false, |any, &sign| any | (byte == sign));
        let are_signs = |chunk: &&[u8; 32]| chunk.iter().fold(true, |all, &byte| all & is_sign(byte));
        32 * bytes.as_chunks().0.iter().take_while(are_signs).count()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenClass {
    Number(u32),
    /// A word made only of the notation's signs.
    Signs,
    /// The missing value between two adjacent separators, as in `1,,2`.
    EmptyCell,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub class: TokenClass,
    pub(super) start: u32,
    pub(super) end: u32,
}

impl Token {
    pub fn number(&self) -> Option<u32> {
        if let TokenClass::Number(number) = self.class { Some(number) } else { None }
    }

    pub fn len(&self) -> usize {
        (self.end - self.start) as usize
    }
}

const DIGIT: u8 = 1;
const SIGN: u8 = 2;
const OTHER: u8 = 4;

/// The class of each byte: `DIGIT`, `OTHER`, or 0 for a byte that ends a word. Each tokenizer marks its notation's
/// signs as `SIGN` in its own copy.
static BYTE_CLASSES: [u8; 256] = {
    let (mut table, mut byte) = ([0; 256], 0);
    while byte < 256 {
        table[byte] = match byte as u8 {
            b'0'..=b'9' => DIGIT,
            b'\t'..=b'\r' | b' ' | b',' | b';' | b'|' | b'=' | b':' | b'"' | b'\'' | b'`' | b'\\' => 0,
            b'(' | b')' | b'[' | b']' | b'{' | b'}' => 0,
            _ => OTHER,
        };
        byte += 1;
    }
    table
};

pub fn is_in_word(byte: u8) -> bool {
    BYTE_CLASSES[usize::from(byte)] != 0
}

#[derive(Clone)]
pub struct Tokenizer<'a> {
    text: &'a str,
    notation: Notation,
    byte_classes: [u8; 256],
}

impl<'a> Tokenizer<'a> {
    pub fn new(text: &'a str, notation: Notation) -> Self {
        let mut byte_classes = BYTE_CLASSES;
        notation.signs.iter().for_each(|&sign| byte_classes[usize::from(sign)] = SIGN);
        Self { text, notation, byte_classes }
    }

    /// Returns the token that starts at byte offset `start`.
    pub fn at(&self, start: usize) -> Token {
        let (bytes, byte_classes) = (self.text.as_bytes(), &self.byte_classes);
        let run = |from: usize, classes: u8| {
            from + bytes[from..]
                .iter()
                .position(|&byte| byte_classes[usize::from(byte)] & classes == 0)
                .unwrap_or(bytes.len() - from)
        };
        let class = byte_classes[usize::from(bytes[start])];
        let signs = if class == SIGN { self.notation.sign_prefix_len(&bytes[start..]) } else { 0 };
        let (run_end, end) = (run(start + signs, class), |from| run(from, DIGIT | SIGN | OTHER));
        // In a drawing that has lost its line breaks, numbers and signs touch, as in `3BBWB2`, and must be split. But
        // `1.` and `#1` are labels, and stay whole.
        let is_glued = || {
            self.notation.is_drawing
                && run(run_end, DIGIT | SIGN) == end(run_end)
                && bytes[run_end] != b'.'
                && bytes[start..run_end] != *b"#"
        };
        let is_whole = class != OTHER && (end(run_end) == run_end || is_glued());
        let end = if is_whole { run_end } else { end(run_end) };
        let class = match class {
            DIGIT if is_whole => self.text[start..run_end].parse().map_or(TokenClass::Other, TokenClass::Number),
            SIGN if is_whole => TokenClass::Signs,
            _ => TokenClass::Other,
        };
        Token { class, start: start as u32, end: end as u32 }
    }

    /// Appends the numbers from offset `at` on to `tokens`, until it holds `most`, and returns the offset reached. This
    /// is a fast path for the bulk of a judge's input. It takes only numbers of up to seven digits with one space
    /// before and after, and parses each as a single `u64`.
    pub fn read_short_numbers(&self, mut at: usize, tokens: &mut Vec<Token>, most: usize) -> usize {
        let bytes = self.text.as_bytes();
        while let Some([b' ', word @ ..]) = bytes[at..].first_chunk::<9>().filter(|_| !self.notation.is_drawing) {
            let digits = u64::from_le_bytes(*word) ^ 0x3030_3030_3030_3030;
            let others = (digits | digits.wrapping_add(0x0606_0606_0606_0606)) & 0xf0f0_f0f0_f0f0_f0f0;
            let len = others.trailing_zeros() as usize / 8;
            if len == 0 || word.get(len) != Some(&b' ') || tokens.len() >= most {
                break;
            }
            // Combines neighboring digits into pairs, the pairs into groups of four, and the groups into the number.
            let mut number = digits << (64 - 8 * len);
            number = (number * 10 + (number >> 8)) & 0x00ff_00ff_00ff_00ff;
            number = (number * 100 + (number >> 16)) & 0x0000_ffff_0000_ffff;
            let number = (number * 10_000 + (number >> 32)) as u32;
            tokens.push(Token { class: TokenClass::Number(number), start: at as u32 + 1, end: (at + 1 + len) as u32 });
            at += 1 + len;
        }
        at
    }
}
