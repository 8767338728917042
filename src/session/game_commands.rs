//! The session's commands for playing a game.

use super::game::advice::Advice;
use super::game::{Feedback, Game, GameContext};
use super::{LiveActivity, Session};
use crate::board::Pointer;
use crate::link::screen::{Activity, Assists, GameProgress, ReplayReason, ReplayRequest};

impl Session {
    pub(super) fn context(&self) -> Option<GameContext<'_>> {
        Some(GameContext::new(self.puzzle(), self.answer()?, &self.display))
    }

    /// Starts or continues a game. Assists from earlier activities on this puzzle carry over.
    pub fn play(&mut self, progress: GameProgress) {
        self.display.layers = false;
        self.enter(Activity::Game(progress));
        self.add_assists(self.assists);
    }

    /// Adds the help that the player has had with this puzzle elsewhere, unless the game is already finished.
    pub fn add_assists(&mut self, assists: Assists) {
        // The page sends this when storage answers. That may be after a hint, which must stay on the screen.
        if let Some((game, context)) = self.game_mut() {
            game.add_assists(context, assists);
        }
    }

    fn game_mut(&mut self) -> Option<(&mut Game, GameContext<'_>)> {
        let LiveActivity::Game(game) = &mut self.live else { return None };
        Some((game, GameContext::new(self.editor.puzzle(), self.answer.as_ref()?, &self.display)))
    }

    /// Runs `action` on the game, if there is one, and stores the feedback that it returns.
    fn act(&mut self, action: impl FnOnce(&mut Game, GameContext) -> Option<Feedback>) {
        if let Some((game, context)) = self.game_mut() {
            self.feedback = action(game, context);
            self.clear_hover();
        }
    }

    /// Runs an undo or a restart. It also turns the layers off, so that the next win is first shown on the flat board.
    pub(super) fn take_back(&mut self, action: fn(&mut Game, GameContext)) {
        self.display.layers = false;
        self.act(|game, context| {
            action(game, context);
            None
        });
    }

    pub fn restart(&mut self) {
        self.take_back(Game::restart);
    }

    pub fn make_move(&mut self, pointer: Pointer) {
        self.act(|game, context| if game.is_over() { None } else { game.play(context, pointer) });
    }

    /// Begins a claim that the puzzle is impossible, or submits the claim in progress.
    pub fn claim_impossible(&mut self) {
        self.act(|game, context| game.claim_impossible(context));
    }

    pub fn go_back_to_par(&mut self) {
        self.take_back(Game::go_back_to_par);
    }

    /// The advice to bring up to date for the next hint.
    pub fn last_advice(&self) -> Option<Advice> {
        let LiveActivity::Game(game) = &self.live else { return None };
        Some(game.last_advice(self.context()?))
    }

    /// Gives a hint. `advice` must be up to date, and is required if the game needs advice.
    /// If the hint names a move, returns a pointer that makes the move.
    pub fn hint(&mut self, advice: Option<Advice>) -> Option<Pointer> {
        self.act(|game, context| (!game.is_over()).then(|| game.hint(context, advice)));
        self.feedback.as_ref()?.pointer
    }

    /// Notes that the player has seen a solution somewhere else than on the board.
    pub fn peek(&mut self) {
        self.add_assists(Assists { has_peeked: true, ..Assists::default() });
    }

    /// Shows the solution, and keeps the game's progress for [`Self::resume`].
    pub fn give_up(&mut self) {
        let (LiveActivity::Game(game), Some(context)) = (&self.live, self.context()) else { return };
        let mut progress = game.progress();
        progress.assists.has_peeked |= !game.is_finished(context);
        let request = ReplayRequest { direction: progress.direction, ..ReplayRequest::default() };
        self.display.layers = false;
        self.enter(Activity::Replay(request, ReplayReason::GivenUp(progress)));
    }

    /// Goes back from the solution to the game.
    pub fn resume(&mut self) {
        if let Activity::Replay(_, ReplayReason::GivenUp(progress)) = self.activity(false) {
            self.play(progress);
        }
    }
}
