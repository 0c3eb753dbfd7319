use houserules::chess::prelude::*;

rule! {
    /// No piece goes more than four squares.
    pub struct ShortRange: Modifier {}
    id = "short-range";
    examples = ["e3,a6,Ba6" => "ILLEGAL_MOVE"];
}

impl Modifier for ShortRange {
    fn lines(&self, _piece: Piece, _from: Square, lines: Vec<Line>) -> Vec<Line> {
        lines.into_iter().map(|line| line.up_to(4)).collect()
    }
}
