//! A player's own moves, and hints from where those have led.

use crate::board::{Direction, Hand, Message, Replay, Stroke, Work, message};
use crate::draw::notes::{Notes, Outline};
use crate::link::screen::{Progress, Setback};
use crate::paint::Peeler;
use crate::puzzles::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Playing,
    Won,
    /// No window can come off, which proves the picture impossible.
    Stuck,
    /// The player has rightly said that the puzzle is impossible.
    Called,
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
    /// Moves that finish from here. They are kept while the player follows them, so that hints always make progress.
    advice: Option<Vec<Stroke>>,
    has_hinted: bool,
}

impl Game {
    pub fn new(
        puzzle: &Puzzle,
        is_possible: bool,
        Progress { direction, moves, history, has_called }: Progress,
    ) -> Self {
        let replay = finished(puzzle, puzzle.picture().map_or(Direction::Paint, |_| direction), Vec::new());
        let mut game = Self { replay, history, standing: Standing::Playing, advice: None, has_hinted: false };
        game.reach(puzzle, moves);
        if has_called {
            game.call(is_possible);
        }
        game
    }

    pub fn progress(&self) -> Progress {
        let (direction, moves) = (self.replay.direction(), self.replay.moves().to_vec());
        Progress { direction, moves, history: self.history.clone(), has_called: self.standing == Standing::Called }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// The one setter of the moves. Those from a link may not be legal peels, and then count as none.
    fn reach(&mut self, puzzle: &Puzzle, moves: Vec<Stroke>) {
        let (kind, direction) = (puzzle.kind(), self.replay.direction());
        self.replay = finished(puzzle, direction, moves);
        if direction == Direction::Peel && !kind.can_peel(&self.replay) {
            self.replay = finished(puzzle, direction, Vec::new());
        }
        // Where nothing comes off at all, it is for the player to say so.
        let peeled = puzzle.picture().filter(|_| direction == Direction::Peel && self.replay.steps() > 0);
        self.standing = match peeled {
            _ if kind.wrong_cells(&self.replay).next().is_none() => Standing::Won,
            Some(picture) if Peeler::after(picture, &self.replay).sticks() => Standing::Stuck,
            _ => Standing::Playing,
        };
        (self.advice, self.has_hinted) = (None, false);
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
                Err(clash) => {
                    let said = message!("play.refused", why = picture.describe_clash(clash, &puzzle.palette));
                    return Err(refusal(said, Notes { marks: clash.cells(), ..place }));
                }
            },
        };
        match puzzle.kind().first_misfit(&[self.replay.moves(), &[next]].concat()) {
            None => Ok(Action::Make(next)),
            Some(_) => Err(refusal(message!("play.color-again", color = puzzle.palette.name(next.color)), place)),
        }
    }

    /// Shows where `hand` would act, without giving away whether a peel is legal.
    pub fn preview(&self, puzzle: &Puzzle, hand: Hand) -> Notes {
        let piece = self.replay.top(hand.from).filter(|_| puzzle.picture().is_none());
        match (piece, puzzle.kind().aim(hand, &self.replay), self.replay.direction()) {
            (Some(&place), ..) | (_, Ok(place), Direction::Peel) => Notes::outline(place, Outline::Current),
            (_, Ok(next), Direction::Paint) => Notes { preview: Some(next), ..Notes::default() },
            (_, Err(_), _) => Notes::default(),
        }
    }

    /// Makes the move, or says why not.
    pub fn play(&mut self, puzzle: &Puzzle, hand: Hand) -> Remark {
        let mut moves = self.replay.moves().to_vec();
        let position = |next: Stroke| puzzle.picture().map_or(next.corner().into(), |picture| picture.position(next));
        let said = match (self.action(puzzle, hand), self.replay.direction()) {
            (Err(refusal), _) => return *refusal,
            (Ok(Action::Lift(piece)), _) => {
                moves.retain(|&other| other != piece);
                self.note_setback(moves.len());
                message!("play.lifted", at = piece.corner())
            }
            (Ok(Action::Make(next)), Direction::Peel) => {
                moves.insert(0, next);
                message!("play.peeled", at = position(next))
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
        self.reach(puzzle, moves);
        self.advice = advice.map(|advice| advice[1..].to_vec());
        said.into()
    }

    /// The answer "This is impossible". Returns whether it is right.
    pub fn call(&mut self, is_possible: bool) -> bool {
        if !is_possible && self.standing == Standing::Playing {
            self.standing = Standing::Called;
        }
        !is_possible
    }

    /// Restarting can be undone too.
    pub fn restart(&mut self, puzzle: &Puzzle) {
        if self.replay.steps() > 0 {
            self.note_setback(0);
        }
        self.reach(puzzle, Vec::new());
    }

    fn note_setback(&mut self, left: usize) {
        if self.history.len() == Setback::MOST {
            self.history.remove(0);
        }
        self.history.push(Setback { before: self.replay.moves().to_vec(), left });
    }

    /// Takes back whichever came last: a call, a setback or a move.
    pub fn undo(&mut self, puzzle: &Puzzle) {
        let (mut moves, is_peel) = (self.replay.moves().to_vec(), self.replay.direction() == Direction::Peel);
        if self.standing != Standing::Called {
            match self.history.pop_if(|setback| setback.left >= moves.len()) {
                Some(setback) => moves = setback.before,
                None if is_peel && !moves.is_empty() => drop(moves.remove(0)),
                None => drop(moves.pop()),
            }
        }
        self.reach(puzzle, moves);
    }

    /// Whether the player has done anything yet.
    pub fn can_undo(&self) -> bool {
        !self.history.is_empty() || self.replay.steps() > 0 || self.standing == Standing::Called
    }

    /// Whether a hint has to wait for [`Self::advise`].
    pub fn needs_advice(&self) -> bool {
        self.advice.is_none() && self.replay.direction() == Direction::Paint
    }

    /// Takes the result of [`advice`], which is slow enough to belong in a worker.
    pub fn advise(&mut self, moves: Vec<Stroke>) {
        self.advice = Some(moves);
    }

    /// First where to look, and the next time the move itself. There is none if the puzzle cannot be finished.
    pub fn hint(&mut self, puzzle: &Puzzle) -> Option<Remark> {
        let is_explicit = std::mem::replace(&mut self.has_hinted, true);
        let (kind, replay) = (puzzle.kind(), &self.replay);
        let hand_for = |next| kind.hand_for(next, replay);
        let (next, look, tell) = match (puzzle.picture(), replay.direction()) {
            (Some(picture), Direction::Peel) => {
                let next = Peeler::after(picture, replay).best()?;
                let at = picture.imprint(next).cells().find(|&cell| !replay.is_wildcard(cell))?;
                let look = match picture.brush.chooses(next.shape) {
                    true => message!("hint.look-peel", at),
                    false => message!("hint.look-match", at),
                };
                (next, (at, look), message!("hint.peel", at = hand_for(next).to))
            }
            (Some(picture), Direction::Paint) => {
                let advice = self.advice.as_ref()?;
                let (next, plan) = (*advice.first()?, puzzle.replay(advice.clone(), Direction::Paint));
                let at = picture.imprint(next).cells().find(|&cell| plan.final_step(cell) == Some(1))?;
                let (Hand { from, to, .. }, color) = (hand_for(next), picture.ink_name(next, &puzzle.palette));
                let tell = match from == to {
                    true => message!("hint.paint", at = to, color),
                    false => message!("hint.drag", from, to, color),
                };
                (next, (at, message!("hint.look-paint", at)), tell)
            }
            (None, _) => {
                let tiling = self.advice.as_ref().filter(|tiling| !tiling.is_empty())?;
                let belongs = |piece: &&Stroke| tiling.iter().any(|right| right.rect() == piece.rect());
                if let Some(&piece) = replay.moves().iter().find(|piece| !belongs(piece)) {
                    let notes = Notes::outline(piece, Outline::Fault);
                    return Some(Remark {
                        said: message!("hint.misplaced", at = piece.corner()),
                        notes,
                        hand: Some(hand_for(piece)),
                    });
                }
                let next = *tiling.iter().find(|piece| !kind.is_right(piece.corner(), replay.top(piece.corner())))?;
                let at = next.corner();
                (
                    next,
                    (at, message!("hint.look-piece", at)),
                    if next.size().rows == 1 { message!("hint.across", at) } else { message!("hint.down", at) },
                )
            }
        };
        Some(if is_explicit {
            Remark { said: tell, notes: Notes::outline(next, Outline::Current), hand: Some(hand_for(next)) }
        } else {
            Remark { said: look.1, notes: Notes::outline(look.0, Outline::Current), hand: None }
        })
    }
}

/// Moves that finish the puzzle after a player's `moves`. There are none if that cannot be done.
pub fn advice(puzzle: &Puzzle, moves: Vec<Stroke>, work: &mut Work) -> Vec<Stroke> {
    puzzle.kind().finish(&finished(puzzle, Direction::Paint, moves), work).unwrap_or_default()
}

fn finished(puzzle: &Puzzle, direction: Direction, moves: Vec<Stroke>) -> Replay {
    let mut replay = puzzle.replay(moves, direction);
    replay.seek(direction, usize::MAX);
    replay
}

#[cfg(all(test, feature = "studio"))]
mod tests {
    use super::*;
    use crate::board::{Cell, Color, Random};
    use crate::{Flavor, Recipe, Rules, Size};

    fn follow_hints(puzzle: &Puzzle, game: &mut Game) -> Standing {
        for _ in 0..2 * puzzle.size().area() + 8 {
            if game.standing() != Standing::Playing {
                break;
            }
            if game.needs_advice() {
                game.advise(advice(puzzle, game.replay.moves().to_vec(), &mut Work::new()));
            }
            // Not every brush can paint over a mistake.
            if game.hint(puzzle).is_none() {
                assert!(puzzle.numbers_its_stamps() && game.can_undo(), "{puzzle}");
                game.undo(puzzle);
                continue;
            }
            // The player goes by the words, which name the cells to select, and takes the color that is handed over.
            let Remark { said, hand, .. } = game.hint(puzzle).unwrap();
            let words = said.to_string();
            let numbers =
                words.split(|sign: char| !sign.is_ascii_digit()).filter_map(|word| word.parse::<usize>().ok());
            let cells: Vec<_> = numbers
                .collect::<Vec<_>>()
                .as_chunks()
                .0
                .iter()
                .map(|[row, col]| Cell::new(row - 1, col - 1))
                .collect();
            game.play(
                puzzle,
                Hand { from: cells[0], to: cells[usize::from(said.kind() == "hint.drag")], ..hand.unwrap() },
            );
        }
        game.standing()
    }

    fn after_a_bad_start(rules: Rules, flavor: Flavor, direction: Direction, seed: u64) -> (Puzzle, Game) {
        let recipe = Recipe {
            size: Some(rules.spec().sides.fit(Size::square(6))),
            flavor: Some(flavor),
            ..Recipe::new(rules, seed)
        };
        let (puzzle, mut random) = (recipe.make(&mut Work::new()).unwrap(), Random::new(seed));
        let mut game = Game::new(&puzzle, flavor == Flavor::Possible, Progress { direction, ..Progress::default() });
        for _ in 0..8 {
            let cell = random.cell(puzzle.size());
            game.play(
                &puzzle,
                Hand { from: cell, to: cell, color: Color::nth(random.below(2)), stamp: random.below(2) },
            );
        }
        (puzzle, game)
    }

    #[test]
    fn hints_finish_any_possible_puzzle_from_a_bad_start() {
        for (rules, seed) in Rules::ALL.iter().copied().cycle().zip(0..200) {
            for direction in [Direction::Paint, Direction::Peel] {
                let (puzzle, mut game) = after_a_bad_start(rules, Flavor::Possible, direction, seed);
                assert_eq!(follow_hints(&puzzle, &mut game), Standing::Won, "{puzzle}");
            }
        }
    }

    #[test]
    fn peeling_an_impossible_picture_ends_stuck() {
        for seed in 0..20 {
            let (puzzle, mut game) = after_a_bad_start(Rules::BigBrush, Flavor::Impossible, Direction::Peel, seed);
            if game.replay.steps() == 0 && game.hint(&puzzle).is_none() {
                assert_eq!(game.standing(), Standing::Playing);
                continue;
            }
            assert_eq!(follow_hints(&puzzle, &mut game), Standing::Stuck, "{puzzle}");
        }
    }

    #[test]
    fn a_refused_peel_marks_two_cells_that_clash() {
        let puzzle = Puzzle::parse("2 3  1 1 2  1 1 2", Rules::BigBrush, None).unwrap().remove(0);
        let (mut game, cell) =
            (Game::new(&puzzle, true, Progress { direction: Direction::Peel, ..Progress::default() }), Cell::new(0, 1));
        let remark = game.play(&puzzle, Hand { from: cell, to: cell, color: Color::WHITE, stamp: 0 });
        assert_eq!((remark.notes.marks, game.replay.steps()), (vec![Cell::new(0, 1), Cell::new(0, 2)], 0));
    }
}
