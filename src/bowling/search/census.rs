//! Counts every game there is, by its score.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::tables::machine::Machine;
use kernel::progress::Progress;
use kernel::{Best, Distribution, Effort, Error, Frequency, Solution};

/// One score and its count, with the spare room of their map, and without the count's digits.
const ENTRY_BYTES: u64 = 2 * size_of::<(i32, BigUint)>() as u64;

/// Every way to finish a game that stands at `state` with `total`.
pub(crate) fn census(
    machine: &Machine,
    state: u32,
    total: i32,
    best: Best,
    effort: &Effort,
) -> Result<Solution, Error> {
    let mut finished: BTreeMap<i32, BigUint> = BTreeMap::new();
    let mut waiting =
        BTreeMap::from([(state, FxHashMap::from_iter([(total, BigUint::from(1_u8))]))]);
    let (progress, mut previous) = (Progress::new(effort, "counting games", state.into()), state);
    let mut entries = 1;
    // Steps lead only to earlier states, so the latest one has all its games.
    while let Some((current, games)) = waiting.pop_last() {
        progress.advance((std::mem::replace(&mut previous, current) - current).into())?;
        // Counts that wait together have about as many digits, and room for as many again.
        let digits = games.values().map(BigUint::bits).max().unwrap_or(0) / 8;
        machine.check_memory(entries, ENTRY_BYTES + 2 * digits, effort)?;
        entries -= games.len();
        for (_, step) in machine.legal(current) {
            let next = waiting.entry(step.to).or_default();
            entries -= next.len();
            games
                .iter()
                .for_each(|(score, count)| *next.entry(score + step.gain).or_default() += count);
            entries += next.len();
        }
        if machine.facts(current).is_over {
            games
                .into_iter()
                .for_each(|(score, count)| *finished.entry(score).or_default() += count);
        }
    }

    let games: BigUint = finished.values().sum();
    let scores: Vec<Frequency> = finished
        .iter()
        .map(|(&score, count)| Frequency::new(score, ratio(count, &games), count))
        .collect();
    let mode = finished.iter().rev().max_by_key(|(_, count)| *count).map(|(&score, _)| score);
    let mean: f64 =
        scores.iter().map(|frequency| f64::from(frequency.points) * frequency.share).sum();
    Ok(Solution::default()
        .with("games", "different games", games.to_string())
        .with(
            "best",
            "best score",
            finished.keys().copied().max_by_key(|score| score * best.sign()),
        )
        .with("mode", "commonest score", mode)
        .with("mean", "mean of all games", (mean * 1e4).round() / 1e4)
        .with_distribution(Distribution::exact(scores)))
}

/// `part / whole`, for numbers that may be too large for an `f64`.
fn ratio(part: &BigUint, whole: &BigUint) -> f64 {
    let split = |number: &BigUint| {
        let shift = number.bits().saturating_sub(64);
        (u64::try_from(number >> shift).unwrap_or(u64::MAX) as f64, shift as f64)
    };
    let ((part, part_shift), (whole, whole_shift)) = (split(part), split(whole));
    part / whole * (part_shift - whole_shift).exp2()
}
