//! Every stroke that a shortest plan of a small picture might use, and what each stroke depends on.
//!
//! A stroke *finishes* a cell if it is the last to paint it, and so the first to peel it. To learn what depends on a
//! cell, keep that cell on the board and peel everything else that can come off. Then:
//!
//! - The strokes over the cell that could come off next are its only possible *finishers*.
//! - A stroke that is still blocked *waits for* the cell: in every plan, the cell must be peeled before that stroke.
//! - If anything that needs paint is left, the cell is *required*: every plan finishes it, even if it has the paper's
//!   color.
//!
//! One peel for each cell would repeat much work, so the cells are split in halves recursively, and all cells of a half
//! share the peels that touch none of them.

use crate::board::{BitSet, Bits, Cell, Size, Stroke, Work};
use crate::paint::{FastPeel, Need, Needs, Picture};

/// The tables for the search. Cells and strokes are identified by their indices, and a set of either is a line of bits.
pub struct Candidates {
    pub size: Size,
    pub all: Vec<Stroke>,
    /// For each stroke, the cells that it can finish.
    pub finishes: Bits,
    /// For each stroke, the cells that must come off before it can.
    pub waits_for: Bits,
    /// For each cell, the strokes that can finish it, except those that another stroke dominates.
    pub finishers: Bits,
    /// The cells that every plan finishes.
    pub required: Vec<u64>,
}

impl Candidates {
    /// The tables for a possible picture, unless there are more than `most` strokes.
    pub fn new(picture: &Picture, needs: Needs, most: usize, work: &mut Work) -> Option<Self> {
        let size = picture.size();
        let all = candidates(picture, needs, most, work)?;
        let table = || Bits::new(all.len(), size.area());
        // For each stroke, the cells that it gets right, and those that it gets wrong.
        let (mut paints, mut spoils) = (table(), table());
        for (index, stroke) in all.iter().enumerate() {
            for (cell, ink) in picture.imprint(*stroke).inks().filter(|&(cell, _)| needs(cell) != Need::Nothing) {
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
        let wrong = size.cells().filter(|&cell| needs(cell) == Need::Paint);
        wrong.for_each(|cell| needs_paint.add(size.index(cell)));

        // A task holds a range of cells to keep, the cells still present, and the strokes not peeled yet. It peels what
        // it can without touching the kept cells, and then splits the range in two.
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

    /// Fills in `finishers`. A stroke is left out if a rival dominates it: the rival finishes every cell that the
    /// stroke does, and waits for no cell that the stroke does not.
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

    /// The index of `stroke`. Every stroke of a pruned plan has one.
    pub fn index(&self, stroke: Stroke) -> Option<usize> {
        self.all.iter().position(|&other| other == stroke)
    }
}

/// Lists each position in each color that it could have, except positions that touch a cell that never comes off.
/// Returns `None` if there are more than `most`.
fn candidates(picture: &Picture, needs: Needs, most: usize, work: &mut Work) -> Option<Vec<Stroke>> {
    // A block peels every cell of a possible picture, so only other brushes need the check.
    let counts = |cell| needs(cell) != Need::Nothing;
    let mut stuck = picture.block().is_none().then(|| FastPeel::among(picture, &counts));
    if let Some(peel) = &mut stuck {
        peel.run(work, &mut drop);
    }
    let is_left = |cell: Cell| stuck.as_ref().is_some_and(|stuck| stuck.has_any(cell.into()));
    let mut all = Vec::new();
    for position in picture.positions().iter().filter(|&position| !picture.imprint(position).cells().any(is_left)) {
        let start = all.len();
        for cell in picture.imprint(position).cells().filter(|&cell| counts(cell)) {
            let stroke =
                picture.brush.stroke(picture.size(), position.corner(), position.shape, picture.cells[cell])?;
            if !all[start..].contains(&stroke) {
                all.push(stroke);
            }
        }
        if all.len() > most {
            return None;
        }
    }
    Some(all)
}
