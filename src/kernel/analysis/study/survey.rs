//! All that a study found, and what that comes to in a sentence.

use serde::{Serialize, Serializer};
use serde_json::{Map, json};

use super::aim::Aim;
use super::axis::Axis;
use super::cell::Cell;
use crate::question::Reading;
use crate::{Error, text};

/// The results of a [`Study`](super::Study).
pub struct Survey {
    pub(super) axes: Vec<Axis>,
    aim: Option<Aim>,
    pub(super) cells: Vec<Cell>,
    /// One of its readings, for the figure's name and unit.
    pub(super) figure: Reading,
    /// The probable mistakes in any of its sets.
    pub warnings: Vec<Error>,
}

impl Survey {
    /// If no cell has a figure, the error is that of the first.
    pub(super) fn new(
        axes: Vec<Axis>,
        aim: Option<Aim>,
        mut cells: Vec<Cell>,
        warnings: Vec<Error>,
    ) -> Result<Self, Error> {
        let figure = cells
            .iter()
            .map(|cell| &cell.reading)
            .find(|it| it.is_ok())
            .unwrap_or(&cells[0].reading)
            .clone()?;
        // Where some cells are solved and others played, their figures cannot share a column.
        for cell in &mut cells {
            if let Some(other) = cell.reading.as_ref().ok().filter(|it| it.label != figure.label) {
                cell.reading =
                    Err(Error::Limit(format!("here {} is {}", other.label, other.in_words())));
            }
        }
        Ok(Self { axes, aim, cells, figure, warnings })
    }

    fn sure(&self) -> impl Iterator<Item = (&Cell, &Reading)> + Clone {
        self.cells.iter().filter_map(|cell| Some((cell, cell.sure()?)))
    }

    /// The first of the cells that come closest to the aim.
    pub(super) fn closest(&self) -> Option<&Cell> {
        let misses = self.cells.iter().filter_map(|cell| Some((cell.miss()?.abs(), cell)));
        misses.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell)
    }

    fn place(&self, cell: &Cell) -> String {
        let values = self.axes.iter().zip(&cell.values);
        text::joined(values.map(|(axis, value)| format!("`{}={value}`", axis.name)), " and ")
    }

    /// The finding, and then any remarks.
    pub(super) fn sentences(&self) -> Vec<String> {
        let mut sentences = self.about_the_aim().unwrap_or_else(|| vec![self.about_the_range()]);
        let before = self.sure().find_map(|(_, reading)| reading.before.as_ref());
        sentences.extend(before.map(|before| format!("Under the first set, it is {before}.")));
        let unsure = self.cells.len() - self.sure().count();
        if unsure > 0 {
            sentences.push(format!(
                "That leaves out {unsure} of the {}, for want of a sure figure.",
                text::counted(self.cells.len(), "cell")
            ));
        }
        sentences
    }

    fn about_the_range(&self) -> String {
        let (label, height) =
            (text::capitalised(&self.figure.label), |it: &Reading| it.estimate.value);
        let lowest = self.sure().min_by(|a, b| height(a.1).total_cmp(&height(b.1)));
        let highest = self.sure().min_by(|a, b| height(b.1).total_cmp(&height(a.1)));
        let Some(((low_cell, low), (high_cell, high))) = lowest.zip(highest) else {
            return format!("{label} is not proven for any of these values.");
        };
        let (least, most) = (low.in_words(), high.in_words());
        if self.sure().count() == 1 {
            format!("{label} is {least} with {}.", self.place(low_cell))
        } else if height(low) == height(high) {
            format!("{label} stays at {least}.")
        } else if low.estimate.high >= high.estimate.low {
            format!("{label} is between {least} and {most}. These games show no sure difference.")
        } else {
            format!(
                "{label} is lowest, {least}, with {}, and highest, {most}, with {}.",
                self.place(low_cell),
                self.place(high_cell)
            )
        }
    }

    fn about_the_aim(&self) -> Option<Vec<String>> {
        let (cell, aim) = (self.closest()?, self.aim.as_ref()?);
        let (reading, wanted) = (cell.sure()?, self.figure.write(cell.wanted?));
        let aim = match aim {
            Aim::Fair => "a fair game".into(),
            Aim::Same => format!("the original {wanted}"),
            Aim::Number(_) | Aim::Percent(_) => wanted,
            Aim::Figure(name) => format!("the {wanted} of `{name}`"),
        };
        let (place, label, figure) = (self.place(cell), &reading.label, reading.in_words());
        let mut sentences =
            vec![format!("The closest to {aim} is {place}, with which {label} is {figure}.")];

        let ends = self.sure().filter_map(|(cell, it)| {
            Some((cell, it.estimate.low - cell.wanted?, it.estimate.high - cell.wanted?))
        });
        if ends.clone().all(|(_, low, _)| low > 0.0) || ends.clone().all(|(_, _, high)| high < 0.0)
        {
            sentences.push("No value that was tried reaches that aim.".into());
        } else if reading.interval().is_some()
            && !(reading.estimate.low..=reading.estimate.high).contains(&cell.wanted?)
        {
            sentences.push("Even that misses the aim by more than luck.".into());
        }
        sentences.extend(
            reading.remark.as_ref().map(|remark| format!("Its figure has a remark: {remark}.")),
        );
        let rivals = ends
            .filter(|&(other, low, high)| low <= 0.0 && high >= 0.0 && other.values != cell.values);
        let rivals = Vec::from_iter(rivals.map(|(other, ..)| match &other.values[..] {
            [value] => value.to_string(),
            values => format!("({})", text::joined(values, ", ")),
        }));
        if !rivals.is_empty() {
            let is_sampled = reading.interval().is_some();
            let how = if is_sampled {
                "As far as these games show, these may do as well"
            } else {
                "These do as well"
            };
            sentences.push(format!("{how}: {}.", text::excerpt(&rivals.join(", "))));
        }
        Some(sentences)
    }
}

impl Serialize for Survey {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<Rows> {
            finding: String,
            #[serde(skip_serializing_if = "Option::is_none")]
            closest: Option<serde_json::Value>,
            rows: Rows,
        }
        let closest = self.closest().map(|cell| {
            let values =
                self.axes.iter().zip(&cell.values).map(|(axis, it)| (axis.name.clone(), json!(it)));
            let figure = cell.sure().map(|reading| reading.estimate.value);
            json!({ "values": Map::from_iter(values), "figure": figure, "aim": cell.wanted })
        });
        let rows = Vec::from_iter(self.cells.iter().map(|cell| &cell.json));
        Fields { finding: self.sentences().join(" "), closest, rows }.serialize(serializer)
    }
}
