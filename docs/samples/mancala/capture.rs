use houserules::mancala::prelude::*;

rule! {
    /// If your last stone brings an opponent's pit to four stones, you capture them.
    pub struct FourCapture: Capture {}
    id = "four-capture";
    within = "kalah-3";
    examples = ["4" => "3,3,3,3,0,4,5,0,3,3,3,3,3,0"];
}

impl Capture for FourCapture {
    fn captures(&self, sown: &Sown) -> Pits {
        let takes = sown.last.is_pit_of(Side::Other) && sown.in_pit(sown.last) == 4;
        if takes { Pits::from_iter([sown.last]) } else { Pits::NONE }
    }
}
