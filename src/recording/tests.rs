//! Reviews made-up recordings of programs that peel a random Big Brush picture, in each way of storing it.

use super::variables::RecordedValue::{self, List, Number, Set, Truth};
use super::*;
use crate::board::{Cell, Random, Size};
use crate::generate::{Flavor, Recipe};
use crate::puzzles::Rules;

const READING_LINE: usize = 1;
const MARKING_LINE: usize = 2;
const LAST_LINE: usize = 3;

#[derive(Clone, Copy, Debug)]
enum Storage {
    /// Rows with so many cells of padding, in which a wildcard is 0.
    InPlace(usize),
    FlatInPlace,
    /// Rows that never change, and a grid of booleans.
    Seen(usize),
    /// Rows that never change, and a set of cells.
    SetOfCells,
}

const STORAGES: [Storage; 7] = {
    use Storage::{FlatInPlace, InPlace, Seen, SetOfCells};
    [InPlace(0), InPlace(1), InPlace(2), FlatInPlace, Seen(0), Seen(1), SetOfCells]
};

/// A program's state, which writes a step for each change.
struct Program {
    puzzle: Puzzle,
    storage: Storage,
    wildcards: Vec<Cell>,
    steps: Vec<RecordedStep>,
}

impl Program {
    fn new(seed: u64, flavor: Flavor, storage: Storage) -> Self {
        let mut random = Random::new(seed);
        let size = Some(Size::new(3 + random.below(3), 3 + random.below(3)));
        let recipe = Recipe { size, flavor: Some(flavor), ..Recipe::new(Rules::BigBrush, seed) };
        let puzzle = recipe.make(&mut Work::new()).unwrap();
        let mut program = Self { puzzle, storage, wildcards: Vec::new(), steps: Vec::new() };
        program.write_step(READING_LINE);
        program
    }

    fn color(&self, cell: Cell) -> i64 {
        self.puzzle.color(cell).unwrap().get().into()
    }

    fn rows(&self, padding: usize, value: impl Fn(Option<Cell>) -> RecordedValue) -> RecordedValue {
        let size = self.puzzle.size();
        let cell = |row: usize, col: usize| Some(Cell::new(row.checked_sub(padding)?, col.checked_sub(padding)?));
        let row = |row| {
            (0..size.cols + 2 * padding).map(|col| value(cell(row, col).filter(|&cell| size.contains(cell)))).collect()
        };
        List((0..size.rows + 2 * padding).map(|index| List(row(index))).collect())
    }

    fn write_step(&mut self, line: usize) {
        let is_wild = |cell: Cell| self.wildcards.contains(&cell);
        let original = |cell: Option<Cell>| Number(cell.map_or(0, |cell| self.color(cell)));
        let peeled = |cell: Option<Cell>| original(cell.filter(|&cell| !is_wild(cell)));
        let pair = |cell: &Cell| List(vec![Number(cell.row as i64), Number(cell.col as i64)]);
        let (grid, seen) = match self.storage {
            Storage::InPlace(padding) => (self.rows(padding, peeled), Number(0)),
            Storage::FlatInPlace => (List(self.puzzle.size().cells().map(Some).map(peeled).collect()), Number(0)),
            Storage::Seen(padding) => {
                (self.rows(padding, original), self.rows(padding, |cell| Truth(cell.is_some_and(is_wild))))
            }
            Storage::SetOfCells => (self.rows(0, original), Set { set: self.wildcards.iter().map(pair).collect() }),
        };
        let changes = vec![("grid".to_owned(), Some(grid)), ("seen".to_owned(), Some(seen))];
        self.steps.push(RecordedStep { line, function: String::new(), changes, reads: Vec::new() });
    }

    /// How many colors are left in the 2×2 at a corner.
    fn colors_at(&self, corner: Cell) -> usize {
        let cells = square(corner).into_iter().filter(|cell| !self.wildcards.contains(cell));
        cells.map(|cell| self.color(cell)).collect::<std::collections::BTreeSet<_>>().len()
    }

    fn corner_with(&self, colors: impl Fn(usize) -> bool) -> Option<Cell> {
        self.puzzle.size().positions_for(Size::square(2)).cells().find(|&corner| colors(self.colors_at(corner)))
    }

    fn take_off(&mut self, corner: Cell) {
        for cell in square(corner) {
            if !self.wildcards.contains(&cell) {
                self.wildcards.push(cell);
                self.write_step(MARKING_LINE);
            }
        }
    }

    /// Makes up to so many legal peels.
    fn peel(&mut self, count: usize) {
        for _ in 0..count {
            self.corner_with(|colors| colors == 1).into_iter().for_each(|corner| self.take_off(corner));
        }
    }

    fn conclusion(&mut self, output: &str) -> Conclusion {
        let mut steps = std::mem::take(&mut self.steps);
        steps.push(RecordedStep { line: LAST_LINE, function: String::new(), changes: Vec::new(), reads: Vec::new() });
        let recording = Recording { steps, end: RecordingEnd::Finished, output: output.to_owned() };
        let Review { boards, conclusion } = review(std::slice::from_ref(&self.puzzle), &recording);
        assert_eq!(boards[0].grid.key, "grid");
        conclusion
    }
}

fn square(Cell { row, col }: Cell) -> [Cell; 4] {
    [Cell::new(row, col), Cell::new(row, col + 1), Cell::new(row + 1, col), Cell::new(row + 1, col + 1)]
}

fn programs(flavor: Flavor) -> impl Iterator<Item = Program> {
    (0..30).flat_map(move |seed| STORAGES.map(|storage| Program::new(seed, flavor, storage)))
}

#[test]
fn a_program_that_stops_early_is_shown_a_stroke_that_can_come_off() {
    for (mut program, count) in programs(Flavor::Possible).zip([1, 2, 3].into_iter().cycle()) {
        program.peel(count);
        let Conclusion { sentence, cells, .. } = program.conclusion("-1");
        let context = format!("{:?} after {count} on {}", program.storage, program.puzzle);
        if program.wildcards.len() == program.puzzle.size().area() {
            assert_eq!(sentence.kind(), "run.done-but-impossible", "{context}");
        } else {
            assert_eq!(sentence.kind(), "run.stopped", "{context}");
            assert_eq!((program.colors_at(cells[0]), &cells[..]), (1, &square(cells[0])[..]), "{context}");
        }
    }
}

#[test]
fn a_program_that_takes_off_a_stuck_square_is_blamed_at_its_first_cell() {
    for mut program in programs(Flavor::Impossible) {
        program.peel(100);
        let step = program.steps.len();
        program.take_off(program.corner_with(|colors| colors > 1).unwrap());
        let conclusion = program.conclusion("0");
        assert_eq!((conclusion.sentence.kind(), conclusion.step), ("run.two-colors", step), "{}", program.puzzle);
    }
}

#[test]
fn legal_peels_are_never_blamed() {
    for mut program in programs(Flavor::Impossible) {
        program.peel(100);
        let Conclusion { sentence, cells, .. } = program.conclusion("0");
        assert_eq!(sentence.kind(), "run.stuck-cell", "{:?} on {}", program.storage, program.puzzle);
        assert!(!program.wildcards.contains(&cells[0]));
    }
}
