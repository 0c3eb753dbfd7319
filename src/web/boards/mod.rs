//! What there is to draw, for each game that the page has a board for.

mod bowling;
mod chess;
pub mod dice;
mod mancala;

use serde_json::{Value, json};

use crate::{Error, Evaluator, Session};

pub fn of(session: &Session) -> Result<Value, Error> {
    if let Some((game, state)) = typed(session) {
        Ok(dice::board(game, state))
    } else if let Some((game, state)) = typed(session) {
        bowling::board(game, state)
    } else if let Some((game, state)) = typed(session) {
        Ok(mancala::board(game, state))
    } else if let Some((game, state)) = typed(session) {
        chess::board(game, state, session.game().set())
    } else {
        Ok(plain(session))
    }
}

fn typed<E: Evaluator>(session: &Session) -> Option<(&E, &E::State)> {
    session.game().evaluator().zip(session.position().state::<E>())
}

fn legal_moves<E: Evaluator>(game: &E, state: &E::State) -> Vec<E::Move> {
    let mut moves = Vec::new();
    if game.turn(state).outcome().is_none() {
        game.moves(state, &mut moves);
    }
    moves
}

/// A game from another crate: its picture for the terminal, and its moves.
fn plain(session: &Session) -> Value {
    let position = session.position();
    let names: Vec<_> = session.players().iter().map(|player| player.name.clone()).collect();
    let moves = position.moves().into_iter().zip(position.labels());
    let moves = moves.map(|(text, label)| json!({ "move": text, "label": label }));
    json!({ "kind": "plain", "picture": position.draw(&names), "moves": Vec::from_iter(moves) })
}
