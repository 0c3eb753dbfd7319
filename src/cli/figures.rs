//! Solutions and advice as tables of text.

use serde_json::Value;

use kernel::text;
use kernel::{Advice, Distribution, Solution};

use super::histogram::histogram;

/// One named solution, or two with the change from the first to the second.
pub fn side_by_side(solutions: &[(&str, &Solution)]) -> String {
    let mut headings = Vec::from_iter(solutions.iter().map(|(name, _)| name.to_string()));
    let mut rows = Vec::new();
    if solutions.len() > 1 {
        headings.push("change".into());
        rows.push([vec![String::new()], headings.clone()].concat());
    }
    let figures = solutions.iter().flat_map(|(_, solution)| &solution.figures);
    for (key, label) in distinct(figures.map(|figure| (figure.key, figure.label))) {
        let values: Vec<_> =
            solutions.iter().map(|(_, solution)| solution.figure(key).cloned()).collect();
        rows.push([vec![label.into()], cells(&values, 4)].concat());
    }
    let mut parts = vec![text::columns("<>", &rows)];

    let tables = solutions.iter().flat_map(|(_, solution)| &solution.tables);
    for key in distinct(tables.filter(|table| !table.rows.is_empty()).map(|table| table.key)) {
        parts.push(table(solutions, key, &headings));
    }

    let distributions: Vec<_> = solutions
        .iter()
        .filter_map(|(name, solution)| Some((*name, solution.distribution.as_ref()?)))
        .collect();
    if !distributions.is_empty() {
        parts.push(histogram(&distributions));
    }
    parts.join("\n\n")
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

/// Whether four decimals would show it as zero, though it is more.
fn is_tiny(number: f64) -> bool {
    number > 0.0 && number < 0.000_05
}

/// A tiny chance is written with an exponent, so that it does not look like zero.
fn decimal(number: f64, decimals: usize) -> String {
    if is_tiny(number) { format!("{number:.1e}") } else { format!("{number:.decimals$}") }
}

/// The solutions' tables with this `key`, merged. Each column is repeated for each of `names`.
fn table(solutions: &[(&str, &Solution)], key: &str, names: &[String]) -> String {
    let tables: Vec<_> =
        solutions.iter().map(|(_, s)| s.tables.iter().find(|table| table.key == key)).collect();
    let columns = tables.iter().flatten().next().map_or(&[][..], |table| &table.columns);
    let titles = columns.iter().flat_map(|(_, title)| {
        (0..names.len()).map(move |cell| if cell == 0 { title } else { "" })
    });
    let mut rows = vec![Vec::from_iter([key].into_iter().chain(titles).map(String::from))];
    if solutions.len() > 1 {
        rows.push([vec![String::new()], vec![names; columns.len()].concat()].concat());
    }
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
    text::columns("<>", &rows)
}

/// A distribution of scores as CSV.
pub fn csv(distribution: &Distribution) -> csv::Result<Vec<u8>> {
    let method = if distribution.sampled.is_some() { "sampled" } else { "exact" };
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(["score", "games", "share", "method"])?;
    for row in &distribution.scores {
        let (score, share) = (row.points.to_string(), format!("{:e}", row.share));
        writer.write_record([&score, &row.games, &share, method])?;
    }
    Ok(writer.into_inner().map_err(|error| error.into_error())?)
}

/// The `most` best moves.
pub fn advice(advice: &Advice, most: usize) -> String {
    let decimals =
        if advice.moves.iter().all(|choice| choice.value.fract() == 0.0) { 0 } else { 2 };
    let rows = advice.moves.iter().take(most);
    let rows = rows.map(|choice| {
        let value = if advice.are_chances && is_tiny(choice.value) {
            "<0.01%".into()
        } else if advice.are_chances {
            format!("{:.2}%", choice.value * 100.0)
        } else {
            format!("{:.decimals$}", choice.value)
        };
        vec![choice.text.clone(), value, choice.note.clone()]
    });
    let mut proof = String::from(if advice.proven { "" } else { ", not proven" });
    if !advice.left_out.is_empty() {
        proof += &format!(", leaving out {}", advice.left_out.join(" and "));
    }
    format!("{}\n({}{proof})", text::columns("<><", &rows.collect::<Vec<_>>()), advice.meaning)
}
