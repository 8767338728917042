//! Every stroke that a shortest plan of a small picture might use, and what each depends on.
//!
//! Keep one cell from coming off and peel all else. The strokes over it that are open then are its only possible
//! *finishers*. A stroke that is not open then has to *wait* for that cell. If anything that needs paint is left, every
//! plan must finish that cell, even if it has the paper's color.

use crate::board::{BitSet, Bits, Cell, Size, Stroke, Work};
use crate::paint::{FastPeel, Picture, StartColors};

/// Beyond these, the tables cost more than the search could win.
const MOST_CELLS: usize = 32 * 32;
const MOST_STROKES: usize = 4096;

/// Cells and strokes go by their index, and sets of them are lines of bits.
pub struct Candidates {
    pub size: Size,
    pub all: Vec<Stroke>,
    /// For each stroke, the cells that it can finish.
    pub finishes: Bits,
    /// For each stroke, the cells that must come off before it can.
    pub waits_for: Bits,
    /// For each cell, the strokes that can finish it, less those that another makes pointless.
    pub finishers: Bits,
    /// The cells that every plan finishes.
    pub required: Vec<u64>,
}

impl Candidates {
    /// The tables for a possible picture, unless it is too large.
    pub fn new(picture: &Picture, start_colors: StartColors, work: &mut Work) -> Option<Self> {
        let size = picture.size();
        let all = candidates(picture, work)?;
        let table = || Bits::new(all.len(), size.area());
        let (mut paints, mut spoils) = (table(), table());
        for (index, stroke) in all.iter().enumerate() {
            for (cell, ink) in picture.imprint(*stroke).inks() {
                let cells = if picture.cells[cell] == ink { &mut paints } else { &mut spoils };
                cells.put(index, size.index(cell), true);
            }
        }
        let mut needs_paint = Bits::new(1, size.area()).line(0).to_vec();
        let mut candidates = Self {
            size,
            finishes: table(),
            waits_for: table(),
            finishers: Bits::new(size.area(), all.len()),
            required: needs_paint.clone(),
            all,
        };
        let wrong = size.cells().filter(|&cell| start_colors(cell) != Some(picture.cells[cell]));
        wrong.for_each(|cell| needs_paint.add(size.index(cell)));

        // Keeping half of the cells shares the peels that keeping any one of them would make.
        let everything = Bits::full(1, size.area()).line(0).to_vec();
        let mut tasks = vec![(0..size.area(), everything, (0..candidates.all.len()).collect::<Vec<_>>())];
        while let Some((kept, mut present, mut unused)) = tasks.pop() {
            let mut before = usize::MAX;
            while unused.len() < before {
                before = unused.len();
                work.spend(8 * before);
                unused.retain(|&stroke| {
                    let is_blocked =
                        spoils.line(stroke).meets(&present) || paints.first(stroke, kept.clone()).is_some();
                    if !is_blocked {
                        present.subtract(paints.line(stroke));
                    }
                    is_blocked
                });
            }
            if kept.len() > 1 {
                let middle = kept.start.midpoint(kept.end);
                tasks.push((kept.start..middle, present.clone(), unused.clone()));
                tasks.push((middle..kept.end, present, unused));
                continue;
            }
            for stroke in unused {
                let is_open = !spoils.line(stroke).meets(&present);
                let table = if is_open { &mut candidates.finishes } else { &mut candidates.waits_for };
                table.put(stroke, kept.start, true);
            }
            if needs_paint.meets(&present) {
                candidates.required.add(kept.start);
            }
        }
        candidates.list_finishers();
        Some(candidates)
    }

    /// A stroke is pointless beside one that finishes all that it does and waits for no more.
    fn list_finishers(&mut self) {
        let Self { finishes, waits_for, finishers, all, .. } = self;
        let list = |finishers: &mut Bits, stroke, on| {
            finishes.line(stroke).members().for_each(|cell| finishers.put(cell, stroke, on))
        };
        (0..all.len()).for_each(|stroke| list(finishers, stroke, true));
        for stroke in 0..all.len() {
            let Some(cell) = finishes.line(stroke).members().next() else { continue };
            let replaces = |rival: usize| {
                finishes.line(stroke).within(finishes.line(rival))
                    && waits_for.line(rival).within(waits_for.line(stroke))
            };
            if finishers.line(cell).members().any(|rival| rival != stroke && replaces(rival)) {
                list(finishers, stroke, false);
            }
        }
    }

    /// Peels with the `chosen` strokes alone. Returns those that came off, in order, and the cells that are left.
    pub fn peel(&self, chosen: &[usize]) -> (Vec<usize>, Vec<u64>) {
        let mut present = Bits::full(1, self.size.area()).line(0).to_vec();
        let (mut unused, mut peels) = (chosen.to_vec(), Vec::new());
        let mut before = usize::MAX;
        while unused.len() < before {
            before = unused.len();
            unused.retain(|&stroke| {
                let is_blocked = self.waits_for.line(stroke).meets(&present);
                if !is_blocked && self.finishes.line(stroke).meets(&present) {
                    present.subtract(self.finishes.line(stroke));
                    peels.push(stroke);
                }
                is_blocked
            });
        }
        (peels, present)
    }

    /// The index of a stroke from a plan with none to spare.
    pub fn index(&self, stroke: Stroke) -> Option<usize> {
        self.all.iter().position(|&other| other == stroke)
    }
}

/// Each place with each color that it could have, but for those that touch a cell that never comes off.
fn candidates(picture: &Picture, work: &mut Work) -> Option<Vec<Stroke>> {
    if picture.size().area() > MOST_CELLS {
        return None;
    }
    // A block leaves nothing of a possible picture.
    let stuck = picture.block().is_none().then(|| FastPeel::stuck(picture, work));
    let is_left = |cell: Cell| stuck.as_ref().is_some_and(|stuck| stuck.has_any(cell.into()));
    let mut all = Vec::new();
    for position in picture.positions().iter().filter(|&position| !picture.imprint(position).cells().any(is_left)) {
        let start = all.len();
        for cell in picture.imprint(position).cells() {
            let stroke =
                picture.brush.stroke(picture.size(), position.corner(), position.shape, picture.cells[cell])?;
            if !all[start..].contains(&stroke) {
                all.push(stroke);
            }
        }
        if all.len() > MOST_STROKES {
            return None;
        }
    }
    Some(all)
}
