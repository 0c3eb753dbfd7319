use houserules::mancala::prelude::*;

rule! {
    /// Sow clockwise, skipping your opponent's store and the pit that the stones came from.
    pub struct Clockwise: Sowing {}
    id = "clockwise";
    examples = ["5" => "4,5,5,5,5,0,0,4,4,4,4,4,4,0"];
}

impl Sowing for Clockwise {
    fn lap(&self, from: Bin) -> Vec<Bin> {
        from.backwards().skip(1).filter(|bin| !bin.is_store_of(Side::Other)).collect()
    }
}
