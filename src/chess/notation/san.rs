//! Standard algebraic notation (SAN), such as `Nf3` and `exd8=Q+`. It is written strictly, and read
//! as loosely as people write it.

use kernel::{Refusal, text};

use super::signs::unreadable;
use crate::notation::drops_and_passes::{without_placing, write_san_word};
use crate::notation::refusal::{illegal, why_not};
use crate::notation::signs::SUFFIXES;
use crate::position::castling::Named;
use crate::roles::moves::Extra;
use crate::roles::square::{read_file, read_rank};
use crate::{Board, Chess, ILLEGAL_MOVE, Move, Piece, Shape, Spelling, Square, Squares};

/// SAN leaves this letter out.
const PAWN: char = 'P';

/// What a SAN move says.
#[derive(Clone, Copy)]
struct Pattern {
    letter: char,
    from: Squares,
    to: Square,
    promotion: Option<char>,
    /// Whether it names a square and nothing else, as a pawn's step does.
    is_bare: bool,
}

impl Pattern {
    fn read(shape: Shape, text: &str, letter: char) -> Option<Self> {
        let text = text.trim_end_matches(')');
        let squares = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let mut promotion = text[squares.len()..].chars().map(|letter| letter.to_ascii_uppercase());
        let squares = squares.trim_end_matches(['=', '/', '(']);
        let (origin, to) =
            squares.split_at_checked(squares.rfind(|c: char| !c.is_ascii_digit())?)?;
        let (to, origin) = (Square::named(to)?, origin.trim_end_matches(['x', 'X', ':', '-']));
        let is_bare = origin.is_empty() && letter == PAWN && !squares.contains(['x', 'X', ':']);
        let from = match (read_file(origin), read_rank(origin)) {
            _ if is_bare => Squares::file(to.file()),
            _ if origin.is_empty() => Squares::ALL,
            (Some(file), _) if file < shape.grid_side() => Squares::file(file),
            (_, Some(rank)) if rank < shape.grid_side() => Squares::rank(rank),
            _ => Square::named(origin).filter(|&from| shape.grid().contains(from))?.into(),
        };
        let pattern = Self { letter, from, to, promotion: promotion.next(), is_bare };
        if promotion.next().is_none() { Some(pattern) } else { None }
    }

    fn fits(&self, board: &Board, chosen: Move) -> bool {
        chosen.to == self.to
            && chosen.extra == Extra::None
            && chosen.placed.is_none()
            && (self.from & board.kind(self.letter)).contains(chosen.from)
    }
}

/// If the move is castling, whether it is kingside. In castling, an unmoved king and an unmoved
/// rook both move along their rank.
fn castling_side(chess: &Chess, board: &Board, chosen: Move) -> Option<bool> {
    let (rook, _) = chosen.partner()?;
    let (kings, rooks) = kings_and_rooks(chess, board);
    let is_along_a_rank = !(chosen.vacated() | chosen.entered()).meets(!Squares::rank(rook.rank()));
    let is_castling =
        (kings & board.unmoved()).contains(chosen.from) && (rooks & board.unmoved()).contains(rook);
    (is_castling && is_along_a_rank).then_some(rook > chosen.from)
}

/// The mover's pieces that SAN knows by those letters, and any others that castle.
fn kings_and_rooks(chess: &Chess, board: &Board) -> (Squares, Squares) {
    let Named { kings, rooks, .. } = Named::ask(chess, board, board.turn);
    (kings | board.pieces(board.turn, 'K'), rooks | board.pieces(board.turn, 'R'))
}

/// A move without the signs for check, for how good it is, and for en passant.
fn without_remarks(typed: &str) -> &str {
    let is_sign = |c| SUFFIXES.contains(&c) || c == ' ';
    let text = typed.trim_end_matches(is_sign);
    let shorter = ["e.p.", "e.p", "ep"].iter().find_map(|sign| text.strip_suffix(sign));
    shorter.unwrap_or(text).trim_end_matches(is_sign)
}

pub(crate) fn write_san(chess: &Chess, board: &Board, chosen: Move) -> String {
    let mut text = write_bare_san(chess, board, chosen);
    let mut after = *board;
    chess.make_move(board, &mut after, chosen);
    let is_check = chess.is_in_check(&after, !board.turn);
    let is_stuck = || chess.view(&after).moves().count() == 0;
    let decision = chess.ending(&after).or_else(|| chess.impasse(&after).filter(|_| is_stuck()));
    match decision {
        Some((crate::Finish::Win(_), _)) => text.push('#'),
        _ if is_check => text.push('+'),
        _ => {}
    }
    text
}

/// Without the sign for check. A special move that SAN cannot tell apart is written in full.
pub(super) fn write_bare_san(chess: &Chess, board: &Board, chosen: Move) -> String {
    if let Some(word) = write_san_word(chess, board, chosen) {
        return word;
    }
    if let Some((piece, square)) = chosen.placed
        && let Some(bare) = without_placing(chess, board, chosen)
    {
        let square = text::joined(chosen.partner().map(|_| square), "");
        return format!("{}/{}{square}", write_bare_san(chess, board, bare), piece.letter());
    }
    let text = match castling_side(chess, board, chosen) {
        Some(is_kingside) => if is_kingside { "O-O" } else { "O-O-O" }.into(),
        None => write_piece_move(chess, board, chosen),
    };
    if chosen.special == 0 || read_san(chess, board, &text) == Ok(chosen) {
        return text;
    }
    Spelling::ALGEBRAIC.write_in_full(chosen)
}

fn write_piece_move(chess: &Chess, board: &Board, chosen: Move) -> String {
    let letter = board.get(chosen.from).map_or(PAWN, Piece::letter);
    let (legal, is_capture) = (chess.view(board).moves(), board.victim(chosen).is_some());
    let pattern = Pattern {
        letter,
        from: !Squares::from(chosen.from),
        to: chosen.to,
        promotion: None,
        is_bare: false,
    };
    let rivals: Squares =
        legal.iter().filter(|&rival| pattern.fits(board, rival)).map(|rival| rival.from).collect();
    let shares_file = rivals.meets(Squares::file(chosen.from.file()));
    let shares_rank = rivals.meets(Squares::rank(chosen.from.rank()));
    let needs_file = match letter {
        PAWN => is_capture || shares_file || chosen.from.file() != chosen.to.file(),
        _ => !rivals.is_empty() && (!shares_file || shares_rank),
    };
    let (from, mut text) = (chosen.from.to_string(), String::new());
    let (file, rank) = from.split_at(1);
    let symbol = |piece| chess.pieces.symbol(piece).to_uppercase();
    if letter != PAWN {
        text.extend(board.get(chosen.from).map(symbol));
    }
    if needs_file {
        text += file;
    }
    if shares_file {
        text += rank;
    }
    if is_capture {
        text.push('x');
    }
    text += &chosen.to.to_string();
    if let Some(piece) = chosen.promotion {
        text += &format!("={}", symbol(piece));
    }
    text
}

pub(super) fn read_san(chess: &Chess, board: &Board, typed: &str) -> Result<Move, Refusal> {
    let text = &*chess.pieces.with_plain_letters(without_remarks(typed));
    // The piece that a pawn becomes may be a figurine too.
    if let Some(last) = text.chars().last().filter(|last| !last.is_ascii())
        && let Some(letter) = chess.pieces.letter_of(last).filter(|_| text.len() > last.len_utf8())
    {
        return read_san(
            chess,
            board,
            &format!("{}{letter}", &text[..text.len() - last.len_utf8()]),
        );
    }
    let mut chars = text.chars();
    let first = chars.next().unwrap_or(' ');
    let letters = text.replace('-', "").len();
    let is_castling = first != '-' && text.chars().all(|c| "Oo0-".contains(c));
    if is_castling && matches!(letters, 2 | 3) {
        return read_castling(chess, board, letters == 2);
    }
    let letter = chess.pieces.letter_of(first);
    let with_letter = || Pattern::read(board.shape, chars.as_str(), letter?);
    let without = || Pattern::read(board.shape, text, PAWN);
    // `bxc3` is a pawn's move and `Bxc3` a bishop's. A piece's letter may be in lower case
    // only where that is no pawn's move, as in `bc4`.
    let readings = if first.is_ascii_lowercase() {
        [without(), with_letter()]
    } else {
        [with_letter(), without()]
    };
    let is_piece = |letter| chess.pieces.letter_of(letter).is_some();
    let mut patterns = readings.into_iter().flatten().filter(|pattern| {
        is_piece(pattern.letter)
            && pattern.promotion.is_none_or(is_piece)
            && chess.rules.shape.squares().contains(pattern.to)
    });
    let strict = patterns.next().ok_or_else(|| unreadable(chess, typed, "a move"))?;
    let may_be_careless = first.is_ascii_lowercase() && !text.contains(['x', 'X', ':']);
    let careless = patterns.next().filter(|_| may_be_careless);
    find_pattern(chess, board, &strict).or_else(|refusal| {
        careless.and_then(|pattern| find_pattern(chess, board, &pattern).ok()).ok_or(refusal)
    })
}

fn find_pattern(chess: &Chess, board: &Board, pattern: &Pattern) -> Result<Move, Refusal> {
    let mut legal = chess.view(board).moves();
    let mut widened = *pattern;
    // Where pawns step diagonally, some programs still write the square alone.
    if pattern.is_bare && !legal.iter().any(|legal| pattern.fits(board, legal)) {
        legal.retain(|legal| board.victim(legal).is_none());
        widened.from = Squares::ALL;
    }
    let fits = |legal: &Move| {
        widened.fits(board, *legal) && legal.promotion.map(Piece::letter) == pattern.promotion
    };
    let mut found = legal.iter().filter(fits);
    let first = found.next();
    // Of one piece's moves to one square, SAN means the first.
    match (first, found.find(|other| first.is_some_and(|first| first.from != other.from))) {
        (Some(only), None) => Ok(only),
        (Some(one), Some(other)) => {
            let pieces = text::joined(
                [one, other].map(|chosen| chess.describe(board, chosen.from)),
                " and ",
            );
            Err(Refusal::new(ILLEGAL_MOVE, format!("{pieces} can both move to {}", pattern.to))
                .by(chess.notation.rule))
        }
        (None, _) => Err(why_no_piece(chess, board, pattern)),
    }
}

fn why_no_piece(chess: &Chess, board: &Board, pattern: &Pattern) -> Refusal {
    let (pieces, to) = (board.pieces(board.turn, pattern.letter) & pattern.from, pattern.to);
    let offered = chess
        .pseudo_legal_moves(board)
        .into_iter()
        .find(|&offer| pattern.fits(board, offer))
        .map(|offer| offer.from);
    let in_line = pieces.into_iter().find(|&from| {
        chess.pieces.paths_of(board, from).iter().any(|path| path.stops().contains(to))
    });
    if let Some(from) = offered.or(in_line) {
        return why_not(chess, board, from, to, pattern.promotion);
    }
    let piece = Piece::from_fen(pattern.letter);
    let rule = piece.and_then(|piece| chess.pieces.movement(piece));
    let reason = format!(
        "no {} of {}'s can move to {to}",
        piece.map_or("", |piece| chess.pieces.name(piece)),
        board.turn
    );
    illegal(rule.map(|rule| rule.id), reason)
}

fn read_castling(chess: &Chess, board: &Board, is_kingside: bool) -> Result<Move, Refusal> {
    let legal = chess.view(board).moves();
    let castling =
        legal.iter().find(|&legal| castling_side(chess, board, legal) == Some(is_kingside));
    castling.ok_or_else(|| {
        let (kings, rooks) = kings_and_rooks(chess, board);
        let partner = |king: Square| {
            let beside =
                (rooks & Squares::rank(king.rank())).filter(|&rook| (rook > king) == is_kingside);
            beside.max_by_key(|&rook| board.unmoved().contains(rook))
        };
        match kings.first().and_then(|king| Some((king, partner(king)?))) {
            Some((king, rook)) => why_not(chess, board, king, rook, None),
            None => Refusal::new(ILLEGAL_MOVE, "there is no rook on that side to castle with"),
        }
    })
}
