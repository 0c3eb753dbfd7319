use houserules::mancala::prelude::*;

rule! {
    /// A move is `p` and its pit's place in the player's own row, from 1. An `x` marks a capture.
    pub struct OwnRow: Notation {}
    id = "own-row";
    examples = ["p1,p1" => "0,5,5,5,5,4,0,0,5,5,5,5,4,0"];
}

impl Notation for OwnRow {
    fn names(&self, sown: &Sown) -> Vec<String> {
        let name = format!("p{}", sown.from.place() + 1);
        if sown.captured.is_empty() { vec![name] } else { vec![format!("{name}x"), name] }
    }
}
