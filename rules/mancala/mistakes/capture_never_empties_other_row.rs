use houserules::mancala::prelude::*;

rule! {
    /// A capture that empties the opponent's row does not end the game.
    pub struct CaptureNeverEmptiesOtherRow: Reprieve {}
    id = "capture-never-empties-other-row";
    mistake_in = "facing-capture";
    examples = ["1,0,0,0,0,2,0,0,0,0,0,5,0,0/1 => 0" => "0,1,0,0,0,2,0,0,0,0,0,5,0,0"];
}

impl Reprieve for CaptureNeverEmptiesOtherRow {
    fn spares(&self, sown: &Sown, captured: Pits) -> bool {
        sown.row(Side::Other).all(|pit| captured.contains(pit) || sown.in_pit(pit) == 0)
    }
}
