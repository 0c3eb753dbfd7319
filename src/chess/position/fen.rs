//! Positions in Forsyth-Edwards notation (FEN), with its X-FEN, Shredder and three-check forms.
//!
//! ```text
//! 4k3/8/8/3pP3/8/8/8/4K2R   w      K          d6          0       12
//! placement                 turn   castling   last move   clock   move number
//! ```
//!
//! Rules that remember something add fields of their own: see [`memories`](super::memories).

use std::collections::HashSet;

use kernel::{Error, text};

use crate::position::castling::{read_castling_rights, write_castling};
use crate::position::last_move::{read_last_move, write_last_move};
use crate::position::memories::{read_memory, write_memories, write_tallies};
use crate::position::placement::{read_placement, read_turn, write_placement};
use crate::position::setup::is_start;
use crate::{Board, Chess, Colour, Memory};

/// Any fields after the first may be left out.
pub(crate) fn read_fen(chess: &Chess, text: &str) -> Result<Board, Error> {
    let mut words = text.split_whitespace();
    let placement = words.next().unwrap_or_default();
    let (memories, mut fields): (Vec<_>, Vec<_>) =
        words.partition(|field| field.contains(['+', '=']));
    fields.insert(0, placement);
    let names = HashSet::<_>::from_iter(
        memories.iter().map(|field| field.split_once('=').map(|(name, _)| name)),
    );
    if fields.len() > 6 || names.len() < memories.len() {
        return Err(Error::Input("the FEN has too many fields for this set".into()));
    }
    let field = |index: usize, default| fields.get(index).copied().unwrap_or(default);
    let mut board = read_placement(chess, placement)?;
    board.turn = read_turn(field(1, "w"))?;
    board.clock = read_count(field(4, "0"))?;
    board.move_number = read_count(field(5, "1"))?.max(1);
    if chess.rules.remembers(Memory::Unmoved) {
        board.set_all_unmoved(read_castling_rights(chess, &board, field(2, "-"))?);
    }
    memories.iter().try_for_each(|field| read_memory(&chess.rules, &mut board, field))?;
    board.last_move = match field(3, "-") {
        "-" => None,
        text if text.contains('-') || chess.rules.remembers(Memory::LastMove) => {
            Some(read_last_move(chess, &board, text)?)
        }
        // Where there is no en passant, other programs keep other things in this field.
        text => read_last_move(chess, &board, text).ok(),
    };
    if is_start(chess, &board) {
        board.set_all_unmoved(board.occupied());
    }
    Ok(board)
}

pub(crate) fn write_fen(chess: &Chess, board: &Board) -> String {
    let mut fields = vec![
        write_placement(chess, board),
        if board.turn == Colour::White { "w" } else { "b" }.into(),
        write_castling(chess, board),
        write_last_move(chess, board).unwrap_or_else(|| "-".into()),
    ];
    fields.extend(write_tallies(&chess.rules, board));
    fields.extend([board.clock, board.move_number].map(|count| count.to_string()));
    fields.extend(write_memories(&chess.rules, board));
    fields.join(" ")
}

fn read_count(text: &str) -> Result<u32, Error> {
    text.parse().map_err(|_| {
        let text = text::excerpt(text);
        Error::Input(format!("`{text}` is not a count of moves from 0 to {}", u32::MAX))
    })
}
