//! The line that states a verdict or a score.

use serde::Serialize;

use crate::board::Message;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StatusLine {
    /// The verdict, in a word.
    pub word: Option<Message>,
    /// The details after the verdict, such as the number of moves.
    pub rest: Option<Message>,
    pub is_good: bool,
}
