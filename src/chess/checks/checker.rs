//! What cases, examples and the conformance check ask of the game.

use kernel::{Checker, Error, Refusal};

use crate::checks::audit::audit_board;
use crate::position::fen::{read_fen, write_fen};
use crate::position::placement::write_placement;
use crate::position::setup::checked_start;
use crate::{BAD_SQUARE, Chess, ILLEGAL_MOVE, NO_PIECE, Square, State, WRONG_PLAYER};

struct ChessChecker;

kernel::capability!(ChessChecker: Checker<Chess>);

impl Checker<Chess> for ChessChecker {
    fn check_start(&self, game: &Chess, state: &State, seed: u64) -> Result<(), Error> {
        // Only a faulty setup ends a game before it begins.
        state.claimed.map_or(Ok(()), |_| checked_start(game, seed).map(drop))
    }

    fn warnings(&self, game: &Chess) -> Vec<Error> {
        game.warnings.clone()
    }

    fn audit(&self, game: &Chess, state: &State) -> Result<(), Error> {
        game.on_its_grid(|| audit_board(game, &state.board))
    }

    fn codes(&self, _game: &Chess) -> Vec<&'static str> {
        vec![Refusal::GAME_OVER, BAD_SQUARE, NO_PIECE, WRONG_PLAYER, ILLEGAL_MOVE]
    }

    fn case_state(&self, game: &Chess, state: &State, expected: &str) -> String {
        // Many programs name an en passant square that no pawn can use, or have a pocket in another
        // order. It is the same position.
        let is_whole = expected.is_empty() || expected.contains(' ');
        let write = if is_whole { write_fen } else { write_placement };
        let actual = write(game, &state.board);
        let is_same = actual != expected
            && read_fen(game, expected).is_ok_and(|board| write(game, &board) == actual);
        if is_same { expected.into() } else { actual }
    }

    /// A piece's example is a square, and where White's could go from it on an empty board.
    fn example(&self, game: &Chess, rule: &str, given: &str) -> Option<Result<String, Error>> {
        let index = game.pieces.movements.iter().position(|movement| movement.id == rule)?;
        let from = Square::named(given).filter(|&from| game.rules.shape.grid().contains(from))?;
        let targets = game.pieces.kinds[0][index].tables.free_targets(from);
        let mut names: Vec<_> = targets.map(|square| square.to_string()).collect();
        names.sort();
        Some(Ok(names.join(" ")))
    }
}
