//! The board before the first move.

use kernel::{Error, RuleSet, text};

use crate::position::castling::{Named, castling_rights, read_right};
use crate::position::placement::{read_placement, read_turn};
use crate::position::validate::validate;
use crate::{Board, Chess, Colour, Movement, Squares};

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
    (board.move_number, board.moves_made) == (1, 0)
        && chess.starts.iter().any(|start| start.turn == board.turn && is_set_up(start))
        && castling_rights(chess, &fresh) == castling_rights(chess, board)
}

/// Warns of letters in the setup that no piece has, unless the user took that piece out.
pub(crate) fn pieces_left_off(chess: &Chess, set: &RuleSet) -> Vec<Error> {
    let text = chess.rules.placement(0);
    let Ok(board) = read_placement(chess, text.split_whitespace().next().unwrap_or_default())
    else {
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
    let text = chess.rules.placement(seed);
    let mut fields = text.split_whitespace();
    let mut board = read_placement(chess, fields.next().unwrap_or_default())?;
    board.turn = read_turn(fields.next().unwrap_or("w"))?;
    for square in board.occupied() {
        if board.get(square).is_some_and(|piece| chess.pieces.kind(piece).is_none()) {
            board.set(square, None);
        }
    }
    board.set_all_unmoved(board.occupied());
    if let Some(rights) = fields.next() {
        // A right that does not fit is left out, as a piece is.
        let kept =
            rights.chars().filter_map(|right| read_right(chess, &board, right, |_| true).ok());
        let named = Colour::BOTH.map(|side| Named::ask(chess, &board, side).all());
        board.set_all_unmoved(kept.collect::<Squares>() | !(named[0] | named[1]));
    }
    Ok(board)
}
