use houserules::chess::prelude::*;

rule! {
    /// A king in a corner is never in check.
    pub struct Sanctuary: Shelter {}
    id = "sanctuary";
    needs = ["royalty"];
    examples = ["4k2r/8/8/8/8/8/8/6K1 w => Kh1" => "player 2 to move"];
}

impl Shelter for Sanctuary {
    fn squares(&self, _other_royal: Option<Square>) -> Squares {
        (Squares::file(0) | Squares::file(7)) & (Squares::rank(0) | Squares::rank(7))
    }
}
