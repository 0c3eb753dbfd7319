//! A FEN's first field: where the pieces stand. A hole in the board is written as an empty square.

use crate::{Board, Piece, Shape};
use kernel::Error;
use kernel::text;

pub(crate) fn read_placement(text: &str, shape: Shape) -> Result<Board, Error> {
    let rows: Vec<_> = text.split('/').collect();
    if rows.len() != usize::from(shape.ranks()) {
        return Err(Error::Input(format!("a FEN has {} ranks, not {}", shape.ranks(), rows.len())));
    }
    let mut board = Board::empty(shape);
    for (squares, row) in shape.rows().zip(rows) {
        let (rank, mut file) = (squares[0].rank() + 1, 0);
        for mark in row.chars() {
            if let Some(empty @ 1..) = mark.to_digit(10) {
                file += empty as usize;
                continue;
            }
            let piece = Piece::from_fen(mark)
                .ok_or_else(|| Error::Input(format!("`{mark}` on rank {rank} is not a piece")))?;
            if let Some(&square) = squares.get(file) {
                board.set(square, Some(piece));
            }
            file += 1;
        }
        if file != squares.len() {
            let fault = format!("rank {rank} has {file} squares, not {}", squares.len());
            return Err(Error::Input(fault));
        }
    }
    match (board.occupied() & !shape.squares()).first() {
        Some(hole) => Err(Error::Input(format!("{hole} is a hole in the board"))),
        None => Ok(board),
    }
}

pub(crate) fn write_placement(board: &Board) -> String {
    let rows = board.shape.rows().map(|squares| {
        let runs = squares.chunk_by(|&one, &next| !board.has_piece(one) && !board.has_piece(next));
        let runs = runs.map(|run| match board.get(run[0]) {
            Some(piece) => piece.to_string(),
            None => run.len().to_string(),
        });
        runs.collect::<String>()
    });
    text::joined(rows, "/")
}
