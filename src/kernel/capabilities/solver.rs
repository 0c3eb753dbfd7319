//! Solving a game, advising its players, and playing for the computer.

use std::ops::RangeInclusive;

use super::registration::{General, registered};
use crate::evaluator::{legal_moves, offered_moves};
use crate::games::computer::USUAL_LEVEL;
use crate::{
    Advice, Computer, Effort, Error, Evaluator, Learnt, Refusal, RuleSet, Solution, tree_search,
};

/// How much of its chance to win a computer may give up, so that its openings vary.
const OPENING_SLACK: f64 = 0.1;

/// Looks ahead in the game `E`. Register one with [`capability!`](crate::capability!).
pub trait Solver<E: Evaluator>: Sync {
    /// Whether [`advise`](Self::advise) is exact, and fast enough to review every move of a
    /// finished game.
    fn reviews(&self) -> bool {
        false
    }

    /// Counts the sequences of `depth` legal moves from this state.
    fn perft(&self, game: &E, state: &E::State, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let moves = legal_moves(game, state);
        if depth == 1 {
            return moves.len() as u64;
        }
        let counts = moves.into_iter().map(|chosen| {
            let mut next = state.clone();
            game.play(&mut next, chosen);
            self.perft(game, &next, depth - 1)
        });
        counts.sum()
    }

    /// The legal moves with their values, best first. By default they come from
    /// [`tree_search`](crate::tree_search()), which works for any game.
    fn advise(&self, game: &E, state: &E::State, effort: &Effort) -> Result<Advice, Error> {
        tree_search(game, state, effort)
    }

    /// Advice for a player who wants to win. Override it if [`advise`](Self::advise) aims at
    /// something else, such as the most points.
    fn hint(&self, game: &E, state: &E::State, effort: &Effort) -> Result<Advice, Error> {
        self.advise(game, state, effort)
    }

    /// Chooses the move of a computer above level 0. By default it follows [`hint`](Self::hint).
    fn computer_move(
        &self,
        game: &E,
        state: &E::State,
        computer: &mut Computer,
    ) -> Result<E::Move, Error> {
        let advice = match self.hint(game, state, computer.effort()) {
            Err(Error::Unsupported(_)) => tree_search(game, state, computer.effort()),
            advice => advice,
        };
        computer.follow(game, state, &advice?, OPENING_SLACK)
    }

    /// Has the computer learn the game of `set`, as [`Game::learn`](crate::Game::learn) describes. By
    /// default it has nothing to learn.
    fn learn(
        &self,
        _game: &E,
        _set: &RuleSet,
        _lessons: u32,
        _effort: &Effort,
    ) -> Result<Option<Learnt>, Error> {
        Ok(None)
    }

    /// Whether its advice, too, is better for what is [learnt](Self::learn).
    fn advises_by_learning(&self) -> bool {
        false
    }

    /// The levels at which a playtest is played, unless it is told one. Give several if a stronger
    /// computer may favour another side. A playtest with time to spare then goes higher still.
    fn strengths(&self) -> RangeInclusive<u8> {
        USUAL_LEVEL..=USUAL_LEVEL
    }

    /// For each kind of piece, how many each of two players has. From this a playtest
    /// measures their values, in units of the first kind.
    fn material(&self, _game: &E, _state: &E::State) -> Vec<(String, [i32; 2])> {
        Vec::new()
    }

    /// How a computer above level 0 plays, in a few words: `4 plies ahead`.
    fn describe_level(&self, _game: &E, _computer: &Computer) -> Option<String> {
        None
    }

    /// Works out the value of the game from this state, with perfect play.
    fn solve(&self, _game: &E, _state: &E::State, _effort: &Effort) -> Result<Solution, Error> {
        Err(Error::Unsupported(format!("{} has no solver", E::NAME)))
    }

    /// The chance that the player to move finishes with `target` points or better, playing only for
    /// that. It is the solution's figure `chance`.
    fn solve_for_target(
        &self,
        _game: &E,
        _state: &E::State,
        _target: i64,
        _effort: &Effort,
    ) -> Result<Solution, Error> {
        Err(Error::Unsupported(format!("{} cannot be played for a target", E::NAME)))
    }

    /// The legal moves, each with its chance of reaching `target`.
    fn advise_for_target(
        &self,
        _game: &E,
        _state: &E::State,
        _target: i64,
        _effort: &Effort,
    ) -> Result<Advice, Error> {
        Err(Error::Unsupported(format!("{} cannot be played for a target", E::NAME)))
    }

    /// For a game of skill, such as bowling: the scores under these rules of a player who has this
    /// `average` under the usual rules. With `None`, the game uses a typical average.
    fn solve_for_average(
        &self,
        _game: &E,
        _state: &E::State,
        _average: Option<f64>,
        _effort: &Effort,
    ) -> Result<Solution, Error> {
        Err(Error::Unsupported(format!("{} has no model of a player with an average", E::NAME)))
    }
}

impl<E: Evaluator> Solver<E> for General {}

/// The [`Solver`] of the game `E`: its own, or else one with every default.
pub fn solver<E: Evaluator>() -> &'static dyn Solver<E> {
    registered::<dyn Solver<E>>().next().unwrap_or(&General)
}

/// Chooses a computer's move at any level. Level 0 plays a random legal move, in every game.
pub(crate) fn choose<E: Evaluator>(
    game: &E,
    state: &E::State,
    computer: &mut Computer,
) -> Result<E::Move, Error> {
    if computer.level() > 0 {
        return solver().computer_move(game, state, computer);
    }
    Ok(*computer.random().pick(&offered_moves(game, state)).ok_or_else(Refusal::game_over)?)
}
