use houserules::mancala::prelude::*;

rule! {
    /// A capture that empties the mover's own row does not end the game.
    pub struct CaptureNeverEmptiesOwnRow: Reprieve {}
    id = "capture-never-empties-own-row";
    mistake_in = "facing-capture";
    examples = ["1,0,0,0,0,0,0,3,0,0,0,5,0,0/1 => 0" => "0,1,0,0,0,0,0,3,0,0,0,5,0,0"];
}

impl Reprieve for CaptureNeverEmptiesOwnRow {
    fn spares(&self, sown: &Sown, captured: Pits) -> bool {
        sown.row(Side::Own).all(|pit| captured.contains(pit) || sown.in_pit(pit) == 0)
    }
}
