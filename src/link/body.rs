//! The bytes inside a version 1 code, as `docs/links.md` specifies them.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use crate::color::{Color, Palette, number};
use crate::grid::Size;
use crate::message::{Message, message};
use crate::puzzle::Puzzle;
use crate::rules::{Rules, Setup};
use crate::solution::Move;

const DEFLATED: u8 = 0x80;
const MOST_IN_TABLE: usize = 256;

const TITLE: u32 = 1;
const PALETTE: u32 = 2;
const MOVES: u32 = 3;

/// More than a judge allows, with room for a player's detours on a small board.
pub fn most_moves(size: Size) -> usize {
    size.area() + 65_536
}

/// Room for the longest cells and moves, and for the title, the palette and the color table.
fn most_payload(size: Size) -> usize {
    5 * size.area() + 9 * most_moves(size) + 8192
}

/// Bits for an index into a table. Powers of two keep rows aligned with bytes, which helps deflate.
fn index_width(entries: usize) -> usize {
    [0, 1, 2, 4, 8].into_iter().find(|width| entries <= 1 << width).unwrap_or(8)
}

pub fn write(puzzle: &Puzzle, moves: Option<&[Move]>) -> Vec<u8> {
    let Setup { rules, size, stamp, paper, black_corner } = puzzle.setup();
    let mut body = vec![rules as u8];
    put(&mut body, [size.rows as u32, size.cols as u32]);
    match rules {
        Rules::Bichrome => put(&mut body, [stamp.rows as u32]),
        Rules::BigBrush => {}
        Rules::Stamp => put(&mut body, [stamp.rows as u32, stamp.cols as u32, number(paper)]),
        Rules::Triminoes => put(&mut body, [black_corner.into()]),
    }

    let mut payload = Vec::new();
    write_cells(&mut payload, &puzzle.numbers());
    let mut section = |tag, bytes: &[u8]| {
        put(&mut payload, [tag, bytes.len() as u32]);
        payload.extend(bytes);
    };
    if !puzzle.title().is_empty() {
        section(TITLE, puzzle.title().as_bytes());
    }
    if !puzzle.palette.entries().is_empty() {
        section(PALETTE, &numbers(puzzle.palette.entries().iter().flat_map(|&(color, rgb)| [color.get(), rgb])));
    }
    if let Some(moves) = moves {
        let shapes = puzzle.kind().shapes();
        let place = |m: &Move| {
            size.index(m.corner()) * shapes.len() + shapes.iter().position(|&shape| shape == m.size()).unwrap_or(0)
        };
        section(MOVES, &numbers(moves.iter().flat_map(|m| [place(m) as u32, m.color.get()])));
    }

    #[cfg(feature = "studio")]
    {
        let deflated = miniz_oxide::deflate::compress_to_vec(&payload, if payload.len() > 1 << 20 { 1 } else { 9 });
        if deflated.len() < payload.len() {
            (body[0], payload) = (body[0] | DEFLATED, deflated);
        }
    }
    body.extend(payload);
    body
}

fn write_cells(out: &mut Vec<u8>, cells: &[u32]) {
    let mut table = Vec::new();
    for run in cells.chunk_by(|a, b| a == b) {
        match table.binary_search(&run[0]) {
            Ok(_) => {}
            Err(at) if table.len() < MOST_IN_TABLE => table.insert(at, run[0]),
            Err(_) => return put(out, std::iter::once(0).chain(cells.iter().copied())),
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

fn numbers(numbers: impl IntoIterator<Item = u32>) -> Vec<u8> {
    let mut bytes = Vec::new();
    put(&mut bytes, numbers);
    bytes
}

pub fn read(body: &[u8]) -> Result<(Puzzle, Option<Vec<Move>>), Message> {
    let mut input = Input(body);
    let first = input.take(1)?[0];
    let rules = *Rules::ALL.get(usize::from(first & !DEFLATED)).ok_or_else(super::newer)?;
    let mut setup = Setup::new(rules, input.size()?);
    match rules {
        Rules::Bichrome => setup.stamp = Size::square(input.number()? as usize),
        Rules::BigBrush => {}
        Rules::Stamp => (setup.stamp, setup.paper) = (input.size()?, Color::new(input.number()?)),
        Rules::Triminoes => setup.black_corner = input.number()? != 0,
    }
    let size = setup.checked().map_err(|why| message!("link.limits", why))?.size;

    let inflated;
    if first & DEFLATED != 0 {
        inflated = decompress_to_vec_with_limit(input.0, most_payload(size))
            .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { too_much() } else { invalid() })?;
        input = Input(&inflated);
    }
    let mut puzzle = Puzzle::from_numbers(setup, input.cells(size.area())?).map_err(|_| invalid())?;
    let mut moves = None;
    while !input.0.is_empty() {
        let (tag, len) = (input.number()?, input.number()?);
        let mut section = Input(input.take(len as usize)?);
        match tag {
            TITLE => {
                let title = str::from_utf8(section.0).map_err(|_| invalid())?;
                puzzle.set_title(title).map_err(|why| message!("link.limits", why))?;
            }
            PALETTE => puzzle.palette = section.palette()?,
            MOVES => moves = Some(section.moves(&puzzle)?),
            _ => return Err(super::newer()),
        }
    }
    Ok((puzzle, moves))
}

fn invalid() -> Message {
    message!("link.invalid")
}

fn too_much() -> Message {
    message!("link.limits", why = message!("link.too-much"))
}

struct Input<'a>(&'a [u8]);

impl<'a> Input<'a> {
    fn take(&mut self, len: usize) -> Result<&'a [u8], Message> {
        self.0.split_off(..len).ok_or_else(invalid)
    }

    fn number(&mut self) -> Result<u32, Message> {
        let len = self.0.iter().take(5).position(|&byte| byte < 0x80).ok_or_else(invalid)? + 1;
        let number = self.take(len)?.iter().rev().fold(0, |number, &byte| number << 7 | u64::from(byte & 0x7f));
        number.try_into().map_err(|_| invalid())
    }

    fn color(&mut self) -> Result<Color, Message> {
        Color::new(self.number()?).ok_or_else(invalid)
    }

    fn size(&mut self) -> Result<Size, Message> {
        Ok(Size::new(self.number()? as usize, self.number()? as usize))
    }

    fn numbers(&mut self, count: usize) -> Result<Vec<u32>, Message> {
        (0..count).map(|_| self.number()).collect()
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

    fn palette(&mut self) -> Result<Palette, Message> {
        let mut palette = Palette::default();
        while !self.0.is_empty() {
            palette.set(self.color()?, self.number()?).map_err(|why| message!("link.limits", why))?;
        }
        Ok(palette)
    }

    fn moves(&mut self, puzzle: &Puzzle) -> Result<Vec<Move>, Message> {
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
        Ok(moves)
    }
}
