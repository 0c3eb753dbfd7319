use houserules::mancala::prelude::*;

rule! {
    /// A player may not sow the same pit twice in a row.
    pub struct NotTwice: Remember + Restriction {}
    id = "not-twice";
    examples = ["1,1,0,0,0,0,0,1,0,0,0,0,0,0/1/not-twice=1,0 => 0" => "SAME_PIT"];
}

impl Remember for NotTwice {
    fn size(&self) -> u16 {
        17
    }

    fn remember(&self, sown: &Sown) -> u16 {
        u16::from(sown.from.place()) + 1
    }
}

impl Restriction for NotTwice {
    fn forbids(&self, sown: &Sown) -> bool {
        sown.memory(Side::Own) == self.remember(sown)
    }

    fn refusal(&self) -> Refusal {
        Refusal::new("SAME_PIT", "you sowed that pit last time")
    }
}
