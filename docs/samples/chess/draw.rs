use houserules::chess::prelude::*;

rule! {
    /// The game is drawn when no pawn is left.
    pub struct NoPawns: Draw {}
    id = "no-pawns-draw";
    examples = ["4k3/8/8/8/8/8/p7/R3K3 w => Rxa2" => "draw"];
}

impl Draw for NoPawns {
    fn is_drawn(&self, view: &View) -> bool {
        view.kind('P').is_empty()
    }
}
