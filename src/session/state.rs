//! What the page shows around the board: which controls are available, their values, and every sentence.

use serde::Serialize;

use super::game::{GameContext, GameState};
use super::narrated::{NarratedReplay, Variables};
use super::status::StatusLine;
use super::{LiveActivity, Session};
use crate::board::{Answer, Direction, Message, message};
use crate::link::screen::{DisplayOptions, ReplayReason};
use crate::puzzles::answer_format::AnswerFormat;

/// A snapshot of a session, made anew after each command.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SessionState {
    /// A counter that goes up with each edit.
    pub edits: u32,
    /// Whether a replay or a game has been asked for, and waits for the solver's answer.
    pub is_waiting: bool,
    pub is_answered: bool,
    /// The length of the best plan so far and the lower bound, unless there is no plan or that is a secret.
    pub bounds: Option<PlanBounds>,
    /// Whether a drawing gesture is in progress.
    pub is_pressed: bool,
    /// Whether there is a game, even one that is waiting for the solver or is paused while its solution is shown.
    pub is_in_game: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// The running replay. A game that is won has both `replay` and `game`, because it repaints the picture.
    pub replay: Option<ReplayState>,
    pub game: Option<GameState>,
    pub display: DisplayOptions,
    pub status: Option<StatusLine>,
    /// The author's caption for what is shown now.
    pub caption: Option<String>,
    /// The sentence under the board. There is none when the caption is shown instead.
    pub narration: Option<Message>,
    /// Whether the narration explains the cell under the pointer.
    pub is_pointing: bool,
    /// Why the marked cells prove the puzzle impossible.
    pub why: Option<Message>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct PlanBounds {
    pub lower: usize,
    pub upper: usize,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ReplayState {
    /// A number that changes whenever another replay starts.
    pub id: u32,
    pub step: usize,
    pub steps: usize,
    pub is_peel: bool,
    pub can_reverse: bool,
    /// Whether the replay can be shown as layers.
    pub can_show_layers: bool,
    /// Whether the peeled sheets go onto a pile.
    pub has_pile: bool,
    /// The angle of the layers, while they are shown.
    pub layers: Option<[usize; 2]>,
    /// The variables of the textbook's program, if the replay shows the textbook's moves.
    pub textbook: Option<Variables>,
    /// The length of the solver's plan, unless the puzzle is impossible.
    pub best: Option<usize>,
    /// Whether the replay shows a whole plan for its own sake, and so may be exchanged for a shorter one.
    pub is_plain_plan: bool,
    /// Whether the replay shows a program's output that the checker has judged.
    pub is_verdict: bool,
    /// The sender's result, if the replay is the shared result of a game.
    pub result: Option<Message>,
}

impl Session {
    pub fn state(&self) -> SessionState {
        let (mut replay, mut game, mut status) = (None, None, None);
        let mut can_undo = self.editor.can_undo();
        match (&self.live, self.context()) {
            (LiveActivity::Replay(narrated, reason), Some(GameContext { answer, .. })) => {
                replay = Some(self.replay_state(narrated, reason, answer));
                status = (!self.is_at_question()).then(|| self.verdict(narrated, answer));
            }
            (LiveActivity::Game(played), Some(context)) => {
                replay = played
                    .repaint
                    .as_ref()
                    .map(|repaint| self.replay_state(repaint, &ReplayReason::Plain, context.answer));
                game = Some(played.state(context));
                status = Some(played.status(context));
                can_undo = played.can_undo();
            }
            _ => {}
        }
        let is_in_game = match &self.live {
            LiveActivity::Waiting(activity) => activity.progress().is_some(),
            live => matches!(live, LiveActivity::Game(_) | LiveActivity::Replay(_, ReplayReason::GivenUp(_))),
        };
        let witness = Some(self.witness()).filter(|witness| replay.is_some() && !witness.is_empty());
        SessionState {
            edits: self.edit_count,
            is_waiting: matches!(self.live, LiveActivity::Waiting(_)),
            is_answered: self.answer.is_some(),
            bounds: self
                .answer()
                .filter(|_| !self.display.exercise)
                .and_then(|answer| Some(PlanBounds { lower: answer.lower_bound, upper: answer.best()? })),
            is_pressed: self.editor.is_pressed(),
            is_in_game,
            can_undo,
            can_redo: self.editor.can_redo(),
            replay,
            game,
            display: self.display.clone(),
            status,
            caption: self.caption().map(str::to_owned),
            narration: self.narration(),
            is_pointing: self.hover.message.is_some(),
            why: witness.map(|witness| self.puzzle().kind().explain(witness)),
        }
    }

    fn replay_state(&self, narrated: &NarratedReplay, reason: &ReplayReason, answer: &Answer) -> ReplayState {
        let replay = narrated.replay();
        ReplayState {
            id: self.activity_count,
            step: replay.step(),
            steps: replay.steps(),
            is_peel: replay.direction() == Direction::Peel,
            can_reverse: narrated.can_reverse(),
            can_show_layers: narrated.can_show_layers(self.puzzle()),
            has_pile: self.has_pile(),
            layers: self.layers(),
            textbook: narrated.variables(self.puzzle()),
            best: answer.best(),
            is_plain_plan: matches!(reason, ReplayReason::Plain) && narrated.is_complete() && !narrated.is_textbook(),
            is_verdict: matches!(reason, ReplayReason::Verdict(_)),
            result: match (reason, self.display.par) {
                (&ReplayReason::Won(count), Some(par)) => Some(message!("page.result-par", count, par)),
                (&ReplayReason::Won(count), None) => Some(message!("page.result", count)),
                (ReplayReason::Refuted, _) => Some(message!("page.result-impossible")),
                _ => None,
            },
        }
    }

    /// The status line of a replay. It counts the replay's own moves if they are a plan, and otherwise the solver's.
    fn verdict(&self, narrated: &NarratedReplay, answer: &Answer) -> StatusLine {
        let Some(best) = answer.best() else {
            return StatusLine { word: Some(message!("ui.impossible")), rest: None, is_good: false };
        };
        let (count, bound) = (narrated.replay().steps(), if answer.is_fewest() { best } else { answer.lower_bound });
        let mut rest = match narrated.is_complete() {
            false => message!("ui.other-moves", count = best),
            true if count == bound => Message::new(self.puzzle().kind().wording().fewest).with("count", count),
            true if count > best && best == bound => message!("ui.over-fewest", count, best),
            true => message!("ui.at-least", count, bound),
        };
        if let (AnswerFormat::LastInk, Some(last)) = (self.puzzle().rules().spec().answer_format, answer.moves.last()) {
            let color = self.puzzle().palette.name(last.color);
            rest = message!("list", first = rest, rest = message!("ui.last-ink", color));
        }
        StatusLine { word: Some(message!("ui.possible")), rest: Some(rest), is_good: true }
    }

    /// The sentence under the board. Feedback, a game's outcome and a hover's explanation take priority over the
    /// caption, and the caption takes priority over a step's narration and the instructions.
    fn narration(&self) -> Option<Message> {
        let game = if let LiveActivity::Game(game) = &self.live {
            self.context().map(|context| (game, context))
        } else {
            None
        };
        let recent = match game {
            Some((game, context)) => {
                let feedback = self.feedback.as_ref().filter(|_| !game.is_over());
                feedback.map(|feedback| feedback.message.clone()).or_else(|| game.outcome_message(context))
            }
            None => self.hover.message.clone(),
        };
        if recent.is_some() || self.caption().is_some() {
            return recent;
        }
        Some(match (&self.live, game) {
            _ if self.is_at_question() => message!("game.question"),
            (LiveActivity::Replay(narrated, _), _) => narrated.narrate(self.puzzle()),
            (_, Some((game, context))) => game.how_to_play(context),
            _ => Message::new(self.puzzle().kind().wording().how_to_draw),
        })
    }
}
