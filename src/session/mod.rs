//! A session owns what is shown: a puzzle, and one activity on it, which is drawing, a replay or a game.
//!
//! Only the session's own methods change it. [`Session::link`] saves it as a link, and [`Session::show`] restores it.

#[cfg(test)]
mod answer_tests;
mod answers;
pub mod editor;
pub mod game;
mod game_commands;
pub mod narrated;
mod notes;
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
use crate::link::screen::{
    Activity, Assists, DisplayOptions, LAST_STEP, MoveSource, ReplayReason, ReplayRequest, Screen,
};
use crate::link::{Link, marks, read_screen};
use crate::puzzles::{Puzzle, Setup};

/// An [`Activity`] that is under way.
enum LiveActivity {
    Drawing,
    /// An activity that cannot start until the solver has answered.
    Waiting(Activity),
    Replay(NarratedReplay, ReplayReason),
    Game(Game),
}

impl LiveActivity {
    /// The running replay, if there is one. In a game that is won, it is the replay that repaints the picture.
    fn narrated(&self) -> Option<&NarratedReplay> {
        match self {
            Self::Replay(narrated, _) => Some(narrated),
            Self::Game(game) => game.repaint.as_ref(),
            _ => None,
        }
    }

    fn peels_mut(&mut self) -> Option<&mut Replay> {
        if let Self::Game(game) = self { game.peels_mut() } else { None }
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
    /// The solver's answer for the current puzzle. An edit drops it.
    answer: Option<Answer>,
    /// The shortest plan of a link, until there is an answer to merge it into.
    linked_answer: Option<Answer>,
    /// The hints, wrong claims and peeks at the solution from earlier activities on this puzzle. An edit resets them.
    assists: Assists,
    /// The game's response to the player's last action. It is never saved in a link.
    feedback: Option<Feedback>,
    /// What is shown for the pointer's location. It is never saved in a link.
    hover: Hover,
    /// A repair that is being previewed. It is never saved in a link.
    preview: Annotations,
    /// See [`Self::keep_outline`].
    keeps_outline: bool,
    /// The number of edits so far, by which the page notices that the puzzle has changed.
    edit_count: u32,
    /// The number of activities entered so far, by which the page tells one replay from the next.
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
            linked_answer: None,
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

    /// The moves of the replay on screen if they finish the puzzle and are not the textbook's, or else the solver's.
    pub fn plan(&self) -> Option<&[Stroke]> {
        match &self.live {
            LiveActivity::Replay(narrated, _) if narrated.is_complete() && !narrated.is_textbook() => {
                Some(narrated.replay().moves())
            }
            _ => Some(&self.answer()?.moves),
        }
    }

    /// The moves on the board: those of the running replay, or else the player's.
    pub fn replay(&self) -> Option<&Replay> {
        match &self.live {
            LiveActivity::Game(game) if game.repaint.is_none() => Some(game.replay()),
            live => live.narrated().map(NarratedReplay::replay),
        }
    }

    /// Saves what is shown as a link. It lists the solver's moves only if opening it might not find them again.
    pub fn link(&self) -> Link {
        self.link_to(self.activity(self.answer().is_some_and(|answer| answer.depends_on_build)))
    }

    fn link_to(&self, activity: Activity) -> Link {
        let screen = Screen { activity, marks: self.marks.clone(), display: self.display.clone(), shortest_plan: None };
        Link { puzzle: self.puzzle().clone(), screen }
    }

    /// The current activity as a plain value. With `is_pinned`, a replay of the solver's plan lists its moves.
    fn activity(&self, is_pinned: bool) -> Activity {
        match &self.live {
            LiveActivity::Drawing => Activity::Drawing,
            LiveActivity::Waiting(activity) => activity.clone(),
            LiveActivity::Replay(narrated, reason) => Activity::Replay(narrated.request(is_pinned), reason.clone()),
            LiveActivity::Game(game) => Activity::Game(game.progress()),
        }
    }

    /// Restores what a link describes.
    pub fn show(&mut self, Link { puzzle, screen: Screen { activity, marks, display, shortest_plan } }: Link) {
        self.replace(puzzle);
        self.linked_answer = shortest_plan.and_then(|plan| self.answer_from_link(plan));
        self.merge_linked_answer();
        self.display = display;
        self.enter(activity);
        self.marks = marks;
    }

    /// Ends the current activity and starts another. Every change of activity goes through here.
    fn enter(&mut self, activity: Activity) {
        // A half-drawn rectangle is already on screen, so it becomes part of the picture.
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
        // Free the old moves before the new ones are allocated.
        self.live = LiveActivity::Drawing;
        (self.feedback, self.hover, self.preview) = Default::default();
        self.activity_count += 1;
        let puzzle = self.editor.puzzle();
        self.live = match (activity, &self.answer) {
            (Activity::Drawing, _) => LiveActivity::Drawing,
            (activity, None) => LiveActivity::Waiting(activity),
            (Activity::Replay(mut request, reason), Some(answer)) => {
                // Unless a step is given, layers start at the end of the painting, where every sheet is in the stack.
                let is_stacked = self.display.layers && request.direction == Direction::Paint && answer.possible;
                request.step = request.step.or(is_stacked.then_some(LAST_STEP));
                LiveActivity::Replay(NarratedReplay::new(puzzle, answer, request), reason)
            }
            (Activity::Game(progress), Some(answer)) => {
                self.display.story = false;
                LiveActivity::Game(Game::new(GameContext::new(puzzle, answer, &self.display), progress))
            }
        };
    }

    /// Sets a link option that does not change the activity: the step, the marks, or a display option.
    pub fn set(&mut self, name: &str, value: Option<&str>) -> Result<(), Message> {
        match name {
            "step" => self.seek(read_screen::parse_count(value).unwrap_or(0)),
            "marks" => self.marks = marks::read(value.unwrap_or(""), self.puzzle().size())?,
            _ => self.display.set(name, value)?,
        }
        Ok(())
    }

    /// Drops the marks and the display options, for instance because the picture that they were made for has been
    /// edited. The speed is the reader's own choice, so it stays.
    pub fn reset_display(&mut self) {
        self.marks = Vec::new();
        self.display = DisplayOptions { speed: self.display.speed.take(), ..DisplayOptions::default() };
    }
}

/// Drawing.
impl Session {
    /// Leaves any replay or game, and shows the picture for editing.
    pub fn start_editing(&mut self) {
        (self.display.story, self.display.layers) = (false, false);
        self.enter(Activity::Drawing);
    }

    /// Runs `change`, which returns whether it changed the puzzle. If so, the answer, the assists and any replay or
    /// game are dropped, because they belong to the old puzzle.
    fn edit(&mut self, change: impl FnOnce(&mut Editor) -> Result<bool, Message>) -> Result<(), Message> {
        if change(&mut self.editor)? {
            (self.answer, self.linked_answer) = (None, None);
            self.edit_count += 1;
            self.start_editing();
            self.assists = Assists::default();
            let size = self.puzzle().size();
            self.marks.retain(|mark| size.contains(mark.rect.last()));
        }
        Ok(())
    }

    pub fn press(&mut self, tool: Tool, pointer: Pointer) {
        self.start_editing();
        self.editor.press(tool, pointer);
    }

    pub fn drag(&mut self, cell: Cell) {
        self.editor.drag(cell);
    }

    pub fn release(&mut self) {
        self.edit(|editor| Ok(editor.release())).ok();
    }

    /// Cancels the drawing gesture in progress.
    pub fn abort(&mut self) {
        self.editor.abort();
    }

    pub fn replace(&mut self, puzzle: Puzzle) {
        self.edit(|editor| Ok(editor.replace(puzzle))).ok();
    }

    pub fn configure(&mut self, setup: Setup) -> Result<(), Message> {
        self.edit(|editor| editor.configure(setup))
    }

    /// Changes the brush to a square block, if the rule set allows that.
    pub fn use_block(&mut self, side: usize) -> Result<(), Message> {
        self.configure(Setup { stamp: Size::square(side), ..self.puzzle().setup() })
    }

    /// Clears the picture and its title, and keeps the palette.
    pub fn clear(&mut self) -> Result<(), Message> {
        let mut blank = Puzzle::blank(&self.puzzle().setup())?;
        blank.palette = self.puzzle().palette.clone();
        self.edit(|editor| Ok(editor.replace(blank)))
    }

    /// Sets the title. No cell changes, so a replay or a game continues.
    pub fn set_title(&mut self, title: &str) -> Result<(), Message> {
        self.editor.set_title(title)
    }

    /// Undoes the player's last action in a game, and otherwise the last edit.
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
    /// Starts a replay that paints the solver's plan.
    pub fn solve(&mut self) {
        self.enter(Activity::Replay(ReplayRequest::default(), ReplayReason::Plain));
    }

    /// Starts the story: the peel, followed by the painting.
    /// The moves are the textbook's if `by_textbook` is set and the puzzle has a textbook, and otherwise the solver's.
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
        self.clear_hover();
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
        self.clear_hover();
        if let LiveActivity::Replay(narrated, _) = &mut self.live {
            narrated.reverse();
        }
    }
}
