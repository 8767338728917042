//! The list of rule sets. Outside this folder, no code treats one differently by its name.

mod bichrome;
mod bigbrush;
mod forgery;
mod printer;
mod sequence;
mod shapes;
mod squares;
mod stamp;
mod stampgrid;
mod stripes;
mod triminoes;

use super::spec::rule_sets;

rule_sets! {
    /// A K×K stamp paints white paper black or white: 51nod 1448.
    Bichrome: bichrome,
    /// A 2×2 brush paints every cell of a canvas: Codeforces 1638D.
    BigBrush: bigbrush,
    /// A rectangular stamp of any size, any colors, with or without paper.
    Stamp: stamp,
    /// White-black-white pieces cover a cut chessboard: Codeforces 44J.
    Triminoes: triminoes,
    /// Stamps that people draw themselves, with a chosen ink or fixed inks.
    Shapes: shapes,
    /// A row of fixed letters stamps a longer one: LeetCode 936.
    Sequence: sequence,
    /// Rectangles of any size, each color at most once: LeetCode 1591.
    Printer: printer,
    /// A square pattern in four quarter turns inks white paper: USACO February 2023 Bronze, Stamp Grid.
    StampGrid: stampgrid,
    /// Red rows and blue columns on white paper: Codeforces 1742C.
    Stripes: stripes,
    /// A pen that inks a 3×3 ring copies a signature: Codeforces 1059B.
    Forgery: forgery,
    /// A 2×2 square of 1s fills a table of 0s: Codeforces 1207B.
    Squares: squares,
}

impl Rules {
    /// What a first visit shows, and what a bare table of colors is taken for.
    pub(crate) const DEFAULT: Self = Self::BigBrush;
    /// Where a picture goes when it needs a block or a palette that its own rules do not allow.
    pub(crate) const GENERAL: Self = Self::Stamp;
}
