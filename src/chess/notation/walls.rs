//! Neutral pieces and walls, as other programs write them.
//!
//! | written | means |
//! | --- | --- |
//! | `@e6`, `Θe6`, `Θd3-e6` | A neutral piece is put on e6. |
//! | `e4@e6`, `e4Θe6`, `e4,e6`, `e2e4,e4e6` | A pawn moves, and then that. |
//! | `Kb2,a1`, `a1b2,b2a1` | One move, which leaves a wall on a1. |

use kernel::Refusal;

use super::coordinates::{SUFFIXES, without_number};
use crate::notation::coordinates::parse_move;
use crate::notation::drops_and_passes::find_neutral;
use crate::{Board, Chess, Move, Spelling, Square};

/// What may stand before a neutral piece's square.
fn neutral_signs(chess: &Chess) -> [char; 3] {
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
        (_, is_due) => is_due.then(|| Err(chess.refuse_until_neutral_is_placed(board))),
    }
}

/// The square that `typed` names. Another may come before it: the one that the neutral piece
/// leaves, or the one where the last move ended.
fn neutral_square(
    chess: &Chess,
    board: &Board,
    typed: &str,
    spelling: &Spelling,
) -> Option<Square> {
    let text = typed.trim_end_matches(SUFFIXES);
    let text = text.strip_prefix(neutral_signs(chess)).unwrap_or(text).trim();
    let (mut square, mut rest) = spelling.read(text.trim_start_matches('-'))?;
    let may_come_before =
        board.neutral.contains(square) || board.last_move.is_some_and(|(_, to)| to == square);
    if may_come_before && !rest.is_empty() {
        (square, rest) = spelling.read(rest.trim_start_matches('-'))?;
    }
    (rest.is_empty() && chess.rules.shape.squares().contains(square)).then_some(square)
}

/// The first move of a list, and the rest. A wall that is no move of its own is in neither.
pub(crate) fn split_first_move<'a>(
    chess: &Chess,
    board: &Board,
    list: &'a str,
) -> (&'a str, &'a str) {
    // One letter before a sign is a drop's.
    let follows_a_move = |&at: &usize| {
        let word = list[..at].rsplit([' ', '.']).next().unwrap_or_default();
        chess.rules.neutral.is_some() && word.chars().count() > 1
    };
    let comma = list.find(',').unwrap_or(list.len());
    let mut signs = list[..comma].match_indices(neutral_signs(chess)).map(|(at, _)| at);
    let (first, rest) = list.split_at(signs.find(follows_a_move).unwrap_or(comma));
    let rest = rest.strip_prefix(',').unwrap_or(rest);
    let (next, later) = rest.split_once([',', ' ']).unwrap_or((rest, ""));
    (first, if is_wall_of(chess, board, first, next) { later } else { rest })
}

/// Whether `wall` names a wall that the move leaves by itself, or a neutral piece that is never
/// put down because the move ends the game.
fn is_wall_of(chess: &Chess, board: &Board, typed: &str, wall: &str) -> bool {
    let has_neutral = chess.rules.neutral.is_some();
    if wall.is_empty() || (!has_neutral && chess.rules.effects.is_empty()) {
        return false;
    }
    let typed = without_number(typed.trim());
    let chosen = parse_move(chess, board, typed).ok().filter(|chosen| chosen.moves_a_piece());
    let (Some(chosen), mut after) = (chosen, *board) else { return false };
    chess.make_move(board, &mut after, chosen);
    let unplaced = after.vacant().only_if(has_neutral && chess.ending(&after).is_some());
    let square = neutral_square(chess, &after, wall, &chess.notation.spelling);
    square.is_some_and(|square| (after.neutral & !board.neutral | unplaced).contains(square))
}
