//! Finds a figure in an answer by its name, which is its path in the JSON: `boxes.chance.mean`.

use serde_json::Value;

use crate::question::Reading;
use crate::{Error, Estimate, text};

/// The figure with this name, with its interval if it has one.
pub(super) fn read(figures: &Value, name: &str) -> Result<Reading, Error> {
    let all = numbers(figures, "");
    let find = |name: &str| {
        all.iter().find(|(other, _)| text::slug(other) == text::slug(name)).map(|it| it.1)
    };
    // An estimate is a figure too, whatever it calls its middle.
    let estimate = |name: &str| {
        let value =
            ["value", "score", "mean"].iter().find_map(|it| find(&format!("{name}.{it}")))?;
        Some(Estimate {
            value,
            low: find(&format!("{name}.low"))?,
            high: find(&format!("{name}.high"))?,
        })
    };
    let found = match find(name) {
        Some(value) => [name.rsplit_once('.').unwrap_or_default().0, &format!("intervals.{name}")]
            .into_iter()
            .find_map(|place| estimate(place).filter(|it| it.value == value))
            .or(Some(Estimate::exact(value))),
        None => estimate(name),
    };
    let unknown = || Error::unknown("figure", name, all.iter().map(|(name, _)| name.as_str()));
    Ok(Reading::new(format!("`{name}`"), found.ok_or_else(unknown)?))
}

/// Every number in `json`, by its path. A distribution has too many to follow.
fn numbers(json: &Value, path: &str) -> Vec<(String, f64)> {
    let within = |(name, value): (String, &Value)| match &*name {
        "distribution" => Vec::new(),
        _ => numbers(value, format!("{path}.{name}").trim_start_matches('.')),
    };
    match json {
        Value::Object(fields) => {
            fields.iter().map(|(name, it)| (name.clone(), it)).flat_map(within).collect()
        }
        Value::Array(items) => {
            (0..).map(|index: u32| index.to_string()).zip(items).flat_map(within).collect()
        }
        _ => Vec::from_iter(json.as_f64().map(|number| (path.into(), number))),
    }
}
