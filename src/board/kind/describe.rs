//! The sentences that each kind of puzzle puts in its own words.

use crate::board::{Cell, Direction, FieldValue, Message, Palette, Replay, Stroke};

/// The kind of the message for each occasion. The comments name the fields that the message takes.
pub(crate) struct Wording {
    pub how_to_draw: &'static str,
    /// The `count` of moves made so far.
    pub moves: &'static str,
    /// A `count` of moves that no plan can beat.
    pub fewest: &'static str,
    /// Which `step` gives the cell `at` its final color.
    pub decides: &'static str,
    /// The moves have finished the puzzle.
    pub complete: &'static str,
    /// The moves have left a `count` of cells wrong.
    pub unfinished: &'static str,
    /// How to mark the cells of a claim that the puzzle is impossible.
    pub how_to_claim: &'static str,
    /// The move `at` a cell refutes the claim.
    pub refutes: &'static str,
    /// Follows a refutation, if that depends on ignoring the cells that are not marked.
    pub unmarked_cells: Option<&'static str>,
    /// Says that a claim is accepted, in place of [`Describe::explain`].
    pub claim_accepted: Option<&'static str>,
    /// A hint that does not give the verdict away. It asks which move decides the cell `at`.
    pub asks: &'static str,
    /// What the receiver of a challenge gets, with a `count` to match.
    pub challenge: &'static str,
    /// Item `number` of an author's list of moves, written as `found`, is ruled out by the items before it.
    pub conflict: &'static str,
}

pub(crate) trait Describe {
    fn wording(&self) -> &'static Wording;

    fn how_to_play(&self, direction: Direction) -> Message;

    /// Where a sentence says that a move is.
    fn describe_position(&self, stroke: Stroke) -> FieldValue {
        stroke.corner().into()
    }

    /// Confirms a move that a player has just made forwards.
    fn confirm_move(&self, stroke: Stroke, palette: &Palette) -> Message;

    /// One sentence on the step that `replay` has just made. It is shown during the step and after it, so it must hold
    /// for the board at both times.
    fn narrate(&self, replay: &Replay, palette: &Palette) -> Message;

    /// Says why the cells of `witness` cannot all come out right.
    fn explain(&self, witness: &[Cell]) -> Message;

    /// Says how a move is written, for item `number` of an author's list, which could not be read.
    fn unreadable_move(&self, number: usize, found: &str) -> Message;
}
