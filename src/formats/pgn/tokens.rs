//! The words of a game's moves: numbers, moves and results, with or without spaces between them.

/// Each result, and the ways that its two halves are written.
const RESULTS: [(&str, &str, &str); 7] = [
    ("1-0", "1", "0"),
    ("0-1", "0", "1"),
    (DRAW, "1/2", "1/2"),
    (DRAW, "½", "½"),
    (DRAW, "0.5", "0.5"),
    (DRAW, "1/2", ""),
    (UNKNOWN, "*", ""),
];
/// The result of a drawn game.
pub const DRAW: &str = "1/2-1/2";
pub(super) const UNKNOWN: &str = "*";

/// What one game's moves look like.
#[derive(Clone, Copy)]
pub struct Dialect {
    /// The move, move number or remark that a text begins with, and the text after it.
    pub first_word: fn(&str) -> (Token<'_>, &str),
    /// Whether a word that has no move number may be a move, and not the start of a title.
    pub may_be_a_move: fn(&str) -> bool,
}

/// One word or sign among the moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    /// A number, and whether a full stop follows it.
    Number(u32, bool),
    /// The `...` that says that the second player's move is next.
    Dots,
    /// A move, as it is written.
    Move(&'a str),
    /// The result, which ends the game.
    Result(&'static str),
    /// A bracket of a variation, or one that closes no comment.
    Bracket(char),
    /// A judgement such as `$1` or `+/-`, or some other sign that is no part of the game.
    Remark,
}

/// The token that `text` begins with, and the text after it. `text` begins with no space.
pub(super) fn first(text: &str, dialect: Dialect) -> Option<(Token<'_>, &str)> {
    let first = text.chars().next()?;
    let after = &text[first.len_utf8()..];
    if let Some((result, rest)) = result(text) {
        return Some((Token::Result(result), rest));
    } else if "()}".contains(first) {
        return Some((Token::Bracket(first), after));
    } else if first == ',' {
        return Some((Token::Remark, after));
    } else if first == '.' || first == '…' {
        let rest = text.trim_start_matches(['.', '…']);
        return Some((
            if rest.len() + 1 == text.len() { Token::Remark } else { Token::Dots },
            rest,
        ));
    }
    Some((dialect.first_word)(text))
}

/// The result that `text` begins with, and the text after it.
pub fn result(text: &str) -> Option<(&'static str, &str)> {
    if !text.starts_with(['0', '1', '½', '*']) {
        return None;
    }
    RESULTS.iter().find_map(|&(result, white, black)| {
        let mut rest = text.strip_prefix(white)?;
        if !black.is_empty() {
            rest = rest.trim_start().strip_prefix(['-', ':'])?.trim_start().strip_prefix(black)?;
        }
        let goes_on = rest.starts_with(|c: char| c.is_alphanumeric() || "-/".contains(c));
        (!goes_on).then_some((result, rest))
    })
}

/// The result of a game that stands at this `turn`.
pub(super) fn result_of(turn: &kernel::Turn) -> &'static str {
    turn.outcome().map_or(UNKNOWN, |outcome| match outcome.winners[..] {
        [0] => "1-0",
        [1] => "0-1",
        _ => DRAW,
    })
}
