//! The squares, the pieces and the legal moves, for the web page.
//!
//! A move is made by picking something up and putting it down. What is picked up has a name that
//! begins the move's text: a square, `N@` for a piece in a pocket, or `@` for a neutral piece.

use kernel::evaluator::offered_moves;
use kernel::{Evaluator, text};
use serde_json::{Value, json};

use crate::notation::coordinates::second_square;
use crate::notation::explain::effect_changes;
use crate::roles::moves::Extra;
use crate::state::claims::claim;
use crate::{Action, Board, Chess, Colour, Finish, Move, Piece, Square, State};

pub(crate) fn board(game: &Chess, state: &State) -> Value {
    let (spelling, board) = (&game.notation.spelling, state.board());
    let squares =
        game.rules.shape.rows().flatten().map(|square| describe_square(game, state, square));
    let moves = offered_moves(game, state).into_iter().filter_map(|action| match action {
        Action::Move(chosen) => Some(legal_move(game, state, chosen)),
        Action::Claim(_) | Action::Null => None,
    });
    let claims = game.rules.claims.iter().enumerate().filter_map(|(index, rule)| {
        let word = game.write_move(state, Action::Claim(index));
        let is_open = game.read_move(state, &word) == Ok(Action::Claim(index));
        is_open.then(|| {
            let finish = claim(game, state, index, None).ok().map(|(finish, _)| finish);
            let concedes = finish == Some(Finish::Win(!board.turn));
            json!({ "move": word, "label": rule.id, "concedes": concedes })
        })
    });
    let neutral = json!({ "name": game.rules.neutral_name(), "glyph": game.rules.neutral_glyph() });
    let pockets = || Colour::BOTH.map(|side| pocket(game, board, side));
    json!({
        "kind": "chess",
        "files": Vec::from_iter((0..board.shape.files()).map(|file| spelling.file_name(file))),
        "ranks": Vec::from_iter((0..board.shape.ranks()).map(|rank| spelling.rank_name(rank))),
        "squares": Vec::from_iter(squares),
        "moves": Vec::from_iter(moves),
        "claims": Vec::from_iter(claims),
        "neutral": neutral,
        "pockets": game.features.has_pockets.then(pockets),
        "notes": Colour::BOTH.map(|side| game.rules.notes(board, side)),
    })
}

fn describe_square(game: &Chess, state: &State, square: Square) -> Value {
    let board = state.board();
    let is_in_check_here =
        |side| game.pieces.royal(board, side) == Some(square) && game.is_in_check(board, side);
    json!({
        "name": game.notation.write(square),
        "piece": board.get(square).map(|piece| describe_piece(game, piece)),
        "marks": String::from_iter(board.marks_on(square)),
        "neutral": board.neutral().contains(square),
        "hole": !game.rules.shape.squares().contains(square),
        "last": state.touched.contains(square),
        "check": Colour::BOTH.into_iter().any(is_in_check_here),
    })
}

/// A move in words, with the pieces that travel, and the squares that effects then change.
pub(crate) fn describe_move(game: &Chess, state: &State, action: Action) -> Value {
    let chosen = match action {
        Action::Move(chosen) => chosen,
        Action::Claim(index) => return json!({ "words": text::title(game.rules.claims[index].id) }),
        Action::Null => return json!({ "words": "Null move" }),
    };
    let name = |square| game.notation.write(square);
    let mover = chosen.moves_a_piece().then_some((chosen.from, chosen.to));
    let moved = mover.into_iter().chain(chosen.partner());
    let moved = moved.map(|(from, to)| json!({ "from": name(from), "to": name(to) }));
    let changed = effect_changes(game, state.board(), chosen).1.into_iter().map(|(square, lost)| {
        json!({ "square": name(square), "lost": lost.map(|piece| describe_piece(game, piece)) })
    });
    json!({
        "words": kernel::presenter().label(game, state, action),
        "trace": { "moved": Vec::from_iter(moved), "changed": Vec::from_iter(changed) },
    })
}

/// A move in which nothing goes from one place to another has no `from` or `to`.
fn legal_move(game: &Chess, state: &State, chosen: Move) -> Value {
    let name = |square| game.notation.write(square);
    let (from, to) = match chosen.extra {
        Extra::Pass => None,
        Extra::Drop(piece) => Some((in_pocket(piece), name(chosen.to))),
        Extra::Neutral => Some(("@".into(), name(chosen.to))),
        Extra::None | Extra::Partner(..) => {
            let to = second_square(game, state.board(), chosen).unwrap_or(chosen.to);
            (to != chosen.from).then(|| (name(chosen.from), name(to)))
        }
    }
    .unzip();
    json!({
        "move": game.write_move(state, Action::Move(chosen)),
        "from": from,
        "to": to,
        "brings": chosen.placed.map(|(piece, square)| json!({ "piece": describe_piece(game, piece), "square": name(square) })),
        "becomes": chosen.promotion.map(|piece| describe_piece(game, piece)),
    })
}

fn pocket(game: &Chess, board: &Board, side: Colour) -> Vec<Value> {
    let mut pieces = Vec::from_iter(game.pieces.pocket_in_order(board, side));
    pieces.dedup();
    let describe = |piece| {
        let count = board.pockets.count(piece);
        json!({ "name": in_pocket(piece), "piece": describe_piece(game, piece), "count": count })
    };
    pieces.into_iter().map(describe).collect()
}

fn in_pocket(piece: Piece) -> String {
    format!("{}@", piece.letter())
}

/// The glyph is Black's, which is solid, so that the page can paint it in either colour.
pub(super) fn describe_piece(game: &Chess, piece: Piece) -> Value {
    let glyph = Piece::new(Colour::Black, piece.letter()).map(|black| game.pieces.glyph(black));
    json!({
        "name": game.pieces.name(piece),
        "player": piece.colour() as usize,
        "letter": piece.letter(),
        "symbol": game.pieces.symbol(piece).to_uppercase(),
        "glyph": glyph.filter(|glyph| !glyph.is_ascii()),
    })
}
