//! The image of a link.

use super::lesson::Lesson;
use crate::board::{Direction, Message, Plan, Work, message};
use crate::draw::export::{self, Format};
use crate::draw::notes::Notes;
use crate::link::Link;
use crate::link::screen::{Activity, LAST, Progress, Script, Showing};

const MOST_PANELS: usize = 24;

impl Link {
    /// Draws the link's replay, or the solver's if it has none, with its marks.
    ///
    /// `direction` overrides the link's. With no `steps`, a GIF shows all, and the others show the link's or the last.
    /// A step of `usize::MAX` stands for the last.
    ///
    /// # Errors
    /// If a step is past the end, there are too many, or the moves cannot be peeled.
    pub fn render(
        &self,
        format: Format,
        direction: Option<Direction>,
        steps: &[usize],
        work: &mut Work,
    ) -> Result<Vec<u8>, Message> {
        if steps.len() > MOST_PANELS {
            return Err(message!("render.too-many", limit = MOST_PANELS));
        }
        let (puzzle, own) = (&self.puzzle, self.showing());
        let direction = puzzle.picture().and(direction).unwrap_or(own.direction);
        let answer = puzzle.answer(Plan::Short, work);
        let lesson = Lesson::new(puzzle, &answer, Showing { direction, step: own.step.or(Some(LAST)), ..own });
        if direction == Direction::Peel && lesson.replay().direction() != direction {
            return Err(message!("render.no-peel"));
        }
        let last = lesson.replay().steps();
        let steps: Vec<_> = steps.iter().map(|&step| if step == LAST { last } else { step }).collect();
        if let Some(&step) = steps.iter().find(|&&step| step > last) {
            return Err(message!("render.step", step, last));
        }
        let witness = if lesson.shows_witness(puzzle) { &answer.witness[..] } else { &[] };
        let marks = Notes { marks: [witness, &self.screen.marks].concat(), ..Notes::default() };
        Ok(export::image(puzzle, lesson.into_replay(), marks, format, &steps, work))
    }

    /// The replay that stands for the link: its own, a player's moves so far, or the solver's.
    fn showing(&self) -> Showing {
        match &self.screen.activity {
            Activity::Drawing => Showing::default(),
            Activity::Replay(showing, _) => showing.clone(),
            Activity::Game(Progress { direction, moves, .. }) => {
                let script = if moves.is_empty() { Script::Solver } else { Script::Given(moves.clone()) };
                Showing { script, direction: *direction, step: None }
            }
        }
    }
}
