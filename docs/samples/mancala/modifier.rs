use houserules::mancala::prelude::*;

rule! {
    /// Sowing skips any pit that already holds five stones or more.
    pub struct SkipFullPits: Modifier {}
    id = "skip-full-pits";
    examples = ["1,5,0,0,0,0,0,1,0,0,0,0,0,0/1 => 0" => "0,5,1,0,0,0,0,1,0,0,0,0,0,0"];
}

impl Modifier for SkipFullPits {
    fn fall(&self, hand: &Hand, bin: Bin) -> Fall {
        if hand.board().in_pit(bin) >= 5 { Fall::Skips } else { Fall::In(bin) }
    }
}
