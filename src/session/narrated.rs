//! A replay with narration: the sentence and the annotations for each step, and an explanation for each cell.

use serde::Serialize;

use crate::board::{Answer, Cell, Direction, Message, Pointer, Replay, Stroke, message};
use crate::draw::annotations::{Annotations, Outline, Region};
use crate::draw::motion::Motion;
use crate::link::screen::{MoveSource, ReplayRequest};
use crate::paint::textbook::{self, LoopState, Queue, Trace};
use crate::puzzles::Puzzle;

/// The pile and the layers are available only on a board with at most this many cells.
const MAX_CELLS_TO_STACK: usize = 64 * 64;
/// The pile and the layers are available only for a replay with at most this many moves.
const MAX_SHEETS: usize = 1024;

/// The variables of the textbook's program, after the current peel.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Variables {
    sweep: Option<usize>,
    queue: Option<Queue>,
}

/// What remains of a [`MoveSource`] once its moves have been moved into the replay.
enum LoadedSource {
    Solver,
    /// The textbook's moves, with its program's variables after each peel.
    Textbook(Vec<LoopState>),
    Given,
}

pub struct NarratedReplay {
    replay: Replay,
    source: LoadedSource,
    has_witness: bool,
    /// How many cells are wrong once all the moves are made.
    wrong_count: usize,
    /// Whether the moves can be shown as a peel. An unfinished plan may still consist of legal peels.
    can_peel: bool,
    /// Whether the puzzle is impossible and the moves go as far as any can, which makes them its proof.
    is_stuck: bool,
}

impl NarratedReplay {
    pub fn new(puzzle: &Puzzle, answer: &Answer, ReplayRequest { source, direction, step }: ReplayRequest) -> Self {
        let (moves, source) = match source {
            MoveSource::Solver => (answer.moves.clone(), LoadedSource::Solver),
            MoveSource::Textbook => {
                let Trace { plan, states } = puzzle.textbook();
                (plan, LoadedSource::Textbook(states))
            }
            MoveSource::Given(moves) => (moves, LoadedSource::Given),
        };
        let (kind, mut replay) = (puzzle.kind(), puzzle.replay(moves, Direction::Peel));
        replay.seek(Direction::Peel, usize::MAX);
        // The solver's own moves are not checked, because checking would block the page on a large board.
        let is_given = matches!(source, LoadedSource::Given);
        let wrong_count = if answer.possible && matches!(source, LoadedSource::Solver) {
            0
        } else {
            kind.wrong_cells(&replay).count()
        };
        let are_legal = wrong_count == 0 || !is_given || kind.are_legal_peels(&replay);
        let can_peel = puzzle.can().peel && are_legal;
        let is_stuck = !answer.possible && (!is_given || (are_legal && kind.is_stuck(&replay, answer)));
        // Given moves may be shown as a painting, but the solver's own proof only makes sense as a peel.
        let is_peel = can_peel && (direction == Direction::Peel || (is_stuck && !is_given));
        replay.seek(if is_peel { Direction::Peel } else { Direction::Paint }, step.unwrap_or(0));
        Self { replay, source, has_witness: !answer.witness.is_empty(), wrong_count, can_peel, is_stuck }
    }

    /// A request that restores this replay at its current step. With `is_pinned`, it lists the solver's moves, because
    /// a later release may find different ones.
    pub fn request(&self, is_pinned: bool) -> ReplayRequest {
        let source = match self.source {
            LoadedSource::Textbook(_) => MoveSource::Textbook,
            LoadedSource::Solver if !is_pinned => MoveSource::Solver,
            _ => MoveSource::Given(self.replay.moves().to_vec()),
        };
        ReplayRequest { source, direction: self.replay.direction(), step: Some(self.replay.step()) }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn is_textbook(&self) -> bool {
        matches!(self.source, LoadedSource::Textbook(_))
    }

    /// Whether the moves finish the puzzle.
    pub fn is_complete(&self) -> bool {
        self.wrong_count == 0
    }

    pub fn can_reverse(&self) -> bool {
        self.can_peel && !self.is_stuck
    }

    /// Whether the moves can be shown as sheets all at once, as the layers and the pile do.
    pub fn can_show_layers(&self, puzzle: &Puzzle) -> bool {
        can_stack(puzzle, self.replay.steps()) && self.replay.steps() > 0
    }

    pub fn can_pile(&self, puzzle: &Puzzle) -> bool {
        self.can_peel && self.can_show_layers(puzzle)
    }

    pub fn seek(&mut self, step: usize) {
        self.replay.seek(self.replay.direction(), step);
    }

    /// Switches between painting and peeling, if that is possible, and keeps the same moves on the board.
    pub fn reverse(&mut self) {
        let other = if self.replay.direction() == Direction::Peel { Direction::Paint } else { Direction::Peel };
        if self.can_reverse() {
            self.replay.seek(other, self.replay.steps() - self.replay.step());
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.replay.step() == self.replay.steps()
    }

    /// Whether to mark the witness. It is marked during a peel, or with the trimino pieces that leave it uncoverable,
    /// but not during an attempt to paint.
    pub fn shows_witness(&self, puzzle: &Puzzle) -> bool {
        let is_evidence = if puzzle.can().peel { self.replay.direction() == Direction::Peel } else { self.is_stuck };
        is_evidence && self.has_witness
    }

    /// The textbook's variables after each peel. There are none for other moves, or while painting.
    fn loop_states(&self) -> &[LoopState] {
        match &self.source {
            LoadedSource::Textbook(states) if self.replay.direction() == Direction::Peel => states,
            _ => &[],
        }
    }

    fn loop_state(&self) -> Option<&LoopState> {
        self.loop_states().get(self.replay.step().checked_sub(1)?)
    }

    pub fn variables(&self, puzzle: &Puzzle) -> Option<Variables> {
        let first = self.loop_states().first().zip(self.replay.move_at_step(1));
        let (sweep, queue) = match (self.loop_state(), first) {
            _ if !self.is_textbook() => return None,
            (Some(&LoopState::Sweep(sweep)), _) => (Some(sweep), None),
            (Some(LoopState::Queue(queue)), _) => (None, Some(queue.clone())),
            (None, Some((LoopState::Queue(queue), peel))) => (None, Some(queue.before(peel))),
            (None, _) => (None, puzzle.rules().spec().textbook_uses_queue.then(Queue::default)),
        };
        Some(Variables { sweep, queue })
    }

    /// The sentence for the current step. At the last step, the outcome follows it.
    pub fn narrate(&self, puzzle: &Puzzle) -> Message {
        let step = puzzle.kind().narrate(&self.replay, &puzzle.palette);
        let step = match self.loop_state() {
            Some(&LoopState::Sweep(sweep)) => message!("textbook.sweep", sweep, step),
            Some(&LoopState::Queue(ref queue @ Queue { joined, emptied, .. })) => {
                let (before, waiting) = (queue.corners.len() + 1 - joined, queue.waiting().len());
                match emptied {
                    0 => message!("textbook.queue", step, before, joined, waiting),
                    _ => message!("textbook.queue-emptied", step, before, joined, emptied, waiting),
                }
            }
            None => step,
        };
        let is_proof = self.is_stuck && self.shows_witness(puzzle);
        let ending = match self.replay.direction() {
            _ if !self.is_at_end() => return step,
            _ if is_proof && self.replay.steps() == 0 => return message!("end.stuck-at-once"),
            _ if is_proof => message!("end.stuck"),
            _ if self.replay.steps() == 0 && self.wrong_count == 0 => return message!("end.no-moves"),
            direction if self.wrong_count == 0 => completion_message(puzzle, direction),
            Direction::Paint => Message::new(puzzle.kind().wording().unfinished).with("count", self.wrong_count),
            Direction::Peel => return step,
        };
        message!("then", first = step, second = ending)
    }

    /// What to draw over the board during a step: the current move, and the textbook's queue.
    pub fn annotations(&self, puzzle: &Puzzle, motion: Motion) -> Annotations {
        let Some(current) = self.replay.move_at_step(self.replay.step()) else { return Annotations::default() };
        // The current move has no outline while several sheets move at once.
        let mut outlines = Vec::from_iter((motion.span <= 1.0).then_some((current.into(), Outline::Current)));
        if let Some(LoopState::Queue(queue)) = self.loop_state() {
            let region_at = |corner| Region::from(Stroke::new(corner, current.shape, current.color));
            let rechecked = textbook::neighbors(puzzle.size(), current).cells().filter(|&at| at != current.corner());
            outlines.extend(rechecked.map(|corner| (region_at(corner), Outline::Rechecked)));
            outlines.extend(queue.waiting().iter().zip(1..).map(|(&at, rank)| (region_at(at), Outline::Waiting(rank))));
        }
        Annotations { outlines, ..Annotations::default() }
    }

    /// Explains the cell under the pointer: why a stamp there cannot be peeled, or which move gives the cell its color.
    /// `marked` holds the cells of the witness, in reading order.
    pub fn explain_cell(
        &self,
        puzzle: &Puzzle,
        Pointer { to: cell, stamp, .. }: Pointer,
        marked: &[Cell],
    ) -> (Annotations, Message) {
        if let Some(picture) = puzzle.picture().filter(|_| self.shows_witness(puzzle) && !marked.is_empty()) {
            let is_marked = |cell| marked.binary_search(&cell).is_ok();
            let position = picture.position_at(cell, stamp, is_marked);
            let mut annotations =
                position.map_or(Annotations::default(), |position| Annotations::outline(position, Outline::Current));
            match position.map(|position| picture.inspect(position, is_marked)) {
                Some(Err(clash)) => {
                    annotations.outlines.extend(clash.cells().into_iter().map(|cell| (cell.into(), Outline::Fault)));
                    return (
                        annotations,
                        message!("point.blocked", why = picture.describe_clash(clash, &puzzle.palette)),
                    );
                }
                Some(Ok(_)) => return (annotations, message!("point.elsewhere")),
                None => {}
            }
        }
        match self.replay.final_step(cell).zip(self.replay.final_move(cell)) {
            Some((step, last)) => {
                let message = match self.replay.direction() {
                    Direction::Paint => puzzle.kind().wording().decides,
                    Direction::Peel => "point.peel",
                };
                (
                    Annotations::outline(*last, Outline::Cursor),
                    Message::new(message).with("at", cell).with("step", step),
                )
            }
            None => (Annotations::default(), message!("point.nothing", at = cell)),
        }
    }
}

/// Whether so many moves on a puzzle can be drawn as a stack of sheets.
pub fn can_stack(puzzle: &Puzzle, moves: usize) -> bool {
    puzzle.can().peel && puzzle.size().area() <= MAX_CELLS_TO_STACK && moves <= MAX_SHEETS
}

/// The closing sentence of a replay whose moves finish the puzzle.
fn completion_message(puzzle: &Puzzle, direction: Direction) -> Message {
    match direction {
        Direction::Peel => message!("end.peeled"),
        Direction::Paint => Message::new(puzzle.kind().wording().complete),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;
    use crate::board::{FieldValue, Plan, Work};

    fn open(text: &str, rules: Rules, source: MoveSource, direction: Direction) -> (Puzzle, NarratedReplay) {
        let puzzle = Puzzle::parse(text, rules, None).unwrap().remove(0);
        let answer = puzzle.answer(Plan::Short, &mut Work::new());
        let narrated = NarratedReplay::new(&puzzle, &answer, ReplayRequest { source, direction, step: None });
        (puzzle, narrated)
    }

    fn message((puzzle, narrated): &mut (Puzzle, NarratedReplay), step: usize) -> String {
        narrated.seek(step);
        narrated.narrate(puzzle).to_string()
    }

    #[test]
    fn narration_counts_survivors_and_wildcards() {
        let mut blocks = open("2 3  3 3 4  3 3 4", Rules::BigBrush, MoveSource::Solver, Direction::Paint);
        assert!(message(&mut blocks, 1).contains("2 of its 4 cells"));
        blocks.1.reverse();
        assert!(message(&mut blocks, 1).contains("turns its 4 red cells into wildcards"));
        assert!(message(&mut blocks, 2).contains("2 sky blue cells into wildcards, beside 2 from earlier peels"));
    }

    #[test]
    fn a_tiling_ends_with_what_is_covered_and_speaks_of_no_picture() {
        let mut whole = open("1 3 wbw", Rules::Triminoes, MoveSource::Solver, Direction::Paint);
        assert!(message(&mut whole, 1).ends_with("No cell is left uncovered."));
        let mut bare = open("1 3 wbw", Rules::Triminoes, MoveSource::Given(Vec::new()), Direction::Paint);
        assert!(message(&mut bare, 0).ends_with("These pieces leave 3 cells uncovered."));
    }

    #[test]
    fn the_textbook_needs_another_sweep_for_a_position_that_opens_late() {
        let mut chain = open("3 3 2 2 0  1 2 2  1 1 2  1 1 1", Rules::Stamp, MoveSource::Textbook, Direction::Peel);
        assert!(message(&mut chain, 1).starts_with("Sweep 1"));
        assert!(message(&mut chain, 4).starts_with("Sweep 3"));
    }

    #[test]
    fn the_queue_takes_in_the_neighbors_that_a_peel_opens() {
        let mut chain = open("3 3  1 2 2  1 1 2  1 1 1", Rules::BigBrush, MoveSource::Textbook, Direction::Peel);
        assert!(message(&mut chain, 1).ends_with("Queue: 1 − 1 peeled + 1 of the dotted neighbors = 1."));
        chain.1.reverse();
        assert!(message(&mut chain, usize::MAX).ends_with("The picture is complete."));
    }

    #[test]
    fn the_queues_counts_add_up_from_step_to_step_and_end_at_0() {
        let text = "4 5  3 3 5 5 4  3 6 6 5 4  7 6 6 9 4  7 7 9 9 4";
        let (puzzle, mut narrated) = open(text, Rules::BigBrush, MoveSource::Textbook, Direction::Peel);
        let (mut waiting, mut has_emptied) = (FieldValue::Number(1), false);
        for step in 1..=narrated.replay.steps() {
            narrated.seek(step);
            let message = narrated.narrate(&puzzle);
            let message = if let Some(FieldValue::Phrase(first)) = message.field("first") { first } else { &message };
            assert_eq!(message.field("before"), Some(&waiting));
            waiting = message.field("waiting").unwrap().clone();
            has_emptied |= message.field("emptied").is_some();
        }
        assert_eq!((waiting, has_emptied), (FieldValue::Number(0), true));
    }

    #[test]
    fn a_plan_of_no_strokes_speaks_of_no_last_stroke() {
        let mut blank = open("2 2 WW WW", Rules::Bichrome, MoveSource::Solver, Direction::Peel);
        assert_eq!(message(&mut blank, 0), "There is nothing to do: the board is right as it is.");
    }

    #[test]
    fn peels_that_could_go_on_are_not_called_stuck() {
        let text = "4 2 BBWW BBWW WWWW BWBW";
        let mut unfinished = open(text, Rules::Bichrome, MoveSource::Given(Vec::new()), Direction::Peel);
        assert!(!message(&mut unfinished, 0).contains("stuck"));
        assert!(
            message(&mut open(text, Rules::Bichrome, MoveSource::Solver, Direction::Peel), usize::MAX)
                .contains("stuck")
        );
    }

    #[test]
    fn every_stamp_position_on_a_witness_shows_a_clash() {
        let (puzzle, mut narrated) =
            open("4 2 BBWW BBWW WWWW BWBW", Rules::Bichrome, MoveSource::Solver, Direction::Peel);
        narrated.seek(usize::MAX);
        let witness = puzzle.answer(Plan::Short, &mut Work::new()).witness;
        for cell in puzzle.size().cells() {
            let (annotations, message) = narrated.explain_cell(
                &puzzle,
                Pointer { from: cell, to: cell, color: crate::Color::WHITE, stamp: 0 },
                &witness,
            );
            let Region::Stroke(position) = annotations.outlines[0].0 else { panic!("the stamp is outlined") };
            let touches = position.rect().cells().any(|cell| witness.contains(&cell));
            assert_eq!(message.kind(), if touches { "point.blocked" } else { "point.elsewhere" });
        }
    }
}
