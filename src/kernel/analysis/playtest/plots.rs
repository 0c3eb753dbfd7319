//! Findings as the parts of a write-up.

use super::{Findings, method, sections};
use crate::text;
use crate::writeup::{Listing, Part, Plot};

/// The plots and tables of playtests that had the same players, with each one's name.
pub fn parts(names: &[&str], all: &[Findings]) -> Vec<Part> {
    let named = || names.iter().copied().zip(all);
    let (sides, mut plots) = (&all[0].sides, Vec::new());
    if sides.len() > 1 {
        let levels = all[0].strengths().map(|it| {
            let levels = it.levels.chunk_by(u8::eq).map(|same| same[0]);
            format!("level {}", text::joined(levels, " against "))
        });
        let scores =
            named().map(|(name, own)| (name, own.strengths().map(|it| it.first_player).collect()));
        let plot = Plot::of_groups(format!("{}'s score", sides[0]), levels, scores);
        plots.push(Plot { is_share: true, goal: Some(1.0 / sides.len() as f64), ..plot });
    }
    if !all[0].scores.is_empty() {
        let points = named().map(|(name, own)| (name, own.scores.clone()));
        plots.push(Plot::of_groups("Mean points".into(), sides.iter().cloned(), points));
    }
    let is_known = |kind: &&String| {
        all.iter().all(|own| own.piece_values.get(*kind).is_some_and(|it| it.high.is_finite()))
    };
    let mut kinds = Vec::from_iter(all[0].piece_values.keys().filter(is_known).cloned());
    kinds.sort_by(|a, b| all[0].piece_values[a].value.total_cmp(&all[0].piece_values[b].value));
    if kinds.len() > 1 {
        let values = named()
            .map(|(name, own)| (name, kinds.iter().map(|it| own.piece_values[it]).collect()));
        plots.push(Plot::of_groups("Piece values".into(), kinds.iter().cloned(), values));
    }
    let tables =
        sections(all).into_iter().map(|it| Listing::of_estimates(it.title, names, it.rows));
    let tables = Part::Tables { note: method(all), tables: tables.collect() };
    plots.into_iter().map(Part::Plot).chain([tables]).collect()
}
