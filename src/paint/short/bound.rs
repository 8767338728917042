//! Lower bounds on the length of a plan that are cheap at any size.

use crate::board::{Cell, Grid, Rect, Size, Work};
use crate::paint::{Canvas, Picture};

/// A stroke covers no more cells than the stamp has.
pub fn by_area(picture: &Picture) -> usize {
    let cells = picture.cells.items().iter().filter(|&&color| Some(color) != picture.paper).count();
    cells.div_ceil(picture.stamp.area())
}

/// Picks cells that need paint, of which no two can be finished by one stroke: they differ, or lie too far apart.
pub fn by_loners(picture: &Picture, canvas: Canvas, work: &mut Work) -> usize {
    let (size, stamp) = (picture.size(), picture.stamp);
    let budget = work.budget(200);
    let mut has_company = Grid::filled(size, false);
    let mut loners = 0;
    for cell in size.cells() {
        let color = picture.cells[cell];
        if has_company[cell] || Some(color) == canvas(cell) || !work.within(budget) {
            continue;
        }
        loners += 1;
        let corner = Cell::new(cell.row, (cell.col + 1).saturating_sub(stamp.cols));
        let reach = Rect::new(corner, Size::new(stamp.rows, cell.col + stamp.cols - corner.col)).overlap(size.rect());
        for row in reach.row_range() {
            let colors = &picture.cells.row(row)[reach.col_range()];
            let flags = &mut has_company.row_mut(row)[reach.col_range()];
            flags.iter_mut().zip(colors).for_each(|(flag, &other)| *flag |= other == color);
        }
        work.spend(reach.size().area());
    }
    loners
}
