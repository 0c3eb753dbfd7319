//! What a position is worth, without looking at any move.

use crate::Mancala;
use crate::roles::Stones;

/// The static evaluation: the position's value if the game were to stop here. A win that a referee
/// gives is worth more than any margin of stones.
#[inline(never)]
pub(super) fn evaluate(game: &Mancala, stones: &Stones) -> i32 {
    let outcome = if stones.is_over { game.referee_outcome(stones) } else { None };
    match outcome.as_ref().map(|outcome| &outcome.winners[..]) {
        None => game.goals.best.sign() * stones.margin(),
        Some(&[winner]) if winner == usize::from(stones.mover) => stones.total() + 1,
        Some([_]) => -stones.total() - 1,
        Some(_) => 0,
    }
}
