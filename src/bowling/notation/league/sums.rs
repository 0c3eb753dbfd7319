//! Numbers that add other numbers up, and so are neither balls nor games.

use super::balls::Cell;
use super::records;
use crate::Bowling;
use crate::roles::MAX_LOOK_AHEAD;
use kernel::text;

/// So many rising numbers in a row are unlikely to be anything but running totals.
const RUNNING_TOTALS: usize = 8;

/// Whether a name is that of a row of sums, such as `Team 1 Total` or `Avg.`.
pub(super) fn is_name_of_sums(name: &str) -> bool {
    const SUMS: &str = "total totals subtotal sum average avg handicap hdcp hcp points high";
    const OTHERS: &str = "team grand sub scratch pins game series w with";
    let name = text::plain(name).to_lowercase();
    let words = || name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    let names_a_sum = words().any(|word| is_in(SUMS, word));
    let has_only_known_words = words().all(|word| is_in(SUMS, word) || is_in(OTHERS, word));
    name == "team" || (names_a_sum && has_only_known_words)
}

pub(super) fn are_running_totals(numbers: &[u32]) -> bool {
    numbers.len() >= RUNNING_TOTALS && numbers.is_sorted_by(|a, b| a < b)
}

/// Reads a game's cells as one score for each frame, if they could be that. Returns what kind of
/// scores they are, in words, and the score of the game.
pub(super) fn as_frame_scores(bowling: &Bowling, cells: &[Cell]) -> Option<(&'static str, u32)> {
    if cells.len() != bowling.rules.frames || cells.len() < RUNNING_TOTALS {
        return None;
    }
    let numbers: Vec<u32> =
        cells.iter().map(|cell| records::number(&cell.text)).collect::<Option<_>>()?;
    let best_frame = u32::from(bowling.rules.full_rack) * MAX_LOOK_AHEAD as u32;
    if are_running_totals(&numbers) {
        Some(("running totals", numbers[numbers.len() - 1]))
    } else if numbers.iter().all(|&points| points <= best_frame) {
        Some(("the frames' points", numbers.iter().sum()))
    } else {
        None
    }
}
