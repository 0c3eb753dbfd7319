//! A parameter, and the values to try for it.

use std::ops::RangeInclusive;

use crate::{Error, ParameterType, RuleSet, Value, limits, text};

/// With no values given, about this many are tried on each side of the present one.
const NEIGHBOURS: i64 = 4;

/// One parameter that a study varies.
pub struct Axis {
    /// `RULE.PARAMETER`, or `RULE.PARAMETER.N` for the Nth number of a list.
    pub(super) name: String,
    parameter: String,
    item: Option<usize>,
    pub(super) values: Vec<Value>,
    /// If no values were given: the present one, and all that the parameter takes.
    pub(super) open: Option<(i64, RangeInclusive<i64>)>,
}

impl Axis {
    /// Reads `RULE.PARAMETER=20..40:10` or `=2,4,8`. A name alone gets values near the present one.
    pub fn read(typed: &str, set: &RuleSet) -> Result<Self, Error> {
        let typed = text::bare(typed);
        let (name, values) =
            typed.split_once('=').map_or((&*typed, None), |(name, it)| (name, Some(it)));
        let (name, item) = match name.rsplit_once('.').map(|(name, it)| (name, it.trim().parse())) {
            Some((name, Ok(item))) if name.contains('.') => (name, Some(item)),
            _ => (name, None),
        };
        let (parameter, declared, present) = set.parameter(name)?;
        let name = item.map_or(parameter.clone(), |item| format!("{parameter}.{item}"));
        let bad = |reason| Error::BadParameter { parameter: name.clone(), reason };
        if item
            .is_some_and(|item| declared.items.is_none() || !(1..=limits::PLAYERS).contains(&item))
        {
            return Err(bad(format!(
                "is not one of the first {} numbers of a list",
                limits::PLAYERS
            )));
        }
        let (item, range) = (
            item.or(declared.is_by_player.then_some(1)),
            declared.range.clone().or(declared.items.clone()),
        );
        let (values, open) = match (values, range, present) {
            (Some(values), Some(_), _) => (numbers(values).map_err(bad)?, None),
            (Some(values), None, _) => {
                let words = values.split(',').filter(|word| !word.trim().is_empty());
                (
                    words
                        .map(|word| declared.read(word).unwrap_or(Value::Text(word.into())))
                        .collect(),
                    None,
                )
            }
            (None, Some(range), _) => {
                let present = number_in(present, item.unwrap_or(1));
                (around(present, &range), Some((present, range)))
            }
            (None, None, Value::Flag(_)) => (vec![Value::Flag(false), Value::Flag(true)], None),
            (None, None, _) => (Vec::new(), None),
        };
        if values.is_empty() {
            return Err(bad(
                "has no values to try; give some, as in `=20..40:10` or `=2,4,8`".into()
            ));
        }
        Ok(Self { name, parameter, item, values, open })
    }

    /// Whether a value of one would replace a value of the other.
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        self.parameter == other.parameter
            && self.item.zip(other.item).is_none_or(|(own, other)| own == other)
    }

    /// The set, with this parameter at `value`.
    pub(super) fn apply(&self, set: RuleSet, value: &Value) -> Result<RuleSet, Error> {
        let Some(item) = self.item else { return set.set(&self.parameter, value) };
        let list = Vec::<i16>::read(set.parameter(&self.parameter)?.2).unwrap_or_default();
        let mut list = Vec::from_iter(list.iter().map(i16::to_string));
        list.resize(list.len().max(item), "0".into());
        list[item - 1] = value.to_string();
        set.set(&self.parameter, list.join(","))
    }
}

/// The number itself, or this `item` of a list.
fn number_in(value: &Value, item: usize) -> i64 {
    match value {
        Value::Number(number) => *number,
        list => {
            Vec::<i16>::read(list).and_then(|it| it.get(item - 1).copied()).map_or(0, i64::from)
        }
    }
}

/// Round steps that reach about as far as 0 on one side, and as far again on the other.
fn around(present: i64, range: &RangeInclusive<i64>) -> Vec<Value> {
    let reach = if present == 0 { range.end().min(&40).abs() } else { present.abs() };
    let steps = (0..5).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let step = steps.take_while(|step| step * NEIGHBOURS <= reach).last().unwrap_or(1);
    let values = (-NEIGHBOURS..=NEIGHBOURS).map(|steps| present + steps * step);
    values.filter(|value| range.contains(value)).map(Value::Number).collect()
}

/// Reads numbers and ranges, with commas between them.
fn numbers(typed: &str) -> Result<Vec<Value>, String> {
    let mut values = Vec::new();
    for part in typed.split(',').map(str::trim).filter(|part| !part.is_empty()) {
        let (ends, step) = part.split_once(':').unwrap_or((part, "1"));
        let (first, last) = ends.split_once("..").unwrap_or((ends, ends));
        let [first, last, step] =
            [first, last.trim_start_matches('='), step].map(|it| it.trim().parse::<i64>());
        let part = text::excerpt(part);
        let (Ok(first), Ok(last), Ok(step)) = (first, last, step) else {
            return Err(format!("takes whole numbers, as in `20..40:10` or `2,4,8`, not `{part}`"));
        };
        if last < first {
            return Err(format!("cannot go backwards, as `{part}` does; write `{last}..{first}`"));
        } else if step < 1 {
            return Err(format!("needs a step of at least 1, which `{part}` lacks"));
        } else if last.abs_diff(first) / step as u64 >= (limits::CELLS - values.len()) as u64 {
            return Err(format!("has more values than the limit of {}", limits::CELLS));
        }
        values.extend((first..=last).step_by(step as usize).map(Value::Number));
    }
    Ok(values)
}
