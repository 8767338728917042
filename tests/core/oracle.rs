//! The rules, stated plainly and slowly. Nothing here shares code with the solvers.

use std::collections::{HashMap, VecDeque};
use std::ops::RangeInclusive;

use peelback::{Move, Puzzle, Rules};
use proptest::prelude::*;

/// Colors in reading order, with 0 for unpainted.
pub type Cells = Vec<u32>;

/// The rules of a puzzle whose brush is a block: the board's size, the block's size, and the paper (0 for unpainted).
#[derive(Clone, Copy, Debug)]
pub struct BlockRules {
    pub rows: usize,
    pub cols: usize,
    pub height: usize,
    pub width: usize,
    pub paper: u32,
}

impl BlockRules {
    pub fn new((rows, cols): (usize, usize), (height, width): (usize, usize), paper: u32) -> Self {
        Self { rows, cols, height, width, paper }
    }

    pub fn blank(self) -> Cells {
        vec![self.paper; self.rows * self.cols]
    }

    fn cells_at(self, top: usize, left: usize) -> Vec<usize> {
        (top..top + self.height)
            .flat_map(|row| (left..left + self.width).map(move |col| row * self.cols + col))
            .collect()
    }

    /// For each position, the cells that the block covers there.
    pub fn positions(self) -> Vec<Vec<usize>> {
        let (tops, lefts) = ((self.rows + 1).saturating_sub(self.height), (self.cols + 1).saturating_sub(self.width));
        (0..tops * lefts).map(|at| self.cells_at(at / lefts, at % lefts)).collect()
    }

    /// The cells under a stroke, which must be legal.
    pub fn under(self, stroke: Move) -> Vec<usize> {
        let [top, left, height, width] = [stroke.row, stroke.col, stroke.rows, stroke.cols].map(usize::from);
        assert!((height, width) == (self.height, self.width) && top + height <= self.rows && left + width <= self.cols);
        self.cells_at(top, left)
    }

    pub fn paint(self, plan: &[Move]) -> Cells {
        let mut canvas = self.blank();
        for &stroke in plan {
            for cell in self.under(stroke) {
                canvas[cell] = stroke.color.get();
            }
        }
        canvas
    }

    /// Every canvas that can be reached, and the fewest strokes that reach it, by breadth-first search.
    pub fn reachable(self, colors: u32) -> HashMap<Cells, usize> {
        let mut fewest = HashMap::from([(self.blank(), 0)]);
        let mut queue = VecDeque::from([(self.blank(), 0)]);
        let positions = self.positions();
        while let Some((canvas, strokes)) = queue.pop_front() {
            for (position, color) in
                positions.iter().flat_map(|position| (1..=colors).map(move |color| (position, color)))
            {
                let mut next = canvas.clone();
                position.iter().for_each(|&cell| next[cell] = color);
                fewest.entry(next).or_insert_with_key(|next| {
                    queue.push_back((next.clone(), strokes + 1));
                    strokes + 1
                });
            }
        }
        fewest
    }

    /// Every picture that uses colors from 1 to `colors`.
    pub fn pictures(self, colors: u32) -> impl Iterator<Item = Cells> {
        let area = (self.rows * self.cols) as u32;
        (0..colors.pow(area)).map(move |code| (0..area).map(|cell| code / colors.pow(cell) % colors + 1).collect())
    }

    /// The textbook peel: what is left of `cells` when nothing more comes off. Wildcards are 0.
    pub fn peel(self, cells: &[u32]) -> Cells {
        let mut cells = cells.to_vec();
        let positions = self.positions();
        loop {
            let before = cells.clone();
            for position in &positions {
                let mut shown = position.iter().map(|&cell| cells[cell]).filter(|&color| color > 0);
                if shown.next().is_some_and(|first| shown.all(|color| color == first)) {
                    position.iter().for_each(|&cell| cells[cell] = 0);
                }
            }
            if cells == before {
                return cells;
            }
        }
    }

    /// Whether some plan gives every cell its color, wildcards aside.
    pub fn is_possible(self, cells: &[u32]) -> bool {
        self.peel(cells).iter().all(|&color| color == 0 || color == self.paper)
    }

    pub fn puzzle(self, cells: &[u32]) -> Puzzle {
        let Self { rows, cols, height, width, paper } = self;
        let cells: String = cells.iter().map(|color| format!(" {color}")).collect();
        crate::puzzle(&format!("{rows} {cols} {height} {width} {paper}\n{cells}"), Rules::Stamp)
    }
}

/// Boards small enough to try every picture on, each with its number of colors. Together they reach every solver.
pub fn tiny_block_rules() -> Vec<(BlockRules, u32)> {
    let mut blocks = vec![(BlockRules::new((4, 4), (2, 2), 1), 2), (BlockRules::new((4, 4), (3, 3), 1), 2)];
    for (board, colors) in [((1, 1), 2), ((1, 6), 3), ((5, 1), 3), ((2, 3), 4), ((3, 3), 3), ((3, 4), 2), ((5, 2), 2)] {
        for stamp in [(1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (2, 3), (3, 2), (3, 3)] {
            blocks.extend([0, 2].map(|paper| (BlockRules::new(board, stamp, paper), colors)));
        }
    }
    blocks
}

/// A picture made by random strokes, in which up to `most_changes` cells are then changed.
pub fn painted_picture(
    sides: RangeInclusive<usize>,
    most_changes: usize,
) -> impl Strategy<Value = (BlockRules, Cells)> {
    let side = || prop_oneof![3 => Just(2), 3 => 1..=4_usize, 1 => 1..=*sides.end()];
    let stamp = prop_oneof![Just((2, 2)), (side(), side())];
    let colored_indices = |count| prop::collection::vec((any::<prop::sample::Index>(), 0..12_u32), count);
    let parts = (
        (sides.clone(), sides.clone()),
        stamp,
        0..2_u32,
        2..5_u32,
        colored_indices(0..=150),
        colored_indices(0..=most_changes),
    );
    parts.prop_map(|((rows, cols), (height, width), paper, colors, strokes, changes)| {
        let block = BlockRules::new((rows, cols), (height.min(rows), width.min(cols)), paper);
        let mut cells = vec![1; rows * cols];
        let (tops, lefts) = (block.rows + 1 - block.height, block.cols + 1 - block.width);
        for (position, color) in strokes {
            let at = position.index(tops * lefts);
            for cell in block.cells_at(at / lefts, at % lefts) {
                cells[cell] = color % colors + 1;
            }
        }
        for (cell, color) in changes {
            *cell.get_mut(&mut cells) = color % colors + 1;
        }
        (block, cells)
    })
}

/// A chessboard with holes.
#[derive(Clone, Debug)]
pub struct Chessboard {
    pub cols: usize,
    pub black_corner: bool,
    pub squares: Vec<bool>,
}

impl Chessboard {
    /// Every board of a size.
    pub fn all(rows: usize, cols: usize) -> impl Iterator<Item = Self> {
        (0..2 << (rows * cols)).map(move |code: u32| Self {
            cols,
            black_corner: code & 1 == 1,
            squares: (1..=rows * cols).map(|bit| code >> bit & 1 == 1).collect(),
        })
    }

    fn is_black(&self, cell: usize) -> bool {
        (cell / self.cols + cell % self.cols + usize::from(self.black_corner)) % 2 == 1
    }

    /// The three cells of every position where a piece fits.
    pub fn pieces(&self) -> Vec<[usize; 3]> {
        let mut pieces = Vec::new();
        for cell in (0..self.squares.len()).filter(|&cell| !self.is_black(cell)) {
            pieces.extend((cell % self.cols + 2 < self.cols).then_some([cell, cell + 1, cell + 2]));
            pieces.push([cell, cell + self.cols, cell + 2 * self.cols]);
        }
        pieces.retain(|piece| piece.iter().all(|&cell| self.squares.get(cell) == Some(&true)));
        pieces
    }

    pub fn without(&self, cells: &[usize]) -> Self {
        let mut rest = self.clone();
        cells.iter().for_each(|&cell| rest.squares[cell] = false);
        rest
    }

    /// Counts the tilings. It tries every piece that covers the last square, so it does not assume that any piece is
    /// forced.
    pub fn tilings(&self) -> usize {
        let Some(last) = self.squares.iter().rposition(|&square| square) else { return 1 };
        self.pieces().iter().filter(|piece| piece.contains(&last)).map(|piece| self.without(piece).tilings()).sum()
    }

    /// Lays the pieces, and returns the squares that are left. Asserts that each piece is legal, and that no two
    /// touching pieces share a letter.
    pub fn lay(&self, pieces: &[Move]) -> Self {
        let mut rest = self.clone();
        let mut letters = Vec::<(usize, u32)>::new();
        for piece in pieces {
            assert!([(1, 3), (3, 1)].contains(&(piece.rows, piece.cols)) && piece.color.get() <= 4);
            let first = usize::from(piece.row) * self.cols + usize::from(piece.col);
            let step = if piece.rows == 1 { 1 } else { self.cols };
            let cells = [first, first + step, first + 2 * step];
            assert!(rest.pieces().contains(&cells));
            let touches = |other: usize| {
                let distance = |cell: usize| {
                    (cell / self.cols).abs_diff(other / self.cols) + (cell % self.cols).abs_diff(other % self.cols)
                };
                cells.into_iter().any(|cell| distance(cell) == 1)
            };
            assert!(!letters.iter().any(|&(other, letter)| letter == piece.color.get() && touches(other)));
            letters.extend(cells.map(|cell| (cell, piece.color.get())));
            rest = rest.without(&cells);
        }
        rest
    }

    pub fn puzzle(&self) -> Puzzle {
        let letter = |cell| if self.squares[cell] { ['w', 'b'][usize::from(self.is_black(cell))] } else { '.' };
        let rows = self.squares.len() / self.cols;
        let lines =
            (0..rows).map(|row| (row * self.cols..(row + 1) * self.cols).map(letter).collect::<String>() + "\n");
        crate::puzzle(&format!("{rows} {}\n{}", self.cols, lines.collect::<String>()), Rules::Triminoes)
    }
}

/// A chessboard that has a tiling: random pieces are laid, and every uncovered square becomes a hole.
pub fn tileable_board(rows: RangeInclusive<usize>, cols: RangeInclusive<usize>) -> impl Strategy<Value = Chessboard> {
    let picks = prop::collection::vec(any::<prop::sample::Index>(), 0..120);
    (rows, cols, any::<bool>(), picks).prop_map(|(rows, cols, black_corner, picks)| {
        let mut free = Chessboard { cols, black_corner, squares: vec![true; rows * cols] };
        for pick in picks {
            if let Some(pieces) = Some(free.pieces()).filter(|pieces| !pieces.is_empty()) {
                free = free.without(&pieces[pick.index(pieces.len())]);
            }
        }
        Chessboard { squares: free.squares.iter().map(|is_free| !is_free).collect(), ..free }
    })
}

/// Each cell's color, with 0 for a hole.
pub fn cells_of(puzzle: &Puzzle) -> Cells {
    let size = puzzle.size();
    let color = |at: usize| puzzle.color(peelback::Cell::new(at / size.cols, at % size.cols));
    (0..size.rows * size.cols).map(|at| color(at).map_or(0, peelback::Color::get)).collect()
}

pub fn differences(a: &Puzzle, b: &Puzzle) -> usize {
    cells_of(a).into_iter().zip(cells_of(b)).filter(|(a, b)| a != b).count()
}
