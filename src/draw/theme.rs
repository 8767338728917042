//! The colors of everything that is not paint. Paint is the same in every theme, so "white" and "black" stay true.

use crate::board::Rgb;

#[derive(Clone, Copy)]
pub struct Theme {
    /// Behind the board.
    pub backdrop: Rgb,
    pub text: Rgb,
    pub accent: Rgb,
    pub mark: Rgb,
    pub waiting: Rgb,
    pub unpainted: Rgb,
    pub wildcard: Rgb,
    pub wildcard_sign: Rgb,
    pub hole: Rgb,
    /// For `a` to `d`.
    pub pieces: [Rgb; 4],
}

impl Theme {
    pub const LIGHT: Self = Self {
        backdrop: 0xf6f5f1,
        text: 0x6b6a72,
        accent: 0x5b4bd6,
        mark: 0xe0124b,
        waiting: 0x00838f,
        unpainted: 0xe4dcc8,
        wildcard: 0xe2ddfa,
        wildcard_sign: 0x6a5cd0,
        hole: 0xbfc5cc,
        pieces: [0xf2b84b, 0x7cc4ee, 0x5cc6a4, 0xe3a1c4],
    };

    pub const DARK: Self = Self {
        backdrop: 0x24252c,
        text: 0xa7a6b3,
        unpainted: 0x575143,
        wildcard: 0x453e78,
        wildcard_sign: 0xc4bcff,
        hole: 0x46505e,
        ..Self::LIGHT
    };
}

/// Whichever of near-black and white can be read on `rgb`.
pub fn ink_on(rgb: Rgb) -> Rgb {
    let [_, red, green, blue] = rgb.to_be_bytes().map(u32::from);
    if 3 * red + 6 * green + blue > 1250 { 0x17171b } else { 0xffffff }
}
