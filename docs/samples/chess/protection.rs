use houserules::chess::prelude::*;

rule! {
    /// A knight on its own side's first three ranks cannot be captured.
    pub struct Stables: Protection {}
    id = "stables";
    examples = ["e3,Na6,Bxa6" => "ILLEGAL_MOVE"];
}

impl Protection for Stables {
    fn squares(&self, view: &View, piece: Piece) -> Squares {
        (0..3).map(|rank| view.shape().rank(piece.colour(), rank)).collect()
    }

    fn protects(&self, letter: char) -> bool {
        letter == 'N'
    }
}
