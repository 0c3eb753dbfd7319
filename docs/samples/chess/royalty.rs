use houserules::chess::prelude::*;

rule! {
    /// The queen may not be left attacked.
    pub struct RoyalQueen: Royalty {}
    id = "royal-queen";
    needs = ["queen"];
    within = "chess-basic";
    examples = ["7e5e,2d4d,8d5g" => "ILLEGAL_MOVE"];
}

impl Royalty for RoyalQueen {
    fn letter(&self) -> char {
        'Q'
    }
}
