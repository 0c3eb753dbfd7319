//! A survey as tables and plots.

use super::cell::Cell;
use super::survey::Survey;
use crate::writeup::{Listing, Part, Plot, Series, Style, Writeup};
use crate::{Value, text};

/// How many characters wide a row's own plot is.
const SKETCH: usize = 32;
const HEIGHTS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// A plot of a grid has a curve for at most so many of its rows.
const MOST_CURVES: usize = 6;
/// A grid has a note for at most so many of its cells.
const MOST_NOTES: usize = 8;

impl Survey {
    /// All of it, for a person.
    pub fn writeup(&self) -> Writeup {
        let tables = if self.axes.len() == 2 { self.grid() } else { vec![self.list().into()] };
        Writeup {
            sentences: self.sentences(),
            parts: self.plot().map(Part::Plot).into_iter().chain(tables).collect(),
        }
    }

    /// A row for each cell: its values, its figure, the ends of that figure's interval, and a remark.
    pub fn csv(&self) -> String {
        let names = self.axes.iter().map(|axis| axis.name.clone());
        let headings = names.chain([self.heading(), "low".into(), "high".into(), "remark".into()]);
        let rows = self.cells.iter().map(|cell| {
            let figure = cell.reading.as_ref().map_or(f64::NAN, |it| it.estimate.value);
            let [low, high] =
                cell.sure().map_or([f64::NAN; 2], |it| [it.estimate.low, it.estimate.high]);
            let numbers = [figure, low, high];
            let numbers =
                numbers.map(|it| if it.is_finite() { it.to_string() } else { String::new() });
            let values = cell.values.iter().map(|value| text::csv_field(&value.to_string()));
            text::joined(values.chain(numbers).chain([text::csv_field(&cell.remark())]), ",")
        });
        let headings = text::joined(headings.map(|it| text::csv_field(&it)), ",");
        text::joined([headings].into_iter().chain(rows), "\n")
    }

    fn heading(&self) -> String {
        self.figure.label.trim_start_matches("the ").replace('`', "")
    }

    /// A cell's figure. One that is not proven has a question mark.
    fn written(&self, cell: &Cell) -> String {
        match &cell.reading {
            Ok(it) => it.write(it.estimate.value) + if it.is_a_guess { "?" } else { "" },
            Err(_) => "-".into(),
        }
    }

    /// Maps a figure to one of so many `steps`, from the least that any cell has to the most.
    fn scale(&self, steps: usize) -> impl Fn(f64) -> usize {
        let estimates = self.cells.iter().filter_map(Cell::sure).map(|it| it.estimate);
        let ends = estimates.flat_map(|it| [it.low, it.value, it.high]).filter(|it| it.is_finite());
        let [low, high] =
            ends.fold([f64::MAX, f64::MIN], |[low, high], it| [low.min(it), high.max(it)]);
        move |number| {
            (((number - low) / (high - low)).clamp(0.0, 1.0) * (steps - 1) as f64).round() as usize
        }
    }

    fn list(&self) -> Listing {
        let (scale, closest) = (self.scale(SKETCH), self.closest().map(|cell| &cell.values));
        let sketch = |cell: &Cell| {
            let estimate = cell.sure()?.estimate;
            let [low, middle, high] = [estimate.low, estimate.value, estimate.high].map(&scale);
            Some(format!(
                "{}{}●{}",
                "·".repeat(low),
                "─".repeat(middle - low),
                "─".repeat(high - middle)
            ))
        };
        let rows = self.cells.iter().map(|cell| {
            let mark = (closest == Some(&cell.values)).then(|| "closest".into());
            let remark = [cell.remark()].into_iter().filter(|it| !it.is_empty()).chain(mark);
            let interval = cell.sure().and_then(|it| it.interval()).unwrap_or_default();
            let cells = [self.written(cell), interval, text::joined(remark, "; ")];
            cell.values.iter().map(Value::to_string).chain(cells).collect()
        });
        let headings = self.axes.iter().map(|axis| axis.name.clone()).chain([self.heading()]);
        Listing {
            sketches: self.cells.iter().map(|cell| sketch(cell).unwrap_or_default()).collect(),
            sketch_column: self.axes.len() + 2,
            ..Listing::new(
                &(">".repeat(self.axes.len() + 1) + "<"),
                headings.collect(),
                rows.collect(),
            )
        }
    }

    fn grid(&self) -> Vec<Part> {
        let (columns, scale) = (&self.axes[1].values, self.scale(HEIGHTS.len()));
        let lines = || self.cells.chunks(columns.len());
        let corner = format!("{} \\ {}", self.axes[0].name, self.axes[1].name);
        let headings = [corner].into_iter().chain(columns.iter().map(Value::to_string));
        let rows = lines().map(|cells| {
            [cells[0].values[0].to_string()]
                .into_iter()
                .chain(cells.iter().map(|it| self.written(it)))
                .collect()
        });
        let height = |cell: &Cell| cell.sure().map_or(' ', |it| HEIGHTS[scale(it.estimate.value)]);
        let grid = Listing {
            sketches: lines().map(|cells| cells.iter().map(height).collect()).collect(),
            sketch_column: columns.len() + 1,
            ..Listing::new(">", headings.collect(), rows.collect())
        };

        let mut note = format!("Each cell is {}.", self.figure.label);
        let reaches = self
            .cells
            .iter()
            .filter_map(Cell::sure)
            .map(|it| (it.estimate.high - it.estimate.low) / 2.0);
        if let Some(reach) = reaches.reduce(f64::max).filter(|reach| *reach > 0.0) {
            note += &format!(
                " Its 95% interval reaches up to {} either way.",
                self.figure.write(reach)
            );
        }
        let mut parts = vec![Part::Tables { note, tables: vec![grid] }];
        parts.extend(self.remarks_on_the_grid().map(Part::from));
        parts
    }

    /// The different remarks, each with the cells that have it.
    fn remarks_on_the_grid(&self) -> Option<Listing> {
        let mut places = indexmap::IndexMap::<_, Vec<_>>::new();
        for cell in self.cells.iter().filter(|cell| !cell.remark().is_empty()) {
            places.entry(cell.remark()).or_default().push(text::joined(&cell.values, " \\ "));
        }
        let more =
            (places.len() > MOST_NOTES).then(|| vec!["…".into(), "--csv has them all".into()]);
        let rows = places
            .into_iter()
            .take(MOST_NOTES)
            .map(|(remark, at)| vec![text::excerpt(&at.join(", ")), remark]);
        let rows = Vec::from_iter(rows.chain(more));
        (!rows.is_empty()).then(|| Listing::new("<", vec!["cells".into(), "remark".into()], rows))
    }

    /// The figure against the last parameter, with a curve for each combination of the others.
    pub fn plot(&self) -> Option<Plot> {
        let (last, others) = self.axes.split_last()?;
        let length = if others.is_empty() { self.cells.len() } else { last.values.len() };
        let number = |cell: &Cell| match cell.values.last() {
            Some(&Value::Number(number)) => Some(number as f64),
            _ => None,
        };
        let curves =
            self.cells.chunks(length).filter(|cells| cells.iter().any(|it| it.sure().is_some()));
        let every = curves.clone().count().div_ceil(MOST_CURVES);
        let series = curves.step_by(every.max(1)).map(|cells| {
            let name = others
                .iter()
                .zip(&cells[0].values)
                .map(|(axis, value)| format!("{} {value}", axis.name));
            let points = (0..).zip(cells).filter_map(|(index, cell)| {
                Some((number(cell).unwrap_or(f64::from(index)), cell.sure()?.estimate))
            });
            let mut points = Vec::from_iter(points);
            points.sort_by(|a, b| a.0.total_cmp(&b.0));
            Series { name: text::joined(name, ", "), points }
        });
        let is_numeric = number(&self.cells[0]).is_some();
        (every > 0).then(|| Plot {
            title: text::capitalised(&self.figure.label).replace('`', ""),
            across: last.name.clone(),
            groups: last.values.iter().filter(|_| !is_numeric).map(Value::to_string).collect(),
            series: series.collect(),
            style: if is_numeric { Style::Curve } else { Style::Dots },
            is_share: self.figure.is_share,
            goal: self.closest().map_or(self.figure.fair, |cell| cell.wanted),
        })
    }
}
