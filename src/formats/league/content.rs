//! What sort of thing a cell holds, whatever its heading says.

use bowling::Bowling;
use bowling::marks::{self, Mark};
use kernel::{Points, text};

use super::records::Record;

/// Fewer marks than this are never taken for a game's balls, since they could be a score's digits.
const SHORTEST_LINE: usize = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Blank,
    Date,
    Text,
    /// What stands in place of a game that was not bowled: `ABS`, `b130` or `0`.
    Missed,
    /// A number that one ball could knock down.
    Count,
    Number,
    /// A few balls.
    Marks,
    /// The balls of a whole game.
    Line,
}

impl Content {
    pub fn of(bowling: &Bowling, cell: &str) -> Self {
        match number(cell) {
            _ if cell.is_empty() => Self::Blank,
            Some(1..) if marks::of_line(bowling, cell).len() == 1 => Self::Count,
            Some(1..10_000) => Self::Number,
            _ if is_date(cell) => Self::Date,
            // A letter alone may be a name.
            _ if is_missed(cell) && !cell.eq_ignore_ascii_case("a") => Self::Missed,
            _ => Self::of_marks(bowling, cell),
        }
    }

    /// One slip does not make text of a long line. Letters alone are text, unless they are strikes.
    fn of_marks(bowling: &Bowling, cell: &str) -> Self {
        let marks = marks::of_line(bowling, cell);
        let slips = marks.iter().filter(|mark| matches!(mark, Mark::Unknown(_))).count();
        let is_a_word = cell.chars().all(char::is_alphabetic) && !cell.starts_with(['X', 'x']);
        match marks.len() {
            count if is_a_word || count <= SHORTEST_LINE * slips => Self::Text,
            count if count < SHORTEST_LINE => Self::Marks,
            _ => Self::Line,
        }
    }

    /// What most cells of each column hold. Blanks and missed games count only if there is no more.
    pub fn of_columns(bowling: &Bowling, rows: &[Record], width: usize) -> Vec<Self> {
        let of_column = |column| {
            let cells = Vec::from_iter(rows.iter().map(|row| Self::of(bowling, row.cell(column))));
            let weight = |&content: &Self| match content {
                Self::Blank => 0,
                Self::Missed => 1,
                _ => 1 + cells.iter().filter(|&&other| other == content).count(),
            };
            cells.iter().copied().rev().max_by_key(weight).unwrap_or(Self::Blank)
        };
        (0..width).map(of_column).collect()
    }

    /// Whether it may be a game, or part of one.
    pub fn is_play(self) -> bool {
        !matches!(self, Self::Blank | Self::Date | Self::Text)
    }

    pub fn may_be_a_score(self) -> bool {
        !matches!(self, Self::Count | Self::Marks)
    }
}

/// A cell that is a whole number, in any digits. A decimal comma may follow it: `184,00`.
pub(super) fn number(cell: &str) -> Option<Points> {
    let cell = text::plain(cell);
    let digits = cell.strip_suffix(",0").or(cell.strip_suffix(",00")).unwrap_or(&cell);
    digits.trim_start_matches('\'').parse::<i32>().ok().map(Points::from)
}

/// Whether a cell is a day, such as `2026-02-06`, `6/2/26` or `6 Feb`.
pub(super) fn is_date(cell: &str) -> bool {
    const MONTHS: &str = "january february march april may june july august september october \
                          november december";
    let cell = text::plain(cell).to_lowercase();
    let day = cell.split(['t', ' ']).next().unwrap_or_default();
    let is_part = |part: &str| matches!(part.len(), 1 | 2 | 4) && number(part).is_some();
    let is_split_by = |mark| day.split(mark).count() == 3 && day.split(mark).all(is_part);
    let is_numeric = day.len() >= 6 && ['-', '/', '.'].into_iter().any(is_split_by);

    let words = || cell.split(|c: char| !c.is_alphanumeric());
    let is_month = |word: &str| word.len() >= 3 && MONTHS.split(' ').any(|m| m.starts_with(word));
    let is_day =
        |word: &str| matches!(number(word.trim_end_matches(char::is_alphabetic)), Some(1..=31));
    (is_numeric && (day == cell || cell.contains(':')))
        || (words().any(is_month) && words().any(is_day))
}

/// Whether a cell stands for a game that was not bowled. A blind score, such as `b130`, is one that
/// a team is given for an absent bowler.
pub(super) fn is_missed(cell: &str) -> bool {
    let cell = text::plain(cell).to_lowercase();
    let word = String::from_iter(cell.matches(char::is_alphabetic));
    let has_a_score = matches!(cell.matches(char::is_numeric).count(), 2 | 3);
    is_one_of("a ab abs absent na nan null dnb dnp bye blind vacant sick", &word)
        || (has_a_score && is_one_of("b bl v", &word))
        || cell.chars().all(|c| "0-".contains(c))
}

/// Whether a row with this label holds sums, as `Reds total` and `Avg.` do.
pub(super) fn names_a_sum(label: &str) -> bool {
    const SUMS: &str = "total totals subtotal sum average avg mean handicap hdcp hcp points high";
    const OTHERS: &str = "team grand sub scratch pins game series season w with";
    let label = text::plain(label).to_lowercase();
    let words = || label.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_known = |word| is_one_of(SUMS, word) || is_one_of(OTHERS, word);
    label == "team"
        || words().next_back().is_some_and(|last| is_one_of("total totals", last))
        || (words().any(|word| is_one_of(SUMS, word)) && words().all(is_known))
}

pub(super) fn is_one_of(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}
