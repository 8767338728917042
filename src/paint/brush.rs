//! Brushes: the set of stamps that a rule set allows, and the limits on their size.

use crate::board::{Cell, Color, Message, Shape, Size, Stamps, Stroke, message};

/// The limit on positions · stamp cells, summed over a brush's stamps. It bounds the cost of a peel.
pub const MAX_WORK: usize = 1 << 28;
/// A position costs memory however small its stamp is, so it counts as at least this many cells toward [`MAX_WORK`].
const MIN_CELLS_PER_POSITION: usize = 16;
pub const MAX_STAMPS: usize = 64;
/// The limit on the total area of the boxes of all stamps.
pub const MAX_STAMP_CELLS: usize = 256 * 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Brush {
    /// One full rectangle, in any color.
    Block(Size),
    /// Stamps that are drawn cell by cell.
    Stamps(Stamps),
    /// A rectangle of any size, and each color at most once.
    Printer,
}

impl Brush {
    pub fn stamps(&self) -> Stamps {
        if let Self::Stamps(stamps) = self { stamps.clone() } else { Stamps::default() }
    }

    /// The shapes that a stroke can have on `board`, in ascending order.
    pub fn shapes(&self, board: Size) -> Vec<Shape> {
        match self {
            Self::Block(size) => vec![Shape::new(0, *size)],
            Self::Stamps(stamps) => stamps.iter().enumerate().map(|(at, stamp)| Shape::new(at, stamp.size())).collect(),
            Self::Printer => board.cells().map(|last| Shape::new(0, Size::new(last.row + 1, last.col + 1))).collect(),
        }
    }

    /// The stroke with this corner and shape, if the brush can make it and its box lies on `board`.
    pub fn stroke(&self, board: Size, corner: Cell, shape: Shape, chosen: Color) -> Option<Stroke> {
        let stroke = match self {
            Self::Block(size) => Stroke::new(corner, Shape::new(0, *size), chosen),
            Self::Stamps(stamps) if shape.stamp() < stamps.len() => stamps.stroke(shape.stamp(), corner, chosen),
            _ => Stroke::new(corner, Shape::new(0, shape.size()), chosen),
        };
        (stroke.shape == shape && board.positions_for(shape.size()).contains(corner)).then_some(stroke)
    }

    /// The shape of stamp `number`, modulo the number of stamps. For the printer it is one cell, which a drag enlarges.
    pub fn shape(&self, number: usize) -> Shape {
        match self {
            Self::Block(size) => Shape::new(0, *size),
            Self::Stamps(stamps) => Shape::new(number % stamps.len(), stamps[number % stamps.len()].size()),
            Self::Printer => Shape::new(0, Size::square(1)),
        }
    }

    /// The stroke of stamp `number` that is most nearly centered on `cell`, if that stamp fits `board`.
    pub fn centered(&self, board: Size, cell: Cell, number: usize, chosen: Color) -> Option<Stroke> {
        let shape = self.shape(number);
        let (size, positions) = (shape.size(), board.positions_for(shape.size()));
        let start = |at: usize, side: usize, positions: usize| {
            Some(at.saturating_sub((side - 1) / 2).min(positions.checked_sub(1)?))
        };
        let corner =
            Cell::new(start(cell.row, size.rows, positions.rows)?, start(cell.col, size.cols, positions.cols)?);
        self.stroke(board, corner, shape, chosen)
    }

    /// Whether a stroke can be a rectangle of any size. If so, the only position worth trying for a color is the
    /// bounding box of that color's cells.
    pub fn has_free_size(&self) -> bool {
        matches!(self, Self::Printer)
    }

    /// Whether a plan may use each color only once. Then every plan has the same length.
    pub fn uses_each_color_once(&self) -> bool {
        matches!(self, Self::Printer)
    }

    /// Estimates the time to peel one cell of `board`, as a multiple of the time that a block takes.
    pub fn cost_per_cell(&self, board: Size) -> usize {
        1 + match self {
            Self::Block(_) => 0,
            Self::Stamps(stamps) => stamps.iter().map(|stamp| stamp.inked().len()).sum::<usize>() / 16,
            Self::Printer => board.area() / 512,
        }
    }

    /// Reads what follows a stroke's corner in an author's list: its stamp or its size where the brush has a choice,
    /// and then its color. A peel takes its color from the picture, and so needs none.
    pub fn parse_stroke(&self, text: &str, is_peel: bool) -> Option<(Shape, Color)> {
        let mut fields = text.split(',').filter(|field| !field.is_empty());
        let up_to = |most: usize, field: &str| field.parse().ok().filter(|number| (1..=most).contains(number));
        let shape = match self {
            Self::Block(_) => self.shape(0),
            Self::Stamps(stamps) => {
                let number = fields.next().or((stamps.len() == 1).then_some("1"))?;
                self.shape(up_to(stamps.len(), number)? - 1)
            }
            Self::Printer => {
                let (rows, cols) = (up_to(Size::MAX_SIDE, fields.next()?)?, up_to(Size::MAX_SIDE, fields.next()?)?);
                Shape::new(0, Size::new(rows, cols))
            }
        };
        let color = match (fields.next(), fields.next()) {
            _ if is_peel || !self.has_chosen_ink(shape) => Color::WHITE,
            (Some("W" | "w"), None) => Color::WHITE,
            (Some("B" | "b"), None) => Color::BLACK,
            (Some(color), None) => Color::new(color.parse().ok()?)?,
            _ => return None,
        };
        Some((shape, color))
    }

    /// `stroke` in the `chosen` color, unless its stamp has fixed inks.
    pub fn with_ink(&self, stroke: Stroke, chosen: Color) -> Stroke {
        if self.has_chosen_ink(stroke.shape) { Stroke { color: chosen, ..stroke } } else { stroke }
    }

    /// Whether a stroke of this shape takes whichever color is chosen for it.
    pub fn has_chosen_ink(&self, shape: Shape) -> bool {
        !matches!(self, Self::Stamps(stamps) if stamps[shape.stamp()].fixed().is_some())
    }
}

pub fn check_count(count: usize, limit: usize) -> Result<(), Message> {
    if (1..=limit).contains(&count) { Ok(()) } else { Err(message!("brush.count", count, limit)) }
}

/// Checks that a board is small enough for the printer. The printer has one position for each color, and both the
/// number of colors and the size of a position can reach the board's area, so the work is up to the area squared.
pub fn check_printer(size: Size) -> Result<(), Message> {
    let limit = MAX_WORK.isqrt();
    if size.area() <= limit { Ok(()) } else { Err(message!("brush.printer", size, limit)) }
}

/// Checks that `stamps` stay within the limits on `board`.
pub fn check_work(board: Size, stamps: &Stamps) -> Result<(), Message> {
    let mut cost = StampCost::new(board);
    stamps.iter().try_for_each(|stamp| cost.add(stamp.size()))
}

/// Adds up the cost of stamps from their sizes alone, so that a stamp over the limits is refused before its cells are
/// read.
pub struct StampCost {
    board: Size,
    stamps: usize,
    cells: usize,
    work: usize,
}

impl StampCost {
    pub fn new(board: Size) -> Self {
        Self { board, stamps: 0, cells: 0, work: 0 }
    }

    pub fn add(&mut self, size: Size) -> Result<(), Message> {
        self.stamps += 1;
        let number = self.stamps;
        size.check(message!("the-stamp-number", number))?;
        self.cells += size.area();
        if self.cells > MAX_STAMP_CELLS {
            return Err(message!("brush.cells", number, count = self.cells, limit = MAX_STAMP_CELLS));
        }
        let positions = self.board.positions_for(size).area();
        self.work = self.work.saturating_add(positions.saturating_mul(size.area().max(MIN_CELLS_PER_POSITION)));
        if self.work > MAX_WORK {
            return Err(message!(
                "brush.work",
                number,
                size,
                positions,
                least = MIN_CELLS_PER_POSITION,
                limit = MAX_WORK
            ));
        }
        Ok(())
    }
}
