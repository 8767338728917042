//! Random pictures.

use super::Picture;
use crate::board::{Cell, Change, Color, Grid, Layers, Message, Random, Rect, Size, Stroke, message};

/// Stamps at random, over a first coat if there is no paper.
pub fn scatter(picture: &mut Picture, colors: usize, random: &mut Random) -> Result<(), Message> {
    let (size, stamp, windows) = (picture.size(), picture.stamp, picture.windows());
    let mut corners = Vec::new();
    if picture.fits() {
        if picture.paper.is_none() {
            let tiles = Size::new(size.rows.div_ceil(stamp.rows), size.cols.div_ceil(stamp.cols));
            let corner = |tile: Cell| {
                Cell::new((tile.row * stamp.rows).min(windows.rows - 1), (tile.col * stamp.cols).min(windows.cols - 1))
            };
            corners.extend(tiles.cells().map(corner));
        }
        corners.extend((0..2 + 3 * size.area() / stamp.area() / 2).map(|_| random.cell(windows)));
    } else if picture.paper.is_none() {
        return Err(message!("generate.never-possible", stamp, size));
    }
    let plan: Vec<_> =
        corners.into_iter().map(|corner| picture.stroke(corner, Color::nth(random.below(colors)))).collect();
    picture.cells = painted(picture, &plan);
    Ok(())
}

/// A picture that peels only in one long chain, away from a corner picked at random.
pub fn chain(picture: &Picture, colors: usize, random: &mut Random) -> Grid<Color> {
    let windows = picture.windows();
    let (is_upward, is_leftward) = (random.below(4) == 0, random.below(4) == 0);
    let flip = |at: usize, len: usize, is_flipped| if is_flipped { len - 1 - at } else { at };
    let mut plan = Vec::new();
    for Cell { row, col } in windows.cells() {
        // With two colors, neighbors mostly alternate, which leaves few windows of one color.
        let color = if colors == 2 && random.below(8) > 0 { (row + col) % 2 } else { random.below(colors) };
        let corner = Cell::new(flip(row, windows.rows, is_upward), flip(col, windows.cols, is_leftward));
        plan.push(picture.stroke(corner, Color::nth(color)));
    }
    painted(picture, &plan)
}

fn painted(picture: &Picture, plan: &[Stroke]) -> Grid<Color> {
    let layers = Layers::of(picture.size(), plan);
    Grid::from_fn(picture.size(), |cell| {
        layers.index(cell).map(|stroke| plan[stroke].color).or(picture.paper).unwrap_or(Color::WHITE)
    })
}

/// A line from edge to edge whose colors alternate is a witness, if the stamp is two cells long in its direction.
pub fn spoilers(picture: &Picture, colors: usize, random: &mut Random) -> Result<Vec<Change>, Message> {
    let (size, stamp, through) = (picture.size(), picture.stamp, random.cell(picture.size()));
    if !picture.fits() {
        let ink = if picture.paper == Some(Color::WHITE) { Color::BLACK } else { Color::WHITE };
        return Ok(vec![(through, Some(ink))]);
    }
    if stamp.area() == 1 || colors == 1 {
        return Err(message!("generate.always-possible"));
    }
    let line = if stamp.rows == 1 || (stamp.cols > 1 && random.below(2) == 0) {
        Rect::new(Cell::new(through.row, 0), Size::new(1, size.cols))
    } else {
        Rect::new(Cell::new(0, through.col), Size::new(size.rows, 1))
    };
    let (mut changes, mut previous) = (Vec::new(), None);
    for cell in line.cells() {
        let mut color = picture.cells[cell];
        if Some(color) == previous {
            color = Color::nth(color.get() as usize % colors);
            changes.push((cell, Some(color)));
        }
        previous = Some(color);
    }
    random.shuffle(&mut changes);
    Ok(changes)
}
