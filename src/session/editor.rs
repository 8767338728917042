//! Drawing on a puzzle, with undo.

use crate::board::{Cell, Change, Color, Message, Pointer, Rect};
use crate::puzzles::{Puzzle, Setup};

/// Undo drops its oldest edits once it holds more cells than this, about 130 MB. It always keeps the latest edit.
const MAX_HISTORY_CELLS: usize = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Tool {
    Pencil,
    Rectangle,
    Fill,
    Stamp,
}

/// The index of each changed cell, with the value to swap in: the old value before an undo, the new value after it.
type Swaps = Vec<(u32, Option<Color>)>;

/// An entry of the undo history. Applying it swaps its contents with the puzzle's, so applying it again reverts it.
enum Edit {
    Cells(Swaps),
    Whole(Box<Puzzle>),
}

impl Edit {
    fn apply(&mut self, puzzle: &mut Puzzle) {
        match self {
            Self::Cells(swaps) => {
                let (size, kind) = (puzzle.size(), puzzle.kind_mut());
                // A cell may have changed more than once, so the latest change goes first, each time.
                swaps.reverse();
                for (index, value) in swaps {
                    let cell = size.cell(*index as usize);
                    let old = kind.at(cell);
                    kind.set(cell, std::mem::replace(value, old));
                }
            }
            Self::Whole(other) => std::mem::swap(puzzle, other),
        }
    }

    fn cells(&self) -> usize {
        match self {
            Self::Cells(swaps) => swaps.len(),
            Self::Whole(puzzle) => puzzle.size().area(),
        }
    }
}

/// A use of a tool, from the press until the release.
struct Gesture {
    tool: Tool,
    /// The color to paint, or `None` to cut holes.
    value: Option<Color>,
    stamp: usize,
    start: Cell,
    last: Cell,
    swaps: Swaps,
}

pub struct Editor {
    puzzle: Puzzle,
    undo_stack: Vec<Edit>,
    redo_stack: Vec<Edit>,
    gesture: Option<Gesture>,
    /// The puzzle before a run of resizes, so that growing the board again brings back what was cut off.
    before_resize: Option<Puzzle>,
}

impl Editor {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, undo_stack: Vec::new(), redo_stack: Vec::new(), gesture: None, before_resize: None }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Starts a gesture. On a chessboard, a gesture that starts on a square cuts holes, and one that starts on a hole
    /// puts squares back.
    pub fn press(&mut self, tool: Tool, Pointer { to: cell, color, stamp, .. }: Pointer) {
        self.abort();
        let (size, first) = (self.puzzle.size(), self.puzzle.color(cell));
        let cuts_holes = self.puzzle.can().cut_holes;
        let value = match cuts_holes {
            true => first.xor(Some(Color::WHITE)),
            false => Some(color.min(self.puzzle.palette.style.last_color())),
        };
        let mut gesture = Gesture { tool, value, stamp, start: cell, last: cell, swaps: Vec::new() };
        if tool == Tool::Fill {
            gesture.paint(&mut self.puzzle, cell.into());
        }
        // Flood fill, with the list of changed cells as its queue. For the other tools the list is still empty.
        let mut next = 0;
        while let Some(&(index, _)) = gesture.swaps.get(next) {
            let kind = self.puzzle.kind_mut();
            for neighbor in size.neighbors(size.cell(index as usize)) {
                let old = kind.at(neighbor);
                if old == first || (cuts_holes && old.is_some() == first.is_some()) {
                    kind.set(neighbor, value);
                    gesture.swaps.push((size.index(neighbor) as u32, old));
                }
            }
            next += 1;
        }
        self.gesture = Some(gesture);
        self.drag(cell);
    }

    /// Continues the gesture, through the cells that a fast pointer skipped.
    pub fn drag(&mut self, cell: Cell) {
        let Some(gesture) = &mut self.gesture else { return };
        let from = std::mem::replace(&mut gesture.last, cell);
        match gesture.tool {
            Tool::Fill => {}
            Tool::Rectangle => {
                Edit::Cells(std::mem::take(&mut gesture.swaps)).apply(&mut self.puzzle);
                gesture.paint(&mut self.puzzle, Rect::spanning(gesture.start, cell));
            }
            Tool::Pencil => line(from, cell).for_each(|cell| gesture.paint(&mut self.puzzle, cell.into())),
            Tool::Stamp => line(from, cell).for_each(|cell| gesture.stamp(&mut self.puzzle, cell)),
        }
    }

    /// Ends the gesture, and returns whether it changed anything.
    pub fn release(&mut self) -> bool {
        let swaps = self.gesture.take().map(|gesture| gesture.swaps).filter(|swaps| !swaps.is_empty());
        swaps.map(|swaps| self.record(Edit::Cells(swaps))).is_some()
    }

    /// Reverts the gesture in progress, for instance when a touch turns out to be the start of a pinch.
    pub fn abort(&mut self) {
        if let Some(gesture) = self.gesture.take() {
            Edit::Cells(gesture.swaps).apply(&mut self.puzzle);
        }
    }

    /// Replaces the whole puzzle as one edit, for Clear, a repair or an import. Returns whether the puzzle changed.
    pub fn replace(&mut self, puzzle: Puzzle) -> bool {
        self.abort();
        let is_change = puzzle != self.puzzle;
        if is_change {
            let old = std::mem::replace(&mut self.puzzle, puzzle);
            self.record(Edit::Whole(Box::new(old)));
        }
        is_change
    }

    /// Sets the title without recording an edit. A title is typed letter by letter, in a text box with its own undo.
    pub fn set_title(&mut self, title: &str) -> Result<(), Message> {
        self.before_resize.iter_mut().chain([&mut self.puzzle]).try_for_each(|puzzle| puzzle.set_title(title))
    }

    /// Changes the sizes, the paper or the rule set, and keeps the drawing. Returns whether anything changed.
    pub fn configure(&mut self, setup: Setup) -> Result<bool, Message> {
        let source = self.before_resize.as_ref().unwrap_or(&self.puzzle);
        if setup != (Setup { size: setup.size, ..source.setup() }) {
            return Ok(self.replace(self.puzzle.reshaped(&setup, |cell| cell)?));
        }
        let (resized, before_resize) = (source.reshaped(&setup, |cell| cell)?, source.clone());
        let is_change = self.replace(resized);
        self.before_resize = Some(before_resize);
        Ok(is_change)
    }

    fn record(&mut self, edit: Edit) {
        self.before_resize = None;
        self.redo_stack.clear();
        let mut cells = edit.cells();
        let is_too_old = |edit: &Edit| {
            cells += edit.cells();
            cells > MAX_HISTORY_CELLS
        };
        if let Some(last) = self.undo_stack.iter().rposition(is_too_old) {
            self.undo_stack.drain(..=last);
        }
        self.undo_stack.push(edit);
    }

    pub fn is_pressed(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    /// Undoes the last edit, or redoes the last edit undone. Returns whether there was such an edit.
    pub fn undo_or_redo(&mut self, is_redo: bool) -> bool {
        self.abort();
        let (from, to) = if is_redo {
            (&mut self.redo_stack, &mut self.undo_stack)
        } else {
            (&mut self.undo_stack, &mut self.redo_stack)
        };
        let Some(mut edit) = from.pop() else { return false };
        edit.apply(&mut self.puzzle);
        to.push(edit);
        self.before_resize = None;
        true
    }
}

impl Gesture {
    fn paint(&mut self, puzzle: &mut Puzzle, rect: Rect) {
        let value = self.value;
        self.change(puzzle, rect.overlap(puzzle.size().rect()).cells().map(|cell| (cell, value)));
    }

    /// Stamps at `cell`. If no stamp fits, only that cell is painted, as with the pencil.
    fn stamp(&mut self, puzzle: &mut Puzzle, cell: Cell) {
        let stamps = puzzle.kind().stamps();
        match self.value.and_then(|color| puzzle.kind().stamp_on(cell, self.stamp, color)) {
            Some(stroke) => self.change(puzzle, stamps.imprint(stroke).inks().map(|(cell, ink)| (cell, Some(ink)))),
            None => self.paint(puzzle, cell.into()),
        }
    }

    fn change(&mut self, puzzle: &mut Puzzle, changes: impl Iterator<Item = Change>) {
        let (size, kind) = (puzzle.size(), puzzle.kind_mut());
        changes.for_each(|(cell, value)| {
            let old = kind.at(cell);
            kind.set(cell, value);
            if kind.at(cell) != old {
                self.swaps.push((size.index(cell) as u32, old));
            }
        });
    }
}

/// The cells on a straight line from `from` to `to`, without gaps.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1);
    let between = move |a: usize, b: usize, step: usize| (a * (steps - step) + b * step + steps / 2) / steps;
    (0..=steps).map(move |step| Cell::new(between(from.row, to.row, step), between(from.col, to.col, step)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    fn editor(text: &str, rules: Rules) -> Editor {
        Editor::new(Puzzle::parse(text, rules, None).unwrap().remove(0))
    }

    fn draw(editor: &mut Editor, tool: Tool, path: &[(usize, usize)]) -> String {
        let cell = Cell::new(path[0].0, path[0].1);
        editor.press(tool, Pointer { from: cell, to: cell, color: Color::BLACK, stamp: 0 });
        path[1..].iter().for_each(|&(row, col)| editor.drag(Cell::new(row, col)));
        editor.release();
        rows(editor)
    }

    fn rows(editor: &Editor) -> String {
        editor
            .puzzle()
            .to_string()
            .lines()
            .filter(|line| !line.starts_with(char::is_numeric))
            .collect::<Vec<_>>()
            .join(" ")
    }

    const BLANK: &str = "4 2 WWWW WWWW WWWW WWWW";

    #[test]
    fn a_fast_drag_skips_no_cell() {
        assert_eq!(draw(&mut editor(BLANK, Rules::Bichrome), Tool::Pencil, &[(0, 0), (3, 3)]), "BWWW WBWW WWBW WWWB");
    }

    #[test]
    fn a_rectangle_keeps_only_its_last_shape() {
        assert_eq!(
            draw(&mut editor(BLANK, Rules::Bichrome), Tool::Rectangle, &[(1, 1), (3, 3), (0, 2)]),
            "WBBW WBBW WWWW WWWW"
        );
    }

    #[test]
    fn the_stamp_stays_on_the_board() {
        assert_eq!(draw(&mut editor(BLANK, Rules::Bichrome), Tool::Stamp, &[(3, 3)]), "WWWW WWWW WWBB WWBB");
    }

    #[test]
    fn fill_stops_at_another_color_or_a_hole() {
        assert_eq!(draw(&mut editor("3 2 WWB WBW BWW", Rules::Bichrome), Tool::Fill, &[(0, 0)]), "BBB BBW BWW");
        assert_eq!(draw(&mut editor("1 5 wb.bw", Rules::Triminoes), Tool::Fill, &[(0, 0)]), "...bw");
    }

    #[test]
    fn a_cell_put_back_has_the_chessboard_color() {
        assert_eq!(draw(&mut editor("1 4 w...", Rules::Triminoes), Tool::Pencil, &[(0, 1), (0, 3)]), "wbwb");
    }

    #[test]
    fn growing_the_board_again_brings_back_what_shrinking_cut_off() {
        let mut editor = editor("3 2 BWB WBW BWB", Rules::Bichrome);
        for side in [1, 2, 4] {
            editor.configure(Setup { size: crate::Size::square(side), ..editor.puzzle().setup() }).unwrap();
        }
        assert_eq!(rows(&editor), "BWBW WBWW BWBW WWWW");
    }

    #[test]
    fn every_change_can_be_undone_and_redone() {
        let mut editor = editor(BLANK, Rules::Bichrome);
        let mut states = vec![rows(&editor), draw(&mut editor, Tool::Stamp, &[(0, 0)])];
        editor.replace(Puzzle::parse("2 2 BW WW", Rules::Bichrome, None).unwrap().remove(0));
        states.extend([rows(&editor), draw(&mut editor, Tool::Fill, &[(1, 1)])]);
        for state in states.iter().rev().skip(1) {
            assert!(editor.undo_or_redo(false));
            assert_eq!(&rows(&editor), state);
        }
        assert!(!editor.undo_or_redo(false));
        for state in &states[1..] {
            assert!(editor.undo_or_redo(true));
            assert_eq!(&rows(&editor), state);
        }
    }
}
