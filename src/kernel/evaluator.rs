//! What a game implements. Every command is written once, on top of this.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::io::Read;
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::{
    Advice, Best, Computer, Drawing, Effort, Error, Random, RecordFormat, Refusal, Report, RuleSet,
    Solution, text, tree_search,
};

/// How much of its chance to win a computer may give up, to vary an opening.
const OPENING_SLACK: f64 = 0.1;

/// A game, compiled from a rule set. It is registered by its rules, through their roles.
///
/// `examples/nim/` is a whole game. Players are numbered from 0 here, and from 1 in all text.
pub trait Evaluator: Send + Sync + Sized + 'static {
    /// The game's name.
    const NAME: &'static str;
    /// How many may play.
    const PLAYERS: RangeInclusive<usize>;
    /// What the players are called, if not by their numbers: `["White", "Black"]`.
    const SIDES: &'static [&'static str] = &[];
    /// What to type to move, for a player at the terminal.
    const HOW_TO_MOVE: &'static str = "Type a move.";
    /// Whether advice is exact and quick enough to review every choice of a finished game.
    const REVIEWS: bool = false;
    /// The game's own file format for whole games, if it has one.
    const RECORDS: Option<&'static dyn RecordFormat> = None;

    /// Everything that there is to know about a game in progress.
    type State: Clone + Send + Sync + 'static;
    /// A choice by a player, or an outcome of chance.
    type Move: Copy + Send + Sync;

    /// Asks the set's rules whatever they can answer in advance. Call [`RuleSet::evaluator`] to
    /// get one.
    fn build(set: &RuleSet) -> Result<Self, Error>;

    /// [`build`](Self::build), for a game whose tables can take long or grow large.
    fn build_within(set: &RuleSet, _effort: &Effort) -> Result<Self, Error> {
        Self::build(set)
    }

    /// Each list of the set's rules whose order changes the game. Sets that differ only in the order
    /// of other rules are the same game. Unless this is replaced, order counts within every role.
    fn sequences(set: &RuleSet) -> Vec<Vec<&'static str>> {
        let mut by_role: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (rule, _) in set.entries() {
            rule.roles.iter().for_each(|role| by_role.entry(role).or_default().push(rule.about.id));
        }
        by_role.into_values().collect()
    }

    /// The state before the first move. The seed is for games whose setup is drawn by lot.
    fn start(&self, players: usize, seed: u64) -> Self::State;

    /// [`start`](Self::start), for a game whose rules can be at fault for some seeds only.
    fn try_start(&self, players: usize, seed: u64) -> Result<Self::State, Error> {
        Ok(self.start(players, seed))
    }

    /// What is likely to be a mistake in the set, though it can be played.
    fn warnings(&self) -> Vec<Error> {
        Vec::new()
    }

    /// [`HOW_TO_MOVE`](Self::HOW_TO_MOVE), with whatever the set's rules add to it.
    fn instructions(&self) -> String {
        Self::HOW_TO_MOVE.into()
    }

    /// Who moves next, or how the game ended.
    fn turn(&self, state: &Self::State) -> Turn;

    /// Adds the legal moves to `moves`.
    fn moves(&self, state: &Self::State, moves: &mut Vec<Self::Move>);

    /// Makes a legal move.
    fn play(&self, state: &mut Self::State, chosen: Self::Move);

    /// The legal move that `text` names, in a game that is not over.
    fn read_move(&self, state: &Self::State, text: &str) -> Result<Self::Move, Refusal>;

    /// The text that [`read_move`](Self::read_move) reads as this move.
    fn write_move(&self, state: &Self::State, chosen: Self::Move) -> String;

    /// The state that `text` describes.
    fn read_position(&self, text: &str) -> Result<Self::State, Error>;

    /// The text that [`read_position`](Self::read_position) reads as this state.
    fn write_position(&self, state: &Self::State) -> String;

    /// A move as people write it, where that differs from how programs do.
    fn label(&self, state: &Self::State, chosen: Self::Move) -> String {
        self.write_move(state, chosen)
    }

    /// What each rule would do if this move were made.
    fn explain(&self, _state: &Self::State, _chosen: Self::Move) -> Vec<Event> {
        Vec::new()
    }

    /// The rules that have a part in this move, for a playtest to count. Unless this is replaced,
    /// they are those that [`explain`](Self::explain) names.
    fn rules_at_work(&self, state: &Self::State, chosen: Self::Move) -> Vec<&'static str> {
        self.explain(state, chosen).into_iter().map(|event| event.rule).collect()
    }

    /// The rules that [`rules_at_work`](Self::rules_at_work) would name if they acted, so that a
    /// playtest can report those that never did.
    fn countable_rules(_set: &RuleSet) -> Vec<&'static str> {
        Vec::new()
    }

    /// The state as a picture for the terminal, given each player's name.
    fn draw(&self, state: &Self::State, _names: &[String]) -> String {
        self.write_position(state)
    }

    /// The state as a board for the web page.
    fn drawing(&self, _state: &Self::State) -> Option<Drawing> {
        None
    }

    /// More for the page's rule book, in a form that may change.
    #[doc(hidden)]
    fn rule_book(&self, _set: &RuleSet) -> Option<serde_json::Value> {
        None
    }

    /// The number of the frame, turn or move that the mover is in, if the game counts them.
    #[doc(hidden)]
    fn round(&self, _state: &Self::State) -> Option<usize> {
        None
    }

    /// A move for the page, in a form that may change: its `words`, and whatever its board needs.
    /// What only the latest move needs, to be shown as it happens, is its `trace`.
    #[doc(hidden)]
    fn account(&self, state: &Self::State, chosen: Self::Move) -> serde_json::Value {
        serde_json::json!({ "words": self.label(state, chosen) })
    }

    /// The texts of a board that was set up on the page, starting from `state`.
    #[doc(hidden)]
    fn arranged(
        &self,
        _state: &Self::State,
        _board: serde_json::Value,
    ) -> Result<serde_json::Value, Error> {
        Err(Error::Unsupported(format!("{} has no board to set up", Self::NAME)))
    }

    /// What the `score` command makes of the words after the set's name.
    fn score_text(&self, _typed: &str) -> Result<Report, Error> {
        Err(Error::Unsupported(format!("{} has nothing to score; try `replay`", Self::NAME)))
    }

    /// What `score --file` makes of a file. Each option is a flag's name and its value.
    fn score_file(&self, _file: &mut dyn Read, _options: &[(&str, &str)]) -> Result<Report, Error> {
        Err(Error::Unsupported(format!("{} has no files to score; try `replay`", Self::NAME)))
    }

    /// Each player's points, in a game that has points.
    fn scores(&self, _state: &Self::State) -> Vec<i64> {
        Vec::new()
    }

    /// Which of those totals is the best.
    fn best(&self) -> Best {
        Best::Highest
    }

    /// Draws an outcome of chance. Unless this is replaced, all outcomes are equally likely.
    fn draw_lot(&self, state: &Self::State, random: &mut Random) -> Option<Self::Move> {
        let mut moves = Vec::new();
        self.moves(state, &mut moves);
        random.pick(&moves).copied()
    }

    /// Whether `text` is the first half of a move, so that a player should be asked for the rest.
    fn is_half_a_move(&self, _state: &Self::State, _text: &str) -> bool {
        false
    }

    /// The state as a case file gives it, in the form of `expected` if there are several forms.
    fn case_state(&self, state: &Self::State, _expected: &str) -> String {
        self.write_position(state)
    }

    /// Every error code that a case can expect.
    fn codes(&self) -> Vec<&'static str> {
        vec![Refusal::GAME_OVER]
    }

    /// The answer to an example of `rule`, if its role's examples are not lists of moves.
    fn example(&self, _rule: &str, _given: &str) -> Option<Result<String, Error>> {
        None
    }

    /// Checks that the rules keep their contracts in this state.
    fn audit(&self, _state: &Self::State) -> Result<(), Error> {
        Ok(())
    }

    /// How many sequences of `depth` moves there are.
    fn perft(&self, state: &Self::State, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let mut moves = Vec::new();
        self.moves(state, &mut moves);
        if depth == 1 {
            return moves.len() as u64;
        }
        let counts = moves.into_iter().map(|chosen| {
            let mut next = state.clone();
            self.play(&mut next, chosen);
            self.perft(&next, depth - 1)
        });
        counts.sum()
    }

    /// The moves with their values, best first. Unless this is replaced, they come from
    /// [`tree_search`], which needs to know nothing of the game.
    fn advise(&self, state: &Self::State, effort: &Effort) -> Result<Advice, Error> {
        tree_search(self, state, effort)
    }

    /// Advice for someone in the middle of a game, who plays to win it. It differs from
    /// [`advise`](Self::advise) where that values a move by something else, such as points.
    fn hint(&self, state: &Self::State, effort: &Effort) -> Result<Advice, Error> {
        self.advise(state, effort)
    }

    /// The move of a computer above level 0. Unless this is replaced, it takes the hint.
    fn computer_move(
        &self,
        state: &Self::State,
        computer: &mut Computer,
    ) -> Result<Self::Move, Error> {
        let advice = match self.hint(state, computer.effort()) {
            Err(Error::Unsupported(_)) => tree_search(self, state, computer.effort()),
            advice => advice,
        };
        computer.follow(self, state, &advice?, OPENING_SLACK)
    }

    /// How a computer above level 0 plays, in a few words: `4 plies ahead`.
    fn describe_level(&self, _computer: &Computer) -> Option<String> {
        None
    }

    /// What the game is worth from this state on.
    fn solve(&self, _state: &Self::State, _effort: &Effort) -> Result<Solution, Error> {
        Err(Error::Unsupported(format!("{} has no solver", Self::NAME)))
    }

    /// The `chance` that the mover ends on `target` or better, if they play for nothing else.
    fn solve_for_target(
        &self,
        _state: &Self::State,
        _target: i64,
        _effort: &Effort,
    ) -> Result<Solution, Error> {
        Err(Error::Unsupported(format!("{} cannot be played for a target", Self::NAME)))
    }

    /// The moves, each with that chance.
    fn advise_for_target(
        &self,
        _state: &Self::State,
        _target: i64,
        _effort: &Effort,
    ) -> Result<Advice, Error> {
        Err(Error::Unsupported(format!("{} cannot be played for a target", Self::NAME)))
    }

    /// In a game of skill, what is scored by a player who has this `average` under the game's usual
    /// rules. With none, the game chooses an ordinary player's.
    fn solve_for_average(
        &self,
        _state: &Self::State,
        _average: Option<f64>,
        _effort: &Effort,
    ) -> Result<Solution, Error> {
        Err(Error::Unsupported(format!("{} has no model of a player with an average", Self::NAME)))
    }
}

/// The moves that a board offers: the legal ones, or none if the game is over.
pub fn offered_moves<E: Evaluator>(game: &E, state: &E::State) -> Vec<E::Move> {
    let mut moves = Vec::new();
    if game.turn(state).outcome().is_none() {
        game.moves(state, &mut moves);
    }
    moves
}

/// Who moves next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn {
    /// This player, counted from 0.
    Player(usize),
    /// The dice.
    Chance,
    /// Nobody.
    Over(Outcome),
}

impl Turn {
    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        if let Self::Over(outcome) = self { Some(outcome) } else { None }
    }
}

impl Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Player(player) => write!(f, "player {} to move", player + 1),
            Self::Chance => write!(f, "chance to move"),
            Self::Over(outcome) => match &outcome.winners[..] {
                [] => write!(f, "draw"),
                [winner] => write!(f, "player {} wins", winner + 1),
                tied => {
                    write!(f, "players {} tie", text::joined(tied.iter().map(|p| p + 1), " and "))
                }
            },
        }
    }
}

/// How a game ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The winners, counted from 0: several if they tie on points, none in a draw.
    pub winners: Vec<usize>,
    /// The rule that ended the game, if one did.
    pub rule: Option<&'static str>,
    /// Whether a record may go on from here, as when the players overlooked a draw.
    pub may_play_on: bool,
}

impl Outcome {
    /// A win for one player.
    pub fn win(player: usize) -> Self {
        Self { winners: vec![player], ..Self::default() }
    }

    /// A draw.
    pub fn draw() -> Self {
        Self::default()
    }

    /// A win for everyone with the highest score.
    pub fn highest(scores: &[i64]) -> Self {
        let best = scores.iter().max();
        let winners = (0..scores.len()).filter(|&player| Some(&scores[player]) == best).collect();
        Self { winners, ..Self::default() }
    }

    /// Names the rule that ended the game.
    pub fn by(self, rule: &'static str) -> Self {
        Self { rule: Some(rule), ..self }
    }
}

/// Something that a rule did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Event {
    /// The rule's id.
    pub rule: &'static str,
    /// What it did, for a person.
    pub text: String,
}

impl Event {
    /// `rule` did `text`.
    pub fn new(rule: &'static str, text: impl Into<String>) -> Self {
        Self { rule, text: text.into() }
    }
}
