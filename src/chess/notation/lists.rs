//! Where one move of a list ends, which a neutral piece or a wall can hide.

use super::coordinates::parse_move;
use super::signs::without_number;
use super::walls::{neutral_signs, neutral_square};
use crate::{Board, Chess};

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
    square.is_some_and(|square| (after.neutral() & !board.neutral() | unplaced).contains(square))
}
