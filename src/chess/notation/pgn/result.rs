//! A record's result, and whether its tag and its moves bear it out.

use super::Record;
use super::tokens::{self, DRAW, UNKNOWN};
use kernel::{Turn, text};

impl Record {
    pub(super) fn result_of(turn: &Turn) -> &'static str {
        turn.outcome().map_or(UNKNOWN, |outcome| match outcome.winners[..] {
            [0] => "1-0",
            [1] => "0-1",
            _ => DRAW,
        })
    }

    fn result_in_tag(&self) -> Option<&'static str> {
        let value = text::bare(self.tag("Result")?);
        tokens::result(&value).map(|(result, _)| result)
    }

    /// The tag stands in for a result that the moves do not end with.
    pub(super) fn with_result_from_tag(mut self) -> Self {
        self.result_after_moves = self.result;
        // Both players forfeit. That is no result of PGN's, and no castling either.
        if self.result.is_none() && self.tag("Result") == Some("0-0") {
            self.moves.pop_if(|(_, word)| word == "0-0");
        }
        if self.result.is_none_or(|result| result == UNKNOWN) {
            self.result = self.result_in_tag().or(self.result);
        }
        self
    }

    /// Whether the moves end the game, and with another result than the record's.
    pub(super) fn is_contradicted(&self, turn: &Turn) -> bool {
        let played = Self::result_of(turn);
        played != UNKNOWN && self.result.is_some_and(|it| it != UNKNOWN && it != played)
    }

    /// A warning, if the tag gives one result and the moves end with another.
    pub(super) fn conflicting_results(&self, turn: Option<&Turn>) -> Option<String> {
        let (tag, result_after_moves) = (self.result_in_tag()?, self.result_after_moves?);
        let is_proven = turn.map(Self::result_of) == self.result;
        let is_only_unfilled = [tag, result_after_moves].contains(&UNKNOWN) && is_proven;
        (tag != result_after_moves && !is_only_unfilled).then(|| {
            format!("the Result tag says {tag}, and the moves end with {result_after_moves}")
        })
    }
}
