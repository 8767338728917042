//! The sentences that differ between pictures and chessboards.

use crate::board::{Cell, Direction, FieldValue, Message, Palette, Replay, Stroke};

/// Which message a kind of puzzle uses for each purpose. The comments name the fields that each message takes.
pub(crate) struct Wording {
    /// Explains how to edit the board.
    pub how_to_draw: &'static str,
    /// Gives the `count` of moves made so far.
    pub moves: &'static str,
    /// Says that a `count` of moves is the fewest possible.
    pub fewest: &'static str,
    /// Says which `step` gives the cell `at` its final color.
    pub decides: &'static str,
    /// Says that the moves have finished the puzzle.
    pub complete: &'static str,
    /// Says that the moves have left a `count` of cells wrong.
    pub unfinished: &'static str,
    /// Explains how to mark cells for a claim that the puzzle is impossible.
    pub how_to_claim: &'static str,
    /// Says that the move `at` some position refutes the claim.
    pub refutes: &'static str,
    /// Is added to a refutation that depends on ignoring the cells that are not marked.
    pub unmarked_cells: Option<&'static str>,
    /// Says that a claim is accepted, in place of [`Describe::explain`].
    pub claim_accepted: Option<&'static str>,
    /// A hint that does not give the verdict away. It asks which move decides the cell `at`.
    pub asks: &'static str,
    /// Describes what the receiver of a challenge gets, including the `count` of moves to match.
    pub challenge: &'static str,
    /// Says that item `number` of an author's list of moves, written as `found`, conflicts with the items before it.
    pub conflict: &'static str,
}

pub(crate) trait Describe {
    fn wording(&self) -> &'static Wording;

    fn how_to_play(&self, direction: Direction) -> Message;

    /// How a sentence refers to the position of `stroke`.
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
