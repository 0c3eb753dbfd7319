//! A record's result, and whether its tag and its moves bear it out.

use kernel::{Error, Position, Recorded, Turn, text};

use super::replayed::Replayed;
use super::tokens::{self, Dialect, Token, UNKNOWN, result_of};
use super::transcript::Transcript;

/// The game as `replay` reports it, given where its moves led.
pub fn report(
    record: &Transcript,
    [white, black]: [&str; 2],
    replayed: Result<Replayed, Error>,
    mut warnings: Vec<String>,
) -> Recorded {
    let plies = replayed.as_ref().map_or(record.moves.len(), Replayed::plies);
    let position = replayed.map(|replayed| replayed.position);
    let turn = position.as_ref().ok().map(Position::turn);
    warnings.extend(record.conflicting_results(turn.as_ref()));

    let mut recorded = Recorded::new(format!("{white} - {black}"), plies, position);
    recorded.details = vec![
        ("line", record.line.into()),
        ("white", white.into()),
        ("black", black.into()),
        ("result", record.result.into()),
    ];
    recorded.result = record.result.filter(|&result| result != UNKNOWN).map(String::from);
    recorded.is_contradicted = turn.is_some_and(|turn| record.is_contradicted(&turn));
    recorded.warnings = warnings;
    recorded
}

impl Transcript {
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
        let played = result_of(turn);
        played != UNKNOWN && self.result.is_some_and(|it| it != UNKNOWN && it != played)
    }

    /// A warning, if the tag gives one result and the moves end with another.
    fn conflicting_results(&self, turn: Option<&Turn>) -> Option<String> {
        let (tag, result_after_moves) = (self.result_in_tag?, self.result_after_moves?);
        let is_proven = turn.map(result_of) == self.result;
        let is_only_unfilled = [tag, result_after_moves].contains(&UNKNOWN) && is_proven;
        (tag != result_after_moves && !is_only_unfilled).then(|| {
            format!("the Result tag says {tag}, and the moves end with {result_after_moves}")
        })
    }
}
