//! A game: the player's moves, their undo history, and the outcome.
//!
//! There are two kinds of game. In an ordinary game, the player knows that the puzzle is possible and tries to make
//! par. A riddle asks whether the puzzle is possible at all. Until the player has settled that, no message or hint may
//! give the answer away.

pub mod advice;
mod claim;
pub mod comparison;
#[cfg(test)]
mod hint_tests;
mod hints;
mod score;
#[cfg(test)]
mod tests;

use self::hints::HintState;
pub use self::score::GameState;
use super::narrated::NarratedReplay;
use crate::board::{Answer, Cell, Direction, Message, Pointer, Refusal, Replay, Stroke, message};
use crate::draw::annotations::{Annotations, Outline};
use crate::link::screen::{Assists, DisplayOptions, GameProgress, LAST_STEP, MoveSource, ReplayRequest, UndoPoint};
use crate::puzzles::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamePhase {
    Playing,
    /// The player is marking cells, to claim that the puzzle is impossible.
    Claiming,
    Won,
    /// No stroke can be peeled, which proves the picture impossible.
    Stuck,
    /// The claim has been accepted.
    ClaimAccepted,
}

/// The puzzle, the answer and the options that a game borrows from its session.
#[derive(Clone, Copy)]
pub struct GameContext<'a> {
    pub puzzle: &'a Puzzle,
    pub answer: &'a Answer,
    pub is_riddle: bool,
    /// The number of moves that the sender of a challenge took.
    pub challenge: Option<usize>,
}

impl<'a> GameContext<'a> {
    /// An impossible puzzle has no par, so its game is always a riddle.
    pub fn new(puzzle: &'a Puzzle, answer: &'a Answer, display: &DisplayOptions) -> Self {
        Self { puzzle, answer, is_riddle: display.exercise || !answer.possible, challenge: display.par }
    }
}

/// The game's response to an action: a message, and annotations on the board.
pub struct Feedback {
    pub message: Message,
    pub annotations: Annotations,
    /// A pointer that makes the move that a hint suggests.
    pub pointer: Option<Pointer>,
}

impl From<Message> for Feedback {
    fn from(message: Message) -> Self {
        Self { message, annotations: Annotations::default(), pointer: None }
    }
}

pub struct Game {
    /// The player's moves, always at their last step.
    replay: Replay,
    history: Vec<UndoPoint>,
    phase: GamePhase,
    /// The cells of a claim, in reading order.
    marked: Vec<Cell>,
    assists: Assists,
    /// After a win, a replay in which the player's moves paint the picture. Its step is never saved in a link.
    pub repaint: Option<NarratedReplay>,
    hints: HintState,
}

impl Game {
    pub fn new(
        context: GameContext,
        GameProgress { direction, moves, history, claim, is_claim_accepted, assists }: GameProgress,
    ) -> Self {
        let direction = if context.puzzle.can().peel { direction } else { Direction::Paint };
        let mut game = Self {
            replay: replay_at_end(context.puzzle, direction, Vec::new()),
            history,
            phase: GamePhase::Playing,
            marked: Vec::new(),
            assists,
            repaint: None,
            hints: HintState::default(),
        };
        game.set_moves(context, moves);
        game.restore_claim(context, claim, is_claim_accepted);
        game
    }

    pub fn progress(&self) -> GameProgress {
        GameProgress {
            direction: self.replay.direction(),
            moves: self.replay.moves().to_vec(),
            history: self.history.clone(),
            claim: self.has_claim().then(|| self.marked.clone()),
            is_claim_accepted: self.phase == GamePhase::ClaimAccepted,
            assists: self.assists,
        }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The player's peels, while the game goes on or is stuck. The caller must leave the replay at its last step.
    pub fn peels_mut(&mut self) -> Option<&mut Replay> {
        (self.replay.direction() == Direction::Peel && self.repaint.is_none()).then_some(&mut self.replay)
    }

    pub fn phase(&self) -> GamePhase {
        self.phase
    }

    pub fn assists(&self) -> Assists {
        self.assists
    }

    pub fn add_assists(&mut self, context: GameContext, assists: Assists) {
        if !self.is_finished(context) {
            self.assists = self.assists.with(assists);
        }
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.phase, GamePhase::Playing | GamePhase::Claiming)
    }

    /// Replaces the moves and recomputes the phase. Every change to the moves goes through here.
    /// Moves from a link may not be legal peels, and then they are all dropped.
    fn set_moves(&mut self, GameContext { puzzle, answer, .. }: GameContext, moves: Vec<Stroke>) {
        let (kind, direction) = (puzzle.kind(), self.replay.direction());
        self.replay = replay_at_end(puzzle, direction, moves);
        if direction == Direction::Peel && !kind.are_legal_peels(&self.replay) {
            self.replay = replay_at_end(puzzle, direction, Vec::new());
        }
        // If nothing can be peeled from the start, the game goes on until the player claims that it is impossible.
        let has_peeled = direction == Direction::Peel && self.replay.steps() > 0;
        self.phase = if kind.wrong_cells(&self.replay).next().is_none() {
            GamePhase::Won
        } else if has_peeled && kind.is_stuck(&self.replay, answer) {
            GamePhase::Stuck
        } else {
            GamePhase::Playing
        };
        self.repaint = (self.phase == GamePhase::Won).then(|| {
            let source = MoveSource::Given(self.replay.moves().to_vec());
            NarratedReplay::new(
                puzzle,
                answer,
                ReplayRequest { source, direction: Direction::Paint, step: Some(LAST_STEP) },
            )
        });
        (self.marked, self.hints) = Default::default();
    }

    /// Whether the player makes strokes forwards, each of which may cover the ones before it.
    pub fn is_painting(&self, puzzle: &Puzzle) -> bool {
        self.replay.direction() == Direction::Paint && puzzle.can().overlap
    }

    /// The move that `pointer` would remove. Where moves cannot overlap, a tap on a move removes it.
    fn liftable(&self, puzzle: &Puzzle, pointer: Pointer) -> Option<Stroke> {
        self.replay.top(pointer.from).copied().filter(|_| !puzzle.can().overlap)
    }

    /// The move that `pointer` makes, or else feedback on why it is refused.
    fn next_move(&self, puzzle: &Puzzle, pointer: Pointer) -> Result<Stroke, Box<Feedback>> {
        let refusal = |message, annotations| Box::new(Feedback { message, annotations, pointer: None });
        let aimed = puzzle.kind().aim(pointer, &self.replay);
        let aimed = aimed.map_err(|message| refusal(message, Annotations::outline(pointer.from, Outline::Fault)))?;
        puzzle.kind().check_move(aimed, pointer, &self.replay, &puzzle.palette).map_err(|Refusal { reason, cells }| {
            refusal(reason, Annotations { marks: cells, ..Annotations::outline(aimed, Outline::Current) })
        })
    }

    /// Shows where `pointer` would act, without giving away whether a peel is legal.
    pub fn preview(&self, puzzle: &Puzzle, pointer: Pointer) -> Annotations {
        match (self.liftable(puzzle, pointer), puzzle.kind().aim(pointer, &self.replay), self.replay.direction()) {
            _ if self.phase == GamePhase::Claiming => Annotations::outline(pointer.to, Outline::Pointed),
            (Some(position), ..) | (_, Ok(position), Direction::Peel) => {
                Annotations::outline(position, Outline::Current)
            }
            (_, Ok(next), Direction::Paint) => Annotations { preview: Some(next), ..Annotations::default() },
            (_, Err(_), _) => Annotations::default(),
        }
    }

    /// Makes the move at `pointer`, or says why it is refused. During a claim, it toggles the cell's mark instead.
    pub fn play(&mut self, context: GameContext, pointer: Pointer) -> Option<Feedback> {
        if self.phase == GamePhase::Claiming {
            self.toggle_mark(pointer.to);
            return None;
        }
        let (puzzle, mut moves) = (context.puzzle, self.replay.moves().to_vec());
        if let Some(piece) = self.liftable(puzzle, pointer) {
            moves.retain(|&other| other != piece);
            self.add_undo_point(moves.len());
            self.set_moves(context, moves);
            return Some(message!("play.lifted", at = piece.corner()).into());
        }
        let message = match (self.next_move(puzzle, pointer), self.replay.direction()) {
            (Err(refusal), _) => return Some(*refusal),
            (Ok(next), Direction::Peel) => {
                moves.insert(0, next);
                let message = message!("play.peeled", at = puzzle.kind().describe_position(next));
                if moves.len() > 1 {
                    message
                } else {
                    message!("then", first = message, second = message!("play.wildcards"))
                }
            }
            (Ok(next), Direction::Paint) => {
                moves.push(next);
                puzzle.kind().confirm_move(next, &puzzle.palette)
            }
        };
        let hints = std::mem::take(&mut self.hints).after_move();
        self.set_moves(context, moves);
        self.hints = hints;
        Some(message.into())
    }

    /// Removes all the moves. A restart can be undone.
    pub fn restart(&mut self, context: GameContext) {
        if self.replay.steps() > 0 {
            self.add_undo_point(0);
        }
        self.set_moves(context, Vec::new());
    }

    /// Saves the moves before several are taken back or a piece is removed, after which `left` moves remain.
    fn add_undo_point(&mut self, left: usize) {
        if self.history.len() == UndoPoint::MOST {
            self.history.remove(0);
        }
        self.history.push(UndoPoint { before: self.replay.moves().to_vec(), left });
    }

    /// Undoes whichever came last: a claim, a restart, the removal of a piece, or a move.
    pub fn undo(&mut self, context: GameContext) {
        let (mut moves, is_peel) = (self.replay.moves().to_vec(), self.replay.direction() == Direction::Peel);
        if !self.has_claim() {
            match self.history.pop_if(|undo_point| undo_point.left >= moves.len()) {
                Some(undo_point) => moves = undo_point.before,
                None if is_peel && !moves.is_empty() => drop(moves.remove(0)),
                None => drop(moves.pop()),
            }
        }
        self.set_moves(context, moves);
    }

    /// Whether the player has done anything yet.
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty() || self.replay.steps() > 0 || self.has_claim()
    }
}

/// A replay of `moves`, at its last step.
fn replay_at_end(puzzle: &Puzzle, direction: Direction, moves: Vec<Stroke>) -> Replay {
    let mut replay = puzzle.replay(moves, direction);
    replay.seek(direction, LAST_STEP);
    replay
}
