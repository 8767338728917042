//! The commands of a game.

use super::game::{Game, Remark, Table};
use super::{Session, Stage};
use crate::board::{Pointer, Stroke};
use crate::link::screen::{Activity, Occasion, Progress, Showing, Tally};

impl Session {
    pub(super) fn table(&self) -> Option<Table<'_>> {
        Some(Table::new(self.puzzle(), self.answer()?, &self.frame))
    }

    pub fn play(&mut self, progress: Progress) {
        self.frame.layers = false;
        self.enter(Activity::Game(progress));
        self.carry(self.tally);
    }

    /// Counts the help that the player has had with this puzzle elsewhere, unless the game was finished without it.
    pub fn carry(&mut self, tally: Tally) {
        self.act(&mut |game, table| {
            game.carry(table, tally);
            None
        });
    }

    /// Acts on the game, if there is one, and keeps what it says.
    fn act(&mut self, action: &mut dyn FnMut(&mut Game, Table) -> Option<Remark>) {
        if let (Stage::Game(game), Some(answer)) = (&mut self.stage, &self.answer) {
            self.remark = action(game, Table::new(self.editor.puzzle(), answer, &self.frame));
            self.point_away();
        }
    }

    /// Takes something back. The next win starts flat again.
    pub(super) fn go_back(&mut self, action: fn(&mut Game, Table)) {
        self.frame.layers = false;
        self.act(&mut |game, table| {
            action(game, table);
            None
        });
    }

    pub fn restart(&mut self) {
        self.go_back(Game::restart);
    }

    pub fn make_move(&mut self, pointer: Pointer) {
        self.act(&mut |game, table| if game.is_over() { None } else { game.play(table, pointer) });
    }

    /// "This is impossible": begins a claim, or hands in the one that is begun.
    pub fn call(&mut self) {
        self.act(&mut |game, table| game.call(table));
    }

    /// Gives a hint, with the `advice` that the game has asked for, if any. Returns a hand that follows it.
    pub fn hint(&mut self, mut advice: Option<Vec<Stroke>>) -> Option<Pointer> {
        self.act(&mut |game, table| (!game.is_over()).then(|| game.hint(table, advice.take())));
        self.remark.as_ref()?.pointer
    }

    /// Shows the solution, while the game waits.
    pub fn give_up(&mut self) {
        let (Stage::Game(game), Some(table)) = (&self.stage, self.table()) else { return };
        let mut progress = game.progress();
        progress.tally.has_peeked |= !game.is_finished(table);
        let showing = Showing { direction: progress.direction, ..Showing::default() };
        self.frame.layers = false;
        self.enter(Activity::Replay(showing, Occasion::GivenUp(progress)));
    }

    /// Goes back from the solution to the game.
    pub fn resume(&mut self) {
        if let Activity::Replay(_, Occasion::GivenUp(progress)) = self.activity(false) {
            self.play(progress);
        }
    }
}
