//! How a session is presented: the scene on its canvas, the response to hovering, and each cell's description.

use super::editor::Tool;
use super::game::Game;
use super::narrated::can_stack;
use super::{Hover, LiveActivity, Session};
use crate::board::{Appearance, Cell, Change, Color, Direction, Mark, Message, Pointer, message};
use crate::draw::annotations::{Annotations, Outline};
use crate::draw::builder::SceneContent;
use crate::draw::camera::Camera;
use crate::draw::layers;
use crate::draw::motion::{Motion, SheetProgress};
use crate::draw::primitive::Scene;
use crate::draw::theme::Theme;
use crate::link::screen::{DisplayOptions, ReplayReason};
use crate::puzzles::answer_format::AnswerFormat;
use crate::tiling;

/// While drawing or playing, only a board with a longer side than this has row and column numbers unasked.
const LONGEST_SIDE_WITHOUT_RULERS: usize = 16;

impl Session {
    /// Updates the hover: what a tool would cover, where a move would land, or a replay's explanation of the cell.
    pub fn hover(&mut self, tool: Tool, pointer: Pointer) {
        let (puzzle, cell) = (self.puzzle(), pointer.to);
        let (annotations, message) = match &self.live {
            // An explanation would replace the author's caption.
            LiveActivity::Replay(..) if self.is_figure() && self.caption().is_some() => Default::default(),
            LiveActivity::Replay(..) if self.is_at_question() => Default::default(),
            LiveActivity::Replay(narrated, _) => {
                let (annotations, message) = narrated.explain_cell(puzzle, pointer, self.witness());
                (annotations, Some(message))
            }
            LiveActivity::Game(game) if !game.is_over() => (game.preview(puzzle, pointer), None),
            LiveActivity::Game(_) => Default::default(),
            _ => {
                let stroke = puzzle.kind().stamp_on(cell, pointer.stamp, pointer.color).filter(|_| tool == Tool::Stamp);
                let stamp = stroke.map(|stroke| Annotations { preview: Some(stroke), ..Annotations::default() });
                (stamp.unwrap_or_else(|| Annotations::outline(cell, Outline::Pointed)), None)
            }
        };
        self.hover = Hover { annotations, message };
    }

    /// Whether this is a small figure without controls, which shows only what its author asks for.
    fn is_figure(&self) -> bool {
        self.display.fit && self.display.hides_controls
    }

    /// Whether this is step 0 of a replay with the `exercise` option.
    /// That step shows the picture, and nothing that depends on whether the puzzle is possible.
    pub(super) fn is_at_question(&self) -> bool {
        self.display.exercise
            && matches!(&self.live, LiveActivity::Replay(narrated, ReplayReason::Plain) if narrated.replay().step() == 0)
    }

    /// Sets whether the current move is outlined even at the last step, and even when an author's marks are shown.
    /// An export of two consecutive steps turns this on, because the reader looks for the move between them.
    pub fn keep_outline(&mut self, is_kept: bool) {
        self.keeps_outline = is_kept;
    }

    /// Clears the hover.
    pub fn clear_hover(&mut self) {
        self.hover = Hover::default();
    }

    /// Shows changes on the board without making them.
    pub fn preview(&mut self, changes: Vec<Change>) {
        self.preview.changes = changes;
    }

    /// The cells to mark as a witness: the solver's, or a player's claim. It is empty while no witness is to be shown.
    pub(super) fn witness(&self) -> &[Cell] {
        let is_marked = match &self.live {
            LiveActivity::Game(game) => return self.answer().map_or(&[], |answer| game.claimed(answer)),
            _ if self.is_at_question() => false,
            LiveActivity::Replay(narrated, ReplayReason::Plain) if self.display.exercise && !narrated.is_at_end() => {
                false
            }
            LiveActivity::Replay(narrated, _) if self.display.story && !narrated.is_at_end() => false,
            LiveActivity::Replay(narrated, reason) => {
                narrated.shows_witness(self.puzzle()) || *reason == ReplayReason::Refuted
            }
            _ => false,
        };
        self.answer().filter(|_| is_marked).map_or(&[], |answer| &answer.witness)
    }

    /// The letter that a program's judged tiling has on a cell. Marked cells show it, because the verdict may name it.
    fn output_letter(&self, cell: Cell) -> Option<Color> {
        let LiveActivity::Replay(_, ReplayReason::Verdict(judged)) = &self.live else { return None };
        if self.puzzle().rules().spec().answer_format != AnswerFormat::Tiling {
            return None;
        }
        let row = judged.output.split_ascii_whitespace().nth(1 + cell.row)?;
        (0..4).map(Color::nth).find(|&letter| row.as_bytes().get(cell.col) == Some(&tiling::letter(letter)))
    }

    fn mark_at(&self, cell: Cell) -> Option<&Mark> {
        self.shown_marks().rfind(|mark| mark.rect.contains(cell))
    }

    fn content(&self) -> SceneContent<'_> {
        // A claim is about the picture, and not about what the player has painted so far.
        let hides_replay = self.is_at_question() || self.painting_game().is_some_and(Game::has_claim);
        SceneContent { replay: self.replay().filter(|_| !hides_replay), ..SceneContent::picture(self.puzzle()) }
    }

    /// What a screen reader says for a cell. In a game of painting, a wrong cell also says which color it should have.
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
            .mark_at(cell)
            .and_then(|_| self.output_letter(cell))
            .map(|letter| Appearance::Piece { letter, square: Color::WHITE });
        let (now, target) =
            (lettered.unwrap_or(self.content().appearance(cell)), Appearance::of(self.puzzle().color(cell)));
        let is_in_feedback = self.feedback.as_ref().is_some_and(|feedback| feedback.annotations.marks.contains(&cell));
        let is_marked = is_in_feedback || self.witness().binary_search(&cell).is_ok();
        let appearance = match self.mark_at(cell).map(|mark| &*mark.label).or(is_marked.then_some("")) {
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

    /// The current game, if the player is painting a picture rather than peeling or tiling.
    fn painting_game(&self) -> Option<&Game> {
        let LiveActivity::Game(game) = &self.live else { return None };
        game.is_painting(self.puzzle()).then_some(game)
    }

    fn has_targets(&self) -> bool {
        self.painting_game().is_some_and(|game| !game.is_over())
    }

    /// The angle from which the plan is seen, if it is shown as layers.
    pub fn layers(&self) -> Option<[usize; 2]> {
        let narrated = self.live.narrated().filter(|_| !self.is_at_question())?;
        (self.display.layers && narrated.can_show_layers(self.puzzle()))
            .then(|| self.display.angle.unwrap_or(layers::DEFAULT_ANGLE))
    }

    /// Whether peeled sheets go onto a pile.
    pub(super) fn has_pile(&self) -> bool {
        match &self.live {
            LiveActivity::Replay(narrated, _) => {
                let is_wanted = self.display.story || !self.display.hides_controls;
                is_wanted && narrated.can_pile(self.puzzle()) && !self.is_at_question()
            }
            LiveActivity::Game(game) => {
                game.replay().direction() == Direction::Peel && can_stack(self.puzzle(), game.replay().steps())
            }
            _ => false,
        }
    }

    /// Configures what `camera` leaves room for around the board: the pile, the rulers and the margin.
    /// `has_numbers` is the viewer's own wish for numbers, beside the `numbers` option.
    pub fn configure_camera(&self, camera: &mut Camera, has_numbers: bool) {
        let DisplayOptions { fit, numbers, .. } = self.display;
        let size = self.puzzle().size();
        // A replay's narration names rows and columns.
        let needs_rulers = match self.live {
            LiveActivity::Replay(..) => !fit || self.caption_of(None).is_none(),
            _ => size.rows.max(size.cols) > LONGEST_SIDE_WITHOUT_RULERS,
        };
        camera.has_pile = self.has_pile();
        camera.has_rulers = needs_rulers || numbers || has_numbers;
        camera.margin = if fit { 12.0 } else { 4.0 };
    }

    /// The smallest viewport that shows the board, or the layers, as large as `camera` does.
    pub fn smallest_extent(&self, camera: &Camera) -> [f64; 2] {
        let scale = (camera.extent[0] / layers::PREFERRED_EXTENT[0]).min(camera.ratio);
        self.layers().map_or_else(
            || camera.smallest_extent(self.puzzle().size()),
            |_| layers::PREFERRED_EXTENT.map(|side| side * scale),
        )
    }

    /// Builds the scene to paint.
    pub fn scene(
        &mut self,
        camera: &Camera,
        theme: Theme,
        motion: Motion,
        cursor: Option<Cell>,
        has_numbers: bool,
    ) -> Scene {
        self.with_content(motion, cursor, has_numbers, |content| content.scene(camera, theme))
    }

    /// Passes what there is to draw to `draw`. It needs `&mut self` only to seek the replay temporarily.
    pub fn with_content<T>(
        &mut self,
        motion: Motion,
        cursor: Option<Cell>,
        has_numbers: bool,
        draw: impl FnOnce(SceneContent) -> T,
    ) -> T {
        let step = self.replay().map_or(0, |replay| replay.step());
        let marks: Vec<_> = self.shown_marks().cloned().collect();
        let corners = marks.iter().take(Mark::MAX_IN_VERDICT).map(|mark| mark.rect.corner());
        let letters = corners.filter_map(|cell| Some((cell, self.output_letter(cell)?)));
        let mut proof =
            Annotations { marks: self.witness().to_vec(), letters: letters.collect(), ..Annotations::default() };
        // In a figure, an author's marks replace the current move's outline.
        let is_marked = self.is_figure() && !marks.is_empty();
        let is_at_question = self.is_at_question();
        let mut step_annotations = Annotations::default();
        let mut sheet_progress = None;
        if let Some(narrated) = self.live.narrated_mut().filter(|_| !is_at_question) {
            let sheets = SheetProgress::of(narrated.replay(), motion);
            step_annotations = narrated.annotations(self.editor.puzzle(), motion);
            // The finished picture is shown without an outline.
            let is_outlined = self.keeps_outline || !(is_marked || (narrated.is_at_end() && motion.phase >= 1.0));
            step_annotations.outlines.retain(|&(_, style)| is_outlined || style != Outline::Current);
            proof.marks.retain(|_| !self.display.story || step == 0 || motion.phase >= 1.0);
            narrated.seek(sheets.step(narrated.replay()));
            sheet_progress = Some(sheets);
        }
        if let Some(peels) = self.live.peels_mut() {
            let sheets = SheetProgress::of(peels, motion);
            peels.seek(Direction::Peel, sheets.step(peels));
            sheet_progress = Some(sheets);
        }
        let game = self.context().filter(|_| matches!(self.live, LiveActivity::Game(_)));
        let cursor = cursor.map_or(Annotations::default(), |cell| Annotations::outline(cell, Outline::Cursor));
        let feedback = self.feedback.as_ref().map_or(&self.preview, |feedback| &feedback.annotations);
        let content = SceneContent {
            sheet_progress,
            pile_slots: game.and_then(|game| game.par()).unwrap_or(0),
            layers: self.layers(),
            marks: &marks,
            annotations: &[&proof, &step_annotations, feedback, &self.hover.annotations, &cursor],
            has_numbers: has_numbers || self.display.numbers,
            has_targets: self.has_targets(),
            // In a game, or beside a rule set's few fixed colors, tints would read as further colors.
            tints_wildcards: game.is_none() && self.puzzle().palette.style.paints.is_empty(),
            ..self.content()
        };
        let drawn = draw(content);
        // Restore the step, which may have been changed to draw the board under the moving sheets.
        if let Some(narrated) = self.live.narrated_mut() {
            narrated.seek(step);
        }
        if let Some(peels) = self.live.peels_mut() {
            peels.seek(Direction::Peel, step);
        }
        drawn
    }
}
