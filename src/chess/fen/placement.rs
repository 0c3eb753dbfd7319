//! A FEN's first field: where the pieces stand.

use crate::{Board, Piece, Square, Squares};
use kernel::Error;

pub(crate) fn read_placement(text: &str) -> Result<Board, Error> {
    let rows: Vec<_> = text.split('/').collect();
    if rows.len() != 8 {
        return Err(Error::Input(format!("a FEN has 8 ranks, not {}", rows.len())));
    }
    let mut board = Board::EMPTY;
    for (rank, row) in (0..8).rev().zip(rows) {
        let mut file = 0_u8;
        for mark in row.chars() {
            let piece = Piece::from_fen(mark);
            if let Some(square) = Square::new(file, rank) {
                board.set(square, piece);
            }
            let width = match (piece, mark.to_digit(10)) {
                (Some(_), _) => 1,
                (_, Some(empty @ 1..)) => empty as u8,
                _ => {
                    return Err(Error::Input(format!(
                        "`{mark}` on rank {} is not a piece",
                        rank + 1
                    )));
                }
            };
            file = file.saturating_add(width);
        }
        if file != 8 {
            return Err(Error::Input(format!("rank {} has {file} squares, not 8", rank + 1)));
        }
    }
    Ok(board)
}

pub(crate) fn write_placement(board: &Board) -> String {
    let mut text = String::new();
    for square in (0..8).rev().flat_map(Squares::rank) {
        if square.file() == 0 && square.rank() < 7 {
            text.push('/');
        }
        match (board.get(square), text.pop()) {
            (Some(piece), last) => text.extend(last.into_iter().chain([piece.as_fen()])),
            (None, Some(empty @ '1'..='7')) => text.push(char::from(empty as u8 + 1)),
            (None, last) => text.extend(last.into_iter().chain(['1'])),
        }
    }
    text
}
