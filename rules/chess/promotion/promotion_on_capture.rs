use houserules::chess::prelude::*;

rule! {
    /// A piece changes to or from its promoted form only when it captures.
    pub struct PromotionOnCapture: Restriction {
        /// Whether it then must, if it can.
        forced: bool = true,
    }
    id = "promotion-on-capture";
    within = "micro";
    examples = ["d2d3+" => "ILLEGAL_MOVE"];
}

impl Restriction for PromotionOnCapture {
    fn restrict(&self, view: &View, moves: &mut Moves) {
        let turns_over = |chosen: Move| {
            let pieces = view.get(chosen.from).zip(chosen.promotion);
            pieces.is_some_and(|(old, new)| view.demoted(old) == view.demoted(new))
        };
        let could =
            Vec::from_iter(moves.iter().filter(|&it| turns_over(it)).map(|it| (it.from, it.to)));
        moves.retain(|chosen| match (view.victim(chosen), turns_over(chosen)) {
            (None, does) => !does,
            (Some(_), does) => does || !self.forced || !could.contains(&(chosen.from, chosen.to)),
        });
    }

    fn reason(&self) -> String {
        "a piece is turned over when it captures, and only then".into()
    }
}

variant_option!(71, |variant| {
    let forced = variant.flag("mandatoryPiecePromotion", false);
    if variant.flag("piecePromotionOnCapture", false) {
        variant.add("promotion-on-capture").set("forced", forced);
    }
});
