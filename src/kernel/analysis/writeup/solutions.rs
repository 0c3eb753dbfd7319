//! Solutions as the parts of a write-up.

use serde_json::Value;

use super::histogram::Histogram;
use super::parts::{Listing, Part};
use crate::{Solution, text};

/// One named solution, or two with the change from the first to the second.
pub fn of_solutions(solutions: &[(&str, &Solution)]) -> Vec<Part> {
    let mut names = Vec::from_iter(solutions.iter().map(|(name, _)| name.to_string()));
    let mut main = Listing { align: "<>".into(), ..Listing::default() };
    if solutions.len() > 1 {
        names.push("change".into());
        main.headings.push([vec![String::new()], names.clone()].concat());
    }
    let figures = solutions.iter().flat_map(|(_, solution)| &solution.figures);
    for (key, label) in distinct(figures.map(|figure| (figure.key, figure.label))) {
        let values: Vec<_> =
            solutions.iter().map(|(_, solution)| solution.figure(key).cloned()).collect();
        main.rows.push([vec![label.into()], cells(&values, 4)].concat());
    }
    let mut parts = vec![main.into()];

    let tables = solutions.iter().flat_map(|(_, solution)| &solution.tables);
    for key in distinct(tables.filter(|table| !table.rows.is_empty()).map(|table| table.key)) {
        parts.push(table(solutions, key, &names).into());
    }

    let distributions: Vec<_> = solutions
        .iter()
        .filter_map(|(name, solution)| Some((*name, solution.distribution.as_ref()?)))
        .collect();
    if !distributions.is_empty() {
        parts.push(Part::Histogram(Histogram::new(&distributions)));
    }
    parts
}

/// The items in order, without repeats.
fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}

/// A cell for each value and, if there are two, one for the change.
fn cells(values: &[Option<Value>], decimals: usize) -> Vec<String> {
    let cell = |value: &Option<Value>| match value {
        None => "-".into(),
        Some(Value::String(text)) => text.clone(),
        Some(Value::Bool(yes)) => if *yes { "yes" } else { "no" }.into(),
        Some(value) if value.is_f64() => decimal(value.as_f64().unwrap_or_default(), decimals),
        Some(value) => value.to_string(),
    };
    let mut cells: Vec<String> = values.iter().map(cell).collect();
    if let [before, after] = values {
        let change = match (before, after) {
            (Some(before), Some(after)) if cells[0] != cells[1] => change(before, after, decimals),
            _ => None,
        };
        cells.push(change.unwrap_or_default());
    }
    cells
}

/// The signed difference, if both values are numbers.
fn change(before: &Value, after: &Value, decimals: usize) -> Option<String> {
    let decimals = if before.is_f64() { decimals } else { 0 };
    Some(format!("{:+.decimals$}", after.as_f64()? - before.as_f64()?))
}

/// A tiny chance is written with an exponent, so that it does not look like zero.
fn decimal(number: f64, decimals: usize) -> String {
    if text::is_tiny(number) { format!("{number:.1e}") } else { format!("{number:.decimals$}") }
}

/// The solutions' tables with this `key`, merged. Each column is repeated for each of `names`.
fn table(solutions: &[(&str, &Solution)], key: &str, names: &[String]) -> Listing {
    let tables: Vec<_> =
        solutions.iter().map(|(_, s)| s.tables.iter().find(|table| table.key == key)).collect();
    let columns = tables.iter().flatten().next().map_or(&[][..], |table| &table.columns);
    let titles = columns.iter().flat_map(|(_, title)| {
        (0..names.len()).map(move |cell| if cell == 0 { title } else { "" })
    });
    let mut headings = vec![Vec::from_iter([key].into_iter().chain(titles).map(String::from))];
    if solutions.len() > 1 {
        headings.push([vec![String::new()], vec![names; columns.len()].concat()].concat());
    }
    let mut rows = Vec::new();
    for name in
        distinct(tables.iter().flatten().flat_map(|table| &table.rows).map(|(name, _)| *name))
    {
        let mut row = vec![name.to_owned()];
        for column in 0..columns.len() {
            let figures =
                tables.iter().map(|table| (*table)?.rows.iter().find(|(other, _)| *other == name));
            row.extend(cells(
                &Vec::from_iter(figures.map(|row| row.map(|(_, figures)| figures[column].into()))),
                3,
            ));
        }
        rows.push(row);
    }
    Listing { headings, rows, align: "<>".into(), ..Listing::default() }
}
