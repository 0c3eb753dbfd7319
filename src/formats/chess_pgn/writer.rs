//! Writes a game as PGN.

use chess::{Board, Chess, Colour, san};
use kernel::{Error, Evaluator, RuleSet, Session};
use once_cell::sync::Lazy;

use crate::pgn;

/// The start that needs no `FEN` tag. A game is written after every move, so this is kept.
static USUAL_START: Lazy<Result<String, Error>> =
    Lazy::new(|| Ok(RuleSet::usual(Chess::NAME)?.build()?.start()?.text()));

pub(super) fn move_number(board: &Board) -> String {
    format!("{}{}", board.move_number(), if board.turn() == Colour::White { "." } else { "..." })
}

pub(super) fn write(session: &Session) -> Result<String, Error> {
    let (Some(chess), Some(first)) =
        (session.game().evaluator::<Chess>(), session.first_position().state::<Chess>())
    else {
        return Err(Error::Unsupported("only chess can be written as PGN".into()));
    };
    let fen = chess.write_position(first);
    let needs_fen =
        chess.shuffles() || fen != USUAL_START.clone()? || fen != session.game().start()?.text();
    let (mut state, mut words) = (first.clone(), Vec::new());
    for entry in session.history() {
        let action = chess.read_move(&state, &entry.played.text)?;
        if let Some(written) = san::write(chess, &state, action) {
            let board = state.board();
            let is_numbered =
                words.is_empty() || (board.turn(), board.moves_made()) == (Colour::White, 0);
            if is_numbered {
                words.push(move_number(board));
            }
            words.push(written);
        }
        chess.play(&mut state, action);
    }
    Ok(pgn::write(session, needs_fen.then_some(&fen), words))
}
