//! The trait that each game implements. Every command is written once, on top of it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::{Best, Error, Points, Random, Refusal, RuleSet, Turn};

/// A game's engine, built from one rule set.
///
/// The evaluator holds the rules and never changes. A game in progress is a separate
/// [`State`](Self::State). A game needs no registration, since each rule leads the registry to its
/// role's game.
///
/// A new game defines the items that have no default, and every command then works on it. To do
/// better than the general ways, it may register a [`capability!`](crate::capability!) of its own.
/// `examples/nim/` is a whole game. Players are numbered from 0 here, and from 1 in all text.
pub trait Evaluator: Send + Sync + Sized + 'static {
    /// The game's name.
    const NAME: &'static str;
    /// How many players the game allows.
    const PLAYERS: RangeInclusive<usize>;

    /// Everything that there is to know about a game in progress.
    type State: Clone + Send + Sync + 'static;
    /// A player's choice, or a random event such as a roll of the dice.
    type Move: Copy + Send + Sync;

    /// Builds the evaluator. It gets the set's rules with [`RuleSet::all`] and [`RuleSet::one`],
    /// and asks them whatever they can answer in advance. If that can be slow, it keeps to
    /// [`RuleSet::effort`].
    ///
    /// The factory calls this. To get an evaluator, call [`RuleSet::evaluator`].
    fn build(set: &RuleSet) -> Result<Self, Error>;

    /// The state before the first move. The seed is for games with a random setup.
    fn start(&self, players: usize, seed: u64) -> Self::State;

    /// Who moves next, or how the game ended.
    fn turn(&self, state: &Self::State) -> Turn;

    /// Adds the legal moves to `moves`.
    fn moves(&self, state: &Self::State, moves: &mut Vec<Self::Move>);

    /// Makes a legal move.
    fn play(&self, state: &mut Self::State, chosen: Self::Move);

    /// Writes a move so that [`read_move`](Self::read_move) can read it back.
    fn write_move(&self, state: &Self::State, chosen: Self::Move) -> String;

    /// Parses a move, and refuses it unless it is legal. By default it finds the legal move that is
    /// written so, and otherwise refuses with `ILLEGAL_MOVE`.
    ///
    /// It is not called once the game is over, unless the outcome
    /// [allows more moves](crate::Outcome::may_play_on).
    fn read_move(&self, state: &Self::State, text: &str) -> Result<Self::Move, Refusal> {
        let mut legal = legal_moves(self, state).into_iter();
        let meant = legal.find(|&chosen| self.write_move(state, chosen) == text);
        meant.ok_or_else(|| Refusal::new("ILLEGAL_MOVE", "the rules do not allow that move"))
    }

    /// Writes a position so that [`read_position`](Self::read_position) can read it back.
    fn write_position(&self, state: &Self::State) -> String;

    /// Parses a position.
    fn read_position(&self, text: &str) -> Result<Self::State, Error>;

    /// Each player's points, in a game that has points.
    fn scores(&self, _state: &Self::State) -> Vec<Points> {
        Vec::new()
    }

    /// Whether the highest or the lowest score wins.
    fn best(&self) -> Best {
        Best::Highest
    }

    /// Samples a random move, such as a roll of the dice, when the turn is [`Turn::Chance`]. By
    /// default, all legal moves are equally likely.
    fn sample_chance(&self, state: &Self::State, random: &mut Random) -> Option<Self::Move> {
        random.pick(&legal_moves(self, state)).copied()
    }

    /// The groups of rules whose order changes the game. Two sets that differ only in the order of
    /// other rules are the same game. By default, the rules of each role are a group.
    fn sequences(set: &RuleSet) -> Vec<Vec<&'static str>> {
        let mut by_role: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (rule, _) in set.entries() {
            for role in &rule.roles {
                by_role.entry(role).or_default().push(rule.about.id);
            }
        }
        by_role.into_values().collect()
    }
}

/// The legal moves, as a new list.
pub fn legal_moves<E: Evaluator>(game: &E, state: &E::State) -> Vec<E::Move> {
    let mut moves = Vec::new();
    game.moves(state, &mut moves);
    moves
}

/// The legal moves, or none if the game is over, even where a record may play on.
pub fn offered_moves<E: Evaluator>(game: &E, state: &E::State) -> Vec<E::Move> {
    if game.turn(state).outcome().is_none() { legal_moves(game, state) } else { Vec::new() }
}
