//! Gives a piece a promoted form, as in shogi. The form is a piece of its own, with a spare letter.

use houserules::chess::VariantPiece;
use houserules::chess::prelude::*;

variant_option!(2, |variant| {
    let pairs = variant.pairs("promotedPieceType", true);
    if pairs
        .iter()
        .any(|(one, other)| variant.piece(one).is_some() && variant.piece(other).is_none())
    {
        variant.refuse("promotedPieceType", "once the piece that one becomes has been removed");
    }
    let pairs = Vec::from_iter(
        pairs.iter().filter_map(|(one, other)| variant.piece(one).zip(variant.piece(other))),
    );
    let choices = variant.promotion_choices();
    let fen = variant.text("startFen").unwrap_or("RNBQKP".into()).to_uppercase();
    let placed = fen.split_whitespace().next().unwrap_or_default();
    // A piece that only lends its moves to a form gives up its letter.
    variant.pieces.retain(|piece| {
        let is_chosen = choices.iter().any(|choices| choices.contains(piece.letter));
        is_chosen
            || placed.contains(piece.letter)
            || pairs.iter().all(|(_, new)| new.kind != piece.kind)
    });
    for (base, new) in &pairs {
        if [&base.kind, &new.kind].contains(&&"king".into()) {
            variant.refuse(
                "promotedPieceType",
                "with a king that is promoted, or a piece that becomes one",
            );
        } else if pairs.iter().any(|(other, _)| other.kind == new.kind) {
            variant.refuse("promotedPieceType", "with a piece that is promoted twice");
        }
        let is_spare = |letter: &char| variant.pieces.iter().all(|piece| piece.letter != *letter);
        let Some(letter) = [new.letter].into_iter().chain('A'..='Z').find(is_spare) else {
            return variant
                .refuse("promotedPieceType", "with more than 26 pieces and promoted forms");
        };
        let (name, promoted_from) = (format!("promoted {}", base.name), Some(base.letter));
        variant.pieces.push(VariantPiece { name, letter, promoted_from, ..new.clone() });
    }
});
