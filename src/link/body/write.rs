//! Encodes a [`LinkRecord`] as the body of a code.

use super::{
    DEFLATED, HISTORY, MAX_IN_TABLE, MOVES, OPTIONS, OUTPUT, PALETTE, SHORTEST_PLAN, TITLE, index_width, most_payload,
};
use crate::board::color::number;
use crate::board::{Color, Size, Stroke};
use crate::link::bytes::{put, put_length_prefixed};
use crate::link::record::LinkRecord;
use crate::link::screen::{JudgedOutput, UndoPoint};
use crate::puzzles::constraints::{AllowedSizes, BrushSpec, Paper};
use crate::puzzles::{Puzzle, Setup};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Packing {
    /// The shortest encoding, for a code.
    Smallest,
    /// The shortest encoding without compression, for a puzzle of a set. The set is compressed as a whole.
    Uncompressed,
    /// The fastest encoding, for passing a record between threads.
    Fastest,
}

pub fn write(record: &LinkRecord, packing: Packing) -> Vec<u8> {
    let LinkRecord { puzzle, moves, shortest_plan, history, judged_output, options } = record;
    let setup @ Setup { size, stamp, .. } = &puzzle.setup();
    let (size, spec) = (*size, setup.rules.spec());
    let mut body = vec![spec.number];
    put(&mut body, [size.rows as u32, size.cols as u32]);
    match spec.brush {
        BrushSpec::AnyBlock(AllowedSizes::Square) => put(&mut body, [stamp.rows as u32]),
        BrushSpec::AnyBlock(_) => put(&mut body, [stamp.rows as u32, stamp.cols as u32]),
        BrushSpec::Triminoes => put(&mut body, [setup.black_corner.into()]),
        _ => {}
    }
    put(&mut body, (spec.paper == Paper::Any).then_some(number(setup.paper)));

    let mut payload = Vec::new();
    let most_in_table = if packing == Packing::Fastest { 0 } else { MAX_IN_TABLE };
    if let BrushSpec::Drawn(_) = spec.brush {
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
        put_length_prefixed(&mut payload, bytes);
    };
    if !puzzle.title().is_empty() {
        section(TITLE, puzzle.title().as_bytes());
    }
    if !puzzle.palette.entries().is_empty() {
        section(PALETTE, &numbers(puzzle.palette.entries().iter().flat_map(|(&color, &rgb)| [color.get(), rgb])));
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
            .for_each(|text| put_length_prefixed(&mut bytes, text.as_bytes()));
        section(OPTIONS, &bytes);
    }
    if !history.is_empty() {
        let mut bytes = Vec::new();
        for UndoPoint { before, left } in history {
            put(&mut bytes, [*left as u32]);
            put_length_prefixed(&mut bytes, &write_moves(puzzle, before));
        }
        section(HISTORY, &bytes);
    }
    if let Some(JudgedOutput { case, cases, output }) = judged_output {
        section(OUTPUT, &[&numbers([*case as u32, *cases as u32]), output.as_bytes()].concat());
    }
    if let Some(plan) = shortest_plan {
        section(SHORTEST_PLAN, &write_moves(puzzle, plan));
    }

    if packing == Packing::Smallest {
        append_payload(&mut body, payload, most_payload(size, spec.brush));
    } else {
        body.extend(payload);
    }
    body
}

/// Ends a body with its payload, which is compressed if that makes it shorter. A reader inflates at most `limit` bytes,
/// so a longer payload stays as it is.
pub fn append_payload(body: &mut Vec<u8>, mut payload: Vec<u8>, limit: usize) {
    if payload.len() <= limit {
        let deflated = miniz_oxide::deflate::compress_to_vec(&payload, if payload.len() > 1 << 20 { 1 } else { 9 });
        if deflated.len() < payload.len() {
            body[0] |= DEFLATED;
            payload = deflated;
        }
    }
    body.extend(payload);
}

fn write_moves(puzzle: &Puzzle, moves: &[Stroke]) -> Vec<u8> {
    let (size, shapes) = (puzzle.size(), puzzle.kind().shapes());
    let code =
        |stroke: &Stroke| size.index(stroke.corner()) * shapes.len() + shapes.binary_search(&stroke.shape).unwrap_or(0);
    numbers(moves.iter().flat_map(|stroke| [code(stroke) as u32, stroke.color.get()]))
}

/// Writes a table of the distinct values and a packed index for each cell. With more than `most_in_table` distinct
/// values, writes an empty table and then each cell as a plain number.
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

fn numbers(numbers: impl IntoIterator<Item = u32>) -> Vec<u8> {
    let mut bytes = Vec::new();
    put(&mut bytes, numbers);
    bytes
}
