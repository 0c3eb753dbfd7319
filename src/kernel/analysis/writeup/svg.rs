//! Draws a plot in SVG. It sets no colours, so that each page's own style sheet can.
//!
//! The crate `plotters` would save some of this, but it fixes its colours, and in WebAssembly it
//! needs `wasm-bindgen`, which the page does without.

use html_escape::encode_text as escaped;

use super::plot::{Plot, Series, Style};
use crate::{Estimate, text};

/// It is about as wide as a phone, so that its words can be read on one.
const WIDTH: f64 = 400.0;
const HEIGHT: f64 = 250.0;
/// The edges of the area in which the points lie.
const ACROSS: [f64; 2] = [48.0, WIDTH - 14.0];
const UP: [f64; 2] = [HEIGHT - 42.0, 10.0];
const MOST_TICKS: f64 = 6.0;
/// A curve with more points than this has no dots.
const MOST_DOTS: usize = 60;
/// How far apart the dots of one group stand.
const DODGE: f64 = 12.0;

/// Maps a range of numbers to a range of pixels.
struct Scale {
    numbers: [f64; 2],
    pixels: [f64; 2],
}

impl Scale {
    /// One that holds all the `numbers`, with this share of their range to spare at each end.
    fn new(numbers: impl Iterator<Item = f64>, spare: f64, pixels: [f64; 2]) -> Self {
        let finite = numbers.filter(|number| number.is_finite());
        let [low, high] =
            finite.fold([f64::MAX, f64::MIN], |[low, high], it| [low.min(it), high.max(it)]);
        let spare = if high > low { spare * (high - low) } else { 1.0 };
        Self { numbers: [low - spare, high + spare], pixels }
    }

    fn at(&self, number: f64) -> f64 {
        let ([low, high], [start, end]) = (self.numbers, self.pixels);
        let pixel = start + (number.clamp(low, high) - low) / (high - low) * (end - start);
        (pixel * 10.0).round() / 10.0
    }

    /// Round numbers along it, no closer than `least`, each with its label.
    fn ticks(&self, least: f64, is_share: bool) -> Vec<(f64, String)> {
        let ([low, high], (factor, unit)) =
            (self.numbers, if is_share { (100.0, "%") } else { (1.0, "") });
        let rough = ((high - low) / MOST_TICKS).max(least);
        let power = 10_f64.powf(rough.log10().floor());
        let step = power
            * [1.0, 2.0, 5.0].into_iter().find(|digit| digit * power >= rough).unwrap_or(10.0);
        let decimals = (-(step * factor).log10() - 0.01).ceil().max(0.0) as usize;
        let numbers =
            ((low / step).ceil() as i64..=(high / step).floor() as i64).map(|it| it as f64 * step);
        numbers.map(|number| (number, format!("{:.decimals$}{unit}", number * factor))).collect()
    }
}

impl Plot {
    /// The plot as a `<figure>`, with its title and its key.
    pub fn html(&self) -> String {
        let names = self.series.iter().enumerate().filter(|(_, series)| !series.name.is_empty());
        let key = names
            .map(|(index, it)| format!("<li class=\"series-{index}\">{}</li>", escaped(&it.name)));
        let (title, key, drawing) = (escaped(&self.title), text::joined(key, ""), self.drawing());
        format!(
            "<figure class=\"plot\"><figcaption>{title}</figcaption><ul>{key}</ul>\n\
             <svg viewBox=\"0 0 {WIDTH} {HEIGHT}\" role=\"img\"><title>{title}</title>\n{drawing}</svg></figure>"
        )
    }

    fn drawing(&self) -> String {
        let points = || self.series.iter().flat_map(|series| &series.points);
        let x = match (self.groups.len(), self.style) {
            (0, Style::Steps) => Scale::new(points().map(|(x, _)| *x), 0.0, ACROSS),
            (0, _) => Scale::new(points().map(|(x, _)| *x), 0.04, ACROSS),
            (groups, _) => Scale { numbers: [-0.5, groups as f64 - 0.5], pixels: ACROSS },
        };
        let heights = points().flat_map(|(_, it)| [it.low, it.value, it.high]).chain(self.goal);
        let mut y = Scale::new(heights, 0.08, UP);
        if self.style == Style::Steps {
            y.numbers[0] = 0.0;
        }
        let series = (0..self.series.len()).map(|index| self.draw_series(index, &x, &y));
        self.draw_axes(&x, &y) + &text::joined(series, "\n")
    }

    fn draw_axes(&self, x: &Scale, y: &Scale) -> String {
        let [left, right] = ACROSS;
        let line = |class, number| {
            format!("<path class=\"{class}\" d=\"M{left} {}H{right}\"/>", y.at(number))
        };
        let label = |x: f64, y: f64, anchor: &str, words: &str| {
            format!(
                "<text x=\"{x}\" y=\"{y:.1}\" text-anchor=\"{anchor}\">{}</text>\n",
                escaped(words)
            )
        };
        let mut axes = String::new();
        for (number, words) in y.ticks(0.0, self.is_share) {
            axes += &(line("grid", number) + &label(left - 6.0, y.at(number) + 4.0, "end", &words));
        }
        let named = (0..).map(f64::from).zip(self.groups.iter().cloned());
        let every = self.groups.len().div_ceil(2 * MOST_TICKS as usize);
        for (number, words) in
            if every == 0 { x.ticks(1.0, false) } else { named.step_by(every).collect() }
        {
            axes += &label(x.at(number), UP[0] + 17.0, "middle", &words);
        }
        axes.extend(self.goal.map(|goal| line("goal", goal)));
        axes + &label((left + right) / 2.0, HEIGHT - 6.0, "middle", &self.across)
    }

    fn draw_series(&self, index: usize, x: &Scale, y: &Scale) -> String {
        let Series { points, .. } = &self.series[index];
        let from_the_middle = index as f64 - (self.series.len() - 1) as f64 / 2.0;
        let dodge = if self.style == Style::Dots { DODGE * from_the_middle } else { 0.0 };
        let (mut path, mut marks) = (String::new(), String::new());
        for &(place, Estimate { value, low, high }) in points {
            let (x, [value, low, high]) =
                (x.at(place) + dodge, [value, low, high].map(|it| y.at(it)));
            path += &match self.style {
                Style::Steps if path.is_empty() => format!("M{x} {}V{value}", UP[0]),
                Style::Steps => format!("H{x}V{value}"),
                Style::Curve if !path.is_empty() => format!("L{x} {value}"),
                _ => format!("M{x} {value}"),
            };
            if low != high {
                marks += &format!(
                    "<path class=\"interval\" d=\"M{x} {low}m-3 0h6m-3 0V{high}m-3 0h6\"/>"
                );
            }
            if self.style == Style::Dots
                || (self.style == Style::Curve && points.len() <= MOST_DOTS)
            {
                marks += &format!("<circle cx=\"{x}\" cy=\"{value}\" r=\"3.5\"/>");
            }
        }
        let class = if self.style == Style::Steps { "bars" } else { "line" };
        format!("<g class=\"series-{index}\"><path class=\"{class}\" d=\"{path}\"/>{marks}</g>")
    }
}
