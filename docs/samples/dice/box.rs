use houserules::dice::prelude::*;

rule! {
    /// Every die is odd.
    pub struct OddsOnly: Category {
        /// What the box is worth.
        points: u16 = 20,
    }
    id = "odds-only";
    examples = ["13355" => 20, "13356" => 0];
}

impl Category for OddsOnly {
    fn score(&self, roll: &Roll) -> u16 {
        if roll.dice().all(|die| die % 2 == 1) { self.points } else { 0 }
    }
}
