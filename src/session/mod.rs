//! The one owner of what is shown: a puzzle, and exactly one of its drawing, a replay or a game.
//!
//! Only the commands here change it. [`Session::link`] writes it down, and [`Session::show`] reads it back.

pub mod editor;
pub mod game;
pub mod lesson;
mod looks;
mod pace;
mod playing;
pub mod share;
pub mod state;
mod status;
#[cfg(test)]
mod tests;

use self::editor::{Editor, Tool};
use self::game::{Game, Remark, Table};
use self::lesson::Lesson;
use crate::board::{Answer, Cell, Direction, Mark, Message, Pointer, Replay, Size, Stroke};
use crate::draw::annotations::Annotations;
use crate::link::screen::{Activity, Frame, LAST, Occasion, Screen, Script, Showing, Tally};
use crate::link::{Link, marks, read_screen};
use crate::puzzles::{Puzzle, Rules, Setup};

/// An [`Activity`] that is under way.
enum Stage {
    Drawing,
    /// It cannot start before the solver has answered.
    Waiting(Activity),
    Lesson(Lesson, Occasion),
    Game(Game),
}

impl Stage {
    /// The replay that is running: a lesson, or the repainting of a game that is won.
    fn lesson(&self) -> Option<&Lesson> {
        match self {
            Self::Lesson(lesson, _) => Some(lesson),
            Self::Game(game) => game.repaint.as_ref(),
            _ => None,
        }
    }

    fn lesson_mut(&mut self) -> Option<&mut Lesson> {
        match self {
            Self::Lesson(lesson, _) => Some(lesson),
            Self::Game(game) => game.repaint.as_mut(),
            _ => None,
        }
    }
}

pub struct Session {
    editor: Editor,
    stage: Stage,
    marks: Vec<Mark>,
    frame: Frame,
    /// For the puzzle as it is now. An edit drops it.
    answer: Option<Answer>,
    /// The hints, wrong claims and looks at the solution in earlier activities. An edit drops them too.
    tally: Tally,
    /// What the game has just said. Like the next two, it passes, and is never written down.
    remark: Option<Remark>,
    /// What is under the pointer, and what there is to say about that.
    pointed: (Annotations, Option<Message>),
    /// A repair that is being previewed.
    preview: Annotations,
    /// See [`Self::keep_outline`].
    keeps_outline: bool,
    /// How many edits and how many lessons there have been, by which the page tells one from the next.
    edits: u32,
    lessons: u32,
}

impl Session {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            editor: Editor::new(puzzle),
            stage: Stage::Drawing,
            marks: Vec::new(),
            frame: Frame::default(),
            answer: None,
            tally: Tally::default(),
            remark: None,
            pointed: Default::default(),
            preview: Annotations::default(),
            keeps_outline: false,
            edits: 0,
            lessons: 0,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.editor.puzzle()
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }

    /// The moves of a replay that finishes the puzzle, or else the solver's.
    pub fn plan(&self) -> Option<&[Stroke]> {
        match &self.stage {
            Stage::Lesson(lesson, _) if lesson.is_complete() && !lesson.is_textbook() => Some(lesson.replay().moves()),
            _ => Some(&self.answer()?.moves),
        }
    }

    /// The moves on the board: a lesson's or a player's.
    pub fn replay(&self) -> Option<&Replay> {
        match &self.stage {
            Stage::Game(game) if game.repaint.is_none() => Some(game.replay()),
            stage => stage.lesson().map(Lesson::replay),
        }
    }

    /// Writes down what is shown.
    pub fn link(&self) -> Link {
        self.link_to(self.activity(false))
    }

    fn link_to(&self, activity: Activity) -> Link {
        let screen = Screen { activity, marks: self.marks.clone(), frame: self.frame.clone() };
        Link { puzzle: self.puzzle().clone(), screen }
    }

    fn activity(&self, is_pinned: bool) -> Activity {
        match &self.stage {
            Stage::Drawing => Activity::Drawing,
            Stage::Waiting(activity) => activity.clone(),
            Stage::Lesson(lesson, occasion) => Activity::Replay(lesson.showing(is_pinned), occasion.clone()),
            Stage::Game(game) => Activity::Game(game.progress()),
        }
    }

    /// Shows what was written down.
    pub fn show(&mut self, Link { puzzle, screen: Screen { activity, marks, frame } }: Link) {
        self.replace(puzzle);
        self.frame = frame;
        self.enter(activity);
        self.marks = marks;
    }

    /// The one way from one activity to another.
    fn enter(&mut self, activity: Activity) {
        // A rectangle that is half drawn is on the screen, so it is part of the picture.
        self.release();
        if let Stage::Lesson(_, Occasion::Verdict(_)) = self.stage {
            self.marks.clear();
        }
        self.tally = self.tally.with(match &self.stage {
            Stage::Game(game) => game.tally(),
            Stage::Lesson(_, Occasion::GivenUp(progress)) => progress.tally,
            Stage::Lesson(..) => Tally { has_peeked: true, ..Tally::default() },
            _ => Tally::default(),
        });
        // The old moves go before the new ones take up memory.
        self.stage = Stage::Drawing;
        (self.remark, self.pointed, self.preview) = Default::default();
        self.lessons += 1;
        let puzzle = self.editor.puzzle();
        self.stage = match (activity, &self.answer) {
            (Activity::Drawing, _) => Stage::Drawing,
            (activity, None) => Stage::Waiting(activity),
            (Activity::Replay(mut showing, occasion), Some(answer)) => {
                // Layers start with every sheet in its place.
                let is_stacked = self.frame.layers && showing.direction == Direction::Paint && answer.possible;
                showing.step = showing.step.or(is_stacked.then_some(LAST));
                Stage::Lesson(Lesson::new(puzzle, answer, showing), occasion)
            }
            (Activity::Game(progress), Some(answer)) => {
                self.frame.story = false;
                Stage::Game(Game::new(Table::new(puzzle, answer, &self.frame), progress))
            }
        };
    }

    /// Takes the solver's answer, which is slow enough to come from a worker, and starts what was waiting for it.
    pub fn learn(&mut self, answer: Answer) {
        self.answer = Some(answer);
        if let Stage::Waiting(activity) = &mut self.stage {
            let activity = std::mem::take(activity);
            self.enter(activity);
        }
    }

    /// Changes one option that leaves the activity as it is: the step, the marks, or a part of the frame.
    pub fn set(&mut self, name: &str, value: Option<&str>) -> Result<(), Message> {
        match name {
            "step" => self.seek(read_screen::count(value).unwrap_or(0)),
            "marks" => self.marks = marks::read(value.unwrap_or(""), self.puzzle().size())?,
            _ => self.frame.set(name, value)?,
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
    pub fn unframe(&mut self) {
        (self.marks, self.frame) = (Vec::new(), Frame { speed: self.frame.speed.take(), ..Frame::default() });
    }
}

/// Drawing.
impl Session {
    /// Goes back to the picture.
    pub fn draw(&mut self) {
        (self.frame.story, self.frame.layers) = (false, false);
        self.enter(Activity::Drawing);
    }

    /// An answer, a replay and a game all belong to the puzzle that they were made for.
    fn edit(&mut self, change: impl FnOnce(&mut Editor) -> Result<bool, Message>) -> Result<(), Message> {
        if change(&mut self.editor)? {
            (self.answer, self.edits) = (None, self.edits + 1);
            self.draw();
            self.tally = Tally::default();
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
        if let Stage::Game(_) = self.stage {
            self.go_back(Game::undo);
        } else {
            self.edit(|editor| Ok(editor.travel(false))).ok();
        }
    }

    pub fn redo(&mut self) {
        self.edit(|editor| Ok(editor.travel(true))).ok();
    }
}

/// Replays.
impl Session {
    /// Paints the solver's plan.
    pub fn solve(&mut self) {
        self.enter(Activity::Replay(Showing::default(), Occasion::Plain));
    }

    /// Starts the whole story at its peel: the solver's, or the textbook's where there is one.
    pub fn tell(&mut self, by_textbook: bool) {
        let script = if by_textbook && self.puzzle().has_textbook() { Script::Textbook } else { Script::Solver };
        self.enter(Activity::Replay(Showing { script, direction: Direction::Peel, step: None }, Occasion::Plain));
        (self.frame.story, self.frame.exercise) = (true, false);
    }

    pub fn seek(&mut self, step: usize) {
        self.point_away();
        match &mut self.stage {
            Stage::Waiting(Activity::Replay(showing, _)) => showing.step = Some(step),
            stage => stage.lesson_mut().into_iter().for_each(|lesson| lesson.seek(step)),
        }
    }

    /// Switches between painting and peeling.
    pub fn reverse(&mut self) {
        self.point_away();
        if let Stage::Lesson(lesson, _) = &mut self.stage {
            lesson.reverse();
        }
    }
}
