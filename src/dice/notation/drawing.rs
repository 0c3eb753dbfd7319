//! The dice and the score cards, for the web page.

use serde_json::{Value, json};

use crate::notation::extras::extras;
use crate::state::scoring::Throw;
use crate::{Dice, Move, Roll, State};
use kernel::{Evaluator, Refusal, RuleSet, text};

pub(crate) fn board(game: &Dice, state: &State) -> Value {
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
        "count": game.count,
        "faces": game.faces,
        "roll": state.throw().number,
        "rolls": state.card().rolls,
        "may_roll": game.is_rolled(state) && game.may_roll_again(state.throw()),
        "boxes": Vec::from_iter(boxes),
        "bar": bar(game, state).map(|it| json!({ "rule": it.rule, "text": it.reason.replace('-', " ") })),
        "upper": subtotals(true),
        "lower": subtotals(false),
        "bonuses": extras(game, cards),
    })
}

/// Why the dice on the table may not go in some open box, if that is so.
fn bar(game: &Dice, state: &State) -> Option<Refusal> {
    let mut open = state.card().standing.open.indices().filter(|_| game.is_rolled(state));
    open.find_map(|index| game.check_fill(state.card(), index, state.throw()).err())
}

/// A move in words, with its dice, those of them that it keeps, and the box that it fills.
pub(crate) fn account(game: &Dice, state: &State, chosen: Move) -> Value {
    let spaced = |roll: &Roll| text::joined(roll.dice(), " ");
    let filled = |index: usize, points: u16, dice: Roll| {
        let name = game.boxes[index].name;
        let words = format!("{points} in {}", text::title(name));
        json!({ "words": words, "dice": faces(&dice), "box": name })
    };
    let scored = |index, throw: Throw| {
        filled(index, game.verdict(state.card(), index, throw).points, throw.roll)
    };
    match chosen {
        Move::Score(index) => scored(index, state.throw()),
        Move::Fill(index, roll) => scored(index, Throw::last(roll, state.card().rolls)),
        Move::Write(index, points) => filled(index, points, Roll::default()),
        Move::Keep(kept) => {
            let words = if kept.size() == 0 {
                "Keep none".into()
            } else {
                format!("Keep {}", spaced(&kept))
            };
            json!({ "words": words, "dice": faces(&state.dice), "keeps": faces(&kept) })
        }
        Move::Roll(roll) => {
            json!({ "words": format!("Roll {}", spaced(&roll)), "keeps": faces(&state.dice) })
        }
    }
}

/// Each box's best score, and its rule's examples as this set scores them on a blank card.
pub(crate) fn guide(game: &Dice, set: &RuleSet) -> Value {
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
    json!({ "boxes": Vec::from_iter(boxes) })
}

fn faces(roll: &Roll) -> Vec<u8> {
    roll.dice().collect()
}
