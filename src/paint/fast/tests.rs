//! Each fast peel leaves the same cells as the plain peel, and makes only legal peels.

use super::segment_greedy::SegmentGreedy;
use super::segments::Segments;
use super::watches::WatchPeel;
use super::{band, one_ink, pairs, watch_greedy};
use crate::board::{Cell, Color, Generate, Grid, Ink, Plan, Random, RandomPattern, Rect, Size, Stamp, Stroke, Work};
use crate::paint::{Brush, Peel, Picture};

/// Random pictures, each painted with its own block and then recolored in up to two cells. Some are over 64 cells wide.
fn pictures(stamp: impl Fn(Size, &mut Random) -> Size) -> impl Iterator<Item = (Picture, Random)> {
    (0..300).map(move |seed| {
        let mut random = Random::new(seed);
        let size = Size::new(2 + random.below(9), 2 + random.below(if seed % 8 == 0 { 140 } else { 9 }));
        let brush = Brush::Block(stamp(size, &mut random));
        let mut picture = Picture { cells: Grid::filled(size, Color::WHITE), brush, paper: None };
        picture.redraw(RandomPattern::Scattered, 3, &mut random).unwrap();
        (0..random.below(3)).for_each(|_| picture.cells[random.cell(size)] = Color::nth(random.below(3)));
        (picture, random)
    })
}

fn any_stamp(board: Size, random: &mut Random) -> Size {
    Size::new(1 + random.below(board.rows), 1 + random.below(board.cols))
}

/// A small picture of few colors, either for the printer or for two random stamps on paper.
fn random_picture(random: &mut Random) -> Picture {
    let mut stamp = || {
        let (size, is_chosen) = (any_stamp(Size::square(3), random), random.below(2) == 0);
        Stamp::new(Grid::from_fn(size, |cell| match is_chosen {
            _ if cell != Cell::default() && random.below(3) == 0 => None,
            true => Some(Ink::Chosen),
            false => Some(Ink::Fixed(Color::nth(random.below(3)))),
        }))
    };
    let (stamps, size) = (vec![stamp(), stamp()], any_stamp(Size::new(6, 70), random));
    let (brush, paper) = match random.below(4) {
        0 => (Brush::Printer, None),
        _ => (Brush::Stamps(stamps.into()), Some(Color::WHITE)),
    };
    let mut picture = Picture { cells: Grid::filled(size, Color::WHITE), brush, paper };
    picture.redraw(RandomPattern::Scattered, 3, random).unwrap();
    (0..random.below(3)).for_each(|_| picture.cells[random.cell(size)] = Color::nth(random.below(3)));
    picture
}

fn cells_left(peel: &Peel) -> Vec<Cell> {
    peel.picture.size().cells().filter(|&cell| !peel.is_wildcard[cell]).collect()
}

fn left_by_the_plain_peel(picture: &Picture, ignored: Option<Rect>) -> Vec<Cell> {
    let mut peel = Peel::new(picture);
    ignored.into_iter().flat_map(Rect::cells).for_each(|cell| peel.is_wildcard[cell] = true);
    peel.run();
    cells_left(&peel)
}

/// The cells that `peels` leave. Asserts that the plain peel allows each of them.
fn left_by(picture: &Picture, peels: &[Stroke]) -> Vec<Cell> {
    let mut peel = Peel::new(picture);
    for &stroke in peels {
        assert_eq!(peel.stroke_at(stroke), Some(stroke));
        peel.take_off(stroke);
    }
    cells_left(&peel)
}

#[test]
fn watches_peel_what_the_plain_peel_does_in_any_order() {
    let (mut random, mut verdicts) = (Random::new(1), [0, 0]);
    for _ in 0..500 {
        let (picture, mut quick, mut greedy) = (random_picture(&mut random), Vec::new(), Vec::new());
        let mut watches = WatchPeel::new(&picture);
        watch_greedy::run(&mut watches.clone(), &mut Work::new(), &mut |peel| greedy.push(peel));
        watches.run(&mut Work::new(), |peel| quick.push(peel));
        assert_eq!(left_by(&picture, &quick), left_by_the_plain_peel(&picture, None));
        assert_eq!(left_by(&picture, &greedy), left_by_the_plain_peel(&picture, None));

        let mut plain = Peel::new(&picture);
        plain.run();
        assert_eq!(watches.cells_to_peel() == 0, plain.is_done());
        verdicts[usize::from(plain.is_done())] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 50), "{verdicts:?}");
}

#[test]
fn segments_peel_what_the_plain_peel_does_in_any_order() {
    for (picture, _) in pictures(any_stamp) {
        let (work, block, mut quick) = (&mut Work::new(), picture.block().unwrap(), Vec::new());
        Segments::new(block).run(work, |peel| quick.push(peel));
        let mut segments = Segments::new(block);
        let mut greedy = SegmentGreedy::new(&mut segments);
        let greedy: Vec<_> = std::iter::from_fn(|| greedy.peel(work)).collect();
        assert_eq!(left_by(&picture, &quick), left_by_the_plain_peel(&picture, None));
        assert_eq!(left_by(&picture, &greedy), left_by_the_plain_peel(&picture, None));
    }
}

#[test]
fn segments_and_watches_ignore_cells_as_the_plain_peel_does() {
    for (picture, mut random) in pictures(any_stamp) {
        let ignored = Rect::spanning(random.cell(picture.size()), random.cell(picture.size()));
        let mut segments = Segments::new(picture.block().unwrap());
        segments.ignore(ignored);
        segments.run(&mut Work::new(), drop);
        let left =
            picture.size().cells().filter(|cell| segments.first_cell(cell.row, cell.col..cell.col + 1).is_some());
        assert_eq!(left.collect::<Vec<_>>(), left_by_the_plain_peel(&picture, Some(ignored)));

        let mut watches = WatchPeel::new(&picture);
        watches.ignore(ignored.cells());
        watches.run(&mut Work::new(), drop);
        let left = picture.size().cells().filter(|&cell| watches.has(cell));
        assert_eq!(left.collect::<Vec<_>>(), left_by_the_plain_peel(&picture, Some(ignored)));
    }
}

#[test]
fn pairs_peel_what_the_plain_peel_does() {
    for (picture, _) in pictures(|_, _| Size::square(2)) {
        for plan in [Plan::Quick, Plan::Short] {
            let (mut peels, left) = (Vec::new(), left_by_the_plain_peel(&picture, None));
            let is_done = pairs::peel(picture.block().unwrap(), plan, Some(&mut peels), &mut Work::new());
            assert_eq!((is_done, left_by(&picture, &peels)), (left.is_empty(), left));
        }
    }
}

#[test]
fn a_thin_block_peels_what_the_plain_peel_does_whichever_way_it_lies() {
    let mut random = Random::new(1);
    for (size, stamp) in [(Size::new(150, 9), Size::new(70, 2)), (Size::new(5, 200), Size::new(1, 66))].repeat(10) {
        let mut picture = Picture { cells: Grid::filled(size, Color::WHITE), brush: Brush::Block(stamp), paper: None };
        picture.redraw(RandomPattern::Scattered, 3, &mut random).unwrap();
        (0..random.below(3)).for_each(|_| picture.cells[random.cell(size)] = Color::nth(random.below(3)));
        for plan in [Plan::Quick, Plan::Short] {
            let (mut peels, left) = (Vec::new(), left_by_the_plain_peel(&picture, None));
            let is_done = super::peel(&picture, plan, Some(&mut peels), &mut Work::new());
            assert_eq!((is_done, left_by(&picture, &peels)), (left.is_empty(), left));
        }
    }
}

#[test]
fn the_band_reaches_the_verdict_of_the_plain_peel_or_none() {
    let mut verdicts = Vec::new();
    for (picture, _) in pictures(any_stamp) {
        if let Some(verdict) = band::verdict(picture.block().unwrap(), &mut Work::new()) {
            assert_eq!(verdict, left_by_the_plain_peel(&picture, None).is_empty());
            verdicts.push(verdict);
        }
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn one_ink_peels_what_the_plain_peel_does() {
    let mut random = Random::new(1);
    for _ in 0..500 {
        let size = Size::new(1 + random.below(8), 1 + random.below(8));
        let mut stamp = || {
            let size = any_stamp(Size::square(4), &mut random);
            Stamp::new(Grid::from_fn(size, |_| (random.below(2) == 0).then_some(Ink::Fixed(Color::BLACK))))
        };
        let brush = Brush::Stamps(vec![stamp(), stamp()].into());
        let cells = Grid::from_fn(size, |_| Color::nth([0, 1, 1, 1, 1, 2][random.below(5 + size.rows % 2)]));
        let (picture, mut peels) = (Picture { cells, brush, paper: Color::new(random.below(3) as u32) }, Vec::new());
        let left = left_by_the_plain_peel(&picture, None);
        let is_paper = left.iter().all(|&cell| Some(picture.cells[cell]) == picture.paper);
        assert_eq!(one_ink::peel(&picture, Color::BLACK, Some(&mut peels), &mut Work::new()), is_paper);
        assert_eq!(left_by(&picture, &peels), left);
    }
}
