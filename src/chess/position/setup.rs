//! The board before the first move.

use kernel::{Error, RuleSet, text};

use crate::position::castling::castling_rights;
use crate::position::placement::read_placement;
use crate::position::validate::validate;
use crate::{Board, Chess, Colour, Movement};

/// To judge whether a position is possible, the setups of this many seeds stand for all.
const SAMPLE_SEEDS: u64 = 64;

/// The start for this seed, or an error that names the setup rule.
pub(crate) fn checked_start(chess: &Chess, seed: u64) -> Result<Board, Error> {
    let start = set_up(chess, seed).and_then(|board| validate(chess, &board).map(|()| board));
    start.map_err(|error| {
        let when = if seed == 0 { String::new() } else { format!(" with the seed {seed}") };
        Error::Input(format!(
            "`{}` does not fit the other rules{when}: {error}",
            chess.rules.setup.id
        ))
    })
}

pub(crate) fn sample_starts(chess: &Chess) -> Vec<Board> {
    let mut starts = Vec::from_iter((0..SAMPLE_SEEDS).filter_map(|seed| set_up(chess, seed).ok()));
    starts.dedup();
    starts
}

/// Whether `board` is a game's starting position, in which no piece has moved. A FEN says that
/// only of the kings and the rooks.
pub(crate) fn is_start(chess: &Chess, board: &Board) -> bool {
    let is_set_up = |start: &Board| {
        start.quarters().zip(board.quarters()).all(|(start, now)| {
            start.sides == now.sides && (chess.rules.setup.shuffles() || start.cells == now.cells)
        })
    };
    let mut fresh = *board;
    fresh.set_all_unmoved(board.occupied());
    (board.move_number, board.turn, board.moves_made) == (1, Colour::White, 0)
        && chess.starts.iter().any(is_set_up)
        && castling_rights(&chess.rules, &fresh) == castling_rights(&chess.rules, board)
}

/// Warns of letters in the setup that no piece has, unless the user took that piece out.
pub(crate) fn pieces_left_off(chess: &Chess, set: &RuleSet) -> Vec<Error> {
    let Ok(board) = read_placement(chess, &chess.rules.placement(0)) else {
        return Vec::new();
    };
    let removed = set.removed::<dyn Movement>();
    let is_unknown = |&letter: &char| {
        let mut rules = chess.pieces.movements.iter().chain(&removed);
        !board.kind(letter).is_empty()
            && rules.all(|rule| !rule.letter().eq_ignore_ascii_case(&letter))
    };
    let letters = text::joined(('A'..='Z').filter(is_unknown), ", ");
    if letters.is_empty() {
        return Vec::new();
    }
    vec![Error::Input(format!(
        "`{}` places {letters}, but the set has no such piece, so those squares are left empty; \
         add the piece's rule",
        chess.rules.setup.id
    ))]
}

fn set_up(chess: &Chess, seed: u64) -> Result<Board, Error> {
    let mut board = read_placement(chess, &chess.rules.placement(seed))?;
    for square in board.occupied() {
        if board.get(square).is_some_and(|piece| chess.pieces.kind(piece).is_none()) {
            board.set(square, None);
        }
    }
    board.set_all_unmoved(board.occupied());
    Ok(board)
}
