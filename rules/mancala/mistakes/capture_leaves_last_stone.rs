use houserules::mancala::prelude::*;

rule! {
    /// A capture takes the facing pit, but leaves the stone that made it.
    pub struct CaptureLeavesLastStone: Capture {}
    id = "capture-leaves-last-stone";
    mistake_in = "facing-capture";
    fills = "facing-capture";
    examples = ["1,0,0,0,0,2,0,3,0,0,0,5,0,0/1 => 0" => "0,1,0,0,0,2,5,3,0,0,0,0,0,0"];
}

impl Capture for CaptureLeavesLastStone {
    fn captures(&self, sown: &Sown) -> Pits {
        let captures = sown.last.is_pit_of(Side::Own) && sown.in_pit(sown.last) == 1;
        Pits::from_iter(captures.then(|| sown.last.facing()))
    }
}
