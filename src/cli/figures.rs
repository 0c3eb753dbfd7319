//! Solutions and advice as tables and histograms.

use serde_json::Value;

use kernel::text;
use kernel::{Advice, Distribution, Solution};

const MOST_BARS: i32 = 30;

/// One solution, or two with the change from the first to the second.
pub fn side_by_side(solutions: &[(&str, &Solution)]) -> String {
    let heading = |first: &str| {
        let mut cells = vec![first.to_owned()];
        cells.extend(solutions.iter().map(|(name, _)| name.to_string()));
        cells.extend((solutions.len() > 1).then(|| "change".into()));
        cells
    };
    let mut rows = Vec::from_iter((solutions.len() > 1).then(|| heading("")));
    for (key, label) in
        each_once(solutions.iter().flat_map(|(_, s)| &s.figures).map(|f| (f.key, f.label)))
    {
        let values: Vec<_> =
            solutions.iter().map(|(_, solution)| solution.figure(key).cloned()).collect();
        rows.push([vec![label.into()], cells(&values, 4)].concat());
    }
    let mut parts = vec![text::columns("<>", &rows)];
    let tables = solutions.iter().flat_map(|(_, s)| &s.tables);
    for key in each_once(tables.filter(|table| !table.rows.is_empty()).map(|table| table.key)) {
        parts.push(table(solutions, key, &heading("")[1..]));
    }
    let spreads: Vec<_> =
        solutions.iter().filter_map(|(name, s)| Some((*name, s.distribution.as_ref()?))).collect();
    parts.extend((!spreads.is_empty()).then(|| histogram(&spreads)));
    parts.join("\n\n")
}

fn each_once<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.fold(Vec::new(), |mut once, item| {
        once.extend((!once.contains(&item)).then_some(item));
        once
    })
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
        let change = before.as_ref().zip(after.as_ref()).filter(|_| cells[0] != cells[1]).and_then(
            |(before, after)| {
                let decimals = if before.is_f64() { decimals } else { 0 };
                Some(format!("{:+.decimals$}", after.as_f64()? - before.as_f64()?))
            },
        );
        cells.push(change.unwrap_or_default());
    }
    cells
}

/// Whether four decimals would show it as zero, though it is more.
fn is_tiny(number: f64) -> bool {
    number > 0.0 && number < 0.000_05
}

/// A tiny chance has an exponent, so that it does not pass for none at all.
fn decimal(number: f64, decimals: usize) -> String {
    if is_tiny(number) { format!("{number:.1e}") } else { format!("{number:.decimals$}") }
}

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
        each_once(tables.iter().flatten().flat_map(|table| &table.rows).map(|(name, _)| *name))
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

fn histogram(spreads: &[(&str, &Distribution)]) -> String {
    let scores = || spreads.iter().flat_map(|(_, spread)| &spread.scores);
    // The tails would be many rows of nothing, so the first and last bars take them in.
    let likeliest = scores().map(|score| score.share).fold(0.0, f64::max);
    let common =
        || scores().filter(|score| score.share >= likeliest / 200.0).map(|score| score.points);
    let (low, high) = (common().min().unwrap_or(0), common().max().unwrap_or(0));
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|step| step * 10_i32.pow(power)));
    let step = steps
        .find(|step| high.div_euclid(*step) - low.div_euclid(*step) < MOST_BARS)
        .unwrap_or(i32::MAX);
    let bars = low.div_euclid(step)..=high.div_euclid(step);
    let share = |spread: &Distribution, bar: i32| -> f64 {
        let inside = spread
            .scores
            .iter()
            .filter(|score| score.points.clamp(low, high).div_euclid(step) == bar);
        inside.fold(0.0, |sum, score| sum + score.share)
    };
    let tallest = bars
        .clone()
        .flat_map(|bar| spreads.iter().map(move |(_, spread)| share(spread, bar)))
        .fold(0.0, f64::max);
    let mut rows = vec![vec!["score".to_owned()]];
    rows[0].extend(spreads.iter().flat_map(|(name, _)| [String::new(), name.to_string()]));
    for bar in bars.clone() {
        let (first, last) = (bar * step, bar * step + (step - 1));
        let mut row = vec![match () {
            _ if bar == *bars.end() && scores().any(|score| score.points > last) => {
                format!("{first} up")
            }
            _ if bar == *bars.start() && scores().any(|score| score.points < first) => {
                format!("to {last}")
            }
            _ if step == 1 => first.to_string(),
            _ if first < 0 => format!("{first} to {last}"),
            _ => format!("{first}-{last}"),
        }];
        for (_, spread) in spreads {
            let length = (share(spread, bar) / tallest * 48.0 / spreads.len() as f64).round();
            row.extend([
                format!("{:.1}%", share(spread, bar) * 100.0),
                "█".repeat(length as usize),
            ]);
        }
        rows.push(row);
    }
    format!("Final scores ({})\n{}", method(spreads[0].1), text::columns(">><><", &rows))
}

fn method(spread: &Distribution) -> String {
    spread.sampled.map_or("exact".into(), |games| format!("sampled from {games} games"))
}

/// A distribution of scores as CSV.
pub fn csv(spread: &Distribution) -> csv::Result<Vec<u8>> {
    let method = if spread.sampled.is_some() { "sampled" } else { "exact" };
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(["score", "games", "share", "method"])?;
    for row in &spread.scores {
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
