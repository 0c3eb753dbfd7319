use houserules::chess::prelude::*;

rule! {
    /// A knight that reaches the far rank becomes a rook.
    pub struct KnightsPromote: Promotion {}
    id = "knighthood";
    examples = ["4k3/8/1N6/8/8/8/8/4K3 w => b6a8r" => "R3k3/8/8/8/8/8/8/4K3"];
}

impl Promotion for KnightsPromote {
    fn zone(&self) -> (char, Squares) {
        ('N', Squares::rank(7))
    }

    fn choices(&self) -> String {
        "R".into()
    }
}
