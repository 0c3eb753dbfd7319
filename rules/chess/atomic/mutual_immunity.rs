use houserules::chess::prelude::*;

rule! {
    /// Some pieces cannot capture their own kind.
    pub struct MutualImmunity: Restriction {
        /// Those pieces.
        pieces: Letters = "Q",
    }
    id = "mutual-immunity";
    examples = ["e4,e5,Qh5,Qh4,Qxh4" => "ILLEGAL_MOVE"];
}

impl Restriction for MutualImmunity {
    fn allows(&self, view: &View, chosen: Move) -> bool {
        let victim = view.victim(chosen).map(Piece::letter).filter(|&it| self.pieces.contains(it));
        victim.is_none_or(|victim| !view.kind(victim).contains(chosen.from))
    }

    fn reason(&self) -> String {
        "that piece cannot capture its own kind".into()
    }
}

variant_option!(70, |variant| {
    let pieces = variant.piece_set("mutuallyImmuneTypes", &[]);
    if !pieces.is_empty() {
        variant.add("mutual-immunity").set("pieces", pieces);
    }
});
