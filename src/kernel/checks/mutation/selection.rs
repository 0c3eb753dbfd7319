//! Picks a few cases from many, by the greedy method for a set cover.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::flaw::Flaw;
use super::walks::{Pool, cost};

type Candidate<'a> = (&'a Vec<Flaw>, &'a Vec<String>);

/// Up to `count` lists of moves, the shortest first, each with the flaw that it is there for.
pub(super) fn select(pool: &Pool, count: usize) -> Vec<(&[String], Flaw)> {
    let mut chosen: Vec<Candidate> = Vec::new();
    while let Some(next) = catches_the_most(pool, &chosen).filter(|_| chosen.len() < count) {
        chosen.push(next);
        // An early pick may have been made needless by the later ones.
        let times = times_caught(&chosen);
        if let Some(index) =
            chosen.iter().position(|(flaws, _)| flaws.iter().all(|it| times[it] > 1))
        {
            chosen.remove(index);
        }
    }
    while let Some(next) = second_opinion(pool, &chosen).filter(|_| chosen.len() < count) {
        chosen.push(next);
    }
    chosen.sort_by_key(|(_, moves)| (moves.len(), *moves));

    let mut shortest = BTreeMap::new();
    for (flaw, length) in
        pool.iter().flat_map(|(flaws, moves)| flaws.iter().map(|it| (it, moves.len())))
    {
        shortest.entry(flaw).and_modify(|least| *least = length.min(*least)).or_insert(length);
    }
    let (times, mut named) = (times_caught(&chosen), BTreeSet::new());
    let with_reasons = chosen.into_iter().filter_map(|(flaws, moves)| {
        let rank = |flaw: &&Flaw| {
            (named.contains(*flaw), times[*flaw], Reverse(shortest[*flaw]), Reverse(**flaw))
        };
        let reason = *flaws.iter().min_by_key(rank)?;
        named.insert(reason);
        Some((&moves[..], reason))
    });
    with_reasons.collect()
}

fn times_caught(chosen: &[Candidate]) -> BTreeMap<Flaw, usize> {
    let mut times = BTreeMap::new();
    chosen
        .iter()
        .flat_map(|(flaws, _)| *flaws)
        .for_each(|&flaw| *times.entry(flaw).or_default() += 1);
    times
}

/// The best of the cases that catch the most new flaws, if any does.
fn catches_the_most<'a>(pool: &'a Pool, chosen: &[Candidate]) -> Option<Candidate<'a>> {
    let times = times_caught(chosen);
    let new =
        |(flaws, _): &Candidate| flaws.iter().filter(|flaw| !times.contains_key(flaw)).count();
    let most = pool.iter().map(|it| new(&it)).max().filter(|&most| most > 0)?;
    pool.iter().filter(|it| new(it) == most).min_by_key(|(flaws, moves)| cost(flaws, moves))
}

/// Real bugs are not quite the mutants, so spare cases go to the wrong rules that the fewest cases
/// catch. Every second one is short, to show plainly what is wrong.
fn second_opinion<'a>(pool: &'a Pool, chosen: &[Candidate]) -> Option<Candidate<'a>> {
    let times = times_caught(chosen);
    let worth = |(flaws, moves): &Candidate| {
        let of_rules = flaws.iter().filter(|flaw| matches!(flaw, Flaw::Rules(_)));
        let gain: f64 =
            of_rules.map(|flaw| (times.get(flaw).copied().unwrap_or(1) as f64).powi(-2)).sum();
        gain / if chosen.len().is_multiple_of(2) { 1.0 + moves.len() as f64 } else { 1.0 }
    };
    let is_new = |(_, moves): &Candidate| chosen.iter().all(|(_, other)| other != moves);
    let valued = pool.iter().filter(is_new).map(|candidate| (worth(&candidate), candidate));
    valued.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, best)| best)
}
