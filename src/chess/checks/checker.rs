//! What cases, examples and the conformance check ask of the game.

use kernel::evaluator::legal_moves;
use kernel::{Checker, Error, Evaluator, Objection, Random};

use crate::checks::audit::audit_board;
use crate::position::fen::{read_fen, write_fen};
use crate::position::placement::write_placement;
use crate::position::setup::checked_start;
use crate::{Chess, NO_PIECE, Square, State, WRONG_PLAYER};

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

    /// The legal moves, a few between any two squares, and one that leaves the board.
    fn case_moves(&self, game: &Chess, state: &State, random: &mut Random) -> Vec<String> {
        let squares = Vec::from_iter(game.rules.shape.squares());
        let mut any = || game.notation.write(squares[random.below(squares.len())]);
        let mut moves =
            vec![any() + &any(), any() + &any(), any() + &any().replace(char::is_numeric, "0")];
        moves.extend(
            legal_moves(game, state).into_iter().map(|chosen| game.write_move(state, chosen)),
        );
        moves
    }

    fn objections(&self, game: &Chess, state: &State, typed: Option<&str>) -> Vec<Objection> {
        let Some(typed) = typed else { return Vec::new() };
        let (board, is_named) =
            (&state.board, |square: &Square| typed.starts_with(&game.notation.write(*square)));
        let from = game.rules.shape.squares().filter(is_named).last();
        let of_the_piece = from.and_then(|from| match board.get(from) {
            None => Some(NO_PIECE),
            Some(piece) => (piece.colour() != board.turn).then_some(WRONG_PLAYER),
        });
        // A move may be written in a way that does not begin with its piece's square.
        let of_the_piece =
            of_the_piece.filter(|_| typed.len() >= 4 && !typed.contains(['=', '@', 'x']));
        let of_the_move = game.read_move(state, typed).err().map(|refusal| refusal.code);
        of_the_move
            .into_iter()
            .chain(of_the_piece)
            .map(|code| Objection { code, to: None })
            .collect()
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
