//! Monte Carlo tree search: advice for any game, from nothing but its moves.
//!
//! The search repeats these steps, which together are one *playout*:
//!
//! 1. Selection. Walk down the tree, choosing moves that have done well or have been tried little
//!    (UCB1).
//! 2. Expansion. On reaching a new position, add a node for it.
//! 3. Simulation. Play random moves from there to the end of the game.
//! 4. Backpropagation. Credit the result to each move that was selected.
//!
//! Positions with the same text share a node. A position whose result is proven is not played out
//! again.

mod payoff;
mod tree;

use std::time::Duration;

use self::tree::Tree;
use crate::evaluator::legal_moves;
use crate::{Advice, Choice, Deadline, Effort, Error, Evaluator, Refusal, Turn, limits};

/// How long the search takes if it is given no limit.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
const PLAYOUTS_BETWEEN_REPORTS: u64 = 1 << 12;

/// Values the moves by Monte Carlo tree search, which plays many random games from `state`.
///
/// It is the default of [`Solver::advise`](crate::Solver::advise), and works with dice and with any number of players.
///
/// A move's value is the chance that the player to move wins, with a draw shared among the players.
/// For a lone player with a score, it is the expected final score.
///
/// A depth of *d* in `effort` means 16 *d*³ playouts. With no limit on depth or time, the search
/// takes one second.
///
/// ```
/// use houserules::{Effort, Evaluator, RuleSet, mancala::Mancala, tree_search};
///
/// let oware: Mancala = RuleSet::built_in("oware")?.evaluator()?;
/// let advice = tree_search(&oware, &oware.start(2, 0), &Effort::default().depth(2))?;
/// assert_eq!((advice.moves.len(), advice.proven), (6, false));
/// # Ok::<(), houserules::Error>(())
/// ```
pub fn tree_search<E: Evaluator>(
    game: &E,
    state: &E::State,
    effort: &Effort,
) -> Result<Advice, Error> {
    match game.turn(state) {
        Turn::Player(_) => {}
        Turn::Chance => {
            return Err(Error::Input(
                "there is no advice to give while it is chance's turn".into(),
            ));
        }
        Turn::Over(_) => return Err(Refusal::game_over().into()),
    }
    limits::check("plies of depth", effort.depth_limit().unwrap_or(0), limits::DEPTH)?;
    let default_time = effort.depth_limit().is_none().then_some(DEFAULT_TIME);
    let deadline = Deadline::after(effort.time_limit().or(default_time));
    let most_playouts =
        effort.depth_limit().map_or(u32::MAX.into(), |depth| 16 * u64::from(depth).pow(3));

    let mut tree = Tree::new(game, state, effort);
    let moves = legal_moves(game, state);
    for playouts in 1_u64.. {
        effort.check_cancelled()?;
        let is_unproven = tree.play_out();
        // Every move is tried once, so that each has a value.
        let may_stop = playouts >= moves.len() as u64;
        if !is_unproven || (may_stop && (playouts >= most_playouts || deadline.has_passed())) {
            break;
        }
        if playouts.is_multiple_of(PLAYOUTS_BETWEEN_REPORTS) {
            effort.report(&format!("{playouts} games played out"), None);
        }
    }
    let choices = moves.into_iter().zip(tree.values()).map(|(chosen, value)| {
        Choice::new(game.write_move(state, chosen), (value * 1e4).round() / 1e4)
    });
    Ok(if tree.plays_for_points() {
        Advice::new(choices.collect(), "the expected final score", false).ordered(game.best())
    } else {
        Advice::of_chances(choices.collect(), "the mover's chance to win; a draw is shared", false)
    })
}
