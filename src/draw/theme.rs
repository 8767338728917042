//! The colors of everything but paint. Paint is the same in every theme, so that "white" and "black" stay true.

use crate::board::{Rgb, Tone};

pub const INK: Rgb = 0x17171b;

#[derive(Clone, Copy)]
pub struct Theme {
    /// Behind the board.
    pub backdrop: Rgb,
    /// Rulers, counts and thin lines.
    pub muted: Rgb,
    /// An export's caption, and the name of the direction that a moving image is playing.
    pub text: Rgb,
    /// The name of the direction that a moving image is not playing.
    pub inactive_text: Rgb,
    pub accent: Rgb,
    pub mark: Rgb,
    /// The positions in the textbook's queue.
    pub waiting: Rgb,
    pub unpainted: Rgb,
    /// The color of a wildcard, before any tint of the cell's color in the picture.
    pub wildcard: Rgb,
    /// A wildcard's hatching and question mark.
    pub wildcard_symbol: Rgb,
    pub hole: Rgb,
    /// The tray under the pile.
    pub tray: Rgb,
    /// The translucent plane of each level in the layers.
    pub glass: Rgb,
    /// The trimino pieces with the letters `a` to `d`.
    pub pieces: [Rgb; 4],
}

impl Theme {
    pub const LIGHT: Self = Self {
        backdrop: 0xf6f5f1,
        muted: 0x6b6a72,
        text: 0x1f1e25,
        inactive_text: 0xb4b2b0,
        accent: 0x5b4bd6,
        mark: 0xe0124b,
        waiting: 0x00838f,
        unpainted: 0xe4dcc8,
        wildcard: 0xf0edf6,
        wildcard_symbol: 0x6a5cd0,
        hole: 0xbfc5cc,
        tray: 0xe2e0da,
        glass: 0xffffff,
        pieces: [0xf2b84b, 0x7cc4ee, 0x5cc6a4, 0xe3a1c4],
    };

    pub const DARK: Self = Self {
        backdrop: 0x24252c,
        muted: 0xa7a6b3,
        text: 0xecebf1,
        inactive_text: 0x5c5d68,
        unpainted: 0x575143,
        wildcard: 0x4b4963,
        wildcard_symbol: 0xc4bcff,
        hole: 0x46505e,
        tray: 0x363842,
        glass: 0x4a4c5a,
        ..Self::LIGHT
    };

    /// The color of a mark's tone. White text is readable on each of them.
    pub fn tone(&self, tone: Tone) -> Rgb {
        match tone {
            Tone::Bad | Tone::Cross => self.mark,
            Tone::Good => 0x087f55,
            Tone::Note => 0x1565d8,
        }
    }
}

/// Returns near-black or white, whichever is readable on `rgb`.
pub fn ink_on(rgb: Rgb) -> Rgb {
    let [_, red, green, blue] = rgb.to_be_bytes().map(u32::from);
    if 3 * red + 6 * green + blue > 1250 { INK } else { 0xffffff }
}
