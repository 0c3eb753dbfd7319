//! A plot, before it is drawn.

use crate::Estimate;

/// Figures with their intervals, over a scale or in named groups.
#[derive(Default)]
pub struct Plot {
    /// What the height of a point means.
    pub(crate) title: String,
    /// What its place from left to right means.
    pub(crate) across: String,
    /// If the places are not numbers, the name of each: the first is at 0, the next at 1, and so on.
    pub(crate) groups: Vec<String>,
    pub(crate) series: Vec<Series>,
    pub(crate) style: Style,
    /// Whether the heights are shown as percentages.
    pub(crate) is_share: bool,
    /// A height to mark with a dashed line.
    pub(crate) goal: Option<f64>,
}

/// The points of one colour.
pub(crate) struct Series {
    pub name: String,
    pub points: Vec<(f64, Estimate)>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Style {
    #[default]
    Dots,
    /// Dots, joined by a line.
    Curve,
    /// The outline of a histogram. Each point is the top left corner of a bar.
    Steps,
}

impl Plot {
    /// Each named series has one figure for each of the `groups`.
    pub(crate) fn of_groups<'a>(
        title: String,
        groups: impl Iterator<Item = String>,
        series: impl Iterator<Item = (&'a str, Vec<Estimate>)>,
    ) -> Self {
        let series = series.map(|(name, figures)| Series {
            name: name.into(),
            points: (0..).map(f64::from).zip(figures).collect(),
        });
        Self { title, groups: groups.collect(), series: series.collect(), ..Self::default() }
    }
}
