//! Neutral pieces and walls, as other programs write them.
//!
//! | written | means |
//! | --- | --- |
//! | `@e6`, `Θe6`, `Θd3-e6` | A neutral piece is put on e6. |
//! | `e4@e6`, `e4Θe6`, `e4,e6`, `e2e4,e4e6` | A pawn moves, and then that. |
//! | `Kb2,a1`, `a1b2,b2a1` | One move, which leaves a wall on a1. |

use kernel::Refusal;

use super::refusal::{illegal, legal_or_refused, why_not_there};
use crate::notation::refusal::refuse_until_neutral_is_placed;
use crate::notation::signs::SUFFIXES;
use crate::roles::moves::Extra;
use crate::{Board, Chess, Move, Spelling, Square};

/// What may stand before a neutral piece's square.
pub(super) fn neutral_signs(chess: &Chess) -> [char; 3] {
    ['@', 'Θ', chess.rules.neutral_glyph()]
}

/// Returns `None` unless `typed` is meant to put a neutral piece on the board. Where nothing
/// else may be played, it needs no sign.
pub(super) fn read_neutral(
    chess: &Chess,
    board: &Board,
    typed: &str,
    spelling: &Spelling,
) -> Option<Result<Move, Refusal>> {
    let square = neutral_square(chess, board, typed, spelling);
    let is_signed = || chess.rules.neutral.is_some() && typed.starts_with(neutral_signs(chess));
    match (square, chess.is_neutral_due(board)) {
        (Some(square), is_due) if is_due || is_signed() => Some(find_neutral(chess, board, square)),
        (_, is_due) => is_due.then(|| Err(refuse_until_neutral_is_placed(chess, board))),
    }
}

/// The square that `typed` names. Another may come before it: the one that the neutral piece
/// leaves, or the one where the last move ended.
pub(super) fn neutral_square(
    chess: &Chess,
    board: &Board,
    typed: &str,
    spelling: &Spelling,
) -> Option<Square> {
    let text = typed.trim_end_matches(SUFFIXES);
    let text = text.strip_prefix(neutral_signs(chess)).unwrap_or(text).trim();
    let (mut square, mut rest) = spelling.read(board.shape, text.trim_start_matches('-'))?;
    let may_come_before =
        board.neutral().contains(square) || board.last_move.is_some_and(|(_, to)| to == square);
    if may_come_before && !rest.is_empty() {
        (square, rest) = spelling.read(board.shape, rest.trim_start_matches('-'))?;
    }
    (rest.is_empty() && chess.rules.shape.squares().contains(square)).then_some(square)
}

fn find_neutral(chess: &Chess, board: &Board, square: Square) -> Result<Move, Refusal> {
    let (name, squares) = (chess.rules.neutral_name(), chess.neutral_squares(board));
    if squares.contains(square) {
        return legal_or_refused(chess, board, Move::placing(Extra::Neutral, square));
    }
    let reason = if squares.is_empty() {
        format!("the {name} cannot be placed now")
    } else {
        why_not_there(chess, board, name, square)
    };
    Err(illegal(chess.rules.neutral.as_ref().map(|rule| rule.id), reason))
}
