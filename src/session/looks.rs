//! How a session looks: the scene on its canvas, what is under the pointer, and each cell in words.

use super::editor::Tool;
use super::game::Standing;
use super::{Session, Stage};
use crate::board::{Cell, Change, Color, Direction, Hand, Look, Message, message};
use crate::draw::camera::Camera;
use crate::draw::notes::{Hovering, Notes, Outline};
use crate::draw::scene::{Scene, Subject};
use crate::draw::theme::Theme;
use crate::link::screen::Occasion;
use crate::tiling;

impl Session {
    /// Shows what `hand` would do: what a tool covers, where a move lands, or what a replay has to say about the cell.
    pub fn point(&mut self, tool: Tool, hand: Hand) {
        let (puzzle, cell) = (self.puzzle(), hand.to);
        self.pointed = match &self.stage {
            Stage::Lesson(lesson, _) => {
                let (notes, said) = lesson.point(puzzle, hand);
                (notes, Some(said))
            }
            Stage::Game(game) if game.standing() == Standing::Playing => (game.preview(puzzle, hand), None),
            Stage::Game(_) => Default::default(),
            _ => {
                let picture = puzzle.picture().filter(|_| tool == Tool::Stamp);
                let stroke =
                    picture.and_then(|picture| picture.brush.centered(picture.size(), cell, hand.stamp, hand.color));
                let stamp = stroke.map(|stroke| Notes { stamp: Some(Hovering::preview(stroke)), ..Notes::default() });
                (stamp.unwrap_or_else(|| Notes::outline(cell, Outline::Other)), None)
            }
        };
    }

    pub fn point_away(&mut self) {
        self.pointed = Default::default();
    }

    /// Shows changes on the board without making them.
    pub fn preview(&mut self, changes: Vec<Change>) {
        self.preview.changes = changes;
    }

    /// The cells that prove the puzzle impossible, where they are marked.
    pub(super) fn witness(&self) -> &[Cell] {
        let is_marked = match &self.stage {
            Stage::Lesson(lesson, occasion) => lesson.shows_witness(self.puzzle()) || *occasion == Occasion::Refuted,
            Stage::Game(game) => game.standing() == Standing::Called,
            _ => false,
        };
        self.answer().filter(|_| is_marked).map_or(&[], |answer| &answer.witness)
    }

    /// The letter that a program's tiling has on a marked cell, which the checker's verdict may name.
    fn letter(&self, cell: Cell) -> Option<Color> {
        let Stage::Lesson(_, Occasion::Verdict(submission)) = &self.stage else { return None };
        let is_tiled = self.puzzle().picture().is_none() && self.marks.contains(&cell);
        let row = Some(&submission.output).filter(|_| is_tiled)?.split_ascii_whitespace().nth(1 + cell.row)?;
        (0..4).map(Color::nth).find(|&letter| row.as_bytes().get(cell.col) == Some(&tiling::letter(letter)))
    }

    fn subject(&self) -> Subject<'_> {
        Subject { replay: self.replay(), ..Subject::picture(self.puzzle()) }
    }

    /// What a screen reader says for a cell. In a game of painting, one that is wrong also says what it should become.
    pub fn describe(&self, cell: Cell) -> Message {
        let name = |look| match look {
            Look::Paint(color) => self.puzzle().palette.name(color),
            Look::Unpainted => message!("look.unpainted"),
            Look::Wildcard => message!("look.wildcard"),
            Look::Hole => message!("look.hole"),
            Look::Piece { letter, .. } => {
                message!("look.piece", letter = &*char::from(tiling::letter(letter)).encode_utf8(&mut [0]))
            }
        };
        let lettered = self.letter(cell).map(|letter| Look::Piece { letter, square: Color::WHITE });
        let (now, target) = (lettered.unwrap_or(self.subject().look(cell)), Look::of(self.puzzle().color(cell)));
        let is_remarked = self.remark.as_ref().is_some_and(|remark| remark.notes.marks.contains(&cell));
        let is_marked = is_remarked || self.marks.contains(&cell) || self.witness().binary_search(&cell).is_ok();
        let look = if is_marked { message!("look.marked", look = name(now)) } else { name(now) };
        if self.has_targets() && now != target {
            message!("ui.should-be", now = look, target = name(target))
        } else {
            look
        }
    }

    fn has_targets(&self) -> bool {
        let is_painting = matches!(&self.stage, Stage::Game(game) if game.replay().direction() == Direction::Paint);
        is_painting && self.puzzle().picture().is_some()
    }

    /// The board at a `phase` of the current step's animation, from 0 to 1.
    pub fn scene(
        &mut self,
        camera: &Camera,
        theme: Theme,
        phase: f64,
        cursor: Option<Cell>,
        has_numbers: bool,
    ) -> Scene {
        let step = self.replay().map_or(0, |replay| replay.step());
        let moment = match &mut self.stage {
            Stage::Lesson(lesson, _) => lesson.notes(self.editor.puzzle(), phase),
            _ => Notes::default(),
        };
        let marks = Notes {
            marks: [self.witness(), &self.marks].concat(),
            letters: self.marks.iter().filter_map(|&cell| Some((cell, self.letter(cell)?))).collect(),
            ..Notes::default()
        };
        let cursor = cursor.map_or(Notes::default(), |cell| Notes::outline(cell, Outline::Cursor));
        let remark = self.remark.as_ref().map_or(&self.preview, |remark| &remark.notes);
        let notes = &[&marks, &moment, remark, &self.pointed.0, &cursor];
        let scene =
            Subject { notes, has_numbers, has_targets: self.has_targets(), ..self.subject() }.scene(camera, theme);
        // Early in a step's animation, the scene shows the step before.
        if let Stage::Lesson(lesson, _) = &mut self.stage {
            lesson.seek(step);
        }
        scene
    }
}
