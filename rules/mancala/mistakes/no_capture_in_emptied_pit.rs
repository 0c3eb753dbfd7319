use houserules::mancala::prelude::*;

rule! {
    /// A last stone that comes all the way round to the pit that it left does not capture.
    pub struct NoCaptureInEmptiedPit: Reprieve {}
    id = "no-capture-in-emptied-pit";
    mistake_in = "facing-capture";
    examples = ["13,0,0,0,0,0,0,1,1,1,1,1,1,0/1 => 0" => "1,1,1,1,1,1,1,2,2,2,2,2,2,0"];
}

impl Reprieve for NoCaptureInEmptiedPit {
    fn spares(&self, sown: &Sown, _captured: Pits) -> bool {
        sown.last == sown.from
    }
}
