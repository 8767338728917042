//! Boards that are written as tables of numbers.

use super::read::{TextInput, bad_header};
use super::signs::expected_cell;
use super::{Puzzle, Rules};
use crate::board::{Color, Grid, Message, Size, message};
use crate::text::reader::{Header, RowReader};

/// Reads the numbers of a table's header, if it has one. A header is `R C`, or the format's complete header of `full`
/// numbers, or a run of named numbers such as `n = 4`. Cells are numbers too, so an unnamed header is recognized only
/// by coming first and by its length.
pub fn header_numbers(reader: &mut RowReader, input: TextInput, full: usize) -> Result<Vec<usize>, Message> {
    let (line, mut numbers) = (reader.row.line, Vec::new());
    while reader.is_at_named_number() {
        reader.take_numbers(1, &mut numbers)?;
    }
    if numbers.is_empty() && input.may_have_header {
        let (len, next) = (reader.row.tokens.len(), reader.peek()?);
        let is_header = match &next {
            _ if len != 2 && len != full => false,
            // A nested list has no header, even if its first row is shorter or longer than the second.
            Some(next) if next.depth == reader.row.depth && next.shared_depth < next.depth => false,
            Some(next) => !reader.row.is_literal || next.tokens.len() != len,
            None => reader.row.depth < 2,
        };
        if is_header {
            reader.take_numbers(len, &mut numbers)?;
        } else if next.is_none() && len > full && reader.row.depth < 2 {
            reader.take_numbers(full, &mut numbers)?;
        } else if next.is_some_and(|next| next.follows_table_divider)
            && reader.row.tokens.iter().zip(1..).all(|(token, n)| token.number() == Some(n))
        {
            return Err(message!("text.heading").on_line(line));
        }
    }
    Ok(numbers)
}

/// Reads a table with the optional header `R C`, for a rule set that fixes the brush and the paper.
pub fn picture(reader: &mut RowReader, input: TextInput) -> Result<Vec<Puzzle>, Message> {
    let line = reader.row.line;
    let header = match header_numbers(reader, input, 2)?[..] {
        [] => None,
        [rows, cols] => Some(input.header(Size::new(rows, cols), line)?),
        ref numbers => return Err(bad_header("R C", numbers, line)),
    };
    Ok(vec![Puzzle::from_colors(&input.setup(), colors(reader, input.rules, header)?)?])
}

/// Reads a table of colors. Without a header, two ambiguous tables are refused: a table whose first column may be row
/// numbers, and a single column whose numbers may be rows of digits without spaces.
pub fn colors(reader: &mut RowReader, rules: Rules, header: Option<Header>) -> Result<Grid<Color>, Message> {
    let mut cells = Vec::with_capacity(header.map_or(0, |header| header.size.area()));
    let line = reader.row.line;
    let may_have_row_numbers = reader.may_have_row_numbers();
    let is_nested = reader.row.depth > 1;
    let style = &rules.spec().style;
    let size = reader.grid(header, &|_| true, &mut |reader| {
        let tokens = &reader.row.tokens;
        if header.is_none() {
            let reached = Size::new(cells.len() / tokens.len() + 1, tokens.len());
            rules.spec().brush.check_board(reached).map_err(|error| error.on_line(reader.row.line))?;
        }
        let (first_number, color_count) = (style.first_number, style.last_color().get());
        for token in tokens {
            match token.number().and_then(|number| number.checked_sub(first_number)) {
                Some(index) if index < color_count => cells.push(Color::nth(index as usize)),
                _ => return Err(reader.unexpected(token, expected_cell(style))),
            }
        }
        Ok(tokens.len())
    })?;
    if header.is_none() && size.rows > 1 {
        let first_column = || cells.iter().step_by(size.cols).map(|&color| style.number(color));
        if may_have_row_numbers && first_column().zip(1..).all(|(color, row)| color == row) {
            return Err(message!("text.numbered").on_line(line));
        }
        if size.cols == 1
            && !is_nested
            && first_column().all(|color| color > 9 && color.ilog10() == cells[0].get().ilog10())
        {
            return Err(message!("text.packed").on_line(line));
        }
    }
    Ok(Grid::new(size, cells))
}

/// Writes a header line, and then the picture as a table.
pub fn write(header: &[usize], puzzle: &Puzzle) -> String {
    super::write::line(header) + &rows(puzzle, " ", "\n") + "\n"
}

/// Writes the picture's color numbers, with the given separators between cells and between rows.
pub fn rows(puzzle: &Puzzle, between_cells: &str, between_rows: &str) -> String {
    let (mut text, style) = (String::new(), puzzle.palette.style);
    for (row, colors) in puzzle.kind().colors().chunks(puzzle.size().cols).enumerate() {
        text += if row > 0 { between_rows } else { "" };
        for (col, &color) in colors.iter().enumerate() {
            text += if col > 0 { between_cells } else { "" };
            text += itoa::Buffer::new().format(style.number(color));
        }
    }
    text
}
