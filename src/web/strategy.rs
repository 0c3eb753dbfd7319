//! Advice in words, with worked examples. It names boxes, so it is kept beside the rules.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::variant;
use crate::{Error, RuleSet};

const TEXT: &str = include_str!("../../rules/dice/strategy.text.toml");

#[derive(Deserialize)]
struct Strategy {
    /// The rule set that it was written for.
    set: String,
    basic: Vec<Tip>,
    advanced: Vec<Tip>,
}

#[derive(Serialize, Deserialize)]
struct Tip {
    title: String,
    text: String,
    /// The example: what is filled so far, and the dice on the table.
    #[serde(default)]
    card: String,
    dice: String,
    rolls_left: u8,
    best: String,
    tempting: String,
    /// The expected points that the tempting move gives away, to one decimal.
    cost: f64,
}

fn read() -> Result<Strategy, Error> {
    toml::from_str(TEXT).map_err(|error| Error::Input(error.to_string()).at("the strategy text"))
}

/// The strategy for the game of `set`, if there is one, and whether it is for these very rules.
pub fn of(set: &RuleSet) -> Result<Option<Value>, Error> {
    let strategy = read()?;
    let written_for = RuleSet::built_in(&strategy.set)?;
    Ok((written_for.game() == set.game()).then(|| {
        json!({
            "set": strategy.set,
            "exact": variant::key(&written_for) == variant::key(set),
            "basic": strategy.basic,
            "advanced": strategy.advanced,
        })
    }))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::Effort;
    use crate::web::games;

    #[rstest]
    #[case::basic(|strategy: Strategy| strategy.basic)]
    #[case::advanced(|strategy: Strategy| strategy.advanced)]
    fn the_solver_confirms_every_example(#[case] chapter: fn(Strategy) -> Vec<Tip>) {
        let strategy = read().unwrap();
        let game = games::build(&RuleSet::built_in(&strategy.set).unwrap()).unwrap();
        let tips = chapter(strategy);
        assert!(!tips.is_empty());
        for Tip { title, card, dice, rolls_left, best, tempting, cost, .. } in tips {
            let position = game.position(&format!("{card}/{dice}/{rolls_left}")).unwrap();
            let moves = position.advise(&Effort::default()).unwrap().moves;
            let lesser = moves.iter().find(|choice| choice.text == tempting).unwrap();
            let lost = ((moves[0].value - lesser.value) * 10.0).round() / 10.0;
            assert_eq!((&moves[0].text, lost), (&best, cost), "{title}");
        }
    }
}
