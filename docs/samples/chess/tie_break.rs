use houserules::chess::prelude::*;

rule! {
    /// A game that would be drawn goes to the side with more pawns.
    pub struct MorePawns: TieBreak {}
    id = "more-pawns";
    examples = ["k7/8/8/1Q6/8/8/7P/4K3 w => Qb6" => "player 1 wins"];
}

impl TieBreak for MorePawns {
    fn winner(&self, view: &View) -> Option<Colour> {
        let pawns = |side| view.pieces(side, 'P').len();
        Colour::BOTH.into_iter().find(|&side| pawns(side) > pawns(!side))
    }
}
