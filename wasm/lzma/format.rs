//! What both sides agree on. A packed file is the unpacked length in four bytes, and then a bare LZMA stream.

/// How many high bits of a byte predict the next. This packs the embed best.
pub const CONTEXT_BITS: u32 = 3;
/// Instructions have no alignment, so a byte's position predicts nothing.
pub const POSITION_BITS: u32 = 0;
/// How far back a match can reach, which is more than the embed's length.
pub const WINDOW: u32 = 1 << 20;
