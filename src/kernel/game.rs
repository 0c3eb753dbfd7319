//! Any game, driven by text: an evaluator with its types erased.

use std::any::Any;
use std::io::Read;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;

use super::erased::{AnyGame, AnyPosition};
use super::{limits, text};
use crate::{
    Advice, Best, Drawing, Effort, Error, Evaluator, Event, RecordFormat, Refusal, Report, RuleSet,
    Solution, Turn,
};

/// A rule set's game, whatever game that is. Cloning it is cheap.
#[derive(Clone)]
pub struct Game {
    set: Arc<RuleSet>,
    pub(super) erased: Arc<dyn AnyGame>,
    players: RangeInclusive<usize>,
    how_to_move: &'static str,
    reviews: bool,
    best: Best,
}

impl Game {
    pub(super) fn new<E: Evaluator>(set: RuleSet) -> Result<Self, Error> {
        let evaluator = set.evaluator::<E>()?;
        Ok(Self {
            best: evaluator.best(),
            erased: Arc::new(evaluator),
            set: Arc::new(set),
            players: E::PLAYERS,
            how_to_move: E::HOW_TO_MOVE,
            reviews: E::REVIEWS,
        })
    }

    /// The rule set that the game was built from.
    pub fn set(&self) -> &RuleSet {
        &self.set
    }

    /// What in the set has no effect, though its authors must have meant it to: a role that a rule
    /// does not declare or that the game never asks for, and whatever the game itself finds.
    pub fn warnings(&self) -> Vec<Error> {
        [self.unasked_roles(), self.erased.warnings()].concat()
    }

    pub(super) fn unasked_roles(&self) -> Vec<Error> {
        let mut warnings = Vec::new();
        for (rule, _) in self.set.rules() {
            let mut warn = |fault| warnings.push(Error::contract(rule.about.id, fault));
            for role in &rule.erased.undeclared {
                warn(format!(
                    "it implements the role \"{role}\", which nothing asks it until `rule!` names \
                     both roles, as in `struct Name: First + Second`"
                ));
            }
            for role in rule.erased.roles.iter().filter(|role| !self.set.asked.contains(role.id)) {
                warn(format!("{} never asks for its role, \"{}\"", rule.game, role.name));
            }
        }
        warnings
    }

    /// The typed evaluator, if the game is an `E`.
    pub fn evaluator<E: Evaluator>(&self) -> Option<&E> {
        (&*self.erased as &dyn Any).downcast_ref()
    }

    /// How many may play.
    pub fn players(&self) -> RangeInclusive<usize> {
        self.players.clone()
    }

    /// Which total is the best, in a game that has points.
    pub fn best(&self) -> Best {
        self.best
    }

    /// What to type to move, under any rules.
    pub fn how_to_move(&self) -> &'static str {
        self.how_to_move
    }

    /// What to type to move, with whatever the set's rules add to it.
    pub fn instructions(&self) -> String {
        self.erased.instructions()
    }

    /// Whether [`Session::review`](crate::Session::review) works for this game.
    pub fn reviews(&self) -> bool {
        self.reviews
    }

    /// The game's own file format for whole games, if it has one.
    pub fn records(&self) -> Option<&'static dyn RecordFormat> {
        self.erased.records()
    }

    /// Scores something that was typed, such as a roll of the dice.
    pub fn score_text(&self, typed: &str) -> Result<Report, Error> {
        self.erased.score_text(typed)
    }

    /// Scores a file, such as a league's sheet. Each option is a name and its value.
    pub fn score_file(
        &self,
        mut file: impl Read,
        options: &[(&str, &str)],
    ) -> Result<Report, Error> {
        self.erased.score_file(&mut file, options)
    }

    /// More for the page's rule book, in a form that may change.
    #[doc(hidden)]
    pub fn rule_book(&self) -> Option<serde_json::Value> {
        self.erased.rule_book(&self.set)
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
        self.erased.clone().start(players, seed)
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

    /// A board for the web page, if the game draws one.
    pub fn drawing(&self) -> Option<Drawing> {
        self.0.drawing()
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
