//! Random pictures.

use super::{Brush, Picture};
use crate::board::{
    Cell, Change, Color, Generate, Grid, Message, PuzzleKind, Random, RandomPattern, Rect, Size, Stroke, TopStrokes,
    Work, message,
};

impl Generate for Picture {
    fn redraw(&mut self, pattern: RandomPattern, colors: usize, random: &mut Random) -> Result<(), Message> {
        self.cells = match pattern {
            RandomPattern::Scattered => painted(self, &random_plan(self, colors, random)?),
            RandomPattern::Chain if self.positions().is_empty() => return Ok(()),
            RandomPattern::Chain => chain(self, colors, random)?,
            RandomPattern::Layered => layered(self, colors, random),
            RandomPattern::Snake(orientation) => snake(self, colors, orientation, random)?,
        };
        Ok(())
    }

    fn breaking_changes(&self, colors: usize, random: &mut Random) -> Result<Vec<Change>, Message> {
        match self.brush {
            Brush::Block(stamp) => dashed_line(self, stamp, colors, random),
            _ => noise(self.clone(), colors, random),
        }
    }
}

/// A plan of random strokes. If there is no paper, its first strokes cover the whole board.
fn random_plan(picture: &Picture, colors: usize, random: &mut Random) -> Result<Vec<Stroke>, Message> {
    match picture.brush {
        Brush::Block(stamp) => blocks(picture, stamp, colors, random),
        Brush::Stamps(_) => stamps(picture, colors, random),
        Brush::Printer => Ok(rectangles(picture.size(), colors, random)),
    }
}

fn blocks(picture: &Picture, stamp: Size, colors: usize, random: &mut Random) -> Result<Vec<Stroke>, Message> {
    let (size, positions) = (picture.size(), picture.size().positions_for(stamp));
    let mut corners = Vec::new();
    if positions.area() > 0 {
        if picture.paper.is_none() {
            let tiles = Size::new(size.rows.div_ceil(stamp.rows), size.cols.div_ceil(stamp.cols));
            let corner = |tile: Cell| {
                Cell::new(
                    (tile.row * stamp.rows).min(positions.rows - 1),
                    (tile.col * stamp.cols).min(positions.cols - 1),
                )
            };
            corners.extend(tiles.cells().map(corner));
        }
        corners.extend((0..2 + 3 * size.area() / stamp.area() / 2).map(|_| random.cell(positions)));
    } else if picture.paper.is_none() {
        return Err(message!("generate.never-possible", stamp, size));
    }
    let stroke = |corner| Stroke::filling(Rect::new(corner, stamp), Color::nth(random.below(colors)));
    Ok(corners.into_iter().map(stroke).collect())
}

fn stamps(picture: &Picture, colors: usize, random: &mut Random) -> Result<Vec<Stroke>, Message> {
    let (size, positions, mut plan) = (picture.size(), picture.positions(), Vec::new());
    let mut is_bare = Grid::filled(size, picture.paper.is_none());
    for at in size.cells() {
        if is_bare[at] {
            let over: Vec<_> = picture.strokes_over(at).collect();
            let stroke = *over.get(random.below(over.len())).ok_or_else(|| message!("repair.out-of-reach", at))?;
            picture.imprint(stroke).cells().for_each(|cell| is_bare[cell] = false);
            plan.push(stroke);
        }
    }
    // More strokes would cover nearly the whole board, and a stamp with one ink would then paint a blank picture.
    let most = size.area() / picture.brush.shape(0).size().area().max(2);
    let count = if positions.is_empty() { 0 } else { 1 + most / 4 + random.below(most + 1) };
    plan.extend((0..count).map(|_| positions.get(random.below(positions.len()))));
    for stroke in plan.iter_mut().filter(|stroke| picture.brush.has_chosen_ink(stroke.shape)) {
        stroke.color = Color::nth(random.below(colors));
    }
    Ok(plan)
}

/// A plan for the printer: one stroke over the whole board, and then a random rectangle for each other color.
fn rectangles(size: Size, colors: usize, random: &mut Random) -> Vec<Stroke> {
    let mut order: Vec<_> = (0..colors.min(size.area())).map(Color::nth).collect();
    random.shuffle(&mut order);
    let print = |(number, color)| {
        let rect = if number == 0 { size.rect() } else { Rect::spanning(random.cell(size), random.cell(size)) };
        Stroke::filling(rect, color)
    };
    order.into_iter().enumerate().map(print).collect()
}

/// A picture that peels in one long chain. Its strokes are painted in order across the board, usually from the top
/// left, so that each partly covers the ones before it.
fn chain(picture: &Picture, colors: usize, random: &mut Random) -> Result<Grid<Color>, Message> {
    let Some(block) = picture.block() else {
        let mut plan = random_plan(picture, colors, random)?;
        plan.sort_by_key(|stroke| stroke.corner());
        if !picture.brush.has_free_size() && random.below(4) == 0 {
            plan.reverse();
        }
        return Ok(painted(picture, &plan));
    };
    let positions = block.positions();
    let (is_upward, is_leftward) = (random.below(4) == 0, random.below(4) == 0);
    let flip = |at: usize, len: usize, is_flipped| if is_flipped { len - 1 - at } else { at };
    let mut plan = Vec::new();
    for Cell { row, col } in positions.cells() {
        // With two colors, neighbors mostly alternate, which leaves few positions of one color.
        let color = if colors == 2 && random.below(8) > 0 { (row + col) % 2 } else { random.below(colors) };
        let corner = Cell::new(flip(row, positions.rows, is_upward), flip(col, positions.cols, is_leftward));
        plan.push(block.stroke(corner, Color::nth(color)));
    }
    Ok(painted(picture, &plan))
}

/// A picture with one stroke at every position, in distinct colors if there are enough. Each peel is adjacent to the
/// latest peel that still has an unused neighbor. So most positions are unblocked in just one way, and a program that
/// overlooks one of the eight neighbors gets stuck.
fn layered(picture: &Picture, colors: usize, random: &mut Random) -> Grid<Color> {
    let (mut left, mut peels): (Vec<_>, Vec<Stroke>) = (picture.positions().iter().collect(), Vec::new());
    random.shuffle(&mut left);
    while !left.is_empty() {
        let is_beside = |a: &Stroke, b: &Stroke| a.row.abs_diff(b.row) <= 1 && a.col.abs_diff(b.col) <= 1;
        let next = peels.iter().rev().find_map(|peel| left.iter().position(|position| is_beside(position, peel)));
        let mut peel = left.remove(next.unwrap_or(0));
        if picture.brush.has_chosen_ink(peel.shape) {
            peel.color = Color::nth(peels.len() % colors);
        }
        peels.push(peel);
    }
    peels.reverse();
    painted(picture, &peels)
}

/// A picture in which each stroke can come off only after the previous peel. The strokes run back and forth across the
/// board, and cycle through the last three of the `colors`. `orientation` picks one of eight mirror images.
fn snake(picture: &Picture, colors: usize, orientation: usize, random: &mut Random) -> Result<Grid<Color>, Message> {
    let (size, [is_upward, is_leftward, is_turned]) = (picture.size(), [1, 2, 4].map(|bit| orientation & bit > 0));
    let flip = |at: usize, len: usize, is_flipped: bool| if is_flipped { len - 1 - at } else { at };
    if picture.brush.has_free_size() {
        // The printer's rectangles are nested, with their colors in ascending or descending order.
        let count = colors.min(size.rows.max(size.cols));
        let print = |at: usize| {
            let end = |len: usize, is_flipped| flip(len - 1 - at.min(len - 1), len, is_flipped);
            let start = Cell::new(flip(0, size.rows, is_upward), flip(0, size.cols, is_leftward));
            let rect = Rect::spanning(start, Cell::new(end(size.rows, is_upward), end(size.cols, is_leftward)));
            Stroke::filling(rect, Color::nth(colors - 1 - flip(at, count, is_turned)))
        };
        return Ok(painted(picture, &(0..count).map(print).collect::<Vec<_>>()));
    }
    let shape = picture.brush.shape(0);
    let turn = |size: Size| if is_turned { Size::new(size.cols, size.rows) } else { size };
    let (corners, row_spacing) = (size.positions_for(shape.size()), turn(shape.size()).rows);
    let (Size { rows, cols }, mut path) = (turn(corners), Vec::new());
    for row in 0..if cols > 0 { rows } else { 0 } {
        // Between two full rows of strokes, the path only steps down, at the end of the row that it has reached.
        let first = if row % row_spacing == 0 || row == rows - 1 { 0 } else { cols - 1 };
        let is_back = (row / row_spacing + usize::from(row % row_spacing > 0 && first == 0)) % 2 == 1;
        path.extend((first..cols).map(|col| (row, flip(col, cols, is_back))));
    }
    let stroke = |(step, (row, col)): (usize, (usize, usize))| {
        let (row, col) = if is_turned { (col, row) } else { (row, col) };
        let corner = Cell::new(flip(row, corners.rows, is_upward), flip(col, corners.cols, is_leftward));
        picture.brush.stroke(size, corner, shape, Color::nth(colors - 1 - step % colors.min(3)))
    };
    let mut plan = if picture.paper.is_none() { random_plan(picture, colors, random)? } else { Vec::new() };
    plan.extend(path.into_iter().enumerate().filter_map(stroke));
    Ok(painted(picture, &plan))
}

/// The colors that `plan` leaves on the board.
fn painted(picture: &Picture, plan: &[Stroke]) -> Grid<Color> {
    let top_strokes = TopStrokes::of(picture.size(), picture.brush.stamps(), plan);
    Grid::from_fn(picture.size(), |cell| {
        let ink = top_strokes.index(cell).and_then(|stroke| picture.imprint(plan[stroke]).ink(cell));
        ink.or(picture.paper).unwrap_or(Color::WHITE)
    })
}

/// Recolors random cells, in growing batches, until the picture is impossible. Gives up after about one change for each
/// cell.
fn noise(mut picture: Picture, colors: usize, random: &mut Random) -> Result<Vec<Change>, Message> {
    let mut changes = Vec::new();
    while picture.is_possible(&mut Work::new()) {
        if changes.len() > picture.size().area() + 1000 {
            return Err(message!("generate.none-found"));
        }
        // On a large board the batches grow faster, since each check is slow and extra noise is unlikely to make the
        // picture possible again.
        for _ in 0..=if picture.size().area() <= 1024 { changes.len() / 8 } else { 3 * changes.len() } {
            let (cell, color) = (random.cell(picture.size()), Color::nth(random.below(colors)));
            picture.cells[cell] = color;
            changes.push((cell, Some(color)));
        }
    }
    Ok(changes)
}

/// Recolors one whole row or column so that adjacent cells differ. That line is a witness if the block is at least two
/// cells long in the line's direction.
fn dashed_line(picture: &Picture, stamp: Size, colors: usize, random: &mut Random) -> Result<Vec<Change>, Message> {
    let (size, through) = (picture.size(), random.cell(picture.size()));
    if picture.block().is_none() {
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
