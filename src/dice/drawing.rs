//! The dice and the score cards, for the web page.

use serde_json::{Value, json};

use super::extras::extras;
use super::scoring::Throw;
use super::{Dice, Move, Roll, State};
use kernel::{Evaluator, RuleSet};

pub(super) fn board(game: &Dice, state: &State) -> Value {
    let (cards, offers) = (state.cards(), game.offers(state));
    let boxes = game.boxes().iter().enumerate().map(|(index, scored)| {
        json!({
            "name": scored.name,
            "upper": scored.section.is_upper(),
            "points": Vec::from_iter(cards.iter().map(|card| card.points(index))),
            "offer": offers[index].map(|points| json!({ "move": game.write_move(state, Move::Score(index)), "points": points })),
        })
    });
    let subtotals = |upper| Vec::from_iter(cards.iter().map(|card| game.subtotal(card, upper)));
    json!({
        "kind": "dice",
        "dice": faces(&state.dice()),
        "roll": state.throw().number,
        "rolls": state.card().rolls,
        "may_roll": game.is_rolled(state) && game.may_roll_again(state.throw()),
        "boxes": Vec::from_iter(boxes),
        "upper": subtotals(true),
        "lower": subtotals(false),
        "bonuses": extras(game, cards),
    })
}

/// Each box's best score, and its rule's examples as this set scores them on a blank card.
pub(super) fn guide(game: &Dice, set: &RuleSet) -> Value {
    let rolls = game.every_roll();
    let blank = game.blank_card(0);
    let boxes = game.boxes().iter().enumerate().map(|(index, scored)| {
        let points = |roll: &Roll| {
            let throw = Throw::last(*roll, blank.rolls);
            game.judge(&blank.standing, index, throw, false, &mut |_, _| ()).points
        };
        let best = rolls.iter().copied().max_by_key(points).unwrap_or_default();
        let rule = set.entries().filter(|(rule, _)| rule.about.id == scored.rule);
        let given = rule.flat_map(|(rule, _)| &rule.about.examples);
        let mut examples: Vec<Roll> = given.filter_map(|e| e.given.parse().ok()).collect();
        // The rule may have been written for other dice.
        examples.retain(|roll| game.check_roll(roll).is_ok());
        if examples.is_empty() {
            examples.push(best);
        }
        let examples =
            examples.iter().map(|roll| json!({ "dice": faces(roll), "points": points(roll) }));
        json!({
            "name": scored.name,
            "rule": scored.rule,
            "best": points(&best),
            "examples": Vec::from_iter(examples),
        })
    });
    boxes.collect()
}

fn faces(roll: &Roll) -> Vec<u8> {
    roll.dice().collect()
}
