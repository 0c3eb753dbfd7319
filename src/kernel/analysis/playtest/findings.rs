//! What a playtest found.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};
use serde_json::json;

use super::tally::STOPPED;
use super::{Estimate, Gap, Looks, Series, Sums, Tally, disagree};

/// The results of a [`Playtest`](crate::Playtest), at the greatest strength that it was played at.
/// Each share is a fraction of all those games.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Findings {
    /// How many games were played.
    pub games: u64,
    /// How many distinct sequences of moves were played.
    pub different_games: u64,
    /// The seed that they came from.
    pub seed: u64,
    /// Each computer's level.
    pub levels: Vec<u8>,
    /// The levels in words: `level 3 (4 plies ahead)`.
    pub played_at: String,
    /// What each player is called: `White`, or `Player 1`.
    pub sides: Vec<String>,
    /// The share that each player won alone.
    pub wins: Vec<Estimate>,
    /// The share with no single winner, including games that were stopped at the move limit.
    pub draws: Estimate,
    /// The first player's score: a win is 1, and a draw between two is a half.
    pub first_player: Estimate,
    /// The mean number of moves by all the players together, not counting rolls.
    pub plies: Estimate,
    /// Each player's mean points, in a game that has points.
    pub scores: Vec<Estimate>,
    /// For each rule, the share of games that it ended. Games that no rule ended are listed under
    /// `played out` and `move limit`.
    pub endings: BTreeMap<String, Estimate>,
    /// For each rule, the share of games in which it acted. A rule that sets up the whole game, as
    /// a board does, is not listed.
    pub rules: BTreeMap<String, Estimate>,
    /// In a game with pieces, what each kind is worth in units of one of them, such as the pawn. It
    /// comes from the games of the two strongest levels.
    pub piece_values: BTreeMap<String, Estimate>,
    /// How many lessons the computers had had, if they [learn](crate::Game::learn).
    pub lessons: Option<u32>,
    /// The findings at each lesser strength, the weakest first.
    pub weaker: Vec<Findings>,
    /// It is false if two strengths disagree about who is favoured, by more than luck.
    pub settled: bool,
    pub(crate) looks: Looks,
    pub(crate) tally: Tally,
}

impl Findings {
    pub(super) fn new(series: &Series, tally: &Tally) -> Self {
        let share = |games: f64| Sums::of_hits(games, tally.plies.count()).estimate_share();
        let shares = |counts: &BTreeMap<String, f64>| {
            BTreeMap::from_iter(counts.iter().map(|(name, &games)| (name.clone(), share(games))))
        };
        let (game, levels) = (series.game, series.seating.levels.clone());
        let mut rules = shares(&tally.rules);
        for rule in game.erased.countable_rules(game.set()) {
            rules.entry(rule.into()).or_insert_with(|| share(0.0));
        }
        let names = Vec::from_iter(game.erased.sides().iter().map(|side| side.to_string()));
        Self {
            games: tally.games(),
            different_games: tally.game_hashes.len() as u64,
            seed: series.seed,
            played_at: series.describe_levels(),
            sides: (0..levels.len()).map(|seat| crate::text::player_name(&names, seat)).collect(),
            levels,
            wins: tally.wins.iter().copied().map(share).collect(),
            draws: tally.draws.estimate_share(),
            first_player: tally.first_player.estimate_share(),
            plies: tally.plies.estimate_mean().at_least(0.0),
            scores: tally.scores.iter().map(|sums| sums.estimate_mean()).collect(),
            endings: shares(&tally.endings),
            rules,
            piece_values: BTreeMap::new(),
            lessons: None,
            weaker: Vec::new(),
            settled: true,
            looks: Looks::Once,
            tally: tally.clone(),
        }
    }

    /// Completes the findings of the strongest level.
    pub(super) fn add_weaker(&mut self, weaker: Vec<Self>, looks: Looks) {
        let mut imbalances = self.tally.imbalances.clone();
        weaker.last().inspect(|next| imbalances.extend(&next.tally.imbalances));
        (self.weaker, self.looks, self.piece_values) = (weaker, looks, imbalances.values());
        self.settled = !disagree(&Vec::from_iter(self.strengths().map(Self::edge)), looks);
    }

    /// How far the first player's score is above an even share.
    pub(super) fn edge(&self) -> Gap {
        Gap::of_share(self.tally.first_player, 1.0 / self.sides.len() as f64)
    }

    /// The findings at each strength, the weakest first.
    pub fn strengths(&self) -> impl Iterator<Item = &Self> {
        self.weaker.iter().chain([self])
    }

    /// A game's length as players count it: 80 plies of chess are 40 moves.
    pub(crate) fn moves_by_each_player(&self) -> Sums {
        self.tally.plies.divided_by(self.sides.len() as f64)
    }

    /// Converts a share to a number of games.
    pub fn count(&self, share: &Estimate) -> u64 {
        (share.value * self.games as f64).round() as u64
    }

    /// How the games were played, as in `1,000 games at level 3 (4 plies ahead)`.
    pub fn method(&self) -> String {
        format!("{} at {}", self.games_in_words(), self.played_at)
    }

    pub(crate) fn games_in_words(&self) -> String {
        crate::text::counted(crate::text::grouped(self.games), "game")
    }

    /// How many games were stopped at the limit on their length.
    pub fn unfinished(&self) -> u64 {
        self.endings.get(STOPPED).map_or(0, |share| self.count(share))
    }
}

impl Serialize for Findings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { first_player: first, wins, draws, plies, endings, rules, .. } = self;
        let scores = self
            .scores
            .iter()
            .map(|it| json!({ "mean": it.value, "low": it.low, "high": it.high }));
        let score = |it: &Estimate| json!({ "score": it.value, "low": it.low, "high": it.high });
        let strengths = self.strengths().map(|it| {
            json!({ "levels": it.levels, "games": it.games, "first_player": score(&it.first_player) })
        });
        let mut json = json!({
            "games": self.games,
            "different_games": self.different_games,
            "seed": self.seed,
            "levels": self.levels,
            "played_at": self.played_at,
            "wins": Vec::from_iter(wins.iter().map(|share| self.count(share))),
            "draws": self.count(draws),
            "unfinished": self.unfinished(),
            "first_player": score(first),
            "settled": self.settled,
            "strengths": Vec::from_iter(strengths),
            "lessons": self.lessons,
            "plies": plies.value,
            "scores": Vec::from_iter(scores),
            "endings": BTreeMap::from_iter(endings.iter().map(|(rule, share)| (rule, self.count(share)))),
            "rules": BTreeMap::from_iter(rules.iter().map(|(rule, share)| (rule, share.value))),
            "intervals": { "wins": wins, "draws": draws, "plies": plies, "endings": endings, "rules": rules },
        });
        if !self.tally.imbalances.kinds.is_empty() {
            let values = self.piece_values.iter().map(|(kind, it)| (kind, it.value));
            json["piece_values"] = json!(BTreeMap::from_iter(values));
            json["intervals"]["piece_values"] = json!(self.piece_values);
        }
        json.serialize(serializer)
    }
}
