use houserules::mancala::prelude::*;

rule! {
    /// You may not sow your first pit while your store is empty.
    pub struct NoFirstPit: Restriction {}
    id = "no-first-pit";
    examples = ["0" => "TOO_EARLY", "2,0" => "player 2 to move"];
}

impl Restriction for NoFirstPit {
    fn applies(&self, before: &Board) -> bool {
        before.stored(Side::Own) == 0
    }

    fn forbids(&self, sown: &Sown) -> bool {
        sown.from.place() == 0
    }

    fn refusal(&self) -> Refusal {
        Refusal::new("TOO_EARLY", "store a stone before you sow the first pit")
    }
}
