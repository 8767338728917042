//! The types that all puzzles share: cells, colors, stamps, strokes and replays. Nothing here depends on a rule set.

mod answer;
mod appearance;
mod bits;
pub mod color;
mod grid;
mod kind;
mod mark;
mod message;
mod random;
mod replay;
mod stamp;
mod stroke;
mod work;

pub(crate) use self::answer::Answer;
pub use self::answer::Plan;
pub(crate) use self::appearance::Appearance;
pub(crate) use self::bits::{BitSet, Bits, masks, ones};
pub use self::color::Color;
pub(crate) use self::color::{ColorIndex, Paint, Palette, Rgb, Style};
pub use self::grid::{Cell, Size};
pub(crate) use self::grid::{Grid, Rect};
pub(crate) use self::kind::{
    Abilities, Change, Describe, Generate, Hint, MoveReason, Play, Pointer, PuzzleKind, RandomPattern, Refusal,
    Refutation, Wording,
};
pub(crate) use self::mark::{Mark, Tone};
pub use self::message::Message;
pub(crate) use self::message::{FieldValue, message};
pub(crate) use self::random::Random;
pub use self::replay::Direction;
pub(crate) use self::replay::{Replay, ReplayStep, TopStrokes};
pub(crate) use self::stamp::{Imprint, Ink, Stamp, Stamps};
pub(crate) use self::stroke::{Shape, Stroke};
pub(crate) use self::work::Budget;
pub use self::work::Work;
