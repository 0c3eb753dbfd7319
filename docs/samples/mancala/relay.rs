use houserules::mancala::prelude::*;

rule! {
    /// If your last stone lands in a pit of your own that was not empty, pick it up and sow on.
    pub struct HomeRelay: Relay {}
    id = "home-relay";
    examples = ["0" => "0,5,5,5,0,5,1,5,5,5,4,4,4,0"];
}

impl Relay for HomeRelay {
    fn sows_on(&self, sown: &Sown) -> Option<Bin> {
        (sown.last.is_pit_of(Side::Own) && sown.in_pit(sown.last) > 1).then_some(sown.last)
    }
}
