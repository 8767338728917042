//! Draws pictures that look designed: each stroke comes with its mirror image, in a few colors that go together.
//!
//! Only left-right and top-bottom mirrors are used. Symmetry about a diagonal looks like noise, and quarter turns
//! produce hooked crosses.

use super::Grade;
use crate::board::{Cell, Color, Grid, Ink, Random, Rect, Size, Stamp};
use crate::puzzles::{Puzzle, Rules, Setup};

/// A brush, and the board sizes that suit it.
pub struct Design {
    rules: Rules,
    /// The size of the block, used if `stamps` is empty.
    block: Size,
    /// Drawn stamps, with `#` for the chosen ink. Each stamp's mirror images must also be in the list.
    stamps: &'static [&'static [&'static str]],
    /// For each grade, the least number of rows and of columns.
    least_sides: [usize; 3],
}

const fn block(rules: Rules, block: Size, least_sides: [usize; 3]) -> Design {
    Design { rules, block, stamps: &[], least_sides }
}

const fn drawn(stamps: &'static [&'static [&'static str]], least_sides: [usize; 3]) -> Design {
    Design { rules: Rules::Shapes, block: Size::square(1), stamps, least_sides }
}

pub const DESIGNS: [Design; 8] = [
    block(Rules::Stamp, Size::square(2), [4, 5, 6]),
    drawn(&[&[".#.", "###", ".#."]], [5, 6, 6]),
    block(Rules::BigBrush, Size::square(2), [4, 4, 5]),
    drawn(&[&["###"], &["#", "#", "#"]], [4, 5, 5]),
    block(Rules::Stamp, Size::square(3), [6, 7, 8]),
    drawn(&[&["###", "#.#", "###"]], [5, 6, 7]),
    drawn(&[&["###", ".#."], &[".#.", "###"]], [5, 5, 5]),
    block(Rules::Stamp, Size::new(3, 2), [5, 6, 7]),
];

/// Color schemes, as numbers of standard colors, which all have names and can be told apart by color-blind players.
/// White is reserved for the paper.
const SCHEMES: [[usize; 3]; 6] = [[8, 4, 5], [3, 7, 5], [6, 5, 4], [8, 9, 4], [8, 7, 4], [3, 8, 5]];

impl Design {
    /// Draws a possible picture with between `strokes` and about twice as many strokes. Returns `None` if the picture
    /// is not balanced.
    pub fn draw(&self, grade: Grade, strokes: usize, random: &mut Random) -> Option<Puzzle> {
        let [rows, cols] = [3, 2].map(|choices| self.least_sides[grade as usize] + random.below(choices));
        let blank = Puzzle::blank(&self.setup(Size::new(rows, cols))).ok()?;
        let (picture, size) = (blank.picture()?, blank.size());
        let mut inks = SCHEMES[random.below(SCHEMES.len())].map(|number| Color::nth(number - 1));
        random.shuffle(&mut inks);
        // One picture in four is mirrored from top to bottom as well.
        let copies = [2, 2, 2, 4][random.below(4)];
        let positions = picture.positions();
        let mut cells = Grid::filled(size, picture.paper.unwrap_or(inks[2]));
        for ink in inks.into_iter().cycle().take((strokes + random.below(strokes)).div_ceil(copies)) {
            let inked = picture.imprint(positions.get(random.below(positions.len()))).cells();
            inked
                .flat_map(|cell| mirror_images(cell, size).into_iter().take(copies))
                .for_each(|cell| cells[cell] = ink);
        }
        is_balanced(&cells, &inks, picture.paper).then(|| Puzzle::from_colors(&blank.setup(), cells).ok())?
    }

    fn setup(&self, size: Size) -> Setup {
        let stamp = |rows: &&[&str]| {
            let inks = rows.concat().bytes().map(|sign| (sign == b'#').then_some(Ink::Chosen)).collect();
            Stamp::new(Grid::new(Size::new(rows.len(), rows[0].len()), inks))
        };
        let stamps = self.stamps.iter().map(stamp).collect::<Vec<_>>().into();
        Setup { stamp: self.block, stamps, paper: Some(Color::WHITE), ..Setup::new(self.rules, size) }
    }
}

/// Returns a cell, its left-right mirror image, and then the top-bottom mirror images of both.
fn mirror_images(Cell { row, col }: Cell, size: Size) -> [Cell; 4] {
    let (down, across) = (size.rows - 1 - row, size.cols - 1 - col);
    [Cell::new(row, col), Cell::new(row, across), Cell::new(down, col), Cell::new(down, across)]
}

/// Whether every ink has a fair share of the cells, no color dominates, the paint reaches all four edges, and at most a
/// third of the rows have a single color.
fn is_balanced(cells: &Grid<Color>, inks: &[Color], paper: Option<Color>) -> bool {
    let size = cells.size();
    let percent = |color| 100 * cells.items().iter().filter(|&&other| other == color).count() / size.area();
    let painted = size.cells().filter(|&cell| Some(cells[cell]) != paper);
    let stripes = (0..size.rows).filter(|&row| cells.row(row).iter().all(|&color| color == cells.row(row)[0]));
    inks.iter().all(|&ink| (12..=65).contains(&percent(ink)))
        && paper.is_none_or(|paper| percent(paper) <= 60)
        && painted.map(Rect::from).reduce(Rect::joined) == Some(size.rect())
        && 3 * stripes.count() <= size.rows
}
