//! The board, drawn for a terminal and described for the web page.

use kernel::evaluator::offered_moves;
use kernel::text;
use serde_json::{Value, json};

use super::trace::Trace;
use crate::{Bin, Mancala, Side, State};

/// A pit that a rule has marked for a player.
struct Mark {
    bin: u8,
    player: u8,
    rule: &'static str,
}

fn marks(game: &Mancala, state: &State) -> Vec<Mark> {
    let mut marks = Vec::new();
    for rule in &game.keepers {
        for player in 0..2 {
            let pits =
                rule.marks(&game.board_for(&rule.slot, &state.stones), state.side_of(player));
            marks.extend(pits.bins(game.pits).map(|pit| Mark {
                bin: state.number(pit),
                player,
                rule: rule.id,
            }));
        }
    }
    marks
}

/// What the rules remember of a player, in words.
fn notes(game: &Mancala, state: &State, player: u8) -> Vec<String> {
    let memories = state.stones.memories(state.side_of(player));
    game.keepers.iter().filter_map(|rule| rule.describe(rule.slot.get(memories))).collect()
}

pub(crate) fn board(game: &Mancala, state: &State) -> Value {
    let (plain, special): (Vec<_>, Vec<_>) =
        offered_moves(game, state).into_iter().partition(|chosen| chosen.split().1.is_none());
    let special = special.into_iter().map(|chosen| {
        json!({ "move": game.move_text(state, chosen), "label": words(game, state, chosen) })
    });
    let marks = marks(game, state)
        .into_iter()
        .map(|Mark { bin, player, rule }| json!({ "bin": bin, "player": player, "rule": rule }));
    json!({
        "kind": "mancala",
        "bins": state.bins(),
        "clockwise": is_clockwise(game),
        "legal": Vec::from_iter(plain.into_iter().map(|pit| game.move_text(state, pit))),
        "special": Vec::from_iter(special),
        "marks": Vec::from_iter(marks),
        "notes": [notes(game, state, 0), notes(game, state, 1)],
    })
}

/// Whether the sowing rule runs against the order of the bins' numbers.
fn is_clockwise(game: &Mancala) -> bool {
    let first = Bin::new(Side::Own, 0, game.pits);
    let next = game.handfuls.lap(first).iter().find(|&&bin| bin != first);
    game.pits > 1 && next.is_some_and(|bin| bin.side() == Side::Other && bin.place() > 0)
}

fn words(game: &Mancala, state: &State, chosen: Bin) -> String {
    let (pit, special) = chosen.split();
    match game.word(special).map(text::title) {
        None => format!("Pit {}", state.number(pit)),
        Some(word) if pit.is_store() => word,
        Some(word) => format!("{word} from pit {}", state.number(pit)),
    }
}

pub(crate) fn account(game: &Mancala, state: &State, chosen: Bin) -> Value {
    json!({ "words": words(game, state, chosen), "trace": Trace::of(game, state, chosen) })
}

/// The board from the first player's seat, with each pit's number outside it.
pub(crate) fn picture(game: &Mancala, state: &State, names: &[String]) -> String {
    let (bins, pits) = (state.bins(), usize::from(state.pits));
    let width = bins.iter().map(|held| held.to_string().len()).fold(2, usize::max) + 1;
    let (near, far): (Vec<_>, Vec<_>) = (0..pits).map(|pit| (pit, 2 * pits - pit)).unzip();
    let (blank, bar) = (" ".repeat(width + 1), "─".repeat(width + 1));
    let bars = |joint| text::joined(vec![&bar; pits], joint);
    let numbers =
        |row: &[usize]| text::joined(row.iter().map(|pit| format!("{pit:>width$} ")), " ");
    let marks = marks(game, state);
    let mark =
        |bin: usize| if marks.iter().any(|mark| usize::from(mark.bin) == bin) { '*' } else { ' ' };
    let held = |bin: &usize| format!("{:>width$}{}", bins[*bin], mark(*bin));
    let stones = |row: &[usize]| text::joined(row.iter().map(held), "│");
    let lines = [
        format!(" {blank} {}  ← {}", numbers(&far), text::player_name(names, 1)),
        format!("╭{bar}┬{}┬{bar}╮", bars("┬")),
        format!("│{blank}│{}│{blank}│", stones(&far)),
        format!("│{}├{}┤{}│", held(&(2 * pits + 1)), bars("┼"), held(&pits)),
        format!("│{blank}│{}│{blank}│", stones(&near)),
        format!("╰{bar}┴{}┴{bar}╯", bars("┴")),
        format!(" {blank} {}  → {}", numbers(&near), text::player_name(names, 0)),
    ];
    let name = |player: u8| text::player_name(names, player.into());
    let marks = marks
        .iter()
        .map(|mark| format!("* pit {}: {} of {}", mark.bin, mark.rule, name(mark.player)));
    let notes = (0..2).flat_map(|player| {
        notes(game, state, player).into_iter().map(move |note| format!("{}: {note}", name(player)))
    });
    text::joined(lines.into_iter().chain(marks).chain(notes), "\n")
}
