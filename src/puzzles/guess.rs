//! Works out which puzzle a pasted text holds.

use super::constraints::{AllowedSizes, BrushSpec};
use super::likeness::Likeness;
use super::read::TextInput;
use super::{Puzzle, Rules};
use crate::board::{Message, Size};
use crate::text::normalize;
use crate::text::reader::RowReader;
use crate::text::tokens::Notation;

/// One interpretation of a text: the cases of each input in it.
pub type Reading = Vec<Vec<Puzzle>>;

/// Reads `text` under each rule set that it looks most like. `current`, the rule set of the open puzzle, breaks ties,
/// and `stamp` is used if the text states no stamp size. If the first row fits both as a header and as cells, the
/// reading with the header comes first.
///
/// Trying every rule set would be wrong: a truncated input for one rule set can be a complete, smaller board for
/// another.
pub fn readings(text: &str, current: Rules, stamp: Size) -> Result<Vec<Reading>, Message> {
    let normalized = normalize(if text.len() > Puzzle::MAX_TEXT { "" } else { text });
    let read = |rules: Rules, may_have_header| {
        let stamp = if let BrushSpec::AnyBlock(sides) = rules.spec().brush { sides.fit(stamp) } else { stamp };
        TextInput { text, rules, stamp: Some(stamp), may_have_header }.read()
    };
    let with_header = best_readings(&normalized, current, &|rules| read(rules, true));

    // A header has two or five numbers, so a first row of that width is ambiguous if the second row is as wide. Judges
    // separate numbers with spaces, so with any other separator the first row may be cells. A row of five may also be
    // cells whenever it parses as a header.
    let Ok(reader) = RowReader::new(&normalized, Notation::NUMBERS) else { return with_header };
    let width = reader.row.tokens.len();
    let is_table = reader.text_of_row().contains(['\t', ',', ';', '|']);
    let may_start_with_cells = match &with_header {
        _ if !reader.peek().is_ok_and(|next| next.is_some_and(|next| next.tokens.len() == width)) => false,
        Ok(_) if width == 5 => true,
        _ => is_table && (width == 2 || width == 5),
    };
    let rules = if current.spec().brush == BrushSpec::AnyBlock(AllowedSizes::Any) { current } else { Rules::DEFAULT };
    let without_header = may_start_with_cells.then(|| read(rules, false).ok()).flatten();
    match (with_header, without_header) {
        (Ok(mut with_header), without_header) => {
            let size = |reading: &Reading| reading[0][0].size();
            with_header.extend(without_header.filter(|without_header| size(without_header) != size(&with_header[0])));
            Ok(with_header)
        }
        (Err(_), Some(without_header)) => Ok(vec![without_header]),
        // If the leftover rows are as wide as the first row, the first row was not a header. The real error is then in
        // a row in between, and reading without a header finds it.
        (Err(error), None) if error.kind() == "text.extra" && width_of_line(&normalized, &error) == Some(width) => {
            Err(read(rules, false).err().unwrap_or(error))
        }
        (Err(error), None) => Err(error),
    }
}

/// How many cells there are on the line that an error is about.
fn width_of_line(text: &str, error: &Message) -> Option<usize> {
    let line = text.lines().nth(error.line()? - 1)?;
    Some(RowReader::new(line, Notation::NUMBERS).ok()?.row.tokens.len())
}

/// Tries the rule sets in groups of equal likeness, best first, and returns the readings of the first group that has
/// any. If every group fails, returns an error from the best group: an exceeded limit, or else the error that comes
/// latest in the text.
fn best_readings(
    text: &str,
    current: Rules,
    read: &dyn Fn(Rules) -> Result<Reading, Message>,
) -> Result<Vec<Reading>, Message> {
    let likeness = |&rules: &Rules| Some(((rules.spec().resembles)(text, current)?, rules));
    let mut candidates: Vec<_> = Rules::ALL.iter().filter_map(likeness).collect();
    candidates.sort_by_key(|&(likeness, rules)| (likeness, rules != current));
    let mut error = None;
    for group in candidates.chunk_by(|(a, _), (b, _)| a == b) {
        let (likeness, _) = group[0];
        let (mut readings, mut errors) = (Vec::new(), Vec::new());
        for &(_, rules) in group {
            match read(rules) {
                Ok(reading) => readings.push(reading),
                Err(error) => errors.push(error),
            }
        }
        // Prefer the readings whose sizes are within their judge's limits, if there are any.
        let has_sizes_within_limits = |reading: &Reading| reading.iter().flatten().all(Puzzle::has_sizes_within_limits);
        if readings.iter().any(has_sizes_within_limits) {
            readings.retain(has_sizes_within_limits);
        }
        if !readings.is_empty() {
            return Ok(readings);
        }
        // Text that exceeds one rule set's limits is not tried as another rule set.
        let exceeds_limits =
            |error: &Message| error.kind().starts_with("brush.") || error.kind() == "text.too-many-cases";
        error = error.or(errors.into_iter().rev().max_by_key(|error| (exceeds_limits(error), error.line())));
        if likeness == Likeness::Sure && error.as_ref().is_some_and(exceeds_limits) {
            break;
        }
    }
    error.map_or_else(|| read(current).map(|reading| vec![reading]), Err)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each reading as its rules and the size of its first case.
    fn read_as(text: &str) -> Result<Vec<String>, &'static str> {
        let name = |case: &Puzzle| format!("{} {}x{}", case.rules().name(), case.size().rows, case.size().cols);
        let readings = readings(text, Rules::BigBrush, Size::square(2)).map_err(|error| error.kind())?;
        Ok(readings.iter().map(|reading| name(&reading[0][0])).collect())
    }

    #[test]
    fn a_first_row_that_fits_as_a_header_and_as_cells_has_both_readings() {
        assert_eq!(read_as("2\t5\t2\t2\t1\n1\t1\t1\t1\t1\n1\t1\t1\t1\t1").unwrap(), ["stamp 2x5", "bigbrush 3x5"]);
        assert_eq!(read_as("2 5 2 2 1\n1 1 1 1 1\n1 1 1 1 1").unwrap(), ["stamp 2x5", "bigbrush 3x5"]);
        assert_eq!(read_as("2,2\n3,3\n3,3").unwrap(), ["bigbrush 2x2", "bigbrush 3x2"]);
    }

    #[test]
    fn a_table_whose_first_row_is_no_header_is_all_cells() {
        assert_eq!(read_as("5\t5\t3\t3\t3\n5\t5\t3\t3\t3").unwrap(), ["bigbrush 2x5"]);
        assert_eq!(read_as("3\t3\n3\t3").unwrap(), ["bigbrush 2x2"]);
    }

    #[test]
    fn a_short_row_is_reported_even_if_the_rows_up_to_it_could_be_a_header_and_a_board() {
        for gap in ["\t", " ", ","] {
            let text = "1 2 3 3 1\n1 2\n1 2 3 3 1\n1 2 3 3 1".replace(' ', gap);
            let error = readings(&text, Rules::BigBrush, Size::square(2)).unwrap_err();
            assert_eq!((error.kind(), error.line()), ("text.ragged", Some(2)), "{text}");
        }
        for text in ["[[2, 3], [1, 1, 2], [1, 1, 2]]", "[2, 3],\n[1, 1, 2],\n[1, 1, 2]", "{{1,2,1,1,1},{1,1}}"] {
            assert_eq!(read_as(text), Err("text.ragged"), "{text}");
        }
    }

    #[test]
    fn a_judges_input_has_one_reading_and_is_refused_when_cut() {
        assert_eq!(read_as("2 2\n3 3\n3 3").unwrap(), ["bigbrush 2x2"]);
        assert_eq!(read_as("1 5 1 2 0\n1 1 1 1 1").unwrap(), ["stamp 1x5"]);
        assert_eq!(read_as("[[2,5,2,2,1],[1,1,1,1,1],[1,1,1,1,1]]").unwrap()[0], "bigbrush 3x5");
        assert_eq!(read_as("3 2\n1 1\n1 1"), Err("text.rows-missing"));
        assert_eq!(read_as("3 5 2 2 1\n1 1 1 1 1"), Err("text.rows-missing"));
    }

    #[test]
    fn a_recognized_sample_gets_its_own_rule_sets_error_and_two_bare_words_are_read() {
        assert_eq!(read_as(&format!("targetGrid = {:?}", vec![[1; 129]; 129])), Err("brush.printer"));
        assert_eq!(read_as("targetGrid = [[1,2],[1]]"), Err("text.ragged"));
        assert_eq!(read_as("cat\ncacat\n").unwrap(), ["sequence 1x5"]);
        assert!(read_as("some words").is_err());
        assert_eq!(read_as(&format!("20000\n{}", "RRRRRRRR\n".repeat(16))), Err("text.too-many-cases"));
    }

    fn matching_rules(text: &str, current: Rules) -> Vec<Rules> {
        readings(text, current, Size::square(2)).unwrap().iter().map(|reading| reading[0][0].rules()).collect()
    }

    #[test]
    fn each_judges_input_finds_its_rule_set_whatever_the_current_rule_set_is() {
        for (&rules, number) in Rules::ALL.iter().flat_map(|rules| (0..60).map(move |number| (rules, number))) {
            let text = Puzzle::input(&crate::Recipe::test(rules, 1, number, &mut crate::Work::new()));
            for &current in Rules::ALL {
                assert!(matching_rules(&text, current).contains(&rules), "with {current:?} on the board:\n{text}");
            }
            assert_eq!(matching_rules(&text, rules)[0], rules, "{text}");
        }
    }

    #[test]
    fn a_judges_input_with_a_row_missing_is_no_other_puzzle() {
        for (&rules, number) in Rules::ALL.iter().flat_map(|rules| (12..60).map(move |number| (rules, number))) {
            let text = Puzzle::input(&crate::Recipe::test(rules, 1, number, &mut crate::Work::new()));
            let Some((cut, _)) = text.trim_end().rsplit_once('\n').filter(|_| text.lines().count() > 2) else {
                continue;
            };
            assert_eq!(readings(cut, Rules::DEFAULT, Size::square(2)).ok(), None, "{cut}");
        }
    }
}
