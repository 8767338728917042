//! The maximum-sum rectangle of a grid.
//!
//! Fix a top and a bottom edge, and take prefix sums along the strip between them. The best left edge for each right
//! edge is the one with the least prefix sum so far, so one scan finds the best pair. That costs O(rows² · columns). To
//! keep it low, a tall grid is transposed first, and only edges that could be best are tried.

use crate::board::{Cell, Grid, Rect, Size, Work};

/// The rectangle with the greatest sum of `gains`, if that sum is positive.
pub fn best(gains: &Grid<i8>, work: &mut Work) -> Option<Rect> {
    let size = gains.size();
    if size.rows > size.cols {
        let transpose = |cell: Cell| Cell::new(cell.col, cell.row);
        let transposed = Grid::from_fn(Size::new(size.cols, size.rows), |cell| gains[transpose(cell)]);
        return best(&transposed, work).map(|rect| Rect::spanning(transpose(rect.corner()), transpose(rect.last())));
    }
    let rows = edges(size.rows, size.cols, |row, col| gains[Cell::new(row, col)]);
    let cols = edges(size.cols, size.rows, |col, row| gains[Cell::new(row, col)]);
    let sums = prefix_sums(gains, &rows, &cols);
    // The positive gains between two edges bound the sum of every rectangle between them.
    let mut positives_above = vec![0; size.rows + 1];
    for row in 0..size.rows {
        let positives: i32 = gains.row(row).iter().map(|&gain| i32::from(gain.max(0))).sum();
        positives_above[row + 1] = positives_above[row] + positives;
    }
    work.spend(200 + 2 * size.area());

    let (mut most, mut best) = (0, None);
    for bottom in (1..rows.len()).rev() {
        for top in 0..bottom {
            if positives_above[rows[bottom]] - positives_above[rows[top]] <= most {
                break;
            }
            work.spend(8 + cols.len());
            // The least prefix sum so far, and the edge at which it occurs.
            let (mut least, mut left) = (0, 0);
            for (right, (lower, upper)) in sums.row(bottom).iter().zip(sums.row(top)).enumerate() {
                let sum = lower - upper;
                if sum <= least {
                    (least, left) = (sum, right);
                }
                if sum - least > most {
                    (most, best) = (sum - least, Some([top, left, bottom, right]));
                }
            }
        }
    }
    let [top, left, bottom, right] = best?;
    Some(Rect::spanning(Cell::new(rows[top], cols[left]), Cell::new(rows[bottom] - 1, cols[right] - 1)))
}

/// The edges that are worth trying among `count` lines (rows or columns) of `len` cells. Edge `i` lies before line `i`.
///
/// An edge is skipped if the lines on its two sides are equal, or if neither has a positive gain. Such an edge can move
/// one way or the other without lowering the sum.
fn edges(count: usize, len: usize, gain: impl Fn(usize, usize) -> i8) -> Vec<usize> {
    let is_worth_trying = |&edge: &usize| {
        let gain = |line: usize, at| if line < count { gain(line, at) } else { 0 };
        let pairs = || (0..len).map(|at| (gain(edge.wrapping_sub(1), at), gain(edge, at)));
        pairs().any(|(before, after)| before.max(after) > 0) && pairs().any(|(before, after)| before != after)
    };
    (0..=count).filter(is_worth_trying).collect()
}

/// For each pair of an edge in `rows` and an edge in `cols`, the sum of the gains above and to the left of them.
/// Columns before the first edge in `cols` are left out.
fn prefix_sums(gains: &Grid<i8>, rows: &[usize], cols: &[usize]) -> Grid<i32> {
    let mut sums = Grid::filled(Size::new(rows.len(), cols.len()), 0);
    let (mut columns, mut next) = (vec![0; gains.size().cols], 0);
    for (row, &edge) in rows.iter().enumerate() {
        for line in std::mem::replace(&mut next, edge)..edge {
            columns.iter_mut().zip(gains.row(line)).for_each(|(sum, &gain)| *sum += i32::from(gain));
        }
        let sums = sums.row_mut(row);
        for col in 1..cols.len() {
            sums[col] = sums[col - 1] + columns[cols[col - 1]..cols[col]].iter().sum::<i32>();
        }
    }
    sums
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Random;

    #[test]
    fn no_rectangle_has_a_greater_sum() {
        let mut random = Random::new(1);
        for _ in 0..3000 {
            let size = Size::new(1 + random.below(7), 1 + random.below(7));
            let mut gains = Grid::filled(size, 0);
            for _ in 0..random.below(12) {
                gains.fill(Rect::spanning(random.cell(size), random.cell(size)), random.below(3) as i8 - 1);
            }
            let sum = |rect: Rect| rect.cells().map(|cell| i32::from(gains[cell])).sum::<i32>();
            let most = size.cells().flat_map(|a| size.cells().map(move |b| sum(Rect::spanning(a, b)))).max();
            assert_eq!(best(&gains, &mut Work::new()).map(sum), most.filter(|&most| most > 0), "{gains:?}");
        }
    }
}
