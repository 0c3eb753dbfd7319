//! Findings as tables, with a column for each playtest. The command and the page show the same.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::{Estimate, Findings};
use crate::text;

/// One table.
#[derive(Serialize)]
pub struct Section {
    /// What its rows are.
    pub title: String,
    /// Each is a name, and then for each playtest a figure and its interval.
    pub rows: Vec<Vec<String>>,
}

/// The tables for playtests that had the same players.
pub fn sections(all: &[Findings]) -> Vec<Section> {
    let row = |name, cells: &dyn Fn(&Findings) -> [String; 2]| row(all, name, cells);
    let (sides, mut results) = (&all[0].sides, Vec::new());
    if sides.len() > 1 {
        results.push(row(format!("{}'s score", sides[0]), &|it| share(Some(&it.first_player))));
        for (rung, weaker) in all[0].weaker.iter().enumerate().rev() {
            let name = format!("{}'s score at level {}", sides[0], weaker.levels[0]);
            results.push(row(name, &|it| share(Some(&it.weaker[rung].first_player))));
        }
        for (seat, side) in sides.iter().enumerate() {
            results.push(row(format!("{side} wins"), &|it| share(it.wins.get(seat))));
        }
        results.push(row("draws".into(), &|it| share(Some(&it.draws))));
    }
    for (seat, side) in sides.iter().enumerate().take(all[0].scores.len()) {
        results.push(row(format!("{side}'s points"), &|it| mean(it.scores.get(seat))));
    }
    let moves = |it: &Findings| it.moves_by_each_player().estimate_mean();
    results.push(row("moves by each player".into(), &|it| mean(Some(&moves(it).at_least(0.0)))));

    let by_rule = |shares: fn(&Findings) -> &BTreeMap<String, Estimate>| {
        let names = BTreeSet::from_iter(all.iter().flat_map(|it| shares(it).keys()));
        Vec::from_iter(
            names.into_iter().map(|name| row(name.clone(), &|it| share(shares(it).get(name)))),
        )
    };
    let sections = [
        Section { title: "Results".into(), rows: results },
        piece_values(all),
        Section { title: "How games end".into(), rows: by_rule(|it| &it.endings) },
        Section { title: "Games in which a rule acted".into(), rows: by_rule(|it| &it.rules) },
    ];
    sections.into_iter().filter(|section| !section.rows.is_empty()).collect()
}

/// How playtests that had the same players were played.
pub fn method(all: &[Findings]) -> String {
    let (first, each) = (&all[0], if all.len() > 1 { "Each set had " } else { "" });
    let mut method = format!("{each}{}, from seed {}.", first.method(), first.seed);
    if let Some(lessons) = all.iter().map(|it| it.lessons).min().flatten() {
        method += &format!(" The computers first had {}.", text::counted(lessons, "lesson"));
    }
    let different = all.iter().map(|it| it.different_games).min().unwrap_or(0);
    // A few repeats do no harm, but many make the intervals too narrow.
    if different * 10 < first.games * 9 {
        method += &format!(" Only {} of the games were different.", text::grouped(different));
    }
    method + " In brackets are 95% intervals."
}

/// The cheapest come first.
fn piece_values(all: &[Findings]) -> Section {
    let unit = all[0].tally.imbalances.kinds.first().cloned().unwrap_or_default();
    let worth = |kind: &String| {
        all.iter().find_map(|it| it.piece_values.get(kind)).map_or(0.0, |estimate| estimate.value)
    };
    let kinds = BTreeSet::from_iter(all.iter().flat_map(|it| it.piece_values.keys()));
    let mut kinds = Vec::from_iter(kinds.into_iter().filter(|&kind| *kind != unit));
    kinds.sort_by(|one, other| worth(one).total_cmp(&worth(other)));
    let rows = kinds.into_iter().map(|kind| {
        row(all, kind.clone(), &|it| match it.piece_values.get(kind) {
            Some(estimate) if estimate.high.is_infinite() => ["?".into(), "(too few games)".into()],
            estimate => mean(estimate),
        })
    });
    Section { title: format!("Piece values, if {unit} is {}", worth(&unit)), rows: rows.collect() }
}

fn row(all: &[Findings], name: String, cells: &dyn Fn(&Findings) -> [String; 2]) -> Vec<String> {
    [name].into_iter().chain(all.iter().flat_map(cells)).collect()
}

pub(super) fn share(estimate: Option<&Estimate>) -> [String; 2] {
    cells(estimate, 100.0, "%")
}

fn mean(estimate: Option<&Estimate>) -> [String; 2] {
    cells(estimate, 1.0, "")
}

fn cells(estimate: Option<&Estimate>, scale: f64, unit: &str) -> [String; 2] {
    let Some(estimate) = estimate else { return ["-".into(), String::new()] };
    let [value, low, high] = [estimate.value, estimate.low, estimate.high].map(|it| it * scale);
    let interval =
        if high.is_finite() { format!("({low:.1} to {high:.1})") } else { String::new() };
    [format!("{value:.1}{unit}"), interval]
}
