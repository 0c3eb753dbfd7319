//! What a player at a terminal is told about typing a move.

use crate::Chess;

/// The usual sentence, and one more for each other kind of move that the set has.
pub(crate) fn how_to_move(chess: &Chess) -> String {
    let mut squares = chess.rules.shape.squares();
    let middle = squares.nth(squares.len() / 2);
    let square = middle.map(|square| chess.notation.write(square)).unwrap_or_default();

    let mut text = String::from("Type the square to move from and the square to move to.");
    if !chess.rules.drops.is_empty()
        && let Some(kind) = chess.pieces.kinds[0].last()
    {
        text += &format!(" A drop is typed as `{}@{square}`.", kind.piece.letter());
    }
    if chess.rules.neutral.is_some() {
        text += &format!(" The {} is placed with `@{square}`.", chess.rules.neutral_name());
    }
    // Several rules may share a word.
    let mut claims: Vec<(String, Vec<&str>)> = Vec::new();
    for rule in &chess.rules.claims {
        let Some(word) = rule.words().first().map(|word| word.to_string()) else { continue };
        match claims.iter_mut().find(|(known, _)| *known == word) {
            Some((_, rules)) => rules.push(rule.id),
            None => claims.push((word, vec![rule.id])),
        }
    }
    if !claims.is_empty() {
        let ways =
            claims.iter().map(|(word, rules)| format!("`{word}` for {}", rules.join(" or ")));
        text += &format!(" To end the game, type {}.", Vec::from_iter(ways).join(", or "));
    }
    text
}
