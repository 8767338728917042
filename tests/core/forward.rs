//! An oracle for any brush. It never peels: it paints every sequence of strokes forward, and records each picture that
//! it reaches.

use std::collections::{HashMap, HashSet};

use peelback::{Plan, Puzzle, Solution, Work};

use crate::oracle::{Cells, cells_of};
use crate::solve;

/// A key that identifies a stroke (row, column, height, width, stamp and color), and the color that the stroke puts on
/// each cell.
type Stroke = ([usize; 6], Vec<(usize, u32)>);

pub struct ForwardOracle {
    pub rows: usize,
    pub cols: usize,
    colors: u32,
    /// The paper's color, or 0 for unpainted.
    paper: u32,
    pub strokes: Vec<Stroke>,
    allows_each_color_once: bool,
}

impl ForwardOracle {
    /// Each stamp is written as rows separated by spaces, with `.` for an untouched cell, `#` for the chosen color, and
    /// a digit for a fixed ink.
    pub fn with_stamps((rows, cols): (usize, usize), colors: u32, paper: u32, stamps: &[impl AsRef<str>]) -> Self {
        let mut oracle = Self { rows, cols, colors, paper, strokes: Vec::new(), allows_each_color_once: false };
        for (number, stamp) in stamps.iter().enumerate() {
            oracle.add_stamp(number, &stamp.as_ref().split(' ').collect::<Vec<_>>());
        }
        oracle
    }

    pub fn with_printer((rows, cols): (usize, usize), colors: u32) -> Self {
        let mut oracle = Self { rows, cols, colors, paper: 0, strokes: Vec::new(), allows_each_color_once: true };
        (0..rows * cols).for_each(|last| oracle.add_stamp(0, &vec![&*"#".repeat(last % cols + 1); last / cols + 1]));
        oracle
    }

    fn add_stamp(&mut self, number: usize, stamp: &[&str]) {
        let (height, width, signs) = (stamp.len(), stamp[0].len(), stamp.concat());
        let corners = (0..self.rows * self.cols).map(|corner| (corner / self.cols, corner % self.cols));
        for (top, left) in corners.filter(|&(top, left)| top + height <= self.rows && left + width <= self.cols) {
            for chosen in 1..=if signs.contains('#') { self.colors } else { 1 } {
                let inked = signs.chars().enumerate().filter(|&(_, sign)| sign != '.');
                let cell = |at: usize| (top + at / width) * self.cols + left + at % width;
                let inks: Vec<_> = inked.map(|(at, sign)| (cell(at), sign.to_digit(10).unwrap_or(chosen))).collect();
                let color = inks.first().map_or(0, |&(_, color)| color as usize);
                self.strokes.push(([top, left, height, width, number, color], inks));
            }
        }
    }

    /// Every canvas that can be reached, with the fewest strokes that it takes.
    pub fn reachable(&self) -> HashMap<Cells, usize> {
        let mut level = vec![(vec![self.paper; self.rows * self.cols], 0_u32)];
        let (mut seen, mut fewest) = (HashSet::new(), HashMap::new());
        for length in 0.. {
            level.retain(|state| seen.insert(state.clone()));
            if level.is_empty() {
                break;
            }
            let mut next = Vec::new();
            for (canvas, used_colors) in level {
                for (key, inks) in self.strokes.iter().filter(|(key, _)| used_colors >> key[5] & 1 == 0) {
                    let mut canvas = canvas.clone();
                    for &(cell, color) in inks {
                        canvas[cell] = color;
                    }
                    next.push((canvas, used_colors | u32::from(self.allows_each_color_once) << key[5]));
                }
                fewest.entry(canvas).or_insert(length);
            }
            level = next;
        }
        fewest
    }

    fn paint(&self, solution: &Solution) -> Cells {
        let mut canvas = vec![self.paper; self.rows * self.cols];
        let mut used_colors = HashSet::new();
        for stroke in &solution.moves {
            let [row, col, rows, cols] = [stroke.row, stroke.col, stroke.rows, stroke.cols].map(usize::from);
            let key = [row, col, rows, cols, stroke.stamp.unwrap().into(), stroke.color.get() as usize];
            let (_, inks) = self.strokes.iter().find(|(legal, _)| *legal == key).expect("a legal stroke");
            for &(cell, color) in inks {
                canvas[cell] = color;
            }
            assert!(used_colors.insert(stroke.color) || !self.allows_each_color_once);
        }
        canvas
    }

    /// Checks the verdict, that the quick and the short plan both paint the picture, and that the short plan is
    /// optimal.
    pub fn assert_plans(&self, puzzle: &Puzzle, reachable: &HashMap<Cells, usize>) {
        let cells = cells_of(puzzle);
        let (quick, short) = (solve(puzzle, Plan::Quick), solve(puzzle, Plan::Short));
        assert_eq!(short.possible.then_some(short.moves.len()), reachable.get(&cells).copied(), "{puzzle}");
        assert_eq!(quick.possible, short.possible, "{puzzle}");
        for solution in [&quick, &short].into_iter().filter(|solution| solution.possible) {
            assert_eq!(self.paint(solution), cells, "{puzzle}");
            assert!(solution.lower_bound <= short.moves.len(), "{puzzle}");
        }
    }

    /// Checks every picture on this board. A possible picture must have right plans. An impossible picture must have a
    /// minimal witness, and a repair with the fewest changes.
    pub fn assert_every_picture(&self, puzzle: impl Fn(&[u32]) -> Puzzle) {
        let area = self.rows * self.cols;
        let reachable = self.reachable();
        for number in 0..self.colors.pow(area as u32) {
            let cells: Cells = (0..area).map(|at| number / self.colors.pow(at as u32) % self.colors + 1).collect();
            let puzzle = puzzle(&cells);
            assert_eq!(cells_of(&puzzle), cells);
            self.assert_plans(&puzzle, &reachable);
            if reachable.contains_key(&cells) {
                continue;
            }
            let witness = solve(&puzzle, Plan::Quick).witness.into_iter().map(|cell| cell.row * self.cols + cell.col);
            let witness: Vec<_> = witness.collect();
            let is_reachable_without = |left_out: Option<usize>| {
                let is_right =
                    |canvas: &Cells| witness.iter().all(|&at| Some(at) == left_out || canvas[at] == cells[at]);
                reachable.keys().any(is_right)
            };
            assert!(
                !is_reachable_without(None) && witness.iter().all(|&at| is_reachable_without(Some(at))),
                "{puzzle}"
            );

            let distance = |other: &Cells| other.iter().zip(&cells).filter(|(a, b)| a != b).count();
            let nearest = reachable.keys().filter(|canvas| !canvas.contains(&0)).map(distance).min();
            let repaired = puzzle.repair(&mut Work::new()).ok().map(|repaired| cells_of(&repaired));
            assert_eq!(repaired.as_ref().map(distance), nearest, "{puzzle}");
            assert!(repaired.is_none_or(|repaired| reachable.contains_key(&repaired)), "{puzzle}");
        }
    }

    /// The rows of a picture, with `signs` for colors 1, 2 and so on.
    pub fn drawing(&self, cells: &[u32], signs: &[&str]) -> String {
        let row = |row: &[u32]| row.iter().map(|&color| signs[color as usize - 1]).collect::<String>() + "\n";
        cells.chunks(self.cols).map(row).collect()
    }
}
