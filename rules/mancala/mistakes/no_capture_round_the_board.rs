use houserules::mancala::prelude::*;

rule! {
    /// A sowing that goes round through the opponent's row never captures.
    pub struct NoCaptureRoundTheBoard: Reprieve {}
    id = "no-capture-round-the-board";
    mistake_in = "facing-capture";
    examples = ["0,0,0,0,1,8,0,1,1,1,1,1,1,0/1 => 5" => "1,0,0,0,1,0,1,2,2,2,2,2,2,0"];
}

impl Reprieve for NoCaptureRoundTheBoard {
    fn spares(&self, sown: &Sown, _captured: Pits) -> bool {
        usize::from(sown.handful) > sown.row(Side::Own).count()
    }
}
