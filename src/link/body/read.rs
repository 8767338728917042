//! Decodes the body of a code into a [`LinkRecord`]. Sizes are checked before anything is allocated for them.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::{
    DEFLATED, HAND_IN, HISTORY, MAX_IN_TABLE, MOVES, OPTIONS, OUTPUT, PALETTE, SET, SHORTEST_PLAN, TITLE, index_width,
    most_payload,
};
use crate::board::{Color, Grid, Ink, Message, Palette, Size, Stamp, Stamps, Stroke, message};
use crate::link::bytes::{ByteReader, invalid};
use crate::link::newer_version;
use crate::link::options::Options;
use crate::link::record::{LinkRecord, most_moves};
use crate::link::screen::{JudgedOutput, UndoPoint};
use crate::paint::brush::{self, StampCost};
use crate::puzzles::constraints::{AllowedSizes, BrushSpec, Paper};
use crate::puzzles::{Puzzle, Rules, Setup};

pub fn read(body: &[u8]) -> Result<LinkRecord, Message> {
    let mut input = ByteReader(body);
    let first = input.take(1)?[0];
    if matches!(first & !DEFLATED, SET | HAND_IN) {
        return Err(message!("link.set"));
    }
    let rules = *Rules::ALL.iter().find(|rules| rules.spec().number == first & !DEFLATED).ok_or_else(newer_version)?;
    let spec = rules.spec();
    let mut setup = Setup::new(rules, input.size()?);
    match spec.brush {
        BrushSpec::AnyBlock(AllowedSizes::Square) => setup.stamp = Size::square(input.number()? as usize),
        BrushSpec::AnyBlock(_) => setup.stamp = input.size()?,
        BrushSpec::Triminoes => setup.black_corner = input.number()? != 0,
        _ => {}
    }
    if spec.paper == Paper::Any {
        setup.paper = Color::new(input.number()?);
    }
    let size = rules.check_board(setup.size).map(|()| setup.size).map_err(over_limit)?;

    let inflated;
    if first & DEFLATED != 0 {
        inflated = inflate(input.0, most_payload(size, spec.brush))?;
        input = ByteReader(&inflated);
    }
    if let BrushSpec::Drawn(drawn) = spec.brush {
        setup.stamps = input.stamps(size, drawn.most)?;
    }
    let setup = setup.checked().map_err(over_limit)?;
    let mut record = LinkRecord::from(Puzzle::from_numbers(&setup, input.cells(size.area())?).map_err(|_| invalid())?);
    while !input.0.is_empty() {
        let (tag, mut section) = (input.number()?, input.length_prefixed()?);
        match tag {
            TITLE => record.puzzle.set_title(section.text()?).map_err(over_limit)?,
            PALETTE => section.palette(&mut record.puzzle.palette)?,
            MOVES => record.moves = Some(section.moves(&record.puzzle)?),
            OPTIONS => record.options = section.options()?,
            HISTORY => record.history = section.history(&record.puzzle)?,
            OUTPUT => {
                let (case, cases) = (section.number()? as usize, section.number()? as usize);
                record.judged_output = Some(JudgedOutput { case, cases, output: section.text()?.to_owned() });
            }
            SHORTEST_PLAN => record.shortest_plan = Some(section.moves(&record.puzzle)?),
            _ => return Err(newer_version()),
        }
    }
    Ok(record)
}

/// Decompresses a payload, and stops at `limit` bytes.
pub fn inflate(payload: &[u8], limit: usize) -> Result<Vec<u8>, Message> {
    decompress_to_vec_with_limit(payload, limit).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => over_limit(message!("link.too-much", limit)),
        _ => invalid(),
    })
}

fn over_limit(why: Message) -> Message {
    message!("link.limits", why)
}

/// The parts of a link's body.
impl ByteReader<'_> {
    fn color(&mut self) -> Result<Color, Message> {
        Color::new(self.number()?).ok_or_else(invalid)
    }

    fn size(&mut self) -> Result<Size, Message> {
        Ok(Size::new(self.number()? as usize, self.number()? as usize))
    }

    fn numbers(&mut self, count: usize) -> Result<Vec<u32>, Message> {
        // Each number takes at least a byte, so a short input cannot ask for much memory.
        let mut numbers = Vec::with_capacity(count.min(self.0.len()));
        for _ in 0..count {
            numbers.push(self.number()?);
        }
        Ok(numbers)
    }

    /// Reads a table of values and a packed index for each cell. After an empty table, each cell is a plain number.
    fn cells(&mut self, count: usize) -> Result<Vec<u32>, Message> {
        let table = match self.number()? as usize {
            0 => return self.numbers(count),
            entries @ ..=MAX_IN_TABLE => self.numbers(entries)?,
            _ => return Err(invalid()),
        };
        let width = index_width(table.len());
        let bytes = self.take((count * width).div_ceil(8))?;
        let index =
            |bit: usize| bytes.get(bit / 8).map_or(0, |&byte| usize::from(byte) >> (bit % 8) & ((1 << width) - 1));
        (0..count).map(|cell| table.get(index(cell * width)).copied().ok_or_else(invalid)).collect()
    }

    fn stamps(&mut self, board: Size, most: usize) -> Result<Stamps, Message> {
        let count = self.number()? as usize;
        let mut cost = StampCost::new(board);
        brush::check_count(count, most).map_err(over_limit)?;
        let mut stamps = Vec::new();
        for _ in 0..count {
            let (size, is_fixed) = (self.size()?, self.number()? != 0);
            cost.add(size).map_err(over_limit)?;
            let ink =
                |&number: &u32| Color::new(number).map(|color| if is_fixed { Ink::Fixed(color) } else { Ink::Chosen });
            stamps.push(Stamp::new(Grid::new(size, self.cells(size.area())?.iter().map(ink).collect())));
        }
        Ok(stamps.into())
    }

    fn palette(&mut self, palette: &mut Palette) -> Result<(), Message> {
        *palette = Palette::new(palette.style);
        while !self.0.is_empty() {
            palette.set(self.color()?, self.number()?).map_err(over_limit)?;
        }
        Ok(())
    }

    fn moves(&mut self, puzzle: &Puzzle) -> Result<Vec<Stroke>, Message> {
        let (size, shapes, mut moves) = (puzzle.size(), puzzle.kind().shapes(), Vec::new());
        while !self.0.is_empty() {
            if moves.len() == most_moves(size) {
                return Err(over_limit(message!("list.many-moves", limit = moves.len())));
            }
            let code = self.number()? as usize;
            let next = puzzle.kind().legal(size.cell(code / shapes.len()), shapes[code % shapes.len()], self.color()?);
            moves.push(next.ok_or_else(invalid)?);
        }
        if puzzle.kind().first_conflict(&moves).is_some() { Err(invalid()) } else { Ok(moves) }
    }

    fn options(&mut self) -> Result<Options, Message> {
        let mut options = Options::default();
        while !self.0.is_empty() {
            if !options.set(self.length_prefixed()?.text()?, self.length_prefixed()?.text()?) {
                return Err(newer_version());
            }
        }
        Ok(options)
    }

    fn history(&mut self, puzzle: &Puzzle) -> Result<Vec<UndoPoint>, Message> {
        let mut history = Vec::new();
        while !self.0.is_empty() {
            if history.len() == UndoPoint::MOST {
                return Err(over_limit(message!("link.many-restarts", limit = UndoPoint::MOST)));
            }
            history.push(UndoPoint { left: self.number()? as usize, before: self.length_prefixed()?.moves(puzzle)? });
        }
        Ok(history)
    }
}
