//! The board, drawn for a terminal.

use kernel::text;

use super::marks::{marks, notes};
use crate::{Mancala, State};

/// The board from the first player's seat, with each pit's number outside it.
pub(crate) fn picture(game: &Mancala, state: &State, names: &[String]) -> String {
    let (bins, marks, pits) = (state.bins(), marks(game, state), usize::from(game.pits));
    let name = |player: u8| text::player_name(names, player.into());
    let (near_row, near_store) = (Vec::from_iter(0..pits), pits);
    let (far_row, far_store) = (Vec::from_iter((pits + 1..=2 * pits).rev()), 2 * pits + 1);

    let width = bins.iter().map(|held| held.to_string().len()).fold(2, usize::max) + 1;
    let (blank, bar) = (" ".repeat(width + 1), "─".repeat(width + 1));
    let bars = |joint| text::joined(vec![&bar; pits], joint);
    let cell = |bin: usize| {
        let is_marked = marks.iter().any(|mark| usize::from(mark.bin) == bin);
        format!("{:>width$}{}", bins[bin], if is_marked { '*' } else { ' ' })
    };
    let cells = |row: &[usize]| text::joined(row.iter().map(|&pit| cell(pit)), "│");
    let numbers =
        |row: &[usize]| text::joined(row.iter().map(|pit| format!("{pit:>width$} ")), " ");

    let mut lines = vec![
        format!(" {blank} {}  ← {}", numbers(&far_row), name(1)),
        format!("╭{bar}┬{}┬{bar}╮", bars("┬")),
        format!("│{blank}│{}│{blank}│", cells(&far_row)),
        format!("│{}├{}┤{}│", cell(far_store), bars("┼"), cell(near_store)),
        format!("│{blank}│{}│{blank}│", cells(&near_row)),
        format!("╰{bar}┴{}┴{bar}╯", bars("┴")),
        format!(" {blank} {}  → {}", numbers(&near_row), name(0)),
    ];
    for mark in &marks {
        lines.push(format!("* pit {}: {} of {}", mark.bin, mark.rule, name(mark.player)));
    }
    for player in 0..2 {
        for note in notes(game, state, player) {
            lines.push(format!("{}: {note}", name(player)));
        }
    }
    lines.join("\n")
}
