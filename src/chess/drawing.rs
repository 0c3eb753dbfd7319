//! The squares, the pieces and the legal moves, for the web page.

use serde_json::{Value, json};

use super::{Action, Chess, Colour, Piece, State};
use kernel::Evaluator;
use kernel::evaluator::offered_moves;

pub(super) fn board(game: &Chess, state: &State) -> Value {
    let spelling = &game.spelling;
    let squares = game.shape.rows().flatten().map(|square| {
        let piece = state.board().get(square).map(|piece| describe(game, piece));
        let is_hole = !game.shape.squares().contains(square);
        json!({ "name": spelling.write(square), "piece": piece, "hole": is_hole })
    });
    let moves = offered_moves(game, state).into_iter().map(|action| {
        let promotion = if let Action::Move(chosen) = action { chosen.promotion } else { None };
        let promotion = promotion.map(|piece| describe(game, piece));
        json!({ "move": game.write_move(state, action), "becomes": promotion })
    });
    let claims = game.claims.iter().enumerate().filter_map(|(index, rule)| {
        let word = game.write_move(state, Action::Claim(index));
        let is_open = game.read_move(state, &word) == Ok(Action::Claim(index));
        is_open.then(|| json!({ "move": word, "label": rule.id }))
    });
    json!({
        "kind": "chess",
        "files": spelling.files[..game.shape.files().into()],
        "ranks": spelling.ranks[..game.shape.ranks().into()],
        "squares": Vec::from_iter(squares),
        "moves": Vec::from_iter(moves),
        "claims": Vec::from_iter(claims),
        "tallies": game.has_tally.then(|| Colour::BOTH.map(|side| state.board().tally(side))),
    })
}

/// The glyph is Black's, which is solid, so that the page can paint it in either colour.
fn describe(game: &Chess, piece: Piece) -> Value {
    let glyph = Piece::new(Colour::Black, piece.letter()).map(|black| game.glyph(black));
    json!({
        "name": game.name(piece),
        "player": piece.colour() as usize,
        "letter": piece.letter(),
        "glyph": glyph.filter(|glyph| !glyph.is_ascii()),
    })
}
