//! The dice and the score cards, for the web page.

use serde_json::{Value, json};

use super::{Dice, Move, Roll, State};
use kernel::evaluator::offered_moves;
use kernel::{Evaluator, RuleSet};

pub(super) fn board(game: &Dice, state: &State) -> Value {
    let cards = state.cards();
    let boxes = game.boxes().iter().enumerate().map(|(index, scored)| {
        json!({
            "name": scored.name,
            "upper": scored.section.is_upper(),
            "points": Vec::from_iter(cards.iter().map(|card| card.points(index))),
            "offer": offer(game, state, index),
        })
    });
    let bonuses = game.bonuses.iter().enumerate().map(|(index, bonus)| {
        let standings = cards.iter().map(|card| {
            let is_pending = card.earned[index] == 0 && !card.open.is_empty();
            let progress = bonus.progress(card.memories[index]).filter(|_| is_pending);
            json!({ "points": card.earned[index], "progress": progress })
        });
        json!({ "name": bonus.id, "standings": Vec::from_iter(standings) })
    });
    let subtotals = |upper| Vec::from_iter(cards.iter().map(|card| game.subtotal(card, upper)));
    json!({
        "kind": "dice",
        "dice": faces(&state.dice()),
        "roll": game.rolls - state.rolls_left(),
        "rolls": game.rolls,
        "boxes": Vec::from_iter(boxes),
        "upper": subtotals(true),
        "lower": subtotals(false),
        "bonuses": Vec::from_iter(bonuses),
    })
}

/// What the dice would score in a box, if they may go there.
fn offer(game: &Dice, state: &State, index: usize) -> Option<Value> {
    let chosen =
        offered_moves(game, state).into_iter().find(|legal| *legal == Move::Score(index))?;
    let fill = game.try_fill(&state.cards()[state.mover()], index, state.dice()).ok()?;
    Some(json!({ "move": game.write_move(state, chosen), "points": fill.points }))
}

/// Each box's best score, and its rule's examples as this set scores them.
pub(super) fn guide(game: &Dice, set: &RuleSet) -> Value {
    let rolls = Roll::default().completions(game.count);
    let boxes = game.boxes().iter().enumerate().map(|(index, scored)| {
        let points = |roll: &Roll| game.points(index, roll, false);
        let best = rolls.iter().copied().max_by_key(points).unwrap_or_default();
        let rule = set.rules().filter(|(rule, _)| rule.about.id == scored.rule);
        let given = rule.flat_map(|(rule, _)| &rule.about.examples);
        let mut examples: Vec<Roll> = given.filter_map(|e| e.given.parse().ok()).collect();
        // The rule may have been written for another number of dice.
        examples.retain(|roll| roll.size() == game.count);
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
