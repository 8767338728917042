//! The peel for stamps that all have the same single, fixed ink.
//!
//! Only cells of that ink ever come off, and such cells never blocked a position. So a position is open from the start
//! or never, and one pass over the positions is enough. A whole row of positions is tested at once, with one simple
//! loop for each cell of the stamp. The cost is O(positions · stamp cells).

use crate::board::{Cell, Color, Grid, Ink, Stamps, Stroke, Work};
use crate::paint::Picture;

/// The ink of `stamps`, if they have just one.
pub fn ink(stamps: &Stamps) -> Option<Color> {
    let ink = stamps.first()?.fixed()?;
    stamps.iter().all(|stamp| stamp.inked().iter().all(|&(_, other)| other == Ink::Fixed(ink))).then_some(ink)
}

/// Peels as far as possible, and returns whether only paper is left. Each peel is added to `peels`, if that is given.
pub fn peel(picture: &Picture, ink: Color, mut peels: Option<&mut Vec<Stroke>>, work: &mut Work) -> bool {
    let (size, stamps) = (picture.size(), picture.brush.stamps());
    let is_ink: Vec<_> = picture.cells.items().iter().map(|&color| color == ink).collect();
    let mut present = Grid::filled(size, true);
    for (number, stamp) in stamps.iter().enumerate() {
        let positions = size.positions_for(stamp.size());
        let offsets: Vec<_> = stamp.inked().iter().map(|&(cell, _)| size.index(cell)).collect();
        for row in (0..positions.rows).filter(|_| positions.cols > 0) {
            let (is_ink, present) = (&is_ink[row * size.cols..], &mut present.items_mut()[row * size.cols..]);
            let mut is_open = vec![true; positions.cols];
            for &offset in &offsets {
                is_open.iter_mut().zip(&is_ink[offset..]).for_each(|(is_open, is_ink)| *is_open &= is_ink);
            }
            for col in (0..positions.cols).filter(|&col| is_open[col]) {
                let frees = offsets.iter().fold(false, |any, offset| any | std::mem::take(&mut present[col + offset]));
                if let (true, Some(peels)) = (frees, &mut peels) {
                    peels.push(stamps.stroke(number, Cell::new(row, col), ink));
                }
            }
            work.progress(number * positions.rows + row, stamps.len() * positions.rows);
        }
        work.spend(positions.area() * offsets.len());
    }
    let must_peel = |(&color, &present): (&Color, &bool)| present & (Some(color) != picture.paper);
    picture.cells.items().iter().zip(present.items()).filter(|&cell| must_peel(cell)).count() == 0
}
