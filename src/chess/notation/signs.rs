//! The words and signs that any notation may have, and the refusal of text that is in none.

use kernel::{Refusal, text};

use crate::{BAD_SQUARE, Chess, Square};

/// Signs that may follow a move, and do not change which move it is.
pub const SUFFIXES: [char; 4] = ['+', '#', '!', '?'];

pub(super) const PASS: &str = "pass";
pub(super) const SAN_PASS: &str = "--";
/// All that is read as a pass. Other programs write the last three.
const PASSES: [&str; 5] = [PASS, SAN_PASS, "0000", "Z0", "@@@@"];

/// How a saved game writes [`Action::Null`](crate::Action::Null). Nobody types it for a pass.
pub const NULL_MOVE: &str = "(null)";

/// Whether this is one of the ways in which programs write a pass.
pub fn is_pass(typed: &str) -> bool {
    PASSES.iter().any(|word| word.eq_ignore_ascii_case(typed.trim_end_matches(SUFFIXES)))
}

/// `e4`, for `1.e4` or `1... e4`.
pub(crate) fn without_number(typed: &str) -> &str {
    let after_digits = typed.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_digits.trim_start_matches(['.', '…']);
    let is_numbered = rest.len() < after_digits.len() && after_digits.len() < typed.len();
    // `1.e4 e5` is two moves, and not one from e4 to e5.
    if is_numbered && rest.split_whitespace().count() == 1 { rest.trim_start() } else { typed }
}

/// The square with exactly this name.
pub(crate) fn read_square_name(chess: &Chess, name: &str) -> Result<Square, Refusal> {
    let square = chess.notation.read_square(name.trim()).filter(|(_, rest)| rest.is_empty());
    square.map(|(square, _)| square).ok_or_else(|| unreadable(chess, name, "a square"))
}

/// The refusal of text that is not `what` was expected, such as "a move".
pub(super) fn unreadable(chess: &Chess, typed: &str, what: &str) -> Refusal {
    let squares = chess.rules.shape.squares();
    let [first, last] = [squares.first(), squares.last()]
        .map(|end| text::joined(end.map(|square| chess.notation.write(square)), ""));
    let mut holes = chess.rules.shape.rows().flatten().filter(|&square| !squares.contains(square));
    let hole = holes.find(|&hole| typed.contains(&chess.notation.write(hole)));
    let why = match hole {
        Some(hole) => format!("{} is a hole in the board", chess.notation.write(hole)),
        None if is_pass(typed) => "no rule offers a pass now".into(),
        None => format!("the squares run from {first} to {last}"),
    };
    let reason = format!("`{}` is not {what}; {why}", text::excerpt(typed));
    Refusal::new(BAD_SQUARE, reason).by(chess.notation.rule)
}
