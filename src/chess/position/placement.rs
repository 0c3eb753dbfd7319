//! A FEN's first field: where the pieces stand.
//!
//! A hole in the board is written as an empty square, a neutral piece as `*`, and a piece's marks
//! follow it. The pockets come last, in brackets; they are also read as one more rank.

use kernel::{Error, text};

use crate::roles::board::NEUTRAL;
use crate::roles::installed::Rules;
use crate::roles::quarter::MARKS;
use crate::{Board, Chess, Colour, Piece, Square, Squares};

/// Other programs write this after a promoted piece, even where no rule asks how it came to be.
const PROMOTED: char = '~';

pub(crate) fn read_placement(chess: &Chess, text: &str) -> Result<Board, Error> {
    let (mut board, ranks) = (chess.rules.empty_board(), usize::from(chess.rules.shape.ranks()));
    let (rows, pockets) = match text.strip_suffix(']').and_then(|text| text.split_once('[')) {
        Some(_) if !chess.features.has_pockets => {
            return Err(Error::Input("the FEN has pockets, and this set has none".into()));
        }
        Some(parts) => parts,
        None => {
            let has_extra_rank = chess.features.has_pockets && text.matches('/').count() == ranks;
            text.rsplit_once('/').filter(|_| has_extra_rank).unwrap_or((text, ""))
        }
    };
    let rows = chess.pieces.with_plain_letters(rows);
    let rows: Vec<_> = rows.split('/').collect();
    if rows.len() != ranks {
        return Err(Error::Input(format!("a FEN has {ranks} ranks, not {}", rows.len())));
    }
    for (squares, row) in chess.rules.shape.rows().zip(rows) {
        read_rank(chess, &mut board, &squares, row)?;
    }
    for letter in pockets.chars().filter(|_| pockets != "-") {
        let piece = Piece::from_fen(letter).filter(|&piece| chess.pieces.kind(piece).is_some());
        let Some(piece) = piece else {
            return Err(Error::Input(format!("`{letter}` in a pocket is not a piece of this set")));
        };
        if board.pockets.count(piece) == u8::MAX {
            return Err(Error::Limit(format!("a pocket holds {} of a kind at most", u8::MAX)));
        }
        board.pockets.add(piece, 1);
    }
    Ok(board)
}

fn read_rank(
    chess: &Chess,
    board: &mut Board,
    squares: &[Square],
    text: &str,
) -> Result<(), Error> {
    let (rank, mut file, mut last_piece) = (squares[0].rank() + 1, 0, None);
    let mut signs = text.chars().peekable();
    while let Some(sign) = signs.next() {
        let mark = chess.rules.marks.iter().find(|(mark, _)| MARKS[*mark] == sign);
        if let Some(mut empty @ 1..) = sign.to_digit(10) {
            // On a narrower board, `11` can only be two runs of one square.
            if empty == 1
                && squares.len() >= 10
                && let Some(ones) = signs.next_if(char::is_ascii_digit)
            {
                empty = 10 + ones.to_digit(10).unwrap_or(0);
            }
            (file, last_piece) = (file + empty as usize, None);
        } else if let Some(piece) = Piece::from_fen(sign) {
            last_piece = squares.get(file).copied();
            if let Some(square) = last_piece {
                if !chess.rules.shape.squares().contains(square) {
                    return Err(Error::Input(format!("{square} is a hole in the board")));
                }
                board.set(square, Some(piece));
            }
            file += 1;
        } else if sign == NEUTRAL && may_be_neutral(&chess.rules, squares.get(file)) {
            board.set_neutral(board.neutral() | Squares::from_iter(squares.get(file).copied()));
            (file, last_piece) = (file + 1, None);
        } else if let Some(((mark, _), square)) = mark.zip(last_piece) {
            board.set_marks(*mark, board.marks(*mark) | square);
        } else if sign != PROMOTED || !may_be_promoted(chess, board, last_piece) {
            let or_mark =
                if MARKS.contains(&sign) { ", or a piece's mark in this set" } else { "" };
            return Err(Error::Input(format!("`{sign}` on rank {rank} is not a piece{or_mark}")));
        }
    }
    if file != squares.len() {
        let fault = format!("rank {rank} has {file} squares, not {}", squares.len());
        return Err(Error::Input(fault));
    }
    Ok(())
}

fn may_be_promoted(chess: &Chess, board: &Board, square: Option<Square>) -> bool {
    let Some(piece) = square.and_then(|square| board.get(square)) else { return false };
    chess.pieces.all_kinds().any(|kind| kind.promotions.contains(&piece))
}

pub(crate) fn write_placement(chess: &Chess, board: &Board) -> String {
    let mut text = board.write_rows(|piece, square| {
        chess.pieces.symbol(piece) + &String::from_iter(board.marks_on(square))
    });
    if chess.features.has_pockets {
        let pieces =
            Colour::BOTH.into_iter().flat_map(|side| chess.pieces.pocket_in_order(board, side));
        text += &format!("[{}]", text::joined(pieces, ""));
    }
    text
}

/// Whether some rule can put a neutral piece there. Other programs write a hole as a wall.
fn may_be_neutral(rules: &Rules, square: Option<&Square>) -> bool {
    let is_hole = square.is_some_and(|&square| !rules.shape.squares().contains(square));
    is_hole
        || rules.neutral.is_some()
        || !rules.effects.is_empty()
        || rules.placement(0).contains(NEUTRAL)
}

/// The field that follows.
pub(super) fn read_turn(text: &str) -> Result<Colour, Error> {
    match text {
        "w" | "W" => Ok(Colour::White),
        "b" | "B" => Ok(Colour::Black),
        _ => {
            Err(Error::Input(format!("the side to move is w or b, not `{}`", text::excerpt(text))))
        }
    }
}
