//! The words of a text: numbers, runs of signs, and anything else.

/// How a format writes its cells.
#[derive(Clone, Copy)]
pub struct Notation {
    /// The characters, other than digits, that stand for a cell.
    pub signs: &'static [u8],
    /// In a drawing, each word is a row, and numbers never share one with signs.
    pub is_drawing: bool,
}

impl Notation {
    /// A board of letters that is read as numbers by mistake should be refused, and not passed over as labels.
    pub const NUMBERS: Self = Self { signs: b"wbWB.", is_drawing: false };

    pub const fn drawing(signs: &'static [u8]) -> Self {
        Self { signs, is_drawing: true }
    }

    /// A fast path for long rows, whose test vectorizes: the length of some start of `bytes` that is all signs.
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
    /// Nothing but the notation's signs.
    Signs,
    /// Nothing, between two separators.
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

/// What each byte adds to a word, or 0 if it ends one. A notation adds its signs.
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

    /// The word that starts here.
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
        // Where line breaks were lost, numbers and signs touch: `3BBWB2`. But `1.` and `#1` are labels.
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

    /// A fast path for the bulk of a judge's input: short numbers with one space before and after.
    /// Fills `tokens` up to `most` from `at` on, and returns where it stopped.
    pub fn read_short_numbers(&self, mut at: usize, tokens: &mut Vec<Token>, most: usize) -> usize {
        let bytes = self.text.as_bytes();
        while let Some([b' ', word @ ..]) = bytes[at..].first_chunk::<9>().filter(|_| !self.notation.is_drawing) {
            let digits = u64::from_le_bytes(*word) ^ 0x3030_3030_3030_3030;
            let others = (digits | digits.wrapping_add(0x0606_0606_0606_0606)) & 0xf0f0_f0f0_f0f0_f0f0;
            let len = others.trailing_zeros() as usize / 8;
            if len == 0 || word.get(len) != Some(&b' ') || tokens.len() >= most {
                break;
            }
            // Combines neighboring digits into pairs, the pairs into fours, and those into the number.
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
