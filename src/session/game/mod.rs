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
use crate::board::{Answer, Cell, Direction, Hand, Message, Replay, Stroke, Value, message};
use crate::draw::notes::{Notes, Outline};
use crate::link::screen::{Frame, LAST, Progress, Script, Setback, Showing, Tally};
use crate::paint::{Brush, FastPeel, Picture};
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
    pub notes: Notes,
    /// A hand that makes the suggested move.
    pub hand: Option<Hand>,
}

impl From<Message> for Remark {
    fn from(said: Message) -> Self {
        Self { said, notes: Notes::default(), hand: None }
    }
}

enum Action {
    Make(Stroke),
    /// Takes a piece off again.
    Lift(Stroke),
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
        let direction = table.puzzle.picture().map_or(Direction::Paint, |_| direction);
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
        if direction == Direction::Peel && !kind.can_peel(&self.replay) {
            self.replay = finished(puzzle, direction, Vec::new());
        }
        // Where nothing comes off at all, it is for the player to say so.
        let peeled = puzzle.picture().filter(|_| direction == Direction::Peel && self.replay.steps() > 0);
        self.standing = match peeled {
            _ if kind.wrong_cells(&self.replay).next().is_none() => Standing::Won,
            Some(picture) if FastPeel::after(picture, &self.replay).sticks() => Standing::Stuck,
            _ => Standing::Playing,
        };
        self.repaint = (self.standing == Standing::Won).then(|| {
            let script = Script::Given(self.replay.moves().to_vec());
            Lesson::new(puzzle, answer, Showing { script, direction: Direction::Paint, step: Some(LAST) })
        });
        (self.marked, self.advice, self.has_hinted) = (Vec::new(), None, false);
    }

    fn action(&self, puzzle: &Puzzle, hand: Hand) -> Result<Action, Box<Remark>> {
        let refusal = |said, notes| Box::new(Remark { said, notes, hand: None });
        if let (None, Some(&piece)) = (puzzle.picture(), self.replay.top(hand.from)) {
            return Ok(Action::Lift(piece));
        }
        let next = puzzle.kind().aim(hand, &self.replay);
        let next = next.map_err(|said| refusal(said, Notes::outline(hand.from, Outline::Fault)))?;
        let place = Notes::outline(next, Outline::Current);
        let next = match puzzle.picture().filter(|_| self.replay.direction() == Direction::Peel) {
            None => next,
            Some(picture) => match picture.inspect(next, |cell| !self.replay.is_wildcard(cell)) {
                Ok(Some(peel)) => peel,
                Ok(None) => return Err(refusal(message!("peel.nothing"), place)),
                Err(_) if self.has_other_stamp(picture, hand.to) => {
                    return Err(refusal(message!("play.other-stamp"), place));
                }
                Err(clash) => {
                    let said = message!("play.refused", why = picture.describe_clash(clash, &puzzle.palette));
                    return Err(refusal(said, Notes { marks: clash.cells(), ..place }));
                }
            },
        };
        match puzzle.kind().first_misfit(&[self.replay.moves(), &[next]].concat()) {
            Some(_) => Err(refusal(message!("play.color-again", color = puzzle.palette.name(next.color)), place)),
            None if self.changes_nothing(puzzle, next) => Err(refusal(message!("play.no-change"), place)),
            None => Ok(Action::Make(next)),
        }
    }

    /// Whether a stroke would paint each of its cells in the color that it has, as the second of a double tap does.
    fn changes_nothing(&self, puzzle: &Puzzle, next: Stroke) -> bool {
        let painted = puzzle.picture().filter(|_| self.replay.direction() == Direction::Paint);
        painted.is_some_and(|picture| {
            let color = |cell| self.replay.top(cell).map_or(picture.paper, |&top| picture.imprint(top).ink(cell));
            picture.imprint(next).inks().all(|(cell, ink)| color(cell) == Some(ink))
        })
    }

    /// Whether some drawn stamp can come off where a player has pointed with one that cannot.
    fn has_other_stamp(&self, picture: &Picture, cell: Cell) -> bool {
        let Brush::Stamps(stamps) = &picture.brush else { return false };
        let counts = |cell| !self.replay.is_wildcard(cell);
        let mut places = (0..stamps.len()).filter_map(|stamp| picture.place_at(cell, stamp, counts));
        places.any(|place| matches!(picture.inspect(place, counts), Ok(Some(_))))
    }

    /// Shows where `hand` would act, without giving away whether a peel is legal.
    pub fn preview(&self, puzzle: &Puzzle, hand: Hand) -> Notes {
        let piece = self.replay.top(hand.from).filter(|_| puzzle.picture().is_none());
        match (piece, puzzle.kind().aim(hand, &self.replay), self.replay.direction()) {
            _ if self.standing == Standing::Claiming => Notes::outline(hand.to, Outline::Other),
            (Some(&place), ..) | (_, Ok(place), Direction::Peel) => Notes::outline(place, Outline::Current),
            (_, Ok(next), Direction::Paint) => Notes { preview: Some(next), ..Notes::default() },
            (_, Err(_), _) => Notes::default(),
        }
    }

    /// Makes the move, or says why not. During a claim, it marks the cell.
    pub fn play(&mut self, table: Table, hand: Hand) -> Option<Remark> {
        if self.standing == Standing::Claiming {
            self.mark(hand.to);
            return None;
        }
        let (puzzle, mut moves) = (table.puzzle, self.replay.moves().to_vec());
        let position = |next| position(puzzle, next);
        let said = match (self.action(puzzle, hand), self.replay.direction()) {
            (Err(refusal), _) => return Some(*refusal),
            (Ok(Action::Lift(piece)), _) => {
                moves.retain(|&other| other != piece);
                self.note_setback(moves.len());
                message!("play.lifted", at = piece.corner())
            }
            (Ok(Action::Make(next)), Direction::Peel) => {
                moves.insert(0, next);
                let said = message!("play.peeled", at = position(next));
                if moves.len() > 1 { said } else { message!("then", first = said, second = message!("play.wildcards")) }
            }
            (Ok(Action::Make(next)), Direction::Paint) => {
                moves.push(next);
                let said = Message::new(puzzle.kind().words().made).with("at", position(next));
                match puzzle.picture() {
                    Some(picture) => said.with("color", picture.ink_name(next, &puzzle.palette)),
                    None => said,
                }
            }
        };
        let advice = self.advice.take().filter(|advice| puzzle.picture().is_some() && advice.first() == moves.last());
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

/// Where a sentence says that a move is.
fn position(puzzle: &Puzzle, next: Stroke) -> Value {
    puzzle.picture().map_or(next.corner().into(), |picture| picture.position(next))
}

fn finished(puzzle: &Puzzle, direction: Direction, moves: Vec<Stroke>) -> Replay {
    let mut replay = puzzle.replay(moves, direction);
    replay.seek(direction, LAST);
    replay
}
