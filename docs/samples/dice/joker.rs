use houserules::dice::prelude::*;

rule! {
    /// Five sixes may go in any open box, and score in full there.
    pub struct WildSixes: Joker {}
    id = "wild-sixes";
    examples = ["large-straight:66666" => 40, "large-straight:55555" => 0];
}

impl Joker for WildSixes {
    fn is_joker(&self, roll: &Roll) -> bool {
        roll.all_alike() == Some(6)
    }

    fn offer(&self, _roll: &Roll, open: &OpenBoxes) -> Option<Offer> {
        Some(Offer::only(open.all()).in_full())
    }
}
