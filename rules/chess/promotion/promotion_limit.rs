use houserules::chess::prelude::*;

rule! {
    /// A piece cannot be promoted to a kind of which its side already has so many.
    pub struct PromotionLimit: Restriction {
        /// The letters of the pieces that count as that kind.
        pieces: Letters = "Q",
        /// How many are too many.
        most: u8 = 1,
    }
    id = "promotion-limit";
    examples = ["7k/P7/8/8/8/8/8/3QK3 w => a8=Q" => "ILLEGAL_MOVE"];
}

impl Restriction for PromotionLimit {
    fn restrict(&self, view: &View, moves: &mut Moves) {
        if (view.kinds(self.pieces) & view.side(view.turn())).len() >= self.most.into() {
            moves.retain(|chosen| {
                chosen.promotion.is_none_or(|new| !self.pieces.contains(new.letter()))
            });
        }
    }

    fn reason(&self) -> String {
        format!("a side may have only {} of that kind", self.most)
    }
}

variant_option!(70, |variant| {
    for (kind, most) in variant.pairs("promotionLimit", false) {
        let piece = variant.pieces.iter().find(|piece| piece.kind == kind).cloned();
        let Some(piece) = piece.filter(|_| most != "0") else { continue };
        if piece.promoted_from.is_some() && variant.flag("mandatoryPiecePromotion", false) {
            variant.refuse("promotionLimit", "with mandatoryPiecePromotion");
        }
        if variant.pairs("promotedPieceType", true).contains(&("pawn".into(), kind.clone())) {
            variant.refuse("promotionLimit", "for a pawn's promoted form");
        }
        let pieces = variant.letters(&[&kind]);
        variant.add(&piece.copy_of("promotion-limit")).set("pieces", pieces).set("most", most);
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::another_kind_may_be_chosen("7k/P7/8/8/8/8/8/3QK3 w => a8=N", "N6k/8/8/8/8/8/8/3QK3")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::PromotionLimit>(given, expected);
    }
}
