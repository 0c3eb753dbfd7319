//! Finds the one layout that a sheet has, or says which it may have.

use std::collections::BTreeMap;

use kernel::{Error, Points, text};

use super::games::{Fit, Game};
use super::layout::Layout;
use super::records::Record;

/// Most layouts are ruled out by this many rows, and need not read the rest.
pub(super) const SAMPLE_ROWS: usize = 200;

/// What one layout makes of each line: how well it fits, and whose scores are on it.
type Reading = BTreeMap<u64, (Fit, Vec<(String, Option<Points>)>)>;

/// The layout to read `rows` by. It is an error if two are legal and give different games.
pub(super) fn choose(
    mut layouts: Vec<Layout>,
    rows: &[Record],
    read: impl Fn(&Layout, &[Record]) -> Vec<Game>,
) -> Result<Layout, Error> {
    let mut readings = Vec::new();
    for rows in [&rows[..rows.len().min(SAMPLE_ROWS)], rows] {
        if layouts.len() > 1 {
            let all = layouts.into_iter().map(|layout| (reading(read(&layout, rows)), layout));
            (readings, layouts) = not_ruled_out(all.collect()).into_iter().unzip();
        }
    }
    let mut ways: Vec<(String, &Layout)> = Vec::new();
    for (reading, layout) in readings.iter().zip(&layouts) {
        let games = legal_games(reading);
        if !games.is_empty() && ways.iter().all(|(other, _)| *other != games) {
            ways.push((games, layout));
        }
    }
    if ways.len() > 1 {
        let way = |(games, layout): &(String, _)| {
            format!("\n  --columns '{layout}' gives {}", text::excerpt(games))
        };
        let ways = String::from_iter(ways.iter().map(way));
        return Err(Error::Input(format!(
            "the columns can be read in several ways; choose one:{ways}"
        )));
    }
    let advice = "no column is known to hold the games; say what each holds, as in \
                  --columns 'name,skip,score*3'";
    layouts.into_iter().next().ok_or_else(|| Error::Input(advice.into()))
}

fn reading(games: Vec<Game>) -> Reading {
    let mut reading = Reading::new();
    for game in games {
        for &line in &game.lines {
            let (fit, scores) = reading.entry(line).or_insert((game.fit, Vec::new()));
            *fit = game.fit.min(*fit);
            scores.extend(game.score.as_ref().ok().map(|&score| (game.name.clone(), score)));
        }
    }
    reading
}

/// The reading that fits best, and then its rivals. A rival goes if it is illegal and the best is
/// not. But one slip must not rule out the true layout, so it otherwise goes only if it fits worse
/// in more rows than it gives other games in.
fn not_ruled_out(mut readings: Vec<(Reading, Layout)>) -> Vec<(Reading, Layout)> {
    readings.sort_by_cached_key(|(reading, _)| {
        -reading.values().map(|(fit, _)| *fit as i64).sum::<i64>()
    });
    let is_legal = |reading: &Reading| reading.values().all(|(fit, _)| *fit != Fit::Illegal);
    let best = readings[0].0.clone();
    readings.retain(|(rival, _)| {
        let (mut lead, mut disputes) = (0, 0);
        for (line, (fit, games)) in &best {
            let (rivals_fit, rivals_games) =
                rival.get(line).map_or((Fit::Illegal, None), |(fit, games)| (*fit, Some(games)));
            lead += fit.cmp(&rivals_fit) as i64;
            disputes += i64::from(
                *fit == rivals_fit && *fit != Fit::Illegal && Some(games) != rivals_games,
            );
        }
        lead <= disputes && (is_legal(rival) || !is_legal(&best))
    });
    readings
}

/// A reading's legal games in words: `North 60 70; South 90`.
fn legal_games(reading: &Reading) -> String {
    let legal = reading.values().filter(|(fit, _)| *fit != Fit::Illegal);
    let games = Vec::from_iter(legal.flat_map(|(_, games)| games));
    let bowlers = games.chunk_by(|a, b| a.0 == b.0).map(|games| {
        let scores = text::joined(games.iter().filter_map(|(_, score)| *score), " ");
        format!("{} {scores}", games[0].0).trim().to_owned()
    });
    text::joined(bowlers, "; ")
}
