//! Works out which puzzle a pasted text holds.

use super::read;
use crate::board::{Message, Size};
use crate::puzzles::{Puzzle, Rules};
use crate::text::sheet::Sheet;
use crate::text::tokens;

/// One way to take a text: the cases of each input in it.
pub type Reading = Vec<Vec<Puzzle>>;

/// Reads `text` under the rules that its first rows suggest. `current` and `stamp` settle what those leave open.
/// There are two readings where its first row fits both as a header and as cells, and the first is the header's.
///
/// Trying all four rule sets would be wrong: a file cut short under its own can be a whole, smaller board under others.
pub fn readings(text: &str, current: Rules, stamp: Size) -> Result<Vec<Reading>, Message> {
    let plain = tokens::plain(if text.len() > Puzzle::MAX_TEXT { "" } else { text });
    let (likely, fallback) = candidates(&plain, current).unwrap_or((current, None));
    let read = |rules, may_have_header| {
        let stamp = if rules == Rules::Bichrome { Size::square(stamp.rows) } else { stamp };
        read::inputs(text, rules, Some(stamp), may_have_header)
    };
    let headed = read(likely, true).or_else(|error| fallback.and_then(|rules| read(rules, true).ok()).ok_or(error));

    // Judges put spaces between numbers. So a table may well start with cells, and so may any text five cells wide.
    let Ok(sheet) = Sheet::new(&plain, false) else { return headed.map(|reading| vec![reading]) };
    let (width, is_table) = (sheet.row.tokens.len(), sheet.text_of_row().contains(['\t', ',', ';', '|']));
    let is_doubtful = match &headed {
        _ if !sheet.peek().is_ok_and(|next| next.is_some_and(|next| next.tokens.len() == width)) => false,
        Ok(_) if width == 5 => true,
        _ => is_table && (width == 2 || width == 5),
    };
    let rules = if current == Rules::Stamp { Rules::Stamp } else { Rules::BigBrush };
    let bare = is_doubtful.then(|| read(rules, false).ok()).flatten();
    let size = |reading: &Reading| reading[0][0].size();
    match (headed, bare) {
        (Ok(headed), Some(bare)) if size(&headed) != size(&bare) => Ok(vec![headed, bare]),
        (Ok(reading), _) | (Err(_), Some(reading)) => Ok(vec![reading]),
        (Err(error), None) => Err(error),
    }
}

fn candidates(text: &str, current: Rules) -> Result<(Rules, Option<Rules>), Message> {
    let mut sheet = Sheet::new(text, true)?;
    let (first, next) = (sheet.row.clone(), sheet.peek()?);
    let mut numbers = 0;
    while sheet.is_at_number() && numbers <= 3 {
        numbers += sheet.row.tokens.len();
        sheet.advance()?;
    }
    let row = sheet.text_of_row();
    if numbers <= 3
        && !sheet.is_at_end()
        && row.contains(['w', 'b', 'W', 'B', '.'])
        && !row.contains(|c: char| c.is_ascii_digit())
    {
        let is_bichrome =
            numbers == 3 || (row.contains(['W', 'B']) && !row.contains('.') && current != Rules::Triminoes);
        let is_bichrome = is_bichrome || (current == Rules::Bichrome && numbers != 2 && !row.contains('.'));
        return Ok(if is_bichrome {
            (Rules::Bichrome, Some(Rules::Triminoes))
        } else {
            (Rules::Triminoes, Some(Rules::Bichrome))
        });
    }

    let cols = first.tokens.get(1).and_then(tokens::Token::number);
    Ok(match (first.tokens.len(), next.map(|next| next.tokens.len())) {
        (_, None) if first.depth < 2 => (Rules::BigBrush, Some(Rules::Stamp)),
        (2, _) if !first.is_literal => (Rules::BigBrush, None),
        (5, Some(len)) if len != 5 || (cols == Some(5) && !first.is_literal) => (Rules::Stamp, None),
        _ if current == Rules::Stamp => (Rules::Stamp, Some(Rules::BigBrush)),
        _ => (Rules::BigBrush, None),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each reading as its rules and the size of its first case.
    fn taken_as(text: &str) -> Result<Vec<String>, &'static str> {
        let name = |case: &Puzzle| format!("{} {}x{}", case.rules().name(), case.size().rows, case.size().cols);
        let readings = readings(text, Rules::BigBrush, Size::square(2)).map_err(|error| error.kind())?;
        Ok(readings.iter().map(|reading| name(&reading[0][0])).collect())
    }

    #[test]
    fn a_first_row_that_fits_as_a_header_and_as_cells_has_both_readings() {
        assert_eq!(taken_as("2\t5\t2\t2\t1\n1\t1\t1\t1\t1\n1\t1\t1\t1\t1").unwrap(), ["stamp 2x5", "bigbrush 3x5"]);
        assert_eq!(taken_as("2 5 2 2 1\n1 1 1 1 1\n1 1 1 1 1").unwrap(), ["stamp 2x5", "bigbrush 3x5"]);
        assert_eq!(taken_as("2,2\n1,1\n1,1").unwrap(), ["bigbrush 2x2", "bigbrush 3x2"]);
    }

    #[test]
    fn a_table_whose_first_row_is_no_header_is_all_cells() {
        assert_eq!(taken_as("5\t5\t3\t3\t3\n5\t5\t3\t3\t3").unwrap(), ["bigbrush 2x5"]);
        assert_eq!(taken_as("3\t3\n3\t3").unwrap(), ["bigbrush 2x2"]);
    }

    #[test]
    fn a_judges_input_has_one_reading_and_is_refused_when_cut() {
        assert_eq!(taken_as("2 2\n1 1\n1 1").unwrap(), ["bigbrush 2x2"]);
        assert_eq!(taken_as("1 5 1 2 0\n1 1 1 1 1").unwrap(), ["stamp 1x5"]);
        assert_eq!(taken_as("[[2,5,2,2,1],[1,1,1,1,1],[1,1,1,1,1]]").unwrap(), ["bigbrush 3x5"]);
        assert_eq!(taken_as("3 2\n1 1\n1 1"), Err("text.rows-missing"));
        assert_eq!(taken_as("3 5 2 2 1\n1 1 1 1 1"), Err("text.rows-missing"));
    }
}
