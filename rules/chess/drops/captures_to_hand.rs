use houserules::chess::prelude::*;

rule! {
    /// A captured piece changes colour, and goes into the pocket of the player who took it. A
    /// promoted form is turned back, and a promoted pawn, which is marked `~`, is a pawn again.
    pub struct CapturesToHand: Pocket + Mark {
        /// The pawn's letter, or `-` if a promoted pawn stays as it is.
        pawn: Letters = "P",
    }
    id = "captures-to-hand";
    fills = "pocket-captures";
    within = "minishogi";
    examples = ["4k/5/1+r3/1G3/K4[] w => b2b3" => "4k/5/1G3/5/K4[R]"];
}

const PROMOTED: char = '~';

impl Pocket for CapturesToHand {
    fn gains(&self, made: &Made) -> Option<Piece> {
        let captured = made.after.demoted(made.captured?);
        let pawn = self.pawn.iter().find(|_| made.before.marked(PROMOTED).contains(made.chosen.to));
        Piece::new(made.mover(), pawn.unwrap_or(captured.letter()))
    }
}

impl Mark for CapturesToHand {
    fn sign(&self) -> char {
        PROMOTED
    }

    fn marks(&self, made: &Made) -> Squares {
        let pieces =
            made.chosen.promotion.and_then(|new| Some((made.before.get(made.chosen.from)?, new)));
        let is_new =
            pieces.is_some_and(|(old, new)| made.after.demoted(old) != made.after.demoted(new));
        let marked = made.after.marked(PROMOTED);
        if is_new && !self.pawn.is_empty() { marked | made.chosen.to } else { marked }
    }
}

variant_option!(55, |variant| {
    let keeps_promoted = variant.flag("dropLoop", false);
    let [pawns, _] = variant
        .both("pawnTypes|promotionPawnTypes|promotionPawnTypes<Side>", |variant, keys, _| {
            variant.kinds(keys, &["pawn"])
        });
    if variant.flag("capturesToHand", false) {
        if keeps_promoted && variant.pieces.iter().any(|piece| piece.promoted_from.is_some()) {
            variant.refuse("dropLoop", "with promotedPieceType");
        }
        let pawn = pawns.first().and_then(|kind| variant.piece(kind)).filter(|_| !keeps_promoted);
        variant.add("captures-to-hand").set("pawn", Letters::from_iter(pawn.map(|it| it.letter)));
    }
});
