//! Chessboards with holes, to be covered by straight white-black-white pieces. `tile.rs` has the solver.

mod chessboard;
mod describe;
mod generate;
mod kind;
mod play;
mod repair;
mod tile;

pub(crate) use self::chessboard::Chessboard;
pub use self::chessboard::{ACROSS, DOWN, letter};
use self::chessboard::{ANY_LETTER, piece};
pub use self::tile::Scan;
