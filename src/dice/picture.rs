//! The cards and the dice, drawn for a terminal.

use super::{Card, Dice, State};
use kernel::text;

/// Three rows of pips for each face.
const PIPS: [[&str; 3]; 6] = [
    ["     ", "  ●  ", "     "],
    ["●    ", "     ", "    ●"],
    ["●    ", "  ●  ", "    ●"],
    ["●   ●", "     ", "●   ●"],
    ["●   ●", "  ●  ", "●   ●"],
    ["●   ●", "●   ●", "●   ●"],
];

pub(super) fn draw(dice: &Dice, state: &State, names: &[String]) -> String {
    let cards = text::columns("<>", &rows(dice, state, names));
    if !dice.is_rolled(state) {
        return cards;
    }
    let line = |part: &dyn Fn(usize) -> String| {
        text::joined(state.dice.dice().map(|face| part(face.into())), " ")
    };
    let pips =
        text::joined((0..3).map(|row| line(&|face| format!("│ {} │", PIPS[face - 1][row]))), "\n");
    let (top, bottom) = (line(&|_| "╭───────╮".into()), line(&|face| format!("╰── {face} ──╯")));
    let roll = dice.rolls - state.rolls_left;
    format!(
        "{cards}\n\n{top}\n{pips}\n{bottom}\nRoll {roll} of {}. In brackets: what an open box would score.",
        dice.rolls
    )
}

fn rows(dice: &Dice, state: &State, names: &[String]) -> Vec<Vec<String>> {
    let row = |label: &str, cell: &dyn Fn(usize, &Card) -> String| -> Vec<String> {
        let cells = state.cards.iter().enumerate().map(|(player, card)| cell(player, card));
        std::iter::once(label.to_owned()).chain(cells).collect()
    };
    let mut rows = vec![row("", &|player, _| text::player_name(names, player))];
    for (upper, subtotal) in [(true, "= upper section"), (false, "= lower section")] {
        let before = rows.len();
        for (index, scored) in
            dice.boxes.iter().enumerate().filter(|(_, b)| b.section.is_upper() == upper)
        {
            rows.push(row(scored.name, &|player, card| match card.points(index) {
                Some(points) => points.to_string(),
                None if player == state.mover() && dice.is_rolled(state) => dice
                    .try_fill(card, index, state.dice)
                    .map_or("·".into(), |fill| format!("({})", fill.points)),
                None => "·".into(),
            }));
        }
        if rows.len() > before {
            rows.push(row(subtotal, &|_, card| dice.subtotal(card, upper).to_string()));
        }
    }
    for (index, bonus) in dice.bonuses.iter().enumerate() {
        rows.push(row(bonus.id, &|_, card| {
            let is_pending = card.earned[index] == 0 && !card.open.is_empty();
            bonus
                .progress(card.memories[index])
                .filter(|_| is_pending)
                .unwrap_or(card.earned[index].to_string())
        }));
    }
    rows.push(row("= total", &|_, card| card.total().to_string()));
    rows
}
