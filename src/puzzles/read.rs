//! The four input formats, read from rows.

use crate::board::{Bits, Cell, Color, Grid, Message, Size, Value, message};
use crate::puzzles::{Puzzle, Rules, Setup};
use crate::text::sheet::{Header, Sheet};
use crate::text::tokens::{self, Class, Token};
use crate::tiling::Chessboard;

impl Puzzle {
    /// The longest text that is read, in bytes. The largest board with the longest colors takes 185 MB.
    pub const MAX_TEXT: usize = 256 << 20;

    /// Reads a judge's input, or the same puzzle as people copy it: one puzzle for each case.
    /// `stamp` is used where the text gives no stamp size.
    ///
    /// # Errors
    /// If the text is broken or ambiguous. The message names the line.
    pub fn parse(text: &str, rules: Rules, stamp: Option<Size>) -> Result<Vec<Self>, Message> {
        Ok(inputs(text, rules, stamp, true)?.into_iter().flatten().collect())
    }
}

/// The cases of each input in a text, which may hold several samples. `may_have_header` is false for a table of
/// colors whose first row is cells, whatever it looks like.
pub fn inputs(
    text: &str,
    rules: Rules,
    stamp: Option<Size>,
    may_have_header: bool,
) -> Result<Vec<Vec<Puzzle>>, Message> {
    if text.len() > Puzzle::MAX_TEXT {
        return Err(message!("text.too-long", limit = Puzzle::MAX_TEXT >> 20));
    }
    let text = tokens::plain(text);
    read(&text, rules, stamp, may_have_header).map_err(|error| blame_cut(error, &text, rules))
}

fn read(text: &str, rules: Rules, stamp: Option<Size>, may_have_header: bool) -> Result<Vec<Vec<Puzzle>>, Message> {
    let mut sheet = Sheet::new(text, matches!(rules, Rules::Bichrome | Rules::Triminoes))?;
    let mut inputs = Vec::new();
    while !sheet.is_finished() {
        sheet.enter_input();
        inputs.push(match rules {
            Rules::Bichrome => bichrome(&mut sheet, stamp)?,
            Rules::Triminoes => vec![triminoes(&mut sheet)?],
            Rules::BigBrush | Rules::Stamp => vec![colors(&mut sheet, rules, stamp, may_have_header)?],
        });
        if !sheet.is_at_end() {
            return Err(message!("text.extra", found = sheet.text_of_row()).on_line(sheet.row.line));
        }
    }
    if inputs.is_empty() { Err(message!("text.no-board").on_line(1)) } else { Ok(inputs) }
}

/// Judges show only the start of a long test, and end it with dots.
fn blame_cut(error: Message, text: &str, rules: Rules) -> Message {
    let Some(&Value::Number(line)) = error.field("line") else { return error };
    let mut rest = text.lines().skip(line as usize - 1).map(str::trim);
    let is_cut = rest.next().is_some_and(|last| last.ends_with("..."))
        && rest.find(|line| !line.is_empty()).is_none_or(|next| next.bytes().any(|byte| !b"wbWB.".contains(&byte)))
        && ["text.unexpected", "text.row-length", "text.ragged", "text.rows-missing"].contains(&error.kind());
    if is_cut { message!("text.cut", rules = rules.name()).on_line(line as usize) } else { error }
}

/// Checks the sizes at once, before anything is allocated for them.
fn header(setup: Setup, line: usize) -> Result<Header, Message> {
    Ok(Header { size: setup.checked().map_err(|error| error.on_line(line))?.size, line })
}

fn bad_header(expected: &str, numbers: &[usize], line: usize) -> Message {
    message!("text.header", expected, found = numbers.len()).on_line(line)
}

fn no_stamp(line: usize) -> Message {
    message!("text.no-stamp").on_line(line)
}

/// Big Brush and the custom stamp. Cells are numbers too, so only its place and length tell a header from a row.
fn colors(sheet: &mut Sheet, rules: Rules, stamp: Option<Size>, may_have_header: bool) -> Result<Puzzle, Message> {
    let (line, mut numbers) = (sheet.row.line, Vec::new());
    let (names, full) = if rules == Rules::Stamp { ("R C H W P", 5) } else { ("R C", 2) };
    while sheet.is_at_named_number() {
        sheet.take_numbers(1, &mut numbers)?;
    }
    if numbers.is_empty() && may_have_header {
        let (len, next) = (sheet.row.tokens.len(), sheet.peek()?);
        let is_header = match &next {
            _ if len != 2 && len != full => false,
            Some(next) => !sheet.row.is_literal || next.tokens.len() != len,
            None => sheet.row.depth < 2,
        };
        if is_header {
            sheet.take_numbers(len, &mut numbers)?;
        } else if next.is_none() && len > full && sheet.row.depth < 2 {
            sheet.take_numbers(full, &mut numbers)?;
        } else if next.is_some_and(|next| next.is_under_rule)
            && sheet.row.tokens.iter().zip(1..).all(|(token, n)| token.number() == Some(n))
        {
            return Err(message!("text.heading").on_line(line));
        }
    }

    let mut setup = Setup::new(rules, Size::square(1));
    match numbers[..] {
        [_, _, rows, cols, paper] if rules == Rules::Stamp => {
            (setup.stamp, setup.paper) = (Size::new(rows, cols), Color::new(paper as u32));
        }
        [] | [_, _] if rules == Rules::Stamp => setup.stamp = stamp.ok_or_else(|| no_stamp(line))?,
        [] | [_, _] => {}
        _ => return Err(bad_header(names, &numbers, line)),
    }
    let header = numbers
        .first_chunk()
        .map(|&[rows, cols]| header(Setup { size: Size::new(rows, cols), ..setup }, line))
        .transpose()?;

    let mut cells = Vec::with_capacity(header.map_or(0, |header| header.size.area()));
    let (may_be_numbered, is_nested) = (sheet.may_be_numbered(), sheet.row.depth > 1);
    let size = sheet.grid(
        header,
        |_| true,
        |sheet| {
            let (tokens, color) = (&sheet.row.tokens, |token: &Token| token.number().and_then(Color::new));
            if let Some(token) = tokens.iter().find(|token| color(token).is_none()) {
                return Err(sheet.unexpected(token, message!("a-color")));
            }
            cells.extend(tokens.iter().map(|token| color(token).unwrap_or(Color::WHITE)));
            Ok(tokens.len())
        },
    )?;
    if header.is_none() && size.rows > 1 {
        let first_column = || cells.iter().step_by(size.cols).map(|color| color.get());
        if may_be_numbered && first_column().zip(1..).all(|(color, row)| color == row) {
            return Err(message!("text.numbered").on_line(line));
        }
        if size.cols == 1
            && !is_nested
            && first_column().all(|color| color > 9 && color.ilog10() == cells[0].get().ilog10())
        {
            return Err(message!("text.packed").on_line(line));
        }
    }
    Puzzle::from_colors(setup, Grid::new(size, cells))
}

/// The numbers in front of a board of letters.
fn leading_numbers(sheet: &mut Sheet) -> Result<Vec<usize>, Message> {
    let mut numbers = Vec::new();
    while sheet.is_at_number() && numbers.len() < 4 {
        let count = sheet.row.tokens.len();
        sheet.take_numbers(count, &mut numbers)?;
    }
    Ok(numbers)
}

/// A board of letters as it was written, and the line of each row.
fn letters(sheet: &mut Sheet, header: Option<Header>, has_holes: bool) -> Result<(Grid<u8>, Vec<usize>), Message> {
    let (mut cells, mut lines) = (Vec::with_capacity(header.map_or(0, |header| header.size.area())), Vec::new());
    let size = sheet.grid(
        header,
        |sheet| !sheet.is_at_number(),
        |sheet| {
            let before = cells.len();
            for token in &sheet.row.tokens {
                let text = sheet.text_of(token);
                if token.class != Class::Letters || (!has_holes && text.as_bytes().contains(&b'.')) {
                    return Err(bad_letter(sheet, token, cells.len() - before, has_holes));
                }
                cells.extend(text.as_bytes());
            }
            lines.push(sheet.row.line);
            Ok(cells.len() - before)
        },
    )?;
    Ok((Grid::new(size, cells), lines))
}

/// Blames the first stray character of a word that comes after `cells` good ones.
fn bad_letter(sheet: &Sheet, word: &Token, cells: usize, has_holes: bool) -> Message {
    let expected = if has_holes { message!("a-square") } else { message!("a-shade") };
    let is_stray = |c: char| !matches!((c, has_holes), ('w' | 'b' | 'W' | 'B', _) | ('.', true));
    match sheet.text_of(word).chars().zip(cells + 1..).find(|&(c, _)| is_stray(c)) {
        Some((stray, cell)) => {
            message!("text.letter", expected, found = &*stray.encode_utf8(&mut [0; 4]), cell).on_line(sheet.row.line)
        }
        None => sheet.unexpected(word, expected),
    }
}

fn is_black(letter: u8) -> bool {
    letter.eq_ignore_ascii_case(&b'b')
}

fn bichrome(sheet: &mut Sheet, given: Option<Size>) -> Result<Vec<Puzzle>, Message> {
    let mut puzzles = Vec::new();
    let (first_line, is_named_n) = (sheet.row.line, matches!(sheet.name(), Some("n" | "N")));
    let mut numbers = leading_numbers(sheet)?;
    if sheet.row.line == first_line {
        unglue_count(&mut numbers, sheet.text_of_row().len());
    }
    let count = (numbers.len() == 3).then(|| numbers.remove(0));
    for case in 1.. {
        let line = if numbers.is_empty() { sheet.row.line } else { sheet.previous_line.min(sheet.row.line) };
        let (side, mut stamp) = match numbers[..] {
            [] if case == 1 => (None, None),
            // TopCoder gives the rows as a literal, and K beside them.
            [k] if case == 1 && sheet.row.is_literal && !is_named_n => (None, Some(Size::square(k))),
            [n] if case == 1 => (Some(n), None),
            [n, k] => (Some(n), Some(Size::square(k))),
            _ => return Err(bad_header("N K", &numbers, line)),
        };
        let setup = |side, stamp: Option<_>| Setup {
            stamp: stamp.unwrap_or(Size::square(1)),
            ..Setup::new(Rules::Bichrome, Size::square(side))
        };
        let header = side.map(|side| header(setup(side, stamp), line)).transpose()?;
        let (letters, _) = letters(sheet, header, false)?;
        if stamp.is_none() && sheet.is_at_number() {
            let after = leading_numbers(sheet)?;
            let [k] = after[..] else { return Err(bad_header("K", &after, sheet.previous_line)) };
            stamp = Some(Size::square(k));
        }
        let stamp = stamp.or(given).ok_or_else(|| no_stamp(line))?;
        let cells = letters.items().iter().map(|&letter| Color::nth(is_black(letter).into())).collect();
        puzzles.push(
            Puzzle::from_colors(setup(1, Some(stamp)), Grid::new(letters.size(), cells))
                .map_err(|error| error.on_line(line))?,
        );

        match count {
            Some(count) if count < case => return Err(bad_count(count, case, first_line)),
            Some(count) if count > case && sheet.is_at_end() => return Err(bad_count(count, case, first_line)),
            _ if !sheet.is_at_number() => break,
            _ => numbers = leading_numbers(sheet)?,
        }
    }
    Ok(puzzles)
}

fn bad_count(expected: usize, found: usize, line: usize) -> Message {
    message!("text.cases", expected, found).on_line(line)
}

/// Without its line breaks, `3`, `4 3` and 16 letters read `34 3BBB…`. The letters tell N, and so where to split.
fn unglue_count(numbers: &mut Vec<usize>, letters: usize) {
    let side = letters.isqrt();
    if let ([glued, k], true) = (&numbers[..], side > 0 && side * side == letters) {
        let unit = 10_usize.pow(side.ilog10() + 1);
        if *glued > side && glued % unit == side {
            *numbers = vec![glued / unit, side, *k];
        }
    }
}

fn triminoes(sheet: &mut Sheet) -> Result<Puzzle, Message> {
    let line = sheet.row.line;
    let header = match leading_numbers(sheet)?[..] {
        [] => None,
        [rows, cols] => Some(header(Setup::new(Rules::Triminoes, Size::new(rows, cols)), line)?),
        ref numbers => return Err(bad_header("R C", numbers, line)),
    };
    let (letters, lines) = letters(sheet, header, true)?;
    let size = letters.size();
    let first = size.cell(letters.items().iter().position(|&letter| letter != b'.').unwrap_or(0));
    let mut board = Chessboard::empty(size, is_black(letters[first]) == ((first.row + first.col) % 2 == 0));
    let mut blacks = Bits::new(1, size.cols);
    for row in 0..size.rows {
        board.squares.compare(row, letters.row(row), letters.row(row), |letter, _| letter != b'.');
        blacks.compare(0, letters.row(row), letters.row(row), |letter, _| is_black(letter));
        let pattern = board.blacks(row);
        blacks
            .line_mut(0)
            .iter_mut()
            .zip(board.squares.line(row))
            .for_each(|(word, squares)| *word = (*word ^ pattern) & squares);
        if let Some(col) = blacks.first(0, 0..size.cols) {
            let at = Cell::new(row, col);
            let (expected, found) = if board.is_black(at) { ("b", "w") } else { ("w", "b") };
            return Err(
                message!("text.not-chessboard", at, expected, found, first).on_line(lines[row.min(lines.len() - 1)])
            );
        }
    }
    Ok(board.into())
}
