//! Moves that are not written as two squares: `N@f3`, `@e5`, `pass`, and a rule's own words.

use kernel::Refusal;

use super::refusal::why_not_there;
use super::signs::{PASS, SAN_PASS, is_pass, unreadable};
use crate::notation::refusal::{illegal, legal_or_refused};
use crate::notation::signs::SUFFIXES;
use crate::notation::walls::read_neutral;
use crate::roles::moves::Extra;
use crate::{Board, Chess, Move, NO_PIECE, Piece, Spelling, Square};

/// Returns `None` for a move that is written by its squares.
pub(super) fn write_word(chess: &Chess, board: &Board, chosen: Move) -> Option<String> {
    word(chess, board, chosen, &chess.notation.spelling)
}

/// The same in SAN, which leaves out a pawn's letter unless a neutral piece could be meant.
pub(super) fn write_san_word(chess: &Chess, board: &Board, chosen: Move) -> Option<String> {
    let word = word(chess, board, chosen, &Spelling::ALGEBRAIC)?;
    Some(match word.strip_prefix("P@") {
        Some(square) if chess.rules.neutral.is_none() => format!("@{square}"),
        _ if word == PASS => SAN_PASS.into(),
        _ => word,
    })
}

fn word(chess: &Chess, board: &Board, chosen: Move, spelling: &Spelling) -> Option<String> {
    let own = chosen.special_rule().and_then(|stage| {
        let rule = &chess.rules.specials[stage];
        chess.ask_at(stage, rule, board, |view| rule.write(view, chosen))
    });
    own.or_else(|| match chosen.extra {
        Extra::Drop(piece) => {
            let symbol = chess.pieces.symbol(chosen.promotion.unwrap_or(piece)).to_uppercase();
            Some(format!("{symbol}@{}", spelling.write(chosen.to)))
        }
        Extra::Neutral => Some(format!("@{}", spelling.write(chosen.to))),
        Extra::Pass => Some(PASS.into()),
        Extra::None | Extra::Partner(..) => None,
    })
}

/// Returns `None` unless `typed` is the word for a special move that is offered.
pub(super) fn read_word(
    chess: &Chess,
    board: &Board,
    typed: &str,
) -> Option<Result<Move, Refusal>> {
    let is_meant = |word: &str| word.eq_ignore_ascii_case(typed.trim_end_matches(SUFFIXES));
    let mut offers =
        chess.pseudo_legal_moves(board).into_iter().filter(|o| o.special_rule().is_some());
    let offer = offers.find(|&offer| {
        write_word(chess, board, offer).is_some_and(|word| is_meant(&word))
            || (offer.is_pass() && (is_pass(typed) || goes_nowhere(chess, typed)))
    })?;
    Some(legal_or_refused(chess, board, offer))
}

/// Whether it is one square twice, which is how engines write a pass.
fn goes_nowhere(chess: &Chess, typed: &str) -> bool {
    chess
        .notation
        .read_square(typed)
        .is_some_and(|(square, rest)| rest == chess.notation.write(square))
}

/// Returns `None` unless `typed` is meant to put a piece on the board.
pub(super) fn read_drop_or_neutral(
    chess: &Chess,
    board: &Board,
    typed: &str,
    spelling: &Spelling,
) -> Option<Result<Move, Refusal>> {
    if let Some(neutral) = read_neutral(chess, board, typed, spelling) {
        return Some(neutral);
    }
    let parts = typed.trim_end_matches(SUFFIXES).split_once('@');
    let (name, square) = parts.filter(|_| chess.features.has_placements)?;
    let square = spelling
        .read(board.shape, square.trim())
        .filter(|&(square, rest)| rest.is_empty() && chess.rules.shape.squares().contains(square));
    let name = chess.pieces.with_plain_letters(name.trim());
    let mut chars = name.chars();
    Some(match (chars.next(), chars.next(), square) {
        (letter_typed, None, Some((square, _))) => chess
            .pieces
            .letter_of(letter_typed.unwrap_or('P'))
            .and_then(|letter| Piece::new(board.turn, letter))
            .ok_or_else(|| unreadable(chess, typed, "a move"))
            .and_then(|piece| find_drop(chess, board, piece, square)),
        _ => Err(unreadable(chess, typed, "a move")),
    })
}

fn find_drop(chess: &Chess, board: &Board, piece: Piece, square: Square) -> Result<Move, Refusal> {
    let barring = chess.barred_squares(board, piece).find(|(_, barred)| barred.contains(square));
    let rule = barring.map(|(rule, _)| rule).or(chess.rules.drops.first().map(|rule| rule.id));
    let name = chess.pieces.name(piece);
    let chosen = chess.drop_of(piece, square);
    if chosen.dropped().is_none_or(|held| board.pockets.count(held) == 0) {
        return Err(Refusal::new(NO_PIECE, format!("{}'s pocket has no {name}", board.turn)));
    } else if chess.drop_squares(board, piece).all(|(_, squares)| !squares.contains(square)) {
        return Err(illegal(rule, why_not_there(chess, board, name, square)));
    }
    legal_or_refused(chess, board, chosen)
}

/// If `chosen` brings in a piece, the legal move that does all the rest.
pub(super) fn without_placing(chess: &Chess, board: &Board, chosen: Move) -> Option<Move> {
    chosen.placed?;
    let is_the_rest =
        |other: &Move| Move { special: other.special, placed: None, ..chosen } == *other;
    chess.view(board).moves().iter().find(is_the_rest)
}
