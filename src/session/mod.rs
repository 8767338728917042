//! The one owner of what is shown: a puzzle, and exactly one of its drawing, a replay or a game.
//!
//! Only the commands here change it. [`Session::link`] writes it down, and [`Session::show`] reads it back.

pub mod editor;
pub mod game;
mod game_commands;
pub mod narrated;
mod pace;
mod scene;
pub mod share;
pub mod state;
mod status;
#[cfg(test)]
mod tests;

use self::editor::{Editor, Tool};
use self::game::{Feedback, Game, GameContext};
use self::narrated::NarratedReplay;
use crate::board::{Answer, Cell, Direction, Mark, Message, Pointer, Replay, Size, Stroke};
use crate::draw::annotations::Annotations;
use crate::link::screen::{Activity, Assists, DisplayOptions, LAST, MoveSource, ReplayReason, ReplayRequest, Screen};
use crate::link::{Link, marks, read_screen};
use crate::puzzles::{Puzzle, Rules, Setup};

/// An [`Activity`] that is under way.
enum LiveActivity {
    Drawing,
    /// It cannot start before the solver has answered.
    Waiting(Activity),
    Replay(NarratedReplay, ReplayReason),
    Game(Game),
}

impl LiveActivity {
    /// The replay that is running: a lesson, or the repainting of a game that is won.
    fn narrated(&self) -> Option<&NarratedReplay> {
        match self {
            Self::Replay(narrated, _) => Some(narrated),
            Self::Game(game) => game.repaint.as_ref(),
            _ => None,
        }
    }

    fn narrated_mut(&mut self) -> Option<&mut NarratedReplay> {
        match self {
            Self::Replay(narrated, _) => Some(narrated),
            Self::Game(game) => game.repaint.as_mut(),
            _ => None,
        }
    }
}

/// What the pointer is over.
#[derive(Default)]
struct Hover {
    annotations: Annotations,
    /// A replay's explanation of the cell under the pointer.
    message: Option<Message>,
}

pub struct Session {
    editor: Editor,
    live: LiveActivity,
    marks: Vec<Mark>,
    display: DisplayOptions,
    /// For the puzzle as it is now. An edit drops it.
    answer: Option<Answer>,
    /// The hints, wrong claims and looks at the solution in earlier activities. An edit drops them too.
    assists: Assists,
    /// What the game has just said. Like the next two, it passes, and is never written down.
    feedback: Option<Feedback>,
    /// What is under the pointer, and what there is to say about that.
    hover: Hover,
    /// A repair that is being previewed.
    preview: Annotations,
    /// See [`Self::keep_outline`].
    keeps_outline: bool,
    /// How many edits and how many lessons there have been, by which the page tells one from the next.
    edit_count: u32,
    activity_count: u32,
}

impl Session {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            editor: Editor::new(puzzle),
            live: LiveActivity::Drawing,
            marks: Vec::new(),
            display: DisplayOptions::default(),
            answer: None,
            assists: Assists::default(),
            feedback: None,
            hover: Hover::default(),
            preview: Annotations::default(),
            keeps_outline: false,
            edit_count: 0,
            activity_count: 0,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.editor.puzzle()
    }

    pub fn display(&self) -> &DisplayOptions {
        &self.display
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }

    /// The moves of a replay that finishes the puzzle, or else the solver's.
    pub fn plan(&self) -> Option<&[Stroke]> {
        match &self.live {
            LiveActivity::Replay(narrated, _) if narrated.is_complete() && !narrated.is_textbook() => {
                Some(narrated.replay().moves())
            }
            _ => Some(&self.answer()?.moves),
        }
    }

    /// The moves on the board: a lesson's or a player's.
    pub fn replay(&self) -> Option<&Replay> {
        match &self.live {
            LiveActivity::Game(game) if game.repaint.is_none() => Some(game.replay()),
            live => live.narrated().map(NarratedReplay::replay),
        }
    }

    /// Writes down what is shown.
    pub fn link(&self) -> Link {
        self.link_to(self.activity(false))
    }

    fn link_to(&self, activity: Activity) -> Link {
        let screen = Screen { activity, marks: self.marks.clone(), display: self.display.clone() };
        Link { puzzle: self.puzzle().clone(), screen }
    }

    fn activity(&self, is_pinned: bool) -> Activity {
        match &self.live {
            LiveActivity::Drawing => Activity::Drawing,
            LiveActivity::Waiting(activity) => activity.clone(),
            LiveActivity::Replay(narrated, reason) => Activity::Replay(narrated.request(is_pinned), reason.clone()),
            LiveActivity::Game(game) => Activity::Game(game.progress()),
        }
    }

    /// Shows what was written down.
    pub fn show(&mut self, Link { puzzle, screen: Screen { activity, marks, display } }: Link) {
        self.replace(puzzle);
        self.display = display;
        self.enter(activity);
        self.marks = marks;
    }

    /// The one way from one activity to another.
    fn enter(&mut self, activity: Activity) {
        // A rectangle that is half drawn is on the screen, so it is part of the picture.
        self.release();
        if let LiveActivity::Replay(_, ReplayReason::Verdict(_)) = self.live {
            self.marks.clear();
        }
        self.assists = self.assists.with(match &self.live {
            LiveActivity::Game(game) => game.assists(),
            LiveActivity::Replay(_, ReplayReason::GivenUp(progress)) => progress.assists,
            LiveActivity::Replay(..) => Assists { has_peeked: true, ..Assists::default() },
            _ => Assists::default(),
        });
        // The old moves go before the new ones take up memory.
        self.live = LiveActivity::Drawing;
        (self.feedback, self.hover, self.preview) = Default::default();
        self.activity_count += 1;
        let puzzle = self.editor.puzzle();
        self.live = match (activity, &self.answer) {
            (Activity::Drawing, _) => LiveActivity::Drawing,
            (activity, None) => LiveActivity::Waiting(activity),
            (Activity::Replay(mut request, reason), Some(answer)) => {
                // Layers start with every sheet in its place.
                let is_stacked = self.display.layers && request.direction == Direction::Paint && answer.possible;
                request.step = request.step.or(is_stacked.then_some(LAST));
                LiveActivity::Replay(NarratedReplay::new(puzzle, answer, request), reason)
            }
            (Activity::Game(progress), Some(answer)) => {
                self.display.story = false;
                LiveActivity::Game(Game::new(GameContext::new(puzzle, answer, &self.display), progress))
            }
        };
    }

    /// Takes the solver's answer, which is slow enough to come from a worker, and starts what was waiting for it.
    pub fn set_solution(&mut self, answer: Answer) {
        self.answer = Some(answer);
        if let LiveActivity::Waiting(activity) = &mut self.live {
            let activity = std::mem::take(activity);
            self.enter(activity);
        }
    }

    /// Changes one option that leaves the activity as it is: the step, the marks, or a part of the frame.
    pub fn set(&mut self, name: &str, value: Option<&str>) -> Result<(), Message> {
        match name {
            "step" => self.seek(read_screen::count(value).unwrap_or(0)),
            "marks" => self.marks = marks::read(value.unwrap_or(""), self.puzzle().size())?,
            _ => self.display.set(name, value)?,
        }
        Ok(())
    }

    pub fn toggle_mark(&mut self, cell: Cell) {
        if self.marks.extract_if(.., |mark| mark.rect == cell.into()).count() == 0 {
            self.marks.push(cell.into());
        }
    }

    /// Drops the marks and the frame, as when they were made for a picture that has been edited since. The speed is
    /// the reader's own choice, and stays.
    pub fn reset_display(&mut self) {
        self.marks = Vec::new();
        self.display = DisplayOptions { speed: self.display.speed.take(), ..DisplayOptions::default() };
    }
}

/// Drawing.
impl Session {
    /// Goes back to the picture.
    pub fn draw(&mut self) {
        (self.display.story, self.display.layers) = (false, false);
        self.enter(Activity::Drawing);
    }

    /// An answer, a replay and a game all belong to the puzzle that they were made for.
    fn edit(&mut self, change: impl FnOnce(&mut Editor) -> Result<bool, Message>) -> Result<(), Message> {
        if change(&mut self.editor)? {
            self.answer = None;
            self.edit_count += 1;
            self.draw();
            self.assists = Assists::default();
            let size = self.puzzle().size();
            self.marks.retain(|mark| size.contains(mark.rect.last()));
        }
        Ok(())
    }

    pub fn press(&mut self, tool: Tool, pointer: Pointer) {
        self.draw();
        self.editor.press(tool, pointer);
    }

    pub fn drag(&mut self, cell: Cell) {
        self.editor.drag(cell);
    }

    pub fn release(&mut self) {
        self.edit(|editor| Ok(editor.release())).ok();
    }

    pub fn abort(&mut self) {
        self.editor.abort();
    }

    pub fn replace(&mut self, puzzle: Puzzle) {
        self.edit(|editor| Ok(editor.replace(puzzle))).ok();
    }

    pub fn configure(&mut self, setup: Setup) -> Result<(), Message> {
        self.edit(|editor| editor.configure(setup))
    }

    /// Changes to a square block, under other rules if these have theirs fixed.
    pub fn use_block(&mut self, side: usize) -> Result<(), Message> {
        let (old, stamp) = (self.puzzle().setup(), Size::square(side));
        let rules = if old.rules.takes_stamp(stamp) { old.rules } else { Rules::GENERAL };
        self.configure(Setup { rules, stamp, ..old })
    }

    /// Wipes the picture, and the title that described it.
    pub fn clear(&mut self) -> Result<(), Message> {
        let mut blank = Puzzle::blank(&self.puzzle().setup())?;
        blank.palette = self.puzzle().palette.clone();
        self.edit(|editor| Ok(editor.replace(blank)))
    }

    /// A title changes no cell, so whatever is shown goes on.
    pub fn set_title(&mut self, title: &str) -> Result<(), Message> {
        self.editor.set_title(title)
    }

    /// Takes back the last thing done: in a game a move, and otherwise an edit.
    pub fn undo(&mut self) {
        if let LiveActivity::Game(_) = self.live {
            self.take_back(Game::undo);
        } else {
            self.edit(|editor| Ok(editor.undo_or_redo(false))).ok();
        }
    }

    pub fn redo(&mut self) {
        self.edit(|editor| Ok(editor.undo_or_redo(true))).ok();
    }
}

/// Replays.
impl Session {
    /// Paints the solver's plan.
    pub fn solve(&mut self) {
        self.enter(Activity::Replay(ReplayRequest::default(), ReplayReason::Plain));
    }

    /// Starts the whole story at its peel: the solver's, or the textbook's where there is one.
    pub fn start_replay(&mut self, by_textbook: bool) {
        let source =
            if by_textbook && self.puzzle().has_textbook() { MoveSource::Textbook } else { MoveSource::Solver };
        self.enter(Activity::Replay(
            ReplayRequest { source, direction: Direction::Peel, step: None },
            ReplayReason::Plain,
        ));
        (self.display.story, self.display.exercise) = (true, false);
    }

    pub fn seek(&mut self, step: usize) {
        self.point_away();
        match &mut self.live {
            LiveActivity::Waiting(Activity::Replay(request, _)) => request.step = Some(step),
            live => {
                if let Some(narrated) = live.narrated_mut() {
                    narrated.seek(step);
                }
            }
        }
    }

    /// Switches between painting and peeling.
    pub fn reverse(&mut self) {
        self.point_away();
        if let LiveActivity::Replay(narrated, _) = &mut self.live {
            narrated.reverse();
        }
    }
}
