use houserules::chess::prelude::*;

rule! {
    /// The piece with this letter may not be left in check.
    pub struct RoyalPiece: Royalty {
        /// Its letter.
        letter: char = 'Q',
    }
    id = "royal-piece";
    assuming = ["promotion.pieces=RBN"];
    examples = ["e4,d5,Qg4" => "ILLEGAL_MOVE"];
}

impl Royalty for RoyalPiece {
    fn letter(&self) -> char {
        self.letter
    }
}

variant_option!(11, |variant| {
    match variant.piece("king").map(|king| king.letter) {
        Some('K') if variant.has("king") => _ = variant.add("royal-king"),
        Some(letter) => _ = variant.add("royal-piece").set("letter", letter),
        None => {}
    }
    variant.add("algebraic").add("resignation");
});
