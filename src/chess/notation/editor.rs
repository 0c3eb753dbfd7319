//! The page's board editor: the pieces to choose from, and the position that the user arranges.

use kernel::{Registry, Role, RuleSet};
use serde_json::{Value, json};

use super::drawing::{self, describe_piece};
use crate::position::fen::write_fen;
use crate::position::placement::write_placement;
use crate::{Board, Chess, Colour, Piece, Setup, Square, Squares, State};

/// The start, and each piece with where it could go from the middle of an empty board.
pub(crate) fn guide(game: &Chess, set: &RuleSet) -> Value {
    let (start, squares) = (game.starts[0], game.rules.shape.squares());
    let from_the_middle = |square: &Square| {
        square.file().abs_diff((game.rules.shape.files() - 1) / 2)
            + square.rank().abs_diff((game.rules.shape.ranks() - 1) / 2)
    };
    let middle = squares.into_iter().min_by_key(from_the_middle);
    let pieces = game.pieces.movements.iter().enumerate().map(|(index, rule)| {
        let sides = game.pieces.kinds.each_ref().map(|kinds| &kinds[index]);
        let targets = middle.map_or(Squares::NONE, |from| sides[0].tables.free_targets(from));
        let letter = sides[0].piece.letter();
        let is_in_a_pocket = start.pocket(Colour::White).any(|piece| piece.letter() == letter);
        json!({
            "rule": rule.id,
            "sides": sides.map(|kind| describe_piece(game, kind.piece)),
            "placed": is_in_a_pocket || !start.kind(letter).is_empty(),
            "royal": game.pieces.royalty.is_some_and(|(royal, _)| royal == letter),
            "from": middle.map(|square| game.notation.write(square)),
            "targets": Vec::from_iter(targets.map(|square| game.notation.write(square))),
        })
    });
    json!({
        "pieces": Vec::from_iter(pieces),
        "start": drawing::board(game, &State::new(start)),
        "setup": adjustable_setup(set),
    })
}

/// A setup rule with a text parameter that can hold a placement: the set's own, or else any other.
fn adjustable_setup(set: &RuleSet) -> Option<Value> {
    let registered = Registry::get().ok()?.rules_of(set.game());
    let rules = set.entries().map(|(rule, _)| rule).chain(registered);
    rules.filter(|rule| rule.roles.contains(&<dyn Setup as Role>::NAME)).find_map(|rule| {
        let mut parameters = rule.about.parameters.iter();
        let text = parameters.find(|it| matches!(it.default, kernel::Value::Text(_)))?;
        let parameter = format!("{}.{}", rule.about.id, text.name);
        Some(json!({ "rule": rule.origin(), "parameter": parameter }))
    })
}

/// `base` with other `pieces` and another `turn`, as a position and as a placement. Nothing is
/// checked until one of those is read. A piece counts as unmoved if it stands where it starts.
pub(crate) fn set_up_board(game: &Chess, base: &Board, wanted: Value) -> Value {
    let mut board = Board { pockets: base.pockets, ..game.rules.empty_board() };
    board.set_neutral(base.neutral());
    board.turn = if wanted["turn"] == 1 { Colour::Black } else { Colour::White };
    for square in game.rules.shape.squares() & !base.neutral() {
        let piece = read_piece(&wanted["pieces"][game.notation.write(square)]);
        board.set(square, piece);
        let is_at_home = game.starts[0].get(square) == piece && !game.rules.setup.shuffles();
        if piece.is_some() && is_at_home {
            board.set_unmoved(square);
        }
    }
    json!({ "position": write_fen(game, &board), "placement": write_placement(game, &board) })
}

fn read_piece(piece: &Value) -> Option<Piece> {
    let colour = if piece["player"] == 1 { Colour::Black } else { Colour::White };
    Piece::new(colour, piece["letter"].as_str()?.chars().next()?)
}
