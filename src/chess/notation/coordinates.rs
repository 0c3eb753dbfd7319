//! Reading a typed move in any notation, and coordinate notation: a move as two squares, `g1f3`.

use kernel::Refusal;

use super::signs::{SUFFIXES, unreadable};
use crate::notation::drops_and_passes::{
    read_drop_or_neutral, read_word, without_placing, write_word,
};
use crate::notation::refusal::why_not;
use crate::notation::san::{read_san, write_bare_san};
use crate::{Board, Chess, Move, Piece, Spelling, Square};

/// Reads a move as a player types it: a drop, two squares, SAN, or a special move's own text.
pub(crate) fn parse_move(chess: &Chess, board: &Board, typed: &str) -> Result<Move, Refusal> {
    let placing = read_drop_or_neutral(chess, board, typed, &chess.notation.spelling);
    let usual = placing.unwrap_or_else(|| parse_squares_or_san(chess, board, typed));
    usual.or_else(|refusal| find_special(chess, board, typed).unwrap_or(Err(refusal)))
}

/// The same for SAN, whatever the set's own notation.
pub(super) fn parse_san(chess: &Chess, board: &Board, typed: &str) -> Result<Move, Refusal> {
    let placing = read_drop_or_neutral(chess, board, typed, &Spelling::ALGEBRAIC);
    let usual = placing.unwrap_or_else(|| read_san(chess, board, typed));
    usual.or_else(|refusal| find_special(chess, board, typed).unwrap_or(Err(refusal)))
}

/// The special move that is written so, in either notation.
fn find_special(chess: &Chess, board: &Board, typed: &str) -> Option<Result<Move, Refusal>> {
    let (bare, legal) = (typed.trim_end_matches(SUFFIXES), chess.view(board).moves());
    let found = legal
        .iter()
        .filter(|legal| legal.special_rule().is_some() && legal.moves_a_piece())
        .find(|&legal| {
            let texts = [
                write_squares(chess, board, legal),
                write_bare_san(chess, board, legal),
                chess.notation.spelling.write_in_full(legal),
            ];
            texts.iter().any(|text| text.eq_ignore_ascii_case(bare))
        });
    found.map(Ok).or_else(|| read_word(chess, board, typed))
}

fn parse_squares_or_san(chess: &Chess, board: &Board, typed: &str) -> Result<Move, Refusal> {
    let has_san = chess.notation.spelling.is_algebraic();
    let Some((from, to, promotion)) = read_squares(chess, board, typed) else {
        return if has_san {
            read_san(chess, board, typed)
        } else {
            Err(unreadable(chess, typed, "two squares"))
        };
    };
    // `B1a3` could mean a bishop's move, or that of the piece on b1. It is the bishop's if SAN
    // writes it just so, or if the other is illegal.
    if has_san
        && typed.starts_with(char::is_uppercase)
        && let Ok(san) = read_san(chess, board, typed)
    {
        if write_bare_san(chess, board, san) == typed.trim_end_matches(SUFFIXES) {
            return Ok(san);
        }
        return find_move(chess, board, from, to, promotion).or(Ok(san));
    }
    find_move(chess, board, from, to, promotion)
}

fn read_squares(
    chess: &Chess,
    board: &Board,
    typed: &str,
) -> Option<(Square, Square, Option<char>)> {
    let (from, rest) = chess.notation.read_square(typed)?;
    let (to, rest) = chess.notation.read_square(rest.trim_start_matches([' ', '\t', '-', 'x']))?;
    let other_form = board.get(from).and_then(|piece| match rest.chars().next()? {
        '+' => chess.pieces.form(piece),
        '-' => chess.pieces.base(piece),
        _ => None,
    });
    if let Some(piece) = other_form.filter(|_| rest[1..].trim_end_matches(SUFFIXES).is_empty()) {
        return Some((from, to, Some(piece.letter())));
    }
    let mut rest = rest.trim_start_matches([' ', '=']).trim_end_matches(SUFFIXES).chars();
    let promotion = rest.next().map(|letter| letter.to_ascii_uppercase());
    let promotes = chess.pieces.kinds[0].iter().any(|kind| !kind.promotions.is_empty());
    let is_piece = |letter| {
        promotes && Piece::from_fen(letter).is_some_and(|piece| chess.pieces.kind(piece).is_some())
    };
    (rest.next().is_none() && promotion.is_none_or(is_piece)).then_some((from, to, promotion))
}

/// The legal move between two squares. One with a partner may be given by the partner's square.
pub(crate) fn find_move(
    chess: &Chess,
    board: &Board,
    from: Square,
    to: Square,
    promotion: Option<char>,
) -> Result<Move, Refusal> {
    let found = chess.view(board).moves().find(from, to, promotion);
    found.ok_or_else(|| why_not(chess, board, from, to, promotion))
}

/// Two squares, unless the move has a word, or they would be read as another move.
pub(crate) fn write_squares(chess: &Chess, board: &Board, chosen: Move) -> String {
    if let Some(word) = write_word(chess, board, chosen) {
        return word;
    }
    if let Some((piece, square)) = chosen.placed
        && let Some(bare) = without_placing(chess, board, chosen)
    {
        // A piece that comes to a partner's square is written as if the partner led the move.
        let name = |square| chess.notation.write(square);
        let squares = if square == chosen.from {
            write_squares(chess, board, bare)
        } else {
            name(square) + &name(chosen.from)
        };
        return format!("{squares}{}", piece.letter().to_ascii_lowercase());
    }
    let Some(to) = second_square(chess, board, chosen) else {
        return chess.notation.spelling.write_in_full(chosen);
    };
    let mut text = chess.notation.write(chosen.from) + &chess.notation.write(to);
    text.extend(board.get(chosen.from).zip(chosen.promotion).map(|(piece, new)| match new {
        _ if chess.pieces.form(piece) == Some(new) => '+',
        _ if chess.pieces.base(piece) == Some(new) => '-',
        _ => new.letter().to_ascii_lowercase(),
    }));
    text
}

/// The square to write after the piece's own, so that the move is read back as itself.
pub(super) fn second_square(chess: &Chess, board: &Board, chosen: Move) -> Option<Square> {
    if chosen.special == 0 {
        return Some(chosen.to);
    }
    let chosen = without_placing(chess, board, chosen).unwrap_or(chosen);
    let (legal, partner) = (chess.view(board).moves(), chosen.partner().map(|(from, _)| from));
    let first = partner.filter(|_| chess.rules.setup.shuffles());
    let promotion = chosen.promotion.map(Piece::letter);
    let mut targets = [first, Some(chosen.to), partner, Some(chosen.taken)].into_iter().flatten();
    targets.find(|&to| legal.find(chosen.from, to, promotion) == Some(chosen))
}
