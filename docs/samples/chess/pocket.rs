use houserules::chess::prelude::*;

rule! {
    /// A captured piece goes to its own side's pocket.
    pub struct Hospital: Pocket {}
    id = "hospital";
    examples = ["e4,d5,exd5" => "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR[p]"];
}

impl Pocket for Hospital {
    fn gains(&self, made: &Made) -> Option<Piece> {
        made.captured
    }
}
