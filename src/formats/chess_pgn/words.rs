//! What a chess move looks like among the other words of a PGN file.

use chess::san::{SUFFIXES, is_pass};

use crate::pgn::Dialect;
use crate::pgn::tokens::{self, Token};

pub(super) const DIALECT: Dialect = Dialect { first_word, may_be_a_move: has_a_square };

fn has_a_square(word: &str) -> bool {
    word.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'h', b'1'..=b'8']))
}

fn word_length(text: &str) -> usize {
    let is_end = |&(at, c): &(usize, char)| {
        at > 0
            && (c.is_whitespace() || "()}$,".contains(c) || tokens::result(&text[at..]).is_some())
    };
    text.char_indices().find(is_end).map_or(text.len(), |(at, _)| at)
}

fn first_word(text: &str) -> (Token<'_>, &str) {
    let mut end = word_length(text);
    // In `Kb2,a1`, the square may be a wall that belongs to the move.
    if let [b',', b'a'..=b'h', b'1'..=b'8', ..] = text.as_bytes()[end..]
        && text[..end].ends_with(|c: char| c.is_ascii_alphanumeric() || SUFFIXES.contains(&c))
    {
        end += word_length(&text[end..]);
    }
    // `a8(Q)` is a promotion, and no variation.
    if let [b'(', b'A'..=b'Z', b')', ..] = text.as_bytes()[end..] {
        end += "(Q)".len();
        return (Token::Move(&text[..end]), &text[end..]);
    }
    let (word, rest) = text.split_at(end);
    let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = word.len() - after_digits.len();
    if digits > 0
        && !is_pass(word)
        && (after_digits.is_empty() || after_digits.starts_with(['.', '…']))
    {
        let value = word[..digits].parse().unwrap_or(u32::MAX);
        return (Token::Number(value, !after_digits.is_empty()), &text[digits..]);
    }
    (without_remarks(word).map_or(Token::Remark, Token::Move), rest)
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
