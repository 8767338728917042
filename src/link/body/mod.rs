//! The bytes inside a version 1 code, as `docs/links.md` specifies them.

mod read;
mod write;

pub use self::read::{inflate, read};
pub use self::write::{Packing, append_payload, write};
use super::record::most_moves;
use crate::board::Size;
use crate::paint::brush;
use crate::puzzles::constraints::BrushSpec;

/// This bit is set in the first byte, beside the rule set's number, if the payload is compressed.
pub const DEFLATED: u8 = 0x80;
/// In place of a rule set's number, these say that a code holds a set of puzzles, or a player's games of a set.
pub const SET: u8 = 64;
pub const HAND_IN: u8 = 68;
/// Cells with at most this many distinct values can be stored as indexes into a table of those values.
const MAX_IN_TABLE: usize = 256;

// The tags of the optional sections that follow the cells.
const TITLE: u32 = 1;
const PALETTE: u32 = 2;
const MOVES: u32 = 3;
const OPTIONS: u32 = 4;
const HISTORY: u32 = 5;
const OUTPUT: u32 = 6;
const SHORTEST_PLAN: u32 = 7;

/// The most bytes that a compressed payload may inflate to. It allows for the longest cells, stamps and moves, a
/// program's output for a judge's largest board, and the short sections.
fn most_payload(size: Size, brush: BrushSpec) -> usize {
    let stamps = if let BrushSpec::Drawn(_) = brush { 7 * brush::MAX_STAMP_CELLS } else { 0 };
    stamps + 5 * size.area() + 9 * most_moves(size) + 24 * size.area().min(1 << 20) + 8192
}

/// The number of bits in an index into a table. Powers of two keep rows aligned with bytes, which helps deflate.
fn index_width(entries: usize) -> usize {
    [0, 1, 2, 4, 8].into_iter().find(|width| entries <= 1 << width).unwrap_or(8)
}
