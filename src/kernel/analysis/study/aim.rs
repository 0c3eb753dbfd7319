//! What a study aims at, and the search for a value that gives it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::text;

/// What a study's figure should come to.
#[derive(Clone, Debug, PartialEq)]
pub enum Aim {
    /// What it would be in a fair game.
    Fair,
    /// What it is under the original rules.
    Same,
    /// This number.
    Number(f64),
    /// This many hundredths.
    Percent(f64),
    /// What the figure with this name is, in the same game.
    Figure(String),
}

impl FromStr for Aim {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let typed = text::bare(typed).to_lowercase();
        let digits = typed.trim_end_matches('%').trim();
        match (&*typed, digits.parse::<f64>()) {
            ("fair", _) => Ok(Self::Fair),
            ("same", _) => Ok(Self::Same),
            (_, Ok(number)) if number.is_finite() && digits == typed => Ok(Self::Number(number)),
            (_, Ok(number)) if number.is_finite() => Ok(Self::Percent(number)),
            (name, Err(_)) if name.starts_with(char::is_alphabetic) => Ok(Self::Figure(typed)),
            _ => Err("it must be `fair`, `same`, a number such as 260 or 55%, or a figure's name"),
        }
    }
}

/// The next value to try, or `None` if no more would help. `misses` has each value so far, with how
/// far its figure is above the aim, if it has one.
///
/// It goes out from `start` in steps that double, until the aim lies between two values, and then
/// closes in. So it finds the closest value if the figure moves one way, and otherwise only a good one.
pub(super) fn next_value(
    misses: &BTreeMap<i64, Option<f64>>,
    start: i64,
    range: &RangeInclusive<i64>,
) -> Option<i64> {
    let tried = Vec::from_iter(misses.iter().map(|(&value, &miss)| (value, miss)));
    let Some((&lowest, &highest)) = tried.first().zip(tried.last()) else { return Some(start) };
    let known = Vec::from_iter(tried.iter().filter_map(|&(value, miss)| Some((value, miss?))));
    if let Some(&[(low, below), (high, above)]) =
        known.windows(2).find(|pair| pair[0].1 * pair[1].1 <= 0.0)
    {
        // Where a straight line would cross, but not so near an end that little is ruled out.
        let share = (below / (below - above)).clamp(0.1, 0.9);
        let next = (high - low > 1)
            .then(|| (low + (share * (high - low) as f64).round() as i64).clamp(low + 1, high - 1));
        return next.filter(|next| below * above != 0.0 && !misses.contains_key(next));
    }
    let closest =
        known.iter().map(|(_, miss)| miss.abs()).reduce(f64::min).filter(|&miss| miss > 0.0)?;
    let beyond = |(end, miss): (i64, Option<f64>), way: i64| {
        let steps_taken = tried.iter().filter(|(value, _)| (value - start) * way > 0).count();
        let next = end + way * (end - start).abs().max(start.abs() / 4).max(1);
        let next = next.clamp(*range.start(), *range.end());
        // A way that has led further off for some steps is given up.
        let miss = miss?.abs();
        (next != end && (miss <= closest || steps_taken < PATIENCE)).then_some((
            miss,
            steps_taken,
            next,
        ))
    };
    let ways = [beyond(highest, 1), beyond(lowest, -1)].into_iter().flatten();
    ways.min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))).map(|(_, _, next)| next)
}

/// Luck may hide the trend for a few small steps.
const PATIENCE: usize = 4;

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::above(|value| Some(value as f64 - 617.2), 617)]
    #[case::below(|value| Some(3.4 - value as f64), 3)]
    #[case::where_it_starts(|value| Some(value as f64 - 25.0), 25)]
    #[case::on_a_steep_curve(|value| Some((value as f64).powi(3) - 1e6), 100)]
    #[case::after_a_flat_stretch(|value| Some((value as f64).max(300.0) - 400.0), 400)]
    #[case::out_of_reach(|value| Some(value as f64 + 5.0), 0)]
    #[case::short_of_values_that_are_refused(|value| (value <= 31).then_some(value as f64 - 99.0), 31)]
    fn a_search_soon_finds_the_closest_value(
        #[case] miss: fn(i64) -> Option<f64>,
        #[case] closest: i64,
    ) {
        let mut misses = BTreeMap::new();
        while let Some(value) = next_value(&misses, 25, &(0..=10_000)) {
            assert_eq!(misses.insert(value, miss(value)), None);
        }
        let known = misses.iter().filter_map(|(value, miss)| Some(((*miss)?.abs(), *value)));
        assert_eq!(known.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1, closest);
        assert!(misses.len() <= 20, "{misses:?}");
    }
}
