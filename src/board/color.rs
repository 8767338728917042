//! Colors, which are only labels, and palettes, which say how to show them.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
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

    /// The color with number `index + 1`.
    pub(crate) const fn nth(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }
}

/// The number that stands for `color` in a file, with 0 for no color.
pub(crate) fn number(color: Option<Color>) -> u32 {
    color.map_or(0, Color::get)
}

/// `0xRRGGBB`.
pub(crate) type Rgb = u32;

/// Splits a color into its red, green and blue channels.
pub(crate) fn channels(rgb: Rgb) -> [u8; 3] {
    [16, 8, 0].map(|shift| (rgb >> shift) as u8)
}

/// Blends `over` onto `under`, with an opacity from 0 to 255.
pub(crate) fn blend(under: Rgb, over: Rgb, opacity: u8) -> Rgb {
    let channel = |shift: u32| {
        ((under >> shift & 255) * (255 - u32::from(opacity)) + (over >> shift & 255) * u32::from(opacity)) / 255
    };
    channel(16) << 16 | channel(8) << 8 | channel(0)
}

/// The default palette, with the message that names each color: white, black, the Okabe-Ito colors, and then brown and
/// gray, which are common in pixel art.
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

/// A color that a rule set writes as a character, its `sign`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Paint {
    pub sign: u8,
    pub rgb: Rgb,
    /// The kind of the message that names the color.
    pub name: &'static str,
}

impl Paint {
    /// The standard color with this `number`, counted from 1.
    pub const fn standard(number: usize, sign: u8) -> Self {
        Self { sign, rgb: STANDARD[number - 1].0, name: STANDARD[number - 1].1 }
    }
}

/// How the boards of a rule set look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Style {
    /// Colors 1, 2 and so on, if the rule set has a fixed list of colors. If this is empty, any color is allowed.
    pub paints: &'static [Paint],
    /// Whether cells show their signs.
    pub is_lettered: bool,
    /// The number that stands for color 1 in a table, and on the board. Later colors count on from it.
    pub first_number: u32,
    /// The color of the grid lines.
    pub grid: Rgb,
}

impl Style {
    pub const PLAIN: Self = Self { paints: &[], is_lettered: false, first_number: 1, grid: 0x808088 };

    pub const fn of(paints: &'static [Paint]) -> Self {
        Self { paints, ..Self::PLAIN }
    }

    pub fn paint(&self, color: Color) -> Option<&'static Paint> {
        self.paints.get(color.get() as usize - 1)
    }

    pub fn number(&self, color: Color) -> u32 {
        color.get() - 1 + self.first_number
    }

    /// What the rule set's text format writes for a color: its sign if it has one, or else its number.
    pub fn sign(&self, color: Color) -> String {
        self.paint(color).map_or_else(|| self.number(color).to_string(), |paint| char::from(paint.sign).into())
    }

    /// The largest color that the rule set allows.
    pub fn last_color(&self) -> Color {
        Color::new(self.paints.len() as u32).unwrap_or(Color(NonZeroU32::MAX))
    }
}

/// How one puzzle shows its colors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Palette {
    pub style: &'static Style,
    /// The RGB values that the puzzle sets in place of the default ones.
    overrides: BTreeMap<Color, Rgb>,
}

impl Palette {
    pub const MAX_COLORS: usize = 256;

    pub fn new(style: &'static Style) -> Self {
        Self { style, overrides: BTreeMap::new() }
    }

    pub fn entries(&self) -> &BTreeMap<Color, Rgb> {
        &self.overrides
    }

    pub fn set(&mut self, color: Color, rgb: Rgb) -> Result<(), Message> {
        if self.overrides.len() == Self::MAX_COLORS && !self.overrides.contains_key(&color) {
            return Err(message!("puzzle.palette", limit = Self::MAX_COLORS));
        }
        self.overrides.insert(color, rgb & 0xffffff);
        Ok(())
    }

    pub fn rgb(&self, color: Color) -> Rgb {
        match (self.overrides.get(&color), self.default_rgb_and_name(color)) {
            (Some(&rgb), _) => rgb,
            (_, Some((rgb, _))) => rgb,
            // A multiplicative hash scatters neighboring numbers; the mask keeps them off black and white.
            _ => (color.get().wrapping_mul(0x9e37_79b1) >> 8 & 0x9f9f9f) + 0x404040,
        }
    }

    /// What a sentence calls `color`: "red", "color 17", or its letter.
    pub fn name(&self, color: Color) -> Message {
        match (self.letter(color), self.default_rgb_and_name(color)) {
            (Some(letter), _) => message!("color.letters", word = letter),
            (_, Some((_, name))) if !self.overrides.contains_key(&color) => Message::new(name),
            _ => message!("color.number", number = color.get()),
        }
    }

    /// The letter that a cell of this color shows, if any.
    pub fn letter(&self, color: Color) -> Option<char> {
        self.style.paint(color).filter(|_| self.style.is_lettered).map(|paint| paint.sign.into())
    }

    fn default_rgb_and_name(&self, color: Color) -> Option<(Rgb, &'static str)> {
        let standard = STANDARD.get(color.get() as usize - 1).copied();
        self.style.paint(color).map(|paint| (paint.rgb, paint.name)).or(standard)
    }
}

/// A set of colors, numbered from 0 in the order in which they were added.
#[derive(Default)]
pub(crate) struct ColorIndex {
    numbers: BTreeMap<Color, usize>,
    pub colors: Vec<Color>,
}

impl ColorIndex {
    /// Indexes the first `most` distinct colors of `cells`.
    pub fn of(cells: &[Color], most: usize) -> Self {
        let mut index = Self::default();
        for run in cells.chunk_by(|a, b| a == b) {
            if index.colors.len() == most {
                break;
            }
            index.add(run[0]);
        }
        index
    }

    /// Adds a color, and returns whether it is new.
    pub fn add(&mut self, color: Color) -> bool {
        let Entry::Vacant(entry) = self.numbers.entry(color) else { return false };
        entry.insert(self.colors.len());
        self.colors.push(color);
        true
    }

    pub fn number(&self, color: Color) -> Option<usize> {
        self.numbers.get(&color).copied()
    }
}
