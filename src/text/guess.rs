//! Works out which puzzle a pasted text holds.

use super::sheet::Sheet;
use super::tokens;
use crate::grid::Size;
use crate::message::Message;
use crate::puzzle::Puzzle;
use crate::rules::Rules;

/// Reads `text` under the rules that its first rows suggest. `current` and `stamp` settle what those leave open.
///
/// Trying all four would be wrong: a file cut short under its own rules can be a whole, smaller board under others.
pub fn parse(text: &str, current: Rules, stamp: Size) -> Result<Vec<Puzzle>, Message> {
    let candidates = if text.len() > Puzzle::MAX_TEXT { None } else { candidates(&tokens::plain(text), current).ok() };
    let (likely, fallback) = candidates.unwrap_or((current, None));
    let read = |rules| {
        let stamp = if rules == Rules::Bichrome { Size::square(stamp.rows) } else { stamp };
        Puzzle::parse(text, rules, Some(stamp))
    };
    read(likely).or_else(|error| fallback.and_then(|rules| read(rules).ok()).ok_or(error))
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
