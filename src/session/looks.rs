//! How a session looks: the scene on its canvas, what is under the pointer, and each cell in words.

use super::editor::Tool;
use super::game::Game;
use super::{Session, Stage};
use crate::board::{Appearance, Cell, Change, Color, Mark, Message, Pointer, message};
use crate::draw::annotations::{Annotations, Outline};
use crate::draw::builder::SceneContent;
use crate::draw::camera::Camera;
use crate::draw::layers;
use crate::draw::motion::{Motion, SheetProgress};
use crate::draw::primitive::Scene;
use crate::draw::theme::Theme;
use crate::link::screen::{Frame, Occasion};
use crate::puzzles::answer_format::AnswerFormat;
use crate::tiling;

impl Session {
    /// Shows what `pointer` would do: what a tool covers, where a move lands, or what a replay has to say about the cell.
    pub fn point(&mut self, tool: Tool, pointer: Pointer) {
        let (puzzle, cell) = (self.puzzle(), pointer.to);
        self.pointed = match &self.stage {
            // Other words would take a caption's place, and change the figure's size.
            Stage::Lesson(..) if self.is_figure() && self.frame.caption.is_some() => Default::default(),
            Stage::Lesson(..) if self.is_at_question() => Default::default(),
            Stage::Lesson(lesson, _) => {
                let (annotations, said) = lesson.point(puzzle, pointer, self.witness());
                (annotations, Some(said))
            }
            Stage::Game(game) if !game.is_over() => (game.preview(puzzle, pointer), None),
            Stage::Game(_) => Default::default(),
            _ => {
                let stroke = puzzle.kind().stamp_on(cell, pointer.stamp, pointer.color).filter(|_| tool == Tool::Stamp);
                let stamp = stroke.map(|stroke| Annotations { preview: Some(stroke), ..Annotations::default() });
                (stamp.unwrap_or_else(|| Annotations::outline(cell, Outline::Other)), None)
            }
        };
    }

    /// Whether this is a small figure without controls, which shows only what its author asks for.
    fn is_figure(&self) -> bool {
        self.frame.fit && self.frame.hides_controls
    }

    /// Whether this is the start of an exercise's replay, which shows the picture and nothing that depends on the answer.
    pub(super) fn is_at_question(&self) -> bool {
        self.frame.exercise
            && matches!(&self.stage, Stage::Lesson(lesson, Occasion::Plain) if lesson.replay().step() == 0)
    }

    /// Whether to outline the current move even at the last step and under an author's marks. An export that shows two
    /// steps in a row asks for this, since the move between them is what the reader looks for.
    pub fn keep_outline(&mut self, is_kept: bool) {
        self.keeps_outline = is_kept;
    }

    pub fn point_away(&mut self) {
        self.pointed = Default::default();
    }

    /// Shows changes on the board without making them.
    pub fn preview(&mut self, changes: Vec<Change>) {
        self.preview.changes = changes;
    }

    /// The cells that prove the puzzle impossible, or that a player claims to, where they are marked.
    pub(super) fn witness(&self) -> &[Cell] {
        let is_marked = match &self.stage {
            Stage::Game(game) => return self.answer().map_or(&[], |answer| game.claimed(answer)),
            _ if self.is_at_question() => false,
            Stage::Lesson(lesson, Occasion::Plain) if self.frame.exercise && !lesson.is_at_end() => false,
            Stage::Lesson(lesson, _) if self.frame.story && !lesson.is_at_end() => false,
            Stage::Lesson(lesson, occasion) => lesson.shows_witness(self.puzzle()) || *occasion == Occasion::Refuted,
            _ => false,
        };
        self.answer().filter(|_| is_marked).map_or(&[], |answer| &answer.witness)
    }

    /// The letter that a program's tiling has on a cell. Marked cells show it, since the checker's verdict may name it.
    fn letter(&self, cell: Cell) -> Option<Color> {
        let Stage::Lesson(_, Occasion::Verdict(submission)) = &self.stage else { return None };
        if self.puzzle().rules().spec().answer_format != AnswerFormat::Tiling {
            return None;
        }
        let row = submission.output.split_ascii_whitespace().nth(1 + cell.row)?;
        (0..4).map(Color::nth).find(|&letter| row.as_bytes().get(cell.col) == Some(&tiling::letter(letter)))
    }

    fn mark(&self, cell: Cell) -> Option<&Mark> {
        self.marks.iter().rfind(|mark| mark.rect.contains(cell))
    }

    fn content(&self) -> SceneContent<'_> {
        // A claim is about the picture, and not about what the player has painted so far.
        let is_set_aside = self.is_at_question() || self.painting().is_some_and(Game::has_claim);
        SceneContent { replay: self.replay().filter(|_| !is_set_aside), ..SceneContent::picture(self.puzzle()) }
    }

    /// What a screen reader says for a cell. In a game of painting, one that is wrong also says what it should become.
    pub fn describe(&self, cell: Cell) -> Message {
        let name = |appearance| match appearance {
            Appearance::Paint(color) => self.puzzle().palette.name(color),
            Appearance::Unpainted => message!("look.unpainted"),
            Appearance::Wildcard => message!("look.wildcard"),
            Appearance::Hole => message!("look.hole"),
            Appearance::Piece { letter, .. } => {
                message!("look.piece", letter = char::from(tiling::letter(letter)))
            }
        };
        let lettered = self
            .mark(cell)
            .and_then(|_| self.letter(cell))
            .map(|letter| Appearance::Piece { letter, square: Color::WHITE });
        let (now, target) =
            (lettered.unwrap_or(self.content().appearance(cell)), Appearance::of(self.puzzle().color(cell)));
        let is_remarked = self.remark.as_ref().is_some_and(|remark| remark.annotations.marks.contains(&cell));
        let is_marked = is_remarked || self.witness().binary_search(&cell).is_ok();
        let appearance = match self.mark(cell).map(|mark| &*mark.label).or(is_marked.then_some("")) {
            None => name(now),
            Some("") => message!("look.marked", look = name(now)),
            Some(label) => message!("look.labeled", look = name(now), label),
        };
        if self.has_targets() && now != target {
            message!("ui.should-be", now = appearance, target = name(target))
        } else {
            appearance
        }
    }

    /// The game, if it is one of painting a picture.
    fn painting(&self) -> Option<&Game> {
        let Stage::Game(game) = &self.stage else { return None };
        game.is_painting(self.puzzle()).then_some(game)
    }

    fn has_targets(&self) -> bool {
        self.painting().is_some_and(|game| !game.is_over())
    }

    /// The angle from which the plan is seen, if it is shown as layers.
    pub fn layers(&self) -> Option<[usize; 2]> {
        let lesson = self.stage.lesson().filter(|_| !self.is_at_question())?;
        (self.frame.layers && lesson.can_stack(self.puzzle())).then(|| self.frame.angle.unwrap_or(layers::ANGLE))
    }

    /// Tells a camera what there is around the board.
    pub fn arrange(&self, camera: &mut Camera) {
        let Frame { hides_controls, story, fit, numbers, ref caption, .. } = self.frame;
        let can_pile = matches!(&self.stage, Stage::Lesson(lesson, _) if lesson.can_pile(self.puzzle()));
        camera.has_pile = can_pile && !self.is_at_question() && (story || !hides_controls);
        camera.has_rulers = numbers || !fit || caption.is_none();
        camera.margin = if fit { 12.0 } else { 4.0 };
    }

    /// The least extent that shows the board as large as `camera` does.
    pub fn smallest_extent(&self, camera: &Camera) -> [f64; 2] {
        let scale = (camera.extent[0] / layers::EXTENT[0]).min(camera.ratio);
        self.layers()
            .map_or_else(|| camera.smallest_extent(self.puzzle().size()), |_| layers::EXTENT.map(|side| side * scale))
    }

    pub fn scene(
        &mut self,
        camera: &Camera,
        theme: Theme,
        motion: Motion,
        cursor: Option<Cell>,
        has_numbers: bool,
    ) -> Scene {
        let step = self.replay().map_or(0, |replay| replay.step());
        let corners = self.marks.iter().take(Mark::MOST_IN_VERDICT).map(|mark| mark.rect.corner());
        let letters = corners.filter_map(|cell| Some((cell, self.letter(cell)?)));
        let mut proof =
            Annotations { marks: self.witness().to_vec(), letters: letters.collect(), ..Annotations::default() };
        // In a figure, an author's marks take the place of the current move's outline.
        let is_marked = self.is_figure() && !self.marks.is_empty();
        let (mut moment, mut flight, is_at_question) = (Annotations::default(), None, self.is_at_question());
        if let Some(lesson) = self.stage.lesson_mut().filter(|_| !is_at_question) {
            let sheets = SheetProgress::of(lesson.replay(), motion);
            moment = lesson.annotations(self.editor.puzzle(), motion, !self.frame.hides_controls);
            // The finished picture stands alone.
            let is_outlined = self.keeps_outline || !(is_marked || (lesson.is_at_end() && motion.phase >= 1.0));
            moment.outlines.retain(|outline| is_outlined || outline.1 != Outline::Current);
            proof.marks.retain(|_| !self.frame.story || step == 0 || motion.phase >= 1.0);
            lesson.seek(sheets.step(lesson.replay()));
            flight = Some(sheets);
        }
        let cursor = cursor.map_or(Annotations::default(), |cell| Annotations::outline(cell, Outline::Cursor));
        let remark = self.remark.as_ref().map_or(&self.preview, |remark| &remark.annotations);
        let content = SceneContent {
            flight,
            layers: self.layers(),
            marks: &self.marks,
            annotations: &[&proof, &moment, remark, &self.pointed.0, &cursor],
            has_numbers: has_numbers || self.frame.numbers,
            has_targets: self.has_targets(),
            ..self.content()
        };
        let scene = content.scene(camera, theme);
        // The board under a moving sheet may have been at another step.
        if let Some(lesson) = self.stage.lesson_mut() {
            lesson.seek(step);
        }
        scene
    }
}
