//! How a session takes the solver's answers. The caller supplies them, because solving is slow enough to need a worker.

use super::{LiveActivity, Session};
use crate::board::{Answer, Direction, Stroke};

impl Session {
    /// Stores the first answer, and starts the activity that was waiting for it. A later answer can only improve the
    /// first one, and a replay that is running keeps its own moves.
    pub fn set_solution(&mut self, answer: Answer) {
        match &mut self.answer {
            Some(known) => known.merge(answer),
            None => self.answer = Some(answer),
        }
        self.merge_linked_answer();
        if let LiveActivity::Waiting(activity) = &mut self.live {
            let activity = std::mem::take(activity);
            self.enter(activity);
        }
    }

    /// The answer that a link's shortest plan stands for, unless that plan does not finish the puzzle.
    pub(super) fn answer_from_link(&self, plan: Vec<Stroke>) -> Option<Answer> {
        let replay = self.puzzle().replay(plan.clone(), Direction::Paint);
        let is_right = self.puzzle().kind().wrong_cells(&replay).next().is_none();
        is_right.then(|| Answer { depends_on_build: true, has_proof_elsewhere: true, ..Answer::possible(plan, 0) })
    }

    pub(super) fn merge_linked_answer(&mut self) {
        if let Some(answer) = &mut self.answer
            && let Some(linked) = self.linked_answer.take()
        {
            answer.merge(linked);
        }
    }
}
