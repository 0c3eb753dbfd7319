use houserules::dice::prelude::*;

rule! {
    /// No die shows more than <three>.
    pub struct LowRoll: Category {}
    id = "low-roll";
    examples = ["11233" => 17];
}

impl Category for LowRoll {
    fn score(&self, roll: &Roll) -> u16 {
        if roll.dice().all(|die| die <= 3) { 17 } else { 0 }
    }
}
