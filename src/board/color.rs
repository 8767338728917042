//! Colors, which are only labels, and palettes, which say how to show them.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use crate::board::{Message, message};

/// A label from 1 to 4,294,967,295.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Color(#[cfg_attr(feature = "web", tsify(type = "number"))] NonZeroU32);

impl Color {
    /// Color 1.
    pub const WHITE: Self = Self::nth(0);
    /// Color 2.
    pub const BLACK: Self = Self::nth(1);

    /// The color with this number, unless it is 0.
    pub fn new(number: u32) -> Option<Self> {
        NonZeroU32::new(number).map(Self)
    }

    /// The color's number.
    pub const fn get(self) -> u32 {
        self.0.get()
    }

    /// Counts from 0.
    pub(crate) const fn nth(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }
}

/// The number that files give to a color, or to the lack of one.
pub(crate) fn number(color: Option<Color>) -> u32 {
    color.map_or(0, Color::get)
}

/// `0xRRGGBB`.
pub(crate) type Rgb = u32;

/// `over` laid on `under`, with an opacity out of 255.
pub(crate) fn blend(under: Rgb, over: Rgb, opacity: u8) -> Rgb {
    let channel = |shift: u32| {
        ((under >> shift & 255) * (255 - u32::from(opacity)) + (over >> shift & 255) * u32::from(opacity)) / 255
    };
    channel(16) << 16 | channel(8) << 8 | channel(0)
}

/// White, black, the Okabe-Ito colors, and two more that pixel art keeps asking for.
const STANDARD: [(Rgb, &str); 11] = [
    (0xffffff, "color.white"),
    (0x1b1b1f, "color.black"),
    (0xd5451b, "color.red"), // Okabe-Ito's vermilion, moved far enough to be called red
    (0x56b4e9, "color.sky"),
    (0xf0e442, "color.yellow"),
    (0x009e73, "color.green"),
    (0xe69f00, "color.orange"),
    (0x0072b2, "color.blue"),
    (0xcc79a7, "color.pink"),
    (0x7a4b2a, "color.brown"),
    (0x999999, "color.gray"),
];

/// The colors that a puzzle shows in its own way, in rising order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Palette(Vec<(Color, Rgb)>);

impl Palette {
    pub const MAX_COLORS: usize = 256;

    pub fn entries(&self) -> &[(Color, Rgb)] {
        &self.0
    }

    pub fn set(&mut self, color: Color, rgb: Rgb) -> Result<(), Message> {
        match self.find(color) {
            Ok(at) => self.0[at].1 = rgb & 0xffffff,
            Err(at) if self.0.len() < Self::MAX_COLORS => self.0.insert(at, (color, rgb & 0xffffff)),
            Err(_) => return Err(message!("puzzle.palette", limit = Self::MAX_COLORS)),
        }
        Ok(())
    }

    pub fn rgb(&self, color: Color) -> Rgb {
        match (self.find(color), STANDARD.get(color.get() as usize - 1)) {
            (Ok(at), _) => self.0[at].1,
            (_, Some(&(rgb, _))) => rgb,
            // A multiplicative hash scatters neighboring numbers; the mask keeps them off black and white.
            _ => (color.get().wrapping_mul(0x9e37_79b1) >> 8 & 0x9f9f9f) + 0x404040,
        }
    }

    /// What a sentence calls `color`: "red", or "color 17".
    pub fn name(&self, color: Color) -> Message {
        match STANDARD.get(color.get() as usize - 1) {
            Some(&(_, name)) if self.find(color).is_err() => Message::new(name),
            _ => message!("color.number", number = color.get()),
        }
    }

    fn find(&self, color: Color) -> Result<usize, usize> {
        self.0.binary_search_by_key(&color, |entry| entry.0)
    }
}

/// The colors of `cells` in order of appearance, up to `most` of them.
pub(crate) fn distinct(cells: &[Color], most: usize) -> Vec<Color> {
    let mut colors = Vec::new();
    for run in cells.chunk_by(|a, b| a == b) {
        if colors.len() == most {
            break;
        }
        if !colors.contains(&run[0]) {
            colors.push(run[0]);
        }
    }
    colors
}
