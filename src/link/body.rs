//! The bytes inside a version 1 code, as `docs/links.md` specifies them.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::options::Options;
use crate::board::color::number;
use crate::board::{Color, Grid, Ink, Message, Palette, Size, Stamp, Stamps, Stroke, message};
use crate::link::screen::{Setback, Submission};
use crate::paint::brush::{self, Load};
use crate::puzzles::spec::{Kit, Paper, Sides};
use crate::puzzles::{Puzzle, Rules, Setup};

const DEFLATED: u8 = 0x80;
const MOST_IN_TABLE: usize = 256;

const TITLE: u32 = 1;
const PALETTE: u32 = 2;
const MOVES: u32 = 3;
const OPTIONS: u32 = 4;
const HISTORY: u32 = 5;
const OUTPUT: u32 = 6;

/// What a body holds. Options can still be laid over it before it is read as a screen.
pub struct Record {
    pub puzzle: Puzzle,
    /// In painting order.
    pub moves: Option<Vec<Stroke>>,
    pub history: Vec<Setback>,
    pub submission: Option<Submission>,
    pub options: Options,
}

impl From<Puzzle> for Record {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, moves: None, history: Vec::new(), submission: None, options: Options::default() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Packing {
    /// As short as can be, for a code.
    Tight,
    /// As quick as can be, for the trip between two threads.
    Loose,
}

/// More than a judge allows, with room for a player's detours on a small board.
pub fn most_moves(size: Size) -> usize {
    size.area() + 65_536
}

/// Room for the longest cells, stamps and moves, for an output to a judge's largest board, and for the short sections.
fn most_payload(size: Size, kit: Kit) -> usize {
    let stamps = if let Kit::Drawn(_) = kit { 7 * brush::MOST_STAMP_CELLS } else { 0 };
    stamps + 5 * size.area() + 9 * most_moves(size) + 24 * size.area().min(1 << 20) + 8192
}

/// Bits for an index into a table. Powers of two keep rows aligned with bytes, which helps deflate.
fn index_width(entries: usize) -> usize {
    [0, 1, 2, 4, 8].into_iter().find(|width| entries <= 1 << width).unwrap_or(8)
}

pub fn write(record: &Record, packing: Packing) -> Vec<u8> {
    let Record { puzzle, moves, history, submission, options } = record;
    let setup @ Setup { size, stamp, .. } = &puzzle.setup();
    let (size, spec) = (*size, setup.rules.spec());
    let mut body = vec![spec.number];
    put(&mut body, [size.rows as u32, size.cols as u32]);
    match spec.kit {
        Kit::AnyBlock(Sides::Square) => put(&mut body, [stamp.rows as u32]),
        Kit::AnyBlock(_) => put(&mut body, [stamp.rows as u32, stamp.cols as u32]),
        Kit::Triminoes => put(&mut body, [setup.black_corner.into()]),
        _ => {}
    }
    put(&mut body, (spec.paper == Paper::Any).then_some(number(setup.paper)));

    let (mut payload, most_in_table) = (Vec::new(), if packing == Packing::Tight { MOST_IN_TABLE } else { 0 });
    if let Kit::Drawn(_) = spec.kit {
        put(&mut payload, [setup.own_stamps().len() as u32]);
        for stamp in setup.own_stamps() {
            let (Size { rows, cols }, cells) = (stamp.size(), stamp.cells().items().iter());
            put(&mut payload, [rows as u32, cols as u32, stamp.fixed().is_some().into()]);
            let inks: Vec<_> = cells.map(|cell| number(cell.map(|ink| ink.or(Color::WHITE)))).collect();
            write_cells(&mut payload, &inks, most_in_table);
        }
    }
    write_cells(&mut payload, &puzzle.numbers(), most_in_table);
    let mut section = |tag, bytes: &[u8]| {
        put(&mut payload, [tag]);
        put_counted(&mut payload, bytes);
    };
    if !puzzle.title().is_empty() {
        section(TITLE, puzzle.title().as_bytes());
    }
    if !puzzle.palette.entries().is_empty() {
        section(PALETTE, &numbers(puzzle.palette.entries().iter().flat_map(|&(color, rgb)| [color.get(), rgb])));
    }
    if let Some(moves) = moves {
        section(MOVES, &write_moves(puzzle, moves));
    }
    if !options.0.is_empty() {
        let mut bytes = Vec::new();
        options
            .0
            .iter()
            .flat_map(|(name, value)| [*name, value])
            .for_each(|text| put_counted(&mut bytes, text.as_bytes()));
        section(OPTIONS, &bytes);
    }
    if !history.is_empty() {
        let mut bytes = Vec::new();
        for Setback { before, left } in history {
            put(&mut bytes, [*left as u32]);
            put_counted(&mut bytes, &write_moves(puzzle, before));
        }
        section(HISTORY, &bytes);
    }
    if let Some(Submission { case, cases, output }) = submission {
        section(OUTPUT, &[&numbers([*case as u32, *cases as u32]), output.as_bytes()].concat());
    }

    // A reader inflates only so much, but takes any payload as it is.
    #[cfg(feature = "studio")]
    if packing == Packing::Tight && payload.len() <= most_payload(size, spec.kit) {
        let deflated = miniz_oxide::deflate::compress_to_vec(&payload, if payload.len() > 1 << 20 { 1 } else { 9 });
        if deflated.len() < payload.len() {
            (body[0], payload) = (body[0] | DEFLATED, deflated);
        }
    }
    body.extend(payload);
    body
}

fn write_moves(puzzle: &Puzzle, moves: &[Stroke]) -> Vec<u8> {
    let (size, shapes) = (puzzle.size(), puzzle.kind().shapes());
    let place = |m: &Stroke| size.index(m.corner()) * shapes.len() + shapes.binary_search(&m.shape).unwrap_or(0);
    numbers(moves.iter().flat_map(|m| [place(m) as u32, m.color.get()]))
}

fn write_cells(out: &mut Vec<u8>, cells: &[u32], most_in_table: usize) {
    let mut table = Vec::new();
    for run in cells.chunk_by(|a, b| a == b) {
        match table.binary_search(&run[0]) {
            Ok(_) => {}
            Err(at) if table.len() < most_in_table => table.insert(at, run[0]),
            Err(_) => {
                out.push(0);
                return put(out, cells.iter().copied());
            }
        }
    }
    put(out, std::iter::once(table.len() as u32).chain(table.iter().copied()));
    let width = index_width(table.len());
    if let Some(per_byte) = 8_usize.checked_div(width) {
        let index = |cell: &u32| table.partition_point(|entry| entry < cell);
        out.extend(
            cells
                .chunks(per_byte)
                .map(|cells| cells.iter().rev().fold(0, |byte, cell| byte << width | index(cell)) as u8),
        );
    }
}

/// Writes numbers seven bits at a time, lowest first.
fn put(out: &mut Vec<u8>, numbers: impl IntoIterator<Item = u32>) {
    for mut number in numbers {
        while number >= 0x80 {
            out.push(number as u8 | 0x80);
            number >>= 7;
        }
        out.push(number as u8);
    }
}

fn put_counted(out: &mut Vec<u8>, bytes: &[u8]) {
    put(out, [bytes.len() as u32]);
    out.extend(bytes);
}

fn numbers(numbers: impl IntoIterator<Item = u32>) -> Vec<u8> {
    let mut bytes = Vec::new();
    put(&mut bytes, numbers);
    bytes
}

pub fn read(body: &[u8]) -> Result<Record, Message> {
    let mut input = Input(body);
    let first = input.take(1)?[0];
    let rules = *Rules::ALL.iter().find(|rules| rules.spec().number == first & !DEFLATED).ok_or_else(super::newer)?;
    let (spec, mut setup) = (rules.spec(), Setup::new(rules, input.size()?));
    match spec.kit {
        Kit::AnyBlock(Sides::Square) => setup.stamp = Size::square(input.number()? as usize),
        Kit::AnyBlock(_) => setup.stamp = input.size()?,
        Kit::Triminoes => setup.black_corner = input.number()? != 0,
        _ => {}
    }
    if spec.paper == Paper::Any {
        setup.paper = Color::new(input.number()?);
    }
    let size = rules.check_board(setup.size).map(|()| setup.size).map_err(past_limits)?;

    let inflated;
    if first & DEFLATED != 0 {
        inflated = decompress_to_vec_with_limit(input.0, most_payload(size, spec.kit))
            .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { too_much() } else { invalid() })?;
        input = Input(&inflated);
    }
    if let Kit::Drawn(drawn) = spec.kit {
        setup.stamps = input.stamps(size, drawn.most)?;
    }
    let setup = setup.checked().map_err(past_limits)?;
    let mut record = Record::from(Puzzle::from_numbers(&setup, input.cells(size.area())?).map_err(|_| invalid())?);
    while !input.0.is_empty() {
        let (tag, mut section) = (input.number()?, input.counted()?);
        match tag {
            TITLE => record.puzzle.set_title(section.text()?).map_err(past_limits)?,
            PALETTE => section.palette(&mut record.puzzle.palette)?,
            MOVES => record.moves = Some(section.moves(&record.puzzle)?),
            OPTIONS => record.options = section.options()?,
            HISTORY => record.history = section.history(&record.puzzle)?,
            OUTPUT => {
                let (case, cases) = (section.number()? as usize, section.number()? as usize);
                record.submission = Some(Submission { case, cases, output: section.text()?.to_owned() });
            }
            _ => return Err(super::newer()),
        }
    }
    Ok(record)
}

fn invalid() -> Message {
    message!("link.invalid")
}

fn past_limits(why: Message) -> Message {
    message!("link.limits", why)
}

fn too_much() -> Message {
    past_limits(message!("link.too-much"))
}

struct Input<'a>(&'a [u8]);

impl<'a> Input<'a> {
    fn take(&mut self, len: usize) -> Result<&'a [u8], Message> {
        self.0.split_off(..len).ok_or_else(invalid)
    }

    /// A length, and then that many bytes.
    fn counted(&mut self) -> Result<Self, Message> {
        let len = self.number()?;
        self.take(len as usize).map(Self)
    }

    fn text(self) -> Result<&'a str, Message> {
        str::from_utf8(self.0).map_err(|_| invalid())
    }

    fn number(&mut self) -> Result<u32, Message> {
        let mut number = 0;
        for (at, &byte) in self.0.iter().take(5).enumerate() {
            number |= u64::from(byte & 0x7f) << (7 * at);
            if byte < 0x80 {
                self.0 = &self.0[at + 1..];
                return number.try_into().map_err(|_| invalid());
            }
        }
        Err(invalid())
    }

    fn color(&mut self) -> Result<Color, Message> {
        Color::new(self.number()?).ok_or_else(invalid)
    }

    fn size(&mut self) -> Result<Size, Message> {
        Ok(Size::new(self.number()? as usize, self.number()? as usize))
    }

    fn numbers(&mut self, count: usize) -> Result<Vec<u32>, Message> {
        // Each takes at least a byte, so a short input cannot ask for much memory.
        let mut numbers = Vec::with_capacity(count.min(self.0.len()));
        for _ in 0..count {
            numbers.push(self.number()?);
        }
        Ok(numbers)
    }

    fn cells(&mut self, count: usize) -> Result<Vec<u32>, Message> {
        let table = match self.number()? as usize {
            0 => return self.numbers(count),
            entries @ ..=MOST_IN_TABLE => self.numbers(entries)?,
            _ => return Err(invalid()),
        };
        let width = index_width(table.len());
        let bytes = self.take((count * width).div_ceil(8))?;
        let index =
            |bit: usize| bytes.get(bit / 8).map_or(0, |&byte| usize::from(byte) >> (bit % 8) & ((1 << width) - 1));
        (0..count).map(|cell| table.get(index(cell * width)).copied().ok_or_else(invalid)).collect()
    }

    fn stamps(&mut self, board: Size, most: usize) -> Result<Stamps, Message> {
        let (count, mut load) = (self.number()? as usize, Load::new(board));
        brush::check_count(count, most).map_err(past_limits)?;
        let mut stamps = Vec::new();
        for _ in 0..count {
            let (size, is_fixed) = (self.size()?, self.number()? != 0);
            load.add(size).map_err(past_limits)?;
            let ink =
                |&number: &u32| Color::new(number).map(|color| if is_fixed { Ink::Fixed(color) } else { Ink::Chosen });
            stamps.push(Stamp::new(Grid::new(size, self.cells(size.area())?.iter().map(ink).collect())));
        }
        Ok(stamps.into())
    }

    fn palette(&mut self, palette: &mut Palette) -> Result<(), Message> {
        *palette = Palette::new(palette.style);
        while !self.0.is_empty() {
            palette.set(self.color()?, self.number()?).map_err(past_limits)?;
        }
        Ok(())
    }

    fn moves(&mut self, puzzle: &Puzzle) -> Result<Vec<Stroke>, Message> {
        let (size, shapes, mut moves) = (puzzle.size(), puzzle.kind().shapes(), Vec::new());
        while !self.0.is_empty() {
            if moves.len() == most_moves(size) {
                return Err(too_much());
            }
            let place = self.number()? as usize;
            let next =
                puzzle.kind().legal(size.cell(place / shapes.len()), shapes[place % shapes.len()], self.color()?);
            moves.push(next.ok_or_else(invalid)?);
        }
        if puzzle.kind().first_misfit(&moves).is_some() { Err(invalid()) } else { Ok(moves) }
    }

    fn options(&mut self) -> Result<Options, Message> {
        let mut options = Options::default();
        while !self.0.is_empty() {
            if !options.set(self.counted()?.text()?, self.counted()?.text()?) {
                return Err(super::newer());
            }
        }
        Ok(options)
    }

    fn history(&mut self, puzzle: &Puzzle) -> Result<Vec<Setback>, Message> {
        let mut history = Vec::new();
        while !self.0.is_empty() {
            if history.len() == Setback::MOST {
                return Err(too_much());
            }
            history.push(Setback { left: self.number()? as usize, before: self.counted()?.moves(puzzle)? });
        }
        Ok(history)
    }
}
