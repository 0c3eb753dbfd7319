//! Any game, driven by text: an evaluator with its types erased.

use std::any::Any;
use std::ops::RangeInclusive;
use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;

use super::{limits, text};
use crate::{Advice, Effort, Error, Evaluator, Event, Random, Refusal, RuleSet, Solution, Turn};

/// A rule set's game, whatever game that is. Cloning it is cheap.
#[derive(Clone)]
pub struct Game {
    set: Arc<RuleSet>,
    pub(super) erased: Arc<dyn AnyGame>,
    players: RangeInclusive<usize>,
    how_to_move: &'static str,
    reviews: bool,
}

impl Game {
    pub(super) fn new<E: Evaluator>(set: &RuleSet) -> Result<Self, Error> {
        Ok(Self {
            erased: Arc::new(set.evaluator::<E>()?),
            set: Arc::new(set.clone()),
            players: E::PLAYERS,
            how_to_move: E::HOW_TO_MOVE,
            reviews: E::REVIEWS,
        })
    }

    /// The rule set that the game was built from.
    pub fn set(&self) -> &RuleSet {
        &self.set
    }

    /// The typed evaluator, if the game is an `E`.
    pub fn evaluator<E: Evaluator>(&self) -> Option<&E> {
        (&*self.erased as &dyn Any).downcast_ref()
    }

    /// How many may play.
    pub fn players(&self) -> RangeInclusive<usize> {
        self.players.clone()
    }

    /// What to type to move.
    pub fn how_to_move(&self) -> &'static str {
        self.how_to_move
    }

    /// Whether [`Session::review`](crate::Session::review) works for this game.
    pub fn reviews(&self) -> bool {
        self.reviews
    }

    /// The position before the first move, for the fewest players and the seed 0.
    pub fn start(&self) -> Result<Position, Error> {
        self.start_with(*self.players.start(), 0)
    }

    /// The position before the first move.
    pub fn start_with(&self, players: usize, seed: u64) -> Result<Position, Error> {
        let (least, most) = (*self.players.start(), *self.players.end());
        if !self.players.contains(&players) {
            let range =
                if least == most { format!("{least}") } else { format!("{least} to {most}") };
            return Err(Error::Limit(format!(
                "{} is for {range} players, not {players}",
                self.set.game()
            )));
        }
        Ok(self.erased.clone().start(players, seed))
    }

    /// The position that `text` describes.
    pub fn position(&self, text: &str) -> Result<Position, Error> {
        let position = self.erased.clone().position(&text::bare(text));
        position.map_err(|error| error.at(format!("position `{}`", text::excerpt(text))))
    }
}

/// A state of a [`Game`].
pub struct Position(pub(super) Box<dyn AnyPosition>);

/// A move that was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Played {
    /// The move as programs write it.
    #[serde(rename = "move")]
    pub text: String,
    /// The move as people write it.
    pub label: String,
    /// What each rule did.
    pub events: Vec<Event>,
}

impl Position {
    /// Who moves next, or how the game ended.
    pub fn turn(&self) -> Turn {
        self.0.turn()
    }

    /// The legal moves.
    pub fn moves(&self) -> Vec<String> {
        self.0.moves(false)
    }

    /// The legal moves as people write them, in the same order.
    pub fn labels(&self) -> Vec<String> {
        self.0.moves(true)
    }

    /// Makes a move and says what the rules did. A refusal leaves the position as it was.
    pub fn play(&mut self, text: &str) -> Result<Played, Refusal> {
        self.0.play(text)
    }

    /// [`play`](Self::play) without the explanation, which is faster.
    pub fn apply(&mut self, text: &str) -> Result<(), Refusal> {
        self.0.apply(text)
    }

    /// The text that [`Game::position`] reads.
    pub fn text(&self) -> String {
        self.0.text()
    }

    /// A picture for the terminal, given each player's name.
    pub fn draw(&self, names: &[String]) -> String {
        self.0.draw(names)
    }

    /// Each player's points, in a game that has points.
    pub fn scores(&self) -> Vec<i64> {
        self.0.scores()
    }

    /// Whether `text` is the first half of a move.
    pub fn is_half_a_move(&self, text: &str) -> bool {
        self.0.is_half_a_move(&text::bare(text))
    }

    /// The typed state, if the game is an `E`.
    pub fn state<E: Evaluator>(&self) -> Option<&E::State> {
        self.0.state().downcast_ref()
    }

    /// How many sequences of `depth` moves there are.
    pub fn perft(&self, depth: u32, effort: &Effort) -> Result<u64, Error> {
        let counts = self.divide(depth, effort)?;
        Ok(if depth == 0 { 1 } else { counts.iter().map(|(_, count)| count).sum() })
    }

    /// [`perft`](Self::perft) for each first move.
    pub fn divide(&self, depth: u32, effort: &Effort) -> Result<Vec<(String, u64)>, Error> {
        limits::check("plies of depth", depth, limits::DEPTH)?;
        effort.run(|| Ok(depth.checked_sub(1).map_or_else(Vec::new, |rest| self.0.divide(rest))))
    }

    /// The moves with their values, best first.
    pub fn advise(&self, effort: &Effort) -> Result<Advice, Error> {
        self.0.advise(effort)
    }

    /// What the game is worth from here on.
    pub fn solve(&self, effort: &Effort) -> Result<Solution, Error> {
        self.0.solve(effort)
    }
}

impl Clone for Position {
    fn clone(&self) -> Self {
        self.0.copy()
    }
}

pub(super) trait AnyGame: Any + Send + Sync {
    fn start(self: Arc<Self>, players: usize, seed: u64) -> Position;
    fn position(self: Arc<Self>, text: &str) -> Result<Position, Error>;
    fn codes(&self) -> Vec<&'static str>;
    fn example(&self, rule: &str, given: &str) -> Option<Result<String, Error>>;
}

impl<E: Evaluator> AnyGame for E {
    fn start(self: Arc<Self>, players: usize, seed: u64) -> Position {
        Position(Box::new(Typed { state: E::start(&self, players, seed), game: self }))
    }

    fn position(self: Arc<Self>, text: &str) -> Result<Position, Error> {
        Ok(Position(Box::new(Typed { state: self.read_position(text)?, game: self })))
    }

    fn codes(&self) -> Vec<&'static str> {
        Evaluator::codes(self)
    }

    fn example(&self, rule: &str, given: &str) -> Option<Result<String, Error>> {
        Evaluator::example(self, rule, given)
    }
}

pub(super) trait AnyPosition: Send + Sync {
    fn copy(&self) -> Position;
    fn state(&self) -> &dyn Any;
    fn turn(&self) -> Turn;
    fn moves(&self, as_labels: bool) -> Vec<String>;
    fn play(&mut self, text: &str) -> Result<Played, Refusal>;
    fn apply(&mut self, text: &str) -> Result<(), Refusal>;
    fn text(&self) -> String;
    fn draw(&self, names: &[String]) -> String;
    fn scores(&self) -> Vec<i64>;
    fn draw_lot(&self, random: &mut Random) -> Option<String>;
    fn is_half_a_move(&self, text: &str) -> bool;
    fn case_state(&self, expected: &str) -> String;
    fn audit(&self) -> Result<(), Error>;
    fn divide(&self, rest: u32) -> Vec<(String, u64)>;
    fn advise(&self, effort: &Effort) -> Result<Advice, Error>;
    fn solve(&self, effort: &Effort) -> Result<Solution, Error>;
}

struct Typed<E: Evaluator> {
    game: Arc<E>,
    state: E::State,
}

impl<E: Evaluator> Typed<E> {
    fn legal_moves(&self) -> Vec<E::Move> {
        let mut moves = Vec::new();
        self.game.moves(&self.state, &mut moves);
        moves
    }

    fn read(&self, text: &str) -> Result<E::Move, Refusal> {
        match self.turn() {
            Turn::Over(outcome) if !outcome.may_play_on => {
                Err(Refusal { rule: outcome.rule, ..Refusal::game_over() })
            }
            _ => self.game.read_move(&self.state, &text::bare(text)),
        }
    }
}

impl<E: Evaluator> AnyPosition for Typed<E> {
    fn copy(&self) -> Position {
        Position(Box::new(Self { game: self.game.clone(), state: self.state.clone() }))
    }

    fn state(&self) -> &dyn Any {
        &self.state
    }

    fn turn(&self) -> Turn {
        self.game.turn(&self.state)
    }

    fn moves(&self, as_labels: bool) -> Vec<String> {
        let write = if as_labels { E::label } else { E::write_move };
        self.legal_moves().into_iter().map(|legal| write(&self.game, &self.state, legal)).collect()
    }

    fn play(&mut self, text: &str) -> Result<Played, Refusal> {
        let chosen = self.read(text)?;
        let played = Played {
            text: self.game.write_move(&self.state, chosen),
            label: self.game.label(&self.state, chosen),
            events: self.game.explain(&self.state, chosen),
        };
        self.game.play(&mut self.state, chosen);
        Ok(played)
    }

    fn apply(&mut self, text: &str) -> Result<(), Refusal> {
        self.read(text).map(|chosen| self.game.play(&mut self.state, chosen))
    }

    fn text(&self) -> String {
        self.game.write_position(&self.state)
    }

    fn draw(&self, names: &[String]) -> String {
        self.game.draw(&self.state, names)
    }

    fn scores(&self) -> Vec<i64> {
        self.game.scores(&self.state)
    }

    fn draw_lot(&self, random: &mut Random) -> Option<String> {
        self.game.draw_lot(&self.state, random).map(|lot| self.game.write_move(&self.state, lot))
    }

    fn is_half_a_move(&self, text: &str) -> bool {
        self.game.is_half_a_move(&self.state, text)
    }

    fn case_state(&self, expected: &str) -> String {
        self.game.case_state(&self.state, expected)
    }

    fn audit(&self) -> Result<(), Error> {
        self.game.audit(&self.state)
    }

    fn divide(&self, rest: u32) -> Vec<(String, u64)> {
        let counts = self.legal_moves().into_par_iter().map(|first| {
            let mut next = self.state.clone();
            self.game.play(&mut next, first);
            (self.game.write_move(&self.state, first), self.game.perft(&next, rest))
        });
        counts.collect()
    }

    fn advise(&self, effort: &Effort) -> Result<Advice, Error> {
        self.game.advise(&self.state, effort)
    }

    fn solve(&self, effort: &Effort) -> Result<Solution, Error> {
        self.game.solve(&self.state, effort)
    }
}
