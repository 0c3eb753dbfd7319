//! What the page's rule book and score card say of each box.

use kernel::{Evaluator, RuleSet};
use serde_json::{Value, json};

use super::drawing::faces;
use crate::roles::fill::Throw;
use crate::{Card, Dice, Roll};

/// Each box's best score, and its rule's example rolls as this set scores them on a blank card.
pub(crate) fn guide(dice: &Dice, set: &RuleSet) -> Value {
    let (rolls, blank) = (dice.every_roll(), dice.blank_card(0));
    let boxes = dice.boxes().iter().enumerate().map(|(index, scored)| {
        let points = |roll: &Roll| dice.ordinary_points(&blank, index, *roll);
        let rule = set.entries().filter(|(rule, _)| rule.about.id == scored.rule);
        let given = Vec::from_iter(rule.flat_map(|(rule, _)| rule.examples()).map(|it| it.0));
        let mut cards = Vec::from_iter(given.iter().filter_map(|it| card_before(dice, it, index)));
        let mut examples: Vec<Roll> = given.iter().filter_map(|it| it.parse().ok()).collect();
        // The rule may have been written for other dice.
        examples.retain(|roll| dice.check_roll(roll).is_ok());
        if examples.is_empty() && cards.is_empty() {
            examples.extend(rolls.iter().copied().max_by_key(points));
        }
        let examples =
            examples.iter().map(|roll| json!({ "dice": faces(roll), "points": points(roll) }));
        cards.push(blank.clone());
        json!({
            "name": scored.name,
            "rule": scored.rule,
            "best": cards.iter().filter_map(|card| best(dice, card, index, &rolls)).max(),
            "times": multiplier(dice, &blank, index, &rolls).unwrap_or(1),
            "examples": Vec::from_iter(examples),
        })
    });
    json!({ "boxes": Vec::from_iter(boxes) })
}

/// The card on which an example that is a list of moves fills the box. A box may score only once
/// some other is filled.
fn card_before(dice: &Dice, moves: &str, index: usize) -> Option<Card> {
    let mut state = dice.start(1, 0);
    for text in moves.split(',') {
        let card = state.card().clone();
        let chosen = dice.read_move(&state, text.trim()).ok()?;
        dice.play(&mut state, chosen);
        if state.card().points(index).is_some() {
            return Some(card);
        }
    }
    None
}

fn best(dice: &Dice, card: &Card, index: usize, rolls: &[Roll]) -> Option<u16> {
    let throws =
        rolls.iter().flat_map(|&roll| [1, card.rolls].map(|n| Throw::nth(roll, n, card.rolls)));
    throws.map(|throw| dice.judge(&card.summary, index, throw, false).points).max()
}

/// What the modifiers multiply the box by, if that is all that they do to it.
fn multiplier(dice: &Dice, card: &Card, index: usize, rolls: &[Roll]) -> Option<u16> {
    let both =
        |&roll| (dice.box_points(index, &roll, false), dice.ordinary_points(card, index, roll));
    let points = Vec::from_iter(rolls.iter().map(both));
    let &(own, modified) = points.iter().max()?;
    let times = modified.checked_div(own).filter(|&times| times > 0)?;
    points.iter().all(|&(own, modified)| own.checked_mul(times) == Some(modified)).then_some(times)
}
