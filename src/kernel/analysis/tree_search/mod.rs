//! Advice for any game, from nothing but its moves: Monte Carlo tree search.
//!
//! A *playout* walks down from the position, at each step taking the move that has done best for
//! its mover or has been tried least (UCB1). When it meets a position that is new, it plays on at
//! random to the end, and every move on the way is credited with the result. Positions with the same
//! text share a node, and one whose end is certain is not played out again.

mod end;
mod tree;

use std::time::Duration;

use self::tree::Tree;
use crate::{Advice, Choice, Deadline, Effort, Error, Evaluator, Refusal, Turn, limits};

/// How long the search takes if it is given no limit.
const PATIENCE: Duration = Duration::from_secs(1);
const PLAYOUTS_BETWEEN_REPORTS: u64 = 1 << 12;

/// Values the moves by playing many games from `state`. It is what [`Evaluator::advise`] does unless
/// a game has something better, and it works with chance and with any number of players.
///
/// A value is the mover's chance to win, in which a draw is shared. For a lone player with a score,
/// it is the final score. A depth of *d* in `effort` stands for 16 *d*³ playouts; with no limit on
/// depth or time, the search takes a second.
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
        Turn::Chance => return Err(Error::Input("chance is to move, and takes no advice".into())),
        Turn::Over(_) => return Err(Refusal::game_over().into()),
    }
    limits::check("plies of depth", effort.depth_limit().unwrap_or(0), limits::DEPTH)?;
    let patience = effort.depth_limit().is_none().then_some(PATIENCE);
    let deadline = Deadline::after(effort.time_limit().or(patience));
    let most = effort.depth_limit().map_or(u32::MAX.into(), |depth| 16 * u64::from(depth).pow(3));

    let mut tree = Tree::new(game, state, effort);
    let mut moves = Vec::new();
    game.moves(state, &mut moves);
    for playouts in 1_u64.. {
        effort.check_cancelled()?;
        let has_doubts = tree.play_out();
        // Every move is tried once, so that each has a value.
        let may_stop = playouts >= moves.len() as u64;
        if !has_doubts || may_stop && (playouts >= most || deadline.has_passed()) {
            break;
        } else if playouts.is_multiple_of(PLAYOUTS_BETWEEN_REPORTS) {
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
