//! A player's own moves, and where those have led.
//!
//! There are two games. One is openly possible, and is about par. A riddle asks whether the puzzle can be done at all:
//! until the player has shown that, one way or the other, nothing that is said may depend on the answer.

mod claim;
pub mod hints;
mod score;
#[cfg(test)]
mod tests;

pub use self::score::GameState;
use super::lesson::Lesson;
use crate::board::{Answer, Cell, Direction, Message, Pointer, Refusal, Replay, Stroke, message};
use crate::draw::annotations::{Annotations, Outline};
use crate::link::screen::{Frame, LAST, Progress, Script, Setback, Showing, Tally};
use crate::puzzles::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Playing,
    /// The player is marking cells, to claim that the puzzle is impossible.
    Claiming,
    Won,
    /// No window can come off, which proves the picture impossible.
    Stuck,
    /// The claim has been accepted.
    Called,
}

/// What a game is played on.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub puzzle: &'a Puzzle,
    pub answer: &'a Answer,
    pub is_riddle: bool,
    /// A challenger's count.
    pub challenge: Option<usize>,
}

impl<'a> Table<'a> {
    /// A puzzle that is impossible has no par, so it is always a riddle.
    pub fn new(puzzle: &'a Puzzle, answer: &'a Answer, frame: &Frame) -> Self {
        Self { puzzle, answer, is_riddle: frame.exercise || !answer.possible, challenge: frame.par }
    }
}

/// What the game has to say, and what it points at.
pub struct Remark {
    pub said: Message,
    pub annotations: Annotations,
    /// A hand that makes the suggested move.
    pub pointer: Option<Pointer>,
}

impl From<Message> for Remark {
    fn from(said: Message) -> Self {
        Self { said, annotations: Annotations::default(), pointer: None }
    }
}

pub struct Game {
    /// At its last step.
    replay: Replay,
    history: Vec<Setback>,
    standing: Standing,
    /// The cells of a claim, in reading order.
    marked: Vec<Cell>,
    tally: Tally,
    /// After a win, the player's moves paint the picture. How far that has come passes, and is never written down.
    pub repaint: Option<Lesson>,
    /// Moves that finish from here. They are kept while the player follows them, so that hints always make progress.
    advice: Option<Vec<Stroke>>,
    has_hinted: bool,
}

impl Game {
    pub fn new(table: Table, Progress { direction, moves, history, claim, has_called, tally }: Progress) -> Self {
        let direction = if table.puzzle.can().peel { direction } else { Direction::Paint };
        let mut game = Self {
            replay: finished(table.puzzle, direction, Vec::new()),
            history,
            standing: Standing::Playing,
            marked: Vec::new(),
            tally,
            repaint: None,
            advice: None,
            has_hinted: false,
        };
        game.reach(table, moves);
        game.take_up_claim(table, claim, has_called);
        game
    }

    pub fn progress(&self) -> Progress {
        Progress {
            direction: self.replay.direction(),
            moves: self.replay.moves().to_vec(),
            history: self.history.clone(),
            claim: self.has_claim().then(|| self.marked.clone()),
            has_called: self.standing == Standing::Called,
            tally: self.tally,
        }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn carry(&mut self, table: Table, tally: Tally) {
        if !self.is_finished(table) {
            self.tally = self.tally.with(tally);
        }
    }

    pub fn is_over(&self) -> bool {
        !matches!(self.standing, Standing::Playing | Standing::Claiming)
    }

    /// The one setter of the moves. Those from a link may not be legal peels, and then count as none.
    fn reach(&mut self, Table { puzzle, answer, .. }: Table, moves: Vec<Stroke>) {
        let (kind, direction) = (puzzle.kind(), self.replay.direction());
        self.replay = finished(puzzle, direction, moves);
        if direction == Direction::Peel && !kind.are_legal_peels(&self.replay) {
            self.replay = finished(puzzle, direction, Vec::new());
        }
        // Where nothing comes off at all, it is for the player to say so.
        let has_peeled = direction == Direction::Peel && self.replay.steps() > 0;
        self.standing = if kind.wrong_cells(&self.replay).next().is_none() {
            Standing::Won
        } else if has_peeled && kind.is_stuck(&self.replay, answer) {
            Standing::Stuck
        } else {
            Standing::Playing
        };
        self.repaint = (self.standing == Standing::Won).then(|| {
            let script = Script::Given(self.replay.moves().to_vec());
            Lesson::new(puzzle, answer, Showing { script, direction: Direction::Paint, step: Some(LAST) })
        });
        (self.marked, self.advice, self.has_hinted) = (Vec::new(), None, false);
    }

    /// Whether the player makes strokes forwards, each of which may cover the ones before it.
    pub fn is_painting(&self, puzzle: &Puzzle) -> bool {
        self.replay.direction() == Direction::Paint && puzzle.can().overlap
    }

    /// The move that `pointer` would lift off again. That is what a tap on a move does where moves cannot overlap.
    fn liftable(&self, puzzle: &Puzzle, pointer: Pointer) -> Option<Stroke> {
        self.replay.top(pointer.from).copied().filter(|_| !puzzle.can().overlap)
    }

    /// The move that `pointer` makes, or else what to tell the player.
    fn next_move(&self, puzzle: &Puzzle, pointer: Pointer) -> Result<Stroke, Box<Remark>> {
        let refusal = |said, annotations| Box::new(Remark { said, annotations, pointer: None });
        let aimed = puzzle.kind().aim(pointer, &self.replay);
        let aimed = aimed.map_err(|said| refusal(said, Annotations::outline(pointer.from, Outline::Fault)))?;
        puzzle.kind().check_move(aimed, pointer, &self.replay, &puzzle.palette).map_err(|Refusal { reason, cells }| {
            refusal(reason, Annotations { marks: cells, ..Annotations::outline(aimed, Outline::Current) })
        })
    }

    /// Shows where `pointer` would act, without giving away whether a peel is legal.
    pub fn preview(&self, puzzle: &Puzzle, pointer: Pointer) -> Annotations {
        match (self.liftable(puzzle, pointer), puzzle.kind().aim(pointer, &self.replay), self.replay.direction()) {
            _ if self.standing == Standing::Claiming => Annotations::outline(pointer.to, Outline::Other),
            (Some(position), ..) | (_, Ok(position), Direction::Peel) => {
                Annotations::outline(position, Outline::Current)
            }
            (_, Ok(next), Direction::Paint) => Annotations { preview: Some(next), ..Annotations::default() },
            (_, Err(_), _) => Annotations::default(),
        }
    }

    /// Makes the move, or says why not. During a claim, it marks the cell.
    pub fn play(&mut self, table: Table, pointer: Pointer) -> Option<Remark> {
        if self.standing == Standing::Claiming {
            self.mark(pointer.to);
            return None;
        }
        let (puzzle, mut moves) = (table.puzzle, self.replay.moves().to_vec());
        if let Some(piece) = self.liftable(puzzle, pointer) {
            moves.retain(|&other| other != piece);
            self.note_setback(moves.len());
            self.reach(table, moves);
            return Some(message!("play.lifted", at = piece.corner()).into());
        }
        let said = match (self.next_move(puzzle, pointer), self.replay.direction()) {
            (Err(refusal), _) => return Some(*refusal),
            (Ok(next), Direction::Peel) => {
                moves.insert(0, next);
                let said = message!("play.peeled", at = puzzle.kind().describe_position(next));
                if moves.len() > 1 { said } else { message!("then", first = said, second = message!("play.wildcards")) }
            }
            (Ok(next), Direction::Paint) => {
                moves.push(next);
                puzzle.kind().confirm_move(next, &puzzle.palette)
            }
        };
        let advice = self.advice.take().filter(|advice| advice.first() == moves.last());
        self.reach(table, moves);
        self.advice = advice.map(|advice| advice[1..].to_vec());
        Some(said.into())
    }

    /// Restarting can be undone too.
    pub fn restart(&mut self, table: Table) {
        if self.replay.steps() > 0 {
            self.note_setback(0);
        }
        self.reach(table, Vec::new());
    }

    fn note_setback(&mut self, left: usize) {
        if self.history.len() == Setback::MOST {
            self.history.remove(0);
        }
        self.history.push(Setback { before: self.replay.moves().to_vec(), left });
    }

    /// Takes back whichever came last: a claim, a setback or a move.
    pub fn undo(&mut self, table: Table) {
        let (mut moves, is_peel) = (self.replay.moves().to_vec(), self.replay.direction() == Direction::Peel);
        if !self.has_claim() {
            match self.history.pop_if(|setback| setback.left >= moves.len()) {
                Some(setback) => moves = setback.before,
                None if is_peel && !moves.is_empty() => drop(moves.remove(0)),
                None => drop(moves.pop()),
            }
        }
        self.reach(table, moves);
    }

    /// Whether the player has done anything yet.
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty() || self.replay.steps() > 0 || self.has_claim()
    }
}

fn finished(puzzle: &Puzzle, direction: Direction, moves: Vec<Stroke>) -> Replay {
    let mut replay = puzzle.replay(moves, direction);
    replay.seek(direction, LAST);
    replay
}
