//! Claims, by which a player ends the game: a resignation, or the claim of a draw.

use crate::engine::endings::Decision;
use crate::state::game::{legal_moves, outcome, play_move};
use crate::{Board, Chess, Move, State};

/// How the claim with this index would end the game, or why it would not. A claim that looks
/// ahead may also hold after the `intended` move, or after any legal move if none is named.
pub(crate) fn claim(
    chess: &Chess,
    state: &State,
    index: usize,
    intended: Option<Move>,
) -> Result<Decision, String> {
    let rule = &chess.rules.claims[index];
    let ask = |board: &Board| Ok((chess.ask(rule, board, |view| rule.finish(view))?, rule.id));
    let ask_after = |chosen: Move| {
        let mut after = state.clone();
        play_move(chess, &mut after, chosen);
        // A mate that the move would give comes before any claim.
        match outcome(chess, &after).filter(|outcome| !outcome.may_play_on) {
            Some(_) => Err("that move ends the game by itself".to_owned()),
            None => ask(&after.board),
        }
    };
    match (ask(&state.board), intended) {
        (Err(_), Some(chosen)) if rule.looks_ahead() => ask_after(chosen),
        (Err(reason), None) if rule.looks_ahead() => {
            legal_moves(chess, state).iter().find_map(|chosen| ask_after(chosen).ok()).ok_or(reason)
        }
        (answer, _) => answer,
    }
}
