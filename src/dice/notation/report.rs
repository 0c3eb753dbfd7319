//! What the `score` command says of a roll.

use serde_json::{Map, json};

use crate::{Dice, Roll};
use kernel::text;
use kernel::{Error, Report};

pub(crate) fn of_roll(dice: &Dice, typed: &str) -> Result<Report, Error> {
    let roll: Roll = typed.parse()?;
    let scores = dice.score(&roll)?;
    let value = json!({
        "roll": Vec::from_iter(roll.dice()),
        "boxes": Map::from_iter(scores.all().map(|(scored, points)| (scored.name.into(), points.into()))),
        "rules": Map::from_iter(scores.all().map(|(scored, _)| (scored.name.into(), scored.rule.into()))),
    });
    let rows = scores.all().map(|(scored, points)| {
        let rule =
            if scored.rule == scored.name { String::new() } else { format!("by {}", scored.rule) };
        vec![scored.name.into(), points.to_string(), rule]
    });
    Ok(Report::new(value, text::columns("<><", &rows.collect::<Vec<_>>())))
}
