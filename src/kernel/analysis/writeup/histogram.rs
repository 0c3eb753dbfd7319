//! Distributions of final scores, in bins.

use std::ops::RangeInclusive;

use super::plot::{Plot, Series, Style};
use crate::{Distribution, Estimate, Frequency, Points, text};

const MAX_BARS: Points = 30;
/// The length in characters of the longest bar, which is divided among the distributions.
const LONGEST_BAR: f64 = 48.0;
/// A score that is this many times rarer than the likeliest is in a tail.
const TAIL_RARITY: f64 = 200.0;

/// Some named distributions, side by side.
pub struct Histogram {
    title: String,
    bins: Bins,
    labels: Vec<String>,
    /// For each distribution, its name and its share in each bin.
    shares: Vec<(String, Vec<f64>)>,
}

impl Histogram {
    pub(super) fn new(distributions: &[(&str, &Distribution)]) -> Self {
        let scores = Vec::from_iter(distributions.iter().flat_map(|(_, each)| &each.scores));
        let bins = Bins::for_scores(&scores);
        let shares = distributions.iter().map(|(name, distribution)| {
            (name.to_string(), bins.all().map(|bin| bins.share(distribution, bin)).collect())
        });
        let title = match distributions[0].1.sampled {
            Some(games) => {
                format!("Final scores (sampled from {} games)", text::grouped(games as u64))
            }
            None => "Final scores (exact)".into(),
        };
        let labels = bins.all().map(|bin| bins.label(bin, &scores)).collect();
        Self { title, labels, shares: shares.collect(), bins }
    }

    pub(super) fn text(&self) -> String {
        let tallest =
            self.shares.iter().flat_map(|(_, shares)| shares).copied().fold(0.0, f64::max);
        let names = self.shares.iter().flat_map(|(name, _)| [String::new(), name.clone()]);
        let mut rows = vec![Vec::from_iter(["score".into()].into_iter().chain(names))];
        for (bin, label) in self.labels.iter().enumerate() {
            let bars = self.shares.iter().flat_map(|(_, shares)| {
                let length =
                    (shares[bin] / tallest * LONGEST_BAR / self.shares.len() as f64).round();
                [format!("{:.1}%", shares[bin] * 100.0), "█".repeat(length as usize)]
            });
            rows.push([label.clone()].into_iter().chain(bars).collect());
        }
        format!("{}\n{}", self.title, text::columns(">><><", &rows))
    }

    pub(super) fn plot(&self) -> Plot {
        let series = self.shares.iter().map(|(name, shares)| {
            let edges = (*self.bins.all().start()..).map(|bin| (bin * self.bins.width) as f64);
            let heights = shares.iter().copied().chain([0.0]).map(Estimate::exact);
            Series { name: name.clone(), points: edges.zip(heights).collect() }
        });
        Plot {
            title: self.title.clone(),
            across: format!(
                "score, in steps of {}; the bars at the ends hold the tails",
                self.bins.width
            ),
            series: series.collect(),
            style: Style::Steps,
            is_share: true,
            ..Plot::default()
        }
    }
}

/// Bin number `n` holds the `width` scores from `n * width` up. The tails would be many empty rows,
/// so scores below `low` count in the first bin, and those above `high` in the last.
struct Bins {
    low: Points,
    high: Points,
    width: Points,
}

impl Bins {
    /// The narrowest bins that fit, with a width of 1, 2, 5, 10, 20 and so on.
    fn for_scores(scores: &[&Frequency]) -> Self {
        let likeliest = scores.iter().map(|score| score.share).fold(0.0, f64::max);
        let common = scores.iter().filter(|score| score.share >= likeliest / TAIL_RARITY);
        let points = common.map(|score| score.points);
        let (low, high) = (points.clone().min().unwrap_or(0), points.max().unwrap_or(0));
        let mut widths =
            (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * Points::pow(10, power)));
        let fits = |&width: &Points| high.div_euclid(width) - low.div_euclid(width) < MAX_BARS;
        Self { low, high, width: widths.find(fits).unwrap_or(Points::MAX) }
    }

    fn of(&self, points: Points) -> Points {
        points.clamp(self.low, self.high).div_euclid(self.width)
    }

    fn all(&self) -> RangeInclusive<Points> {
        self.of(self.low)..=self.of(self.high)
    }

    fn share(&self, distribution: &Distribution, bin: Points) -> f64 {
        let inside = distribution.scores.iter().filter(|score| self.of(score.points) == bin);
        // An empty `sum` would be -0.0, and be printed with its sign.
        inside.fold(0.0, |sum, score| sum + score.share)
    }

    fn label(&self, bin: Points, scores: &[&Frequency]) -> String {
        let (first, last) = (bin * self.width, bin * self.width + (self.width - 1));
        if bin == self.of(self.high) && scores.iter().any(|score| score.points > last) {
            format!("{first} up")
        } else if bin == self.of(self.low) && scores.iter().any(|score| score.points < first) {
            format!("to {last}")
        } else if self.width == 1 {
            first.to_string()
        } else if first < 0 {
            format!("{first} to {last}")
        } else {
            format!("{first}-{last}")
        }
    }
}
