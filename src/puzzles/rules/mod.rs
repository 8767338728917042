//! The list of rule sets. Other code works from a `Spec`, and never branches on which rule set it has.
//!
//! To add a rule set, write a module with a `SPEC` (`spec.rs` explains each field), and add it to both lists below.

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
    /// The rule set that the page opens with on a first visit, and that a plain table of colors is read under.
    pub(crate) const DEFAULT: Self = Self::BigBrush;
    /// The rule set that a picture switches to when it needs a block size or colors that its own rule set forbids.
    pub(crate) const GENERAL: Self = Self::Stamp;
}
