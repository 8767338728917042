//! What all puzzles are made of. Nothing here knows any one of them.

mod answer;
mod bits;
pub mod color;
mod grid;
mod kind;
mod look;
mod mark;
mod message;
mod random;
mod replay;
mod stamp;
mod stroke;
mod work;

pub(crate) use self::answer::Answer;
pub use self::answer::Plan;
pub(crate) use self::bits::{Bits, Set, masks, ones};
pub use self::color::Color;
pub(crate) use self::color::{Census, Paint, Palette, Rgb, Style};
pub use self::grid::{Cell, Size};
pub(crate) use self::grid::{Grid, Rect};
pub(crate) use self::kind::{
    Abilities, Change, Describe, Flaw, Generate, Hand, Kind, Play, RandomPattern, Refusal, Tip, Words,
};
pub(crate) use self::look::Look;
pub(crate) use self::mark::{Mark, Tone};
pub use self::message::Message;
pub(crate) use self::message::{Value, message};
pub(crate) use self::random::Random;
pub use self::replay::Direction;
pub(crate) use self::replay::{Layers, Replay};
pub(crate) use self::stamp::{Imprint, Ink, Stamp, Stamps};
pub(crate) use self::stroke::{Shape, Stroke};
pub(crate) use self::work::Budget;
pub use self::work::Work;
