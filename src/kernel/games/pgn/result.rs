//! A record's result, and whether its tag and its moves bear it out.

use super::tokens::{self, DRAW, Token, UNKNOWN};
use super::{Dialect, Replayed, Transcript};
use crate::{Error, Position, Recorded, Turn, text};

impl Transcript {
    pub(super) fn result_of(turn: &Turn) -> &'static str {
        turn.outcome().map_or(UNKNOWN, |outcome| match outcome.winners[..] {
            [0] => "1-0",
            [1] => "0-1",
            _ => DRAW,
        })
    }

    /// The game as `replay` reports it, given where its moves led.
    pub fn report(
        &self,
        [white, black]: [&str; 2],
        replayed: Result<Replayed, Error>,
        mut warnings: Vec<String>,
    ) -> Recorded {
        let plies = replayed.as_ref().map_or(self.moves.len(), Replayed::plies);
        let position = replayed.map(|replayed| replayed.position);
        let turn = position.as_ref().ok().map(Position::turn);
        warnings.extend(self.conflicting_results(turn.as_ref()));

        let mut recorded = Recorded::new(format!("{white} - {black}"), plies, position);
        recorded.details = vec![
            ("line", self.line.into()),
            ("white", white.into()),
            ("black", black.into()),
            ("result", self.result.into()),
        ];
        recorded.result = self.result.filter(|&result| result != UNKNOWN).map(String::from);
        recorded.is_contradicted = turn.is_some_and(|turn| self.is_contradicted(&turn));
        recorded.warnings = warnings;
        recorded
    }

    /// The tag stands in for a result that the moves do not end with.
    pub(super) fn with_result_from_tag(mut self, dialect: Dialect) -> Self {
        let tag = text::bare(self.tag("Result").unwrap_or_default());
        if let Some((Token::Result(result), _)) = tokens::first(&tag, dialect) {
            self.result_in_tag = Some(result);
        }
        self.result_after_moves = self.result;
        // Both players forfeit. That is no result of PGN's, and no castling either.
        if self.result.is_none() && self.tag("Result") == Some("0-0") {
            self.moves.pop_if(|(_, word)| word == "0-0");
        }
        if self.result.is_none_or(|result| result == UNKNOWN) {
            self.result = self.result_in_tag.or(self.result);
        }
        self
    }

    /// Whether the moves end the game, and with another result than the record's.
    fn is_contradicted(&self, turn: &Turn) -> bool {
        let played = Self::result_of(turn);
        played != UNKNOWN && self.result.is_some_and(|it| it != UNKNOWN && it != played)
    }

    /// A warning, if the tag gives one result and the moves end with another.
    fn conflicting_results(&self, turn: Option<&Turn>) -> Option<String> {
        let (tag, result_after_moves) = (self.result_in_tag?, self.result_after_moves?);
        let is_proven = turn.map(Self::result_of) == self.result;
        let is_only_unfilled = [tag, result_after_moves].contains(&UNKNOWN) && is_proven;
        (tag != result_after_moves && !is_only_unfilled).then(|| {
            format!("the Result tag says {tag}, and the moves end with {result_after_moves}")
        })
    }
}
