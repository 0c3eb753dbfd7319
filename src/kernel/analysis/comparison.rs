//! What a change of rules does to a game, in plain sentences.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::playtest::{Sums, Verdict};
use crate::{Findings, Game, Solution};

/// If more rules than this are in only one set, the table tells of them better than sentences.
const MOST_RULES_TO_NAME: usize = 4;

/// How two games differ.
#[derive(Serialize)]
pub struct Summary {
    /// The one sentence to read first.
    pub headline: String,
    /// Whatever else has clearly changed.
    pub remarks: Vec<String>,
    /// Whether any of those figures has changed by more than chance would explain.
    pub different: bool,
}

impl Summary {
    /// With all that `other` says, as remarks.
    pub fn followed_by(mut self, other: Self) -> Self {
        self.remarks.push(other.headline);
        self.remarks.extend(other.remarks);
        Self { different: self.different || other.different, ..self }
    }
}

/// The value of a game, where that is more than a guess.
#[derive(Serialize, Deserialize)]
pub struct Exact {
    label: String,
    value: f64,
    /// That of the player whom it is for, if they are not perfect.
    average: Option<f64>,
    /// Whether it takes every rule into account, so that no games need be played.
    pub is_whole: bool,
}

impl Exact {
    /// Nothing, if the solution has no value or has not proven it.
    pub fn of(solution: &Solution, game: &Game) -> Option<Self> {
        let figure = solution.figures.iter().find(|figure| figure.key == "value")?;
        let exact = Self {
            label: figure.label.into(),
            value: figure.value.as_f64()?,
            average: solution.figure("average").and_then(|average| average.as_f64()),
            is_whole: solution.figure("left_out").is_none() && !has_uneven_start(game),
        };
        solution.figure("proven").is_none_or(|proven| proven == true).then_some(exact)
    }
}

/// A game that can be played alone is solved for one player, which says nothing of another's head start.
fn has_uneven_start(game: &Game) -> bool {
    let is_uneven = |scores: Vec<i64>| scores.iter().any(|&score| score != scores[0]);
    *game.players().start() == 1
        && game.start_with(*game.players().end(), 0).is_ok_and(|start| is_uneven(start.scores()))
}

/// No chance comes into this, so any change is a real one.
pub fn of_values(before: &Exact, after: &Exact) -> Summary {
    let player = match before.average {
        Some(average) => format!("For a player who usually averages {average}"),
        None => "With perfect play".into(),
    };
    let values = [before.value, after.value];
    let decimals = if values.iter().all(|value| value.fract() == 0.0) { 0 } else { 2 };
    Summary {
        headline: format!("{player}, the {} {}.", before.label, change(values, decimals, "")),
        remarks: Vec::new(),
        different: values[0] != values[1],
    }
}

/// The headline is the first player's score, or a lone player's points. It is tested once, so that
/// chance passes for a change in one comparison of 20. The many other figures must pass a stricter
/// test to be remarked on.
pub fn of_playtests(before: &Findings, after: &Findings) -> Summary {
    let (old, new) = (&before.tally, &after.tally);
    let mut figures = Vec::new();
    if before.sides.len() > 1 || old.scores.is_empty() {
        figures.push(Change::of_shares(
            format!("{}'s score", before.sides[0]),
            old.first_player,
            new.first_player,
        ));
        figures.push(Change::of_shares("The share of draws".into(), old.draws, new.draws));
    }
    for (side, (&old, &new)) in before.sides.iter().zip(old.scores.iter().zip(&new.scores)) {
        let whose = if before.sides.len() > 1 { format!("{side}'s") } else { "The".into() };
        figures.push(Change::of_means(format!("{whose} mean total"), old, new));
    }
    figures.push(Change::of_means("The number of moves in a game".into(), old.plies, new.plies));
    for rule in BTreeSet::from_iter(old.endings.keys().chain(new.endings.keys())) {
        let sums = |endings: &BTreeMap<String, f64>, games: u64| {
            Sums::of_hits(endings.get(rule).copied().unwrap_or(0.0), games as f64)
        };
        let (old, new) = (sums(&old.endings, before.games), sums(&new.endings, after.games));
        figures.push(Change::of_shares(format!("The ending `{rule}`"), old, new));
    }

    let first = figures.remove(0);
    let trust = match first.verdict {
        Verdict::WithinChance => "within chance",
        Verdict::Likely => "probably more than chance",
        Verdict::Clear => "clearly more than chance",
    };
    figures.retain(|figure| figure.verdict == Verdict::Clear);
    let clear = figures.iter().map(|figure| format!("{}.", figure.words));
    let mut acts = Vec::from_iter(only_in(before, after).chain(only_in(after, before)));
    if acts.len() > MOST_RULES_TO_NAME {
        acts.clear();
    }
    Summary {
        headline: format!("{}, which is {trust} at {}.", first.words, after.games_in_words()),
        remarks: clear.chain(acts).collect(),
        different: first.verdict > Verdict::WithinChance || !figures.is_empty(),
    }
}

/// How often each rule acted that the `other` set does not have.
fn only_in<'a>(own: &'a Findings, other: &'a Findings) -> impl Iterator<Item = String> {
    let rules = own.rules.iter().filter(|(rule, _)| !other.rules.contains_key(*rule));
    rules.map(|(rule, share)| {
        let how_many = match own.count(share) {
            0 => "none".into(),
            _ if share.value < 0.01 => "under 1%".into(),
            _ => format!("{:.0}%", share.value * 100.0),
        };
        format!("The rule `{rule}` acted in {how_many} of the games that had it.")
    })
}

/// One figure of two playtests.
struct Change {
    words: String,
    verdict: Verdict,
}

impl Change {
    fn of_shares(name: String, old: Sums, new: Sums) -> Self {
        let words = change([old.mean() * 100.0, new.mean() * 100.0], 0, "%");
        Self { words: format!("{name} {words}"), verdict: old.compare_shares(new) }
    }

    fn of_means(name: String, old: Sums, new: Sums) -> Self {
        let words = change([old.mean(), new.mean()], 1, "");
        Self { words: format!("{name} {words}"), verdict: old.compare_means(new) }
    }
}

/// `falls from 54% to 51%`, with up to two more `decimals` if it takes them to show the change.
fn change(values: [f64; 2], decimals: usize, unit: &str) -> String {
    let written = |decimals| values.map(|value| format!("{value:.decimals$}{unit}"));
    match (decimals..=decimals + 2).map(written).find(|[old, new]| old != new) {
        Some([old, new]) if values[1] > values[0] => format!("rises from {old} to {new}"),
        Some([old, new]) => format!("falls from {old} to {new}"),
        None => format!("stays at {}", written(decimals)[0]),
    }
}
