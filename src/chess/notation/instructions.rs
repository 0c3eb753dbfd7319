//! What a player at a terminal is told about typing a move.

use crate::Chess;
use kernel::Evaluator;

/// The usual sentence, and one more for each other kind of move that the set has.
pub(crate) fn how_to_move(chess: &Chess) -> String {
    let mut squares = chess.rules.shape.squares();
    let middle = squares.nth(squares.len() / 2);
    let square = middle.map(|square| chess.notation.write(square)).unwrap_or_default();

    let mut text = String::from(Chess::HOW_TO_MOVE);
    if !chess.rules.drops.is_empty()
        && let Some(kind) = chess.pieces.kinds[0].last()
    {
        text += &format!(" A drop is typed as `{}@{square}`.", kind.piece.letter());
    }
    if chess.rules.neutral.is_some() {
        text += &format!(" The {} is placed with `@{square}`.", chess.rules.neutral_name());
    }
    let mut claims = Vec::new();
    for rule in &chess.rules.claims {
        if let Some(word) = rule.words().first() {
            claims.push(format!("`{word}` for {}", rule.id));
        }
    }
    if !claims.is_empty() {
        text += &format!(" To end the game, type {}.", claims.join(", "));
    }
    text
}
