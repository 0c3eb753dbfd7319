//! Confidence intervals and significance tests for a sample of games.
//!
//! A mean gets Student's t interval. A share gets the Agresti-Coull interval, which first adds two
//! successes and two failures to the sample, so that 20 wins in 20 games do not look like a
//! certainty.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

/// The two-sided critical values of the normal distribution, at 5% and at 0.1%.
const Z_5_PERCENT: f64 = 1.96;
const Z_0_1_PERCENT: f64 = 3.29;
/// The one-sided one at 5%.
const Z_19_IN_20: f64 = 1.645;

/// The sample size at which a test that is [repeated](Looks::Repeated) begins to have its full power.
const EARLY_GAMES: f64 = 50.0;

/// A figure from a sample of games, with its 95% confidence interval. A mean of a single game has
/// no interval, so its `high` is infinite.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The figure in the sample.
    pub value: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

/// Whether two samples differ by more than chance would explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Significance {
    WithinChance,
    /// Chance alone would do this less than once in 20 times.
    Likely,
    /// Less than once in 1,000.
    Clear,
}

impl Significance {
    pub fn words(self) -> &'static str {
        match self {
            Self::WithinChance => "within chance",
            Self::Likely => "probably more than chance",
            Self::Clear => "clearly more than chance",
        }
    }
}

/// How often a sample is tested. Each look is another chance to be fooled by luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Looks {
    /// Only when it is complete.
    Once,
    /// Again and again as it grows.
    Repeated,
}

impl Looks {
    /// The critical values at 5% and at 0.1%. For repeated looks they come from Robbins's normal
    /// mixture, which chance crosses no more often than that in all the looks together.
    fn critical_values(self, count: f64) -> [f64; 2] {
        let grown = 1.0 + count / EARLY_GAMES;
        let mixture = |level: f64| (grown / (grown - 1.0) * (grown / level.powi(2)).ln()).sqrt();
        match self {
            Self::Once => [Z_5_PERCENT, Z_0_1_PERCENT],
            Self::Repeated => [0.05, 0.001].map(mixture),
        }
    }
}

/// The count, the sum and the sum of squares of one number from each game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sums {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Sums {
    /// The sums of `count` numbers, of which `hits` are 1 and the rest are 0.
    pub fn of_hits(hits: f64, count: f64) -> Self {
        Self { count, sum: hits, squares: hits }
    }

    pub fn add(&mut self, number: f64) {
        self.count += 1.0;
        self.sum += number;
        self.squares += number * number;
    }

    /// The sums if each number were divided by `divisor`.
    pub fn divided_by(self, divisor: f64) -> Self {
        Self { sum: self.sum / divisor, squares: self.squares / divisor / divisor, ..self }
    }

    /// These shares, together with what is left of each of the `others`.
    pub fn and_the_rest_of(self, others: Self) -> Self {
        let Self { count, sum, squares } = others;
        Self {
            count: self.count + count,
            sum: self.sum + count - sum,
            squares: self.squares + count - 2.0 * sum + squares,
        }
    }

    /// For a player's scores in games for two: how long a match they would win 19 times in 20.
    pub fn games_to_prevail(self) -> f64 {
        let variance = self.variance_of_mean() * self.count;
        (variance * (Z_19_IN_20 / (self.mean() - 0.5)).powi(2)).ceil().max(1.0)
    }

    pub fn count(self) -> f64 {
        self.count
    }

    pub fn mean(self) -> f64 {
        self.sum / self.count
    }

    /// The square of the mean's standard error.
    fn variance_of_mean(self) -> f64 {
        (self.squares - self.sum * self.mean()).max(0.0) / (self.count - 1.0) / self.count
    }

    /// The sample with `each` more ones, and as many more zeros.
    fn padded(self, each: f64) -> Self {
        Self { count: self.count + 2.0 * each, sum: self.sum + each, squares: self.squares + each }
    }

    pub fn estimate_mean(self) -> Estimate {
        let (value, error) = (self.mean(), self.variance_of_mean().sqrt());
        let margin =
            if self.count > 1.0 { student(Z_5_PERCENT, self.count) * error } else { f64::INFINITY };
        Estimate { value, low: value - margin, high: value + margin }.rounded()
    }

    /// For numbers from 0 to 1.
    pub fn estimate_share(self) -> Estimate {
        let (value, padded) = (self.mean(), self.padded(2.0));
        let margin = Z_5_PERCENT * padded.variance_of_mean().sqrt();
        let (low, high) = (padded.mean() - margin, padded.mean() + margin);
        Estimate { value, low: low.max(0.0).min(value), high: high.min(1.0).max(value) }.rounded()
    }
}

/// How far a sample's mean is above some other figure.
#[derive(Clone, Copy, Debug)]
pub struct Gap {
    size: f64,
    variance: f64,
    /// The number of games in the smallest sample behind it.
    count: f64,
}

impl Gap {
    pub fn between_means(old: Sums, new: Sums) -> Self {
        Self::of_mean(new, 0.0).minus(Self::of_mean(old, 0.0))
    }

    pub fn between_shares(old: Sums, new: Sums) -> Self {
        Self::between_means(old.padded(1.0), new.padded(1.0))
    }

    /// How far a share is above `even`.
    pub fn of_share(sums: Sums, even: f64) -> Self {
        Self::of_mean(sums.padded(2.0), even)
    }

    fn of_mean(sums: Sums, other: f64) -> Self {
        Self { size: sums.mean() - other, variance: sums.variance_of_mean(), count: sums.count }
    }

    pub fn minus(self, other: Self) -> Self {
        let (variance, count) = (self.variance + other.variance, self.count.min(other.count));
        Self { size: self.size - other.size, variance, count }
    }

    /// The most that luck alone would give: once in 20 times, and once in 1,000.
    fn margins(self, looks: Looks) -> [f64; 2] {
        looks.critical_values(self.count).map(|z| student(z, self.count) * self.variance.sqrt())
    }

    pub fn significance(self, looks: Looks) -> Significance {
        match self.margins(looks).map(|margin| self.size.abs() > margin) {
            [_, true] => Significance::Clear,
            [true, _] => Significance::Likely,
            _ => Significance::WithinChance,
        }
    }

    /// Which way it points, if that is more than chance.
    pub fn direction(self, looks: Looks) -> Ordering {
        match self.significance(looks) {
            Significance::WithinChance => Ordering::Equal,
            _ => self.size.total_cmp(&0.0),
        }
    }

    /// The ends of its 95% interval.
    pub fn interval(self, looks: Looks) -> [f64; 2] {
        let [margin, _] = self.margins(looks);
        [self.size - margin, self.size + margin]
    }
}

/// Whether two of the `gaps` lead to different conclusions, and differ by more than luck.
pub(crate) fn disagree(gaps: &[Gap], looks: Looks) -> bool {
    let clash = |one: &Gap, other: &Gap| {
        one.direction(looks) != other.direction(looks) && one.minus(*other).direction(looks).is_ne()
    };
    gaps.iter().any(|one| gaps.iter().any(|other| clash(one, other)))
}

impl Estimate {
    /// A figure that was worked out, and not sampled.
    pub(crate) fn exact(value: f64) -> Self {
        Self { value, low: value, high: value }
    }

    /// The ratio of a `pair` of figures, with Fieller's interval, which has no ends if the second may
    /// be 0. The errors come from a jackknife: the `refits` are the same pair with each of some equal
    /// groups of games left out.
    pub(crate) fn of_ratio(pair: [f64; 2], refits: &[[f64; 2]]) -> Self {
        let squared_margin = |figure: fn([f64; 2]) -> f64| {
            let mut sums = Sums::default();
            refits.iter().for_each(|&refit| sums.add(figure(refit)));
            (student(Z_5_PERCENT, sums.count) * (sums.count - 1.0)).powi(2)
                * sums.variance_of_mean()
        };
        let [of_top, of_bottom] = [squared_margin(|[top, _]| top), squared_margin(|[_, it]| it)];
        let of_both = (squared_margin(|[top, bottom]| top + bottom) - of_top - of_bottom) / 2.0;
        let [top, bottom] = pair;
        let (scale, centre) = (bottom * bottom - of_bottom, top * bottom - of_both);
        let reach = (centre * centre - scale * (top * top - of_top)).max(0.0).sqrt();
        let [low, high] = match scale > 0.0 {
            true => [(centre - reach) / scale, (centre + reach) / scale],
            false => [f64::NEG_INFINITY, f64::INFINITY],
        };
        Self { value: top / bottom, low, high }.rounded()
    }

    /// The estimate of a figure that cannot be below `least`.
    pub(crate) fn at_least(self, least: f64) -> Self {
        Self { low: self.low.max(least), ..self }
    }

    fn rounded(self) -> Self {
        let [value, low, high] =
            [self.value, self.low, self.high].map(|it| (it * 1e6).round() / 1e6);
        Self { value, low, high }
    }
}

/// Widens a normal quantile to Student's, for a sample of `count`, by Fisher's series.
fn student(z: f64, count: f64) -> f64 {
    let freedom = count - 1.0;
    let first = (z.powi(3) + z) / 4.0;
    let second = (5.0 * z.powi(5) + 16.0 * z.powi(3) + 3.0 * z) / 96.0;
    let third = (3.0 * z.powi(7) + 19.0 * z.powi(5) + 17.0 * z.powi(3) - 15.0 * z) / 384.0;
    z + (first + (second + third / freedom) / freedom) / freedom
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::Random;

    fn coin_tosses(count: usize, random: &mut Random) -> Sums {
        let heads = (0..count).filter(|_| random.below(10) < 3).count();
        Sums::of_hits(heads as f64, count as f64)
    }

    #[rstest]
    fn an_interval_holds_the_truth_19_times_in_20(#[values(30, 500)] count: usize) {
        let mut random = Random::new(1);
        let estimates = (0..2000).map(|_| coin_tosses(count, &mut random).estimate_share());
        let held = estimates.filter(|it| (it.low..=it.high).contains(&0.3)).count();
        assert!((1870..=1970).contains(&held), "{held}");
    }

    #[rstest]
    fn two_samples_of_one_coin_differ_once_in_20() {
        let mut random = Random::new(2);
        let mut sample = || coin_tosses(500, &mut random);
        let differing = (0..2000)
            .filter(|_| Gap::between_shares(sample(), sample()).direction(Looks::Once).is_ne());
        assert!((70..=130).contains(&differing.count()));
    }

    /// In how many of 400 runs two coins are said to differ, after some one of 200 batches.
    fn runs_with_a_verdict(heads_in_100: [usize; 2]) -> usize {
        let mut random = Random::new(3);
        let mut has_a_verdict = || {
            let mut samples = [Sums::default(); 2];
            (0..200).any(|_| {
                for (sample, heads) in samples.iter_mut().zip(heads_in_100) {
                    (0..10).for_each(|_| sample.add(f64::from(random.below(100) < heads)));
                }
                Gap::between_shares(samples[0], samples[1]).direction(Looks::Repeated).is_ne()
            })
        };
        (0..400).filter(|_| has_a_verdict()).count()
    }

    #[rstest]
    #[case::one_coin_at_most_once_in_20([50, 50], 0..=20)]
    #[case::unlike_coins_almost_always([50, 58], 380..=400)]
    fn repeated_looks_find_a_difference(
        #[case] heads_in_100: [usize; 2],
        #[case] expected: std::ops::RangeInclusive<usize>,
    ) {
        let runs = runs_with_a_verdict(heads_in_100);
        assert!(expected.contains(&runs), "{runs}");
    }

    #[rstest]
    #[case::five_games(5.0, 2.776)]
    #[case::thirty_games(30.0, 2.045)]
    fn a_small_sample_has_students_wider_interval(#[case] count: f64, #[case] tabled: f64) {
        assert!((student(Z_5_PERCENT, count) - tabled).abs() < 0.01);
    }

    #[rstest]
    fn a_clean_sweep_is_no_certainty() {
        let estimate = Sums::of_hits(20.0, 20.0).estimate_share();
        assert!(estimate.high == 1.0 && estimate.low < 0.85, "{estimate:?}");
    }

    #[rstest]
    #[case::opposite_sides(&[60, 40], 1000, true)]
    #[case::one_side_and_then_neither(&[90, 50, 67], 1000, true)]
    #[case::one_side_by_more_and_more(&[60, 70, 90], 1000, false)]
    #[case::opposite_sides_by_luck(&[60, 40], 20, false)]
    #[case::either_side_of_the_line_between_shown_and_not(&[54, 52], 1000, false)]
    fn strengths_disagree(#[case] percents: &[u32], #[case] games: u32, #[case] expected: bool) {
        let sums = |percent: &u32| Sums::of_hits(f64::from(percent * games / 100), games.into());
        let gaps = Vec::from_iter(percents.iter().map(|it| Gap::of_share(sums(it), 0.5)));
        assert_eq!(disagree(&gaps, Looks::Once), expected);
    }
}
