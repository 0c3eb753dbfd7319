//! The words of a game's moves: numbers, moves and results, with or without spaces between them.

use crate::notation::coordinates::SUFFIXES;
use crate::notation::drops_and_passes::is_pass;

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
pub(super) const DRAW: &str = "1/2-1/2";
pub(super) const UNKNOWN: &str = "*";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// A number, and whether a full stop follows it.
    Number(u32, bool),
    /// The `...` that says that Black's move is next.
    Dots,
    Move(&'a str),
    Result(&'static str),
    Bracket(char),
    /// A judgement such as `$1` or `+/-`, or some other sign that is no part of the game.
    Remark,
}

/// The token that `text` begins with, and the text after it. `text` begins with no space.
pub(super) fn first(text: &str) -> Option<(Token<'_>, &str)> {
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
    let is_end = |&(at, c): &(usize, char)| {
        at > 0 && (c.is_whitespace() || "()}$,".contains(c) || result(&text[at..]).is_some())
    };
    let mut end = text.char_indices().find(is_end).map_or(text.len(), |(at, _)| at);
    // `a8(Q)` is a promotion, and no variation.
    if let [b'(', b'A'..=b'Z', b')', ..] = text.as_bytes()[end..] {
        end += "(Q)".len();
        return Some((Token::Move(&text[..end]), &text[end..]));
    }
    let (word, rest) = text.split_at(end);
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = word.len() - after_digits.len();
    if digits > 0
        && !is_pass(word)
        && (after_digits.is_empty() || after_digits.starts_with(['.', '…']))
    {
        let value = word[..digits].parse().unwrap_or(u32::MAX);
        return Some((Token::Number(value, !after_digits.is_empty()), &text[digits..]));
    }
    Some((without_remarks(word).map_or(Token::Remark, Token::Move), rest))
}

/// A move without what is glued to its end, such as `±`. Nothing, if the word is no move.
fn without_remarks(word: &str) -> Option<&str> {
    let is_of_a_move = |c: char| c.is_ascii_alphanumeric() || ('♔'..='♟').contains(&c);
    let bare = word.trim_end_matches(|c| !is_of_a_move(c));
    if is_pass(word) {
        Some(word)
    } else if word.starts_with('$') || !bare.contains(|c: char| c.is_ascii_alphanumeric()) {
        None
    } else {
        let remarks = word[bare.len()..].trim_start_matches(SUFFIXES);
        Some(&word[..word.len() - remarks.len()])
            .filter(|_| !["e.p", "ep", "N", "resigns", "mate"].contains(&bare))
    }
}

/// The result that `text` begins with, and the text after it.
pub(super) fn result(text: &str) -> Option<(&'static str, &str)> {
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
